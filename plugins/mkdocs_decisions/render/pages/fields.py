"""A record's header as rows of HTML: every word that was lifted from the body, shown once."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from ...core.markdown.inline import FOOTNOTE_MARK
from ...core.model import Field, Record
from ...core.words.folding import SIGN
from ...core.words.lexicon import our_words, pieces_of, plays
from ...core.words.vocabulary import FIELD_LABELS, RELATIONS
from ..links.linker import Linker
from .badges import badge, status_word
from .messages import Messages, day
from .pointers import pointers
from .relations import Relations, aside, significant
from .values import Values, as_list

# Front matter that tells a site generator how to show the page, and says nothing of the decision.
_FOR_THE_GENERATOR = frozenset(
    "layout template parent grand_parent nav_order nav_exclude has_children permalink slug weight hide icon "  # noqa: SIM905
    "search comments sidebar sidebar_label sidebar_position render_macros toc".split()
)
_SHORT_STATUS = 60  # characters. More than that is a remark, and stands under the banner.
_BEFORE_THE_WORD = rf"(?i)(?:{SIGN}|[`*_ ])*"
_END_OF_A_CLAUSE = r"[`*_]*(?:[.,;:。，；]|\s[—–-]\s)[`*_]*\s*(?=\S)"
_BEFORE_A_TAIL = r"[`*_]*\s*(?=[(（\d]|\[\^|(?<=\s)\w)"  # `(2024-01-02)`, `by the board`


class FieldRow(NamedTuple):
    """A row of a record's field table."""

    key: str
    label: str
    html: Markup


def _remark_among(rows: list[str], bare: list[bool]) -> tuple[int, int]:
    """Returns where a remark starts and ends among the lines of a status. It never cuts a sentence."""

    def starts_anew(at: int) -> bool:
        above = rows[at - 1].rstrip("*_ ")
        is_open = above.endswith((":", "：", ",", "-", "–", "—")) or plays(above.rpartition(" ")[2], "by")
        return not is_open and not rows[at][:1].islower()

    def is_a_status(at: int) -> bool:
        found = our_words().longest(pieces_of(rows[at]))
        return bare[at] and bool(found and found[0].status) and starts_anew(at)

    start = next((at for at in range(bare.index(False), 0, -1) if starts_anew(at)), 0)
    end = len(rows)
    while is_a_status(end - 1):
        end -= 1
    return start, end


