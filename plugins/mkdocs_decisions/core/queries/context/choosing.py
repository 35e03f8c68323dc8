"""Choosing the records to bring up, from a task, some files and what a change broke."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...library.library import Library
from ...model import Record
from ...problems import Finding
from ..evidence import DECLARED
from ..explaining import Explained
from ..leads import Reason, leads
from .tasks import Fit, Task


class Bar(NamedTuple):
    """What a task's words must show, with no other evidence."""

    strength: float
    shared: int  # words of its subject that the record has. A part of the title counts as one more.
    of_the_best: float  # a record's weight, beside that of the first
    takes_one_word: bool  # of a very short task, which in a conversation is most often no task


ASKED, UNASKED = Bar(0.55, 2, 0.7, True), Bar(0.75, 3, 0.85, False)
_PART_OF_A_TITLE, _MOST_OF_A_TITLE = 0.3, 0.5
_WITH_THE_FILES = 0.8  # of a weight, where the task's words alone do not pass
_FEW, _HALF_OF_THE_BEST = 3, 0.5  # of more records that cover the files, each must have that weight
_LIKENESS = 2.5  # what the cosine of a record and a file adds to its weight
_IS_DECLARED, _IS_REFUSED = 0.15, 0.3  # the same, for a pattern or citation, and for an option that lost


@dataclass
class Choice:
    """A record, with all that speaks for bringing it up."""

    record: Record
    broken: list[Finding] = field(default_factory=list)
    replaces: Record | None = None  # whose own file was asked about
    fit: Fit | None = None  # its record may be one that this replaced
    files: list[Reason] = field(default_factory=list)  # on which the evidence is good
    likeness: float = 0  # to the file that is most like it
    most_like: str = ""

    @property
    def is_declared(self) -> bool:
        return any(piece.kind in DECLARED for reason in self.files for piece in reason.evidence)

    @property
    def weight(self) -> float:
        by_words = self.fit.strength + _IS_REFUSED * self.fit.turns_it_down if self.fit else 0
        return by_words + _LIKENESS * self.likeness + _IS_DECLARED * self.is_declared


class _Choices(dict[Record, Choice]):
    def __missing__(self, record: Record) -> Choice:
        return self.setdefault(record, Choice(record))


def candidates(
    library: Library, task: Task, explained: Mapping[str, Explained], broken: Sequence[Finding] = ()
) -> list[Choice]:
    """Returns each record with any evidence, best first. A replaced record gives way to its successor."""
    found = _Choices()
    for finding in broken:
        found[library.find(finding.against)].broken.append(finding)
    for old, successor in _successors_of_records_among(library, list(explained)):
        found[successor].replaces = old
    code = {path: answer for path, answer in explained.items() if not library.lookup.page_at(path)}
    for record, reasons in leads(code):
        found[record].files = reasons
    for path, answer in code.items():
        for record, likeness in answer.likeness.items():
            for choice in (found[live] for live in record.current or [record]):
                choice.likeness, choice.most_like = max((choice.likeness, choice.most_like), (likeness, path))
    for fit in sorted(task.fits.values(), key=lambda fit: fit.strength):
        for live in fit.candidate.record.current or [fit.candidate.record]:
            found[live].fit = fit
    ranked = sorted(found.values(), key=lambda choice: -choice.weight) if task.text else found.values()
    return sorted(ranked, key=lambda choice: (not choice.broken, _is_over(choice.record)))


def _successors_of_records_among(library: Library, paths: Sequence[str]) -> Iterator[tuple[Record, Record]]:
    """Yields each replaced record whose file is asked about, with a successor. The file may not name it."""
    for record in map(library.lookup.page_at, paths):
        if isinstance(record, Record):
            yield from ((record, successor) for successor in record.current)


def _is_over(record: Record) -> bool:
    """Whether a record is only history. What was rejected still stands as a refusal."""
    return record.retired and record.status != "rejected"


def choose(found: Sequence[Choice], task: Task, bar: Bar) -> list[Choice]:
    """Keeps the records for which the evidence is good."""
    best = max((choice.weight for choice in found if not _is_over(choice.record)), default=0)
    declared = sum(choice.is_declared for choice in found)

    def is_good(choice: Choice) -> bool:
        if choice.broken or choice.replaces:
            return True
        if not task.text:
            return bool(choice.files)
        if choice.fit and choice.fit.has_its_name and choice.weight >= _HALF_OF_THE_BEST * best:
            return True
        if task.is_a_chore:
            return _is_about_the_chore(choice, bar)
        if choice.fit and choice.fit.turns_it_down:
            return True
        if choice.is_declared:
            return declared <= _FEW or choice.weight >= _HALF_OF_THE_BEST * best
        with_the_files = choice.likeness > 0 and choice.weight >= _WITH_THE_FILES
        return (with_the_files or _passes(choice.fit, bar)) and choice.weight >= bar.of_the_best * best

    return list(filter(is_good, found))


def _passes(fit: Fit | None, bar: Bar) -> bool:
    if fit and fit.has_its_point and bar.takes_one_word:
        return True
    if fit is None or fit.strength < bar.strength:
        return False
    shared = len(fit.shared) + (fit.of_the_title >= _PART_OF_A_TITLE)
    return shared >= bar.shared or fit.of_the_title >= _MOST_OF_A_TITLE


def _is_about_the_chore(choice: Choice, bar: Bar) -> bool:
    """Whether a record is about this very chore: `Indent with tabs`, for `indent it all with spaces`."""
    fit = choice.fit
    if fit is None:
        return False
    has_its_title = fit.strength >= bar.strength and fit.of_the_title >= _MOST_OF_A_TITLE
    return has_its_title or (choice.is_declared and bool(fit.shared))
