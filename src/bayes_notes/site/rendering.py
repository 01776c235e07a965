"""From chapters to Markdown, redoing only what has changed.

Two things are kept for each chapter: what its cells gave, and its page. After an edit to the prose
the cells' outputs are put back in their places, so Quarto has nothing to run and starts no kernel.
"""

from __future__ import annotations

import json
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..checker.source import Source
from ..course import Course
from ..errors import InputError
from . import joining, quarto
from .cache import Cache
from .inputs import UNKNOWN, state

_FORMAT = (
    "markdown_strict+pipe_tables+backtick_code_blocks+footnotes+header_attributes"
    "+tex_math_dollars+markdown_attribute+four_space_rule"
)
_FILTERS = {"pre-ast": "words.lua", "post-ast": "early.lua", "post-quarto": "filter.lua"}
FIGURE = re.compile(r"notes_files/figure-markdown_strict/[^()\s]+")
_FAILED = re.compile(r"\.cell-output-(error|stderr)")
_MOST_RUNS = 4
_WORTH_A_RUN = 40_000
"""Characters of source. Starting another Quarto for less would lose time."""


@dataclass
class Chapter:
    """A chapter on its way. `outputs` and `page` are None until they are known."""

    source: Source
    cells_key: str
    page_parts: tuple[object, ...]
    outputs: list[str] | None
    figures: dict[str, str]
    page: str | None

    def page_key(self, cache: Cache) -> str:
        return cache.key(self.page_parts, self.outputs)

    def figure(self, path: str) -> bytes:
        return b64decode(self.figures[path])

    @property
    def effort(self) -> int:
        """About how many characters Quarto will have to get through, or their worth in time."""
        per_cell = 2500 if self.outputs is None else 1000
        return len(self.source.text) + per_cell * len(self.source.cells)


def shared_options(course: Course) -> dict[str, Any]:
    shared = {k: v for k, v in course.quarto_options.items() if k not in ("project", "format")}
    if "bibliography" in shared:
        shared["bibliography"] = str(course.notes / shared["bibliography"])
        shared["nocite"] = "@*"  # The list of works must not depend on which chapters are redone.
    return shared


def _options(course: Course) -> dict[str, Any]:
    shared = shared_options(course)
    return {
        **shared,
        "title": "Notes",
        "lang": shared.get("lang", course.language),
        "wrap": "none",
        "reference-location": "block",
        "keep-md": True,
        # Cells go on after an error, and the filter marks it, so one run reports them all.
        "execute": {**shared.get("execute", {}), "error": True, "daemon": False},
        "filters": [
            {"at": stage, "path": str(Path(__file__).with_name(file))}
            for stage, file in _FILTERS.items()
        ],
    }


def _cached_chapters(course: Course, sources: Sequence[Source], cache: Cache) -> Iterator[Chapter]:
    number, cited = 0, course.quarto_options.get("bibliography", "")
    bibliography = state(course.notes, cited) if cited else ""
    cache.inputs |= {str(course.notes / cited): bibliography} if cited else {}
    for source in sources:
        number += source.is_numbered
        cells_key = cache.key([cell.group() for cell in source.cells])
        parts = source.text, number * source.is_numbered, bibliography, course.language
        outputs, figures = (cache.get(cells_key) or (None, {})) if source.cells else ([], {})
        chapter = Chapter(source, cells_key, parts, outputs, figures, None)
        chapter.page = None if outputs is None else cache.get(chapter.page_key(cache))
        yield chapter


def _split_among_cores(stale: list[Chapter]) -> list[list[Chapter]]:
    """The work in even parts, one for each core that it can keep busy."""
    worth = sum(chapter.effort for chapter in stale) // _WORTH_A_RUN
    count = min(os.cpu_count() or 1, _MOST_RUNS, len(stale), max(worth, 1))
    groups: list[list[Chapter]] = [[] for _ in range(count)]
    for chapter in sorted(stale, key=lambda chapter: -chapter.effort):
        min(groups, key=lambda group: sum(c.effort for c in group)).append(chapter)
    return groups


@contextmanager
def rendering(
    course: Course, sources: Sequence[Source], cache: Cache
) -> Iterator[Callable[[], list[Chapter]]]:
    """Start Quarto, and give a call that waits for it, so that other work can be done meanwhile."""
    chapters = list(_cached_chapters(course, sources, cache))
    groups, options = _split_among_cores([c for c in chapters if c.page is None]), _options(course)
    texts = [{c.source.slug: joining.marked(c.source, c.outputs) for c in g} for g in groups]
    with quarto.running(
        course, [joining.joined(sources, t, options) for t in texts], _FORMAT
    ) as runs:

        def finished() -> list[Chapter]:
            for group, run in zip(groups, runs, strict=True):
                run.wait()
                _collect(group, run.folder, cache)
            return chapters

        yield finished


def _collect(group: list[Chapter], folder: Path, cache: Cache) -> None:
    pages = joining.parted((folder / "notes.md").read_text(encoding="utf-8"))
    kept = next(folder.glob("notes.*.md"), None)
    executed = joining.parted(kept.read_text(encoding="utf-8")) if kept else {}
    for chapter in group:
        slug = chapter.source.slug
        if slug not in pages:
            raise InputError(f"A chapter before {slug} leaves a code block or a comment open.")
        chapter.page = joining.unmarked(pages[slug])
        if chapter.outputs is None:
            chapter.outputs = joining.outputs_in(executed[slug])
            paths = FIGURE.findall(executed[slug])
            chapter.figures = {p: b64encode((folder / p).read_bytes()).decode() for p in paths}
            report = folder / f"{slug}.inputs"
            read = json.loads(report.read_bytes()) if report.exists() else {}  # If any cell ran.
            if _FAILED.search(executed[slug]):  # The cause may lie outside, and may pass.
                read |= UNKNOWN
            cache.put(chapter.cells_key, (chapter.outputs, chapter.figures), read)
        cache.put(chapter.page_key(cache), chapter.page)
