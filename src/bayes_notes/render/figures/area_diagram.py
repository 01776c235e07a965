"""A Bayes table as areas: a prior is a width, a likelihood is a height, and a score is an area."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from ...probability import BayesTable
from ...quantities import Number
from .canvas import Drawing, hatched
from .hypotheses import (
    LEFT,
    LINE,
    RIGHT,
    names,
    number,
    paints,
    paper,
    plain,
    posteriors,
    shortened,
    width,
    write,
)
from .paints import BORDER, Paint

_SPAN = RIGHT - LEFT
_TOP, _HEIGHT, _BAR = 32, 170, 24
_COLUMN = 76
_THINNEST = 1.5
"""Points. Anything thinner is lost in the lines round it."""


def area_diagram(table: BayesTable, evidence: str = "evidence") -> Drawing:
    """The sample space with the evidence shaded, and below it the shaded part alone, to scale."""
    paint = paints(table)
    thin = _has_slivers(table)
    key = _TOP + _HEIGHT + LINE
    bar = key + LINE * (len(paint) + 2.2)
    results = bar + _BAR + LINE
    end = results + LINE * len(paint)
    with paper(end + LINE * thin) as (figure, axes):
        write(axes, LEFT, 18, f"All cases. Shaded: {shortened(evidence, 230)}", gid="title")
        _sample_space(axes, table, paint)
        _key(axes, key, table, paint)
        write(axes, LEFT, bar - 13, "The shaded cases alone, stretched to fill a bar")
        _bar(axes, bar, table, paint)
        posteriors(axes, results, table, evidence)
        if thin:
            note = "Drawn to scale, so some parts are too thin to see."
            write(axes, LEFT, end, note, color=BORDER, gid="note")
    return figure


def _has_slivers(table: BayesTable) -> bool:
    widths = [p * Fraction(_SPAN) for p in (*table.prior.values(), *table.posterior.values())]
    heights = [table.likelihood[h] * _HEIGHT for h, p in table.prior.items() if p]
    return any(0 < side < _THINNEST for side in (*widths, *heights))


def _side_by_side(shares: Mapping[str, Fraction]) -> Iterator[tuple[int, str, float, float]]:
    """Each hypothesis whose share is not 0, with its position, its left edge and its width."""
    left: float = LEFT
    for i, (h, share) in enumerate(shares.items()):
        if share:
            yield i, h, left, float(share) * _SPAN
        left += float(share) * _SPAN


def _sample_space(axes: Axes, table: BayesTable, paint: Mapping[str, Paint]) -> None:
    for i, h, left, wide in _side_by_side(table.prior):
        high = float(table.likelihood[h]) * _HEIGHT
        if high:
            _shade(axes, (left, _TOP + _HEIGHT - high), wide, high, paint[h], f"score {i}")
        column = Rectangle((left, _TOP), wide, _HEIGHT, fill=False, ec=BORDER, gid=f"column {i}")
        axes.add_patch(column)
        # A column too narrow for its name is known by its hatching and its place in the key.
        if width(plain(h)) <= wide - 12:
            write(axes, left + wide / 2, _TOP + 15, plain(h), ha="center", backed=True)


def _key(axes: Axes, y: float, table: BayesTable, paint: Mapping[str, Paint]) -> None:
    columns: dict[str, Mapping[str, Number]] = {
        "Height": table.likelihood,
        "× Width": table.prior,
        "= Area": {h: score.value for h, score in table.scores.items()},
    }
    for j, (heading, values) in enumerate(columns.items()):
        x, part = RIGHT - _COLUMN * (len(columns) - 1 - j), heading.split()[-1].lower()
        write(axes, x, y, heading, ha="right", color=BORDER)
        for i, h in enumerate(paint):
            write(axes, x, y + LINE * (i + 1), number(values[h]), ha="right", gid=f"{part} {i}")
    for i, (h, name) in enumerate(names(paint, _SPAN - 24 - _COLUMN * len(columns)).items()):
        _shade(axes, (LEFT, y + LINE * (i + 1) - 7), 18, 14, paint[h], f"swatch {i}")
        write(axes, LEFT + 24, y + LINE * (i + 1), name, gid=f"hypothesis {i}")


def _bar(axes: Axes, y: float, table: BayesTable, paint: Mapping[str, Paint]) -> None:
    for i, h, left, wide in _side_by_side(table.posterior):
        _shade(axes, (left, y), wide, _BAR, paint[h], f"share {i}")


def _shade(
    axes: Axes, corner: tuple[float, float], wide: float, high: float, paint: Paint, gid: str
) -> None:
    """Opaque, because in an SVG a translucent fill fades its hatching too."""
    axes.add_patch(Rectangle(corner, wide, high, gid=gid, **hatched(paint)))
