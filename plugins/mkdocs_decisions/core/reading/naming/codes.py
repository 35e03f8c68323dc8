"""Ids that are more than one number, as running text has them: `ADR-412-02`, `adr-brass-keys`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...model import Name, Reference, code_key

SLUG = r"(?:adr|dec|decision|dr)(?:-[a-z][a-z0-9]*+){1,12}"
_NUMBERS = r"\d{1,14}(?:(?:[-_.]\d{1,4}){1,5}|[a-z])?(?![0-9A-Za-z])"


def is_a_records_slug(text: str) -> bool:
    """`adr-brass-keys` is. `brass-keys` may be any words."""
    return bool(re.fullmatch(SLUG, text.lower()))


def code_of(name: Name) -> str:
    """Returns the key of a name's id if that is more than one number: `412-2`, `12a`, `adr-brass-keys`.

    `adr-2025-03-04-racks` is cited by its day.
    """
    if name.digits or name.slug:
        return "" if name.digits.isdigit() else code_key(name.digits or name.slug)
    is_cited_by_its_day = name.dated and name.prefix and name.date
    return (
        code_key(name.stem.removesuffix(name.rest).removeprefix(name.prefix)) if is_cited_by_its_day else ""
    )


def shape_of(code: str) -> str:
    """`#-#` for `412-2`"""
    return re.sub(r"\d+", "#", code)


def codes_of(names: Iterable[Name]) -> frozenset[str]:
    """Returns what `coded` is to look for: each code, and the shape of each that ends in a serial."""
    return frozenset(
        code for name in names for code in (code_of(name), name.lead and shape_of(code_of(name))) if code
    )


@lru_cache(maxsize=16)
def _pattern(prefixes: frozenset[str]) -> re.Pattern[str]:
    letters = "|".join(["(?i:adr)", *map(re.escape, sorted(prefixes, reverse=True))])
    return re.compile(
        rf"(?<![A-Za-z0-9])(?P<prefix>{letters})[-_ ‑–]?#?(?P<numbers>{_NUMBERS})"
        rf"|(?<![\w-])(?i:{SLUG})(?![\w-])"
    )


def coded(
    text: str, prefixes: frozenset[str], codes: frozenset[str]
) -> Iterator[tuple[re.Match[str], Reference]]:
    """Yields each id in `text` that is one of a log's `codes`, or is shaped as they are."""
    for match in _pattern(prefixes).finditer(text) if codes else ():
        code = code_key(match["numbers"] or match[0])
        if code in codes or shape_of(code) in codes:
            yield match, Reference(match[0], prefix=match["prefix"] or "", certain=True, code=code)
