"""Gathering from the disk and git what `explain` goes by."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import asdict

from ..core.checkouts import inner, outer
from ..core.library.library import Library
from ..core.queries.changed_lines import ChangedLines, changed_lines
from ..core.queries.citations import Citation
from ..core.queries.evidence import DECLARED
from ..core.queries.explaining import Asked, Explained, Explainer
from ..core.queries.ties import Commit, Commits, hashes_in_headers
from ..project.git.commits import commits_about
from ..project.git.revisions import Span, changed_paths, renamed_paths, span_of
from ..render.data import answers, published
from ..render.data.explanations import explanation
from .changed_files import changed_files
from .workspace import Workspace

_UNNAMED = " This repository has no remote and no `repo_url`, so no pattern with a `repo` could match."


def _commits(workspace: Workspace, checkout: str, hashes: list[str]) -> list[Commit]:
    """Returns the commits of a checkout that change a log, cite a record or are named in a header."""
    library, repository = workspace.library, workspace.project.checkout(checkout).repository
    words = ["adr", *(f"{prefix}-" for prefix in sorted(library.lookup.prefixes))]
    words += [f"{name}:0" for name in sorted(library.lookup.log_names)]
    places = [inner(log.place, checkout) or "." for log in library.logs if log.checkout == checkout]
    return [
        commit._replace(paths=[outer(path, checkout) for path in commit.paths], checkout=checkout)
        for commit in commits_about(repository, places, words, hashes)
    ]


def explain(workspace: Workspace, given: Iterable[str], diff: str | None) -> list[published.Explanation]:
    """Explains the paths that a person gave, and those that changed since the git ref `diff`."""
    workspace.require_answers()
    paths, base = [workspace.path_of(path) for path in given], None
    if diff is not None:
        span = span_of(workspace.project.repository, diff)
        paths, base = [*paths, *changed_paths(workspace.project.repository, span)], span.base
    found = explain_files(workspace, paths, base)
    return [explanation(path, found[path]) for path in paths]


def explain_files(
    workspace: Workspace, paths: Sequence[str], base: str | None = None
) -> dict[str, Explained]:
    """Explains paths from the root. A file that is gone is read as it was at the commit `base`."""
    scanner = workspace.scanner
    explainer, nearby = _explainer(workspace, paths), _nearby(workspace, paths)
    found = {}
    for path in paths:
        text = scanner.text_of(path, base)
        found[path] = explainer.explain(Asked(path, text, scanner.citations_in(path, text), nearby(path)))
    return found


def explain_change(before: Workspace, workspace: Workspace, span: Span) -> dict[str, Explained]:
    """Explains the lines that changed in each file, other than in the logs."""
    repository, scanner = workspace.project.repository, workspace.scanner
    renamed = renamed_paths(repository, span)
    earlier = {new: old for old, new in renamed.items()}
    changed = changed_files(before, workspace, span)
    paths = [path for path in changed if not workspace.library.lookup.page_at(path)]
    explainer, nearby = _explainer(workspace, paths), _nearby(workspace, paths)
    found = {}
    for path in paths:
        then = before.project.repository.text_of(earlier.get(path, path))
        now = scanner.text_of(renamed.get(path, path))
        change = changed_lines(then, now)
        citations = scanner.citations_in(path, now) + _removed_citations(workspace, path, change)
        text = f"{change.added}\n{change.removed}" if scanner.is_sought(path) else ""
        found[path] = explainer.explain(Asked(path, text, citations, nearby(path), change))
    return found


def _removed_citations(workspace: Workspace, path: str, change: ChangedLines) -> list[Citation]:
    """Returns the citations on the lines that a change took out, as if they stood where it is."""
    line = min(change.places, default=1)
    removed = workspace.scanner.citations_in(path, change.removed)
    return [Citation(record, evidence._replace(line=line)) for record, evidence in removed]


def _explainer(workspace: Workspace, paths: Sequence[str]) -> Explainer:
    library = workspace.library
    asked_about = sorted({library.lookup.checkout_of(path) for path in paths})
    hashes = hashes_in_headers(library)
    commits = [commit for checkout in asked_about for commit in _commits(workspace, checkout, list(hashes))]
    ties = Commits(library, commits, hashes, workspace.scanner.citations)
    return Explainer(library, ties, workspace.moves.mentions())


def _nearby(workspace: Workspace, paths: Sequence[str]) -> Callable[[str], list[Citation]]:
    """Makes a function that gives the citations in the files beside one of `paths`."""
    found = workspace.scanner.in_folders({posixpath.dirname(path) for path in paths} - {""})
    return lambda path: found.get(posixpath.dirname(path), [])


def in_brief(workspace: Workspace, explanations: Sequence[published.Explanation]) -> dict[str, Any]:
    """Cuts explanations down to each path's `read_first`, and each of those records once."""
    bases: dict[str, str] = {}
    for explained in explanations:
        bearings = (*explained.governing, *explained.proposed, *explained.retired)
        declared = {found.id for found in bearings if any(why.kind in DECLARED for why in found.evidence)}
        for id in explained.read_first:
            basis = "declared" if id in declared else "inferred"
            bases[id] = basis if bases.get(id, basis) == basis else "mixed"
    rows = {id: asdict(answers.row(workspace.library.find(id))) for id in bases}
    return {
        "paths": [{"path": explained.path, "read_first": explained.read_first} for explained in explanations],
        "records": [published.BriefRow(**rows[id], basis=basis) for id, basis in bases.items()],
    }


def looked_at(workspace: Workspace) -> str:
    """Says what an answer rests on, so that an empty one is not taken for proof."""
    repository, count = workspace.project.repository, len(workspace.library.known)
    records = f"{count} record{'s' * (count != 1)}"
    history = (
        "There is no git history to go by."
        if not repository.has_git
        else "We also looked at the commits of this shallow clone."
        if repository.is_shallow
        else "We also looked at the commits that cite or change a record."
    )
    return (
        f"We looked at the patterns, scope fields, named paths and words of {records}, "
        f"and at citations in each file and beside it. {history} A decision can apply with none of these: "
        "try `decisions search`."
    ) + _UNNAMED * _may_miss_patterns(workspace.library)


def _may_miss_patterns(library: Library) -> bool:
    """Whether a pattern names a repository, and we do not know what this one is called."""
    names_one = any(scope.repo for record in library.known for scope in record.affects)
    return names_one and not library.lookup.homes("")
