"""Each word's weight of evidence in two models of text, side by side and on one scale."""

from collections.abc import Mapping
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from ...data.cells import Label
from ...naive_bayes import Factor, Solution
from ...naive_bayes.feature import log
from ..numerals import decimal
from ..weights import Rivals
from .canvas import WIDTH, Drawing, drawing, label
from .paints import BLUE, BORDER, FAINT, GOLD

# All lengths are in inches.
_MARGIN, _GAP, _TITLE_ROOM = 0.1, 0.07, 1.05
_HEAD, _LINE, _BAR = 0.75, 0.38, 0.22
_PANEL = (WIDTH - 2 * _MARGIN - _TITLE_ROOM) / 2
_REACH = _PANEL / 2 - _GAP
"""The length of the longest bar."""
_PRIOR, _TOTAL = "Prior", "Total"
"""Words are folded to lower case, so neither can be taken for one."""


@dataclass(frozen=True)
class _Bar:
    weight: float
    blocks: int = 1


def word_weights(explanations: Mapping[str, Solution], towards: Label, away: Label) -> Drawing:
    """A panel for each of two smoothed models, by title, with a block for every factor.

    Unlike `evidence`, it keeps each class on its own side whichever wins, so that models which
    disagree can be compared line by line.
    """
    between = Rivals(towards, away)
    panels = {title: _bars(explanation, between) for title, explanation in explanations.items()}
    factors = (f for explanation in explanations.values() for f in explanation.factors)
    rows = [_PRIOR, *dict.fromkeys(map(_title, factors)), _TOTAL]
    scale = _REACH / max(abs(bar.weight) for bars in panels.values() for bar in bars.values())
    bottom = len(rows) * _LINE
    with drawing(height=_HEAD + bottom + _MARGIN) as figure:
        axes = figure.sheet((0, WIDTH), (bottom + _MARGIN, -_HEAD))
        lines = {row: (line + 0.5) * _LINE for line, row in enumerate(rows)}
        edges = _MARGIN, WIDTH - _MARGIN
        axes.hlines([line * _LINE for line in range(len(rows) - 1)], *edges, colors=FAINT, lw=0.6)
        axes.hlines(bottom - _LINE, *edges, colors=BORDER, lw=1.2)
        for row, y in lines.items():
            label(axes, _MARGIN, y, row, ha="left", size=11.5, gid="row")
        for place, (title, bars) in enumerate(panels.items()):
            axis = _MARGIN + _TITLE_ROOM + (place + 0.5) * _PANEL
            axes.vlines(axis, -0.3, bottom, colors=BORDER, lw=1.2, gid=f"{title}-axis")
            _heading(axes, axis, title, between)
            for row, bar in bars.items():
                _draw(axes, bar, axis, lines[row], scale, f"{title}-{row}", solid=row == _TOTAL)
    return figure


def _title(factor: Factor) -> str:
    return f"no {factor.observed}" if factor.absent else str(factor.observed)


def _bars(explanation: Solution, between: Rivals) -> dict[str, _Bar]:
    assert between.runner_up is not None
    prior = log(explanation.prior[between.winner] / explanation.prior[between.runner_up])
    words = {_title(f): _Bar(between.weight(f), f.times) for f in explanation.factors}
    total = prior + between.weight(*explanation.factors)
    return {_PRIOR: _Bar(prior), **words, _TOTAL: _Bar(total)}


def _heading(axes: Axes, axis: float, title: str, between: Rivals) -> None:
    label(axes, axis, -0.52, title, weight="bold")
    label(axes, axis - _GAP, -0.18, f"← {between.runner_up}", ha="right", size=11, color=GOLD.line)
    label(axes, axis + _GAP, -0.18, f"{between.winner} →", ha="left", size=11, color=BLUE.line)


def _draw(
    axes: Axes, bar: _Bar, axis: float, y: float, scale: float, gid: str, solid: bool
) -> None:
    """Hatching would hide the joins, so a bar's side and sign are its second cues."""
    side, paint, ha = (1, BLUE, "right") if bar.weight > 0 else (-1, GOLD, "left")
    step, top, bottom = bar.weight * scale / bar.blocks, y - _BAR / 2, y + _BAR / 2
    starts = (axis + block * step for block in range(bar.blocks))
    blocks = [[(x, top), (x + step, top), (x + step, bottom), (x, bottom)] for x in starts]
    fill = paint.line if solid else paint.fill
    axes.add_collection(PolyCollection(blocks, facecolor=fill, edgecolor=paint.line, gid=gid))
    text = "+" * (side > 0) + decimal(3)(bar.weight).text
    label(axes, axis - side * _GAP, y, text, ha=ha, size=11.5, gid=f"{gid}-weight")
