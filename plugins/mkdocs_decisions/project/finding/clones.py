"""Telling that a log is missing because the checkout that holds it is."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from ...core.checkouts import is_named
from ...core.problems import DecisionsError
from ..files.hub import other_checkout
from ..files.repository import Repository
from ..git import running as git


def require_clone(path: Path, repo_url: str | None, hub: Repository) -> None:
    """Raise if the log at `path` lies in a submodule or a clone that is not there."""
    path = Path(os.path.normpath(path))
    if path.exists() or other_checkout(path, hub.root):
        return
    place = _from_root(path, hub)
    if submodule := _submodule_above(place, hub):
        command = shlex.join(["git", "submodule", "update", "--init", "--", submodule])
        message = f"The submodule {submodule} is missing, so {place} cannot be read. Run `{command}`."
        raise DecisionsError("no-records", message, received=place)
    absent = [_from_root(folder, hub) for folder in (path, *path.parents) if _is_empty(folder)]
    if repo_url or place.startswith("../"):
        top = next((folder for folder in absent if is_named(Path(folder).name, [repo_url or ""])), None)
        advice = f"Run `{shlex.join(['git', 'clone', repo_url, top])}`" if repo_url and top else "Clone it"
        message = f"The clone that holds {place} is missing: there is nothing at {absent[-1]}."
        raise DecisionsError("no-records", f"{message} {advice}, or correct `dirs`.", received=place)
    if len(absent) > 1 and _is_ignored(absent[1], hub):
        message = f"{place} is missing, and git ignores its folder. Clone or generate what holds it."
        raise DecisionsError("no-records", message, received=place)


def _from_root(path: Path, hub: Repository) -> str:
    return Path(os.path.relpath(path, hub.root)).as_posix()


def _is_empty(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def _submodule_above(place: str, hub: Repository) -> str | None:
    entries = (entry.partition("\t") for entry in hub.listed("ls-files", "-z", "--stage"))
    submodules = (name for mode, _, name in entries if mode.startswith(git.SUBMODULE))
    return next((name for name in submodules if f"{place}/".startswith(f"{name}/")), None)


def _is_ignored(folder: str, hub: Repository) -> bool:
    """Whether git's rules ignore a folder, which need not be there."""
    return bool(hub.git("check-ignore", "--", f"{folder}/"))
