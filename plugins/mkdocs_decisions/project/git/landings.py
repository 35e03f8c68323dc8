"""The commits by which changes reached the branch: when each landed, who wrote it and who merged it."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from ...core.queries.history import Stamp
from ...core.reading.naming.names import is_markdown
from ..files.repository import Repository
from . import running as git

RAW = ("-z", "--raw", "--no-abbrev", "--no-renames")
_FORMAT = "--format=%x01%H%x03%P%x03%at%x03%ct%x03%ci%x03%aN%x03%aE%x03%cN%x03%cE%x02"
_ENTRY = re.compile(r"\x01(\w+(?:\x03[^\x01-\x03]*){8})\x02([^\x01]*)")
_CHANGE = re.compile(r":\d+ (\d+) (\w+) (\w+) ([A-Z])\0([^\0]+)\0")
# A forge signs as the committer of what is done on its pages, whoever pressed the button.
_FORGE = re.compile(r"(?i)git(?:hub|lab|ea)(?: enterprise.*)?|forgejo|bitbucket|gerrit code review|web-flow")


class Commit(NamedTuple):
    """What a commit did to Markdown files, as blobs by their paths."""

    stamp: Stamp
    written: dict[str, str]
    replaced: dict[str, str]  # what a written file held before, unless it is new
    deleted: dict[str, str]
    merged: tuple[Commit, ...] = ()  # of a merge: the commits that it brought, oldest first


def landings(repository: Repository, places: Collection[str]) -> list[Commit] | None:
    """Lists the commits of the first-parent line that touch `places`, newest first. None if git fails.

    Each comes with all that it changed, so that a move from elsewhere is seen.
    """
    line = _log(repository, places, "--first-parent", "-m", "--full-diff")
    if line is None:  # a branch with no commit yet has an empty history
        return None if repository.git("rev-parse", "--verify", "--quiet", repository.tip) else []
    if not any(commit.stamp.is_merge for commit in line):
        return line
    folders = {posixpath.dirname(place) if is_markdown(place) else place for place in places} - {""}
    # A record may have had another name on its branch.
    written = _log(
        repository, {*places, *folders}, "--no-merges", "--full-history", "--topo-order", "--reverse"
    )
    graph = repository.git("rev-list", "--parents", repository.tip, "--")
    if written is None or graph is None:
        return None
    brought_by, merged = _brought_by(graph), defaultdict(list)
    for commit in written:
        merged[brought_by.get(commit.stamp.commit)].append(commit)
    return [commit._replace(merged=tuple(merged[commit.stamp.commit])) for commit in line]


def _brought_by(graph: str) -> dict[str, str]:
    """Maps each commit off the first-parent line to the merge that brought it.

    `graph` is what `rev-list --parents` prints. What a branch took in from the line is the line's own.
    """
    parents = {names[0]: names[1:] for names in map(str.split, graph.splitlines())}
    line = [next(iter(parents))]
    while parents.get(line[-1]):
        line.append(parents[line[-1]][0])
    on_the_line, found = set(line), {}
    for merge in reversed(line):
        waiting = parents[merge][1:]
        while waiting:
            name = waiting.pop()
            if name not in on_the_line and name not in found:
                found[name] = merge
                waiting += parents[name]
    return found


def _log(repository: Repository, places: Collection[str], *options: str) -> list[Commit] | None:
    pathspecs = (f":(literal){place}" for place in places)
    output = repository.git("log", *options, "--no-notes", _FORMAT, *RAW, repository.tip, "--", *pathspecs)
    if output is None:
        return None
    entries = enumerate(_ENTRY.findall(output))
    return [read_commit(_stamp(head)._replace(order=order), raw) for order, (head, raw) in entries]


def _stamp(head: str) -> Stamp:
    """Reads what `_FORMAT` prints of a commit.

    A merge's author is who merged. Any other commit was put on the branch by its committer, who is named
    only if that is a second person, as after a rebase or a patch by mail.
    """
    name, parents, written_at, landed_at, local, author, author_mail, committer, mail = head.split("\x03")
    author, committer, time = _person(author), _person(committer), _time(landed_at, local)
    if " " in parents:
        return Stamp(name, time, (author,), None if _FORGE.fullmatch(author) else author, is_merge=True)
    is_a_second_step = written_at != landed_at or author_mail.casefold() != mail.casefold()
    is_another = committer.casefold() != author.casefold() and not _FORGE.fullmatch(committer)
    merged_by = committer if is_a_second_step and is_another else None
    return Stamp(name, time, (author,), merged_by, is_replayed=written_at != landed_at)


def _time(seconds: str, local: str) -> datetime:
    """Returns a commit's time in its own zone, or in UTC if that zone cannot be."""
    found = re.search(r" ([-+])([01]\d)([0-5]\d)$", local)
    sign, hours, minutes = found.groups() if found else ("+", "0", "0")
    zone = timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    return datetime.fromtimestamp(int(seconds or 0), zone)


def _person(name: str) -> str:
    """Cuts the domain from a name, as some people give git their e-mail address for one."""
    return re.sub(r"(?<=\S)@\S+", "", name.encode(errors="replace").decode()).strip()


def read_commit(stamp: Stamp, raw: str) -> Commit:
    """Reads a commit's changes from the output of `--raw`."""
    commit = Commit(stamp, {}, {}, {})
    for mode, old, new, how, path in _CHANGE.findall(raw):
        if not is_markdown(path):
            continue
        if how == "D" or mode == git.SYMLINK:
            commit.deleted.update({path: old} if how != "A" else {})
        else:
            commit.written[path] = new
            commit.replaced.update({path: old} if how == "M" else {})
    return commit
