"""What waits for a decision, and what is due for another look."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import date
from typing import Literal, NamedTuple

from ..markdown.plain_data import as_text
from ..model import Record
from ..model.lists import items
from .citations import Citation
from .drift import PROSE

Cited = Callable[[], Iterable[Citation]]  # called only if a proposal waits


class Waiting(NamedTuple):
    record: Record
    kind: Literal["proposal", "review"]
    deadline: date | None
    overdue: bool
    age_days: int | None
    approvals: list[str]
    quorum: int | None
    objections: list[str]  # those not yet resolved
    cited_in: list[str]  # the files of code that cite a proposal, as if it were decided


def _whole_number(record: Record, key: str) -> int | None:
    text = record.text_of(key)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 6 else None


def _objections(record: Record) -> list[str]:
    field = record.get("review_objections")
    if not field or not isinstance(field.data, list):
        return items(field)
    return [
        ": ".join(as_text(objection[key]) for key in ("by", "summary") if objection.get(key))
        if isinstance(objection, dict)
        else as_text(objection)
        for objection in field.data
        if not (
            isinstance(objection, dict) and as_text(objection.get("resolved", "")).lower() in ("true", "yes")
        )
    ]


def _waiting(record: Record, today: date, citations: Cited) -> Waiting:
    since = record.dates.get("review_queued_at") or record.date
    deadline = record.dates.get("review_by")
    sla = _whole_number(record, "review_sla_days")
    if not deadline and sla is not None and "review_queued_at" in record.dates:
        deadline = date.fromordinal(
            min(record.dates["review_queued_at"].toordinal() + sla, date.max.toordinal())
        )
    return Waiting(
        record,
        "proposal" if record.pending else "review",
        deadline,
        overdue=deadline is not None and deadline < today,
        age_days=(today - since).days if since else None,
        approvals=items(record.get("review_approvals")),
        quorum=_whole_number(record, "review_quorum"),
        objections=_objections(record),
        cited_in=_code_citing(record, citations()) if record.pending else [],
    )


def _code_citing(record: Record, citations: Iterable[Citation]) -> list[str]:
    """Lists the files that cite a record, less prose, where a proposal may well be discussed."""
    sources = {evidence.source for cited, evidence in citations if cited is record}
    return sorted(source for source in sources if not source.lower().endswith(PROSE))


def queue(records: Iterable[Record], today: date, citations: Cited = tuple) -> list[Waiting]:
    """Returns proposals by deadline, then by age; then the records in force whose review is due."""
    waiting = [
        _waiting(record, today, citations)
        for record in records
        if (record.pending and record.status == "proposed")
        or (record.in_force is not False and record.dates.get("review_by", date.max) <= today)
    ]
    return sorted(
        waiting,
        key=lambda entry: (
            entry.kind,
            entry.deadline or date.max,
            entry.age_days is None,
            -(entry.age_days or 0),
        ),
    )
