"""Gathering from the disk and git what the checks go by, and running them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from functools import cache

from ..core.problems import Finding
from ..core.queries.checks import CheckInputs, run_checks, unsilenced
from ..core.queries.citations import Citation
from ..project.files.ownership import Ownership
from .enforcing import rule_findings
from .workspace import Workspace


def findings_in(workspace: Workspace, day: date, with_violations: bool = True) -> list[Finding]:
    """Returns what the checks find on `day`, less what the team has silenced."""
    inputs = CheckInputs(
        workspace.library,
        day,
        workspace.targets,
        lambda checkout: workspace.project.checkout(checkout).repository.files,
        cache(lambda: _citations_to_check(workspace)),
        workspace.lines,
        lambda checkout: workspace.versions_of(checkout).reader.vocabulary,
        workspace.moves,
    )
    return without_silenced(workspace, {*run_checks(inputs), *rule_findings(workspace, with_violations)})


def without_silenced(workspace: Workspace, findings: Iterable[Finding]) -> list[Finding]:
    """Drops the findings that a record's comment silences, or our `ignore` setting, or their checkout's.

    The rest get the level that the `severity` setting gives their code: ours, else their checkout's.
    """
    project = workspace.project

    def ignored_in(source: str) -> list[str]:
        owner, _ = project.owner_of(source)
        return project.settings.options.ignore + owner.settings.options.ignore

    def graded(finding: Finding) -> Finding:
        owner, _ = project.owner_of(finding.source)
        chosen = owner.settings.options.severity | project.settings.options.severity
        return finding._replace(level=chosen[finding.code]) if finding.code in chosen else finding

    return list(map(graded, unsilenced(findings, workspace.library, ignored_in)))


def _citations_to_check(workspace: Workspace) -> list[Citation]:
    """Returns the citations in code, less those in a file that is not the team's, or about another log."""
    ownership = Ownership(workspace.project, workspace.library)
    is_off_limits = cache(ownership.is_off_limits)

    def is_ours(citation: Citation) -> bool:
        record, (_, text, source, _) = citation
        if record:
            return not (record.retired and is_off_limits(source))
        number = int(re.findall(r"\d+", text)[-1])
        return not (is_off_limits(source) or ownership.may_mean_another_log(source, number))

    return list(filter(is_ours, workspace.citations))
