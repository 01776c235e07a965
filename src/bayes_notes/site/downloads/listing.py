"""The links to every download, for the downloads page."""

import re
from collections.abc import Sequence
from html import escape

from ...checker.source import Source
from .book import Book

PLACE = "<!-- downloads -->"
_FIGURE = re.compile(
    r'\]\(figures/(fig-[\w-]+\.svg)\).*?<span class="label">\[([^]]*)\]\(#fig-', re.S
)


def listing(book: Book, decks: Sequence[Source]) -> str:
    """The links, for the downloads page."""
    whole = '<a href="course.pdf">As a PDF</a>, or <a href="course.html">as one HTML file</a>.'
    slides = "\n".join(f'- <a href="{d.slug}.html">{escape(d.title)}</a>' for d in decks)
    rows = [
        f'| <a href="{source.slug}.ipynb">{escape(source.title)}</a> | '
        + ", ".join(
            f'<a href="figures/{file}">{number}</a>'
            for file, number in _FIGURE.findall(book.pages[source.slug])
        )
        + " |"
        for source in book.sources
    ]
    table = "\n".join(["| Notebook | Figures, as SVG |", "|:--|:--|", *rows])
    parts = {"The whole course": whole, "Slides": slides, "Notebooks and figures": table}
    return "\n\n".join(f"## {title}\n\n{part}" for title, part in parts.items() if part)
