"""A Bayes table as a tree, which forks at the hypotheses and again at the evidence."""

from fractions import Fraction

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from ...probability import BayesTable
from ...quantities import Ratio
from .canvas import Drawing
from .hypotheses import (
    LEFT,
    LINE,
    RIGHT,
    equals,
    names,
    number,
    paints,
    paper,
    posteriors,
    shortened,
    width,
    write,
)
from .paints import BORDER, FAINT, GREY, INK, Paint

_TOP, _ROW, _SPREAD = 30, 96, 23
"""Where the tree starts, the height of a hypothesis, and how far its two branches lie from it."""
_BEND, _NODE, _FORK, _TWIG, _LEAF = 26, 96, 186, 196, 284
"""From left to right, where each part of a path starts."""


def tree(table: BayesTable, evidence: str = "evidence") -> Drawing:
    """Each path ends in the product along it. The solid paths are those that give the evidence."""
    paint = paints(table)
    bottom = _TOP + _ROW * len(paint)
    root = (_TOP + bottom) / 2
    with paper(bottom + LINE * (len(paint) + 2)) as (figure, axes):
        _headings(axes)
        for i, (h, name) in enumerate(names(paint, _FORK - _NODE - 8).items()):
            y = _TOP + _ROW * (i + 0.5)
            axes.plot([LEFT, _BEND, _NODE], [root, y, y], color=paint[h].line, lw=2.5)
            write(axes, (_BEND + _NODE) / 2, y - 10, number(table.prior[h]), **_centred("prior", i))
            _node(axes, y, name, paint[h], i)
            _fork(axes, y, table.prior[h], table.likelihood[h], evidence, paint[h], i)
        axes.plot(LEFT, root, "o", color=BORDER)
        axes.plot([LEFT, RIGHT], [bottom + 4] * 2, color=FAINT, lw=1)
        write(axes, LEFT, bottom + LINE, _total(table, evidence), gid="total")
        posteriors(axes, bottom + 2 * LINE, table, evidence)
    return figure


def _centred(part: str, i: int) -> dict[str, str]:
    return {"ha": "center", "gid": f"{part} {i}"}


def _headings(axes: Axes) -> None:
    edges = {"Prior": (_BEND, _NODE), "Hypothesis": (_NODE, _FORK), "Likelihood": (_TWIG, _LEAF)}
    for heading, (left, right) in edges.items():
        write(axes, (left + right) / 2, 18, heading, ha="center", color=BORDER)
    write(axes, _LEAF + 6, 18, "Product", color=BORDER)


def _node(axes: Axes, y: float, name: str, paint: Paint, i: int) -> None:
    box = Rectangle((_NODE, y - 12), _FORK - _NODE, 24, fc=(paint.fill, 0.35), ec=paint.line)
    axes.add_patch(box)
    write(axes, (_NODE + _FORK) / 2, y, name, **_centred("hypothesis", i))


def _fork(
    axes: Axes, y: float, prior: Fraction, likelihood: Fraction, evidence: str, paint: Paint, i: int
) -> None:
    room, middle = _LEAF - _TWIG, (_TWIG + _LEAF) / 2
    name = shortened(evidence, room)
    opposite = f"not {name}" if width(f"not {name}") <= room else "otherwise"
    for seen, text, p in ((True, name, likelihood), (False, opposite, _complement(likelihood))):
        part, end = ("seen", y - _SPREAD) if seen else ("unseen", y + _SPREAD)
        line, ink = (paint.line, INK) if seen else (GREY.line, BORDER)
        xs, ys = [_FORK, _TWIG, _LEAF], [y, end, end]
        axes.plot(xs, ys, "-" if seen else ":", c=line, lw=2.5 if seen else 1.2, gid=f"{part} {i}")
        write(axes, middle, end - 9, text, color=ink, **_centred(f"{part} name", i))
        write(axes, middle, end + 10, number(p), color=ink, **_centred(f"{part} likelihood", i))
        write(axes, _LEAF + 6, end, number(p * prior), color=ink, gid=f"{part} product {i}")


def _complement(p: Fraction) -> Fraction:
    return Ratio(p.whole - p.part, p.whole) if isinstance(p, Ratio) else 1 - p


def _total(table: BayesTable, evidence: str) -> str:
    start, end = "The solid paths sum to P(", f") {equals(table.evidence.value)}"
    return start + shortened(evidence, RIGHT - LEFT - width(start + end)) + end
