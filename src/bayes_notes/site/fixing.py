"""Rewriting stale named numbers in the sources, each in the form and precision that it has."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

import lxml.html

from ..audit import formula, tokens
from ..audit.arithmetic import Arithmetic, Literal
from ..audit.quantities import at_precision, flattened, shows
from ..audit.source import Source
from ..course import Course
from ..errors import InputError
from ..names import look_up
from ..probability import Quantity, Ratio, Working, value
from ..render.mathml import mathml
from ..writing import write_atomically

_SPAN = re.compile(r"\[(?P<shown>[^][]*)\]\{[^{}]*?\bq=[\"']?(?P<names>[\w.,]+)")
_BLOCK = re.compile(
    r"^:::+ *\{[^{}\n]*?\bq=[\"']?(?P<names>[\w.,]+).*\n\s*(?P<shown>\$\$[^$]*\$\$)", re.M
)
_HTML = re.compile(r'data-q="(?P<names>[\w.,]+)">(?P<shown>[^<]*)<')
_IN_WORDS = {digits: word for word, digits in tokens.NUMBER_WORDS.items()}


@dataclass(frozen=True)
class Fix:
    """One numeral to replace, at an offset in its source."""

    source: Source
    start: int
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.source.file}:{self.source.line(self.start)}: {self.old} is now {self.new}"


def fix(course: Course) -> Iterator[Fix]:
    for file in [*course.chapters, *course.decks, *sorted(course.docs.rglob("*.md"))]:
        source = Source.read(file, course.relative(file))
        patterns = (_SPAN, _BLOCK) if file.suffix == ".qmd" else (_HTML,)
        named = (found for pattern in patterns for found in pattern.finditer(source.prose))
        if fixes := sorted((f for n in named for f in _fixes(source, n)), key=lambda f: f.start):
            _apply(file, fixes)
            yield from fixes


def _apply(file: Path, fixes: list[Fix]) -> None:
    """Line by line on the file's own bytes, so that its line endings and any mark stay."""
    lines = file.read_bytes().splitlines(keepends=True)
    for one in reversed(fixes):
        row, text = one.source.line(one.start) - 1, one.source.text
        before = text[text.rfind("\n", 0, one.start) + 1 : one.start].encode()
        start = lines[row].index(before + one.old.encode()) + len(before)
        lines[row] = lines[row][:start] + one.new.encode() + lines[row][start + len(one.old) :]
    write_atomically(file, b"".join(lines))


def _fixes(source: Source, named: re.Match[str]) -> Iterator[Fix]:
    shown, start = named["shown"], named.start("shown")
    try:
        quantities = [look_up(name) for name in named["names"].split(",")]
        seen = _numbered_tokens(shown)
    except InputError:
        return  # The check reports these, and no number would mend them.
    if not all(isinstance(q, int | Fraction | float | Working) for q in quantities):
        return
    if digits := tokens.NUMBER_WORDS.get(shown.casefold()):
        new = at_precision(value(quantities[0]), Literal(digits, Fraction(digits), Fraction(1)))
        word = _IN_WORDS.get(new, new)
        if new != digits:
            yield Fix(source, start, shown, word.capitalize() if shown.istitle() else word)
        return
    numerals, claims = (
        list(re.finditer(tokens.NUMERAL, shown)),
        formula.claims(formula.members(seen)),
    )
    in_order = [t.text for t in seen if t.place is not None] == [n[0] for n in numerals]
    for claim, quantity in (
        zip(claims, quantities, strict=False) if in_order and len(claims) == len(quantities) else ()
    ):
        for member in claim.members:
            for place, new in _rewritten(member, quantity, outermost=True):
                new = new.replace(",", "") if "$" in shown else new
                if new != numerals[place][0]:
                    yield Fix(source, start + numerals[place].start(), numerals[place][0], new)


def _numbered_tokens(shown: str) -> list[tokens.Token]:
    """What the checker would see, with each numeral's place among the numerals."""
    if shown.startswith("$"):
        tex = shown.strip("$")
        tex = (
            tex if r"\begin" in tex or "\n" in tex else tex.replace("\\\\", "\\")
        )  # As in a caption.
        seen = tokens.from_element(lxml.html.fromstring(mathml(" ".join(tex.split()))))
    else:
        seen = tokens.from_text(shown)
    places = iter(range(len(seen)))
    return [replace(t, place=next(places)) if t.kind in ("numeral", "aside") else t for t in seen]


def _rewritten(
    shown: Arithmetic, quantity: Quantity, outermost: bool = False
) -> Iterator[tuple[int, str]]:
    """The place and the new digits of each stale numeral, where there is one way to mend it."""
    number = value(quantity)
    if shows(shown, quantity, outermost):
        return
    if isinstance(shown, Literal):
        if shown.place is not None and "×" not in shown.text and (number < 0) == (shown.value < 0):
            yield shown.place, at_precision(number, shown).strip("-%")
        return
    whole = shown.is_fraction and all(
        str(part).replace(",", "").isdecimal() for part in shown.operands
    )
    reduced = whole and Fraction(shown.value).denominator == shown.operands[1].value
    if (
        isinstance(quantity, Working)
        and shown.operator == quantity.operator
        and not (reduced and outermost)
    ):
        operands = (
            quantity.operands
            if len(quantity.operands) == len(shown.operands)
            else flattened(quantity)
        )
    elif whole and isinstance(quantity, Ratio) and not (reduced and outermost):
        operands = (quantity.part, quantity.whole)
    else:
        operands = number.as_integer_ratio() if whole and not isinstance(number, float) else ()
    if len(operands) == len(shown.operands):
        for part, operand in zip(shown.operands, operands, strict=True):
            yield from _rewritten(part, operand)
