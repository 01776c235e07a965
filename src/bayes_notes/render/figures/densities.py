"""Bell curves: their heights, which are likelihoods, and their areas, which are probabilities."""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from matplotlib.ticker import MaxNLocator

from ...data.cells import Label
from ...naive_bayes import Model, Normal
from ..numerals import significant
from .canvas import Drawing, drawing, label
from .paints import BLUE, BORDER, GOLD, PAINTS, Paint

_REACH = 3.2
"""How many standard deviations of a curve are drawn on each side of its mean."""
_PANEL = 3.2
"""Inches of height for each column of `class_densities`."""
_digits = significant(3)


def class_densities(
    model: Model,
    case: Mapping[str, Any],
    titles: Mapping[str, str],
    rows: Sequence[Mapping[str, Any]] = (),
) -> Drawing:
    """A panel for each column in `titles`: every class's curve, and its height at the case.

    Any `rows` are marked beneath the curves, a line for each class.
    """
    panels = len(titles)
    with drawing(height=_PANEL * panels + (0.6 if rows else 0)) as figure:
        for i, (column, title) in enumerate(titles.items()):
            axes = figure.panel(0.16, (panels - i - 0.82) / panels, 0.81, 0.55 / panels)
            curves = model.normals[column]
            _frame(axes, curves.values(), title)
            _heights(axes, curves, case[column])
            if rows:
                values = {c: [r[column] for r in rows if r[model.target] == c] for c in curves}
                _marks_beneath(axes, values)
    return figure


def two_units(panels: Mapping[str, tuple[Normal, float]]) -> Drawing:
    """One measurement in two units: for each axis title, the curve and the value in that unit."""
    with drawing(height=3) as figure:
        for left, (title, (curve, x)) in zip((0.16, 0.63), panels.items(), strict=True):
            axes = figure.panel(left, 0.19, 0.35, 0.68)
            _frame(axes, [curve], title, ticks=3)
            _area(axes, curve, *axes.get_xlim(), BLUE, opacity=0.2, hatch=None)
            _curve(axes, curve, BLUE)
            height = curve.density(x)
            axes.plot([x, x], [0, height], "o-", color=BORDER, markevery=[1], gid="height")
            axes.set_title(f"Height at {x:g}: {_digits(height).text}", size=11)
        axes.set_ylabel("")
    return figure


def interval_and_tail(
    curve: Normal, x: float, interval: tuple[float, float], title: str
) -> Drawing:
    """The area over a narrow interval round `x`, beside the area of everything below `x`."""
    low, high = interval
    with drawing(height=3.2) as figure:
        strip, tail = (figure.panel(left, 0.18, 0.4, 0.62) for left in (0.16, 0.59))
        for axes in (strip, tail):
            _frame(axes, [curve], title, ticks=4)
            _curve(axes, curve, BLUE)
        _area(strip, curve, low, high, BLUE, opacity=1, hatch=None)
        _area(tail, curve, tail.get_xlim()[0], x, GOLD, hatch="////")
        between = curve.below(high) - curve.below(low)
        strip.set_title(f"From {low:g} to {high:g}\narea {_digits(between).text}")
        tail.set_title(f"Below {x:g}\narea {_digits(curve.below(x)).text}")
        tail.set_ylabel("")
        tail.tick_params(labelleft=False)
    return figure


def _frame(axes: Axes, curves: Collection[Normal], title: str, ticks: int = 6) -> None:
    left = min(curve.mean - _REACH * curve.sd for curve in curves)
    right = max(curve.mean + _REACH * curve.sd for curve in curves)
    top = 1.08 * max(curve.density(curve.mean) for curve in curves)
    axes.set(xlim=(left, right), ylim=(0, top), xlabel=title, ylabel="Density")
    axes.xaxis.set_major_locator(MaxNLocator(ticks, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))


def _points(curve: Normal, low: float, high: float) -> list[tuple[float, float]]:
    return [(x, curve.density(x)) for x in np.linspace(low, high, 81)]


def _curve(axes: Axes, curve: Normal, paint: Paint, name: str = "curve", **style: Any) -> None:
    xs, ys = zip(*_points(curve, *axes.get_xlim()), strict=True)
    axes.plot(xs, ys, color=paint.line, ls=paint.dashes, lw=2, gid=name, **style)


def _area(
    axes: Axes,
    curve: Normal,
    low: float,
    high: float,
    paint: Paint,
    hatch: str | None,
    opacity: float = 0.55,
) -> None:
    outline = [(low, 0), *_points(curve, low, high), (high, 0)]
    fill = (paint.fill, opacity)
    axes.add_patch(Polygon(outline, fc=fill, ec=paint.line, hatch=hatch, gid="area"))


def _heights(axes: Axes, curves: Mapping[Label, Normal], x: float) -> None:
    """The curves, and a key above them that gives the height of each at `x`."""
    axes.axvline(x, color=BORDER, lw=1, gid="case")
    for (c, curve), paint in zip(curves.items(), cycle(PAINTS)):
        height = curve.density(x)
        _curve(axes, curve, paint, f"{c} curve", label=f"{c}\n{_digits(height).text}")
        axes.plot(x, height, **_marker(paint), ms=8, clip_on=False, zorder=3, gid=f"{c} height")
    axes.legend(
        title=f"Height of each curve at {x:g}",
        loc="lower center",
        bbox_to_anchor=(0.46, 1),
        ncols=len(curves),
        borderaxespad=0,
        columnspacing=1.2,
    )


def _marks_beneath(axes: Axes, values: Mapping[Label, Sequence[float]]) -> None:
    """A line of marks for each class, below zero. Equal values are stacked so that all show."""
    (left, right), (_, top) = axes.get_xlim(), axes.get_ylim()
    step = top / 6
    for i, ((c, xs), paint) in enumerate(zip(values.items(), cycle(PAINTS)), start=1):
        line = -step * (i - 0.3)
        ys = [line - 0.3 * step * xs[:k].count(x) for k, x in enumerate(xs)]
        axes.plot(xs, ys, **_marker(paint), ms=6, gid=f"{c} values")
        label(axes, left + (right - left) / 50, line, str(c), ha="left", color=paint.line, size=11)
    axes.axhline(0, color=BORDER, lw=0.8)
    axes.set_yticks([tick for tick in axes.get_yticks() if 0 <= tick <= top])
    axes.set_ylim(-step * (len(values) + 0.5), top)


def _marker(paint: Paint) -> dict[str, Any]:
    return {"marker": paint.marker, "mfc": paint.fill, "mec": paint.line, "ls": "none"}
