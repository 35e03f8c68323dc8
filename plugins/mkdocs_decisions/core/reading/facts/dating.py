"""Finds a record's dates as they are written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ... import limits
from ...markdown import inline
from ...model import RETIRED, Field, Notes, Page, WrittenDates
from ...words.dates import Written, end_of_month, find_dates
from ...words.folding import fold
from ..meaning.statement import Statement
from .witnesses import Verdict

DATE_KEYS = ("date", "created", "review_by", "review_queued_at", "review_decided_at")


def written_dates(
    page: Page, statements: Sequence[tuple[Field, Statement]], verdict: Verdict, notes: Notes
) -> WrittenDates:
    stated: dict[str, tuple[Written, int]] = {}
    for field in page.fields:
        if field.key in DATE_KEYS and field.key not in stated:
            value = field.value[: limits.FIELD_CHARACTERS]
            text = value if field.literal else inline.plain(inline.unstruck(value))
            written = next(find_dates(fold(text)), None)
            if not written and field.key == "review_by":
                written = _review_due(field, text, notes)
            if written:
                stated[field.key] = written, field.line
    if page.entry and page.entry.date:
        stated.setdefault("date", (page.entry.date, 1))
    if with_status := next(_status_dates(statements, verdict), None):
        stated["status"] = with_status
    changelog = [date for _, said in statements if said.setting == "history" for date in said.dates]
    changelog += [date for _, said in statements for _, date in said.former]
    return WrittenDates(stated, tuple(changelog))


def _review_due(field: Field, text: str, notes: Notes) -> Written | None:
    """Returns the date of a review that names no day.

    A review is due by the end of its month. One for `Q3 2026` would never come up, so we say so.
    """
    written = end_of_month(fold(text))
    if not written and re.search(r"(?<!\d)20\d\d(?!\d)", text):
        message = (
            f"The review date {text[:60]!r} names no day or month, so no review falls due. Write it "
            "as YYYY-MM-DD."
        )
        notes.report("ambiguous-date", field.line, message)
    return written


def _status_dates(
    statements: Sequence[tuple[Field, Statement]], verdict: Verdict
) -> Iterator[tuple[Written, int]]:
    """Yields the dates that stand with a record's status, the best first.

    In the history of a retired record, its acceptance counts before its end.
    """
    told = [
        (witness.field, witness.event) for witness in verdict.agreeing if witness.field.style != "history"
    ]
    told += [
        (field, event) for field, said in statements for event in said.events if event.status == "accepted"
    ]
    told += [(witness.field, witness.event) for witness in verdict.agreeing]
    for field, event in told:
        if event.date and (event.status == verdict.status or verdict.status in RETIRED):
            yield event.date, field.line
    for field, said in statements if verdict.status in RETIRED else ():
        yield from ((date, field.line) for status, date in said.former if status == "accepted")
