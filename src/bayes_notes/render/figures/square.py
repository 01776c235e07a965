"""Two events as strips of a square. They are independent when the top of B is level."""

from matplotlib.axes import Axes
from matplotlib.patches import Polygon, Rectangle

from ...errors import InputError
from ...probability import TwoWayTable
from ...quantities import Number
from ..numerals import percent
from .canvas import Drawing, drawing, label
from .paints import BLUE, BORDER, GOLD

_NEAR, _FAR = 1.025, 1.055
"""Where a bracket's tips and its back lie, outside a square of side 1."""


def shade(axes: Axes, areas: TwoWayTable) -> tuple[float, float, float]:
    """Draw the unit square to scale. A is the table's first row, and B its first column.

    Returns the width of A, and the height of B inside A and outside it.
    """
    (a, not_a), b = areas.rows, areas.columns[0]
    width = float(areas.marginal[a])
    inside, outside = float(areas.given[a][b]), float(areas.given[not_a][b])
    outline = [(0, 0), (0, inside), (width, inside), (width, outside), (1, outside), (1, 0)]
    strip = [(0, 0), (0, 1), (width, 1), (width, 0)]
    for event, corners, paint in (("A", strip, BLUE), ("B", outline, GOLD)):
        # In SVG a patch's hatching fades with its fill, so the two are drawn apart.
        axes.add_patch(Polygon(corners, fc=(paint.fill, 0.45), gid=f"{event} fill"))
        lines = Polygon(corners, fill=False, ec=paint.line, hatch=paint.hatch, zorder=2, gid=event)
        axes.add_patch(lines)
    # Heavy, or a small step would be lost among the lines of the hatching.
    x, y = zip(*outline[1:-1], strict=True)
    axes.plot(x, y, color=GOLD.line, lw=2.5, solid_capstyle="butt", gid="top of B")
    axes.add_patch(Rectangle((0, 0), 1, 1, fill=False, ec=BORDER, lw=1.5, zorder=2, gid="S"))
    return width, inside, outside


def share(number: Number) -> str:
    return percent()(number).text


def square(areas: TwoWayTable) -> Drawing:
    """Two independent events: A is the table's first row, and B its first column."""
    if not areas.independent:
        raise InputError("The square gives B one height, so the events must be independent.")
    a, b = areas.rows[0], areas.columns[0]
    with drawing(height=3.7) as figure:
        axes = figure.sheet((-0.4, 1.4), (-0.06, 1.22))
        width, height, _ = shade(axes, areas)
        # Brackets, since a label inside a quarter would seem to measure only that quarter.
        tips = [_NEAR, _FAR, _FAR, _NEAR]
        axes.plot([0, 0, width, width], tips, color=BLUE.line, gid="A bracket")
        axes.plot(tips, [0, 0, height, height], color=GOLD.line, gid="B bracket")
        p_a, p_b = share(areas.marginal[a]), share(areas.marginal[b])
        label(axes, width / 2, 1.12, f"A {p_a}", color=BLUE.line, size=14)
        label(axes, 1.09, height / 2, f"B {p_b}", color=GOLD.line, size=14, ha="left")
        overlap = f"A ∩ B\n{share(areas.joint[a][b])}"
        label(axes, width / 2, height / 2, overlap, backed=True, size=14, linespacing=1.4)
        label(axes, 0.93, 0.92, "S", size=14)
    return figure
