"""Planning and carrying out the changes of `status` and `toc`.

Each makes a plan, and reads the whole library as that would leave it, before anything is written.
"""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from ..core.library.library import Library
from ..core.library.listing import Catalogue, index_pages
from ..core.library.logs.log import Log
from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.queries.edits import is_reworded
from ..core.queries.pairing import paired
from ..core.words.folding import fold
from ..core.words.lexicon import STATUSES, Status
from ..core.writing.cells import Cells
from ..core.writing.editor import refusal
from ..core.writing.splices import Plan, to_bytes
from ..core.writing.status import StatusChange
from ..core.writing.status_words import Wording
from ..core.writing.toc import Update, with_a_table
from ..project.loading.logs import load_planned
from ..project.writing.applying import apply, require_possible
from .workspace import Workspace

_SETTABLE = STATUSES[:-2]


class Outcome(NamedTuple):
    """The paths that a command changed, and the change as a diff."""

    changed: list[str]
    diff: str


def carry_out(workspace: Workspace, plan: Plan, dry_run: bool) -> Outcome:
    """Applies a plan, unless this is a dry run, and returns what it changes."""
    repository = workspace.project.repository
    require_possible(repository, plan)
    old = {source: saved_text(workspace, source) for source in plan.texts}
    plan.texts = {source: text for source, text in plan.texts.items() if text != old[source]}
    lines = [f"rename {before} => {after}\n" for before, after in plan.moves.items()]
    lines += [f"link {source} => {target}\n" for source, target in plan.symlinks.items()]
    for source, text in sorted(plan.texts.items()):
        before, after = (to_bytes(side).decode(errors="replace").splitlines() for side in (old[source], text))
        lines += [f"{line}\n" for line in _diff(before, after, source, plan.moved(source))]
    if not dry_run:
        apply(repository, plan)
    changed = {*map(plan.moved, [*plan.texts, *plan.symlinks, *plan.moves]), *plan.moves}
    return Outcome(sorted(changed), "".join(lines))


def _diff(before: list[str], after: list[str], old_name: str, new_name: str) -> Iterator[str]:
    """Yields a unified diff. Lines that stay in place are paired directly: difflib's search is quadratic."""
    if len(before) != len(after):
        yield from difflib.unified_diff(before, after, old_name, new_name, n=0, lineterm="")
        return
    yield from (f"--- {old_name}", f"+++ {new_name}")
    for number, (old, new) in enumerate(zip(before, after, strict=True), 1):
        yield from (f"@@ -{number} +{number} @@", f"-{old}", f"+{new}") if old != new else ()


def saved_text(workspace: Workspace, source: str) -> str:
    """Returns a file's text with every byte as it was saved. Empty if there is no such file."""
    file = workspace.project.repository.root / source
    return file.read_bytes().decode(errors="surrogateescape") if file.is_file() else ""


def read_back(workspace: Workspace, plan: Plan, about: Record) -> dict[Record, Record]:
    """Maps each record to what the plan would leave of it. Raises if one is lost, or an error gained."""
    before, after = workspace.library, load_planned(workspace.project, workspace.library, plan)
    later = {old: new for new, old in paired(before.records, after.records).items()}
    gained = _errors(after) - _errors(before)
    if gained or not len(later) == len(before.records) == len(after.records):
        result = f"an error, {next(iter(gained))}" if gained else "other records than it has"
        raise refusal(about, f"After that change, the log would have {result}.")
    return later


def _errors(library: Library) -> Counter[str]:
    return Counter(
        finding.code for page in library.pages for finding in page.findings if finding.severity == "error"
    )


def _status_named(workspace: Workspace, given: str) -> tuple[Status, str | None]:
    """Returns the status that `given` means and, if that is a word such as `withdrawn`, the word."""
    if status := next((ours for ours in _SETTABLE if ours == fold(given)), None):
        return status, None
    status = workspace.versions_of("").reader.vocabulary.lexicon.status_of(given)
    if status is None or not given.replace(" ", "").replace("-", "").replace("'", "").isalnum():
        message = f"There is no status {given!r}. Use one of: {', '.join(_SETTABLE)}."
        raise DecisionsError("unknown-status", message, received=given, allowed=_SETTABLE)
    return status, given.strip()


