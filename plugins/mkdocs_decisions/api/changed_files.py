"""The files that changed or moved between two workspaces, in each checkout of a hub."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable

from ..core.checkouts import outer
from ..project.git.revisions import Span, changed_paths, renamed_paths
from .workspace import Workspace


def changed_files(before: Workspace, after: Workspace, span: Span) -> list[str]:
    """Lists the paths that changed in our checkout, and in each submodule of a hub."""
    paths = changed_paths(after.project.repository, span)
    for name, checkout in after.project.others.items():
        now, then = checkout.repository, before.project.others.get(name)
        if then and then.repository.is_committed:
            inside = changed_paths(now, Span(then.repository.tip, now.tip if now.is_committed else None))
            paths += [outer(path, name) for path in inside]
    return paths


def moved_files(
    before: Workspace, after: Workspace, span: Span, old: Iterable[str], new: Iterable[str]
) -> dict[str, str]:
    """Maps each of the `old` paths that is gone to where it went.

    git does not see a move to a file that was not yet added, so one of the `new` with its name counts too.
    """
    then, now = before.project.repository, after.project.repository
    gone = {path for path in old if not now.existing(path)}
    if not gone:
        return {}
    fresh = {posixpath.basename(path): path for path in new if not then.existing(path)}
    by_name = {path: fresh[name] for path in gone if (name := posixpath.basename(path)) in fresh}
    return by_name | renamed_paths(now, span)
