"""A live preview, on this machine only. It outlives a broken edit, and shows the last good site."""

from __future__ import annotations

import logging
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from ..course import Course
from ..errors import InputError
from .cache import Cache, contents
from .destination import claim_build_folder
from .preview import Preview

_BUILD = (sys.executable, "-m", "bayes_notes", "build", "--pages-only")


class _Builder:
    """Shows an edited chapter at once. The whole build follows, in a process of its own, so that
    it imports an edited example afresh."""

    def __init__(self, course: Course, watched: list[Path]) -> None:
        self.course, self.watched = course, watched
        self.folder, self.signal = course.build / "preview", course.build / "previewed"
        self.preview = Preview(course, self.folder)
        self.watch: Callable[[str], None] = lambda path: None
        self.seen: set[tuple[str, str]] = set()
        self.build: subprocess.Popen[bytes] | None = None
        self.follower: threading.Thread | None = None

    def __call__(self) -> None:
        now: set[tuple[str, str]] = set()
        for file in (file for path in self.watched for file in (path, *path.rglob("*"))):
            with suppress(OSError):  # An editor's temporary file may have gone already.
                now.update(contents([file]))
        changed, self.seen = {Path(file) for file, _ in now ^ self.seen}, now
        if not changed:
            return
        self.stop()
        # The build meets the same fault and reports it. Raised here, it would stall every page.
        with suppress(Exception):
            self.preview.show(changed)
        self.build = subprocess.Popen(_BUILD, cwd=self.course.root)
        self.follower = threading.Thread(target=self._follow, args=[self.build])
        self.follower.start()

    def _follow(self, build: subprocess.Popen[bytes]) -> None:
        succeeded = build.wait() == 0
        for name in Cache(self.course).get(Cache.LAST_READ) or ():
            path = Path(os.path.normpath(self.course.root / name))
            if path.is_file() and not any(map(path.is_relative_to, self.watched)):
                self.seen.update(contents([path]))
                self.watched.append(path)
                self.watch(str(path))
        if succeeded:
            self.publish()

    def publish(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if self.course.site.is_dir():
            hidden = shutil.ignore_patterns(".*")
            shutil.copytree(self.course.site, self.folder, ignore=hidden, dirs_exist_ok=True)
        self.signal.write_text("Writing this file makes the browser reload.")

    def stop(self) -> None:
        if self.build and self.follower:
            self.build.terminate()
            self.follower.join()


def serve(course: Course, port: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    claim_build_folder(course)
    sources = (course.docs, course.config, course.examples, course.root / "src")
    builder = _Builder(course, [path for path in sources if path.exists()])
    server = LiveReloadServer(builder, "127.0.0.1", port, str(builder.folder))
    try:
        server.server_bind()
    except OSError as error:
        raise InputError(
            f"Cannot serve on port {port}: {error.strerror}. Try another --port."
        ) from None
    server.server_bind = lambda: None  # type: ignore[method-assign]  # It is bound already.
    try:
        shutil.rmtree(builder.folder, ignore_errors=True)
        builder.publish()
        for path in (*builder.watched, builder.signal):
            server.watch(str(path))
        builder.watch = server.watch
        builder()
        print(
            f"The preview is at http://127.0.0.1:{port}/, once it is built. Ctrl-C ends it.",
            flush=True,
        )
        server.serve()  # type: ignore[no-untyped-call]
    except KeyboardInterrupt:
        pass
    finally:
        builder.stop()
        if server.serve_thread.is_alive():
            server.shutdown()
