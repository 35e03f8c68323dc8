"""Gathering from the disk and git what `explain` goes by. Private."""

from __future__ import annotations

import posixpath
from collections.abc import Sequence

from ..core.checkouts import inner, outer
from ..core.library.library import Library
from ..core.queries.explaining import Asked, Explainer
from ..core.queries.ties import Commit, hashes_in_headers
from ..project.git.commits import commits_about
from ..project.git.revisions import is_shallow
from ..render.data import published
from ..render.data.explanations import explanation
from .workspace import Workspace

_UNNAMED = " This repository has no remote and no `repo_url`, so no pattern with a `repo` could match."


def _commits(workspace: Workspace, checkout: str) -> list[Commit]:
    library, repository = workspace.library, workspace.project.checkout(checkout).repository
    words = ["adr", *(f"{prefix}-" for prefix in sorted(library.lookup.prefixes))]
    words += [f"{name}:0" for name in sorted(library.lookup.log_names)]
    places = [inner(log.place, checkout) or "." for log in library.logs if log.checkout == checkout]
    return [
        each._replace(paths=[outer(path, checkout) for path in each.paths], checkout=checkout)
        for each in commits_about(repository, places, words, list(hashes_in_headers(library)))
    ]


def explain(workspace: Workspace, paths: Sequence[str], base: str | None) -> list[published.Explanation]:
    """A file that is gone is read as it was at the commit `base`."""
    library, scanner = workspace.library, workspace.scanner
    asked_about = sorted({library.lookup.checkout_of(path) for path in paths})
    commits = [each for checkout in asked_about for each in _commits(workspace, checkout)]
    explainer = Explainer(library, commits)
    nearby = scanner.in_folders({posixpath.dirname(path) for path in paths} - {""})
    answers = []
    for path in paths:
        text = scanner.text_of(path, base)
        asked = Asked(path, text, scanner.citations_in(path, text), nearby.get(posixpath.dirname(path), []))
        answers.append(explanation(path, explainer.explain(asked)))
    return answers


def looked_at(workspace: Workspace) -> str:
    """An empty answer must say what it rests on."""
    repository, count = workspace.project.repository, len(workspace.library.known)
    records = f"{count} record{'s' * (count != 1)}"
    history = (
        "There is no git history to go by."
        if not repository.has_git
        else "We also looked at the commits of this shallow clone."
        if is_shallow(repository)
        else "We also looked at the commits that cite or change a record."
    )
    return (
        f"We looked at the patterns, scope fields, named paths and words of {records}, "
        f"and at citations in each file and beside it. {history} A decision can apply with none of these: "
        "try `decisions search`."
    ) + _UNNAMED * _may_miss_patterns(workspace.library)


def _may_miss_patterns(library: Library) -> bool:
    return any(each.repo for record in library.known for each in record.affects) and not library.lookup.homes(
        ""
    )
