"""Prevalence, sensitivity and false-positive rate, over an icon array."""

from fractions import Fraction
from itertools import accumulate, pairwise

from bayes_notes.authoring import (
    BLUE,
    GOLD,
    Picture,
    Shape,
    Slider,
    bar,
    equals,
    explorer,
    label,
    percent,
)
from bayes_notes.examples import screening
from bayes_notes.probability import BayesTable, probability, rounded

_COLUMNS, _STEP, _LEFT, _TOP = 42, 8, 12, 10
_GROUPS = {"found": BLUE, "missed": BLUE, "alarms": GOLD, "cleared": GOLD}
_POSITIVE = ("found", "alarms")


def _rates(title: str, percents: str, start: Fraction) -> Slider:
    """The example's own rate is always on the slider, wherever an edit has put it."""
    rates = sorted({start, *(probability(f"{p}%") for p in percents.split())})
    return Slider(title, {rate: f"{float(100 * rate):g}%" for rate in rates}, start)


def _icons(group: str, start: int, stop: int) -> Shape:
    """Squares have the cancer and circles do not. Solid ones test positive."""
    paint, solid = _GROUPS[group], group in _POSITIVE
    faint = not solid and paint is not BLUE
    look = {
        "fill": paint.line if solid else "none",
        "stroke": paint.line,
        "stroke_opacity": 0.35 if faint else 1,
    }
    square, circle = (
        Shape("rect", x=1, y=1, width=6, height=6, **look),
        Shape("circle", cx=4, cy=4, r=3, **look),
    )
    tile = {
        "x": _LEFT,
        "y": _TOP,
        "width": _STEP,
        "height": _STEP,
        "patternUnits": "userSpaceOnUse",
    }
    return Shape(
        "g",
        Shape("pattern", square if paint is BLUE else circle, id=f"icon-{group}", **tile),
        Shape("path", d=_cells(start, stop), fill=f"url(#icon-{group})"),
    )


def _cells(start: int, stop: int) -> str:
    """The outline of a run of places, read along the rows of the array."""
    (top, left), (bottom, right) = divmod(start, _COLUMNS), divmod(stop, _COLUMNS)
    x = range(_LEFT, _LEFT + (_COLUMNS + 1) * _STEP, _STEP)
    y = range(_TOP, _TOP + (bottom + 2) * _STEP, _STEP)
    if top == bottom:
        return f"M{x[left]} {y[top]}H{x[right]}v{_STEP}H{x[left]}z"
    return (
        f"M{x[left]} {y[top]}H{x[_COLUMNS]}V{y[bottom]}H{x[right]}v{_STEP}"
        f"H{x[0]}V{y[top + 1]}H{x[left]}z"
    )


_start = screening.rates


@explorer(
    "change the rates",
    _rates("Have the cancer", "0.1 0.2 0.5 1 2 5 10 20 50", _start.prior["cancer"]),
    _rates("Positive, given cancer", "50 60 70 80 90 99 100", _start.likelihood["cancer"]),
    _rates("Positive, given healthy", "0.1 1 2 5 9.6 20 50", _start.likelihood["healthy"]),
)
def crowd(prevalence: Fraction, sensitivity: Fraction, false_alarm: Fraction) -> list[object]:
    table = BayesTable({"cancer": prevalence}, {"cancer": sensitivity, "healthy": false_alarm})
    ill = int(prevalence * screening.women)
    found, alarms = (int(rounded(s.value * screening.women, 0)) for s in table.scores.values())
    edges = accumulate([0, found, ill - found, alarms, screening.women - ill - alarms])
    posterior = table.posterior["cancer"]
    result = f"P(cancer | positive) {equals(posterior, percent(1))}"
    picture = Picture(
        288,
        "An icon for each woman, and a bar for the posterior.",
        *(_icons(group, *run) for group, run in zip(_GROUPS, pairwise(edges), strict=True)),
        label(12, 220, "Squares have the cancer, and circles are healthy."),
        label(12, 236, "Solid ones test positive."),
        bar(260, result, posterior),
    )
    return [
        picture,
        f"Of {screening.women:,} women, about {found} with cancer and {alarms} without it "
        f"test positive. {result}.",
    ]
