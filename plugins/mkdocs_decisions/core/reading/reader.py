"""The one way in to reading. Each step is a pure function of a text and the conventions.

A result that the store has is taken from there, and a step's code is imported only when it must run.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import asdict, replace

from ..model import Facts, Header, Page, Record, Text
from ..model.values import Entries
from ..store import NO_STORE, Store, digest
from ..words.dates import DateOrder
from ..words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from .meaning.tokenizer import Tokenizer


class Conventions(Struct, frozen=True):
    """How a team wants its records read."""

    statuses: Mapping[str, str] = {}
    labels: Mapping[str, str] = {}
    default_status: str | None = None
    date_order: DateOrder | None = None
    logs: frozenset[str] = frozenset()  # the names of all logs, if there are several


def _awaits_an_end(facts: Facts, today: date) -> bool:
    """Whether a record tells of an end after `today`.

    A day before the record was written is no clock to go by: a reproducible build may be dated 1980.
    """
    if not facts.last_end or facts.last_end <= today:
        return False
    stated = facts.dates.stated
    written = (stated[key][0].resolve() for key in ("date", "created") if key in stated)
    return all(day is None or day <= today for day in written)


class Reader:
    """Reads texts by one team's conventions. Any step may raise `LimitExceeded`, and nothing else."""

    def __init__(self, conventions: Conventions, store: Store = NO_STORE, today: date | None = None) -> None:
        """Without `today`, every end has come, whatever its date."""
        self.today = today
        self.conventions = conventions
        self.store = store
        # Of two words that differ only in case the later counts, so their order is an input too.
        self.digest = digest(conventions, list(conventions.statuses), list(conventions.labels))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.conventions.statuses, self.conventions.labels)

    def tokenizer(self, page: Page, series: Collection[str]) -> Tokenizer:
        from .meaning.tokenizer import Tokenizer

        return Tokenizer(self.vocabulary.lexicon, page.definitions, series, self.conventions.logs)

    def page(self, text: Text, log: str, checkout: str = "") -> Page:
        """Finds a text's title, number and fields."""

        def read() -> Header:
            from .header.assembling import read_header

            return read_header(text, self.vocabulary)

        header = self.store.value(Header, read, "header", text.inputs, self.digest)
        return Page(
            **asdict(text),
            log=log,
            checkout=checkout,
            header=header,
            store=self.store,
            conventions=self.digest,
        )

    def record(self, page: Page, series: frozenset[str]) -> Record:
        """Reads a page as a record. `series` are the prefixes that its log puts before numbers."""

        def read(today: date | None = None) -> Facts:
            from .facts.record import read_facts

            return read_facts(page, self.tokenizer(page, series), today)

        facts = page.kept(Facts, read, "facts", series)
        if self.today and _awaits_an_end(facts, self.today):  # only then is the day an input
            facts = page.kept(Facts, lambda: read(self.today), "facts", series, self.today.isoformat())
        own = asdict(replace(page, findings=page.header.findings + facts.findings))
        return Record(
            **own, facts=facts, status=facts.status, doubts=facts.doubts, affects=page.header.affects
        )

    def why_not_a_record(self, record: Record, among_numbered: bool) -> str:
        """Tells a template, an index or a guide from a record, for which it returns nothing."""

        def read() -> str:
            from .sorting.record_or_not import why_not_a_record

            return why_not_a_record(record, among_numbered) or ""

        return record.kept(str, read, "sorting", record.status, among_numbered)

    def entries(self, file: Page, chosen: bool) -> Entries:
        """Finds the decisions in a file that is named or titled as a log, was `chosen`, or plainly is one."""

        def read() -> Entries:
            from .one_file import read_entries

            return read_entries(file, self.vocabulary, chosen)

        return file.kept(Entries, read, "entries", chosen)
