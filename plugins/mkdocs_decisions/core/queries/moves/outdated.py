"""Which of the paths that have gone a record still relies on. Only what somebody should change is told."""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from ...checkouts import outer
from ...library.library import Library
from ...library.resolving.links import link_path
from ...model import Record
from ...problems import Finding
from ...reading.naming.names import is_markdown
from ..drift import is_history
from ..mentions import named_paths, possible_paths
from .following import Departure, is_within
from .naming import Gone, places_in, places_named

LISTED = 5  # paths in a message or a banner
_MANY = 5  # records that name one path
_APART = 3  # findings for one record


class MovedPath(NamedTuple):
    """A path that a record relies on, and that is no longer there."""

    path: str
    line: int  # in the record's text
    departure: Departure
    folder: str  # the outermost one that has gone with it, or else the path itself


class KnownMoves(Protocol):
    """What the checks ask about the paths that have gone."""

    @property
    def outdated(self) -> Mapping[Record, Sequence[MovedPath]]: ...

    def departure(self, checkout: str, path: str) -> Departure | None: ...


class Past(Protocol):
    """What is asked of the checkout that holds a record."""

    def is_missing(self, path: str) -> bool: ...

    def is_there_after_all(self, path: str) -> bool:
        """Whether git ignores it, or it lies in a submodule, or it is a bare name that some file has."""

    def before(self, record: Record, commit: str) -> Record | None:
        """Returns the record as it was before a commit, or in the last one. None if git cannot tell."""

    def cites(self, commit: str, record: Record) -> bool:
        """Whether a commit's message cites the record."""


def outdated_records(
    records: Sequence[Record], library: Library, gone: Gone, past: Past
) -> dict[Record, list[MovedPath]]:
    """Returns those of a checkout's records that rely on a path that has gone, with the paths."""
    naming: dict[str, list[Record]] = defaultdict(list)
    named = {record: gone.keys() & places_named(possible_paths(record)) for record in records}
    for record in records:
        for path in named[record]:
            naming[path].append(record)
    found = {}
    for record in records:
        own = {path: gone[path] for path in named[record] if not _is_in_passing(record, path, naming[path])}
        if own and (paths := _moved_paths(record, library, own, past)):
            found[record] = paths
    return found


def _is_in_passing(record: Record, path: str, naming: Sequence[Record]) -> bool:
    """Whether many records name a path, and this one only once and not as the first."""
    return len(naming) > _MANY and record is not naming[0] and record.document.text.count(path) < 2


def _moved_paths(record: Record, library: Library, gone: Gone, past: Past) -> list[MovedPath]:
    """Returns the paths that went while the record was in force and relied on them."""
    from .telling import line_that_relies_on

    found: dict[str, MovedPath] = {}
    for written, path in _untold(record, library, gone):
        line = line_that_relies_on(record, library.options(record), written)
        if line and not past.is_there_after_all(path) and _went_unnoticed(record, path, gone, past):
            found.setdefault(path, MovedPath(path, line, gone[path], _outermost(path, past)))
    return sorted(found.values(), key=lambda moved: moved.line)


def _untold(record: Record, library: Library, gone: Gone) -> Iterator[tuple[str, str]]:
    """Yields each path that has gone, as written and plainly, unless something else already tells of that.

    `broken-link` and `dead-path` do. So does an amendment that names it, and any mention of its new place.
    """
    links = (link_path(record.source_at_home, link.href)[0] for link in library.links(record))
    patterns = (place for entry in record.affects if entry.local_path for place in places_in(entry.pattern))
    amended = [place for later in record.amendments for place in places_named(possible_paths(later))]
    told, known = {*links, *patterns, *amended}, {*places_named(possible_paths(record)), *amended}
    for mention in named_paths(record):
        for path in places_named([mention.text]):
            if path in gone and path not in told and not _knows_of(path, gone[path].to, record, known):
                yield from [] if _is_paperwork(path, record, library) else [(mention.text, path)]


def _is_paperwork(path: str, record: Record, library: Library) -> bool:
    """Whether a path is one of a log's own files, or a document of its day, such as a plan."""
    in_a_log = any(log.folder and log.holds(outer(path, record.checkout)) for log in library.logs)
    return (in_a_log and is_markdown(path)) or is_history(path)


def _knows_of(path: str, to: str, record: Record, known: set[str]) -> bool:
    """Whether the new place is named too, or the record moved along and so still reads right."""
    start = to.removesuffix(f"/{path}")
    return to in known or (start != to and is_within(record.source_at_home, start))


def _went_unnoticed(record: Record, path: str, gone: Gone, past: Past) -> bool:
    """Whether the record named the path and was in force before it went, and the change was not its own.

    A change that adds, accepts or cites a record is carrying it out. A record that has named the path once
    more since then tells of the change.
    """
    commit = gone[path].commit
    earlier = past.before(record, commit)
    return (
        earlier is not None
        and earlier.status == record.status
        and path in places_named(possible_paths(earlier))
        and earlier.document.text.count(path) >= record.document.text.count(path)
        and not past.cites(commit, record)
    )


def _outermost(path: str, past: Past) -> str:
    while (folder := posixpath.dirname(path)) and past.is_missing(folder):
        path = folder
    return path


def findings_of(record: Record, paths: Sequence[MovedPath]) -> Iterator[Finding]:
    """Yields one finding for each path, or for all those of a folder that has gone, or for all of many."""
    by_folder: dict[str, list[MovedPath]] = defaultdict(list)
    for moved in paths:
        by_folder[moved.folder].append(moved)
    for group in by_folder.values() if len(by_folder) <= _APART else [paths]:
        told = outermost_of(group)
        sentences = [what_became_of(moved.path, moved.departure) for moved in told[:LISTED]]
        sentences += [f"It names {len(told) - LISTED} more that have gone."] * (len(told) > LISTED)
        advice = "Say so in a note under `## Amendments`, or retire the record if it no longer holds."
        about = "\n".join(moved.path for moved in group)
        yield record.finding("moved-path", group[0].line, " ".join([*sentences, advice]), about)


def without_known(
    before: Sequence[Finding], after: Sequence[Finding], moved: Mapping[str, str]
) -> list[Finding]:
    """Drops each `moved-path` whose paths had all gone before, however they were then grouped.

    `moved` gives each record's new file by its old one.
    """
    known = {
        (moved.get(finding.source, finding.source), path)
        for finding in before
        if finding.code == "moved-path"
        for path in finding.about.split("\n")
    }
    return [
        finding
        for finding in after
        if finding.code != "moved-path"
        or any((finding.source, path) not in known for path in finding.about.split("\n"))
    ]


def outermost_of(paths: Sequence[MovedPath]) -> list[MovedPath]:
    """Returns the paths, less those that only went along with a folder that is among them."""

    def went_with(moved: MovedPath, folder: MovedPath) -> bool:
        to = folder.departure.to
        alongside = to and to + moved.path.removeprefix(folder.path)
        return moved.path.startswith(f"{folder.path}/") and moved.departure.to == alongside

    return [moved for moved in paths if not any(went_with(moved, folder) for folder in paths)]


def what_became_of(path: str, departure: Departure) -> str:
    """Says in a sentence where a path went."""
    when = f"in {departure.commit[:7]}" if departure.commit else "in the working tree"
    if departure.to:
        return f"`{path}` was moved {when}, and is now `{departure.to}`."
    return f"`{path}` was {'moved or ' * departure.may_have_moved}deleted {when}."
