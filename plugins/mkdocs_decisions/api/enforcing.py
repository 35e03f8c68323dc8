"""Gathering the files that rules cover, from the disk or a commit, and holding them to the rules."""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from ..core.checkouts import holder_of, outer
from ..core.problems import Finding
from ..core.queries.rules.faults import invalid_rules
from ..core.queries.rules.scopes import Files, Scope
from ..project.git.revisions import Span
from .changed_files import changed_files, moved_files
from .workspace import Workspace


def files_among(workspace: Workspace, paths: Iterable[str]) -> Files:
    """Returns `paths`, with what tells whether a rule may cover each."""
    project, repository = workspace.project, workspace.project.repository
    copies = {record.source for record in workspace.library.imported}

    @cache
    def is_in_a_checkout_of_ours(folder: str) -> bool:
        """Whether a folder is in no submodule, unless that has a log which we read."""
        if not folder or folder in project.others:
            return True
        return not (repository.root / folder / ".git").exists() and is_in_a_checkout_of_ours(
            posixpath.dirname(folder)
        )

    def is_ours(path: str) -> bool:
        is_ignored = not repository.has_git and repository.ignores(path)  # git lists no such file
        is_foreign = path in copies or not is_in_a_checkout_of_ours(posixpath.dirname(path))
        return not (is_ignored or is_foreign or repository.is_generated(path))

    def is_sought(path: str, checkout: str) -> bool:
        return holder_of(path, project.others) == checkout and workspace.scanner.is_sought(path)

    return Files(paths, is_ours, is_sought)


def _all_paths(workspace: Workspace) -> Iterator[str]:
    project = workspace.project
    for name in ("", *project.others):
        yield from (outer(path, name) for path in project.checkout(name).repository.files)


def has_rules(workspace: Workspace) -> bool:
    return any(record.rules and record.in_force for record in workspace.library.known)


def rule_findings(workspace: Workspace, with_violations: bool) -> list[Finding]:
    """Returns the rules that cannot work and, `with_violations`, each place that breaks one."""
    files = files_among(workspace, _all_paths(workspace))
    findings = list(invalid_rules(workspace.library, files))
    if with_violations and has_rules(workspace):
        from ..core.queries.rules.judging import Judge

        judge = Judge(workspace.library)
        findings += judge.findings(judge.in_files(files, workspace.project.repository.whole_text))
    return findings


def violations_since(
    before: Workspace, after: Workspace, span: Span, moved: Mapping[str, str]
) -> list[Finding]:
    """Returns the violations that a change brought. `moved` gives today's paths and ids by the earlier.

    It reads the files that changed, and those that a rule covers for the first time.
    """
    if not has_rules(after):
        return []
    from ..core.queries.rules.judging import Judge
    from ..core.queries.rules.since import identity, new_violations

    then, now = Judge(before.library), Judge(after.library)
    paths = changed_files(before, after, span)
    changed, everything = files_among(after, paths), files_among(after, _all_paths(after))
    earlier = files_among(before, _all_paths(before))
    same_exclusions = _exclusions(before) == _exclusions(after)

    @cache
    def to_judge(scope: Scope, *old_scopes: Scope) -> frozenset[str]:
        if scope in old_scopes and (same_exclusions or scope.everywhere_in is None):
            return changed.matching(scope)
        judged = {path for old in old_scopes for path in earlier.matching(old) if earlier.admits(old, path)}
        return changed.matching(scope) | (everything.matching(scope) - judged)

    scopes_then = defaultdict(list)
    for live in then.rules:
        scopes_then[identity(live, moved)].append(live.scope)
    chosen = {live: to_judge(live.scope, *scopes_then[identity(live, {})]) for live in now.rules}
    new = now.in_files(changed, after.project.repository.whole_text, chosen)
    old = then.in_files(files_among(before, paths), before.project.repository.whole_text) if new else []
    files = moved_files(before, after, span, (found.path for found in old), (found.path for found in new))
    return now.findings(new_violations(old, new, {**files, **moved}))


def _exclusions(workspace: Workspace) -> list[list[str]]:
    project = workspace.project
    return [checkout.settings.options.scan_exclude for checkout in (project, *project.others.values())]
