"""The text of the cells and rows with which a README lists records."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from ..library.listing import Catalogue
from ..library.listing.rows import ListedRow
from ..markdown import inline
from ..markdown.document import Document
from ..model import ONCE_ACCEPTED, Facts, Field, Header, Record
from ..reading.meaning import status_in
from ..reading.meaning.tokens import flattened
from ..words.folding import SIGN
from ..words.phrases import cased_like, word_for
from .foretelling import Settled, without_fulfilled_notes
from .pieces import href_to
from .restating import NewStatus, restatements
from .splices import spliced
from .status_words import Wording, tells_more


def in_a_cell(text: str) -> str:
    """Escapes text for a table's cell."""
    return inline.escape(text).replace("|", "\\|")


class Cells:
    """Writes what a listing in the file `source` says of each record."""

    def __init__(self, source: str, records: Sequence[Record], wording: Wording) -> None:
        self.source = source
        self._records = records
        self.wording = wording
        languages = Counter(record.header_language for record in records[-20:])
        self.language = languages.most_common(1)[0][0] if languages else "en"

    def link(self, record: Record, label: str) -> str:
        return f"[{in_a_cell(label)}]({href_to(record, self.source)})"

    def _successor(self, other: Record, record: Record) -> str:
        name = other.name_to_write(record.log, record.checkout)
        return in_a_cell(name) if other.is_apart_from(record.checkout) else self.link(other, name)

    def status(self, record: Record, model: str = "A") -> str:
        """Returns a record's status and successors, in the letter case of `model`."""
        if record.standing in ("other", "unknown"):
            return in_a_cell((record.status_text or "")[:40])
        word = cased_like(self.wording.word(record.standing, record), model)
        return word + self.successors(record, word)

    def successors(self, record: Record, word: str) -> str:
        """Returns what follows the `word` for its status: ` by [ADR-0003](0003-c.md)`, or nothing."""
        by = self.wording.by(word, record.header_language)
        named = ", ".join(self._successor(other, record) for other in record.related("superseded_by"))
        return f" {by} {named}" if named and by and record.standing == "superseded" else ""

    def row(self, record: Record, columns: Sequence[str | None]) -> str:
        title = self.link(record, record.title)
        cells = {
            "id": record.listed_number,
            "title": title,
            "decision": title,
            "status": self.status(record),
            "date": str(record.date or ""),
        }
        return f"| {' | '.join(cells.get(column or '', '') for column in columns)} |"

    def table(self) -> str:
        """Returns a table of all the records, less any column that would be empty."""
        records = self._records
        has = {
            "id": any(record.code for record in records),
            "title": True,
            "status": any(record.standing != "unknown" for record in records),
            "date": any(record.date for record in records),
        }
        columns = [column for column in has if has[column]]
        head = ["#" if column == "id" else word_for(self.language, "labels", column) for column in columns]
        lines = [f"| {' | '.join(head)} |", "|---" * len(columns) + "|"]
        return "\n".join([*lines, *(self.row(record, columns) for record in records)])


class StatusCells:
    """Writes a record's status as one page's listings put it."""

    def __init__(self, catalogue: Catalogue, cells: Cells) -> None:
        self._catalogue = catalogue
        self._cells = cells

    def fresh(self, record: Record, model: str) -> str:
        """Returns the status cell for a new row. `model` is that of its neighbour."""
        return self._usual(record) or self._cells.status(record, re.sub(SIGN, "", model) or "A")

    def corrected(self, row: ListedRow, record: Record) -> str:
        """Returns a row's cell with the record's status, keeping its links and remarks.

        `Proposed, for the budget` is kept behind the new status.
        """
        old = row.text_of("status")
        if self._is_bare(old):
            return self.fresh(record, old)
        cell, tokenizer = self._without_notes(old, record), self._catalogue.tokenizer
        new = self._new_status(record, cell)
        for splices in restatements(self._as_a_record(cell, record), new, tokenizer):
            if status_in(text := spliced(cell, splices), tokenizer) == record.standing:
                return text
        return f"{self.fresh(record, old)} {re.sub(f'^{SIGN} ?', '', cell)}"

    def _usual(self, record: Record) -> str:
        """Returns the cell that others of that standing have, unless it says more than the status."""
        alike = (
            row.text_of("status")
            for row in self._catalogue.rows
            if row.record
            and row.record is not record
            and row.record.standing == record.standing
            and (
                self._catalogue.status_of(row) in (record.standing, "other", "unknown")
                or self._catalogue.says_retired(row, record)
            )
        )
        used = Counter(text for text in alike if text).most_common()
        is_known = record.standing not in ("other", "unknown")
        return next(
            (text for text, _ in used if is_known and self._is_bare(text) and not tells_more(text)), ""
        )

    def _is_bare(self, cell: str) -> bool:
        """Whether it is one word or sign, or a badge, with no remark and no link."""
        tokens = list(flattened(self._catalogue.tokenizer.read(cell)))
        is_a_link = bool(re.search(r"(?<!!)\[[^\]]*\][(\[]|\[\^|<!--|~~", cell))
        return (
            len(tokens) < 2
            and not is_a_link
            and all(token.kind in ("status", "verb", "word") for token in tokens)
        )

    def _new_status(self, record: Record, cell: str) -> NewStatus:
        usual = self._usual(record)
        sign = re.search(SIGN, usual)
        word = re.sub(SIGN, "", inline.plain(usual)).strip()
        if self._catalogue.tokenizer.lexicon.status_of(word) != record.standing:
            word = self._cells.wording.word(record.standing, record)
        is_named = set(record.related("superseded_by")) <= set(self._catalogue.named_in(cell))
        ending = "" if is_named else self._cells.successors(record, word)
        return NewStatus(record.standing, word, date.min, sign[0] if sign else "", ending, is_a_cell=True)

    def _without_notes(self, cell: str, record: Record) -> str:
        """Takes out of a cell the notes that waited for what has now happened."""
        resolve, successors = self._catalogue.library.lookup.resolve, record.related("superseded_by")
        settled = Settled(
            is_decided=record.standing in (*ONCE_ACCEPTED, "rejected"),
            is_replaced=record.replaced,
            is_done_with=lambda named: resolve(named, self._cells.source) in successors,
        )
        notes = without_fulfilled_notes(self._as_a_record(cell, record), self._catalogue.tokenizer, settled)
        return spliced(cell, notes)

    def _as_a_record(self, cell: str, record: Record) -> Record:
        """Makes a record whose only text is `cell`, as its status, so that it is edited as a header is."""
        field = Field("status", "", cell, 1, "line")
        header, facts = Header(fields=(field,)), Facts(status_text=cell)
        return Record(
            self._cells.source, record.path, Document(cell), log=record.log, header=header, facts=facts
        )
