"""The words for "Figure", "Table" and the rest, in a course's language, as Quarto has them."""

from functools import cache
from pathlib import Path

from ..course import REFERENCES, settings
from . import toolchain


@cache
def reference_words(language: str) -> dict[str, str]:
    """By the start of an id, and under `chapter`. A language that Quarto lacks gets English."""
    folder, words = Path(toolchain.quarto()[1]["QUARTO_SHARE_PATH"], "language"), dict[str, str]()
    for name in ("", f"-{language.partition('-')[0]}", f"-{language}"):
        file = folder / f"_language{name}.yml"
        words |= settings(file) if file.is_file() else {}
    return {k: words[key] for k, key in {**REFERENCES, "chapter": "crossref-ch-prefix"}.items()}
