"""Where the author of a retired record sends its readers, without naming a successor: `See ADR-5`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...core.library.library import Library
from ...core.markdown import inline
from ...core.model import Field, Record, Reference
from ...core.model.values import RETIRED
from ...core.words.lexicon import Sense, our_words, pieces_of, plays

_MOST = 3
_SENTENCE_END = re.compile(
    r"(?<=\w\w\w[.!?])\s+|(?<=\)[.!?])\s+|(?<=[。！？])|\n(?=[*_]*[A-ZА-Я][^\W\d]+\b(?!-))"
)
_SLOT = re.compile("\ue000(\\d+)\ue001")


class Pointer(NamedTuple):
    """A record that is pointed to, or else a link as it is written."""

    record: Record | None
    markdown: str = ""


def pointers(record: Record, lone_link: Field | None, library: Library) -> list[Pointer]:
    """Returns what a retired record's status points to, if no live record is known to replace it.

    A record that it replaces, amends or the like is named for that reason, and is no pointer.
    """
    if not record.retired or record.current:
        return []
    firm = {other for kind, others in record.relations.items() if kind != "relates_to" for other in others}
    found = [pointer for text in _texts(record, lone_link) for pointer in _pointers_in(text, record, library)]
    return [pointer for pointer in dict.fromkeys(found) if pointer.record not in firm][:_MOST]


def _texts(record: Record, lone_link: Field | None) -> Iterator[str]:
    """Yields the statuses, and the fields whose label points: `See: …`, `Superseded by: …`."""
    for field in (*record.fields, *([lone_link] if lone_link else [])):
        label_points = plays(field.label, "see") or (field.key == "relates_to" and _says_see(field.label))
        is_at_the_top = field.in_header or field.style == "notice"
        if is_at_the_top and (field.key in ("status", "superseded_by") or label_points):
            yield field.value


def _pointers_in(text: str, record: Record, library: Library) -> Iterator[Pointer]:
    named: list[Pointer] = []

    def slot(pointer: Pointer) -> str:
        named.append(pointer)
        return f"\ue000{len(named) - 1}\ue001"

    masked, text = "", text.replace("\ue000", "")  # so that a link's own words and stops count for nothing
    for span in inline.spans(text, record.definitions):
        if span.kind in ("link", "url"):
            other = library.lookup.resolve(Reference(span.text, href=span.href), record.source)
            is_elsewhere = other is not record and not span.href.startswith("#")
            written = re.sub(r"[.。](?=\][(\[])", "", text[span.start : span.end])  # our sentence has a stop
            masked += slot(Pointer(other, "" if other else written)) * is_elsewhere
        elif span.kind == "text":
            position = 0
            for match, other in library.mentioned(span.text, record):
                masked += span.text[position : match.start()] + slot(Pointer(other))
                position = match.end()
            masked += span.text[position:]
    for sentence in filter(_points, _SENTENCE_END.split(masked)):
        yield from (named[int(number)] for number in _SLOT.findall(sentence))


def _points(sentence: str) -> bool:
    """Whether a sentence points on: `See X`, `Rejected in favour of X`, or `X` alone. Not `Accepted in X`."""
    words = _SLOT.sub(" ", sentence)
    senses = _senses_in(words)
    if any(sense.status in RETIRED for sense in senses):
        return True
    return not pieces_of(words) or (_says_see(words) and not senses[0].status)


def _senses_in(text: str) -> list[Sense]:
    """Returns the meanings of the phrases that we know in a text."""
    pieces = pieces_of(text)
    return [found[0] for at in range(len(pieces)) if (found := our_words().longest(pieces, at))]


def _says_see(text: str) -> bool:
    """Whether a text has a word such as `see` or `instead`, even within a longer phrase: `see also`."""
    in_a_phrase = any(plays(piece, "see") for piece in pieces_of(text))
    return in_a_phrase or any(sense.roles & {"see", "instead"} for sense in _senses_in(text))
