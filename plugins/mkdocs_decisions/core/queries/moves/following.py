"""Where a file or folder went, by the files that commits took away and added."""

from __future__ import annotations

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..mentions import IN_EVERY_FOLDER

Went = Mapping[str, str]  # for each file that a commit took away, its new path, or nothing


class Departure(NamedTuple):
    """How a path came to be missing."""

    commit: str  # that took it away. Empty if that is not yet committed.
    to: str  # where it is now, after any later moves. Empty if git shows no such place.
    is_folder: bool = False
    may_have_moved: bool = False  # to no one place, or to one that a partial clone cannot see


def is_within(path: str, place: str) -> bool:
    """Whether `path` is `place`, or lies under it."""
    return path.startswith(place) and path[len(place) : len(place) + 1] in ("", "/")


def paired_files(deleted: Mapping[str, str], added: Mapping[str, str]) -> dict[str, str]:
    """Finds the moves that git's own comparison misses. Files are given with the ids of their content.

    A file has moved to the only new one with its content, or else to the only new one with its name.
    """
    by_content, by_name = defaultdict(list), defaultdict(list)
    for path, content in added.items():
        by_content[content].append(path)
        by_name[_telling_name(path)].append(path)
    namesakes = Counter(map(_telling_name, deleted))
    went = {}
    for path, content in deleted.items():
        name = _telling_name(path)
        same = by_content[content] if content else []
        same = [new for new in same if posixpath.basename(new) == posixpath.basename(path)] or same
        found = same if len(same) == 1 else by_name[name] if namesakes[name] == 1 else []
        went[path] = found[0] if len(found) == 1 else ""
    return went


def _telling_name(path: str) -> str:
    """Returns a file's name, and its folder's too if the name is as common as `index.ts`."""
    parts = path.split("/")
    return "/".join(parts[-2:]) if IN_EVERY_FOLDER.fullmatch(parts[-1]) else parts[-1]


def _new_place(path: str, commits: Sequence[Went]) -> str:
    """Returns where a file went, or where most of a folder did. `commits` took from it, the latest first."""
    if path in commits[0]:
        return commits[0][path]
    votes: Counter[str] = Counter()
    for went in commits:
        for old, new in _under(path, went):
            if new and not is_within(new, path):
                votes[_new_folder(old[len(path) :], new)] += 1
            elif went is commits[0]:  # what was deleted earlier was no longer part of the folder
                votes[""] += 1
    return next((folder for folder, count in votes.items() if 2 * count > votes.total()), "")


def one_step_on(departure: Departure, commits: Sequence[Went], is_sure: bool) -> Departure:
    """Follows a path from where it has got to. Unless `is_sure`, `commits` may lack moves."""
    to = _new_place(departure.to, commits)
    may_have_moved = not to and (not is_sure or _is_scattered(departure.to, commits))
    is_folder = departure.to not in commits[0]
    return departure._replace(to=to, is_folder=is_folder, may_have_moved=may_have_moved)


def _is_scattered(folder: str, commits: Sequence[Went]) -> bool:
    """Whether some of a folder's files were moved out of it."""
    return any(new and not is_within(new, folder) for went in commits for _, new in _under(folder, went))


def _under(folder: str, went: Went) -> Iterable[tuple[str, str]]:
    return ((old, new) for old, new in went.items() if is_within(old, folder))


def _new_folder(inside: str, new: str) -> str:
    """Returns `lib` if the file that a folder had as `/a/b.py` is now `lib/a/b.py`, or `lib/a/c.py`."""
    return posixpath.dirname(new).removesuffix(posixpath.dirname(inside).rstrip("/"))
