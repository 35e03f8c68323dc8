"""Bringing the listing in a log's README up to date. A new row is shaped as its neighbour is."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from ..library.listing import Catalogue, Drift
from ..library.listing.rows import ListedRow, Listing, Slot
from ..model import Record, series_of
from ..words.lexicon import Status
from ..words.phrases import word_for
from .cells import Cells, StatusCells, in_a_cell
from .pieces import href_to
from .shelving import under_a_heading
from .splices import Splice, after_line, renumbered, replacing, spliced, without_lines


def with_a_table(saved: str, cells: Cells) -> str:
    """Returns a README that has no listing, or is not there yet, with one at its end."""
    heading = word_for(cells.language, "log", "names")
    has_text = bool(saved.strip())
    gap = "\n" * (2 - len(re.findall(r"\n", saved[len(saved.rstrip()) :])[:2])) if has_text else ""
    end = len(saved.encode())
    return spliced(
        saved, [Splice(end, end, f"{gap}{'##' if has_text else '#'} {heading}\n\n{cells.table()}\n")]
    )


class Update:
    """The changes that bring one page's listings up to date."""

    def __init__(self, catalogue: Catalogue, cells: Cells) -> None:
        self._catalogue = catalogue
        self._cells = cells
        self._statuses = StatusCells(catalogue, cells)
        self._document = catalogue.page.document
        self._order = {record: at for at, record in enumerate(catalogue.records)}

    def text(self) -> str:
        """Returns the page's new text."""
        drift = list(self._catalogue.drift())
        is_reversed = any(map(self._is_newest_first, self._catalogue.listings))
        drift.sort(
            key=lambda change: self._order.get(change.record, 0) if change.record else 0, reverse=is_reversed
        )
        splices = [splice for change in drift for splice in self._mend(change)]
        return spliced(self._document.saved, [*splices, *self._new_listings(drift)])

    def _mend(self, drift: Drift) -> list[Splice]:
        """Returns the splices that mend one fault: a row taken out, added, moved or corrected."""
        kind, record, row = drift
        splices = [without_lines(self._document, row.lines)] if row and kind in ("gone", "misfiled") else []
        if record and kind in ("missing", "misfiled"):
            listing = self._listing_for(record, row)
            return [*splices, self._insertion(listing, record, row)] if listing else splices
        if record and row:
            start = self._document.line_starts[row.lines.start]
            for slot in row.all(kind) + row.all("name") * (kind == "href"):
                text = self._corrected(slot, row, record)
                splices.append(replacing(self._document, start + slot.start, start + slot.end, text))
        return splices

    def _new_listings(self, drift: list[Drift]) -> Iterator[Splice]:
        """Starts listings for the rows that none can take, shaped as the one that they come from."""
        homeless: dict[tuple[Status, tuple[str, ...]], list[tuple[Listing, Record, str]]] = defaultdict(list)
        for kind, record, row in drift:
            if record and kind in ("missing", "misfiled") and not self._listing_for(record, row):
                model = self._holder_of(row) if row else self._nearest(self._catalogue.listings, record)
                text = self._moved(row, record) if row else self._new_row(model, record)
                homeless[record.standing, tuple(model.head)].append((model, record, text))
        for entries in homeless.values():
            model, record, _ = entries[0]
            word = self._cells.wording.word(record.standing, record)
            yield from under_a_heading(
                self._catalogue, model, record.standing, word, [text for *_, text in entries]
            )

    def _value(self, slot: Slot, row: ListedRow, record: Record) -> str:
        """Returns what a row like `row` would have in `slot`, if it were the record's."""
        old = row.text(slot)
        if slot.role == "letters":
            return old if series_of(old) == record.name.series else record.name.prefix
        if slot.role == "number" and record.name.lead:
            return record.name.digits
        if slot.role == "number":
            return "" if record.number is None else renumbered(old, record.number)
        if slot.role == "href":
            return f"({'./' * old.startswith('(./')}{href_to(record, self._cells.source)})"
        if slot.role == "name":
            return in_a_cell(record.name.stem) + ".md" * old.endswith(".md")
        if slot.role == "status":
            return self._statuses.fresh(record, old) + " " * (
                not old and row.line[slot.end :].startswith("|")
            )
        return {"title": in_a_cell(record.title), "date": str(record.date or "")}.get(slot.role, "")

    def _corrected(self, slot: Slot, row: ListedRow, record: Record) -> str:
        """Returns what the record's own row should have in `slot`. A link keeps its anchor and its title."""
        old, new = row.text(slot), self._value(slot, row, record)
        if slot.role == "status" and old:
            return self._statuses.corrected(row, record)
        rest = re.search(r"""(?:#[^\s)>]*)?(?: +["'].*)?\)$""", old)
        return new[:-1] + rest[0] if slot.role == "href" and rest and "#" not in new else new

    def _holder_of(self, row: ListedRow) -> Listing:
        return next(listing for listing in self._catalogue.listings if row in listing.rows)

    def _listing_for(self, record: Record, own_row: ListedRow | None) -> Listing | None:
        """Picks a listing under the record's status; else under no status; else under one that will do."""
        listings = self._catalogue.listings
        if own_row:
            listings = [listing for listing in listings if listing.head == self._holder_of(own_row).head]
        if shelf := self._catalogue.shelf_for(record.standing):
            fitting = [listing for listing in listings if listing.shelf is shelf]
        else:
            unshelved = [] if own_row else [listing for listing in listings if not listing.shelf]
            fitting = unshelved or [
                listing for listing in listings if listing.shelf and listing.shelf.tolerates(record.standing)
            ]
        return self._nearest(fitting, record) if fitting else None

    def _nearest(self, listings: list[Listing], record: Record) -> Listing:
        """Picks the listing that holds nearly all records; else that of the record before this one."""
        largest = max(listings, key=lambda listing: len(listing.rows))
        if len(largest.rows) >= 0.8 * len({row.record for row in self._catalogue.rows}):
            return largest
        return max(
            listings,
            key=lambda listing: max(
                (self._nearness(row, record) for row in listing.rows), default=(False, False, 0)
            ),
        )

    def _nearness(self, row: ListedRow, record: Record) -> tuple[bool, bool, int]:
        """Ranks a row as a neighbour: in the same folder, before the record, and few steps from it."""
        if row.record not in self._order or row.record is None:
            return False, False, -len(self._order)
        steps = self._order[record] - self._order[row.record]
        return row.record.folder == record.folder, steps > 0, -abs(steps)

    def _is_newest_first(self, listing: Listing) -> bool:
        places = [self._order[row.record] for row in listing.rows if row.record and row.record in self._order]
        return len(places) > 1 and places == sorted(places, reverse=True)

    def _neighbour(self, listing: Listing, record: Record) -> ListedRow | None:
        rows = (row for row in listing.rows if row.record)
        return max(rows, key=lambda row: self._nearness(row, record), default=None)

    def _insertion(self, listing: Listing, record: Record, own_row: ListedRow | None) -> Splice:
        """Adds a record's row beside its neighbour's, in the listing's order."""
        neighbour = self._neighbour(listing, record)
        line = self._moved(own_row, record) if own_row else self._new_row(listing, record)
        if neighbour is None:
            return after_line(self._document, listing.block.end - 1, line)
        if self._nearness(neighbour, record)[1] != self._is_newest_first(listing):
            end = self._document.byte_starts[neighbour.lines.stop]
            is_last = not self._document.saved_lines[neighbour.lines.stop - 1].endswith(("\n", "\r"))
            return Splice(end, end, f"\n{line}" if is_last else f"{line}\n")
        start = self._document.byte_starts[neighbour.lines.start]
        return Splice(start, start, f"{line}\n")

    def _new_row(self, listing: Listing, record: Record) -> str:
        """Returns a row shaped as its neighbour, with none of that one's remarks, and not struck through."""
        model = self._neighbour(listing, record)
        if model is None:
            return self._cells.row(record, listing.columns)
        line = _filled(model, {slot: self._value(slot, model, record) for slot in model.slots})
        return line if record.retired else line.replace("~~", "")

    def _moved(self, row: ListedRow, record: Record) -> str:
        """Returns a row corrected for its new place, with all that the team wrote in it."""
        stale = [slot for kind in self._catalogue.faults_in(row, record) for slot in row.all(kind)]
        line = _filled(row, {slot: self._corrected(slot, row, record) for slot in stale})
        return "\n".join([line, *self._document.lines[row.lines.start + 1 : row.lines.stop]])


def _filled(row: ListedRow, values: dict[Slot, str]) -> str:
    """Returns a row's line with new values in some of its slots."""
    line = row.line
    for slot in sorted(values, key=lambda slot: -slot.start):
        line = line[: slot.start] + values[slot] + line[slot.end :]
    return line
