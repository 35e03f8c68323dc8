"""Gathering from the disk and git what became of the paths that records name."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ..core.checkouts import outer
from ..core.model import Record
from ..core.queries.evidence import Evidence
from ..core.queries.mentions import possible_paths
from ..core.queries.moves.following import Departure
from ..core.queries.moves.naming import Gone, moved_mentions, places_named
from ..project.files.ignoring import with_parents
from ..project.git import running as git
from ..project.git.departures import Departures

if TYPE_CHECKING:
    from ..core.queries.moves.outdated import MovedPath
    from .workspace import Workspace


class Moves:
    """The paths that a workspace's records name and that have gone. Each checkout's git is asked once."""

    def __init__(self, workspace: Workspace) -> None:
        self._library = workspace.library
        self._pasts = {name: _Past(workspace, name) for name in self._library.lookup.checkouts}

    def departure(self, checkout: str, path: str) -> Departure | None:
        """Returns how a path went that a record names, links to or has in `affects`."""
        return self._pasts[checkout].gone.get(path)

    def mentions(self) -> list[tuple[str, Record, Evidence]]:
        """Lists today's path, from our root, for each one that a record names and that has moved."""
        return [
            (outer(path, record.checkout), record, evidence)
            for past in self._pasts.values()
            for record in (past.records if past.gone else ())
            for path, evidence in moved_mentions(record, past.gone)
        ]

    @cached_property
    def outdated(self) -> Mapping[Record, Sequence[MovedPath]]:
        """The records in force that rely on a path that has gone, with those paths."""
        from ..core.queries.moves.outdated import outdated_records

        found: dict[Record, list[MovedPath]] = {}
        for past in (past for past in self._pasts.values() if past.gone):
            in_force = [record for record in past.records if record.in_force]
            found |= outdated_records(in_force, self._library, past.gone, past)
        return found


class _Past:
    """One checkout's answers about what has gone. Paths are from its own root."""

    def __init__(self, workspace: Workspace, checkout: str) -> None:
        self._workspace = workspace
        self._checkout = checkout
        self._repository = workspace.project.checkout(checkout).repository
        self._departures = Departures(self._repository, workspace.project.store)
        self._objects = git.Objects(self._repository.root)
        self.records = [record for record in workspace.library.originals if record.checkout == checkout]
        self.is_missing = self._departures.is_missing

    @cached_property
    def gone(self) -> Gone:
        """How each path went that a record here may name."""
        if not self._repository.has_git:
            return {}
        named = places_named({path for record in self.records for path in possible_paths(record)})
        patterns = (entry.pattern for record in self.records for entry in record.affects if entry.local_path)
        return self._departures.of([*named, *places_named(patterns)])

    def is_there_after_all(self, path: str) -> bool:
        return path in self._ignored or path in self._names or not self._files.isdisjoint(with_parents(path))

    @cached_property
    def _files(self) -> frozenset[str]:
        return frozenset(self._repository.files)

    @cached_property
    def _names(self) -> set[str]:
        return {name for path in self._files for name in path.split("/")}

    @cached_property
    def _ignored(self) -> set[str]:
        """The paths that have gone and that git would now ignore. A folder is tried with a file in it."""
        tried = {f"./{path}{'/_' * went.is_folder}": path for path, went in self.gone.items()}
        answer = self._repository.git("check-ignore", "--no-index", "--", *tried) or ""
        return {tried[line] for line in answer.split("\n") if line in tried}

    def before(self, record: Record, commit: str) -> Record | None:
        from ..core.queries.pairing import paired

        versions = self._workspace.versions_of(self._checkout)
        for source in self._sources_of(record):
            if found := self._objects.find(f"{commit + '^' if commit else self._repository.tip}:{source}"):
                text = found[1].decode(errors="replace")
                return paired(versions.read(outer(source, self._checkout), text, record), [record]).get(
                    record
                )
        return None

    def _sources_of(self, record: Record) -> Iterator[str]:
        """Yields a record's file, and then those that it may have been before it was moved or retitled."""
        source = record.source_at_home
        yield source
        folder, name = posixpath.split(source)
        ending = f"/{posixpath.basename(folder)}/{name}" if record.own_folder else f"/{name}"
        opening = posixpath.join(folder, record.name.prefix + record.name.digits)
        for path in self._departures.deleted_files():
            if f"/{path}".endswith(ending) or (record.name.digits and path.startswith(opening)):
                yield path

    def cites(self, commit: str, record: Record) -> bool:
        _, data = (commit and self._objects.find(commit)) or ("", b"")
        message = data.decode(errors="replace").partition("\n\n")[2][:4000]
        citations = self._workspace.scanner.citations[self._checkout].in_text(message, self._checkout)
        return any(citation.record is record for citation in citations)
