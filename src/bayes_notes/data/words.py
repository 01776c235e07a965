"""Splitting text into words."""

import re
import unicodedata

from .cells import folded, spelling

UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Myanmar and Khmer.
    "\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]"
)
"""A character of a script that puts no spaces between its words."""

_ASCII_WORD = re.compile(r"[a-z0-9]+")
_WORD = re.compile("w[wm]*|um*")


class _Roles(dict[int, str]):
    """What a character is: part of a `w`ord, a `m`ark, an `u`nspaced word, or a gap.

    It is a table for `str.translate` that fills as it is used, since `re` has no class for marks.
    """

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if category[0] in "LN":
            role = "u" if UNSPACED.match(character) else "w"
        else:
            styles = category == "Me" or "VARIATION SELECTOR" in unicodedata.name(character, "")
            role = "m" if category[0] == "M" and not styles else " "
        return self.setdefault(code, role)


_ROLES = _Roles()


def words(cell: object) -> list[str]:
    """Runs of letters and digits with their marks, after NFC and case folding.

    >>> words("‼️Claim your café"), words("房间很脏")
    (['claim', 'your', 'café'], ['房', '间', '很', '脏'])
    """
    text = folded(cell if isinstance(cell, str) else str(spelling(cell)))
    if text.isascii():
        return _ASCII_WORD.findall(text)
    return [text[word.start() : word.end()] for word in _WORD.finditer(text.translate(_ROLES))]
