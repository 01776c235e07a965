"""The numbers on one page: named ones against the library, and no others but the exempt."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import isclose, isfinite
from typing import Any, TypeAlias

from lxml.html import HtmlElement

from ..errors import InputError, ModuleError
from ..quantities import Quantity, Working, value
from . import formula, tokens
from .agreement import disagreements
from .built_page import Page
from .findings import Finding

LookUp: TypeAlias = Callable[[str], Any]
"""From a name to its quantity."""

_EXEMPT_TAGS = {"code", "pre", "script", "style"}
_EXEMPT_CLASSES = {"label", "citation", "references", "quoted", "symbolic", "footnote-ref", "fault"}


def check_numbers(page: Page, look_up: LookUp) -> Iterator[Finding]:
    """Every fault in a page's numbers."""
    named = [(element, "data-q", _named_faults) for element in page.named]
    named += [(e, "data-of", _answer_faults) for e in page.article.xpath(".//*[@data-value]")]
    for element, name, faults in named:
        try:
            for fault in faults(element, look_up):
                yield page.finding(element, f"{element.get(name)}: {fault}")
        except ModuleError as error:
            yield Finding(error.file, error.line, error.cause)
    for math in page.article.iter("math"):
        for fault in formula.broken_links(formula.members(tokens.from_element(math))):
            numeral = math.findtext(".//mn") or ""
            yield page.finding(math, fault, near=numeral)
    if page.names_every_numeral:
        for element, numeral in _unnamed(page.article):
            advice = f"write [{numeral}]{{q=name}}, or {{.quoted}} for a fact that nothing computes"
            first = tokens.from_text(numeral.lstrip("−"))[0].text
            yield page.finding(element, f"the number {numeral} has no name; {advice}", near=first)
        yield from _alt_texts(page)


def _named_faults(element: HtmlElement, look_up: LookUp) -> Iterator[str]:
    if element.find_class("fault"):  # Its TeX is broken, which is reported already.
        return
    try:
        quantities = [look_up(name) for name in element.get("data-q", "").split(",")]
    except ModuleError:
        raise
    except InputError as error:
        yield f"unknown quantity: {error}"
        return
    text = " ".join(element.text_content().split())
    if isinstance(quantities[0], str):
        if [text.casefold()] != [str(word).casefold() for word in quantities]:
            yield f"found '{text}', expected '{quantities[0]}'"
        return
    if not all(isinstance(q, int | Fraction | float | Working) for q in quantities):
        yield "this is not a number; name one of the values inside it"
        return
    if odd := [n for n in map(value, quantities) if isinstance(n, float) and not isfinite(n)]:
        yield f"its value is {odd[0]}, which no digits can show"
        return
    in_words = tokens.NUMBER_WORDS.get(text.casefold())
    seen = tokens.from_text(in_words) if in_words else tokens.from_element(element)
    yield from claim_faults(formula.members(seen), quantities, text)


def claim_faults(
    members: Sequence[formula.Member], quantities: Sequence[Quantity], text: str
) -> Iterator[str]:
    """How the values of a formula differ from the quantities that it names."""
    claims = formula.claims(members)
    if len(claims) != len(quantities):
        shown = "; ".join(str(claim.members[-1]) for claim in claims) or text
        yield (
            f"found {len(claims)} values ({shown}), expected {len(quantities)}; "
            "give one name for each, in order, with commas between"
        )
        return
    for claim, quantity in zip(claims, quantities, strict=True):
        yield from disagreements(claim, quantity)


def _answer_faults(element: HtmlElement, look_up: LookUp) -> Iterator[str]:
    """An answer, right or wrong, with which the page's script compares what a reader types."""
    try:
        stored, expected = (
            Fraction(element.get("data-value", "")),
            value(look_up(element.get("data-of", ""))),
        )
    except (ValueError, ZeroDivisionError) as error:
        yield f"this answer cannot be checked: {error}"
        return
    if stored != expected and not (
        isinstance(expected, float) and isclose(stored, expected, rel_tol=1e-11)
    ):
        yield f"found {stored}, expected {expected}"


def _unnamed(element: HtmlElement) -> Iterator[tuple[HtmlElement, str]]:
    """Each number that is neither named nor exempt, with the element that holds or precedes it."""
    if not isinstance(element.tag, str) or element.tag in _EXEMPT_TAGS:
        return
    if element.get("data-q") is not None or not _EXEMPT_CLASSES.isdisjoint(element.classes):
        return
    if element.tag == "math":
        members = formula.members(tokens.from_element(element))
        numbers = (n for member in members for n in formula.numbers(member.tokens))
        yield from ((element, str(number)) for number in numbers)
        return
    yield from ((element, number) for number in _numbers_in(element.text))
    for part in element:
        yield from _unnamed(part)
        yield from ((part, number) for number in _numbers_in(part.tail))


def _numbers_in(text: str | None) -> list[str]:
    return [str(number) for number in formula.numbers(tokens.from_text(text or ""))]


def _alt_texts(page: Page) -> Iterator[Finding]:
    # The image of an explorer is left out, as its alt text is computed.
    """Alt text cannot hold a name, so its numbers must stand, named, in the caption."""
    for image in page.article.xpath(".//img[not(@data-set)]"):
        captions = image.xpath("ancestor::figure/figcaption//*[@data-q]")
        named = {
            str(number)
            for span in captions
            for number in formula.numbers(tokens.from_element(span))
        }
        for number in _numbers_in(image.get("alt")):
            if number not in named:
                message = f"the number {number} is in the alt text, but not named in the caption"
                yield page.finding(image, message, near="fig-alt")
