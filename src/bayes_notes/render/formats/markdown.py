"""A document as Markdown, with pipe tables and TeX between dollar signs."""

import re
from collections.abc import Iterable, Sequence

from ..blocks import Block, Equation, Heading, Line, Markup, Paragraph, Table, parts
from . import printable

# Entities, since no backslash escape of these works in every Markdown. A colon, a dot or an
# at sign inside a word could make a link or an emoji.
_MARKUP = re.compile(r"[\\`*_\[\]{}<>&|$~^#@]|:(?=\S)|(?<=www)\.|^[-+=:]|(?<=^\d)[.)](?= )|-(?=-)")


def write(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _escaped(text: str) -> str:
    if isinstance(text, Markup):
        return text
    return _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", printable(text))


def _line(line: Line) -> str:
    return "".join(_escaped(p) if isinstance(p, str) else p.text for p in parts(line))


def _row(cells: Sequence[Line]) -> str:
    return f"| {' | '.join(map(_line, cells))} |"


def pipe_table(table: Table, right: Sequence[bool] = ()) -> str:
    """`right` says which columns are aligned on the right. By default, all but the first."""
    right = right or [i > 0 for i in range(len(table.header))]
    rule = "".join("--:|" if is_right else ":--|" for is_right in right)
    return "\n".join([_row(table.header), f"|{rule}", *map(_row, table.rows)])


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"### {_escaped(block.text)}"
        case Paragraph():
            return _line(block.line)
        case Table():
            return pipe_table(block)
        case Equation():
            return rf"{_escaped(block.left)} $\displaystyle {' '.join(block.texs())}$"
