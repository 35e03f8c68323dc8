"""Comparing a workspace with an earlier commit of itself."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from ..core.model import Record
from ..core.problems import DecisionsError, Finding
from ..core.queries.changes import Change, changes
from ..core.queries.moves.outdated import without_known
from ..core.queries.pairing import paired
from ..core.queries.since import about_the_change, new_findings
from ..project.finding.past import project_at
from ..project.git.revisions import Span, last_commit, span_of, tip_of
from .changed_files import moved_files
from .checking import findings_in, without_silenced
from .dependencies import dependency_findings
from .enforcing import violations_since
from .workspace import Workspace


def workspace_at(workspace: Workspace, commit: str) -> Workspace:
    """Returns the workspace as a commit has it."""
    return Workspace(replace(project_at(workspace.project, commit), day=workspace.project.day))


def sides_of(workspace: Workspace, span: Span) -> tuple[Workspace, Workspace]:
    """Returns the workspace as it was before a span, and as it is at its end."""
    return workspace_at(workspace, span.base), workspace_at(workspace, span.end) if span.end else workspace


def changes_in(workspace: Workspace, ref: str) -> list[Change]:
    """Lists the records that changed since we parted from `ref`, or in a range `A..B`."""
    return _changes(*sides_of(workspace, span_of(workspace.project.repository, ref)))


def _changes(before: Workspace, after: Workspace) -> list[Change]:
    """Lists the records that differ between two workspaces.

    A file that is there and cannot be read is a finding, and must not pass for removed or added.
    """
    unread = {
        finding.source for side in (before, after) for log in side.library.logs for finding in log.findings
    }

    def records(side: Workspace) -> list[Record]:
        ignores = side.project.repository.ignores
        return [
            record
            for record in side.library.records
            if record.source not in unread and not ignores(record.source)
        ]

    return list(changes(records(before), records(after)))


def findings_since(workspace: Workspace, ref: str, day: date) -> list[Finding]:
    """Returns the findings that the merge base with `ref` did not have, and those about the change itself.

    Before the first commit, all are new since `HEAD`.
    """
    if ".." in ref:
        raise DecisionsError("usage", "--since takes one branch or commit, and no range.", received=ref)
    repository = workspace.project.repository
    if ref == "HEAD" and repository.has_git and not last_commit(repository):
        return findings_in(workspace, day)
    span = span_of(repository, ref)
    before = workspace_at(workspace, span.base)
    old, new = (findings_in(side, day, with_violations=False) for side in (before, workspace))
    moved = _moved(before, workspace, span, old, new)
    brought = new_findings(old, without_known(old, new, moved), moved, (before.line_of, workspace.line_of))
    brought += violations_since(before, workspace, span, moved)
    brought += dependency_findings(before, workspace, span)
    changed = _changes(before, workspace)
    brought += _numbers_taken_meanwhile(before, workspace, ref, changed)
    return without_silenced(workspace, [*brought, *about_the_change(changed)])


def breaches_in(before: Workspace, after: Workspace, span: Span) -> list[Finding]:
    """Returns the rules that a change breaks, and the ruled-out packages that it adds."""
    moved = _moved(before, after, span, [], [])
    found = violations_since(before, after, span, moved) + dependency_findings(before, after, span)
    return [finding for finding in without_silenced(after, found) if finding.against]


def _numbers_taken_meanwhile(
    before: Workspace, after: Workspace, ref: str, changed: list[Change]
) -> list[Finding]:
    """Returns the duplicates that a merge with `ref` would bring. Only a new number needs its log read."""
    if not any(change.kind in ("added", "renumbered") for change in changed):
        return []
    tip = tip_of(after.project.repository, ref)
    if tip == before.project.repository.tip:
        return []
    from .taken_numbers import taken_numbers

    theirs = workspace_at(after, tip)
    return list(taken_numbers(after, theirs, ref, [*changed, *_changes(before, theirs)]))


def _moved(
    before: Workspace, after: Workspace, span: Span, old: list[Finding], new: list[Finding]
) -> dict[str, str]:
    """Maps each earlier path and id to today's."""
    moved = moved_files(before, after, span, (found.source for found in old), (found.source for found in new))
    for record, earlier in paired(before.library.records, after.library.records).items():
        moved |= {earlier.source: record.source, earlier.id: record.id}
    return moved
