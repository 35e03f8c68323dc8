"""The rows for a record's relations. Each other record stands in one row, with what the author said of it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cache
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup, escape

from ...core.library.library import Library
from ...core.markdown import inline
from ...core.model import Field, Record, Reference
from ...core.words.folding import is_unspaced, words_of
from ...core.words.lexicon import listed, our_words, pieces_of
from ...core.words.vocabulary import RELATIONS, says_nothing
from ..links.linker import Linker
from ..markdown.inline_writer import record_anchor
from .badges import badge
from .messages import Messages
from .values import Values, literal

_FIRMEST_FIRST = ("superseded_by", "supersedes", "amended_by", "amends", "conflicts_with", "relates_to")
_APART = re.compile(r"(?:[,;]\s|[，、；]|\n|\s[·|/]\s)\s*")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")


@cache
def _connecting_words() -> frozenset[str]:
    phrases = chain(listed("verbs"), *(listed("grammar", role) for role in ("by", "by_first", "by_after")))
    return frozenset(words_of(" ".join(phrase for phrase, _ in phrases) + " to on and adr md status"))


@cache
def _connecting_characters() -> frozenset[str]:
    return frozenset("".join([*_connecting_words(), *(word for word, _ in listed("statuses", "superseded"))]))


def significant(text: str) -> set[str]:
    """Returns the words of a text, less those that only connect one record to another.

    Where a verb is split around a name, as in `已被 ADR-2 取代`, its halves connect too.
    """
    words = {word.lstrip("0") or "0" for word in words_of(text)} - _connecting_words()
    return {word for word in words if not (is_unspaced(word[0]) and set(word) <= _connecting_characters())}


def link(linker: Linker, other: Record, say: Messages | None = None) -> Markup:
    """Returns a link to a record by its full title. With `say`, its badge follows."""
    anchor = record_anchor(linker, other, escape(other.title_in(linker.log)))
    return Markup(f"{anchor} {badge(other, say)}" if say else anchor)


def aside(html: Markup) -> Markup:
    """Sets HTML in the muted style of a remark."""
    tag = "div" if "</li>" in html else "span"
    return Markup(f'<{tag} class="decision-aside">{html}</{tag}>')


class _Part(NamedTuple):
    """A stretch of a value that names records, or links elsewhere."""

    text: str
    names: list[tuple[int, int, Record]]
    links_elsewhere: bool


class Relations:
    """Makes the rows for one record's relations."""

    def __init__(self, record: Record, linker: Linker, say: Messages, values: Values) -> None:
        self._record = record
        self._linker = linker
        self._say = say
        self._library: Library = linker.contents.library
        self._values = values
        self._row_of: dict[Record, str] = {}  # the firmest relation that it stands in
        for kind in _FIRMEST_FIRST:
            self._row_of |= {other: kind for other in record.related(kind) if other not in self._row_of}
        names = (f"{other.title_in(record.log)} {other.id} {other.name.stem}" for other in self._row_of)
        self.words = significant(" ".join([record.standing, *names]))  # those that the rows say anyway

    def adds(self, field: Field) -> bool:
        """Whether a value says more than the rows do."""
        if field.literal:
            return not significant(field.text) <= self.words
        return self._adds(self._part(field.value))

    def is_bare(self, row: str) -> bool:
        """Whether a line of a status holds only a word for one, a date, and what the rows say."""
        pieces = pieces_of(inline.plain(row, self._record.definitions))
        sense, end = our_words().longest(pieces) or (None, 0)
        status = "".join(pieces[:end]), *pieces[:end]  # a script without spaces has a piece to a character
        known = " ".join([*(status if sense and sense.status else ()), *filter(str.isdigit, pieces)])
        return not self._adds(self._part(row), significant(known))

    def _adds(self, part: _Part, known: Set[str] = frozenset()) -> bool:
        rest = part.text
        for start, end, other in reversed(part.names):
            rest = rest[:start] + rest[end:] if other in self._row_of else rest
        return (
            part.links_elsewhere
            or not significant(inline.plain(rest, self._record.definitions)) <= self.words | known
        )

    def _authors_words(self, fields: Sequence[Field]) -> tuple[dict[Record, _Part], dict[str, list[Markup]]]:
        """Returns what is said of each related record; and by relation, what is said of none."""
        remarks: dict[Record, _Part] = {}
        others: dict[str, list[Markup]] = defaultdict(list)
        for field in filter(self.adds, fields):
            if says_nothing(field.value) and len(field.value) < 8 and self._record.related(field.key):
                continue
            if field.literal:
                rest = (line for line in field.value.split("\n") if not significant(line) <= self.words)
                others[field.key] += [aside(literal(line)) for line in rest]
                continue
            for part in filter(self._adds, self._parts(field.value)):
                named = next((other for *_, other in part.names if other in self._row_of), None)
                if named and named not in remarks:
                    remarks[named] = part
                else:
                    others[field.key].append(aside(self._values.markdown(part.text)))
        return remarks, others

    def rows(self, fields: Sequence[Field]) -> dict[str, list[Markup]]:
        remarks, others = self._authors_words(fields)
        told = {other for part in remarks.values() for *_, other in part.names} - remarks.keys()
        return {
            kind: [
                *(
                    self._item(other, remarks.get(other))
                    for other in self._record.related(kind)
                    if self._stands_in(kind, other) and not (kind == "relates_to" and other in told)
                ),
                *others[kind],
            ]
            for kind in RELATIONS
        }

    def _stands_in(self, kind: str, other: Record) -> bool:
        """Whether `other` is listed in the row of this relation.

        A circle, or a conflict beside another relation, is a fault, and is shown.
        """
        return self._row_of[other] == kind or kind in ("supersedes", "conflicts_with")

    def _item(self, other: Record, part: _Part | None) -> Markup:
        """`ADR-0005: Title (why)`, if the remark follows the name. Else the author's sentence as it is."""
        if part is None:
            return link(self._linker, other, self._say)
        start, end, first = part.names[0]
        if first is not other or part.text[:start].strip("*_ "):
            return Markup(f"{self._values.markdown(part.text)} {badge(other, self._say)}")
        remark = part.text[end:].removeprefix(part.text[:start].strip())
        return Markup(
            f"{link(self._linker, other, self._say)} {aside(self._values.markdown(remark.strip(': ')))}"
        )

    def _part(self, text: str) -> _Part:
        """Finds the records that a text names, and whether it links elsewhere."""
        names, links_elsewhere = [], False
        for span in inline.spans(text, self._record.definitions):
            if span.kind in ("link", "url"):
                other = self._library.lookup.resolve(
                    Reference(span.text, href=span.href), self._record.source
                )
                names += [(span.start, span.end, other)] if other else []
                links_elsewhere = links_elsewhere or not other
            elif span.kind == "text":
                found = self._library.mentioned(span.text, self._record)
                names += [
                    (span.start + match.start(), span.start + match.end(), other) for match, other in found
                ]
        return _Part(text, names, links_elsewhere)

    def _parts(self, value: str) -> Iterator[_Part]:
        """Cuts a value at commas and line ends, but only before a name or a link that opens a part."""
        masked = "".join(
            span.text if span.kind == "text" else "x" * (span.end - span.start)
            for span in inline.spans(value, self._record.definitions)
        )
        masked = _ASIDE.sub(lambda match: "x" * len(match[0]), masked)
        whole = self._part(value)
        openings = {start for start, _, _ in whole.names} | {
            at for at, character in enumerate(value) if character == "["
        }
        start = 0
        for gap in _APART.finditer(masked):
            if gap.end() in openings or (gap[0][0] == "\n" and len(value[start : gap.start()]) < 60):
                yield self._part(value[start : gap.start()].replace("\n", " "))
                start = gap.end()
        yield self._part(value[start:].replace("\n", " "))
