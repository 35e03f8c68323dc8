"""Settles what a record's own text leaves open: the order of day and month, and a status that it lacks."""

from __future__ import annotations

from datetime import date

from msgspec.structs import replace

from ...model import PENDING, RETIRED, Notes, Record
from ...model.values import stage_of
from ...words.dates import DateOrder
from ...words.lexicon import STATUSES, Status


def settled(record: Record, order: DateOrder | None, default_status: str | None) -> Record:
    """Returns the record with its dates read in `order`, and the default status if it states none."""
    notes = Notes(record, record.findings, record.doubts)
    dates = _dates(record, order, notes)
    status = _status(record, default_status, notes)
    return replace(
        record, dates=dates, date=_date(record, dates, order), status=status, findings=tuple(notes.findings)
    )


def held_to_its_place(record: Record) -> Record:
    """Adds a doubt for a folder named `superseded`, or a name that ends in `-rejected`, that disagrees."""
    notes = Notes(record, record.findings, record.doubts)
    for sign, status in record.facts.signs:
        if _gainsays(status, record):
            own = "states no status" if record.status == "unknown" else f"says {record.status}"
            advice = f"The record {own}. Correct whichever is wrong."
            notes.doubt("doubtful-status", record.line_of("status"), "place", sign, advice=advice)
    return replace(record, findings=tuple(notes.findings), doubts=tuple(notes.doubts))


def _gainsays(status: Status, record: Record) -> bool:
    """Whether a status that its place suggests disagrees with the record's own."""
    if status in (*RETIRED, "other"):
        return not record.retired and record.status != "other"
    return record.status in ("accepted", *PENDING) and stage_of(status) != stage_of(record.status)


def _dates(record: Record, order: DateOrder | None, notes: Notes) -> dict[str, date]:
    dates = {}
    for key, (written, line) in record.facts.dates.stated.items():
        if day := written.resolve(order):
            dates[key] = day
        elif written.impossible:
            message = f"There is no such date as {written.text}. Correct it, as YYYY-MM-DD."
            notes.report("invalid-date", line, message)
        else:
            fix = ", or set `date_order` to dmy or mdy" if written.dmy else ""
            message = (
                f"The date {written.text} can be read in more than one way. Write it as YYYY-MM-DD{fix}."
            )
            notes.report("ambiguous-date", line, message)
    return dates


def _date(record: Record, dates: dict[str, date], order: DateOrder | None) -> date | None:
    """Returns that of its field, its status, its creation, its name or its changelog, in that order."""
    stated, changelog = record.facts.dates
    if first := next((key for key in ("date", "status", "created") if key in stated), None):
        return dates.get(first)
    days = [written.resolve(order) for written in changelog]
    return record.name.date or (min(filter(None, days)) if days and all(days) else None)


def _status(record: Record, default: str | None, notes: Notes) -> Status:
    """Returns its own status or the default, and reports one that is missing or not understood."""
    if record.status == "unknown" and default:
        return STATUSES[STATUSES.index(default)]
    if record.status == "unknown":
        message = (
            "No status is stated. Add one, such as `Status: accepted`, or set `default_status` for the log."
        )
        notes.report("missing-status", record.line_of("status"), message)
    elif record.status == "other" and record.status_field and not record.facts.has_the_teams_word:
        same = "doubtful-status", record.line_in_file(record.status_field.line)  # one is enough for a line
        notes.findings = [finding for finding in notes.findings if (finding.code, finding.line) != same]
        message = (
            f"The status {(record.status_text or '')[:60]!r} does not tell us whether this is in force. "
            "Use one of ours, or map it in the `statuses` setting, if only to `other`."
        )
        notes.report("unknown-status", record.status_field.line, message)
    return record.status
