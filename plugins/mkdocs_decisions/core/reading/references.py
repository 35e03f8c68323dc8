"""How one record names another: by link, number or file name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .. import limits
from ..markdown import inline
from ..markdown.blocks import Definitions
from ..words.dates import Written, find_dates
from ..words.vocabulary import SPACED, Phrases, Vocabulary, fold, listed, small

# `ADR-0012`, `ADR 12`, `adr#12`, `@adr 0012`, `TEAM-ADR-API-0012`
MENTION = re.compile(
    r"(?<![A-Za-z0-9])(?P<prefix>(?:[A-Z]{2,12}-){0,2}(?i:adr)(?:-[A-Za-z]{2,12}(?=-\d{3}))?)"
    r"[-_ ‑–]?#?(?P<number>\d{1,7})(?![0-9A-Za-z]|\.\d|-\d\d-\d\d|-\d{3,}\b)"
)
_NAMED = re.compile(
    rf"(?<![{SPACED}./-])(?:"
    rf"(?P<file>[\w./-]{{1,200}}\.md)\b"
    r"|(?P<series>(?:[a-z]{1,12}[-_]){0,4}[a-z]{0,12})(?P<digits>\d{3,8}(?:-\d\d-\d\d)?)"
    rf"(?P<slug>[-_](?![\d-]|.-)[{SPACED}-]{{2,}})"
    r"|(?P<qualified>[\w.-]{1,40}(?:/[\w.-]{1,40}){0,4}[:/]0\d{2,})(?!\d)"
    r"|(?P<prefix>(?:[a-z]{2,12}-){0,2}adrs?(?:-[a-z]{2,12}(?=-\d{3}))?[-_ ‑–‐]?#?|(?:[a-z]{2,12}-){1,4})"
    r"(?P<number>\d{1,7})(?![0-9a-z]|\.\d|-\d)"
    r")"
)
_SHORTCODE = re.compile(r"\{\{?%[^%\n]*%\}\}?|\{\{<[^>\n]*>\}\}")  # around a warning for GitBook or Hugo
_FIRST_MARK = 0xE000
MARK = re.compile("[\ue000-\uefff]")
DATE_MARK = "\uf000"


class Reference(NamedTuple):
    """A way of naming a record. Only a `certain` one is broken when no record answers to it."""

    text: str
    href: str = ""
    name: str = ""
    prefix: str = ""
    number: int | None = None
    certain: bool = False


class Masked(NamedTuple):
    """Folded text in which each reference, and each date, has become one character."""

    text: str
    references: list[Reference]
    dates: list[Written]

    def mark(self, reference: Reference) -> str:
        if len(self.references) > 0xFFF:
            return " "
        self.references.append(reference)
        return chr(_FIRST_MARK + len(self.references) - 1)

    def reference(self, mark: str) -> Reference:
        return self.references[ord(mark) - _FIRST_MARK]

    def dates_in(self, text: str) -> list[Written]:
        return [self.dates[ord(each) - ord(DATE_MARK)] for each in text if DATE_MARK <= each <= "\uf8ff"]


def may_mention(text: str) -> bool:
    return "adr" in text.lower()


def mentions(text: str) -> Iterator[tuple[re.Match[str], Reference]]:
    for match in MENTION.finditer(text) if may_mention(text) else ():
        yield match, Reference(match[0], prefix=match["prefix"], number=int(match["number"]), certain=True)


def _named(match: re.Match[str]) -> Reference:
    text = match[0]
    if match["file"] or match["qualified"]:
        return Reference(
            text, name=text, certain=bool(match["file"]) and bool(re.match(r"(?:\./|adr.?)?\d{3}", text))
        )
    prefix, digits = match["series"] or match["prefix"] or "", match["digits"] or match["number"]
    number = int(digits) if len(digits) < 8 else None
    ours = prefix.startswith("adr") or (not prefix and digits.startswith("0"))
    return Reference(text, name=text if match["slug"] else "", prefix=prefix, number=number, certain=ours)


def _linked(span: inline.Span, words: str) -> Reference:
    """A link names a record by its target. Its text is a second chance, should the file have moved."""
    named = _NAMED.search(words)
    numbered = re.match(r"#?(\d{1,5})(?:[.:] |$)", words)
    base = _named(named) if named else Reference(words, number=int(numbered[1]) if numbered else None)
    return base._replace(text=words or span.href, href=span.href, certain=False)


def mask(value: str, vocabulary: Vocabulary, definitions: Definitions | None = None) -> Masked:
    masked = Masked("", [], [])
    parts = []
    value = re.sub("[\ue000-\uf8ff]", " ", value[: limits.FIELD_CHARACTERS])
    value = _SHORTCODE.sub(" ", value) if "{" in value else value
    for span in inline.spans(inline.unstruck(value), definitions):
        if span.kind in ("link", "url"):
            words = fold(inline.plain(span.text))
            relation = relation_phrases().at(words)
            if relation and _NAMED.match(words[relation[1] :].strip()):  # [Superseded by ADR-5](…)
                parts.append(f"{words[: relation[1]]} ")
            elif (found := vocabulary.statuses.at(words)) and found[1] == len(words):  # [Accepted](…)
                parts.append(words)
                continue
            parts.append(masked.mark(_linked(span, words)))
        elif span.kind == "image":
            badge = re.search(r"status-([a-z_%0-9]+)-", span.href.lower())
            parts.append(f" {re.sub('%20|_', ' ', badge[1]) if badge else fold(span.text)} ")
        elif span.kind == "tag":
            parts.append("\n" if span.text.lower().startswith("<br") else " ")
        elif span.kind != "comment":
            parts.append(fold(span.text).removeprefix("\\"))
    text = re.sub(r"&nbsp;|(?<!\w):[a-z0-9_+-]+:(?!\w)|(?<![^\W_])_+|_+(?![^\W_])|\*+", " ", "".join(parts))
    text = _NAMED.sub(lambda match: match[0] if _is_date(match) else masked.mark(_named(match)), text)
    masked.dates.extend(list(find_dates(text))[:0x8FF])
    for index, date in reversed(list(enumerate(masked.dates))):
        text = f"{text[: date.start]}{chr(ord(DATE_MARK) + index)}{text[date.end :]}"
    return masked._replace(text=re.sub(r"[ \t]+", " ", text).strip())


def _is_date(match: re.Match[str]) -> bool:
    """Whether what looks like a name is the end of a date, as in `09-jan-2022`."""
    return any(date.end == match.end() for date in find_dates(match.string[: match.end()]))


@cache
def relation_phrases() -> Phrases:
    return Phrases({fold(phrase): kind for phrase, kind in listed("relations") if "…" not in phrase})


def skip_lead(text: str, position: int = 0, stop: Phrases | None = None) -> int:
    """The position past punctuation, dates and words such as `this decision was`."""
    while position < len(text):
        if stop and stop.at(text, position):
            break
        if not text[position].isalnum() and not MARK.match(text, position):
            position += 1
        elif found := small("lead").at(text, position) or small("and").at(text, position):
            position = found[1]
        else:
            break
    return position


def only_lead(text: str) -> bool:
    return skip_lead(text) == len(text)
