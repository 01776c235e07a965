"""Each chapter as a notebook: its prose as the site has it, between the cells of its source."""

import json
import re
from collections.abc import Mapping

from ...checker.source import Source
from . import pandoc_tree
from .book import Book
from .pandoc_tree import Node, raw

_CELL = re.compile(r"<!-- cell at (\d+) -->")
_OPTIONS = re.compile(r"^#\|.*\n", re.M)
_SET_UP = "To run this notebook, install the bayes-notes library: `pip install .` in a copy of it."
_KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def _plain(
    _: str, classes: list[str], attributes: dict[str, str], content: list[Node]
) -> list[Node] | None:
    """A cell's output gives way to a mark for its code. Only its caption stays."""
    if "line" in attributes and "q" not in attributes:
        captions = [block for block in content if block.get("is_caption")]
        return [*captions, raw("html", f"<!-- cell at {attributes['line']} -->")]
    if "caption" in classes:
        return [{"t": "Para", "c": content[0]["c"], "is_caption": True}]
    if "title" in classes:
        return [{"t": "Para", "c": [{"t": "Strong", "c": content[0]["c"]}]}]
    if "details" in classes:
        title, *body = content
        start = [raw("html", "<details><summary>"), title, raw("html", "</summary>")]
        return [*start, *body, raw("html", "</details>")]
    return None


def notebook(book: Book, source: Source, files: Mapping[str, bytes]) -> bytes:
    page = (
        book.standalone(book.pages[source.slug])
        .replace(' data-line="', ' line="')
        .replace(' data-q="', ' q="')
    )
    page = re.sub(r"\[([^][]*)\]\(#[^)]*\)", r"\1", page)  # A notebook has none of the anchors.
    prose = pandoc_tree.written(
        pandoc_tree.rewritten(pandoc_tree.parsed(page), _plain), "gfm-tex_math_gfm"
    )
    code = {str(source.line(cell.start())): cell.group() for cell in source.cells}
    cells = [_cell("markdown", f"{book.about.title}. {book.about.imprint}\n\n{_SET_UP}")]
    cells += [_cell("code", _unpacking(files))] if files else []
    for position, part in enumerate(_CELL.split(prose)):
        if position % 2:
            lines = _OPTIONS.sub("", code[part]).splitlines()[1:-1]
            cells.append(_cell("code", "\n".join(lines)))
        elif part.strip():
            cells.append(_cell("markdown", part.strip()))
    cells = [{"id": f"cell-{position}", **cell} for position, cell in enumerate(cells)]
    whole = {"cells": cells, "metadata": _KERNEL, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False).encode()


def _cell(kind: str, text: str) -> Node:
    unrun: Node = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {"cell_type": kind, "metadata": {}, "source": text, **unrun}


def _unpacking(files: Mapping[str, bytes]) -> str:
    entries = "".join(f"    {name!r}: {_literal(content)},\n" for name, content in files.items())
    return (
        "# The course's own files that this chapter uses.\n"
        f"from bayes_notes.authoring import use_files\n\nuse_files({{\n{entries}}})"
    )


def _literal(content: bytes) -> str:
    """Legible where it can be, so that a reader can change an example."""
    text = content.decode(errors="replace")
    is_plain = text.replace("\n", "").isprintable() and "\ufffd" not in text and "'''" not in text
    return f"r'''{text}'''" if is_plain and text.endswith("\n") else repr(content)
