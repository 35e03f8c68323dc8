"""A record's life, told from the versions that git has of it."""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from ..model import Record, Reference
from ..words.lexicon import Status
from .decided import Replacement, Sweep, changes_to_the_decision
from .edits import changed_fact, gains_a_note, is_edited, is_reworded, own_status

Kind = Literal["added", "status", "edited", "removed"]
Histories = dict[Record, list["CommitEvent"]]
Resolve = Callable[[Reference, str], Record | None]

_ONE_REBASE = timedelta(seconds=5)


class Stamp(NamedTuple):
    """The commit by which a change reached the branch."""

    commit: str
    time: datetime  # when it landed, in the commit's own zone
    authors: tuple[str, ...]  # who wrote the change, which says nothing of who approved the decision
    merged_by: str | None = None  # who merged it or, if it is no merge, committed another's work
    is_merge: bool = False
    is_replayed: bool = False  # it was written earlier, as the commits of a rebase are
    restores: bool = False  # it brings back a record that was deleted
    order: int = 0  # how many listed commits came after it, which clocks cannot be trusted to tell

    @property
    def date(self) -> date:
        return self.time.date()

    @property
    def author(self) -> str:
        return self.authors[0]

    def landed_with(self, earlier: Stamp) -> bool:
        """Whether one rebase put both on the branch, so that nobody saw what was between them."""
        return self.is_replayed and earlier.is_replayed and abs(self.time - earlier.time) <= _ONE_REBASE


@dataclass(eq=False)
class CommitEvent:
    """One commit's work on a record."""

    stamp: Stamp
    kind: Kind
    before: Record | None
    after: Record  # of a removal, its last version
    successor: Record | None = None  # the record whose word retired it, before its own file said so
    was_accepted: bool = False  # it stood accepted on the branch when this landed
    is_replaced: bool = False  # by another record's word, now or earlier
    sweep: Sweep = field(default_factory=Sweep)

    @property
    def status(self) -> Status:
        """The status that the commit left it with."""
        own = own_status(self.after)
        return "superseded" if self.is_replaced and own not in ("deprecated", "rejected") else own

    @cached_property
    def changed_fact(self) -> str | None:
        """The key of the field, if who decided or when was changed."""
        return changed_fact(self.before, self.after) if self.before else None

    @cached_property
    def reworded(self) -> bool:
        if self.before is None or self.before is self.after:
            return False
        return bool(self.changed_fact) or is_reworded(self.before, self.after)

    @property
    def rewords_the_accepted(self) -> bool:
        return self.was_accepted and self.reworded

    @cached_property
    def amends(self) -> bool:
        """Whether it added an amendment or another note."""
        return self.before is not None and gains_a_note(self.before, self.after)

    @cached_property
    def _to_the_decision(self) -> list[Replacement]:
        return changes_to_the_decision(self.before, self.after) if self.before and self.reworded else []

    @cached_property
    def is_sweep(self) -> bool:
        """Whether all that it reworded was reworded alike in other records."""
        if self.before is None or not self.reworded or self.changed_fact:
            return False
        return self.sweep.explains_all(self.before, self.after)

    @cached_property
    def changes_the_decision(self) -> bool:
        """Whether it changed what was decided, who decided or when, after acceptance and outside a sweep."""
        if not self.rewords_the_accepted:
            return False
        return bool(self.changed_fact) or not all(map(self.sweep.explains, self._to_the_decision))


def kind_of(before: Record | None, after: Record) -> Kind | None:
    """Returns what was done to a record. A move, or a change of white space, is nothing."""
    if before is None:
        return "added"
    if own_status(before) != own_status(after):
        return "status"
    return "edited" if is_edited(before, after) else None


def events(versions: Sequence[tuple[Stamp, Record]], removal: Stamp | None = None) -> list[CommitEvent]:
    """Returns what each commit did to a record, from its versions, oldest first."""
    found: list[CommitEvent] = []
    before: Record | None = None
    acceptance: Stamp | None = None
    for stamp, after in versions:
        if kind := "added" if stamp.restores else kind_of(before, after):
            was_accepted = acceptance is not None and not stamp.landed_with(acceptance)
            found.append(CommitEvent(stamp, kind, before, after, was_accepted=was_accepted))
        acceptance = (acceptance or stamp) if own_status(after) == "accepted" else None
        before = after
    if removal and before:
        found.append(CommitEvent(removal, "removed", before, before))
    return found


def seen_together(histories: Histories, resolve: Resolve) -> Histories:
    """Adds what only other records' histories tell: the sweeps, and when a successor retired a record."""
    by_commit: dict[str, list[CommitEvent]] = defaultdict(list)
    for event in chain.from_iterable(histories.values()):
        by_commit[event.stamp.commit].append(event)
    for together in by_commit.values():
        sweep = Sweep([(event.before, event.after) for event in together if event.before])
        for event in together:
            event.sweep = sweep
    return {record: _with_its_retirement(record, histories, resolve) for record in histories}


def _with_its_retirement(record: Record, histories: Histories, resolve: Resolve) -> list[CommitEvent]:
    """Returns a record's events, with the commit in which another retired it before it said so itself."""
    own = histories[record]
    files = {posixpath.basename(event.after.source) for event in own if not record.entry}

    def retires(version: Record, successor: Record) -> bool:
        claims = [claim for claim in version.claims if claim.kind == "supersedes" and not claim.if_accepted]
        named = [resolve(claim.reference, successor.source) for claim in claims]
        linked = {posixpath.basename(claim.reference.href) for claim in claims}  # under a name that it had
        is_named = record.key in {other.key for other in named if other} or bool(files & linked)
        return is_named and not version.pending and version.status != "rejected"

    claimed = [
        (event.stamp, successor)
        for successor in record.related("superseded_by")
        for event in histories.get(successor, ())
        if successor.checkout == record.checkout and retires(event.after, successor)
    ]
    if not claimed:
        return own
    stamp, successor = max(claimed, key=lambda claim: claim[0].order)
    return _retired(own, stamp, successor)


def _retired(own: list[CommitEvent], stamp: Stamp, successor: Record) -> list[CommitEvent]:
    """Puts a retirement among a record's own events, unless it had not come yet or was retired already."""
    earlier = [event for event in own if event.stamp.order >= stamp.order]
    if not earlier or earlier[-1].status in ("superseded", "deprecated", "rejected"):
        return own
    last, later = earlier[-1], [replace(event, is_replaced=True) for event in own[len(earlier) :]]
    if last.stamp.commit != stamp.commit:
        return [
            *earlier,
            CommitEvent(stamp, "status", last.after, last.after, successor, False, True),
            *later,
        ]
    if last.kind == "added":
        return own
    return [*earlier[:-1], replace(last, kind="status", successor=successor, is_replaced=True), *later]


def last_rewording(history: Sequence[CommitEvent]) -> CommitEvent | None:
    """The latest change to what was decided that was made while the record stood accepted."""
    return next((event for event in reversed(history) if event.changes_the_decision), None)


def milestones(history: Sequence[CommitEvent]) -> list[CommitEvent]:
    """Returns the start, each change of status, the last edit, and the last rewording after acceptance."""
    edits = [event for event in history if event.kind == "edited"]
    notable = [*edits[-1:], last_rewording(history)]
    return [event for event in history if event.kind != "edited" or event in notable]
