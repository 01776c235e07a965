"""The chapters as one book: its pages, and links that stay inside it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from ...checker.source import Source
from ..publication import Publication

_LINK = re.compile(r"(?<!!)\[(?P<text>[^][]*)\]\((?P<page>[\w./-]*)\.md(?P<anchor>#[^)\s]*)?\)")
_TITLE_ID = re.compile(r"^# .*\{#(\S+)\}$", re.M)


@dataclass(frozen=True)
class Book:
    """`pages` are the chapters' Markdown by slug, whose figures lie under `notes`."""

    about: Publication
    sources: Sequence[Source]
    pages: dict[str, str]
    notes: Path
    to_html: Callable[[str], str]

    def for_book(self, slug: str) -> str:
        """A page for a download that holds every chapter."""

        def inside(link: re.Match[str]) -> str:
            if link["page"] not in self.pages:
                return self._outside(link)
            title = _TITLE_ID.search(self.pages[link["page"]])
            return f"[{link['text']}]({link['anchor'] or f'#{title and title[1]}'})"

        return re.sub(r"\[\^(\d+)\]", rf"[^{slug}-\1]", _LINK.sub(inside, self.pages[slug]))

    def standalone(self, page: str) -> str:
        """A page for a download that holds it alone."""
        return _LINK.sub(self._outside, page)

    def _outside(self, link: re.Match[str]) -> str:
        if not self.about.address:
            return link["text"]
        page = urljoin(f"{self.about.address}notes/", link["page"] + self.about.page_ending)
        page = page.removesuffix("index/")
        return f"[{link['text']}]({page}{link['anchor'] or ''})"