def plan_status(workspace: Workspace, id: str, given: str, by: str | None, today: date) -> Plan:
    """Plans a record's new status. Raises unless every record would then read as meant."""
    workspace.require_records()
    record, (status, word) = workspace.original(id), _status_named(workspace, given)
    successor = None if by is None else workspace.original(by)
    if successor and (status != "superseded" or successor is record):
        message = "--by goes with the status superseded, and names another record."
        raise DecisionsError("usage", message, received=by, hint="decisions status --help")
    if successor and successor.status == "rejected":
        raise refusal(successor, "This was rejected, so it replaces nothing.")
    change = StatusChange(workspace.library, workspace.versions_of(record.checkout), today)
    plan = change.plan(record, status, word, successor)
    for old, new in read_back(workspace, plan, record).items():
        is_concerned = old in change.meant or old.translation_of in change.meant
        meant = change.meant.get(
            old, new.standing if is_concerned or old in record.related("supersedes") else old.standing
        )
        if new.standing != meant or (
            old.source in plan.texts and is_reworded(change.without_notes.get(old, old), new)
        ):
            raise refusal(old, "After that change, this record would not read as meant. Edit it by hand.")
    return plan


def warnings_on_status(workspace: Workspace, id: str, given: str, by: str | None) -> list[str]:
    """Says so if the record that is accepted, or that takes another's place, has no decision written."""
    from ..core.queries.unfilled import unfilled
    from .checking import without_silenced

    record = workspace.original(by or id)
    if record.is_imported or (by is None and _status_named(workspace, given)[0] != "accepted"):
        return []
    templates = [blank for log in workspace.library.logs if log.name == record.log for blank in log.templates]
    findings = without_silenced(workspace, filter(None, [unfilled(record, templates)]))
    return [f"{finding.source}:{finding.line}: {finding.message} [{finding.code}]" for finding in findings]


def plan_toc(workspace: Workspace) -> Plan:
    """Plans each log's listings. Raises unless they would then agree with the records."""
    workspace.require_records()
    plan = Plan()
    for log in workspace.library.logs:
        plan.texts |= _listings_of(workspace, log)
    after = load_planned(workspace.project, workspace.library, plan)
    for log, was in zip(after.logs, workspace.library.logs, strict=True):
        catalogues = {
            page.source: Catalogue(page, log, after, workspace.versions_of(log.checkout).reader.vocabulary)
            for page in index_pages(log)
        }
        for source in filter(log.holds, plan.texts):
            catalogue = catalogues.get(source)
            if (
                len(log.records) != len(was.records)
                or not catalogue
                or not catalogue.rows
                or any(catalogue.drift())
            ):
                message = f"{source}: Its listing would not read back as meant. Edit it by hand."
                raise DecisionsError("cannot-edit", message, received=source)
    return plan


def _listings_of(workspace: Workspace, log: Log) -> dict[str, str]:
    """Returns the new text of each page that lists a log's records, or of a README that is to do so."""
    vocabulary = workspace.versions_of(log.checkout).reader.vocabulary
    wording = Wording(log, vocabulary.lexicon)
    catalogues = [Catalogue(page, log, workspace.library, vocabulary) for page in index_pages(log)]
    texts = {
        catalogue.page.source: Update(
            catalogue, Cells(catalogue.page.source, catalogue.records, wording)
        ).text()
        for catalogue in catalogues
        if catalogue.listings
    }
    if texts or all(record.entry for record in log.records):  # a log in one file is its own listing
        return texts
    source = log.introduction.source if log.introduction else log.source("README.md")
    if not log.introduction and (log.only is not None or source in log.skipped):
        message = f"The log in {log.place} has no README of its own that we can read."
        raise DecisionsError("cannot-edit", message, received=source)
    return {source: with_a_table(saved_text(workspace, source), Cells(source, log.originals, wording))}
