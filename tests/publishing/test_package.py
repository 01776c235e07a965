"""The package outside the checkout: install it, start a course, and follow the tutorial."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import courses
import pytest
from manual import ROOT

TUTORIAL = (ROOT / "docs/own-course.md").read_text(encoding="utf-8")
FILES = {
    name: text for _, name, text in re.findall(r'(?ms)^(`+)\w+ title="(.+?)"\n(.*?)^\1$', TUTORIAL)
}


def uv(*words):
    """From the cache that set-up filled, or else from the network."""
    command = [sys.executable, "-m", "uv", *map(str, words)]
    if subprocess.run([*command, "--offline"], capture_output=True).returncode:
        subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mon café")
    uv("build", "--wheel", ROOT, "--out-dir", folder)
    uv("venv", folder / "env", "--python", sys.executable)
    pins = ("--constraint", ROOT / "constraints.txt")
    uv("pip", "install", "--python", folder / "env", *pins, next(folder.glob("*.whl")))
    return folder


def test_a_new_course_with_a_chapter_of_ones_own(folder):
    course = folder / "my course"
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}

    def run(*words, cwd=course):
        command = [folder / "env/bin/bayes-notes", *words]
        return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)

    assert run("new", course.name, cwd=folder).returncode == 0
    assert "not an empty folder" in run("new", course.name, cwd=folder).stderr
    for name in ("examples/taxi.py", "docs/notes/taxi.qmd"):
        (course / name).write_text(FILES[name], encoding="utf-8")
    glossary = "      - notes/glossary.md"
    courses.edit(course / "mkdocs.yml", glossary, FILES["mkdocs.yml"] + glossary)
    assert "taxi.witness.posterior.blue\t12/29\t0.413793" in run("quantities", "taxi").stdout
    for command in ("build", "check"):
        assert (done := run(command)).returncode == 0, done.stdout + done.stderr
    assert courses.contents(course / "site").keys() >= courses.contents(ROOT / "site").keys()
    assert "12/29" in (course / "site/notes/taxi/index.html").read_text(encoding="utf-8")

    courses.edit(course / "examples/taxi.py", '"15%"', '"25%"')
    assert run("check").stdout.startswith(FILES["The findings"])


def test_the_lowest_stated_versions_build_a_course(folder, tmp_path):
    """Our own dependencies are as old as they may be, and theirs are as pinned."""
    ours = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.match(r"[\w-]+", dependency)[0] for dependency in ours}
    pins = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    (tmp_path / "pins").write_text("\n".join(p for p in pins if p.partition("==")[0] not in names))
    uv("venv", env := tmp_path / "env", "--python", sys.executable)
    lowest = (
        "--resolution=lowest-direct",
        "--only-binary=:all:",
        "--constraint",
        tmp_path / "pins",
    )
    uv("pip", "install", "--python", env, *lowest, *ours, next(folder.glob("*.whl")))
    chapter = (ROOT / "docs/notes/in-brief.qmd").read_text("utf-8")
    cell = re.search(r"```\{python\}\n#\| label: fig-.*?```", chapter, re.S)[0]
    course = courses.write(tmp_path / "course", {"one": f"# One {{#sec-one}}\n\n{cell}\n"})
    (course / "docs/index.md").write_text("# Home\n\n::: bayes_notes.bayes\n")
    (course / "a.csv").write_text("x,z,y\n" + "1.5,win cash,a\nNA,see you,b\n2.5,ok,b\n" * 40_000)
    for words in (["build"], ["evaluate", "a.csv", "--target=y", "--kind=z=words"]):
        done = subprocess.run([env / "bin/bayes-notes", *words], cwd=course, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()


def test_a_git_address_installs_the_same_files(folder, tmp_path):
    unneeded = shutil.ignore_patterns(".*", "__pycache__")
    for part in ("src", "docs"):
        shutil.copytree(ROOT / part, tmp_path / "origin" / part, ignore=unneeded)
    for file in filter(os.path.isfile, ROOT.iterdir()):
        shutil.copy(file, tmp_path / "origin")
    for words in (["init"], ["add", "."], ["commit", "-m", "All"]):
        courses.git(tmp_path / "origin", *words)
    address = f"git+{(tmp_path / 'origin').as_uri()}"
    uv(
        "pip",
        "install",
        "--no-deps",
        "--python",
        sys.executable,
        "--target",
        tmp_path / "lib",
        address,
    )
    (wheel,) = folder.glob("env/lib/*/site-packages")
    for package in ("bayes_notes", "bayes_notes_course"):
        installed = {
            f: c for f, c in courses.contents(wheel / package).items() if f.suffix != ".pyc"
        }
        assert courses.contents(tmp_path / "lib" / package) == installed
