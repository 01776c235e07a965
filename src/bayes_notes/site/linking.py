"""The chapters' pages, with references between them resolved and their figures in place."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..course import REFERENCES
from .language import reference_words
from .rendering import FIGURE, Chapter
from .svg import minified

_ID = re.compile(r'\{#([^\s}]+)|\bid="([^"]+)"')
_LABEL = '<span class="label">'
_HEADING = re.compile(
    rf"^(?P<level>#+) (?:{_LABEL}(?P<number>[\d.]+)</span> )?"
    rf"(?P<title>.*) \{{#(?P<id>[^\s}}]+)\}}$",
    re.M,
)
_COUNTED = "|".join(REFERENCES.keys() - {"sec"})
_NUMBERED = re.compile(
    rf'\bid="(?P<id>(?P<kind>{_COUNTED})-[^"]+)".*?{_LABEL}\D*(?P<number>[\d.]+)', re.S
)
_LINK = re.compile(r"(?:\[(?P<blank>REFERENCE|NUMBER))?\]\(#(?P<id>[^\s)]+)")
_SIZE = re.compile(rb'width="([\d.]+)pt" height="([\d.]+)pt"')
_PIXELS_PER_POINT = 1.45
"""A little over the true 4/3, which brings a figure's type up to the size of the text."""


@dataclass(frozen=True)
class _Target:
    kind: str
    number: str


def linked_pages(chapters: Sequence[Chapter], notes: Path, language: str) -> dict[str, str]:
    """Each chapter's Markdown, by its slug. The figures are written into `notes/figures`."""
    pages = {
        c.source.slug: c.page or "" if c.source.is_numbered else _numbered_alone(c.page or "")
        for c in chapters
    }
    words = reference_words(language)
    homes = {a or b: slug for slug, page in pages.items() for a, b in _ID.findall(page)}
    targets = {name: target for page in pages.values() for name, target in _targets(page, words)}
    (notes / "figures").mkdir(parents=True, exist_ok=True)
    return {
        slug: _with_figures(_linked(page, slug, homes, targets), chapter, notes)
        for chapter, (slug, page) in zip(chapters, pages.items(), strict=True)
    }


def _numbered_alone(page: str) -> str:
    """An unnumbered chapter counts its figures from 1. Quarto would go on from the one before."""
    seen: Counter[str] = Counter()

    def renumbered(found: re.Match[str]) -> str:
        seen[found["kind"]] += 1
        return found[0].removesuffix(found["number"]) + str(seen[found["kind"]])

    return _NUMBERED.sub(renumbered, page)


def _targets(page: str, words: dict[str, str]) -> Iterator[tuple[str, _Target]]:
    for heading in _HEADING.finditer(page):
        kind = words["chapter" if heading["level"] == "#" else "sec"]
        number = heading["number"]
        yield heading["id"], _Target(kind, number) if number else _Target("", heading["title"])
    for found in _NUMBERED.finditer(page):
        yield found["id"], _Target(words[found["kind"]], found["number"])


def _linked(page: str, slug: str, homes: dict[str, str], targets: dict[str, _Target]) -> str:
    """Point each `#id` at the page that has it, and fill in what `early.lua` left blank."""

    def link(found: re.Match[str]) -> str:
        home, target = homes.get(found["id"], slug), targets.get(found["id"], _Target("", "?"))
        named = f"{target.kind}\N{NO-BREAK SPACE}{target.number}".strip()
        text = {"REFERENCE": f"[{named}", "NUMBER": f"[{target.number}", None: ""}[found["blank"]]
        return f"{text}]({'' if home == slug else f'{home}.md'}#{found['id']}"

    return _LINK.sub(link, page)


def _with_figures(page: str, chapter: Chapter, notes: Path) -> str:
    """Copy each figure under its label, and give its size so that nothing shifts as it loads."""

    def placed(found: re.Match[str]) -> str:
        image = chapter.figure(found[1])
        name = re.sub(r"-output(?:-1(?=\.))?", "", PurePosixPath(found[1]).name)
        (notes / "figures" / name).write_bytes(minified(image) if name.endswith(".svg") else image)
        if not (size := _SIZE.search(image, 0, 1000)):
            return f"](figures/{name})"
        width, height = (round(float(points) * _PIXELS_PER_POINT) for points in size.groups())
        return f'](figures/{name}){{width="{width}" height="{height}"}}'

    return re.sub(rf"\]\(({FIGURE.pattern})\)", placed, page)