class Header:
    """A record's fields, sorted into the lead, the rows, and the remarks under the banner."""

    def __init__(
        self,
        record: Record,
        linker: Linker,
        say: Messages,
        lone_link: Field | None,
        footnotes: Mapping[str, int],
    ) -> None:
        """`lone_link` is all that stood under the Status heading. `footnotes` has the notes' numbers."""
        self._record = record
        self._say = say
        self._status_word = status_word(record, say)
        self._values = Values(record, linker, footnotes)
        self._fields: dict[str, list[Field]] = defaultdict(list)
        for field in sorted(record.fields, key=lambda field: field.line):
            if field.in_header and field.value and not (field.literal and field.key in _FOR_THE_GENERATOR):
                self._fields[field.key].append(field)
        if any(not rule.tool for rule in record.header.rules) and not record.header.rule_faults:
            self._fields.pop("rules", None)  # they have a section of their own
        for key in ("title", "id"):
            shown = significant(f"{record.full_title} {record.name.stem}")
            self._fields[key] = [field for field in self._fields[key] if not significant(field.text) <= shown]
        self.lead = [self._values.of(field) for field in self._fields.pop("summary", [])]
        self.pointers = pointers(record, lone_link, linker.contents.library)
        relations = Relations(record, linker, say, self._values)
        self._relations = relations.rows(
            [field for kind in RELATIONS for field in self._fields.get(kind, [])]
        )
        self._fields["status"] += [lone_link] if lone_link else []
        self._short: list[Field] = []
        self.remarks: list[Field] = []
        for field in self._own_statuses(relations):
            self._place_status(field, relations)

    def _place_status(self, field: Field, relations: Relations) -> None:
        """Sets a status beside the badge if it is short or bare, else under the banner.

        Bare lines around a remark, such as `Proposed`, tell a banner's reader nothing, and go by the badge.
        """
        rows = field.value.split("\n")
        bare = [relations.is_bare(row) for row in rows]
        if all(bare) or (len(field.text) <= _SHORT_STATUS and len(rows) < 3):
            self._short.append(field)
            return
        start, end = (0, len(rows)) if field.literal else _remark_among(rows, bare)
        around = replace(field, value="\n".join(rows[:start] + rows[end:]), lifts=range(0))
        if relations.adds(around) and pieces_of(around.text) != pieces_of(self._status_word):
            self._short.append(around)
        self.remarks.append(self._only(field, rows[start:end]) if around.value else field)

    def _only(self, field: Field, rows: list[str]) -> Field:
        """Returns a field with only some of its rows, at the line where they start."""
        lines = enumerate(self._record.document.lines[field.line - 1 : field.lifts.stop], field.line)
        line = next((number for number, text in lines if rows[0][:20] in text), field.line)
        return replace(field, value="\n".join(rows), line=line)

    def markdown(self, text: str) -> Markup:
        """Returns inline Markdown of this header as HTML."""
        return self._values.markdown(text)

    def _own_statuses(self, relations: Relations) -> list[Field]:
        """Returns the status fields that say more than the badge, the rows and each other do."""
        kept: list[Field] = []
        said = set(pieces_of(self._status_word))
        for field in sorted(self._fields["status"], key=lambda field: -len(field.text)):
            has_a_note = not field.literal and FOOTNOTE_MARK.search(field.value)
            if has_a_note or (relations.adds(field) and not set(pieces_of(field.text)) <= said):
                kept.append(field)
                said.update(pieces_of(field.text))
        return sorted(kept, key=lambda field: field.line)

    def remark(self, field: Field) -> Markup:
        """Returns a long status as HTML, less the word for it, which the banner opens with."""
        return self._as_its_own(field, self._opening(field, _END_OF_A_CLAUSE))

    def _beside_the_badge(self, field: Field) -> Markup:
        """Returns a short status less the first word, which the badge stands for: `(2024-01-02)`."""
        if without := self._opening(field, f"(?:{_END_OF_A_CLAUSE}|{_BEFORE_A_TAIL})"):
            return self._values.of(field, without, is_a_sentence=False)
        return self._as_its_own(field)

    def _opening(self, field: Field, ending: str) -> int:
        """Counts the characters of the value that only repeat our word for the status."""
        ours = "|".join(map(re.escape, (self._record.standing, self._status_word)))
        found = re.match(
            f"{_BEFORE_THE_WORD}(?:{ours}){ending}", field.text if field.literal else field.value
        )
        return found.end() if found else 0

    def _as_its_own(self, field: Field, without: int = 0) -> Markup:
        """Returns a status as HTML, marked as the record's own words if it was overtaken.

        `Accepted`, in a record that is no longer in force, must not pass for our word.
        """
        html, first = self._values.of(field, without), our_words().longest(pieces_of(field.text[:40]))
        is_overtaken = self._record.retired and first and first[0].status in ("accepted", "proposed", "draft")
        return self._say("own_words", words=html) if is_overtaken else html

    def _status(self) -> list[Markup]:
        record = self._record
        parts = [] if record.standing == "unknown" else [badge(record, self._say)]
        parts += [aside(Markup("; ").join(map(self._beside_the_badge, self._short)))] if self._short else []
        return [Markup(" ").join(parts)] if parts else []

    def _affects(self, fields: list[Field]) -> Iterator[Markup]:
        affects = self._record.affects
        for affected in affects:
            code = Markup("<code>{}:{}</code>").format(affected.type, affected.pattern)
            asides = [
                text
                for text in (
                    affected.repo and self._say.text("affects_in", repository=affected.repo),
                    affected.note,
                )
                if text
            ]
            yield (self._say("affects_except", pattern=code) if affected.negate else code) + (
                f" ({'; '.join(asides)})" if asides else ""
            )
        shown = significant(" ".join(f"{affected.type} {affected.pattern}" for affected in affects))
        more = (field for field in fields if not field.literal and not significant(field.text) <= shown)
        yield from (aside(self._values.of(field)) for field in more)

    def _items(self, key: str) -> list[Markup]:
        record, fields = self._record, self._fields.get(key, [])
        if key == "status":
            return self._status()
        if key in RELATIONS:
            return self._relations[key]
        if key == "affects" and record.affects:
            return list(self._affects(fields))
        if key == "date" and not fields and record.date:
            return [day(record.date)]
        return list(dict.fromkeys(map(self._values.of, fields)))

    def _rows(self, keys: list[str]) -> Iterator[FieldRow]:
        for key in dict.fromkeys(keys):
            if items := self._items(key):
                label = self._say.text(f"field_{key}") if key in FIELD_LABELS else self._fields[key][0].label
                yield FieldRow(key, label, as_list(items))

    def table_rows(self) -> list[FieldRow]:
        """Returns the rows in the order of the field table, then the team's own."""
        return list(self._rows([*FIELD_LABELS, *self._fields]))

    def inline_rows(self) -> list[FieldRow]:
        """Returns the rows in the record's own order, then what we worked out."""
        own = sorted(
            (key for key, fields in self._fields.items() if fields), key=lambda key: self._fields[key][0].line
        )
        return list(self._rows([*own, *FIELD_LABELS]))
