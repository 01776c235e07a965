"""Several chapters as one document, so that Quarto and its kernel start once, and the way back."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from ..checker.conventions import INLINE_CODE
from ..checker.source import Source

_PAGE = "<!-- page: {} -->"
_NO_PAGE = _PAGE.format("-")
_CELL, _END_OF_CELL = "<!-- cell -->", "<!-- end of cell -->"
_OUTPUT = re.compile(f"{_CELL}(.*?){_END_OF_CELL}", re.S)
_LINE = re.compile(r'<div markdown="1" data-line="(?P<cell>\d+)"|data-line="\+(?P<offset>\d+)"')
_FOOTNOTE = re.compile(r"\[\^\d+\]")
_FRESH_START = """```{{python}}
#| label: start-of-{0}
#| include: false
__import__("bayes_notes.site.kernel").site.kernel.start_chapter({0!r})
```"""


def marked(chapter: Source, outputs: Sequence[str] | None = None) -> str:
    """The chapter with each name and each cell marked by its line, for the checker's findings.

    Given the cells' `outputs` from an earlier run, it has those in place of the cells.
    """
    # Inline code is a finding already. Left in, it could stop Quarto and hide the other findings.
    edits = [(*code.span(), "?") for code in INLINE_CODE.finditer(chapter.outside_fences)]
    edits.append((0, len(chapter.front_matter), ""))
    for name in chapter.names():
        line = chapter.line(name.start("name"))
        cell = next((c for c in chapter.cells if c.start() < name.start() < c.end()), None)
        # A caption's line counts from its cell, so that the output holds wherever the cell moves.
        mark = f"+{line - chapter.line(cell.start())}" if cell else line
        edits.append((name.end(), name.end(), f" data-line={mark}"))
    for cell in chapter.cells:
        start = f"::: {{data-line={chapter.line(cell.start())}}}\n{_CELL}\n\n"
        edits += [
            (cell.start(), cell.start(), start),
            (cell.end(), cell.end(), f"\n\n{_END_OF_CELL}\n:::"),
        ]
    text = chapter.text
    for begin, end, replacement in sorted(edits, reverse=True):
        text = text[:begin] + replacement + text[end:]
    if outputs is not None:
        each = iter(outputs)
        return _OUTPUT.sub(lambda cell: next(each), text)
    return f"{_FRESH_START.format(chapter.slug)}\n\n{text}" if chapter.cells else text


def joined(chapters: Sequence[Source], texts: dict[str, str], options: dict[str, Any]) -> str:
    """A document of the chapters that have `texts`. The others are there only to be counted."""
    parts = [f"---\n{yaml.safe_dump(options)}---"]
    for chapter in chapters:
        if chapter.slug in texts:
            parts += [_PAGE.format(chapter.slug), texts[chapter.slug]]
        elif chapter.is_numbered:
            parts += [_NO_PAGE, "# Elsewhere"]
    return "\n\n".join([*parts, _NO_PAGE]) + "\n"  # A bibliography with no home lands after that.


def parted(document: str) -> dict[str, str]:
    """Each chapter's part of a joined document, at any stage."""
    _, *parts = re.split(_PAGE.format(r"(.+?)"), document)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def outputs_in(executed: str) -> list[str]:
    return _OUTPUT.findall(executed)


def unmarked(page: str) -> str:
    """A rendered page with no trace of joining. Its lines and footnotes count from its top."""
    cell, notes = 0, {note: n for n, note in enumerate(dict.fromkeys(_FOOTNOTE.findall(page)), 1)}
    page = _FOOTNOTE.sub(lambda note: f"[^{notes[note[0]]}]", page)

    def absolute(found: re.Match[str]) -> str:
        nonlocal cell
        cell = int(found["cell"] or cell)
        return f'data-line="{cell + int(found["offset"])}"' if found["offset"] else found[0]

    return _LINE.sub(absolute, re.sub(f"(?:{_CELL}|{_END_OF_CELL})\n*", "", page)).strip()
