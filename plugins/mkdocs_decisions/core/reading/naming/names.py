"""What a file's name says: a number, a date, a series, a language."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

from ...model import Name
from ...words.dates import calendar_date
from ...words.folding import squeezed

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".mdx")
OTHER_MARKUP = {".rst": "reStructuredText", ".adoc": "AsciiDoc", ".asciidoc": "AsciiDoc"}  # named, not read
_LONGEST_NAME = 255  # as on a disk

_LANGUAGE = (
    "(?:ar|bg|ca|cn|cs|da|de|el|en|es|fa|fi|fr|he|hi|hu|id|it|ja|jp|ko|kr|nb|nl|pl|pt|ro|ru|sk|sv|th|tr|tw|ua|uk|vi|zh)"
    "(?:[-_](?:[a-z]{2}|han[st]))?"
)
LANGUAGE = re.compile(_LANGUAGE, re.IGNORECASE)
_LANGUAGE_SUFFIX = re.compile(rf"(.+?)[._-]({_LANGUAGE})", re.IGNORECASE)
_DATED = re.compile(
    r"((?:[A-Za-z]++[-_ ]?)??)((?:19|20)\d\d)([-_.])?((?(3)\d\d?|\d\d))(?(3)\3)((?(3)\d\d?|\d\d))"
    r"(?:\d{4}|\d{6})?(?!\d)"
)
_PART_DATED = re.compile(
    r"(?:adr[-_ ]?)?(?:20\d\d[-_]\d{2,4}(?![^\W_])|\d\d[-.]\d\d[-.]20\d\d(?!\d)"
    r"|(?:20\d\d(?:0[1-9]|1[0-2])|[12]\d(?:0[1-9]|1[0-2])[0-3]\d)(?![^\W_]))",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"((?:[^\W\d_]++[-_ .]{0,3}+){0,5}?)([0-9]{1,6}|(?=0)[0-9]{7,10})"
    r"((?<=\d{3})(?:[a-z]|\.\d{1,2}))?(?![0-9A-Za-z])"
)
_MORE_NUMBERS = re.compile(r"(?:[-_.]\d{1,4}){1,4}(?![^\W_])")
_ENDS_IN_A_SERIAL = re.compile(r"(?![-_](?:19|20)\d\d[-_]\d\d[-_])(?:[-_]\d+)*[-_]0\d\d?")
_YEAR_AND_SERIAL = re.compile(r"(?i)(adr[-_ ]?|)(20\d\d[-_]0\d{2,3}|20\d\d[-_]\d{3})")
_SERIES_WORD = re.compile(
    r"(?:^|[-_ .])m?adrs?(?:[-_ .]|$)|^(?:ad|dr|dec|decision|rfc)[-_ .]*$", re.IGNORECASE
)


def is_markdown(path: str) -> bool:
    return path.lower().endswith(MARKDOWN_SUFFIXES)


def stem_of(path: str) -> str:
    name = unicodedata.normalize("NFC", path.rstrip("/").rpartition("/")[2])
    return name.rpartition(".")[0] if is_markdown(name) else name


def is_index(path: str) -> bool:
    return stem_of(path).lower() in ("readme", "index", "_index")


def split_language(stem: str) -> tuple[str, str]:
    """`0003-x.zh` as (`0003-x`, `zh`). Only a sibling can show that the ending is a language."""
    match = _LANGUAGE_SUFFIX.fullmatch(stem)
    return (match[1], match[2]) if match else (stem, "")


def series_prefixes(stems: Iterable[str]) -> set[str]:
    """The prefixes that a log puts before its numbers: `TEAM-` of `TEAM-0007`, not `oauth-` of `oauth-2`."""
    matches = [match for stem in set(stems) if (match := _NUMBERED.match(stem))]
    numbers = Counter(series for series, _ in {(squeezed(match[1]), match[2]) for match in matches})
    return {
        squeezed(match[1])
        for match in matches
        if (match[2].startswith("0") and len(match[2]) > 2) or numbers[squeezed(match[1])] > 2
    }


def parse_name(stem: str, prefixes: Collection[str] = ()) -> Name:
    """Reads the number, date and series in a file's name. `prefixes` are those of its log."""
    name = with_one_number(stem, prefixes)
    longer = with_more_numbers(name)
    if longer and _ENDS_IN_A_SERIAL.fullmatch(name.rest.removesuffix(longer.rest)):
        return longer
    match = _YEAR_AND_SERIAL.fullmatch(name.stem.removesuffix(name.rest)) if name.dated else None
    return name._replace(prefix=match[1], digits=match[2]) if match else name


def with_more_numbers(name: Name) -> Name | None:
    """Returns the name as it is if the numbers after its first, or after its date, are part of its id.

    A padded one is, as in `412-02-racks`. The name alone cannot tell `412-12-racks` from `0007-12-factors`.
    """
    more = _MORE_NUMBERS.match(name.rest) if name.ordered and not name.lead else None
    if not more:
        return None
    opening = name.stem.removesuffix(name.rest)
    prefix = re.split(r"\d", opening)[0]
    return name._replace(prefix=prefix, digits=opening[len(prefix) :] + more[0], rest=name.rest[more.end() :])


def with_one_number(stem: str, prefixes: Collection[str]) -> Name:
    """Reads a file's name as if its id ended with its first number or its date."""
    stem = stem[:_LONGEST_NAME]
    match = _DATED.match(stem)
    if match and (day := calendar_date(match[2], match[4], match[5])):
        return Name(stem, match[1], date=day, dated=True, rest=stem[match.end() :])
    if match := _PART_DATED.match(stem):
        return Name(stem, dated=True, rest=stem[match.end() :])
    match = _NUMBERED.match(stem)
    if match and (not match[1] or squeezed(match[1]) in prefixes or _SERIES_WORD.search(match[1])):
        rest = stem[match.end() :]
        inner = _DATED.match(rest.lstrip("-_ "))
        day = calendar_date(inner[2], inner[4], inner[5]) if inner and not inner[1] else None
        return Name(stem, match[1], match[2] + (match[3] or ""), int(match[2]), day, rest=rest)
    match = _DATED.search(stem)
    return Name(stem, date=calendar_date(match[2], match[4], match[5]) if match else None, rest=stem)
