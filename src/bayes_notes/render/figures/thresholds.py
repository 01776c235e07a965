"""A test at many thresholds. Along the bottom, equal steps multiply the odds by equal factors."""

import math
from collections.abc import Mapping
from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from ...naive_bayes.metrics import Confusion
from ..numerals import natural, percent
from .canvas import Drawing, drawing, hatched, label
from .paints import BLUE, BORDER, FAINT, GOLD, Paint

Tests = Mapping[float, Confusion]
"""The results at each threshold on the posterior of one class, in rising order of threshold."""

_TICKS = (0.0001, 0.01, 0.5, 0.99, 0.9999)


def piles(tests: Tests, positive: str, negative: str) -> Drawing:
    """For each class, a bar for the cases whose posterior lies between two thresholds.

    The outermost bars hold all that lies beyond. Heights are shares of the class.
    """
    inner = list(map(_place, tests))
    edges = [2 * inner[0] - inner[1], *inner, 2 * inner[-1] - inner[-2]]
    with drawing(height=4.3) as figure:
        for bottom, c, paint in ((0.55, negative, GOLD), (0.14, positive, BLUE)):
            axes = figure.panel(0.03, bottom, 0.94, 0.36)
            size = next(iter(tests.values())).actual[c]
            above = [size, *(test.confusion[c][positive] for test in tests.values()), 0]
            _bars(axes, edges, [more - fewer for more, fewer in pairwise(above)], paint)
            _scale(axes, edges[0], edges[-1])
            axes.set(gid=c, ylim=(0, 0.9), yticks=[])
            axes.spines["left"].set_visible(False)
            axes.tick_params(labelbottom=c == positive)
            title = f"{size:,} {c}"
            label(axes, edges[2], 0.72, title, ha="left", color=paint.line, weight="bold")
        axes.set_xlabel(f"P({positive} | message)")
        top = figure.figure.axes[0]
        label(top, -0.2, 0.98, f"← called {negative}", ha="right")
        label(top, 0.2, 0.98, f"called {positive} →", ha="left")
    return figure


def trade_off(tests: Tests, positive: str) -> Drawing:
    """The precision and the recall of one class, against the threshold."""
    places = list(map(_place, tests))
    # Each name goes over its curve, on the side where the other curve is far away.
    curves = {
        "precision": ([t.precision[positive] for t in tests.values()], BLUE, 0.3, "right"),
        "recall": ([t.recall[positive] for t in tests.values()], GOLD, 0.8, "left"),
    }
    with drawing(height=3.7) as figure:
        axes = figure.panel(0.13, 0.16, 0.83, 0.79)
        for name, (shares, paint, along, side) in curves.items():
            heights = [math.nan if share is None else float(share) for share in shares]
            axes.plot(places, heights, paint.dashes, color=paint.line, lw=2.5, gid=name)
            at = int(along * len(places))
            label(axes, places[at], heights[at] + 0.06, name, ha=side, color=paint.line)
        _scale(axes, places[0], places[-1])
        shares_shown = [quarter / 4 for quarter in range(5)]
        axes.set_yticks(shares_shown, [percent()(share).text for share in shares_shown])
        axes.set(ylim=(0, 1.03), xlabel=f"Threshold on P({positive} | message)")
        axes.grid(axis="y", color=FAINT)
    return figure


def _place(probability: float) -> float:
    return math.log10(probability / (1 - probability))


def _scale(axes: Axes, left: float, right: float) -> None:
    axes.set_xticks(list(map(_place, _TICKS)), [natural(tick).text for tick in _TICKS])
    axes.set_xlim(left, right)
    axes.axvline(0, color=BORDER, linestyle=":", gid="even odds")


def _bars(axes: Axes, edges: list[float], counts: list[int], paint: Paint) -> None:
    outlines = []
    for (left, right), count in zip(pairwise(edges), counts, strict=True):
        height = count / sum(counts)
        outlines.append([(left, 0), (left, height), (right, height), (right, 0)])
        label(
            axes, (left + right) / 2, height + 0.02, f"{count:,}", va="bottom", size=11, gid="count"
        )
    axes.add_collection(PolyCollection(outlines, gid="bars", **hatched(paint, 0.6)))
