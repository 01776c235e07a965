"""A document as LaTeX to paste into another. It needs no package."""

import re
from collections.abc import Iterable, Sequence

from ..blocks import Block, Equation, Heading, Line, Paragraph, Table, parts
from . import printable

_TEXT = str.maketrans(
    {
        **{sign: "\\" + sign for sign in "#$%&_{}"},
        # After a line break, a bracket or a star would be read as its option.
        **{sign: f"{{{sign}}}" for sign in "[]*"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        "α": r"$\alpha$",
        "≈": r"$\approx$",
        "≠": r"$\ne$",
        "−": "$-$",
        "�": "?",
    }
)


def write(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block, blocks)) + "\n"


def _escaped(text: str) -> str:
    return re.sub(r"([-',])(?=\1)", r"\1{}", printable(text).translate(_TEXT))  # No ligatures.


def _line(line: Line) -> str:
    return "".join(_escaped(p) if isinstance(p, str) else f"${p.tex}$" for p in parts(line))


def _row(cells: Sequence[Line]) -> str:
    return " & ".join(map(_line, cells)) + r" \\"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return rf"\subsubsection*{{{_escaped(block.text)}}}"
        case Paragraph():
            return rf"\noindent {_line(block.line)}"
        case Table():
            start = rf"\begin{{tabular}}{{l{'r' * (len(block.header) - 1)}}}"
            body = [_row(block.header), r"\hline", *map(_row, block.rows), r"\end{tabular}"]
            spacing = r"\renewcommand{\arraystretch}{1.4}"
            return "\n".join([r"\begin{flushleft}", spacing, start, *body, r"\end{flushleft}"])
        case Equation():
            # Inline, so that TeX breaks a long product at its signs.
            math = rf"$\displaystyle {' '.join(block.texs())}$"
            line = rf"\setlength{{\lineskip}}{{1ex}}{_escaped(block.left)} {math}"
            return "\n".join([r"\begin{flushleft}", line, r"\end{flushleft}"])
