"""Runs in the Jupyter kernel, where the chapters take turns."""

import json
import os
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

import matplotlib as mpl
import psutil
from IPython.core.interactiveshell import InteractiveShell

from . import inputs

_SETTINGS = dict(mpl.rcParams)
_SHELL = InteractiveShell.instance()
_SECONDS = int(os.environ.get("BAYES_NOTES_CELL_SECONDS", "120"))
_CHAPTERS: list[str] = []


def start_chapter(slug: str) -> None:
    """Forget the last chapter, so that each one works as it would alone."""
    _CHAPTERS.append(slug)
    mpl.rcParams.update(_SETTINGS)
    _SHELL.reset(new_session=False)  # type: ignore[no-untyped-call]


def _record_inputs(course: Path, run: Path) -> None:
    """A chapter reports all that has been read so far, as a module is read only when first used."""

    def report(result: object) -> None:
        (run / f"{_CHAPTERS[-1]}.inputs").write_text(json.dumps(read), encoding="utf-8")

    read = inputs.start(inputs.Recorder(course, [run, Path(mpl.get_cachedir())]))
    _SHELL.events.register("post_run_cell", report)


def _out_of_time(*signalled: object) -> None:
    raise TimeoutError(f"still running after {_SECONDS} s; BAYES_NOTES_CELL_SECONDS allows longer")


if hasattr(signal, "SIGALRM"):  # Quarto has no time limit of its own.
    signal.signal(signal.SIGALRM, _out_of_time)
    _SHELL.events.register("pre_run_cell", lambda cell: signal.alarm(_SECONDS))
    _SHELL.events.register("post_run_cell", lambda result: signal.alarm(0))


def _end_with(build: int) -> None:
    """A build that is killed outright cannot stop its kernel, so the kernel watches for that."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(build)
        while process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


if build := os.environ.get("BAYES_NOTES_BUILD"):
    threading.Thread(target=_end_with, args=[int(build)], daemon=True).start()
    _record_inputs(Path(os.environ["BAYES_NOTES_COURSE"]), Path(os.environ["BAYES_NOTES_RUN"]))
