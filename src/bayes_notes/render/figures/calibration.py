"""The mistakes that a model's posteriors foretell, beside those that it makes."""

from collections.abc import Sequence

from ...naive_bayes.metrics import Band
from ..numerals import decimal, percent
from .canvas import Drawing, drawing, hatched, label
from .paints import GOLD, GREY

_BAR = 0.38
"""The thickness of a bar, where each band has a line of height 1."""


def calibration(bands: Sequence[Band]) -> Drawing:
    """A pair of bars for each band of confidence."""
    expected = [band.expected_wrong for band in bands]
    made = [float(band.wrong) for band in bands]
    series = {
        "Mistakes expected": (expected, decimal(1), GREY, -1),
        "Mistakes made": (made, decimal(0), GOLD, 1),
    }
    longest = max(*expected, *made, 1)
    with drawing(height=0.8 + 0.6 * len(bands)) as figure:
        axes = figure.panel(0.31, 0.02, 0.67, 0.95)
        for name, (counts, style, paint, side) in series.items():
            places = [line + side * _BAR / 2 for line in range(len(bands))]
            axes.barh(places, counts, _BAR, label=name, gid=name, **hatched(paint))
            for place, count in zip(places, counts, strict=True):
                end = count + longest / 60
                label(axes, end, place, style(count).text, ha="left", size=11, gid=name)
        axes.set_yticks(range(len(bands)), list(map(_title, bands)))
        axes.set(xlim=(0, longest * 1.12), ylim=(len(bands) - 0.5, -1.6), xticks=[])
        axes.spines[["bottom", "left"]].set_visible(False)
        axes.tick_params(length=0, pad=6)
        label(axes, -longest / 30, -0.95, "How sure", ha="right", weight="bold", size=11)
        axes.legend(loc="upper left", borderaxespad=0, borderpad=0.1)
    return figure


def _title(band: Band) -> str:
    lower, upper = (percent()(edge).text for edge in (band.above, band.up_to))
    return f"{lower} to {upper}\n{band.rows:,} verdicts"
