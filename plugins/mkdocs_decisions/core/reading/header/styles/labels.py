"""One line as labels and their values, however they are emphasised or set apart."""

from __future__ import annotations

import re
from typing import NamedTuple

from ....markdown import inline
from ....markdown.body import lead_in
from ....words.dates import find_dates
from ....words.folding import fold, snake
from ....words.lexicon import phrases_with
from ....words.vocabulary import section
from ...meaning import bare_status
from .outline import Outline

_LABEL_CHARACTERS = 120  # with its markup and decoration
_SEARCHED = 2000  # characters of a line, for further fields
_OPEN = r"(?P<open>\*{1,3}|_{1,2}|`|<(?:b|strong)>)"
_CLOSE = r"(?:\*{1,3}|_{1,2}|`|</(?:b|strong)>)"
_DECOR = r"(?:[^\w\s*`<\[(\"'!~|]|:\w+:)*+\s*"
_LABEL = r"(?P<label>[^\W_](?:[^:：*`<>\[\]|\n_]|(?<=\w)_(?=[^\W_])){0,48}?)"
_WITH_COLON = re.compile(
    rf"{_DECOR}{_OPEN}?{_DECOR}{_LABEL}\s*(?P<early>{_CLOSE})?\s*[:：]:?(?!//)(?(early)|(?(open)\s*(?P<late>{_CLOSE})?))\s*"
)
_WITHOUT_COLON = re.compile(rf"{_DECOR}(?:{_OPEN}{_LABEL}{_CLOSE}\s*[-–—=]?|(?P<plain>\w+) +[-–—=])\s+")
_SEPARATOR = re.compile(r"\s[|·•—–/]\s|[｜・；]|<br ?/?>|\s{2,}|(?:&nbsp;|&emsp;)+|[,;.]\s|\s", re.IGNORECASE)
_LINE_BREAK = re.compile(r"(?:\\|<br ?/?>)$", re.IGNORECASE)


class Labelled(NamedTuple):
    key: str
    label: str
    value: str
    known: bool


def split_label(text: str, outline: Outline) -> Labelled | None:
    """`**Status:** accepted` as its label and value."""
    text = re.sub(r"\s{3,}", "  ", text)
    parts = _with_colon(text) or _without_colon(text, outline)
    if parts is None:
        return None
    label, value = parts[0], _LINE_BREAK.sub("", parts[1].strip()).strip()
    key = field_key(label, value, outline)
    if not key and (len(label.split()) > 4 or opens_prose(text, outline) or re.search(r"[.,;!?，。]", label)):
        return None
    return Labelled(key or snake(label), label, value, key is not None)


def _with_colon(text: str) -> tuple[str, str] | None:
    match = _WITH_COLON.match(text, 0, _LABEL_CHARACTERS)
    if not match:
        return None
    value = text[match.end() :]
    if match["open"] and not (match["early"] or match["late"]):  # **Status: accepted.** And more
        value = value.replace(match["open"].replace("<", "</"), "", 1)
    return match["label"].strip(), value


def _without_colon(text: str, outline: Outline) -> tuple[str, str] | None:
    """`**Status** accepted`, `Status - accepted`; and `Date 2024-03-05`, if no more than that follows."""
    key = outline.vocabulary.key
    if match := _WITHOUT_COLON.match(text, 0, _LABEL_CHARACTERS):
        label = match["label"] or match["plain"]
        if key(label) in ("status", "date", "deciders", "supersedes", "superseded_by"):
            return label, text[match.end() :]
    label, _, value = text.partition(" ")
    if key(label) in ("date", "created") and is_bare_date(value):
        return label, value
    return (label, value) if key(label) == "status" and bare_status(value, outline.tokenizer) else None


def opens_prose(text: str, outline: Outline) -> bool:
    """`**Decision:** We queue.` is a section. In a log that is one file, so is `**Why:** …`."""
    label = lead_in(text)
    return bool(section(label) or (outline.text.entry and section(label, "log") == "reasons"))


def is_bare_date(text: str) -> bool:
    words = fold(text.strip("*_ ")) if len(text) < 40 else ""
    return any(date.text == words for date in find_dates(words))


def field_key(label: str, value: str, outline: Outline) -> str | None:
    """The key of a label, some of which mean a field only before a date or a status."""
    if key := outline.vocabulary.key(label):
        return key
    if fold(label) == "review":
        return "review_by" if any(find_dates(fold(value))) else None
    return "status" if section(label) == "decision" and bare_status(value, outline.tokenizer) else None


def split_line(text: str, outline: Outline) -> list[Labelled]:
    """The fields on one line."""
    first = split_label(text, outline)
    if not first:
        return []
    fields = [first]
    while len(fields) < 20 and (cut := _next_field(fields[-1].value, outline)):
        fields[-1] = fields[-1]._replace(value=fields[-1].value[: cut[0]].strip())
        fields.append(cut[1])
    return fields


def _next_field(value: str, outline: Outline) -> tuple[int, Labelled] | None:
    """Where `value` ends, and the field that follows it on the line."""
    colons = [match.start() for match in re.finditer("[:：]", value[:_SEARCHED])][:20]
    spans = inline.spans(value[:_SEARCHED]) if colons else []
    opaque = [range(span.start, span.end) for span in spans if span.kind in ("code", "link", "image")]
    for separator in _SEPARATOR.finditer(value, 0, colons[-1] if colons else 0):
        at, rest = separator.start(), value[separator.end() : separator.end() + _LABEL_CHARACTERS].lstrip()
        if not re.search("[:：]", rest[:60]) or value.count("(", 0, at) > value.count(")", 0, at):
            continue
        following = None if any(at in stretch for stretch in opaque) else split_label(rest, outline)
        if following and _is_apart(value[:at], separator[0], rest, following.known):
            return at, split_label(value[separator.end() :].lstrip(), outline) or following
    return None


def _is_apart(before: str, separator: str, rest: str, known: bool) -> bool:
    """Whether a label starts a field: after `·` or `<br>`, in bold, or known and with a capital."""
    if separator.strip(" ,;.—–/；") or (before and rest.startswith("**")):
        return True
    stands_out = rest[:1].isupper() or rest.startswith("__") or not rest[:1].isascii()
    qualified = fold(before[-20:]).endswith(phrases_with("partly"))  # Partly Superseded by: …
    return known and stands_out and bool(before) and not qualified
