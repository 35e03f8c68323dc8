"""What ties a record to a path though nobody has said so: a scope field, a bare name, commits, neighbours."""

from __future__ import annotations

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from .. import globs
from ..library.library import Library
from ..model import Record
from ..model.lists import items
from ..words.folding import squeezed
from ..words.lexicon import listed
from .citations import Citation, Citations
from .evidence import Clue, Evidence
from .mentions import COMMONPLACE, IN_EVERY_FOLDER, expands

_SCOPE, _NAME, _COMMITS, _NEIGHBOURS = 0.15, 0.1, 0.3, 0.1  # the most that each can give
# A commit that changes more files, or bears on more records, is a sweep and says nothing of any.
_MOST_FILES, _MOST_RECORDS = 100, 6
_HASH = re.compile(r"\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\b")

Clues = Iterable[tuple[Record, Clue]]


class Commit(NamedTuple):
    hash: str
    message: str
    paths: list[str]
    checkout: str = ""


def hashes_in_headers(library: Library) -> dict[str, list[Record]]:
    """Returns the records that name each commit's hash in their header."""
    found: dict[str, list[Record]] = defaultdict(list)
    for record in library.originals:
        for commit_hash in dict.fromkeys(
            _HASH.findall(" ".join(field.value for field in record.fields if field.in_header))
        ):
            found[commit_hash].append(record)
    return found


class Scopes:
    """Ties a record to a path by a field of the team's own.

    `applies_to: [transport]` is about `crates/transport/src/lib.rs`.
    """

    def __init__(self, library: Library) -> None:
        labels = {squeezed(label) for label, _ in listed("search", "scopes")}
        self._by_name: dict[str, list[tuple[Record, Clue]]] = defaultdict(list)
        patterns = []
        for record in library.originals:
            for field in (
                field for field in record.fields if field.in_header and squeezed(field.label) in labels
            ):
                for item in items(field):
                    evidence = Evidence(
                        "scope", f"{field.label}: {item}", record.source, record.line_in_file(field.line)
                    )
                    if "/" in item and " " not in item and expands(item):
                        patterns.append((item, (record, Clue(_SCOPE, evidence))))
                    if item.lower() not in COMMONPLACE and squeezed(item):
                        self._by_name[squeezed(item)].append((record, Clue(_SCOPE, evidence)))
        self._by_pattern = globs.PatternTable(patterns)

    def clues(self, path: str) -> Clues:
        names = dict.fromkeys(
            map(squeezed, [*posixpath.splitext(path)[0].split("/"), posixpath.basename(path)])
        )
        found = [
            *self._by_pattern.matching(path),
            *(tie for name in names for tie in self._by_name.get(name, ())),
        ]
        return dict(reversed(found)).items()


class Names:
    """Ties a record to a file whose bare name is in its text.

    `sync.ts`, or `worker/sync.ts`, is about `apps/worker/sync.ts`. `index.ts` alone is about no file.
    """

    def __init__(self, possible: Mapping[Record, Sequence[str]]) -> None:
        self._by_name: dict[str, list[tuple[Record, str]]] = defaultdict(list)
        for record, paths in possible.items():
            for path in paths:
                if "." in path and not IN_EVERY_FOLDER.fullmatch(path):
                    self._by_name[posixpath.basename(path)].append((record, path))

    def clues(self, path: str) -> Iterator[tuple[Record, Clue]]:
        naming = {
            record: written
            for record, written in self._by_name.get(posixpath.basename(path), ())
            if f"/{path}".endswith(f"/{written}")
        }
        for record, written in naming.items():
            text = record.document.text
            line = record.line_in_file(text.count("\n", 0, max(text.find(written), 0)) + 1)
            yield record, Clue(_NAME / sqrt(len(naming)), Evidence("name", written, record.source, line))


class Commits:
    """Ties a record to the files of the commits that cite or change it.

    A small commit that cites one record says more than a large one that cites five.
    """

    def __init__(
        self,
        library: Library,
        commits: Iterable[Commit],
        hashes: Mapping[str, list[Record]],
        citations: Mapping[str, Citations],
    ) -> None:
        """`hashes` are those in headers, and `citations` finds those of each checkout."""
        files = {
            record.source: record.translation_of or record for record in library.records if not record.entry
        }
        self._by_path: dict[str, list[tuple[Commit, list[Record]]]] = defaultdict(list)
        for commit in (commit for commit in commits if len(commit.paths) <= _MOST_FILES):
            cited = citations[commit.checkout].in_text(commit.message[:4000], commit.checkout)
            records = [citation.record for citation in cited if citation.record]
            records += [files[path] for path in commit.paths if path in files]
            records += (
                [record for end in range(7, 41) for record in hashes.get(commit.hash[:end], ())]
                if hashes
                else []
            )
            if 0 < len(records := list(dict.fromkeys(records))) <= _MOST_RECORDS:
                for path in commit.paths:
                    self._by_path[path].append((commit, records))

    def clues(self, path: str) -> Iterator[tuple[Record, Clue]]:
        weighed: dict[Record, list[tuple[float, Commit]]] = defaultdict(list)
        for commit, records in self._by_path.get(path, ()):
            for record in records:
                weighed[record].append((1 / len(records) / sqrt(len(commit.paths)), commit))
        for record, commits in weighed.items():
            total, (_, best) = sum(weight for weight, _ in commits), max(commits)
            subject = best.message.strip().partition("\n")[0][:80]
            evidence = Evidence("commit", f"{best.hash[:7]} {subject}", record.source, record.line)
            yield record, Clue(_COMMITS * total / (total + 0.5), evidence)


def from_neighbours(path: str, in_its_folder: Iterable[Citation]) -> Iterator[tuple[Record, Clue]]:
    """Ties each record to a file by the share of the citing files beside it that cite the record."""
    citing = {
        (record, evidence.source): evidence
        for record, evidence in in_its_folder
        if record and evidence.source != path
    }
    files, counts = len({source for _, source in citing}), Counter(record for record, _ in citing)
    for record, evidence in {record: evidence for (record, _), evidence in reversed(citing.items())}.items():
        yield record, Clue(_NEIGHBOURS * counts[record] / (files + 1), evidence._replace(kind="neighbour"))
