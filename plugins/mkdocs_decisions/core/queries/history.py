"""A record's life, told from the versions that git has of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from ..model import Record
from .edits import is_edited, is_reworded

Kind = Literal["added", "status", "edited"]


class Stamp(NamedTuple):
    commit: str
    date: date
    author: str


@dataclass(eq=False)
class CommitEvent:
    """One commit's work on a record."""

    stamp: Stamp
    kind: Kind
    before: Record | None
    after: Record

    @cached_property
    def reworded(self) -> bool:
        return self.before is not None and is_reworded(self.before, self.after)

    @property
    def rewords_the_accepted(self) -> bool:
        return self.before is not None and self.before.status == "accepted" and self.reworded


def events(versions: Sequence[tuple[Stamp, Record]]) -> list[CommitEvent]:
    """Returns what each commit did to a record, from its versions, oldest first.

    A version that only moves the record, or changes white space, is no event.
    """
    found = [CommitEvent(stamp, "added", None, record) for stamp, record in versions[:1]]
    for (_, before), (stamp, after) in pairwise(versions):
        if before.status != after.status:
            found.append(CommitEvent(stamp, "status", before, after))
        elif is_edited(before, after):
            found.append(CommitEvent(stamp, "edited", before, after))
    return found


def last_rewording(history: Sequence[CommitEvent]) -> CommitEvent | None:
    """The latest change to what the record says that was made while it stood accepted."""
    return next((event for event in reversed(history) if event.rewords_the_accepted), None)


def milestones(history: Sequence[CommitEvent]) -> list[CommitEvent]:
    """Returns the start, each change of status, the last edit, and the last rewording after acceptance."""
    edits = [event for event in history if event.kind == "edited"]
    notable = [*edits[-1:], last_rewording(history)]
    return [event for event in history if event.kind != "edited" or event in notable]
