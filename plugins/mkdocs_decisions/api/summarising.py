"""Summing up a change for its reviewers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ..core.model import Record
from ..core.queries.evidence import MENTIONS
from ..core.queries.explaining import Explained
from ..core.queries.leads import Lead, Reason, leads
from ..project.git.revisions import span_of
from ..render.data import answers
from ..render.data.comments import OnPaths
from ..render.data.explanations import bearing
from ..render.data.summary import MOST_DECISIONS, summary
from .comparing import changes_in, findings_since, sides_of
from .explaining import explain_change, explain_files
from .workspace import Workspace, today


def summarise(workspace: Workspace, given: Iterable[str], ref: str) -> str:
    """Returns the summary of what changed since the git ref `ref`, or in a range `A..B`."""
    span = span_of(workspace.project.repository, ref)
    paths = [workspace.path_of(path) for path in given]
    before, after = sides_of(workspace, span)
    changes = changes_in(workspace, ref)
    findings = findings_since(after, ref.partition("..")[0] or span.base, today())
    explained = explain_change(before, after, span) | explain_files(after, paths)
    listed = {change.record.id for change in changes}
    found = [lead for lead in leads(explained) if lead.record.id not in listed]
    leading = found[:MOST_DECISIONS]
    listed |= {lead.record.id for lead in found}
    rest = found[MOST_DECISIONS:] + [lead for lead in _declared(explained) if lead.record.id not in listed]
    return summary(
        [answers.finding(finding) for finding in findings],
        [answers.change(change) for change in changes],
        list(map(_on_paths, leading)),
        list(map(_on_paths, rest)),
    )


def _declared(explained: Mapping[str, Explained]) -> list[Lead]:
    """Returns each record that covers one of the files, or that one of them cites."""
    found: dict[Record, list[Reason]] = defaultdict(list)
    for path, answer in explained.items():
        for record, evidence in answer.stated.items():
            if any(piece.kind not in MENTIONS for piece in evidence):
                found[record].append(Reason(path, evidence))
    return [Lead(*pair) for pair in found.items()]


def _on_paths(lead: Lead) -> OnPaths:
    return [(path, bearing(lead.record, evidence)) for path, evidence in lead.reasons]
