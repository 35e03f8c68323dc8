"""Gathering from the disk and git what `renumber` goes by, and reading its plan back."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from ..core import limits
from ..core.checkouts import inner, outer
from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.queries.citations import Sighting
from ..core.writing.editor import refusal
from ..core.writing.planning import next_number
from ..core.writing.renumbering import Renumbering
from ..core.writing.renumbering.files import Reach
from ..core.writing.renumbering.locating import Locator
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
    """Answers what the core's `Files` asks, for the renumbering of one record."""

    def __init__(self, workspace: Workspace, record: Record) -> None:
        self._workspace, self._record = workspace, record
        self._repository = workspace.project.repository
        self._home = workspace.project.checkout(record.checkout).repository
        self._ownership = Ownership(workspace.project, workspace.library)
        self._collision: Collision | None = None
        self.vocabulary = workspace.versions_of(record.checkout).reader.vocabulary
        self.locator = Locator(
            workspace.library.lookup,
            cache(self._on_disk),
            self._repository.docs_dir,
            workspace.project.settings.site_url,
            [*_MAIN_BRANCHES, *filter(None, [default_branch(self._home)])],
        )

    def _on_disk(self, path: str) -> str | None:
        """Returns a path as the disk has it, with the symlinks of its folders followed, but not its own."""
        folder, name = posixpath.split(path)
        real = self._repository.relative(self._repository.root / folder)
        return None if real is None else self._repository.existing(posixpath.join(real, name))

    def texts(self) -> dict[str, str]:
        """Reads the logs' pages, and each other file that may cite the record."""
        library, repository = self._workspace.library, self._repository
        pages = {page.source for page in library.pages}
        # A record that is a symlink is edited through it, and a copy of an index is another site's.
        linked_to = {
            repository.relative(repository.root / page) for page in pages if repository.is_symlink(page)
        }
        passed_over = {*pages, *linked_to, *(record.source for record in library.imported)}
        others = (path for path in self._workspace.scanner.may_cite() if path not in passed_over)
        sources = {*pages, *filter(self._is_worth_reading, others)}
        return {source: saved_text(self._workspace, source) for source in sorted(sources)}

    def _is_worth_reading(self, path: str) -> bool:
        """Whether a file has the number, and is neither generated nor ignored."""
        repository = self._repository
        has_the_number = str(self._record.serial) in repository.text_of(path)
        return has_the_number and not repository.is_generated(path) and not repository.ignores(path)

    def symlinks(self) -> dict[str, str]:
        """Maps each symlink to its target, in our own checkout and in the record's."""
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
        """Says how much of a file may change: nothing of another checkout's, or of one that is off limits."""
        workspace, lookup = self._workspace, self._workspace.library.lookup
        if lookup.checkout_of(source) not in ("", self._record.checkout):
            return Reach.NOTHING
        if lookup.page_at(source):
            return Reach.CITATIONS
        is_too_large = len(text) > limits.RECORD_BYTES  # nobody reads all of it, and it is data
        if is_too_large or workspace.scanner.is_excluded(source) or self._ownership.is_off_limits(source):
            return Reach.NOTHING
        return Reach.CITATIONS if workspace.scanner.is_sought(source) else Reach.LINKS

    def may_mean_another_log(self, source: str) -> bool:
        return self._ownership.may_mean_another_log(source, self._record.number or 0)

    def meant_at(self, source: str, line: int, duplicates: Sequence[Record]) -> Record | None:
        checkout = self._record.checkout
        if self._workspace.library.lookup.checkout_of(source) != checkout:
            return None
        self._collision = self._collision or Collision(
            self._home, [self._record, *duplicates], self._workspace.versions_of(checkout)
        )
        return self._collision.meant_at(inner(source, checkout), line)


def plan_renumbering(workspace: Workspace, record: Record, number: int | None) -> tuple[Plan, list[Mention]]:
    """Plans a record's new number. Returns what is to change, and the lines that may mean it and stay."""
    record = record.translation_of or record
    if record.is_imported:
        raise refusal(record, f"{record.id} is imported, so it cannot be renumbered here.")
    number = _free_number(workspace, record, number)
    files = _Files(workspace, record)
    renumbering = Renumbering(workspace.library, record, number, files)
    plan, mentions = renumbering.plan(files.texts(), files.symlinks())
    require_possible(workspace.project.repository, plan)
    _require_the_same_meaning(read_back(workspace, plan, record), record, number)
    return plan, [*mentions, *_rules_in_the_settings(workspace, record, number)]


def _rules_in_the_settings(workspace: Workspace, record: Record, number: int) -> list[Mention]:
    """Lists the record's rules in the settings, which go by its old number. We edit no settings."""
    places = {(rule.source, rule.line) for rule in record.rules if rule.source and number != record.serial}
    return [
        Mention(source, line, workspace.lines(source)[line - 1].strip()) for source, line in sorted(places)
    ]


def _require_the_same_meaning(later: Mapping[Record, Record], record: Record, number: int) -> None:
    """Raises unless every record keeps its relations, and `record` has its new number and its old title."""
    for old, new in later.items():
        keeps_its_relations = all(
            other.is_imported or later[other] in new.related(kind)
            for kind, others in old.relations.items()
            for other in others
        )
        if not keeps_its_relations or (old is record and (new.serial, new.title) != (number, old.title)):
            raise refusal(old, "After that change, this record would not read as meant. Renumber it by hand.")


def _free_number(workspace: Workspace, record: Record, wanted: int | None) -> int:
    """Returns `wanted` if no other record of the series has it or, if it is None, the next that is free."""
    log = next(log for log in workspace.library.logs if log.name == record.log)
    if record.serial is None:
        raise DecisionsError("usage", f"{record.source} has no number to change.", received=record.source)
    if wanted is None:
        repository = workspace.project.checkout(log.checkout).repository
        elsewhere = records_elsewhere(repository, log, record, workspace.versions_of(log.checkout))
        return next_number(log, record, elsewhere)
    for other in log.originals if wanted != record.serial else ():
        is_of_its_series = (other.name.series, other.name.lead) == (record.name.series, record.name.lead)
        if is_of_its_series and (other.folder, other.serial) == (record.folder, wanted):
            message = f"{other.source} has the number {wanted}. Give none, to take the next that is free."
            raise DecisionsError("would-overwrite", message, received=str(wanted))
    return wanted
