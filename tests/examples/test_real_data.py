"""The committed counts, and the listings that cannot run in a build, against the real files."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
COUNTS = ROOT / "src/bayes_notes/examples/counts"


def summarize(folder, output):
    command = [sys.executable, ROOT / "scripts/summarize_sms.py", folder, "--output", output]
    return subprocess.run(command, capture_output=True, text=True)


def contents(folder):
    return {file.name: file.read_text("utf-8").splitlines() for file in folder.glob("*.json")}


def test_committed_counts_are_those_of_the_real_files(real_data, tmp_path):
    run = summarize(real_data, tmp_path)
    assert run.returncode == 0, run.stderr
    assert contents(tmp_path) == contents(COUNTS)


@pytest.mark.parametrize("chapter", ["sms-spam", "evaluation"])
def test_listing_prints_what_the_chapter_shows(real_data, chapter, monkeypatch, capsys):
    source = (ROOT / f"docs/notes/{chapter}.qmd").read_text("utf-8")
    ((code, shown),) = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", source, re.DOTALL)
    assert 'datasets.sms("SMSSpamCollection")' in code  # Without a path it would download.
    monkeypatch.chdir(real_data)
    exec(code, {})
    assert capsys.readouterr().out == shown


def test_a_missing_file_is_named_and_nothing_is_written(tmp_path):
    (tmp_path / "SMSSpamCollection").write_text("ham\tSee you at six\n")
    run = summarize(tmp_path, tmp_path / "counts")
    assert run.returncode == 2
    assert "lacks agaricus-lepiota.data" in run.stderr
    assert not (tmp_path / "counts").exists()
