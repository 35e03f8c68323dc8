"""The words for a status, a piece of evidence, a change and a history, in a terminal or in a comment."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.queries.evidence import Evidence
from . import published
from .published import Bearing, Change, Event, Match, Row

GROUP_TITLES = {
    "governing": "Governing",
    "mentioned": "Mentioned",
    "related": "Related, by inference",
    "proposed": "Proposed, not in force",
    "retired": "Retired, do not follow",
}
_EVIDENCE = {
    "affects": "affects {text}",
    "citation": "cited at line {line}",
    "mention": "names {text}",
    "moved": "names {text}, since moved here",
    "scope": "{text}",
    "name": "names {text}",
    "words": "shares the words ({text})",
    "commit": "commit {text}",
    "neighbour": "cited in {source}",
    "successor": "replaces {text}",
}
NO_CHANGE = "No record has changed."
_LAST_EVENTS = 10


def standing(entry: Bearing | Match | Row) -> str:
    """Words a status with what else a reader must know: `accepted; amended by 0007; in doubt`."""
    parts: list[str] = [_status(entry.standing)]
    if entry.current:
        parts.append(f"follow {', '.join(entry.current)}")
    elif entry.amended_by:
        parts.append(f"amended by {', '.join(entry.amended_by)}")
    return "; ".join(parts + ["in doubt"] * bool(entry.doubts))


def evidence(entry: Bearing) -> str:
    """Words the first three reasons why a record bears on a path."""
    return ", ".join(map(piece_of_evidence, entry.evidence[:3]))


def piece_of_evidence(piece: Evidence | published.Evidence) -> str:
    return _EVIDENCE[piece.kind].format(text=piece.text, source=piece.source, line=piece.line)


def _status(status: str | None) -> str:
    return "no status" if status == "unknown" else status or ""


def change_in_words(change: Change) -> str:
    """Words a change: `accepted → superseded; follow 0004`."""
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


def history(events: Sequence[Event] | None) -> str:
    """Words a history, with a line for each commit. Of many, the earlier edits are left out."""
    if events is None:
        return "History: git cannot tell, as in a shallow clone.\n"
    if not events:
        return "History: not committed yet.\n"
    lines = []
    for at, event in enumerate(events):
        if event.kind != "edited" or at >= len(events) - _LAST_EVENTS:
            was = events[at - 1].status if at else None
            lines.append(f"  {event.date} {event.commit[:7]} {_event(event, was)}; {_people(event)}\n")
    left_out = f", less {len(events) - len(lines)} earlier edits" if len(lines) < len(events) else ""
    return f"History{left_out}:\n{''.join(lines)}"


def _people(event: Event) -> str:
    merged = f", merged by {event.merged_by}" if event.merged_by else ""
    return f"change written by {', '.join(event.authors)}{merged}"


def _event(event: Event, was: str | None) -> str:
    """Words what a commit did to a record whose status `was` as given."""
    rewording = "text changed after acceptance" if event.reworded and was == "accepted" else ""
    if event.kind == "edited":
        return rewording or "edited"
    words = f"added ({_status(event.status)})" if event.kind == "added" else f"marked {_status(event.status)}"
    words = f"superseded by {event.superseded_by}" if event.superseded_by else words
    return f"{words}, {rewording}" if rewording else words
