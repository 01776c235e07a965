"""Numbers for a table's cell, and for JSON."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...quantities import Number, Ratio
from ..blocks import Line
from ..numerals import Style, is_exact, natural


def approximately(number: Number, style: Style) -> Line:
    """A number, marked where it is rounded."""
    shown = style(number)
    return shown if is_exact(shown, number) else ("≈ ", shown)


def counts_and_value(ratio: Ratio, style: Style) -> Line:
    """`20/24 ≈ 0.8333`."""
    shown = style(ratio)
    return natural(ratio), " = " if is_exact(shown, ratio) else " ≈ ", shown


def floats(numbers: Mapping[Any, Number]) -> dict[str, float | None]:
    """JSON has no infinity, so the logarithm of 0 is null."""
    return {str(name): float(n) if math.isfinite(n) else None for name, n in numbers.items()}


def exactly(numbers: Mapping[Any, Number]) -> dict[str, str]:
    return {str(name): str(Fraction(n)) for name, n in numbers.items()}
