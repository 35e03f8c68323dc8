"""Which decisions bear on a path by what is written down. This is the one definition of "governs"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from .. import globs
from ..checkouts import inner, leaves, outer
from ..library.library import Library
from ..model import Affects, Record
from ..packages.manifests import Dependency, dependencies, is_named
from .evidence import MENTIONS, Evidence
from .mentions import named_paths

Group = Literal["governing", "mentioned", "proposed", "retired"]
GROUPS: tuple[Group, ...] = ("governing", "mentioned", "proposed", "retired")
MovedMentions = Iterable[tuple[str, Record, Evidence]]  # each with the path or pattern that it now means


def group_of(record: Record, evidence: Iterable[Evidence]) -> Group:
    """Returns the group in which an answer lists a record."""
    if record.retired:
        return "retired"
    if record.pending:
        return "proposed"
    return "governing" if any(reason.kind not in MENTIONS for reason in evidence) else "mentioned"


def _covers(pattern: str, checkout: str, path: str) -> bool:
    return not leaves(path, checkout) and globs.matches(pattern, globs.tree_of([inner(path, checkout)]))


def _covering(record: Record, path: str) -> list[Affects]:
    return [
        entry
        for entry in record.affects
        if entry.local_path and _covers(entry.pattern, entry.root or "", path)
    ]


def _named(packages: Iterable[Dependency], entry: Affects) -> set[Dependency]:
    """Returns the packages that a pattern names. A range, as in `react@>=19`, is not compared."""
    name = entry.pattern[0] + entry.pattern[1:].partition("@")[0] if entry.pattern else ""
    return {package for package in packages if is_named(package, name)}


class Governing:
    """Finds the records that state a bearing on a path. Each path is judged alone."""

    def __init__(
        self, library: Library, possible: Mapping[Record, Sequence[str]], moved: MovedMentions = ()
    ) -> None:
        """`possible` holds each record's `possible_paths`."""
        self._order = {record: at for at, record in enumerate(library.known)}
        self._by_pattern = globs.PatternTable(
            (entry.path, record) for record in library.known for entry in record.affects if entry.local_path
        )
        self._lookup = library.lookup
        self._about_packages = [
            record for record in library.known if any(entry.type == "package" for entry in record.affects)
        ]
        self._by_new_name = globs.PatternTable((path, (record, why)) for path, record, why in moved)
        self._by_name = globs.PatternTable(
            (outer(path, record.checkout), record)
            for record in library.originals
            for path in possible[record]
        )

    def vetoes(self, record: Record, path: str) -> bool:
        """Whether a negated pattern says that the record is not about the path."""
        return any(entry.negate for entry in _covering(record, path))

    def _declaring(self, path: str, text: str) -> Iterator[tuple[Record, Affects]]:
        """Yields each `package` pattern that names a package of the manifest at `path`, with its record."""
        packages = dependencies(path, text) if self._about_packages else []
        checkout = self._lookup.checkout_of(path)
        for record in self._about_packages if packages else ():
            entries = [
                entry for entry in record.affects if entry.type == "package" and entry.root == checkout
            ]
            vetoed = {package for entry in entries if entry.negate for package in _named(packages, entry)}
            if not self.vetoes(record, path):
                yield from ((record, entry) for entry in entries if _named(packages, entry) - vetoed)

    def explain(
        self, path: str, cited: Sequence[tuple[Record | None, Evidence]], text: str = ""
    ) -> dict[Record, list[Evidence]]:
        """Returns the records whose patterns cover a path, that it cites or that name it, with evidence."""
        found: dict[Record, list[Evidence]] = defaultdict(list)
        for record in self._by_pattern.matching(path):
            if not self.vetoes(record, path):
                found[record] = [
                    Evidence("affects", entry.pattern, *record.place_of(entry))
                    for entry in _covering(record, path)
                ]
        for record, entry in self._declaring(path, text):
            found[record].append(Evidence("affects", f"package:{entry.pattern}", *record.place_of(entry)))
        for other, evidence in cited:
            if other:
                found[other].append(evidence)
        for record in self._by_name.matching(path):
            if record not in found and not self.vetoes(record, path):
                found[record] = [
                    mention for mention in named_paths(record) if _covers(mention.text, record.checkout, path)
                ]
        for record, evidence in self._by_new_name.matching(path):
            if not self.vetoes(record, path):
                found[record].append(evidence)
        return {
            record: found[record] for record in sorted(found, key=self._order.__getitem__) if found[record]
        }
