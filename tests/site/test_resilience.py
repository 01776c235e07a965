"""Whatever goes wrong, the last good site and the sources survive, and the next run works."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import courses
import psutil
import pytest
from manual import run

from bayes_notes.site import draft, quarto

PROSE = "# One {#sec-one}\n\nSome [20%]{q=spam.prior} are spam; see @tbl-two.^[A note.]\n"
CELLS = """# Two {#sec-two}

Of [3]{q=mine.n}.^[Another note.]

```{python}
#| label: tbl-two
#| tbl-cap: "About [20%]{q=spam.prior}."
from bayes_notes.render import page
page.table([open("heading.txt").read()], [[page.named("mine.shown")]])
```
"""
BUILD = [sys.executable, "-m", "bayes_notes", "build", "--pages-only"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = courses.write(tmp_path_factory.mktemp("good"), {"one": PROSE, "two": CELLS})
    (folder / "examples").mkdir()
    (folder / "examples/mine.py").write_text(
        "from pathlib import Path\n"
        "n = int((Path(__file__).parent.parent / 'data/n.txt').read_text())\nshown = 5\n"
    )
    (folder / "data").mkdir()
    (folder / "data/n.txt").write_text("3")
    (folder / "docs/notes/heading.txt").write_text("Count")
    assert subprocess.run(BUILD, cwd=folder).returncode == 0
    return folder


@pytest.fixture
def course(original, tmp_path, monkeypatch):
    """A built course with one edit waiting. Afterwards it must build, with that edit."""
    folder = shutil.copytree(original, tmp_path / "course")
    courses.edit(folder / "docs/notes/one.qmd", "Some", "Just")
    monkeypatch.chdir(folder)
    return folder


def recovers(course):
    assert subprocess.run(BUILD, cwd=course).returncode == 0
    assert "Just" in (course / "site/notes/one/index.html").read_text(encoding="utf-8")
    until(lambda: not running_in(course))


def running_in(folder):
    def inside(process):
        with suppress(psutil.Error):
            return process.pid != os.getpid() and Path(process.cwd()).is_relative_to(folder)

    return list(filter(inside, psutil.process_iter()))


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_killed_at_each_stage(course, original):
    """Each stage is given a kill of its own, so that no timing is involved."""
    stages = [
        "rendering._collect",
        "mkdocs.Publisher.publish",
        "draft.check",
        "destination.write_atomically",
    ]
    for stage in stages:
        module = stage.partition(".")[0]
        code = (
            f"import os; from bayes_notes.cli import main; from bayes_notes.site import {module};"
            f"{stage} = lambda *a, **k: os.kill(os.getpid(), 9); main()"
        )
        killed = subprocess.run([sys.executable, "-c", code, "build"])
        assert killed.returncode == -9
        published = courses.contents(course / "site").items()
        kept = {file: text for file, text in published if file.parts[0] != ".built.incoming"}
        assert kept == courses.contents(original / "site")
    recovers(course)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_stopped_in_a_cell_that_never_ends(course, original, stop):
    courses.edit(
        course / "docs/notes/two.qmd",
        "from bayes",
        "open('../../running', 'w')\nwhile True: pass\nfrom bayes",
    )
    with subprocess.Popen(BUILD, stderr=subprocess.PIPE) as building:
        until((course / "running").exists)
        building.send_signal(stop)
        assert b"Traceback" not in building.stderr.read()
    until(lambda: not running_in(course))
    assert courses.contents(course / "site") == courses.contents(original / "site")


def test_a_cell_that_never_ends_runs_out_of_time(course):
    courses.edit(course / "docs/notes/two.qmd", "from bayes", "while True: pass\nfrom bayes")
    failed = courses.run(course, "build", env={**os.environ, "BAYES_NOTES_CELL_SECONDS": "1"})
    assert "two.qmd:8: this cell raised TimeoutError: still running after 1 s" in failed.stdout
    until(lambda: not running_in(course))


def test_two_builds_at_once_on_a_damaged_cache(course):
    for n, entry in enumerate(sorted((course / "build/cache").iterdir())):
        content = entry.read_bytes()
        entry.write_bytes([content[:20], b"", content[:30] + b"x" + content[31:]][n % 3])
    builds = [subprocess.Popen(BUILD) for _ in range(2)]
    assert [building.wait() for building in builds] == [0, 0]
    recovers(course)


@pytest.mark.parametrize("error", [(28, "No space left on device"), (30, "Read-only file system")])
def test_a_disk_that_cannot_be_written(course, original, monkeypatch, error):
    def refuse(*arguments, **options):
        raise OSError(*error, "build")

    with monkeypatch.context() as patch:
        patch.setattr(*((Path, "write_bytes") if error[0] == 28 else (Path, "mkdir")), refuse)
        result = run("build")
    assert result.exit_code == 2 and error[1] in result.stderr and "build again" in result.stderr
    assert courses.contents(course / "site") == courses.contents(original / "site")
    recovers(course)


def test_a_prose_edit_starts_no_kernel_and_no_edit_starts_nothing(course, monkeypatch):
    assert subprocess.run(BUILD).returncode == 0
    courses.edit(course / "docs/notes/two.qmd", "Of ", "Moved down.\n\nOf ")
    documents, running = [], quarto.running
    monkeypatch.setattr(
        quarto, "running", lambda c, texts, f: documents.extend(texts) or running(c, texts, f)
    )
    assert run("build --pages-only").exit_code == 0
    assert len(documents) == 1 and "{python}" not in documents[0] and "Just" not in documents[0]
    monkeypatch.setattr(draft, "draft", None)
    assert run("build --pages-only").exit_code == 0


def test_serve(course):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "Try another --port" in courses.run(course, "serve", "--port", str(port)).stderr

    def page():
        with suppress(OSError):
            return urllib.request.urlopen(f"http://127.0.0.1:{port}/notes/one/").read().decode()
        return ""

    command = [*BUILD[:3], "serve", "--port", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            until(lambda: "Just" in page())
            listening = psutil.Process(server.pid).net_connections()
            assert {c.laddr.ip for c in listening} == {"127.0.0.1"}
            courses.edit(course / "docs/notes/one.qmd", "20%", "21%")
            assert any("found 21%, expected 20%" in line for line in server.stdout)
            assert ">20%<" in page()
            courses.edit(course / "docs/notes/one.qmd", "Just [21%]", "Mended [20%]")
            until(lambda: "Mended" in page())
            assert 'href="../two/#tbl-two"' in page()
            assert any("Verified" in line for line in server.stdout)
            (course / "data/n.txt").write_text("4")  # A file that only an example reads.
            assert any("found 3, expected 4" in line for line in server.stdout)
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stdout.read()
    until(lambda: not running_in(course))
