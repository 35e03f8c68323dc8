"""Gathering from the disk and git what `renumber` goes by, and reading its plan back."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterable, Sequence
from functools import cache

from ..core import limits
from ..core.checkouts import inner, outer
from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.queries.citations import Sighting
from ..core.writing.editor import refusal
from ..core.writing.planning import next_number
from ..core.writing.renumbering import Reach, Renumbering
from ..core.writing.renumbering.addresses import Addresses
from ..core.writing.renumbering.spots import Mention
from ..core.writing.splices import Plan
from ..project.files.ownership import Ownership
from ..project.git.branches import records_elsewhere
from ..project.git.collisions import Collision
from ..project.git.remotes import default_branch
from ..project.writing.applying import require_possible
from .editing import read_back, saved_text
from .workspace import Workspace

_MAIN_BRANCHES = ("HEAD", "main", "master", "develop", "trunk")


class _Files:
    """The repository, as the renumbering of one record sees it."""

    def __init__(self, workspace: Workspace, record: Record) -> None:
        self._workspace, self._record = workspace, record
        self._repository = workspace.project.repository
        self._home = workspace.project.checkout(record.checkout).repository
        self._ownership = Ownership(workspace.project, workspace.library)
        self._collision: Collision | None = None
        self.vocabulary = workspace.versions_of(record.checkout).reader.vocabulary
        self.addresses = Addresses(
            workspace.library.lookup,
            cache(self._locate),
            self._repository.docs_dir,
            workspace.project.settings.site_url,
            [*_MAIN_BRANCHES, *filter(None, [default_branch(self._home)])],
        )

    def _locate(self, path: str) -> str | None:
        folder, name = posixpath.split(path)
        real = self._repository.relative(self._repository.root / folder)
        return None if real is None else self._repository.existing(posixpath.join(real, name))

    def texts(self) -> dict[str, str]:
        """Those of the logs' pages, and of each other file that may cite the record."""
        library, repository = self._workspace.library, self._repository
        pages = {page.source for page in library.pages}
        # A record that is a symlink is edited through it, and a copy of an index is another site's.
        passed = {
            repository.relative(repository.root / page) for page in pages if repository.is_symlink(page)
        }
        passed |= {*pages, *(record.source for record in library.imported)}
        others = (
            path
            for path in self._workspace.scanner.may_cite()
            if path not in passed and str(self._record.number) in repository.text_of(path)
        )
        kept = (path for path in others if not repository.is_generated(path) and not repository.ignores(path))
        return {source: saved_text(self._workspace, source) for source in sorted({*pages, *kept})}

    def symlinks(self) -> dict[str, str]:
        """Where each symlink leads, in our own checkout and in the record's."""
        checkouts = {
            name: self._workspace.project.checkout(name).repository for name in ("", self._record.checkout)
        }
        paths = [
            outer(path, name) for name, repository in checkouts.items() for path in repository.symlinks()
        ]
        return {path: os.readlink(self._repository.root / path) for path in paths}  # noqa: PTH115

    def sightings(self, line: str, source: str) -> Iterable[Sighting]:
        return self._workspace.scanner.in_line(line, source)

    def reach(self, source: str, text: str) -> Reach:
        workspace, lookup = self._workspace, self._workspace.library.lookup
        if lookup.checkout_of(source) not in ("", self._record.checkout):
            return Reach.NOTHING
        if lookup.page_at(source):
            return Reach.CITATIONS
        is_too_large = len(text) > limits.RECORD_BYTES  # nobody reads all of it, and it is data
        if is_too_large or workspace.scanner.is_excluded(source) or self._ownership.is_anothers(source):
            return Reach.NOTHING
        return Reach.CITATIONS if workspace.scanner.is_sought(source) else Reach.LINKS

    def has_a_rival(self, source: str) -> bool:
        return self._ownership.has_a_rival(source, self._record.number or 0)

    def meant_at(self, source: str, line: int, twins: Sequence[Record]) -> Record | None:
        checkout = self._record.checkout
        if self._workspace.library.lookup.checkout_of(source) != checkout:
            return None
        self._collision = self._collision or Collision(
            self._home, [self._record, *twins], self._workspace.versions_of(checkout)
        )
        return self._collision.meant_at(inner(source, checkout), line)


def plan_renumbering(workspace: Workspace, record: Record, number: int | None) -> tuple[Plan, list[Mention]]:
    """Returns what is to change, and the lines that may mean the record and stay."""
    record = record.translation_of or record
    if record.is_imported:
        raise refusal(record, f"{record.id} is imported, so it cannot be renumbered here.")
    number = _free_number(workspace, record, number)
    files = _Files(workspace, record)
    plan, mentions = Renumbering(workspace.library, record, number, files).plan(
        files.texts(), files.symlinks()
    )
    require_possible(workspace.project.repository, plan)
    later = read_back(workspace, plan, record)
    for old, new in later.items():
        related = ((kind, other) for kind, others in old.relations.items() for other in others)
        kept = all(other.is_imported or later[other] in new.related(kind) for kind, other in related)
        if not kept or (old is record and (new.number, new.title) != (number, old.title)):
            raise refusal(old, "After that change, this record would not read as meant. Renumber it by hand.")
    return plan, mentions


def _free_number(workspace: Workspace, record: Record, number: int | None) -> int:
    log = next(log for log in workspace.library.logs if log.name == record.log)
    if record.number is None:
        raise DecisionsError("usage", f"{record.source} has no number to change.", received=record.source)
    if number is None:
        return next_number(
            log,
            record,
            records_elsewhere(
                workspace.project.checkout(log.checkout).repository,
                log,
                record,
                workspace.versions_of(log.checkout),
            ),
        )
    for other in log.originals if number != record.number else ():
        if (other.folder, other.name.series, other.number) == (record.folder, record.name.series, number):
            message = f"{other.source} has the number {number}. Give none, to take the next that is free."
            raise DecisionsError("would-overwrite", message, received=str(number))
    return number
