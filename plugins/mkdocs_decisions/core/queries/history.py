"""A record's life, told from the versions that git has of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from ..model import Record
from ..words.lexicon import Status
from .edits import is_edited, is_reworded

Kind = Literal["added", "status", "edited", "removed"]


class Stamp(NamedTuple):
    """The commit by which a change reached the branch."""

    commit: str
    time: datetime  # when it landed, in the commit's own zone
    authors: tuple[str, ...]  # who wrote the change, which says nothing of who approved the decision
    merged_by: str | None = None  # who merged it or, if it is no merge, committed another's work
    is_merge: bool = False

    @property
    def date(self) -> date:
        return self.time.date()

    @property
    def author(self) -> str:
        return self.authors[0]


@dataclass(eq=False)
class CommitEvent:
    """One commit's work on a record."""

    stamp: Stamp
    kind: Kind
    before: Record | None
    after: Record  # of a removal, its last version
    successor: Record | None = None  # where another record's word retired it, and its own file did not change

    @property
    def status(self) -> Status:
        """The status that the commit left it with."""
        return "superseded" if self.successor else self.after.status

    @cached_property
    def reworded(self) -> bool:
        return self.before is not None and is_reworded(self.before, self.after)

    @property
    def rewords_the_accepted(self) -> bool:
        return self.before is not None and self.before.status == "accepted" and self.reworded


def events(versions: Sequence[tuple[Stamp, Record]], removal: Stamp | None = None) -> list[CommitEvent]:
    """Returns what each commit did to a record, from its versions, oldest first.

    A version that only moves the record, or changes white space, is no event.
    """
    found = [CommitEvent(stamp, "added", None, record) for stamp, record in versions[:1]]
    for (_, before), (stamp, after) in pairwise(versions):
        if before.status != after.status:
            found.append(CommitEvent(stamp, "status", before, after))
        elif is_edited(before, after):
            found.append(CommitEvent(stamp, "edited", before, after))
    if removal and versions:
        found.append(CommitEvent(removal, "removed", versions[-1][1], versions[-1][1]))
    return found


def identity(history: Sequence[CommitEvent]) -> str:
    """Returns a name for a record that no rename or new number changes: how it first came."""
    return f"{history[0].stamp.commit}:{history[0].after.key}"


def last_rewording(history: Sequence[CommitEvent]) -> CommitEvent | None:
    """The latest change to what the record says that was made while it stood accepted."""
    return next((event for event in reversed(history) if event.rewords_the_accepted), None)


def milestones(history: Sequence[CommitEvent]) -> list[CommitEvent]:
    """Returns the start, each change of status, the last edit, and the last rewording after acceptance."""
    edits = [event for event in history if event.kind == "edited"]
    notable = [*edits[-1:], last_rewording(history)]
    return [event for event in history if event.kind != "edited" or event in notable]
