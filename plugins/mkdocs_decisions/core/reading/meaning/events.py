"""The status that a run of events ends on."""

from __future__ import annotations

from ...model import PENDING, RETIRED
from .statement import Statement, StatusEvent, Unaccounted

# How late in a record's life each status comes. It orders a history that has no dates.
_STAGE = {
    "draft": 0,
    "proposed": 1,
    "accepted": 2,
    "other": 3,
    "rejected": 3,
    "deprecated": 4,
    "superseded": 5,
}


def outcome(said: Statement) -> StatusEvent | None:
    """Returns the latest event. One that cannot be put in order is added to what is unaccounted for."""
    events = [event for event in said.events if not event.weak] or _best_of_the_weak(said.events)
    if not events:
        return None
    current = events[0]
    for event in events[1:]:
        if event.status == current.status:
            current = current._replace(date=current.date or event.date)
        elif _follows(event, current):
            current = event._replace(unsure=event.unsure or current.status == "superseded")
        elif _contradicts(event, current):
            said.unaccounted.append(Unaccounted(event.place, event.quote))
    if current.unsure:
        said.unaccounted.append(Unaccounted(current.place, current.quote))
    accepted = (event.date for event in said.events if event.status == "accepted" and event.date)
    return current._replace(date=current.date or next(accepted, None))


def _best_of_the_weak(events: list[StatusEvent]) -> list[StatusEvent]:
    """Returns the weak events whose status we know, or else the first."""
    return [event for event in events if event.status != "other"] or events[:1]


def _days_apart(event: StatusEvent, current: StatusEvent) -> int | None:
    """Returns how many days after `current` the event came, if both have a date."""
    first, second = (dated.date.resolve() if dated.date else None for dated in (current, event))
    return (second - first).days if first and second else None


def _follows(event: StatusEvent, current: StatusEvent) -> bool:
    """Whether `event` came after `current`.

    By their dates, by a word such as `then`, or else by the usual course of a record's life.
    """
    if days := _days_apart(event, current):
        return days > 0
    if event.later:
        return True
    if _STAGE[event.status] < _STAGE[current.status]:
        return False
    is_an_entry = event.opens_line or event.date is not None
    if current.status in RETIRED:  # `Rejected (obsolete)` only glosses it
        is_more_exact = (current.status, event.status) == ("deprecated", "superseded")
        return is_more_exact or (event.opens_line and _STAGE[event.status] > _STAGE[current.status])
    return is_an_entry or event.status in (*RETIRED, "other")


def _contradicts(event: StatusEvent, current: StatusEvent) -> bool:
    """`Proposed, accepted` and `Accepted (draft)`: two statuses, with nothing to say which came last."""
    if _days_apart(event, current) is not None:  # accepted, by the dates, before it was proposed
        return current.status in PENDING and event.status not in PENDING
    if {event.status, current.status} == {"accepted", "rejected"}:
        return True
    pending = [candidate for candidate in (event, current) if candidate.status in PENDING]
    told_as_history = event.opens_line or event.date is not None
    return len(pending) == 1 and "accepted" in (event.status, current.status) and not told_as_history
