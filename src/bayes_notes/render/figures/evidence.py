"""How the prior and each factor pull between the winner and the runner-up."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from ...naive_bayes import Solution
from ..weights import Weights, as_ratio, weigh
from .canvas import WIDTH, Drawing, drawing, hatched, label
from .lettering import fitted_label
from .paints import BLUE, BORDER, FAINT, GOLD

# All lengths are in inches.
_MARGIN, _GAP = 0.12, 0.08
_LINE, _BAR = 0.42, 0.24
_REACH = 1.55
"""The length of the longest bar."""
_AXIS = WIDTH - _MARGIN - _REACH
_TITLE_ROOM = _AXIS - _REACH - _GAP - _MARGIN
_SPREAD = 4
"""A bar is cut short past this many times the longest single pull, lest it flatten the rest."""
_UNCUT_SHARE = 0.75
"""Beside a bar that is cut short, the others keep within this share of the reach."""


@dataclass(frozen=True)
class _Bar:
    gid: str
    title: str
    weight: float


def evidence(
    explanation: Solution,
    titles: Mapping[str, str] | None = None,
    classes: Mapping[str, str] | None = None,
    most: int = 10,
) -> Drawing:
    """A bar for the prior, one for each factor, and one for their product.

    Equal ratios have equal lengths, so the bars, laid end to end, make the last one.

    Args:
        explanation: The worked case.
        titles: What to print for a factor, by its description, such as `windy = false`.
        classes: What to print for a class.
        most: How many bars the factors may have. If they need more, the last folds the rest.
    """
    weights = weigh(explanation, most)
    names = {c: (classes or {}).get(str(c), str(c)) for c in explanation.prior}
    winner, runner_up = weights.rivals.winner, weights.rivals.runner_up
    if runner_up is None:
        return _unopposed(names[winner])
    bars = _bars(weights, titles or {})
    lengths = _lengths(bars)
    notes = _notes(explanation, bars, lengths)
    depth = (len(bars) + 1) * _LINE + len(notes) * _LINE * 0.6 + 2 * _MARGIN
    with drawing(height=depth) as figure:
        axes = figure.sheet((0, WIDTH), (depth - _MARGIN, -_MARGIN))
        _heading(axes, names[winner], names[runner_up])
        _rules(axes, len(bars))
        for line, (bar, length) in enumerate(zip(bars, lengths, strict=True), start=1):
            _draw(axes, bar, length, (line + 0.5) * _LINE)
        for line, note in enumerate(notes):
            y = (len(bars) + 1.4 + 0.6 * line) * _LINE
            label(axes, _MARGIN, y, note, ha="left", size=11, color=BORDER, gid="note")
    return figure


def _unopposed(name: str) -> Drawing:
    with drawing(height=1) as figure:
        axes = figure.sheet((0, WIDTH), (1, 0))
        fitted_label(axes, WIDTH / 2, 0.33, name, WIDTH - 2 * _MARGIN, gid="winner")
        label(axes, WIDTH / 2, 0.67, "is the only class, so there is nothing to weigh.", gid="note")
    return figure


def _bars(weights: Weights, titles: Mapping[str, str]) -> list[_Bar]:
    weight = weights.rivals.weight
    bars = [_Bar("prior", "Prior", weights.prior)]
    for place, factor in enumerate(weights.shown):
        title = titles.get(factor.description, factor.description)
        repeats = f" {factor.times:,} times" if factor.times > 1 else ""
        bars.append(_Bar(f"factor-{place}", title + repeats, weight(factor)))
    if folded := weights.folded:
        others = "other factors" if weights.shown else "factors"
        bars.append(_Bar("folded", f"{len(folded):,} {others}", weight(*folded)))
    return [*bars, _Bar("total", "All together", weights.total)]


def _notes(explanation: Solution, bars: list[_Bar], lengths: list[float]) -> list[str]:
    classes, tied = len(explanation.prior), len(explanation.winners)
    notes = {
        f"The two likeliest of {classes:,} classes.": classes > 2,
        f"A tie between {tied:,} classes.": tied > 1,
        "×∞: the class on the left gets a score of 0.": math.isinf(bars[-1].weight),
        "A pointed bar is too long to draw in full.": any(map(math.isinf, lengths)),
    }
    return [note for note, applies in notes.items() if applies]


def _lengths(bars: list[_Bar]) -> list[float]:
    """Each bar's length: to the right if positive, and infinite if it must be cut short."""
    weights = [bar.weight for bar in bars]
    singles = (bar.weight for bar in bars if bar.gid not in ("folded", "total"))
    limit = _SPREAD * _longest(filter(math.isfinite, singles))
    uncut = [weight for weight in weights if abs(weight) <= limit]
    scale = _REACH / _longest(uncut) * (1 if uncut == weights else _UNCUT_SHARE)
    return [weight * (scale if weight in uncut else math.inf) for weight in weights]


def _longest(weights: Iterable[float]) -> float:
    """Without a floor, a figure of nothing but slight pulls would make them look strong."""
    return max([math.log(2), *map(abs, weights)])


def _heading(axes: Axes, winner: str, runner_up: str) -> None:
    y, arrow = _LINE * 0.4, 0.26
    for side, gid, name, paint in ((1, "winner", winner, BLUE), (-1, "runner-up", runner_up, GOLD)):
        sign, ha = ("→", "left") if side > 0 else ("←", "right")
        label(axes, _AXIS + side * _GAP, y, sign, ha=ha, color=paint.line)
        x, room = _AXIS + side * (_GAP + arrow), _REACH - _GAP - arrow
        fitted_label(axes, x, y, name, room, lines=2, ha=ha, color=paint.line, gid=gid)


def _rules(axes: Axes, bars: int) -> None:
    """A faint line between bars, a firm one above the total, and the axis."""
    left, right = _MARGIN, WIDTH - _MARGIN
    axes.hlines([line * _LINE for line in range(1, bars)], left, right, colors=FAINT, lw=0.6)
    axes.hlines(bars * _LINE, left, right, colors=BORDER, lw=1.2)
    axes.vlines(_AXIS, 0, (bars + 1) * _LINE, colors=BORDER, lw=1.2, gid="axis")


def _draw(axes: Axes, bar: _Bar, length: float, y: float) -> None:
    """The ratio goes across the axis from its bar, where there is always room."""
    ratio = as_ratio(bar.weight)
    side, paint, ha = (-1, GOLD, "left") if ratio.startswith("÷") else (1, BLUE, "right")
    top, bottom = y - _BAR / 2, y + _BAR / 2
    tip = _AXIS + (side * _REACH if math.isinf(length) else length)
    shoulder = tip - side * _BAR if math.isinf(length) else tip
    outline = [(_AXIS, top), (shoulder, top), (tip, y), (shoulder, bottom), (_AXIS, bottom)]
    fill = {"color": paint.line} if bar.gid == "total" else hatched(paint)
    axes.add_patch(Polygon(outline, gid=bar.gid, **fill))
    label(axes, _AXIS - side * _GAP, y, ratio, ha=ha, gid=f"{bar.gid}-ratio")
    gid = f"{bar.gid}-title"
    fitted_label(axes, _MARGIN, y, bar.title, _TITLE_ROOM, lines=2, ha="left", size=11.5, gid=gid)
