"""A decision, and what the rest of the library says of it."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from ..markdown.body import shorten
from ..words.lexicon import Status
from ..words.phrases import language_of_header
from .pages import Page
from .rules import Rule
from .values import PENDING, Affects, Claim, Doubt, Facts, Field, Option


class Record(Page, frozen=True, eq=False, kw_only=True):
    """A decision. `header` and `facts` are what its own text says; the rest depends on other records.

    Frozen values cannot hold each other in a circle, so it knows others by their keys, and finds them
    among its `peers`.
    """

    is_imported: ClassVar[bool] = False

    facts: Facts = Facts()

    # From its log
    id: str = ""
    status: Status = "unknown"  # its own, or the log's default
    date: datetime.date | None = None
    dates: Mapping[str, datetime.date] = {}  # by field key
    doubts: tuple[Doubt, ...] = ()
    language: str = ""  # of a translation
    original_key: str = ""
    translation_keys: tuple[str, ...] = ()

    # From the library
    affects: tuple[Affects, ...] = ()
    rules: tuple[Rule, ...] = ()  # its own, and those of the settings
    related_keys: Mapping[str, tuple[str, ...]] = {}  # by kind
    current_keys: tuple[str, ...] = ()
    replaced_off_site: bool = False  # by a record that is not published with it
    # By checkout, its log's name there if that is another. None where no name means it.
    log_elsewhere: Mapping[str, str | None] = {}
    peers: Mapping[str, Record] = {}

    @property
    def number(self) -> int | None:
        return self.header.number

    @property
    def serial(self) -> int | None:
        """The number that counts up from one record to the next: the 2 of `0002`, and of `412-02`."""
        last = re.match(r"\d+", self.name.digits.removeprefix(self.name.lead)) if self.name.lead else None
        return int(last[0]) if last else self.number

    @property
    def prefix(self) -> str:
        return self.header.prefix

    @property
    def code(self) -> str:
        return self.header.code

    @property
    def status_text(self) -> str | None:
        return self.facts.status_text

    @property
    def status_field(self) -> Field | None:
        return self.facts.status_field

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.facts.claims

    @property
    def tags(self) -> tuple[str, ...]:
        return self.facts.tags

    @property
    def translation_of(self) -> Record | None:
        return self.peers[self.original_key] if self.original_key else None

    @property
    def translations(self) -> list[Record]:
        return [self.peers[key] for key in self.translation_keys]

    def related(self, kind: str) -> list[Record]:
        return [self.peers[key] for key in self.related_keys.get(kind, ())]

    @property
    def relations(self) -> dict[str, list[Record]]:
        return {kind: self.related(kind) for kind in self.related_keys}

    @property
    def current(self) -> list[Record]:
        """The live records at the end of its supersession chain."""
        return [self.peers[key] for key in self.current_keys]

    @property
    def replaced(self) -> bool:
        own = self.status == "superseded" or any(claim.kind == "superseded_by" for claim in self.claims)
        return own or self.replaced_off_site or bool(self.related_keys.get("superseded_by"))

    @property
    def in_force(self) -> bool | None:
        if self.replaced:
            return False
        return None if self.status in ("other", "unknown") else self.status == "accepted"

    @property
    def retired(self) -> bool:
        return self.replaced or self.status in ("deprecated", "rejected")

    @property
    def pending(self) -> bool:
        return self.status in PENDING and not self.replaced

    @property
    def standing(self) -> Status:
        """The status that every view shows: its own, unless another record has replaced it."""
        return (
            "superseded" if self.replaced and self.status not in ("deprecated", "rejected") else self.status
        )

    @property
    def amendments(self) -> list[Record]:
        """The records to read together with it. Once it is retired, they no longer matter."""
        return [] if self.retired else self.related("amended_by")

    @property
    def full_title(self) -> str:
        return f"{self.code}: {self.title}" if self.code else self.title

    @property
    def short_name(self) -> str:
        return self.code or self.title

    @property
    def own_id(self) -> str:
        """Its id, less its log and folder."""
        return re.split("[:/]", self.id)[-1]

    @property
    def listed_number(self) -> str:
        """What a list shows in a column of numbers: `0002`, `412-02`, or `SEC-002` among several series."""
        digits = self.name.digits or self.code.rpartition("-")[2]
        return self.own_id if digits and self.own_id == self.name.prefix + digits else digits

    def id_in(self, log: str) -> str:
        """Returns its id for use in `log`. Anywhere but in its own, it has its log's name: `billing:0002`."""
        return self.id if log == self.log else f"{self.log}:{self.id.removeprefix(f'{self.log}:')}"

    def name_in(self, log: str) -> str:
        return self.short_name if log == self.log else f"{self.log}:{' ' * (not self.code)}{self.short_name}"

    def title_in(self, log: str) -> str:
        return f"{self.name_in(log)}: {self.title}" if self.code else self.name_in(log)

    def as_known_in(self, checkout: str) -> Record:
        """Returns the record as another checkout knows it.

        With the name that its log has in `checkout`, so that what we write there also holds alone.
        """
        log = self.log_elsewhere.get(checkout)
        return replace(self, log=log, id=f"{log}:{self.id.removeprefix(f'{self.log}:')}") if log else self

    def id_to_write(self, log: str, checkout: str) -> str:
        """Its id, for a file of `log` in `checkout`."""
        if log != self.log:
            return self.as_known_in(checkout).id_in("")
        return self.id.removeprefix(f"{log}:") if checkout else self.id

    def name_to_write(self, log: str, checkout: str) -> str:
        return self.short_name if log == self.log else self.as_known_in(checkout).name_in("")

    def is_apart_from(self, checkout: str) -> bool:
        """Whether it is another repository's. We neither write to it nor expect it to know of us."""
        return self.is_imported or self.checkout != checkout

    @property
    def header_language(self) -> str:
        """The language to add to its header in."""

        def find() -> str:
            headings = re.findall(r"(?m)^#+ (.*)", self.document.text)
            labels = [field.label for field in self.fields if not field.literal]
            return language_of_header((self.status_text or "")[:200], " ".join([*labels, *headings[:20]]))

        return self.kept(str, find, "language", self.status_text)

    @property
    def by_agent(self) -> bool:
        return self.text_of("authored_by").lower().startswith("agent")

    @property
    def summary(self) -> str | None:
        return self.kept(str, self._find_summary, "summary") or None

    def _find_summary(self) -> str:
        in_a_cell = shorten(self.text_of("decision")) if self.entry and self.entry.is_row else ""
        return (
            self.text_of("summary")
            or self.body.opening_of_decision()
            or (in_a_cell if in_a_cell.rstrip(".") != self.title else "")
        )

    def place_of(self, pattern: Affects) -> tuple[str, int]:
        """Returns the file and the line that state one of its patterns."""
        if pattern.source:
            return pattern.source, pattern.line
        return self.source, self.line_in_file(pattern.line)

    def review_overdue(self, today: datetime.date) -> bool:
        return self.in_force is not False and self.dates.get("review_by", today) < today


class ImportedRecord(Record, frozen=True, eq=False, kw_only=True):
    """A record of another site, as its index tells of it. Its `source` is our copy of that index."""

    is_imported: ClassVar[bool] = True

    url: str = ""  # http or https, or empty
    markdown_url: str = ""
    options: tuple[Option, ...] = ()
    given_summary: str = ""
    log_at_home: str = ""  # its own site's name for its log

    def name_in(self, log: str) -> str:
        """`org:web:ADR-0001`, where its site calls it `web:ADR-0001`."""
        if self.code and self.id.startswith(f"{self.log}:{self.log_at_home}:"):
            return f"{self.log}:{self.log_at_home}:{self.code}"
        return super().name_in(log)

    @property
    def summary(self) -> str | None:
        return self.given_summary or None

    @property
    def key(self) -> str:
        return f"{self.source}#{self.id}"

    def line_in_file(self, line: int) -> int:
        return 1


def joined(records: Iterable[Record]) -> dict[str, Record]:
    """Returns new records, by their keys, that are each other's peers."""
    peers: dict[str, Record] = {}
    peers.update([(record.key, replace(record, peers=peers)) for record in records])
    return peers
