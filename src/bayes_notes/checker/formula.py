"""A formula as chains of members, and the claims in it that need a name."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from .arithmetic import Arithmetic, Literal, equal, parse
from .tokens import Token

_SAME = ("=", "≈")
_ORDER = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}
_RELATIONS = {*_SAME, *_ORDER, "∝", "⇒", "⟹", "⇔", "⟺", "→"}
_JOINING = {*_RELATIONS, "+", "−", "·", "/"}
_PUNCTUATION = (",", ";", ".")


@dataclass
class Member:
    """What stands between two relations. `relation` is the one before it, if any."""

    relation: str = ""
    tokens: list[Token] = field(default_factory=list)

    @cached_property
    def arithmetic(self) -> Arithmetic | None:
        """None if the member has symbols."""
        return parse([token for token in self.tokens if token.kind != "aside"])

    def strays(self) -> Iterator[Arithmetic]:
        """The numbers that stand among symbols, or beside the arithmetic."""
        if self.arithmetic:
            asides = (t for t in self.tokens if t.kind == "aside" and not t.script)
            return numbers([replace(aside, kind="numeral") for aside in asides])
        return numbers(self.tokens)


def numbers(tokens: Sequence[Token]) -> Iterator[Arithmetic]:
    """Each numeral, together with its percent sign, its minus or the rest of its fraction."""
    plain = [replace(t, kind="numeral") if t.kind == "aside" else t for t in tokens]
    position = 0
    while position < len(plain):
        token, length = plain[position], 1
        if token.kind == "numeral" and not token.script:
            after = [
                t.kind if t.kind == "numeral" else t.text
                for t in plain[position + 1 : position + 3]
            ]
            length = 3 if after == ["/", "numeral"] else 2 if after[:1] == ["%"] else 1
            before = [t.text for t in plain[max(position - 2, 0) : position]]
            negative = before in (["−"], ["(", "−"], ["=", "−"], [",", "−"])
            number = parse(plain[position - negative : position + length])
            if number and not is_bare(number):
                yield number
        position += length


def is_bare(arithmetic: Arithmetic) -> bool:
    """A lone 0 or 1, which needs no name."""
    return isinstance(arithmetic, Literal) and arithmetic.text in ("0", "1")


@dataclass
class Claim:
    """Arithmetic that all stands for one quantity. `exact` lists what is said to equal it."""

    members: list[Arithmetic]
    exact: list[Arithmetic] = field(default_factory=list)


def members(tokens: Sequence[Token]) -> list[Member]:
    """Split at the relations, gaps and punctuation that are outside all brackets."""
    found, depth = [Member()], 0
    for position, token in enumerate(tokens):
        depth = max(depth + (token.text == "(") - (token.text == ")"), 0)
        if token.kind == "gap":
            if not depth and not _carries_on(tokens, position):
                found.append(Member())
        elif not depth and token.text in _RELATIONS:
            found.append(Member(token.text))
        elif not depth and token.text in _PUNCTUATION:
            found.append(Member())
        else:
            found[-1].tokens.append(token)
    return [member for member in found if member.tokens or member.relation]


def _carries_on(tokens: Sequence[Token], gap: int) -> bool:
    """Whether a sign on either side of a line break or a wide space joins the two sides."""
    sides = (reversed(tokens[:gap]), tokens[gap:])
    return any(next((t.text for t in side if t.kind != "gap"), "") in _JOINING for side in sides)


def claims(formula: Sequence[Member]) -> list[Claim]:
    """In reading order: each chain that has arithmetic, and each number among symbols."""
    found: list[Claim] = []
    chain: Claim | None = None
    for before, member, after in zip([None, *formula], formula, [*formula[1:], None], strict=False):
        if member.relation not in _SAME:
            chain = None
        if member.arithmetic:
            if chain is None:
                found.append(chain := Claim([]))
            chain.members.append(member.arithmetic)
            if _is_equated(before, member.relation) or (
                after and _is_equated(after, after.relation)
            ):
                chain.exact.append(member.arithmetic)
        found += (Claim([stray]) for stray in member.strays())
    return found


def _is_equated(neighbour: Member | None, relation: str) -> bool:
    """Whether an `=` ties a number to symbols, and so says that it is the quantity itself."""
    return relation == "=" and not (neighbour and neighbour.arithmetic)


def broken_links(formula: Sequence[Member]) -> Iterator[str]:
    """Each relation between two pieces of arithmetic that their digits do not bear out."""
    for before, member in pairwise(formula):
        left, right = before.arithmetic, member.arithmetic
        if left and right and not _holds(left, member.relation, right):
            yield (
                f"{left} {member.relation} {right} is false: from the digits shown, "
                f"the left side is {float(left.value):.10g} and the right {float(right.value):.10g}"
            )
    yield from _wrong_orders(formula)


def _wrong_orders(formula: Sequence[Member]) -> Iterator[str]:
    """As in `P(A) = 0.4 < P(B) = 0.3`, where symbols stand between the numbers."""
    before: Arithmetic | None = None
    order = ""
    for previous, member in pairwise([Member(), *formula]):
        if member.relation not in _SAME:
            order = member.relation if member.relation in _ORDER and not order else ""
            before = before if order else None
        if now := member.arithmetic:
            apart = before and order and not (previous.arithmetic and member.relation == order)
            if before and apart and before.value != now.value and not _holds(before, order, now):
                yield f"{before} {order} {now} is false"
            before, order = now, ""


def _holds(left: Arithmetic, relation: str, right: Arithmetic) -> bool:
    if any(isinstance(side.value, float) and math.isnan(side.value) for side in (left, right)):
        return False
    if relation == "=":
        return equal(left.value, right.value)
    if relation == "≈":
        return _roughly(left, right)
    return relation not in _ORDER or bool(_ORDER[relation](left.value, right.value))


def _roughly(left: Arithmetic, right: Arithmetic) -> bool:
    if isinstance(right, Literal):
        return right.rounds(left.value)
    if isinstance(left, Literal):
        return left.rounds(right.value)
    # Two workings: the right one is the left with its parts worked out and rounded.
    return (
        left.operator == right.operator
        and len(left.operands) == len(right.operands)
        and all(map(_roughly, left.operands, right.operands))
    )
