"""Bringing the listing in a log's README up to date. A new row is shaped as its neighbour is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ..library.listing import Drift, Index
from ..library.listing.rows import Listing, Row, Slot
from ..markdown import inline
from ..model import Record
from ..words.folding import SIGN
from ..words.lexicon import Lexicon
from ..words.phrases import by_word, cased_like, word_for
from .pieces import href_to
from .splices import Splice, after_line, renumbered, replacing, spliced, without_lines
from .status_words import status_word


def _text(text: str) -> str:
    return inline.escape(text).replace("|", "\\|")


class Cells:
    """What a listing at `source` says of a record."""

    def __init__(self, source: str, records: Sequence[Record], lexicon: Lexicon) -> None:
        self.source = source
        self._records = records
        self._lexicon = lexicon
        languages = Counter(record.header_language for record in records[-20:])
        self.language = languages.most_common(1)[0][0] if languages else "en"

    def link(self, record: Record, label: str) -> str:
        return f"[{_text(label)}]({href_to(record, self.source)})"

    def _successor(self, other: Record, record: Record) -> str:
        name = other.name_in(record.log)
        return _text(name) if other.is_apart_from(record.checkout) else self.link(other, name)

    def status(self, record: Record, model: str = "A") -> str:
        if record.standing in ("other", "unknown"):
            return _text((record.status_text or "")[:40])
        word = cased_like(status_word(record, record.standing, self._records, self._lexicon), model)
        by, successors = by_word(record.header_language), record.related("superseded_by")
        named = ", ".join(self._successor(each, record) for each in successors)
        return f"{word} {by} {named}" if named and by and record.standing == "superseded" else word

    def row(self, record: Record, columns: Sequence[str | None]) -> str:
        title = self.link(record, record.title)
        number = record.name.digits or record.code.rpartition("-")[2]
        cells = {
            "id": number,
            "title": title,
            "decision": title,
            "status": self.status(record),
            "date": str(record.date or ""),
        }
        return f"| {' | '.join(cells.get(column or '', '') for column in columns)} |"

    def table(self) -> str:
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


def with_a_table(saved: str, cells: Cells) -> str:
    """A README that has no listing, or is not there yet, with one at its end."""
    heading = word_for(cells.language, "log", "names")
    has_text = bool(saved.strip())
    gap = "\n" * (2 - len(re.findall(r"\n", saved[len(saved.rstrip()) :])[:2])) if has_text else ""
    end = len(saved.encode())
    return spliced(
        saved, [Splice(end, end, f"{gap}{'##' if has_text else '#'} {heading}\n\n{cells.table()}\n")]
    )


class Update:
    def __init__(self, index: Index, cells: Cells) -> None:
        self._index = index
        self._cells = cells
        self._document = index.page.document
        self._order = {record: at for at, record in enumerate(index.records)}

    def text(self) -> str:
        drift = list(self._index.drift())
        is_reversed = any(map(self._is_newest_first, self._index.listings))
        drift.sort(
            key=lambda each: self._order.get(each.record, 0) if each.record else 0, reverse=is_reversed
        )
        return spliced(self._document.saved, [splice for each in drift for splice in self._mend(each)])

    def _mend(self, drift: Drift) -> list[Splice]:
        kind, record, row = drift
        splices = [without_lines(self._document, row.lines)] if row and kind in ("gone", "misfiled") else []
        if record and kind in ("missing", "misfiled"):
            return [*splices, self._insertion(record, row)]
        if record and row:
            start = self._document.line_starts[row.lines.start]
            for slot in row.all(kind) + row.all("name") * (kind == "href"):
                splices.append(
                    replacing(
                        self._document, start + slot.start, start + slot.end, self._value(slot, row, record)
                    )
                )
        return splices

    def _value(self, slot: Slot, row: Row, record: Record) -> str:
        old = row.text(slot)
        if slot.role == "number":
            return "" if record.number is None else renumbered(old, record.number)
        if slot.role == "href":
            return f"({'./' * old.startswith('(./')}{href_to(record, self._cells.source)})"
        if slot.role == "name":
            return _text(record.name.stem) + ".md" * old.endswith(".md")
        if slot.role == "status":
            return self._status(record, old) + " " * (not old and row.line[slot.end :].startswith("|"))
        return {"title": _text(record.title), "date": str(record.date or "")}.get(slot.role, "")

    def _status(self, record: Record, old: str) -> str:
        """As the listing puts it for others of that standing, unless they name a successor or a day."""
        alike = [
            each.text_of("status")
            for each in self._index.rows
            if each.record
            and each.record is not record
            and each.record.standing == record.standing
            and self._index.status_of(each) in (record.standing, "other", "unknown")
        ]
        plain = Counter(text for text in alike if 0 < len(text) < 25 and not re.search(r"\d", text))
        return (
            plain.most_common(1)[0][0] if plain else self._cells.status(record, re.sub(SIGN, "", old) or "A")
        )

    def _listing_for(self, record: Record) -> Listing:
        """That of its status; else the one that holds nearly all; else that of the record before it."""
        listings = [each for each in self._index.listings if each.status is None] or self._index.listings
        largest = max(listings, key=lambda each: len(each.rows))
        if own := self._index.listing_for(record.standing):
            return own
        if len(largest.rows) >= 0.8 * len({row.record for row in self._index.rows}):
            return largest
        return max(
            listings,
            key=lambda each: max(
                (self._nearness(row, record) for row in each.rows), default=(False, False, 0)
            ),
        )

    def _nearness(self, row: Row, record: Record) -> tuple[bool, bool, int]:
        if row.record not in self._order or row.record is None:
            return False, False, -len(self._order)
        steps = self._order[record] - self._order[row.record]
        return row.record.folder == record.folder, steps > 0, -abs(steps)

    def _is_newest_first(self, listing: Listing) -> bool:
        places = [self._order[row.record] for row in listing.rows if row.record and row.record in self._order]
        return len(places) > 1 and places == sorted(places, reverse=True)

    def _insertion(self, record: Record, own_row: Row | None) -> Splice:
        listing = self._listing_for(record)
        rows = [row for row in listing.rows if row.record]
        if not rows:
            return after_line(self._document, listing.block.end - 1, self._cells.row(record, listing.columns))
        neighbour = max(rows, key=lambda row: self._nearness(row, record))
        line = self._moved(own_row, record) if own_row else self._like(neighbour, record)
        if self._nearness(neighbour, record)[1] != self._is_newest_first(listing):
            end = self._document.byte_starts[neighbour.lines.stop]
            is_last = not self._document.saved_lines[neighbour.lines.stop - 1].endswith(("\n", "\r"))
            return Splice(end, end, f"\n{line}" if is_last else f"{line}\n")
        start = self._document.byte_starts[neighbour.lines.start]
        return Splice(start, start, f"{line}\n")

    def _like(self, model: Row, record: Record, roles: Sequence[str] | None = None) -> str:
        line = model.line
        for slot in sorted(model.slots, key=lambda slot: -slot.start):
            if roles is None or slot.role in roles:
                line = line[: slot.start] + self._value(slot, model, record) + line[slot.end :]
        return line

    def _moved(self, row: Row, record: Record) -> str:
        """The row with all that the team wrote in it."""
        rest = self._document.lines[row.lines.start + 1 : row.lines.stop]
        return "\n".join([self._like(row, record, ["status", "href"]), *rest])
