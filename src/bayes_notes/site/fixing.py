"""Rewriting stale named numbers in the sources, each in the form and precision that it has."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import TypeAlias

import lxml.html

from ..audit import formula, tokens
from ..audit.arithmetic import Arithmetic, Literal
from ..audit.numbers import claim_faults
from ..audit.quantities import at_precision, flattened, shows
from ..audit.source import Source
from ..course import Course
from ..errors import InputError
from ..names import look_up
from ..probability import Number, Quantity, Ratio, Working, value
from ..render.mathml import mathml
from ..writing import write_atomically

_SPAN = re.compile(r"\[(?P<shown>[^][]*)\]\{[^{}]*?\bq=[\"']?(?P<names>[\w.,]+)")
_BLOCK = re.compile(
    r"^:::+ *\{[^{}\n]*?\bq=[\"']?(?P<names>[\w.,]+).*\n\s*(?P<shown>\$\$[^$]*\$\$)", re.M
)
_HTML = re.compile(r'data-q="(?P<names>[\w.,]+)">(?P<shown>[^<]*)<')
_IN_WORDS = {digits: word for word, digits in tokens.NUMBER_WORDS.items()}
_SCALES = r"per ?cent|per mille|hundred|thousand|[mb]illion|dozen|‰"
_SCALE = re.compile(rf"{_SCALES}|\b(?:in|out of)\b|–", re.I)
_AFTER = re.compile(rf"[*_\s]*(?:\\?%|{_SCALES})|[.,]?\d|[km]\b", re.I)
_BEFORE = re.compile(r"(?:[-−–.\d]|\b(?:one|1) in |minus )\Z", re.I)
_MOST_MORE_PLACES = 4
_ANOTHER_UNIT = 50
"""A bare number that is this many times too large is likelier in another unit than stale."""

Change: TypeAlias = tuple[re.Match[str], str]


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


def _fixes(source: Source, named: re.Match[str]) -> list[Fix]:
    """The fewest new digits under which the checker finds the text true, if there are any."""
    shown, start = named["shown"], named.start("shown")
    digits = tokens.NUMBER_WORDS.get(shown.casefold(), shown)
    try:
        quantities = [look_up(name) for name in named["names"].split(",")]
        is_numeric = all(isinstance(q, int | Fraction | float | Working) for q in quantities)
        if not is_numeric or _is_true(digits, quantities) or _has_unread_scale(named):
            return []
    except InputError:
        return []  # The check reports these, and no number would mend them.
    for more_places in range(_MOST_MORE_PLACES + 1):
        changes = [*_changes(digits, quantities, more_places)]
        if changes and _is_true(mended := _changed(digits, changes), quantities):
            if digits == shown:
                return [Fix(source, start + old.start(), old[0], new) for old, new in changes]
            word = _IN_WORDS.get(mended, mended)
            return [Fix(source, start, shown, word.capitalize() if shown.istitle() else word)]
    return []


def _is_true(shown: str, quantities: list[Quantity]) -> bool:
    members = formula.members(_numbered_tokens(shown))
    return not any(chain(claim_faults(members, quantities, shown), formula.broken_links(members)))


def _has_unread_scale(named: re.Match[str]) -> bool:
    """Whether words or signs that the checker does not read may change what the digits mean."""
    text, shown = named.string, named["shown"]
    before = text[max(named.start() - 40, 0) : named.start()].removesuffix("<span ")
    after = re.sub(r"^[^}>\n]*[}>]", "", text[named.end() : named.end() + 200])
    plain = "$" not in shown and not all(
        m.arithmetic for m in formula.members(tokens.from_text(shown))
    )
    several = plain and len(re.findall(tokens.NUMERAL, shown)) > 1
    return several or any([_SCALE.search(shown), _AFTER.match(after), _BEFORE.search(before)])


def _changed(shown: str, changes: list[Change]) -> str:
    for old, new in sorted(changes, key=lambda change: -change[0].start()):
        shown = shown[: old.start()] + new + shown[old.end() :]
    return shown


def _changes(shown: str, quantities: list[Quantity], more_places: int) -> Iterator[Change]:
    seen, numerals = _numbered_tokens(shown), list(re.finditer(tokens.NUMERAL, shown))
    claims = formula.claims(formula.members(seen))
    in_order = [t.text for t in seen if t.place is not None] == [n[0] for n in numerals]
    if in_order and len(claims) == len(quantities):
        for claim, quantity in zip(claims, quantities, strict=True):
            for member in claim.members:
                for place, new in _rewritten(member, quantity, more_places, outermost=True):
                    yield numerals[place], new.replace(",", "") if "$" in shown else new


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


def _new_digits(shown: Literal, number: Number, more_places: int) -> Iterator[tuple[int, str]]:
    """None where the new digits would mislead, although they round the number rightly."""
    if shown.place is None or "×" in shown.text or (number < 0) != (shown.value < 0):
        return
    if shown.rounds(number) and (shown.value == number or not more_places):
        return
    if number and "%" not in shown.text and shown.value / Fraction(number) > _ANOTHER_UNIT:
        return
    new = at_precision(number, shown, more_places).strip("-%")
    worth = Fraction(new.replace(",", "")) / (100 if "%" in shown.text else 1)
    if worth == abs(number) and more_places:
        new = new.rstrip("0").rstrip(".")
    if worth == abs(number) or worth not in (0, 1):
        yield shown.place, new


def _rewritten(
    shown: Arithmetic, quantity: Quantity, more_places: int, outermost: bool = False
) -> Iterator[tuple[int, str]]:
    """The place and the new digits of each stale numeral, where there is one way to mend it."""
    number = value(quantity)
    if isinstance(shown, Literal):
        yield from _new_digits(shown, number, more_places)
        return
    if shows(shown, quantity, outermost):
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
            yield from _rewritten(part, operand, more_places)
