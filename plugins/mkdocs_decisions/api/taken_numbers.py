"""Finding the numbers that a change gives out, and that its base branch has taken meanwhile."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from ..core.library.logs.identity import sharing_a_number
from ..core.library.logs.log import Log
from ..core.model import Record
from ..core.problems import Finding
from ..core.queries.changes import Change
from ..core.queries.pairing import are_one_decision
from ..core.writing.planning import next_number
from ..project.git.branches import records_elsewhere
from .workspace import Workspace


def taken_numbers(
    ours: Workspace, theirs: Workspace, ref: str, changes: Iterable[Change]
) -> Iterator[Finding]:
    """Yields a `duplicate-id` for each new record of ours whose number `ref` has given to another.

    `theirs` is as `ref` has it, and `changes` are those of both sides since they parted.
    """
    new = {change.record for change in changes if change.kind in ("added", "renumbered")}
    for log in ours.library.logs:
        their_log = _counterpart(log, theirs.library.logs)
        their_records = their_log.originals if their_log else []
        rivals = _rivals(
            [record for record in log.originals if record in new],
            [record for record in their_records if record in new],
        )
        for record, number in _free_numbers(ours, log, rivals, their_records):
            target, rival = record.id if record.entry else record.source, rivals[record]
            command = shlex.join(["decisions", "renumber", target, str(number)])
            holder = f'"{rival.title}"' if rival.entry else rival.source
            message = f"{ref} has meanwhile given this number to {holder}. Run `{command}`."
            yield record.finding("duplicate-id", 1, message)


def _counterpart(log: Log, others: Sequence[Log]) -> Log | None:
    """Finds `log` on the other side: in its place or, if one side has moved it, by most of its records."""
    titles = {record.title for record in log.records}
    in_place = (other for other in others if other.place == log.place)
    moved = (
        other
        for other in others
        if 2 * sum(record.title in titles for record in other.records) >= len(other.records) > 0
    )
    return next(in_place, None) or next(moved, None)


def _rivals(ours: Sequence[Record], theirs: Sequence[Record]) -> dict[Record, Record]:
    """Maps each record of ours to the other side's with its number, unless it is a known duplicate."""
    sound = [record for record in ours if all(finding.code != "duplicate-id" for finding in record.findings)]
    return {
        record: other
        for record, other in sharing_a_number([*sound, *theirs])
        if record in sound and record.name.number is not None and not are_one_decision(record, other)
    }


def _free_numbers(
    workspace: Workspace, log: Log, records: Iterable[Record], theirs: Sequence[Record]
) -> Iterator[tuple[Record, int]]:
    """Gives each record a number of its own, from the one that `renumber` would choose if it saw `theirs`."""
    repository = workspace.project.checkout(log.checkout).repository
    used = {(_sequence(record), record.serial) for record in theirs}
    for record in records:
        elsewhere = records_elsewhere(repository, log, record, workspace.versions_of(log.checkout))
        numbers = count(next_number(log, record, [*elsewhere, *theirs]))
        number = next(number for number in numbers if (_sequence(record), number) not in used)
        used.add((_sequence(record), number))
        yield record, number


def _sequence(record: Record) -> tuple[str, str, str]:
    """Returns what the records that count up together have in common."""
    return record.folder, record.name.series, record.name.lead
