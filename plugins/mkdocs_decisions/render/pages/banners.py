"""What a reader must know before relying on a record."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from markupsafe import Markup, escape

from ...core.model import Record
from ..links.forge import Forge
from .fields import Header
from .history import Life


class Banner(NamedTuple):
    kind: str
    opening: str
    html: Markup
    urgent: bool = False  # it stands above the fields


_MEANING = {
    "draft": "This is unfinished, and not in force.",
    "proposed": "This awaits a decision, and is not in force.",
    "rejected": "This was turned down, and is not in force.",
    "deprecated": "This is no longer in force.",
    "superseded": "This is no longer in force.",
    "other": "Whether this is in force is not known.",
    "unknown": "The record does not say whether it is in force.",
}


def _links(header: Header, records: Sequence[Record], status: bool = False) -> Markup:
    return Markup(", ").join(header.link(record, status) for record in records)


def _provenance(record: Record) -> str:
    """Who drafted it, who ratified it, and when."""
    author = record.text_of("authored_by")
    parts = []
    if record.by_agent:
        parts.append("agent-drafted" if "draft" in author.lower() else "written by an agent")
    elif author.lower() == "human":
        parts.append("written by a person")
    elif name := author or record.text_of("authors"):
        parts.append(f"drafted by {name}")
    decided = record.dates.get("review_decided_at")
    when = f" on {decided}" if decided else ""
    if ratifier := record.text_of("ratified_by"):
        parts.append(f"ratified by {ratifier}{when}")
    elif record.by_agent:
        parts.append("not ratified")
    elif record.deciders and record.status == "accepted":
        parts.append(f"decided by {', '.join(record.deciders)}{when}")
    if record.date and not (when and when in "".join(parts)):
        parts.append(f"dated {record.date}")
    text = ", ".join(parts)
    return f"{text[0].upper()}{text[1:]}." if text else ""


def _status(record: Record, header: Header) -> Banner:
    standing = record.standing
    parts = [escape(_MEANING.get(standing, ""))]
    successors = record.related("superseded_by")
    if successors and successors == record.current:
        parts.append(Markup("Follow {} instead.").format(_links(header, successors)))
    elif successors:
        parts.append(Markup("It was replaced by {}.").format(_links(header, successors, status=True)))
        if record.current:
            parts.append(Markup("Today, follow {}.").format(_links(header, record.current)))
    elif record.replaced:
        parts.append(escape("No record of this log is known to replace it."))
    if record.pending and record.related("supersedes"):
        parts.append(
            Markup("If accepted, it replaces {}.").format(_links(header, record.related("supersedes")))
        )
    ratifier = record.text_of("ratified_by")
    if not record.retired and not any(ratifier and ratifier in note.text for note in header.notes):
        parts.append(escape(_provenance(record)))
    for note in header.notes:  # less the status word, which the banner opens with
        text = re.sub(rf"(?i)^[`*]*{standing}[`*]*[.,;]\s+(.)", lambda match: match[1].upper(), note.value)
        parts.append(escape(text) if note.literal else header.markdown(text.replace("\n", " ")))
    word = {"unknown": "not stated", "other": (record.status_text or "other")[:60].rstrip(".")}.get(
        standing, standing
    )
    html = Markup(" ").join(filter(None, parts)) or escape("" if record.doubts else "This is in force.")
    kind = "unknown" if record.doubts and record.in_force else standing  # no green beside a doubt
    return Banner(kind, f"Status: {word}.", html, urgent=record.in_force is False)


def banners(record: Record, header: Header, today: date, quiet: bool) -> Iterator[Banner]:
    """When `quiet`, a record that is simply in force has no banner."""
    if not (quiet and record.in_force and not header.notes):
        yield _status(record, header)
    if record.doubts:
        reasons = " ".join(each.text for each in record.doubts)
        yield Banner(
            "doubt", "In doubt.", escape(f"{reasons} Read the record before you rely on it."), urgent=True
        )
    if record.retired:
        return
    if amendments := record.amendments:
        yield Banner(
            "amended",
            "Amended.",
            Markup("Read it together with {}.").format(_links(header, amendments, status=True)),
        )
    if proposals := record.related("proposed_successors"):
        html = Markup("{} would replace it, if accepted.").format(_links(header, proposals))
        yield Banner("proposed", "A successor is proposed.", html)
    if record.review_overdue(today):
        yield Banner(
            "overdue", "Review overdue.", escape(f"It was due for review on {record.dates['review_by']}.")
        )


def rewording(life: Life | None, forge: Forge) -> Iterator[Banner]:
    """What a reader sees may not be what was agreed."""
    if life and (event := life.rewording):
        stamp = event.stamp
        url = forge.commit(stamp.commit)
        change = (
            Markup('<a href="{}">See the change</a>.').format(url)
            if url
            else f"See commit {stamp.commit[:7]}."
        )
        html = Markup("It was last reworded on {}, by {}. {}").format(stamp.date, stamp.author, change)
        yield Banner("edited", "The text changed after it was accepted.", html)
