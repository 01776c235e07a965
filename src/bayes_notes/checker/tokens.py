"""Plain text and MathML as one stream of numerals, signs and symbols."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lxml.html import HtmlElement

NUMERAL = r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+|[¼-¾⅐-⅞]"
_PLAIN = re.compile(rf"(?P<numeral>{NUMERAL})|(?P<symbol>[^\W\d]+)|(?P<sign>\S)")
_SAME_SIGN = {
    "-": "−",
    "⋅": "·",
    "×": "·",
    "*": "·",
    "÷": "/",
    "[": "(",
    "]": ")",
    "{": "(",
    "}": ")",
}
_INVISIBLE = "\N{FUNCTION APPLICATION}\N{INVISIBLE TIMES}"
_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBER_WORDS = {word: str(n) for n, word in enumerate(_WORDS.split())}


@dataclass(frozen=True)
class Token:
    """A `numeral`, a `sign`, a `symbol`, a `gap` between statements, or an `aside`.

    An aside is a numeral that stands beside the arithmetic, as under a brace. A `script` is a
    whole number that is all of a subscript or an exponent.
    """

    kind: str
    text: str
    script: bool = False
    place: int | None = None
    """Which numeral of its source this is, for those who would rewrite it."""


def sign(text: str) -> Token:
    return Token("sign", _SAME_SIGN.get(text, text))


GAP, OPEN, CLOSE = Token("gap", ""), sign("("), sign(")")


def from_text(text: str) -> list[Token]:
    tokens = (Token(str(found.lastgroup), found.group()) for found in _PLAIN.finditer(text))
    return [sign(t.text) if t.kind == "sign" else t for t in tokens if t.text not in _INVISIBLE]


def from_element(element: HtmlElement) -> list[Token]:
    """What a reader sees in an element, leaving out generated labels."""
    return list(_tokens(element))


def _tokens(element: HtmlElement) -> Iterator[Token]:
    tag, parts = element.tag, list(element)
    if not isinstance(tag, str) or tag == "mphantom" or "label" in element.classes:
        return
    if tag == "mfrac":
        yield from (OPEN, *_group(parts[0]), sign("/"), *_group(parts[1]), CLOSE)
    elif tag == "msqrt":
        yield from (sign("√"), OPEN, *(t for part in parts for t in _tokens(part)), CLOSE)
    elif tag == "msup":
        yield from (*_tokens(parts[0]), sign("^"), OPEN, *_script(parts[1]), CLOSE)
    elif tag in ("msub", "msubsup", "munderover", "mroot"):
        scripts = (token for part in parts[1:] for token in _script(part))
        yield from (*_tokens(parts[0]), Token("symbol", "_"), OPEN, *scripts, CLOSE)
    elif tag in ("munder", "mover"):
        yield from _tokens(parts[0])
        yield from (replace(t, kind="aside") for t in _tokens(parts[1]) if t.kind == "numeral")
    elif tag == "mtr" or (tag == "mspace" and _is_wide(element)):
        yield from (GAP, *_contents(element))
    else:
        yield from _contents(element)


def _contents(element: HtmlElement) -> Iterator[Token]:
    yield from from_text(element.text or "")
    for part in element:
        yield from _tokens(part)
        yield from from_text(part.tail or "")


def _is_wide(space: HtmlElement) -> bool:
    width = re.fullmatch(r"([\d.]+)em", space.get("width", ""))
    return bool(width and float(width[1]) >= 1)


def _group(element: HtmlElement) -> list[Token]:
    tokens = from_element(element)
    return tokens if len(tokens) == 1 else [OPEN, *tokens, CLOSE]


def _script(element: HtmlElement) -> list[Token]:
    tokens = from_element(element)
    if re.fullmatch(r"−?\d+", "".join(token.text for token in tokens)):
        return [replace(token, script=True) for token in tokens]
    return tokens
