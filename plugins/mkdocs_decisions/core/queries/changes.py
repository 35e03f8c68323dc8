"""What became of each record between two versions of a log."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..model import Record
from .edits import changed_fact, is_edited, is_reworded
from .pairing import paired

Kind = Literal["added", "removed", "renumbered", "status", "edited"]


class Change(NamedTuple):
    kind: Kind
    record: Record  # as it is; or as it was, if it was removed
    before: Record | None

    @property
    def reworded(self) -> bool:
        if self.before is None or self.kind == "removed":
            return False
        return is_reworded(self.before, self.record) or bool(changed_fact(self.before, self.record))


def changes(before: Sequence[Record], after: Sequence[Record]) -> Iterator[Change]:
    """Yields what became of each record, in the log's order, with what was removed last."""
    return _changes(before, after, paired(before, after))


def changes_by_id(before: Sequence[Record], after: Sequence[Record]) -> Iterator[Change]:
    """Yields the changes of imported records, which have no file or text to be known by."""
    known = {record.id: record for record in before}
    return _changes(before, after, {record: known[record.id] for record in after if record.id in known})


def _changes(
    before: Sequence[Record], after: Sequence[Record], earlier: Mapping[Record, Record]
) -> Iterator[Change]:
    for record in after:
        if kind := _kind(earlier.get(record), record):
            yield Change(kind, record, earlier.get(record))
    kept = set(earlier.values())
    yield from (Change("removed", record, record) for record in before if record not in kept)


def _kind(before: Record | None, after: Record) -> Kind | None:
    """Returns the weightiest way in which a record changed, if it did."""
    if before is None:
        return "added"
    has_another_serial = before.name.lead and after.name.lead and before.name.digits != after.name.digits
    has_another_number = before.number and before.number != after.number
    if before.name.number != after.name.number or has_another_number or has_another_serial:
        return "renumbered"
    if before.standing != after.standing:
        return "status"
    return "edited" if is_edited(before, after) else None
