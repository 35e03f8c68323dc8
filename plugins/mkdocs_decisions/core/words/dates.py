"""Dates as people type them. Nothing is guessed: a date that can be read two ways says so."""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

from .folding import fold
from .languages import LANGUAGES

DateOrder = Literal["dmy", "mdy"]

_DAY = r"(\d{1,2})(?:st|nd|rd|th|er|o|°|-?го)?"
_NAME = r"([^\W\d_]{3,12})\.?"
_CLOCK = r"(?:\d\d:\d\d:\d\d (?:[a-z]{3,4} )?)?"  # as `date` and git print it, before the year
_OF = r"(?:[\s.,/-]{0,3}(?:of|del?)\s|[\s.,/-]{0,3})"
_DATE = re.compile(
    r"(?<![\d])(?:"
    r"(\d{4})(?: ?[-/._年년–] ?| (?=\d\d \d\d))(\d{1,2})(?: ?[-/._月월–] ?|(?<= \d\d) )"
    r"(\d{1,2})(?: ?[日일])?"
    r"|((?:19|20)\d\d)([01]\d)([0-3]\d)"
    r"|(\d{1,2}) ?[-/.] ?(\d{1,2}) ?[-/.] ?(\d{4}|\d\d)"
    rf"|{_DAY}{_OF}{_NAME}{_OF}(\d{{4}}|(?<=[-/])\d\d)"
    rf"|(?<![^\W\d_]){_NAME}[\s/-]{{0,2}}(?:the )?{_DAY}[\s,/-]{{1,3}}{_CLOCK}(\d{{4}})"
    rf"|(\d{{4}})[\s,/-]{{1,2}}{_NAME}[\s/-]{_DAY}"
    r")(?!\d)(?:[t ]\d\d:\d\d[\d:.]*(?:z|[+-]\d\d:?\d\d)?)?"
)
_MONTH = re.compile(
    rf"(?<![\d/.-])(?:(20\d\d) ?[-/.年년] ?(\d\d?)|(?:(\d\d?)[-/.]|{_NAME}{_OF})(20\d\d))(?!\d|[/.-]\d)"
)


class Written(NamedTuple):
    """A full date as it stands in a text, with what it means in each order of day and month."""

    text: str
    start: int
    end: int
    dmy: date | None
    mdy: date | None
    numeric: bool = False  # day and month are both numbers, ahead of the year
    short_year: bool = False

    @property
    def impossible(self) -> bool:
        """Whether it is plainly meant as a date, and is in no calendar.

        `45/12/21` is not called impossible, as it may be no date, or have its year first.
        """
        return not (self.dmy or self.mdy or self.short_year)

    def resolve(self, order: DateOrder | None = None) -> date | None:
        """Returns the date. One that can be read two ways needs an `order`, and is None without."""
        if self.dmy and self.mdy and self.dmy != self.mdy:
            return {"dmy": self.dmy, "mdy": self.mdy, None: None}[order]
        return self.dmy or self.mdy


@cache
def _months() -> dict[str, int]:
    return {
        fold(name): number
        for language in LANGUAGES.values()
        for number, names in enumerate(language.get("calendar", {}).get("months", "").split(";"), 1)
        for name in names.split()
    }


def calendar_date(year: str, month: str | int, day: str) -> date | None:
    try:
        return date(int(year), int(month), int(day))
    except ValueError:
        return None


def find_dates(folded: str) -> Iterator[Written]:
    """The full dates in folded text."""
    position = 0
    while match := _DATE.search(folded, position):
        written = _numeric(match) if match[7] else _in_known_order(match)
        is_no_month = not written and (match[10] or match[13])  # `ADR-1 from 2040` opens `2040-06-01`
        position = match.start() + 1 if is_no_month else match.end()
        if written:
            yield written


def _full_year(year: str) -> str:
    return f"20{year}" if len(year) == 2 else year


def _numeric(match: re.Match[str]) -> Written | None:
    """`03/04/2021` or `4/27/21`. `1.2.10` is a version."""
    first, second, year = match.group(7, 8, 9)
    if len(year) == 2 and "." in match[0] and len(first + second) < 4:
        return None
    readings = calendar_date(_full_year(year), second, first), calendar_date(_full_year(year), first, second)
    return Written(match[0], *match.span(), *readings, numeric=True, short_year=len(year) == 2)


def _in_known_order(match: re.Match[str]) -> Written | None:
    """A date with its year first, or with its month in words."""
    first, second, third = (group for group in match.groups() if group)
    month: int | None
    if match[1] or match[4]:
        year, month, day = first, int(second), third
    elif match[10]:
        year, month, day = third, _months().get(second), first
    elif match[13]:
        year, month, day = third, _months().get(first), second
    else:
        year, month, day = first, _months().get(second), third
    if month is None or year == "0000":  # 0000-00-00 is a placeholder
        return None
    value = calendar_date(_full_year(year), month, day)
    return Written(match[0], *match.span(), value, value, short_year=len(year) == 2)


def end_of_month(folded: str) -> Written | None:
    """The last day of a month that is given alone: `2026-06`, `06/2026`, `June 2026`, `2026年6月`."""
    for match in _MONTH.finditer(folded):
        year, month = match[1] or match[5], match[2] or match[3] or _months().get(match[4] or "", 0)
        if first := calendar_date(year, month, "1"):
            last = first.replace(day=monthrange(first.year, first.month)[1])
            return Written(match[0], *match.span(), last, last)
    return None


def proven_order(dates: Iterable[Written]) -> DateOrder | None:
    """The order that some dates can only be in, unless others can only be in the opposite one."""
    orders: set[DateOrder] = {
        "dmy" if written.dmy else "mdy"
        for written in dates
        if written.numeric and bool(written.dmy) != bool(written.mdy)
    }
    return orders.pop() if len(orders) == 1 else None
