"""How plainly a file, or a folder of files, holds decisions."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ....core.model import Name
from ....core.reading.naming.log_words import ends_as_a_logs_name, is_only_a_logs_name
from ....core.reading.naming.names import is_index, is_markdown, parse_name, series_prefixes, stem_of
from ....core.reading.reader import Reader
from ....core.reading.sorting.signs import reads_as_a_decision, reads_as_a_proposal, signs_in
from ....core.words.folding import words_of
from ....core.words.lexicon import plays
from ....core.words.vocabulary import section

_SAMPLE = 10  # files of a folder that are read to judge it
ADR_NUMBER = re.compile(r"^(?:[a-z]{1,12}[-_ ]){0,2}m?adr[-_ ]?#?\d|^\d{1,5}[-_]adr\b", re.IGNORECASE)
_TITLE = re.compile(r"^(?:#{1,2} |title:)\W{0,5}(.{0,12})", re.MULTILINE)
_ONE_RECORDS_FOLDER = re.compile(r"(?!(?:19|20)\d\d$)(?:\D{0,20}\d{3}|\d\d[-_.]\D)")  # `0007-queues`


class Sureness(IntEnum):
    """How plainly something is a log.

    Of the logs in a repository, only those of the plainest kind are taken.
    """

    NONE = 0
    PROPOSALS = 1  # numbered, with a status, a motivation and so on
    DECISIONS = 2  # with the sections of a decision
    NAMED = 3  # and called so: `adr/`, `adr-001.md`, `DECISIONS.md`


class Verdict(NamedTuple):
    sureness: Sureness
    members: list[str]  # the files that belong to the log
    stands_alone: bool = True  # else they are too few, and count only inside another log


def stem(path: str) -> str:
    return stem_of(path) if is_markdown(path) else posixpath.basename(path).rpartition(".")[0]


def is_a_template(path: str) -> bool:
    return any(plays(word, "template") for word in words_of(stem(path))[-1:])


def is_for_proposals(folder: str) -> bool:
    """`rfcs`, `docs/proposals`"""
    return section(posixpath.basename(folder), "log") == "proposals"


def by_folder(paths: list[str]) -> dict[str, list[str]]:
    """Groups files by folder. A record with a folder of its own counts for the one above.

    `0007-queues/README.md` has one. So has `queues/index.md`, if it is alone there.
    """
    crowded = {posixpath.dirname(path) for path in paths if not is_index(path)}
    indexes = {posixpath.dirname(path): path for path in sorted(paths) if is_index(path)}
    folders: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        folder = posixpath.dirname(path)
        above, name = posixpath.split(folder)
        speaks_for_it = is_index(path) or stem(path).lower() in (name.lower(), "adr")
        is_alone = folder not in crowded and indexes[folder] == path and not ends_as_a_logs_name(name)
        has_its_own = is_alone or (speaks_for_it and _ONE_RECORDS_FOLDER.match(name))
        folders[above if has_its_own else folder].append(path)
    return folders


def _is_the_index_of(folder: str, path: str) -> bool:
    return is_index(path) and posixpath.dirname(path) == folder


def _names(folder: str, files: list[str]) -> dict[str, Name]:
    parents = {path: posixpath.dirname(path) for path in files}
    stems = {
        path: stem(path) if parent == folder else posixpath.basename(parent)
        for path, parent in parents.items()
    }
    prefixes = series_prefixes(stems.values())
    return {path: parse_name(written, prefixes) for path, written in stems.items()}


class Judge:
    """Judges files and folders by what they hold."""

    def __init__(self, text_of: Callable[[str], str], reader: Reader) -> None:
        self._text_of = text_of
        self._reader = reader
        self._file = cache(self._judge_file)

    def _judge_file(self, path: str) -> Sureness:
        text = "" if is_a_template(path) else self._text_of(path)
        reader = self._reader
        signs = reader.store.value(
            set[str], lambda: signs_in(text, reader.vocabulary), "signs", text, reader.digest
        )
        title = _TITLE.search(text, 0, 2000)
        is_called_one = ADR_NUMBER.search(posixpath.basename(path)) or (title and ADR_NUMBER.match(title[1]))
        if is_called_one and signs & {"status", "context", "decision"}:
            return Sureness.NAMED
        if reads_as_a_decision(signs):
            return Sureness.DECISIONS
        return Sureness.PROPOSALS if reads_as_a_proposal(signs) else Sureness.NONE

    def folder(self, folder: str, files: list[str]) -> Verdict | None:
        """Judges a folder by a sample of its numbered files or, where it has no series of those, of all."""
        names = _names(folder, [path for path in files if not _is_the_index_of(folder, path)])
        ordered = [path for path in names if names[path].ordered]
        called = [path for path in ordered if ADR_NUMBER.search(posixpath.basename(path))]
        pool = called or (ordered if len(ordered) > 1 else list(names))
        sample = [self._file(path) for path in pool[:: len(pool) // _SAMPLE + 1]]
        if sureness := _sureness(folder, sample, len(ordered)):
            return Verdict(sureness, self._members(names, min(sureness, Sureness.DECISIONS)) or ordered)
        is_a_stray = len(files) == len(ordered) == 1 and sample[0] >= Sureness.DECISIONS
        return Verdict(sample[0], ordered, stands_alone=False) if is_a_stray else None

    def _members(self, names: dict[str, Name], least: Sureness) -> list[str]:
        """The files that read as records, and those that are numbered as these are."""
        telling = {path for path in names if self._file(path) >= least}
        series = {names[path].series for path in telling if names[path].ordered}
        return [
            path
            for path, name in names.items()
            if path in telling or (name.ordered and name.series in series)
        ]


def _sureness(folder: str, sample: list[Sureness], numbered: int) -> Sureness:
    """Returns how plainly a folder is a log.

    The plainer its name, the less its files must show. A numbered tutorial has neither.
    """
    best = max(sample, default=Sureness.NONE)
    if numbered and (best == Sureness.NAMED or is_only_a_logs_name(posixpath.basename(folder))):
        return Sureness.NAMED
    if any(map(ends_as_a_logs_name, folder.split("/")[-2:])) and (
        best >= Sureness.DECISIONS or (best and numbered)
    ):
        return Sureness.NAMED
    for level in (Sureness.NAMED, Sureness.DECISIONS, *[Sureness.PROPOSALS] * (numbered > 1)):
        count = sum(sureness >= level for sureness in sample)
        if count >= (2 if numbered > 1 else 3) and 2 * count >= len(sample):
            return level
    return Sureness.PROPOSALS if is_for_proposals(folder) and sum(map(bool, sample)) > 1 else Sureness.NONE
