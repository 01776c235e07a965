"""Whether what a page shows is the library's quantity."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from ..quantities import Number, Quantity, Ratio, Working, value
from .arithmetic import Arithmetic, Literal, Step, equal
from .formula import Claim


def disagreements(claim: Claim, quantity: Quantity) -> Iterator[str]:
    """What is wrong with the first member of a claim that is not the quantity."""
    for member in claim.members:
        if not shows(member, quantity, outermost=True):
            yield f"found {member}, expected {_expected(member, quantity)}"
            return
    for member in claim.exact:
        if not equal(member.value, value(quantity)):
            yield f"found = {member}, but the value is {_precisely(value(quantity))}; write ≈"


def shows(shown: Arithmetic, quantity: Quantity, outermost: bool = False) -> bool:
    """Whether `shown` is the library's working, with any of its steps replaced by their values.

    Comparing values would not do: a changed operand can hide behind a rounded result, or a zero.
    """
    number = value(quantity)
    if isinstance(shown, Literal):
        return shown.rounds(number)
    if isinstance(quantity, Working) and _same_steps(shown, quantity):
        return True
    if not shown.is_fraction or isinstance(number, float):
        return False
    parts = tuple(operand.value for operand in shown.operands)
    if isinstance(quantity, Ratio):
        reduced = outermost and parts == number.as_integer_ratio()
        return reduced or parts == (quantity.part, quantity.whole)
    return shown.value == number and number != 0


def _same_steps(shown: Step, working: Working) -> bool:
    if len(working.operands) == 1 and working.operator in ("sum", "product"):
        return shows(shown, working.operands[0])
    return shown.operator == working.operator and any(
        len(operands) == len(shown.operands) and all(map(shows, shown.operands, operands))
        for operands in (working.operands, flattened(working))
    )


def flattened(working: Working) -> tuple[Quantity, ...]:
    """The operands of a product of products, or of a sum of sums, without the inner brackets."""
    if working.operator not in ("sum", "product"):
        return working.operands
    return tuple(
        inner
        for operand in working.operands
        for inner in (
            flattened(operand)
            if isinstance(operand, Working) and operand.operator == working.operator
            else [operand]
        )
    )


def _expected(shown: Arithmetic, quantity: Quantity) -> str:
    """The quantity in the form that the page chose."""
    number = value(quantity)
    if isinstance(shown, Literal):
        return at_precision(number, shown)
    if isinstance(quantity, Working) and (not shown.is_fraction or quantity.operator == "quotient"):
        return f"{_as_step(quantity)}, which is {_precisely(number)}"
    if shown.is_fraction:
        return _precisely(number)
    return f"{_precisely(number)}; to show arithmetic, name a working that has the same steps"


def _as_step(quantity: Quantity) -> Arithmetic:
    if isinstance(quantity, Working):
        return Step(quantity.operator, tuple(map(_as_step, quantity.operands)))
    text = f"{quantity:.6g}" if isinstance(quantity, float) else str(quantity)
    return Literal(text, Fraction(quantity), Fraction(1))


def _precisely(number: Number) -> str:
    if isinstance(number, float) or number.denominator > 10**12:
        return f"{float(number):.10g}"
    return str(number) if isinstance(number, Ratio) else str(Fraction(number))


def at_precision(number: Number, shown: Literal, more_places: int = 0) -> str:
    if "×" in shown.text:
        return _precisely(float(number))
    suffix = "%" * shown.text.endswith("%")
    top, bottom = (number * (100 if suffix else 1)).as_integer_ratio()
    places = len(shown.text.removesuffix("%").partition(".")[2]) + more_places
    with localcontext(prec=2000, rounding=ROUND_HALF_UP):
        return f"{Decimal(top) / bottom:,.{places}f}{suffix}"
