"""What opens an entry: a code such as `D-012`, a number or a date, and then its title."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...model import Entry, Name
from ...words.dates import Written, find_dates
from ...words.folding import fold_in_place, slug, squeezed
from ...words.vocabulary import section
from ..sorting.record_or_not import has_placeholder_title

_SEPARATORS = " :：.)]】|·、–—―-"
_CODE = re.compile(
    r"[\[(【]?(?P<code>(?P<prefix>[^\W\d_]{1,12}(?:[-_][A-Z]{1,8}){0,2}[-_ .]?|)#?"
    r"(?P<digits>\d{1,8}[a-z]?)(?P<more>(?:[-.]\d{1,8}[a-z]?){0,4}))(?![0-9A-Za-z])(?P<after>[\])】]?\s*\S?)"
)
_SLUG = re.compile(r"\[?(?P<slug>[A-Za-z]++(?:-[a-z][a-z0-9]*+){1,12})(?:\]:? |[:：] ?| [-–—] )(?=\S)")
_UNFILLED = re.compile(
    r"(?i)yyyy|aaaa|jjjj|^\W*[a-z]{1,12}[-_ ]?(?:0*x+|0*n+|#+|\?+|[<{\[]\w+[>}\]])(?!\w)\s*[:–—-]"
)


class Mark(NamedTuple):
    title: str
    code: str = ""  # as it is written
    prefix: str = ""
    digits: str = ""  # empty if the code is more than a number: `DEC-2025-001`
    date: Written | None = None
    is_called_one: bool = False  # it opens with `Decision:` or `ADR:`
    slug: str = ""  # the `adr-brass-keys` of `adr-brass-keys: Cut keys from brass`

    @property
    def key(self) -> tuple[str, str]:
        """Alike for `D-7` and `D-007`."""
        return squeezed(self.prefix), self.digits.lstrip("0") or squeezed(self.code)

    def name(self) -> Name:
        """What a file's name would be for it."""
        day = self.date.resolve() if self.date else None
        if self.prefix and not self.digits and (numbers := self._several_numbers()):
            return Name(slug(self.code), self.prefix, numbers, None, day, True)
        if self.code:
            number = int(self.digits.rstrip("abcdefghijklmnopqrstuvwxyz")) if self.digits else None
            return Name(
                slug(self.code), self.prefix if self.digits else "", self.digits, number, day, not self.digits
            )
        stem = slug(f"{day or ''} {self.title}")
        return Name(stem, date=day, dated=self.date is not None, slug=self.slug)

    def _several_numbers(self) -> str:
        """Returns the `412-02` of `ADR-412-02`. A date alone is no id."""
        numbers = self.code.removeprefix(self.prefix).lstrip("#")
        is_a_day = any(date.text == numbers for date in find_dates(numbers))
        return numbers if "-" in numbers and not is_a_day else ""


class Found(NamedTuple):
    entry: Entry
    mark: Mark
    states_a_decision: bool = True
    head: range = range(0)  # the lines of a row's table head
    status: str = ""  # a row's status cell


def is_unfilled(text: str) -> bool:
    """`D-XXX: Title`, `YYYY-MM-DD — …`, `D-000: <short title>`"""
    title = mark_of(text).title
    return (
        bool(_UNFILLED.search(text[:200]))
        or has_placeholder_title(title)
        or (section(title) == "options" and len(title.split()) == 1)
    )


def mark_of(text: str) -> Mark:
    """`D-012: Use queues (2025-03-04)` as its code, its title and its date. `text` is plain."""
    text = re.sub(r"^[^\w\[(【#]+", "", " ".join(text[:500].split()))
    text, date = _without_date(text)
    match = _CODE.match(text)
    if not match or not _is_a_code(match):
        label, colon, rest = text.replace("：", ":", 1).partition(":")
        is_called_one = bool(colon and rest.strip()) and _means_a_decision(label)
        own = _SLUG.match(text)
        title = (rest if is_called_one else text).strip()
        return Mark(title, date=date, is_called_one=is_called_one, slug=own["slug"] if own else "")
    title, later = _without_date(text[match.end("code") :].lstrip(_SEPARATORS))
    in_code = next(find_dates(match["code"].lower()), None)
    digits = "" if match["more"] or in_code else match["digits"]
    prefix = match["prefix"] if _is_short_for_a_series(match["prefix"]) else ""
    return Mark(title, match["code"], prefix, digits, date or later or in_code)


def without_its_slug(mark: Mark) -> str:
    """Returns an entry's title, less the slug that opens it."""
    own = _SLUG.match(mark.title)
    return mark.title[own.end() :] if own and own["slug"] == mark.slug else mark.title


def _is_short_for_a_series(prefix: str) -> bool:
    return prefix.isupper() or prefix.lower().startswith("adr")


def _means_a_decision(word: str) -> bool:
    return section(word) == "decision" or word.lower().startswith("adr")


def _is_a_code(match: re.Match[str]) -> bool:
    """`D-012`, `Decision 5` and `12.` are. `Phase 2`, `S3 buckets` and `12 factors` are not."""
    prefix, after = match["prefix"], match["after"].strip()
    set_apart = not after or after[0] in _SEPARATORS + "(（" or match["digits"].startswith("0")
    if not prefix:
        return set_apart and len(match["digits"]) < 5 and not re.fullmatch(r"(?:19|20)\d\d", match["digits"])
    if _means_a_decision(prefix):
        return True
    return prefix.isupper() and (set_apart or prefix[-1] in "-_")


def _without_date(text: str) -> tuple[str, Written | None]:
    """A date at the start of `text`, or set apart at its end."""
    for date in find_dates(fold_in_place(text)):
        before, after = text[: date.start], text[date.end :]
        if not before.strip("[(【 "):
            return re.sub(r"^ ?(?:\d?\d:\d\d|\([^()]{1,12}\))", "", after).lstrip(_SEPARATORS), date
        if (
            not after.strip("])】） ")
            and before.rstrip()[-1:] in "([（,|·–—-"
            and not before[-2:].rstrip("-").isalnum()
        ):
            return before.rstrip(" ([（,|·–—-"), date
    return text, None
