"""Every download: its link, and its making, which is redone only when its sources change."""

from __future__ import annotations

import os
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from functools import partial
from html import escape
from pathlib import Path

from ...audit.source import Source
from ...course import Course
from ..cache import Cache, contents
from ..linking import linked_pages
from ..rendering import rendering
from . import pdf
from .book import Book
from .notebooks import notebook
from .one_file import one_file
from .slides import deck

PLACE = "<!-- downloads -->"
_LICENCE = "https://creativecommons.org/licenses/by/4.0/"
_FIGURE = re.compile(r'\]\(figures/([\w-]+\.svg)\).*?<span class="label">\[(Figure[^]]*)\]', re.S)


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


def write_downloads(
    course: Course, book: Book, decks: Sequence[Source], folder: Path, cache: Cache
) -> None:
    (folder / "figures").mkdir(parents=True, exist_ok=True)
    for figure in (book.notes / "figures").glob("*.svg"):
        (folder / "figures" / figure.name).write_bytes(_licensed(figure.read_bytes(), book))
    carried = (f for f in book.notes.parent.rglob("*") if f.suffix not in (".md", ".js", ".wasm"))
    look = contents(carried, course.root)  # The images, styles and fonts that a download may hold.
    everything = book.pages, look

    def write(name: str, make: Callable[[], bytes], *sources: object) -> None:
        made = cache.remembered(
            lambda: b64encode(make()).decode(), name, astuple(book.about), sources
        )
        (folder / name).write_bytes(b64decode(made))

    def chapter(slug: str) -> str:
        return str(cache.remembered(partial(pdf.chapter, book, slug), "typst", book.bound(slug)))

    with rendering(course, decks, cache) as rendered, ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            pool.submit(
                write, f"{s.slug}.ipynb", partial(notebook, book, s), s.text, book.pages[s.slug]
            )
            for s in book.sources
        ]
        chapters = list(pool.map(chapter, book.pages))
        jobs.append(pool.submit(write, "course.pdf", partial(pdf.pdf, book, chapters), everything))
        write("course.html", partial(one_file, book), everything)
        pages = linked_pages(rendered(), book.notes).values()
        slides = contents((book.notes / "figures").glob("*"), course.root)
        for source, page in zip(decks, pages, strict=True):
            made = partial(deck, book, source.title, page)
            write(f"{source.slug}.html", made, page, source.text, look, slides)
        for job in jobs:
            job.result()


def _licensed(svg: bytes, book: Book) -> bytes:
    notice = escape(f"From {book.title}. {book.imprint}. {_LICENCE}")
    return re.sub(
        rb"<svg[^>]*>", lambda tag: tag[0] + f"<metadata>{notice}</metadata>".encode(), svg, count=1
    )
