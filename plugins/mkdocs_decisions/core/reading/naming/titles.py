"""A title without the number or the words that stand before it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...model import Name
from ...words.folding import squeezed

_RECORD = r"(?:(?:architectur(?:e|al)|any) (?:decision|design) records?(?: \(adrs?\))?|decision record|m?adr)"
_SEPARATOR = r"\s*(?:[:：|·、]|[-–—―]+|[.)](?!\d))"
_CODE = re.compile(
    rf"(?:{_RECORD}{_SEPARATOR}\s*)?[\[(【]?"
    rf"(?P<prefix>(?:[a-z]{{1,12}}[-_]){{0,3}}{_RECORD}(?:[-_][a-z]+(?=[-_]\d))*"
    r"|decision|rfc(?=[- ]0)|(?-i:[A-Z]{1,5})(?=-0\d))"
    rf"[-_‑–: ]{{0,3}}(?:no\.? ?|#|№ ?)?(?P<digits>\d{{1,8}})(?P<more>(?:[-.]\d+)*[a-z]?)"
    rf"(?![^\W_])[\])】]?(?:{_SEPARATOR})?\s*",
    re.IGNORECASE,
)
_OWN_CODE = re.compile(  # `TAP 7: …`, in a file `tap7.md`
    rf"\[?(?P<prefix>[^\W\d]{{1,12}})[-_ ]?#?(?P<digits>\d{{1,6}})(?![^\W_])\]?(?:{_SEPARATOR})?\s*"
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
    prefix: str = ""  # a series of its own, such as `XEP`


def split_title(text: str, number: int | None = None, prefix: str = "") -> Title:
    """The title in plain `text`, and the number before it. `number` and `prefix` are the file name's."""
    text = " ".join(text[:2000].split())
    start = re.match(r"[^\w\[(【#\"'“.<{@$/`-]*", text)
    bare = text[start.end() :] if start else text
    if match := _CODE.match(bare):
        is_date = len(match["digits"]) == 8 or match["more"].startswith("-")
        own = match["prefix"] if re.fullmatch(r"(?!M?ADR$)[A-Z]{1,5}", match["prefix"]) else ""
        return Title(bare[match.end() :].strip(), "" if is_date else match["digits"], own)
    match = _OWN_CODE.match(bare)
    if match and int(match["digits"]) == number and squeezed(match["prefix"]) == squeezed(prefix):
        return Title(bare[match.end() :].strip(), match["digits"])
    if match := _WORDS.match(bare):
        text = bare = bare[match.end() :]
    if match := _DATE.match(bare):
        return Title(bare[match.end() :])
    match = _NUMBER.match(bare)
    if match and _is_its_number(match, number):
        return Title(bare[match.end() :], match["digits"])
    return Title(text.strip())


def title_after(name: Name, text: str) -> Title:
    """Splits the title of the record called `name`, whose id may have several numbers: `412-02: Racks`."""
    code = rf"\W{{0,4}}(?:[^\W\d_]{{1,12}}+[-_ #]?){{0,3}}{re.escape(name.digits)}(?![^\W_])[\])】]?"
    if name.digits and not name.digits.isalnum() and (own := re.match(rf"{code}(?:{_SEPARATOR})?", text)):
        return Title(" ".join(text[own.end() : 2000].split()), "" if name.dated else str(name.number))
    return split_title(text, name.number, name.prefix)


def _is_its_number(match: re.Match[str], number: int | None) -> bool:
    """`0007 Use…`, `7. Use…`, and `7 Use…` in the file 7. Not `12 factors`."""
    digits, following = match["digits"], match.string[match.end()]
    padded = digits.startswith("0") and len(digits) > 1
    set_apart = bool(match["space"]) or not following.isascii() or match["separator"] == "."
    if match["separator"] and set_apart:
        return padded or int(digits) < 1900 or (int(digits) == number and following.isupper())
    return (padded or (int(digits) == number and following.isupper())) and not following.isdigit()
