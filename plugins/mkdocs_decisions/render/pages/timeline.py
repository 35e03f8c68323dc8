"""What a log's timeline shows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import Any

from ...core.library.library import Library
from ...core.library.logs.log import Log
from ...core.model import Record
from ...core.queries.history import CommitEvent
from ...core.queries.moments import Moment, moments
from .history import GitHistory


def moments_of(log: Log, library: Library, history: GitHistory | None) -> list[Moment]:
    """Returns what happened in a log, the newest first."""
    if history is None:
        return moments(log.originals, {}, {}, library.lookup)
    removed = {record: events for record, events in history.removed.items() if record.log == log.name}
    return moments(log.originals, history.events, removed, library.lookup)


def as_tuples(found: Iterable[Moment]) -> list[tuple[date, Record, CommitEvent | None, bool]]:
    """Returns moments in the form that a team's own template may unpack. It can link to each record."""
    return [
        (moment.day, moment.record, moment.event, moment.is_main)
        for moment in found
        if not moment.is_a_removal
    ]


def timeline(log: Log, found: Sequence[Moment], history: GitHistory | None) -> dict[str, Any]:
    """Returns what the timeline's template is given."""
    placed = {moment.record for moment in found}
    by_year = [(year, list(group)) for year, group in groupby(found, key=lambda moment: moment.day.year)]
    return {
        "moments_by_year": by_year,
        "years": [(year, as_tuples(group)) for year, group in by_year],
        "undated": [record for record in log.originals if record not in placed],
        "is_shallow": bool(history and log.checkout in history.shallow),
    }
