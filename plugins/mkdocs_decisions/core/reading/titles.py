"""A title without the number or the words that stand before it."""

from __future__ import annotations

import re
from typing import NamedTuple

_RECORD = r"(?:(?:architectur(?:e|al)|any) (?:decision|design) records?(?: \(adrs?\))?|decision record|m?adr)"
_SEPARATOR = r"\s*(?:[:：|·、]|[-–—―]+|[.)](?!\d))"
_CODE = re.compile(
    rf"(?:{_RECORD}{_SEPARATOR}\s*)?[\[(【]?"
    rf"(?:(?:[a-z]+[-_]){{0,3}}{_RECORD}(?:[-_][a-z]+(?=[-_]\d))*"
    r"|decision|rfc(?=[- ]0)|(?-i:[A-Z]{1,5})(?=-0\d))"
    rf"[-_‑–: ]{{0,3}}(?:no\.? ?|#|№ ?)?(?P<digits>\d{{1,8}})(?P<more>(?:[-.]\d+)*[a-z]?)"
    rf"(?![^\W_])[\])】]?(?:{_SEPARATOR})?\s*",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    rf"[\[#]?(?P<digits>\d{{1,6}})(?:(?P<separator>\]|{_SEPARATOR})(?P<space>\s*)|\s+)(?=\S)"
)
_DATE = re.compile(rf"\d{{4}}-\d\d-\d\d(?:{_SEPARATOR})?\s+")
_WORDS = re.compile(
    rf"\[?{_RECORD}\]?(?:{_SEPARATOR}\s+|[:：]|\s+(?=(?-i:[^a-z]))|$)|(?:title|decision)\s*:\s*",
    re.IGNORECASE,
)


class Title(NamedTuple):
    title: str
    digits: str = ""


def split_title(text: str, number: int | None = None) -> Title:
    """The title in plain `text`, and the number before it. `number` is that of the file's name."""
    text = text.strip()
    start = re.match(r"[^\w\[(【#\"'“.<{@$/`-]*", text)
    bare = text[start.end() :] if start else text
    if match := _CODE.match(bare):
        is_date = len(match["digits"]) == 8 or match["more"].startswith("-")
        return Title(bare[match.end() :].strip(), "" if is_date else match["digits"])
    if match := _WORDS.match(bare):
        text = bare = bare[match.end() :]
    if match := _DATE.match(bare):
        return Title(bare[match.end() :])
    if match := _NUMBER.match(bare):
        digits, rest = match["digits"], bare[match.end() :]
        padded = digits.startswith("0") and len(digits) > 1
        separated = bool(match["separator"]) and (
            bool(match["space"]) or not rest[0].isascii() or match["separator"] == "."
        )
        if (
            padded or (separated and int(digits) < 1900) or (int(digits) == number and rest[0].isupper())
        ) and (separated or not rest[0].isdigit()):
            return Title(rest, digits)
    return Title(text.strip())
