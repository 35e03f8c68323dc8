"""Which decisions bear on a path by what is written down. This is the one definition of "governs"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Literal

from .. import globs
from ..library.library import Library
from ..model import Record
from .evidence import Evidence
from .mentions import named_paths

Group = Literal["governing", "mentioned", "proposed", "retired"]
GROUPS: tuple[Group, ...] = ("governing", "mentioned", "proposed", "retired")


def group_of(record: Record, evidence: Iterable[Evidence]) -> Group:
    if record.retired:
        return "retired"
    if record.pending:
        return "proposed"
    return "governing" if any(each.kind != "mention" for each in evidence) else "mentioned"


class Governing:
    """Answers for any number of paths, each judged alone."""

    def __init__(self, library: Library, possible: Mapping[Record, Sequence[str]]) -> None:
        """`possible` holds each record's `possible_paths`."""
        self._order = {record: at for at, record in enumerate(library.originals)}
        self._named = cache(named_paths)
        self._by_pattern = globs.Index(
            (each.pattern, record)
            for record in library.originals
            for each in record.affects
            if each.local_path
        )
        self._by_name = globs.Index(
            (path, record) for record in library.originals for path in possible[record]
        )

    def vetoes(self, record: Record, path: str) -> bool:
        """Whether a negated pattern says that the record is not about the path."""
        negated = [each.pattern for each in record.affects if each.local_path and each.negate]
        return any(globs.matches(pattern, globs.tree_of([path])) for pattern in negated)

    def explain(
        self, path: str, cited: Sequence[tuple[Record | None, Evidence]]
    ) -> dict[Record, list[Evidence]]:
        tree = globs.tree_of([path])
        found: dict[Record, list[Evidence]] = defaultdict(list)
        for record in self._by_pattern.matching(path):
            if not self.vetoes(record, path):
                found[record] = [
                    Evidence("affects", each.pattern, record.source, record.line_in_file(each.line))
                    for each in record.affects
                    if each.local_path and globs.matches(each.pattern, tree)
                ]
        for other, evidence in cited:
            if other:
                found[other].append(evidence)
        for record in self._by_name.matching(path):
            if record not in found and not self.vetoes(record, path):
                found[record] = [each for each in self._named(record) if globs.matches(each.text, tree)]
        return {
            record: found[record] for record in sorted(found, key=self._order.__getitem__) if found[record]
        }
