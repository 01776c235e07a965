"""`check --fix`: finding the named numbers in the sources, and rewriting the stale ones."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..checker.numbers import LookUp
from ..checker.source import Source
from ..course import Course
from ..errors import InputError
from ..writing import write_atomically
from .mending import mended

_SPAN = re.compile(r"\[(?P<shown>[^][]*)\]\{[^{}]*?\bq=[\"']?(?P<names>[\w.,]+)")
_BLOCK = re.compile(
    r"^:::+ *\{[^{}\n]*?\bq=[\"']?(?P<names>[\w.,]+).*\n\s*(?P<shown>\$\$[^$]*\$\$)", re.M
)
_HTML = re.compile(r'data-q="(?P<names>[\w.,]+)">(?P<shown>[^<]*)<')
_BOUNDS = "minus|over|under|above|below|than|at least|at most|up to|nearly|almost"
_BEFORE = re.compile(rf"(?:[-−–.\d]|\b(?:{_BOUNDS})\s)\Z", re.I)
_AFTER = re.compile(
    r"[*_\s]*(?:\\?[%‰]|per ?(?:cent|mille)|hundred|thousand|[mb]illion|dozen)|[.,]?\w", re.I
)


@dataclass(frozen=True)
class Fix:
    """One numeral to replace, at an offset in its source."""

    source: Source
    start: int
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.source.file}:{self.source.line(self.start)}: {self.old} is now {self.new}"


def fix(course: Course, look_up: LookUp) -> Iterator[Fix]:
    for file in [*course.chapters, *course.decks, *sorted(course.docs.rglob("*.md"))]:
        source = Source.read(file, course.relative(file))
        patterns = (_SPAN, _BLOCK) if file.suffix == ".qmd" else (_HTML,)
        named = (found for pattern in patterns for found in pattern.finditer(source.prose))
        if fixes := sorted(
            (f for n in named for f in _fixes(source, n, look_up)), key=lambda f: f.start
        ):
            _apply(file, fixes)
            yield from fixes


def _apply(file: Path, fixes: list[Fix]) -> None:
    """Line by line on the file's own bytes, so that its line endings and any mark stay."""
    lines = file.read_bytes().splitlines(keepends=True)
    for one in reversed(fixes):
        row, text = one.source.line(one.start) - 1, one.source.text
        before = text[text.rfind("\n", 0, one.start) + 1 : one.start].encode()
        start = lines[row].index(before + one.old.encode()) + len(before)
        lines[row] = lines[row][:start] + one.new.encode() + lines[row][start + len(one.old) :]
    write_atomically(file, b"".join(lines))


def _fixes(source: Source, named: re.Match[str], look_up: LookUp) -> list[Fix]:
    try:
        quantities = [look_up(name) for name in named["names"].split(",")]
        changes = [] if _is_qualified(named) else mended(named["shown"], quantities)
    except InputError:
        return []  # The check reports these, and no number would mend them.
    return [Fix(source, named.start("shown") + at, old, new) for at, old, new in changes]


def _is_qualified(named: re.Match[str]) -> bool:
    """The checker does not read what stands outside the brackets, as in `[20]{q=…}%`."""
    text = named.string
    before = text[max(named.start() - 40, 0) : named.start()].removesuffix("<span ")
    after = re.sub(r"^[^}>\n]*[}>]", "", text[named.end() : named.end() + 200])
    return bool(_AFTER.match(after) or _BEFORE.search(before))
