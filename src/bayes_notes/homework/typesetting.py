"""Markdown to HTML and to PDF, with the Pandoc and Typst that come with Quarto."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from ..progress import tracked
from ..site.toolchain import run_tool, typeset

_BREAK = "NEXTDOCUMENT"
_DOCUMENTS_AT_ONCE = 50
_PAGE = """#set document(date: none)
#set page(paper: "a4", margin: 2.2cm, numbering: "1")
#set text(size: 11pt, lang: "en", region: "gb")
#set table(stroke: none, inset: (x: 9pt, y: 5pt))
#show heading.where(level: 1): set block(below: 1.2em)
#show heading.where(level: 2): set text(size: 12pt)
#show heading.where(level: 2): set block(above: 1.8em)
"""


def converted(texts: Sequence[str], form: str, *options: str) -> list[str]:
    """Many documents through each Pandoc, since starting it costs more than a document does."""

    def convert(start: int) -> list[str]:
        joined = f"\n\n```{{={form}}}\n{_BREAK}\n```\n\n".join(texts[start : start + size])
        reading = ("--from=markdown-auto_identifiers", "--wrap=none", "--columns=500")
        done = run_tool("Pandoc", joined, *reading, f"--to={form}", "--fail-if-warnings", *options)
        return [part.strip() for part in done.decode().split(_BREAK)]

    size = max(_DOCUMENTS_AT_ONCE, len(texts) // 16)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [part for parts in pool.map(convert, range(0, len(texts), size)) for part in parts]


def pdfs(texts: Sequence[str]) -> Iterator[bytes]:
    sources = [_PAGE + source for source in converted(texts, "typst")]
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        yield from tracked(pool.map(typeset, sources), len(texts), "Typesetting")
    finally:
        pool.shutdown(cancel_futures=True)
