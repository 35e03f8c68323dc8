"""Choosing the records to bring up, from a task, some files and what a change broke."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...library.library import Library
from ...model import Record
from ...problems import Finding
from ..explaining import Explained
from ..leads import Reason, leads
from ..search import Candidate
from .tasks import Task

_DECLARED = ("affects", "citation")
# What each kind of evidence adds to a record's score for the task, which is at most about 1.
_BROKEN, _STRONG, _IS_DECLARED, _IS_INFERRED = 3.0, 0.5, 0.3, 0.15


@dataclass
class Choice:
    """A record to bring up, with all that speaks for it."""

    record: Record
    weight: float = 0
    broken: list[Finding] = field(default_factory=list)
    match: Candidate | None = None  # with the task's words. Its record may be one that this replaced.
    files: list[Reason] = field(default_factory=list)
    replaces: Record | None = None  # which was itself asked about

    @property
    def is_declared(self) -> bool:
        return any(piece.kind in _DECLARED for reason in self.files for piece in reason.evidence)


class _Choices(dict[Record, Choice]):
    def __missing__(self, record: Record) -> Choice:
        return self.setdefault(record, Choice(record))


def choose(
    library: Library,
    task: Task,
    explained: Mapping[str, Explained],
    broken: Sequence[Finding] = (),
    unasked: bool = False,
) -> list[Choice]:
    """Returns the records for which there is good evidence, best first.

    A replaced record gives way to its successor. Words bring one up `unasked` only if it is a strong match.
    """
    found = _Choices()
    for finding in (finding for finding in broken if finding.against):
        choice = found[library.find(finding.against)]
        choice.weight, choice.broken = _BROKEN, [*choice.broken, finding]
    for path in explained:
        for old, successor in _successors_of_the_record_at(library, path):
            found[successor].replaces, found[successor].weight = old, _STRONG
    for place, (record, reasons) in enumerate(leads(_outside_the_logs(library, explained))):
        if Choice(record, files=reasons).is_declared or not task.is_mostly_upkeep:
            choice = found[record]
            choice.files = reasons
            choice.weight += (_IS_DECLARED if choice.is_declared else _IS_INFERRED) / (1 + place / 10)
    for candidate in task.candidates:
        stands_alone = task.is_about(candidate) and (candidate.strong or not unasked)
        for record in candidate.record.current or [candidate.record]:
            if (stands_alone or record in found) and not found[record].match:
                found[record].match = candidate
                found[record].weight += candidate.score + _STRONG * (candidate.strong and stands_alone)
    return sorted(found.values(), key=lambda choice: (_is_over(choice.record), -choice.weight))


def _is_over(record: Record) -> bool:
    """Whether a record is only history. What was rejected still stands as a refusal."""
    return record.retired and record.status != "rejected"


def _outside_the_logs(library: Library, explained: Mapping[str, Explained]) -> dict[str, Explained]:
    """Leaves out a log's own pages, which name many records and are governed by none of them."""
    return {path: found for path, found in explained.items() if not library.lookup.page_at(path)}


def _successors_of_the_record_at(library: Library, path: str) -> Iterator[tuple[Record, Record]]:
    """Yields a replaced record's successors, if `path` is its file, which may not say that it is dead."""
    record = library.lookup.page_at(path)
    if isinstance(record, Record):
        yield from ((record, successor) for successor in record.current)
