"""Finding logs anywhere in the repository, by what their files hold."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ..core import limits
from ..core.markdown.document import Document
from ..core.reading.names import OTHER_MARKUP, is_index, is_markdown, parse_name, series_prefixes, stem_of
from ..core.reading.one_file import entries_of
from ..core.reading.one_file.marks import is_named_as_a_log, is_only_a_logs_name
from ..core.reading.signs import reads_as_a_decision, reads_as_a_proposal, signs_in
from ..core.words.folding import words_of
from ..core.words.lexicon import plays
from ..core.words.vocabulary import Vocabulary
from .repository import Repository

_SAMPLE = 10  # files of a folder that are read to judge it
# Folders whose records are somebody else's, or are not meant.
_NOT_OURS = re.compile(
    r"(?:^|/)(?:node_modules|vendor|vendored|third[-_]?party|site-packages|tests?|__tests__|testdata|(?:__)?fixtures(?:__)?"
    r"|examples?|samples?|templates?|skeleton|versioned_docs|i18n|skills|[^/]*\{\{[^/]*)/",
    re.IGNORECASE,
)
_ADR_NUMBER = re.compile(r"(?:^|[\W_])m?adr[-_ ]?#?\d", re.IGNORECASE)
_TITLE = re.compile(r"^(?:#{1,2} |title:).*", re.MULTILINE)


class Sureness(IntEnum):
    """How plainly something is a decision log. Only the plainest kind in a repository is taken."""

    NONE = 0
    PROPOSALS = 1  # numbered, with a status, a motivation and so on
    DECISIONS = 2  # its files have the sections of a decision
    NAMED = 3  # and it, or they, are called so


class Seen(NamedTuple):
    place: str  # a folder or a file
    sureness: Sureness
    only: frozenset[str] | None = None  # its files, if the folder holds much else
    is_file: bool = False
    unreadable: str = ""  # why we cannot read it


def _stem(path: str) -> str:
    return stem_of(path) if is_markdown(path) else posixpath.basename(path).rpartition(".")[0]


class Survey:
    def __init__(self, repository: Repository, vocabulary: Vocabulary) -> None:
        self._repository = repository
        self._vocabulary = vocabulary
        self._judge = cache(self._judge_file)
        self._is_named = cache(is_named_as_a_log)

    def logs(self, named_only: bool) -> list[Seen]:
        """Folders first, and the shallow before the deep. `named_only` reads no file that has no telling path."""
        paths = [path for path in self._repository.documents() if self._is_sought(path, named_only)]
        folders: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            folders[self._folder_of(path)].append(path)
        judged = {
            folder: each for folder, files in folders.items() if (each := self._judge_folder(folder, files))
        }
        found = list(self._merged(judged, folders))
        taken = {
            path
            for each in found
            for path in (each.only or [p for p in paths if p.startswith(f"{each.place}/")])
        }
        found += filter(None, (self._one_file(path) for path in paths if path not in taken))
        return sorted(found, key=lambda each: (each.is_file, each.place.count("/"), each.place))

    def _is_sought(self, path: str, named_only: bool) -> bool:
        parts = path.split("/")
        if named_only and not (
            any(map(self._is_named, parts[:-1]))
            or self._is_named(_stem(path))
            or _ADR_NUMBER.search(parts[-1])
        ):
            return False
        folders = ("/".join(parts[:depth]) for depth in range(1, len(parts)))
        return not _NOT_OURS.search(path) and not any(map(self._repository.is_generated, folders))

    @staticmethod
    def _folder_of(path: str) -> str:
        """A record with a folder of its own, such as `0007-queues/README.md`, counts for the one above."""
        folder = posixpath.dirname(path)
        name = posixpath.basename(folder)
        is_its_own = re.search(r"(?:^|[-_])\d{2,}[-_.]?\D|^\D*\d{3}", name) and not re.fullmatch(
            r"(?:19|20)\d\d", name
        )
        return (
            posixpath.dirname(folder)
            if is_its_own and (is_index(path) or _stem(path).lower() in (name.lower(), "adr"))
            else folder
        )

    def _is_ordered(self, path: str, prefixes: set[str]) -> bool:
        stem = (
            posixpath.basename(posixpath.dirname(path))
            if self._folder_of(path) != posixpath.dirname(path)
            else _stem(path)
        )
        return parse_name(stem, prefixes).ordered

    def _judge_file(self, path: str) -> Sureness:
        if any(plays(word, "template") for word in words_of(_stem(path))[-1:]):
            return Sureness.NONE
        text = self._repository.text_of(path)
        signs = signs_in(text, self._vocabulary)
        title = _TITLE.search(text[:2000])
        is_called_one = _ADR_NUMBER.search(posixpath.basename(path)) or (
            title and _ADR_NUMBER.search(title[0][:30])
        )
        if is_called_one and signs & {"status", "context", "decision"}:
            return Sureness.NAMED
        if reads_as_a_decision(signs):
            return Sureness.DECISIONS
        return Sureness.PROPOSALS if reads_as_a_proposal(signs) else Sureness.NONE

    def _judge_folder(self, folder: str, files: list[str]) -> tuple[Sureness, list[str]] | None:
        """How plainly a folder holds a log, and which of its files belong to that."""
        prefixes = series_prefixes(map(_stem, files))
        ordered = {path for path in files if self._is_ordered(path, prefixes)}
        others = [path for path in files if path not in ordered and not is_index(path)]
        ranked = (
            sorted(ordered, key=lambda path: (not _ADR_NUMBER.search(path), path))
            if len(ordered) > 1
            else [*ordered, *others]
        )
        sample = [
            self._judge(path) for path in ranked[:: max(len(ranked) // _SAMPLE, 1)][:_SAMPLE] + ranked[:1]
        ]
        if ordered and self._is_named(posixpath.basename(folder)) and not any(sample):
            sample = (
                [Sureness.DECISIONS] * 2
                if len(ordered) > 1 or is_only_a_logs_name(posixpath.basename(folder))
                else sample
            )
        sureness = self._verdict(folder, sample[:-1] or sample, len(ordered) > 1) or (
            Sureness.NAMED if Sureness.NAMED in sample and ordered else Sureness.NONE
        )
        if not sureness:
            return None
        telling = {
            path
            for path in files
            if self._judge(path) >= min(sureness, Sureness.DECISIONS)
            and (path in ordered or not is_index(path))
        }
        series = {parse_name(_stem(path), prefixes).series for path in telling & ordered}
        members = telling | {path for path in ordered if parse_name(_stem(path), prefixes).series in series}
        return sureness, sorted(members or ordered)

    def _verdict(self, folder: str, sample: list[Sureness], numbered: bool) -> Sureness:
        def most_are(least: Sureness) -> bool:
            count = sum(each >= least for each in sample)
            return count > 1 and 2 * count >= len(sample)

        if any(map(self._is_named, folder.split("/")[-2:])) and (
            (any(sample) and (numbered or max(sample) > Sureness.PROPOSALS))
            or (numbered and self._is_named(posixpath.basename(folder)))
        ):
            return Sureness.NAMED
        if most_are(Sureness.NAMED):
            return Sureness.NAMED
        if most_are(Sureness.DECISIONS):
            return Sureness.DECISIONS
        return Sureness.PROPOSALS if numbered and most_are(Sureness.PROPOSALS) else Sureness.NONE

    def _merged(
        self, judged: dict[str, tuple[Sureness, list[str]]], folders: dict[str, list[str]]
    ) -> Iterator[Seen]:
        """A folder joins the one above if that is a log too, is named as one, or has another like it."""
        siblings: dict[tuple[str, Sureness], int] = defaultdict(int)
        for folder, (sureness, _) in judged.items():
            siblings[posixpath.dirname(folder), sureness] += bool(folder) and not self._is_named(
                posixpath.basename(folder)
            )
        logs: dict[str, list[str]] = defaultdict(list)
        for folder, (sureness, _) in judged.items():
            above = posixpath.dirname(folder)
            is_alike = above in judged and judged[above][0] >= sureness
            joins = is_alike or self._is_named(posixpath.basename(above)) or siblings[above, sureness] > 1
            logs[above if joins and not self._is_named(posixpath.basename(folder)) else folder].append(folder)
        for place, parts in logs.items():
            members = [path for folder in parts for path in judged[folder][1]]
            yield self._seen(place, max(judged[folder][0] for folder in parts), members, folders)

    def _seen(
        self, place: str, sureness: Sureness, members: list[str], folders: dict[str, list[str]]
    ) -> Seen:
        if not any(map(is_markdown, members)):
            suffix = posixpath.splitext(members[0])[1].lower()
            return Seen(
                place,
                sureness,
                unreadable=f"its records are {OTHER_MARKUP[suffix]} ({suffix}), and we read only Markdown",
            )
        under = sum(len(files) for folder, files in folders.items() if f"{folder}/".startswith(f"{place}/"))
        if place and (self._is_named(posixpath.basename(place)) or 3 * len(members) >= 2 * under):
            return Seen(place, sureness)
        beside = folders.get(place, [])
        is_mostly_records = 2 * len(members) >= len(beside)
        extras = [
            path
            for path in beside
            if plays("".join(words_of(_stem(path))[-1:]), "template")
            or (is_index(path) and is_mostly_records)
        ]
        return Seen(place, sureness, frozenset(members + extras))

    def _one_file(self, path: str) -> Seen | None:
        in_its_folder = is_index(path) and self._is_named(posixpath.basename(posixpath.dirname(path)))
        if not (self._is_named(_stem(path)) or in_its_folder) or any(
            plays(word, "template") for word in words_of(_stem(path))
        ):
            return None
        text = self._repository.text_of(path)
        try:
            entries = (
                entries_of(Document(text), "decisions", self._vocabulary, chosen=True)
                if is_markdown(path)
                else []
            )
        except limits.LimitExceeded:
            entries = []
        is_plainly_named = in_its_folder or is_only_a_logs_name(_stem(path))
        if entries and (is_plainly_named or any(name.ordered for _, name, _ in entries)):
            is_marked = any(name.ordered for _, name, _ in entries)
            return Seen(
                path, Sureness.NAMED if is_marked else Sureness.DECISIONS, frozenset({path}), is_file=True
            )
        if not is_plainly_named or in_its_folder or len(text.split()) < 50:
            return None
        reason = (
            "we found no heading or table row for each decision in it"
            if is_markdown(path)
            else "we read only Markdown"
        )
        return Seen(path, Sureness.NONE, is_file=True, unreadable=reason)
