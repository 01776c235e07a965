"""The arithmetic that a page shows, parsed and then worked from its digits alone."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from .tokens import Token

Value: TypeAlias = Fraction | float
_LARGEST_EXPONENT = 5000
_LONGEST_NUMERAL = 1000
_DEEPEST = 100


@dataclass(frozen=True)
class Literal:
    """One number as it is written, such as `42.9%`. `unit` is the worth of its last digit."""

    text: str
    value: Fraction
    unit: Fraction
    place: int | None = None

    def __str__(self) -> str:
        return self.text

    def rounds(self, number: Value | int) -> bool:
        """Whether `number`, rounded half up to this precision, gives these digits."""
        exact = Fraction(str(number) if isinstance(number, float) else number)
        if exact * self.value < 0:
            return False
        return -self.unit / 2 <= abs(exact) - abs(self.value) < self.unit / 2


@dataclass(frozen=True)
class Step:
    """One operation, named as the library's `Working` names it."""

    operator: str
    operands: tuple[Arithmetic, ...]

    def __str__(self) -> str:
        parts = [
            f"({o})"
            if isinstance(o, Step) and not (o.is_fraction and self.operator != "quotient")
            else str(o)
            for o in self.operands
        ]
        if self.operator in ("root", "log"):
            return f"{'√' if self.operator == 'root' else 'ln '}{parts[0]}"
        signs = {"sum": " + ", "difference": " − ", "product": " · ", "quotient": "/", "power": "^"}
        return signs[self.operator].join(parts)

    @property
    def is_fraction(self) -> bool:
        return self.operator == "quotient" and all(isinstance(o, Literal) for o in self.operands)

    @cached_property
    def value(self) -> Value:
        """The result, or NaN where there is none, which then equals nothing."""
        values = [operand.value for operand in self.operands]
        try:
            match self.operator, values:
                case "sum", _:
                    return sum(values, Fraction(0))
                case "product", _:
                    return math.prod(values, start=Fraction(1))
                case "difference", [left, right]:
                    return left - right
                case "quotient", [top, bottom]:
                    return top / bottom
                case "power", [base, exponent] if math.fabs(exponent) <= _LARGEST_EXPONENT:
                    whole = exponent == int(exponent)
                    return base ** int(exponent) if whole else math.pow(base, exponent)
                case "root", [square]:
                    return math.sqrt(square)
                case "log", [number]:
                    return math.log(number)
        except (ArithmeticError, ValueError):
            pass
        return math.nan


Arithmetic: TypeAlias = Literal | Step


def equal(left: Value | int, right: Value | int) -> bool:
    """Exactly equal, or as nearly as floats can tell."""
    if isinstance(left, float) or isinstance(right, float):
        return math.isclose(left, right, rel_tol=1e-12)
    return left == right


def literal(numeral: str) -> Literal:
    if not numeral.replace(",", "").replace(".", "").isdecimal():  # Such as ½.
        return Literal(
            numeral,
            Fraction(unicodedata.numeric(numeral)).limit_denominator(10),
            Fraction(1, 10**12),
        )
    places = len(numeral.partition(".")[2])
    return Literal(numeral, Fraction(numeral.replace(",", "")), Fraction(1, 10**places))


def parse(tokens: Sequence[Token]) -> Arithmetic | None:
    """The arithmetic that the tokens spell, or None if they hold anything but numbers."""
    parser = _Parser(tokens)
    try:
        arithmetic = parser.odds()
    except _NotArithmeticError:
        return None
    return None if parser.rest else arithmetic


class _NotArithmeticError(Exception):
    pass


class _Parser:
    """Recursive descent, from the loosest sign to the tightest."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.rest = list(reversed(tokens))
        self.depth = 0

    def take(self, text: str) -> bool:
        found = bool(self.rest) and self.rest[-1].text == text
        if found:
            self.rest.pop()
        return found

    def odds(self) -> Arithmetic:
        left = self.sum()
        return Step("quotient", (left, self.sum())) if self.take(":") else left

    def sum(self) -> Arithmetic:
        terms = [self.product()]
        while True:
            if self.take("+"):
                terms.append(self.product())
            elif self.take("−"):
                terms = [Step("difference", (_joined("sum", terms), self.product()))]
            else:
                return _joined("sum", terms)

    def product(self) -> Arithmetic:
        factors = [self.quotient()]
        while self.take("·") or (self.rest and self.rest[-1].text in ("(", "√", "ln")):
            factors.append(self.quotient())
        return _joined("product", factors)

    def quotient(self) -> Arithmetic:
        result = self.power()
        while self.take("/"):
            result = Step("quotient", (result, self.power()))
        return result

    def power(self) -> Arithmetic:
        base = self.atom()
        return Step("power", (base, self.atom())) if self.take("^") else base

    def atom(self) -> Arithmetic:
        self.depth += 1
        if self.depth > _DEEPEST:
            raise _NotArithmeticError
        if self.take("("):
            atom = self.odds()
            if not self.take(")"):
                raise _NotArithmeticError
        elif self.take("√"):
            atom = Step("root", (self.atom(),))
        elif self.take("ln"):
            atom = Step("log", (self.atom(),))
        else:
            atom = self.literal()
        self.depth -= 1
        return atom

    def literal(self) -> Literal:
        minus = self.take("−")
        if (
            not self.rest
            or self.rest[-1].kind != "numeral"
            or len(self.rest[-1].text) > _LONGEST_NUMERAL
        ):
            raise _NotArithmeticError
        digits = literal((token := self.rest.pop()).text)
        suffix, scale = self.scale()
        worth = digits.value * scale
        return Literal(
            "−" * minus + digits.text + suffix,
            -worth if minus else worth,
            digits.unit * scale,
            token.place,
        )

    def scale(self) -> tuple[str, Fraction]:
        """A percent sign or a power of ten, which belongs to the number before it."""
        if self.take("%"):
            return "%", Fraction(1, 100)
        if [token.text for token in self.rest[:-4:-1]] != ["·", "10", "^"]:
            return "", Fraction(1)
        del self.rest[-3:]
        exponent = self.atom().value
        if not math.fabs(exponent) <= _LARGEST_EXPONENT or exponent % 1:
            raise _NotArithmeticError
        return f" × 10^{exponent}", Fraction(10) ** int(exponent)


def _joined(operator: str, operands: list[Arithmetic]) -> Arithmetic:
    return operands[0] if len(operands) == 1 else Step(operator, tuple(operands))
