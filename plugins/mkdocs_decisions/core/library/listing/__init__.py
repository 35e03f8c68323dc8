"""The tables and lists in which a log's README names its records, and where they disagree with those."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...model import RETIRED, Page, Record
from ...reading.meaning import bare_status, status_in
from ...reading.meaning.tokenizer import Tokenizer
from ...reading.meaning.tokens import flattened
from ...reading.naming.names import is_index
from ...words.lexicon import Status
from ...words.vocabulary import Vocabulary
from ..library import Library
from ..logs.log import Log
from .rows import ListedRow, Listing, is_its_number, listings_in
from .shelves import Shelf, is_umbrella, shelves_in

Kind = Literal["missing", "gone", "misfiled", "href", "number", "status", "date"]
_UNSURE = ("other", "unknown")
_FIRST_LINK = re.compile(r"(?m)^[ \t]*+(?:\||[-*+] |\d+\. )[^\[\n]{0,20}\[[^\]\n]*\]\(([^)\s]+)")


class Drift(NamedTuple):
    """One way in which a listing disagrees with the records."""

    kind: Kind
    record: Record | None
    row: ListedRow | None = None


def index_pages(log: Log) -> list[Page]:
    """Returns the pages of a log that may list its records."""
    return [page for page in log.pages if is_index(page.path) or page.holds_entries]


class Catalogue:
    """One page's listings. There are none unless they set out to list every record under its folder."""

    def __init__(self, page: Page, log: Log, library: Library, vocabulary: Vocabulary) -> None:
        self.page = page
        self.library = library
        self.tokenizer = Tokenizer(vocabulary.lexicon, page.definitions)
        folder = page.path.rpartition("/")[0]
        self.records = [
            record
            for record in log.originals
            if (
                record.source == page.source
                if page.holds_entries
                else f"{record.folder}/".startswith(f"{folder}/".lstrip("/"))
            )
        ]
        self._shelves = shelves_in(page, self.tokenizer)
        self.listings = listings_in(page, library, vocabulary, self._shelves)
        self.rows = [row for listing in self.listings for row in listing.rows]
        self._listed = {row.record for row in self.rows}
        if not self._is_meant_to_be_whole():
            self.listings, self.rows = [], []
        # A row that we did not take for one is not missing.
        for href in _FIRST_LINK.findall(page.document.text):
            if isinstance(linked := library.target_of(page, href), Record):
                self._listed.add(linked)

    def _is_meant_to_be_whole(self) -> bool:
        """Whether the listings set out to name every record.

        A few records to start with do not. Listings that have fallen behind have the early ones.
        """
        places = [at for at, record in enumerate(self.records) if record in self._listed]
        if any("status" in listing.columns for listing in self.listings):
            return True
        return bool(places) and 2 * len(places) > places[-1] and (len(places) > 1 or len(self.records) < 4)

    def status_of(self, row: ListedRow) -> Status:
        return status_in(row.text_of("status"), self.tokenizer)

    def drift(self) -> Iterator[Drift]:
        """Yields each row that is wrong, and each record that has none."""
        for listing in self.listings:
            for row in listing.rows:
                yield from (Drift(kind, row.record, row) for kind in self._faults(row, listing))
        yield from (Drift("missing", record) for record in self._missing()) if self.listings else ()

    def _missing(self) -> Iterator[Record]:
        """Yields the records that should have a row and have none.

        A page may leave out a whole sub-folder, all that is retired, or what fits under no heading.
        """
        listed = [record for record in self.records if record in self._listed]
        folders = {record.folder for record in listed} or {record.folder for record in self.records}
        earlier = self.records[: self.records.index(listed[-1])] if listed else []
        drops_the_retired = (
            not any(record.retired for record in listed) and sum(record.retired for record in earlier) > 1
        )
        for record in self.records:
            is_due = record.folder in folders or not record.folder or len(folders) > 2
            is_due &= record.standing not in _UNSURE or not all(listing.shelf for listing in self.listings)
            if record not in self._listed and is_due and not (record.retired and drops_the_retired):
                yield record

    def _faults(self, row: ListedRow, listing: Listing) -> Iterator[Kind]:
        record = row.record
        if record is None:
            if not self._tells_of_an_end(row):
                yield "gone"
            return
        if listing.shelf and self.is_misfiled(record, listing.shelf):
            yield "misfiled"
        else:
            yield from self.faults_in(row, record)

    def _tells_of_an_end(self, row: ListedRow) -> bool:
        """Whether a row is all that is left of a deleted record: `Withdrawn, see the minutes`."""
        return self.status_of(row) in RETIRED and not bare_status(row.text_of("status"), self.tokenizer)

    def faults_in(self, row: ListedRow, record: Record) -> Iterator[Kind]:
        """Yields what a row has wrong. Its title is never wrong: the author may word it as they like."""
        faults: dict[Kind, bool] = {
            "href": row.is_dead,
            "number": any(not is_its_number(row.text(slot), record) for slot in row.all("number")),
            "status": self._has_another_status(row, record),
            "date": self._has_another_date(row, record),
        }
        yield from (kind for kind, is_so in faults.items() if is_so)

    def is_misfiled(self, record: Record, shelf: Shelf) -> bool:
        """Whether a record stands under the heading of some other status."""
        if record.standing in _UNSURE or record.doubts or shelf.holds(record.standing):
            return False
        return self.shelf_for(record.standing) is not None or not shelf.tolerates(record.standing)

    def shelf_for(self, status: Status) -> Shelf | None:
        """Finds the heading under which a status belongs.

        It may be empty, if it stands beside one that is not. Any other may only explain the status.
        """
        parents = [listing.shelf.parent for listing in self.listings if listing.shelf]
        fitting = [shelf for shelf in self._shelves if shelf.holds(status) and shelf.parent in parents]
        exact = (shelf for shelf in fitting if any(word.status == status for word in shelf.words))
        return None if status in _UNSURE else next(exact, next(iter(fitting), None))

    def _others(self, row: ListedRow, slot: str) -> list[tuple[ListedRow, Record]]:
        """Lists the other rows that have something in `slot`, each with its record."""
        return [
            (other, other.record)
            for other in self.rows[:200]
            if other is not row and other.record and other.text_of(slot)
        ]

    def _has_another_status(self, row: ListedRow, record: Record) -> bool:
        """Whether a row gives a status that is not the record's.

        A sign or a word that we do not know means what it does in other rows.
        """
        if not row.all("status") or record.standing in _UNSURE or record.doubts:
            return False
        listed, cell = self.status_of(row), row.text_of("status")
        if listed == "other" or (listed == "unknown" and cell):
            others = [
                (other_row.text_of("status"), other.standing)
                for other_row, other in self._others(row, "status")
            ]
            meanings = Counter(standing for text, standing in others if text == cell)
            usual = Counter(text for text, standing in others if standing == record.standing).most_common(1)
            is_usual = bool(usual) and usual[0][0] == cell
            return not is_usual and max(meanings.values(), default=0) > meanings[record.standing] + (
                not usual
            )
        return listed != record.standing and not (listed == "deprecated" and self.says_retired(row, record))

    def says_retired(self, row: ListedRow, record: Record) -> bool:
        """Whether a cell gives a superseded record as `Retired`, or `Deprecated, see ADR-3`."""
        if record.standing != "superseded":
            return False
        tokens = flattened(self.tokenizer.read(row.text_of("status")))
        names_it = any(
            other in record.related("superseded_by") for other in self.named_in(row.text_of("status"))
        )
        return names_it or any(map(is_umbrella, tokens))

    def named_in(self, cell: str) -> list[Record | None]:
        """Returns the records that a cell refers to."""
        tokens = flattened(self.tokenizer.read(cell))
        resolve = self.library.lookup.resolve
        return [resolve(token.reference, self.page.source) for token in tokens if token.reference]

    def _has_another_date(self, row: ListedRow, record: Record) -> bool:
        """Whether a row's date is not the record's, where the other rows give their records' own dates."""
        cell = row.text_of("date")
        if not record.date or not cell[:1].isdigit() or str(record.date) in cell:
            return False
        others = self._others(row, "date")
        agreeing = sum(str(other.date) in other_row.text_of("date") for other_row, other in others)
        return agreeing > 0 and agreeing >= (0.9 if len(others) > 9 else 0.5) * len(others)
