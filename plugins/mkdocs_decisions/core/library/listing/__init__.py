"""The tables and lists in which a log's README names its records, and where they disagree with those."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...markdown import inline
from ...model import Page, Record
from ...reading.meaning import status_in
from ...reading.meaning.tokenizer import Tokenizer
from ...reading.names import is_index
from ...words.folding import squeezed, words_of
from ...words.lexicon import Status
from ...words.vocabulary import Vocabulary
from ..library import Library
from ..log import Log
from .rows import Listing, Row, listings_in

Kind = Literal["missing", "gone", "misfiled", "href", "number", "status", "title", "date"]
_FIRST_LINK = re.compile(r"(?m)^[ \t]*+(?:\||[-*+] |\d+\. )[^\[\n]{0,20}\[[^\]\n]*\]\(([^)\s]+)")


class Drift(NamedTuple):
    kind: Kind
    record: Record | None
    row: Row | None = None


def index_pages(log: Log) -> list[Page]:
    return [page for page in log.pages if is_index(page.path) or page.holds_entries]


class Index:
    """One page's listings. There are none unless they set out to list every record under its folder."""

    def __init__(self, page: Page, log: Log, library: Library, vocabulary: Vocabulary) -> None:
        self.page = page
        self._tokenizer = Tokenizer(vocabulary.lexicon, page.definitions)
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
        self.listings = listings_in(page, library, vocabulary)
        self.rows = [row for listing in self.listings for row in listing.rows]
        self._listed = {row.record for row in self.rows}
        if not self._is_meant_to_be_whole():
            self.listings, self.rows = [], []
        for href in _FIRST_LINK.findall(
            page.document.text
        ):  # a row that we did not take for one is not missing
            if isinstance(linked := library.target_of(page, href), Record):
                self._listed.add(linked)

    def _is_meant_to_be_whole(self) -> bool:
        """A few records to start with are no index. One that has fallen behind has the early ones."""
        places = [at for at, record in enumerate(self.records) if record in self._listed]
        if any("status" in listing.columns for listing in self.listings):
            return True
        return bool(places) and 2 * len(places) > places[-1] and (len(places) > 1 or len(self.records) < 4)

    def status_of(self, row: Row) -> Status:
        return status_in(row.text_of("status"), self._tokenizer)

    def drift(self) -> Iterator[Drift]:
        for listing in self.listings:
            for row in listing.rows:
                yield from (Drift(kind, row.record, row) for kind in self._faults(row, listing))
        yield from (Drift("missing", record) for record in self._missing()) if self.listings else ()

    def _missing(self) -> Iterator[Record]:
        """An index may leave out a whole sub-folder, or all that is retired."""
        listed = [record for record in self.records if record in self._listed]
        folders = {record.folder for record in listed} or {record.folder for record in self.records}
        earlier = self.records[: self.records.index(listed[-1])] if listed else []
        drops_the_retired = (
            not any(each.retired for each in listed) and sum(each.retired for each in earlier) > 1
        )
        for record in self.records:
            is_due = record.folder in folders or not record.folder or len(folders) > 2
            if record not in self._listed and is_due and not (record.retired and drops_the_retired):
                yield record

    def _faults(self, row: Row, listing: Listing) -> Iterator[Kind]:
        record = row.record
        if record is None:
            yield "gone"
            return
        right = self.listing_for(record.standing)
        if right and right.columns == listing.columns and listing.status not in (None, record.standing):
            yield "misfiled"
            return
        faults: dict[Kind, bool] = {
            "href": row.is_dead,
            "number": any(int(row.text(slot)) != record.number for slot in row.all("number")),
            "status": self._has_another_status(row, record),
            "title": self._has_another_title(row, record),
            "date": self._has_another_date(row, record),
        }
        yield from (kind for kind, is_so in faults.items() if is_so)

    def listing_for(self, status: Status) -> Listing | None:
        """The one under a heading such as `Superseded`."""
        return next((listing for listing in self.listings if listing.status == status), None)

    def _others(self, row: Row, slot: str) -> list[tuple[Row, Record]]:
        return [
            (each, each.record)
            for each in self.rows[:200]
            if each is not row and each.record and each.text_of(slot)
        ]

    def _has_another_status(self, row: Row, record: Record) -> bool:
        """A sign or a word that we do not know means what it does in other rows."""
        if not row.all("status") or record.standing in ("other", "unknown") or record.doubts:
            return False
        listed, cell = self.status_of(row), row.text_of("status")
        if listed == "other" or (listed == "unknown" and cell):
            others = [(each.text_of("status"), other.standing) for each, other in self._others(row, "status")]
            meanings = Counter(standing for text, standing in others if text == cell)
            usual = Counter(text for text, standing in others if standing == record.standing).most_common(1)
            is_usual = bool(usual) and usual[0][0] == cell
            return not is_usual and max(meanings.values(), default=0) > meanings[record.standing] + (
                not usual
            )
        return listed != record.standing

    def _has_another_title(self, row: Row, record: Record) -> bool:
        """Only where the other rows give titles word for word. A shortened title is not another."""

        def is_verbatim(each: Row, other: Record) -> bool:
            return squeezed(inline.plain(each.text_of("title"))) == squeezed(other.title)

        words = set(words_of(inline.plain(row.text_of("title"))))
        if is_verbatim(row, record) or words <= set(words_of(f"{record.title} {record.name.rest}")):
            return False
        others = self._others(row, "title")
        is_annotated = set(words_of(record.title)) <= words
        return not is_annotated and sum(is_verbatim(*each) for each in others) >= (
            0.9 if len(others) > 9 else 0.5
        ) * len(others)

    def _has_another_date(self, row: Row, record: Record) -> bool:
        """Only where the other rows give the records' own dates, and not those of something else."""
        cell = row.text_of("date")
        if not record.date or not cell[:1].isdigit() or str(record.date) in cell:
            return False
        others = self._others(row, "date")
        agreeing = sum(str(other.date) in each.text_of("date") for each, other in others)
        return agreeing > 0 and agreeing >= (0.9 if len(others) > 9 else 0.5) * len(others)
