"""One built page, beside the source that it came from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import TypeAlias

from lxml.html import HtmlElement

from .findings import Finding
from .source import Source


def is_download(path: PurePosixPath, source: str) -> bool:
    is_page = path.name == "index.html" or source.endswith(".md")
    return path.parts[0] == "downloads" and not is_page


@dataclass
class Page:
    """`path` is the page's place in the site."""

    path: PurePosixPath
    html: HtmlElement
    source: Source
    has_source: bool = True

    @cached_property
    def article(self) -> HtmlElement:
        """What the author wrote, without the theme round it."""
        return next(self.html.iter("article"), self.html)

    @cached_property
    def named(self) -> list[HtmlElement]:
        return list(self.article.xpath(".//*[@data-q]"))

    @cached_property
    def ids(self) -> set[str]:
        return set(self.html.xpath("//@id"))

    @property
    def is_download(self) -> bool:
        return is_download(self.path, self.source.file)

    @property
    def is_ours(self) -> bool:
        """False of the 404 page, and of a file that someone else keeps in the site."""
        return self.has_source or self.path.as_posix() == "downloads/course.html"

    @property
    def names_every_numeral(self) -> bool:
        """True of the course and the home page. The manual's numbers are in tested listings."""
        return self.is_ours and (self.is_download or self.path.parts[0] in ("notes", "index.html"))

    def finding(self, element: HtmlElement, message: str, near: str = "") -> Finding:
        """A finding at the line that an element came from. `near` is text to look for there."""
        return Finding(self.source.file, self._line(element, near), message)

    def _line(self, element: HtmlElement, near: str) -> int:
        if marked := element.xpath("ancestor-or-self::*[@data-line][1]"):
            line = int(marked[0].get("data-line"))
            cell = next((c for c in self.source.cells if self.source.line(c.start()) == line), None)
            inside = self.source.find(near, line) if near and cell else None
            if cell and inside and inside <= self.source.line(cell.end()):
                return inside
            if cell or marked[0] is not element or not near:
                return line
        return self._search(element, near or f'"{element.get("data-q")}"')

    def _search(self, element: HtmlElement, near: str) -> int:
        """Look on from the last line that is known: a name's, a cell's or a heading's."""
        known = element.xpath("(preceding::*[@data-line] | self::*[@data-line])[last()]/@data-line")
        heading = element.xpath("(preceding::h2 | preceding::h3)[last()]/@id")
        start = max(
            int(known[0]) if known else 1, (heading and self.source.find(f"#{heading[0]}}}")) or 1
        )
        places = (self.source.unnamed, self.source.prose, self.source.text)
        return next(filter(None, (self.source.find(near, start, text) for text in places)), start)


Pages: TypeAlias = Mapping[PurePosixPath, Page]
