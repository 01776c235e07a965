"""A document as plain text, or styled for a terminal."""

import io
from collections.abc import Iterable

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from ..blocks import Block, Equation, Heading, Line, Paragraph, Table, parts
from . import printable

_UNWRAPPED = 1000
"""Columns. In a file or a pipe, a sentence or a row stays on one line."""


def write(blocks: Iterable[Block]) -> str:
    page = io.StringIO()
    show(blocks, Console(file=page, width=_UNWRAPPED, color_system=None, force_jupyter=False))
    return "\n".join(line.rstrip() for line in page.getvalue().split("\n"))


def show(blocks: Iterable[Block], console: Console) -> None:
    before: object = None
    for block in blocks:
        alike = isinstance(block, Paragraph | Equation) and type(block) is type(before)
        if before and not alike and not isinstance(before, Heading):
            console.print()
        console.print(_renderable(block))
        before = block


def _text(line: Line, style: str = "") -> Text:
    return Text(printable("".join(p if isinstance(p, str) else p.text for p in parts(line))), style)


def _renderable(block: Block) -> RenderableType:
    match block:
        case Heading():
            return _text(block.text, "bold cyan")
        case Paragraph():
            return _text(block.line)
        case Table():
            return _table(block)
        case Equation():
            return _equation(block)


def _table(table: Table) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, title in enumerate(table.header):
        grid.add_column(_text(title), justify="right" if position else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_text, row))
    return grid


def _equation(equation: Equation) -> Grid:
    """The working on the first line, and its results under it."""
    grid = Grid.grid(padding=(0, 1))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    first, *results = equation.texts()
    lines = [first, " ".join(results)] if len(first) > 30 else [" ".join([first, *results])]
    grid.add_row(_text(equation.left), "\n".join(filter(None, lines)))
    return grid
