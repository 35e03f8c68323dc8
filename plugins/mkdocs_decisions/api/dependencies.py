"""Gathering the manifests that a change touched, before and after it."""

from __future__ import annotations

from functools import cache, partial

from ..core.checkouts import outer
from ..core.limits import LimitExceeded
from ..core.packages.manifests import Declared, Dependency, declared_in, is_manifest
from ..core.problems import Finding
from ..project.files.ownership import Ownership
from ..project.files.repository import Repository
from ..project.git.revisions import Span
from .changed_files import changed_files
from .workspace import Workspace


def _text(repository: Repository, path: str) -> str:
    """Reads a manifest, which on Windows may be UTF-16. Of one that is too large, it gives the start."""
    try:
        return repository.whole_text(path) or ""
    except (LimitExceeded, OSError):
        return repository.text_of(path)


def dependency_findings(before: Workspace, after: Workspace, span: Span) -> list[Finding]:
    """Returns what is wrong with the packages that a change adds."""
    then, now = before.project.repository, after.project.repository
    changed = [path for path in changed_files(before, after, span) if is_manifest(path) and now.is_file(path)]
    if not changed:
        return []
    from ..core.queries.dependencies import is_a_sample, ruled_out_dependencies

    def manifests(workspace: Workspace, checkout: str) -> list[Declared]:
        project = workspace.project
        paths = (outer(path, checkout) for path in project.checkout(checkout).repository.files)
        return [
            declared_in(path, _text(project.repository, path))
            for path in filter(is_manifest, paths)
            if not is_a_sample(after.library, path)
        ]

    @cache
    def known_in(checkout: str) -> set[Dependency]:
        used = {package for manifest in manifests(before, checkout) for package in manifest.dependencies}
        return used | {package for manifest in manifests(after, checkout) for package in manifest.own}

    def findings_for(path: str) -> list[Finding]:
        known = partial(known_in, after.library.lookup.checkout_of(path))
        return ruled_out_dependencies(after.library, path, _text(then, path), _text(now, path), known)

    ownership = Ownership(after.project, after.library)
    return [
        finding
        for path in changed
        if not after.scanner.is_excluded(path)
        for finding in findings_for(path)
        if not ownership.is_off_limits(path)
    ]
