"""Holding a workspace against an earlier commit of itself. Private."""

from __future__ import annotations

import posixpath
from datetime import date

from ..core.model import Record
from ..core.problems import DecisionsError, Finding
from ..core.queries.changes import Change, changes
from ..core.queries.checks import unsilenced
from ..core.queries.pairing import paired
from ..core.queries.since import LineText, about_the_change, new_findings
from ..project.git.revisions import Span, renamed_paths, span_of
from .workspace import Workspace


def changes_in(workspace: Workspace, ref: str) -> list[Change]:
    span = span_of(workspace.project.repository, ref)
    return _changes(workspace.at(span.base), workspace.at(span.end) if span.end else workspace)


def _changes(before: Workspace, after: Workspace) -> list[Change]:
    """A file that is there and cannot be read is a finding, and must not pass for removed or added."""
    unread = {each.source for side in (before, after) for log in side.library.logs for each in log.findings}

    def records(side: Workspace) -> list[Record]:
        ignores = side.project.repository.ignores
        return [
            each for each in side.library.records if each.source not in unread and not ignores(each.source)
        ]

    return list(changes(records(before), records(after)))


def findings_since(workspace: Workspace, ref: str, day: date) -> list[Finding]:
    if ".." in ref:
        raise DecisionsError("usage", "--since takes one branch or commit, and no range.", received=ref)
    span = span_of(workspace.project.repository, ref)
    before = workspace.at(span.base)
    old, new = before.findings(day), workspace.findings(day)
    moved = _moved(before, workspace, span, old, new)
    brought = new_findings(old, new, moved, (_line_text(before), _line_text(workspace)))
    found = [*brought, *about_the_change(_changes(before, workspace))]
    return unsilenced(found, workspace.library, workspace.ignored_in)


def _moved(
    before: Workspace, after: Workspace, span: Span, old: list[Finding], new: list[Finding]
) -> dict[str, str]:
    """Today's name for each path and id. git does not see a move to a file that was not yet added."""
    then, now = before.project.repository, after.project.repository
    fresh = {posixpath.basename(each.source): each.source for each in new if not then.existing(each.source)}
    gone = {each.source for each in old if not now.existing(each.source)}
    moved = {path: fresh[name] for path in gone if (name := posixpath.basename(path)) in fresh}
    moved |= renamed_paths(now, span) if gone else {}
    for record, earlier in paired(before.library.records, after.library.records).items():
        moved |= {earlier.source: record.source, earlier.id: record.id}
    return moved


def _line_text(workspace: Workspace) -> LineText:
    return lambda finding: "".join(workspace.lines(finding.source)[finding.line - 1 : finding.line]).strip()
