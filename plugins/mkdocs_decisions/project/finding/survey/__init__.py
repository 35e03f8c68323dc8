"""Finding logs anywhere in the repository, by what their files hold."""

from __future__ import annotations

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ....core.library.logs.log import Log
from ....core.limits import LimitExceeded
from ....core.markdown.document import Document
from ....core.reading.naming.log_words import ends_as_a_logs_name, is_named_as_a_log, is_only_a_logs_name
from ....core.reading.naming.names import OTHER_MARKUP, is_index, is_markdown
from ....core.reading.reader import Reader
from ....core.words.folding import words_of
from ...files.repository import Repository
from .judging import ADR_NUMBER, Judge, Sureness, Verdict, by_folder, is_a_template, is_for_proposals, stem

_CODED = re.compile(r"^#{2,4} \W{0,3}(?:ADR|AD|DEC|DR|D)[- ]?\d", re.MULTILINE)
_FEWEST_WORDS = 50  # in a file that is called a log, for it to be one that we cannot read
# Folders whose records are somebody else's, are examples, or are copies.
_NOT_OURS = re.compile(
    r"(?:^|/)(?:node_modules|vendor|vendored|third[-_]?party|site-packages|tests?|__tests__|testdata"
    r"|_{0,2}fixtures_{0,2}|examples?|samples?|templates?|skeleton|versioned_docs|i18n|skills)/|\{\{",
    re.IGNORECASE,
)


class Seen(NamedTuple):
    """A folder or file that seems to be a log."""

    place: str  # a folder or a file
    sureness: Sureness
    only: frozenset[str] | None = None  # its files, if its folder holds much else
    is_file: bool = False
    unreadable: str = ""  # why we cannot read it

    def holds(self, path: str) -> bool:
        return path.startswith(f"{self.place}/") if self.only is None else path in self.only


def survey(repository: Repository, reader: Reader, read: Sequence[Log] = ()) -> list[Seen]:
    """Finds the logs in a repository: folders first, and the shallow before the deep.

    Beside logs that were `read`, only a file with a telling path is opened.
    """
    paths = _worth_opening(repository, read)
    files = _file_logs(filter(_may_be_a_log, paths), repository, reader)
    taken = {file.place for file in files if file.sureness}
    found = _folder_logs([path for path in paths if path not in taken], Judge(repository.text_of, reader))
    found += [file for file in files if not any(seen.holds(file.place) for seen in found)]
    if not (read or any(seen.sureness for seen in found)):  # a chapter of `ARCHITECTURE.md`, say
        coded = (path for path in paths if len(_CODED.findall(repository.text_of(path))) > 2)
        found += _file_logs(coded, repository, reader)
    return sorted(
        found, key=lambda seen: (seen.is_file, seen.place.count("/"), seen.place.removesuffix(".md"))
    )


def _worth_opening(repository: Repository, read: Sequence[Log]) -> list[str]:
    paths = repository.documents()
    if read:
        paths = [
            path for path in paths if _has_a_telling_path(path) and not any(log.holds(path) for log in read)
        ]
    return [path for path in paths if not _NOT_OURS.search(path) and not repository.is_generated(path)]


def _file_logs(paths: Iterable[str], repository: Repository, reader: Reader) -> list[Seen]:
    return [seen for path in paths if (seen := _file_log(path, repository.text_of(path), reader))]


def _folder_logs(paths: list[str], judge: Judge) -> list[Seen]:
    folders = by_folder(paths)
    verdicts = {
        folder: verdict for folder, files in folders.items() if (verdict := judge.folder(folder, files))
    }
    return [_folder_log(place, parts, folders) for place, parts in _grouped(verdicts).items()]


def _has_a_telling_path(path: str) -> bool:
    *folders, name = path.split("/")
    return any(map(ends_as_a_logs_name, (*folders, stem(name)))) or bool(ADR_NUMBER.search(name))


def _is_named(folder: str) -> bool:
    return ends_as_a_logs_name(posixpath.basename(folder))


def _above(folder: str) -> Iterator[str]:
    """The two folders above, the farther first. A log's own sub-folders seldom go deeper."""
    parts = folder.split("/") if folder else []
    return ("/".join(parts[:depth]) for depth in range(max(len(parts) - 2, 0), len(parts)))


