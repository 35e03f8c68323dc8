"""Changes to a log, and a record's history, in words."""

from __future__ import annotations

from collections.abc import Sequence

from .published import Change, Event
from .reports import as_text

NO_CHANGE = "No record has changed."
_RETIRED = ("superseded", "deprecated", "rejected")
_LAST_EVENTS = 10
# The groups of a pull request's summary, with what most needs a reviewer's eye first.
_GROUPS = ("Removed", "Edited after acceptance", "Retired", "Accepted", "Added", "Other changes")


def _status(status: str | None) -> str:
    return "no status" if status == "unknown" else status or ""


def told(change: Change) -> str:
    """`accepted → superseded; follow 0004`"""
    start, end = _status(change.from_), _status(change.to)
    words = {
        "added": f"added ({end})",
        "removed": f"removed (was {start})",
        "renumbered": f"renumbered from {start} ({_status(change.standing)})",
        "status": f"{start} → {end}",
        "edited": f"{'text changed' if change.reworded else 'header, note or link edited'} ({end})",
    }[change.kind]
    words += ", text changed" if change.reworded and change.kind != "edited" else ""
    return words + (f"; follow {', '.join(change.current)}" if change.current else "")


def _group(change: Change) -> str:
    if change.kind in ("removed", "added"):
        return change.kind.capitalize()
    if change.kind == "status" and change.to in (*_RETIRED, "accepted"):
        return "Accepted" if change.to == "accepted" else "Retired"
    was_accepted = (change.from_ if change.kind == "status" else change.standing) == "accepted"
    return "Edited after acceptance" if change.reworded and was_accepted else "Other changes"


def markdown(changes: Sequence[Change]) -> str:
    """For a job summary, a pull request's comment or release notes."""
    lines = ["## Changes to the decision log", *([] if changes else ["", NO_CHANGE])]
    for group in _GROUPS:
        members = [each for each in changes if _group(each) == group]
        lines += ["", f"### {group}", "", "| Decision | Change |", "|---|---|"] if members else []
        for each in members:
            record = f"**{as_text(each.id)}** {as_text(each.title)}<br>{as_text(each.source)}"
            lines.append(f"| {record} | {as_text(told(each))} |")
    return "\n".join(lines) + "\n\n"


def history(events: Sequence[Event] | None) -> str:
    """A line for each commit. Of many, the earlier edits are left out."""
    if events is None:
        return "History: git cannot tell, as in a shallow clone.\n"
    if not events:
        return "History: not committed yet.\n"
    lines = []
    for at, event in enumerate(events):
        if event.kind != "edited" or at >= len(events) - _LAST_EVENTS:
            was = events[at - 1].status if at else None
            lines.append(f"  {event.date} {event.commit[:7]} {_event(event, was)}, by {event.author}\n")
    left_out = f", less {len(events) - len(lines)} earlier edits" if len(lines) < len(events) else ""
    return f"History{left_out}:\n{''.join(lines)}"


def _event(event: Event, was: str | None) -> str:
    rewording = "text changed after acceptance" if event.reworded and was == "accepted" else ""
    if event.kind == "edited":
        return rewording or "edited"
    words = f"added ({_status(event.status)})" if event.kind == "added" else f"marked {_status(event.status)}"
    return f"{words}, {rewording}" if rewording else words
