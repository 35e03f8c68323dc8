"""A record's dates. They are settled last, as the folder's other dates may show how to read them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import limits
from ...markdown import inline
from ...model import Field, Record
from ...words.dates import DateOrder, Written, end_of_month, find_dates
from ...words.folding import fold
from ..meaning.statement import Statement
from .witnesses import Witness

DATE_KEYS = ("date", "created", "review_by", "review_queued_at", "review_decided_at")


class WrittenDates(NamedTuple):
    stated: dict[str, tuple[Written, int]]  # by field key, with their lines; `status` is the status's own
    changelog: list[Written]

    def all(self) -> list[Written]:
        return [*(written for written, _ in self.stated.values()), *self.changelog]


def written_dates(
    record: Record, statements: Sequence[tuple[Field, Statement]], agreeing: Sequence[Witness]
) -> WrittenDates:
    stated: dict[str, tuple[Written, int]] = {}
    for field in record.fields:
        if field.key in DATE_KEYS and field.key not in stated:
            value = field.value[: limits.FIELD_CHARACTERS]
            text = value if field.literal else inline.plain(inline.unstruck(value))
            written = next(find_dates(fold(text)), None)
            if not written and field.key == "review_by":
                written = _review_due(record, field, text)
            if written:
                stated[field.key] = written, field.line
    if record.entry and record.entry.date:
        stated.setdefault("date", (record.entry.date, 1))
    if with_status := next(_status_dates(record, statements, agreeing), None):
        stated["status"] = with_status
    changelog = [date for _, said in statements if said.setting == "history" for date in said.dates]
    changelog += [date for _, said in statements for _, date in said.former]
    return WrittenDates(stated, changelog)


def _review_due(record: Record, field: Field, text: str) -> Written | None:
    """A review is due by the end of its month. One for `Q3 2026` would never come up, so we say so."""
    written = end_of_month(fold(text))
    if not written and re.search(r"(?<!\d)20\d\d(?!\d)", text):
        message = (
            f"The review date {text[:60]!r} names no day or month, so no review falls due. Write it "
            "as YYYY-MM-DD."
        )
        record.report("ambiguous-date", field.line, message)
    return written


def _status_dates(
    record: Record, statements: Sequence[tuple[Field, Statement]], agreeing: Sequence[Witness]
) -> Iterator[tuple[Written, int]]:
    """The best first. In the history of a retired record, its acceptance counts before its end."""
    told = [(each.field, each.event) for each in agreeing if each.field.style != "history"]
    told += [(field, each) for field, said in statements for each in said.events if each.status == "accepted"]
    told += [(each.field, each.event) for each in agreeing]
    for field, event in told:
        if event.date and (event.status == record.status or record.retired):
            yield event.date, field.line
    for field, said in statements if record.retired else ():
        yield from ((date, field.line) for status, date in said.former if status == "accepted")


def settle_dates(record: Record, dates: WrittenDates, order: DateOrder | None) -> None:
    """Its date is that of its field, its status, its creation, its name or its changelog, in that order."""
    for key, (written, line) in dates.stated.items():
        if day := written.resolve(order):
            record.dates[key] = day
        elif written.impossible:
            message = f"There is no such date as {written.text}. Correct it, as YYYY-MM-DD."
            record.report("invalid-date", line, message)
        else:
            fix = ", or set `date_order` to dmy or mdy" if written.dmy else ""
            message = (
                f"The date {written.text} can be read in more than one way. Write it as YYYY-MM-DD{fix}."
            )
            record.report("ambiguous-date", line, message)
    if first := next((key for key in ("date", "status", "created") if key in dates.stated), None):
        record.date = record.dates.get(first)
        return
    days = [written.resolve(order) for written in dates.changelog]
    record.date = record.name.date or (min(filter(None, days)) if days and all(days) else None)
