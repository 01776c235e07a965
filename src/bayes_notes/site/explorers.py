"""Putting each explorer's panel into its page, and its table beside the page."""

import importlib
import pkgutil
import re
from pathlib import Path

from ..errors import InputError, quoted, suggestion
from ..render import explorers
from .cache import Cache

_PLACE = re.compile(r"<!-- explorer: (.*?) -->")


def _made(name: str, up: str) -> tuple[str, str]:
    known = [module.name for module in pkgutil.iter_modules(explorers.__path__)]
    known.remove("panel")
    if name not in known:
        raise InputError(f"There is no explorer {quoted(name)}. {suggestion(name, known)}")
    explorer = importlib.import_module(f"{explorers.__name__}.{name}").explorer
    return explorer.markup(f"{up}explorers/{name}.json"), explorer.table()


def with_explorers(page: str, notes: Path, cache: Cache) -> str:
    """Fill the places that the filter left in a page."""
    up = "../" if cache.course.page_ending == "/" else ""

    def panel(place: re.Match[str]) -> str:
        made = cache.remembered(lambda: _made(place[1], up), "explorer", place[1], up)
        (notes / "explorers").mkdir(parents=True, exist_ok=True)
        (notes / "explorers" / f"{place[1]}.json").write_text(made[1], encoding="utf-8")
        return str(made[0])

    return _PLACE.sub(panel, page)
