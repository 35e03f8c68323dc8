"""What the site tells of a record's life."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ...core.model import Record
from ...core.queries.history import CommitEvent, last_rewording, milestones
from ..links.forge import Forges
from .messages import Messages


class GitHistory(NamedTuple):
    """What git tells of a library's records."""

    events: Mapping[Record, list[CommitEvent]]  # of the records of which git can tell
    shallow: frozenset[str]  # checkouts
    # By the last version of each record that is gone, its events. The last of them is `removed`.
    removed: Mapping[Record, list[CommitEvent]] = {}


class Life(NamedTuple):
    """What a record's page shows of its history. With no `milestones`, git cannot tell."""

    milestones: list[CommitEvent]
    other_edits: int = 0
    rewording: CommitEvent | None = None
    is_shallow: bool = False
    others: Sequence[CommitEvent] = ()  # the edits that are no milestones


def life_of(record: Record, history: GitHistory | None) -> Life | None:
    """Returns a record's history. None if there is nothing to say, as if it was never committed."""
    if history is None:
        return None
    events = history.events.get(record)
    if not events:
        return Life([], is_shallow=record.checkout in history.shallow) if events is None else None
    shown = milestones(events)
    others = [event for event in events if event not in shown]
    return Life(shown, len(others), last_rewording(events), others=others)


def commit_link(event: CommitEvent, record: Record, forge: Forges) -> Markup:
    code, url = (
        Markup("<code>{}</code>").format(event.stamp.commit[:7]),
        forge.commit(record.source, event.stamp.commit),
    )
    return Markup('<a href="{}">{}</a>').format(url, code) if url else code


def what_happened(event: CommitEvent, say: Messages) -> str:
    """Returns the site's words for what a commit did to a record."""
    status = event.status
    if event.kind == "removed":
        return say.text("event_removed")
    if event.kind == "edited":
        return say.text(_edit_key(event))
    if event.successor:
        words = say.text("event_retired_by", record=event.successor.name_in(event.after.log))
    elif status in ("other", "unknown"):
        words = say.text(f"event_{event.kind}")
    elif event.kind == "added" and status != "proposed":
        words = say.text("event_added_as", status=say.text(f"status_{status}"))
    else:
        words = say.text(f"event_{status}")
    return say.text("event_and_reworded", event=words) if event.changes_the_decision else words


def _edit_key(event: CommitEvent) -> str:
    """Returns the key of the words for an edit."""
    if event.was_accepted and event.changed_fact:
        return "event_date_changed" if event.changed_fact == "date" else "event_deciders_changed"
    if event.is_sweep:
        return "event_swept"
    if event.rewords_the_accepted:
        return "event_reworded"
    return "event_amended" if event.amends and not event.reworded else "event_edited"


def told(event: CommitEvent, record: Record, forge: Forges, say: Messages) -> Markup:
    """Returns what a commit did, with a link to it, who wrote the change and who merged it."""
    stamp = event.stamp
    written = say(
        "event",
        event=what_happened(event, say),
        commit=commit_link(event, record, forge),
        name=", ".join(stamp.authors),
    )
    merged = say("event_merged" if stamp.is_merge else "event_committed", name=stamp.merged_by)
    return say.joined([written, merged]) if stamp.merged_by else written
