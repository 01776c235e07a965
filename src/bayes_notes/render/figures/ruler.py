"""A ruler with numbers along one edge and their logarithms along the other."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise

from ...quantities import Quantity, value
from ..numerals import decimal, lowest
from .canvas import WIDTH, Drawing, drawing, label
from .paints import BLUE, BORDER, GOLD

_MARGIN, _HEIGHT = 0.45, 2.1
"""Inches."""


def ruler(logs: Mapping[Fraction, Quantity]) -> Drawing:
    """Numbers in rising order, each placed at its logarithm, with the steps between them."""
    marks = {number: float(value(log)) for number, log in logs.items()}
    low, high = min(marks.values()), max(marks.values())
    scale = (WIDTH - 2 * _MARGIN) / (high - low)
    xs = {number: _MARGIN + (log - low) * scale for number, log in marks.items()}
    with drawing(height=_HEIGHT) as figure:
        axes = figure.sheet((0, WIDTH), (-_HEIGHT / 2, _HEIGHT / 2))
        axes.hlines(0, _MARGIN / 2, WIDTH - _MARGIN / 2, colors=BORDER, lw=1.5)
        axes.vlines(list(xs.values()), -0.27, 0.27, colors=BORDER, lw=1.2, gid="ticks")
        label(axes, WIDTH / 2, 0.8, "Numbers multiply", color=BLUE.line, weight="bold")
        label(axes, WIDTH / 2, -0.8, "Their logarithms add", color=GOLD.line, weight="bold")
        for number, x in xs.items():
            log = decimal(2 if marks[number] else 0)(marks[number]).text
            label(axes, x, 0.44, lowest(number).text, gid="number")
            label(axes, x, -0.46, log, gid="log")
        for left, right in pairwise(marks):
            x, step = (xs[left] + xs[right]) / 2, decimal(2)(marks[right] - marks[left]).text
            times = lowest(right / left).text
            label(axes, x, 0.13, f"×{times}", size=11, color=BLUE.line, gid="times")
            label(axes, x, -0.15, f"+{step}", size=11, color=GOLD.line, gid="plus")
    return figure
