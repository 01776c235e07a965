"""The scores for two features and two classes, as areas in a square of all the cases."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from ...data.cells import Label
from ...naive_bayes import Solution
from ..numerals import lowest
from .canvas import Drawing, drawing, hatched, label
from .paints import BLUE, BORDER, GOLD

_GAP = 0.05
"""Between the classes, in sides of the square."""


def score_areas(
    explanation: Solution, titles: tuple[str, str], classes: Mapping[Label, str]
) -> Drawing:
    """Each class is a box as wide as its prior, crossed by a band for each factor.

    Args:
        explanation: A case with two factors.
        titles: What to call the two factors.
        classes: The two classes from left to right, with what to call them.
    """
    first, second = classes
    lefts = {first: 0.0, second: float(explanation.prior[first]) + _GAP}
    with drawing(height=4.9) as figure:
        axes = figure.sheet((-0.15, 1.2), (-0.11, 1.17))
        for c, left in lefts.items():
            _box(axes, explanation, c, left, titles)
            middle = left + float(explanation.prior[c]) / 2
            label(axes, middle, 1.08, f"{classes[c]}\n{explanation.prior[c]}", gid=f"{c}-prior")
    return figure


def _box(axes: Axes, explanation: Solution, c: Label, left: float, titles: tuple[str, str]) -> None:
    across, up = (factor.likelihood[c] for factor in explanation.factors)
    width = float(explanation.prior[c])
    x, y = width * float(across), float(up)
    corner = (left, 0)
    axes.add_patch(Rectangle(corner, x, 1, gid=f"{c}-across", **hatched(BLUE, 0.4)))
    axes.add_patch(Rectangle(corner, width, y, gid=f"{c}-up", **hatched(GOLD, 0.4)))
    axes.add_patch(Rectangle(corner, width, 1, gid=f"{c}-box", fill=False, ec=BORDER))
    axes.add_patch(Rectangle(corner, x, y, gid=f"{c}-both", fill=False, ec=BORDER, lw=3))
    score = lowest(explanation.scores[c].value).text
    label(axes, left + x / 2, y / 2, score, backed=True, gid=f"{c}-score")
    label(axes, left + x / 2, -0.055, f"{titles[0]} {across}", color=BLUE.line, gid=f"{c}-width")
    beside = left + width + 0.06 if left else -0.06
    height = f"{titles[1]} {up}"
    label(axes, beside, y / 2, height, color=GOLD.line, rotation=90, gid=f"{c}-height")
