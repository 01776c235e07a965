"""Putting each explorer's panel into its page, and its table and figures beside the page."""

import re
from pathlib import Path

from ..authoring.explorers import Explorer
from ..authoring.names import Names
from ..authoring.panel import Panel
from ..checker.findings import Finding
from ..errors import ModuleError
from .cache import Cache
from .svg import minified

_PLACE = re.compile(r"<!-- explorer: (.*?) -->")


def with_explorers(page: str, notes: Path, cache: Cache, names: Names, faults: set[Finding]) -> str:
    """Fill the places that the filter left in a page. An explorer's mistake goes in `faults`."""
    up = "../" if cache.course.page_ending == "/" else ""

    def made(name: str) -> tuple[str, dict[str, str]]:
        panel = Panel(names.one(name, "explorers", Explorer)[1], f"{up}explorers/{name}")
        figures = {ending: minified(svg).decode() for ending, svg in panel.figures.items()}
        return panel.markup, {".json": panel.table, **figures}

    def filled(place: re.Match[str]) -> str:
        try:
            markup, files = cache.from_modules(lambda: made(place[1]), "explorer", place[1], up)
        except ModuleError as error:
            faults.add(Finding(error.file, error.line, error.cause))
            return ""
        (notes / "explorers").mkdir(parents=True, exist_ok=True)
        for ending, text in files.items():
            (notes / "explorers" / f"{place[1]}{ending}").write_text(text, encoding="utf-8")
        return str(markup)

    return _PLACE.sub(filled, page)