def _grouped(verdicts: Mapping[str, Verdict]) -> dict[str, list[Verdict]]:
    """Groups folders into logs.

    A folder joins one above it that is named as a log, is as plain a log itself or a larger one, or has
    two like it.
    """
    tops = {folder: verdict.sureness for folder, verdict in verdicts.items() if verdict.stands_alone}
    siblings = Counter(
        (posixpath.dirname(folder), level)
        for folder, level in tops.items()
        if folder and not _is_named(folder)
    )
    tops |= {
        folder: max(level, tops.get(folder, level))
        for (folder, level), count in siblings.items()
        if count > 1
    }

    def size(folder: str) -> int:
        return len(verdicts[folder].members) if folder in verdicts else 0

    def top_of(folder: str, level: Sureness) -> str:
        named = [place for place in (*_above(folder), folder) if _is_named(place)]
        if named:
            return named[-1]
        alike = [
            above
            for above in _above(folder)
            if tops.get(above, 0) >= min(level, Sureness.DECISIONS)
            or (above in tops and size(above) > size(folder))
        ]
        return top_of(alike[0], level) if alike else folder

    logs: dict[str, list[Verdict]] = defaultdict(list)
    for folder, verdict in verdicts.items():
        logs[top_of(folder, verdict.sureness)].append(verdict)
    return {place: parts for place, parts in logs.items() if any(part.stands_alone for part in parts)}


def _folder_log(place: str, parts: list[Verdict], folders: Mapping[str, list[str]]) -> Seen:
    """Returns the log that a group of folders makes.

    The whole folder if it is named as a log or is mostly records; else those, with their template.
    """
    sureness, members = (
        max(part.sureness for part in parts),
        [path for part in parts for path in part.members],
    )
    if not any(map(is_markdown, members)):
        suffix = posixpath.splitext(members[0])[1].lower()
        reason = f"its records are {OTHER_MARKUP[suffix]} ({suffix}), and we read only Markdown"
        return Seen(place, sureness, unreadable=reason)
    under = sum(
        len(files) for folder, files in folders.items() if f"{folder}/".startswith(f"{place}/".lstrip("/"))
    )
    is_mostly_records = 3 * len(members) >= 2 * under
    if place and (_is_named(place) or is_for_proposals(place) or is_mostly_records):
        return Seen(place, sureness)
    if len(members) == 1:  # `adr-12-notes.md`, among other pages, yields to a log proper
        sureness = min(sureness, Sureness.DECISIONS)
    extras = [
        path
        for path in folders.get(place, [])
        if is_a_template(path) or (is_index(path) and is_mostly_records)
    ]
    return Seen(place, sureness, frozenset(members + extras))


def _may_be_a_log(path: str) -> bool:
    """`DECISIONS.md`, or `decisions/README.md`"""
    is_named = _is_named(posixpath.dirname(path)) if is_index(path) else is_named_as_a_log(stem(path))
    return is_named and not is_a_template(path)


def _file_log(path: str, text: str, reader: Reader) -> Seen | None:
    inputs = "file log", path, text, reader.digest
    found = reader.store.value(list[Seen], lambda: list(filter(None, [_judged(path, text, reader)])), *inputs)
    return found[0] if found else None


def _judged(path: str, text: str, reader: Reader) -> Seen | None:
    """Judges whether a file is a log. The less plain its name, the more its entries must show."""
    from ....core.reading.one_file import find_entries

    is_plainly_named = is_only_a_logs_name(stem(path))
    try:
        entries = find_entries(Document(text), reader.vocabulary, expected=True) if is_markdown(path) else []
    except LimitExceeded:
        entries = []
    marked = [entry for entry in entries if entry.mark.code or entry.mark.date]
    is_called_so = "decisions" in words_of(stem(path))  # `decisions-archive`
    convincing = [
        entry
        for entry in marked
        if (entry.states_a_decision and not entry.head) or (entry.mark.prefix and is_called_so)
    ]
    if (is_plainly_named and marked) or 2 * len(convincing) > len(entries):
        return Seen(path, Sureness.NAMED, frozenset({path}), is_file=True)
    if is_plainly_named and entries:
        return Seen(path, Sureness.DECISIONS, frozenset({path}), is_file=True)
    if not is_plainly_named or len(text.split()) < _FEWEST_WORDS:
        return None
    reason = (
        "we found no heading or table row for each decision" if is_markdown(path) else "we read only Markdown"
    )
    return Seen(path, Sureness.NONE, frozenset({path}), True, reason)
