"""The names that each checkout of a hub gives to logs when it is alone."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from ...core.library.logs.log import Log
from ...core.library.resolving.log_names import OwnNames, is_the_same_log
from ...core.problems import DecisionsError
from ..files.hub import other_checkout
from ..finding.discovery import Project, log_at, named_in_dirs, usual_places
from .imports import copies, copies_of, read_copy


def names_alone(project: Project, checkout: str) -> list[str]:
    """Returns the names that a checkout gives its logs and imports."""
    imports = project.checkout(checkout).settings.options.imports
    return [*_places_by_name(project, checkout), *(entry.name for entry in imports)] if checkout else []


def own_names(project: Project, logs: Sequence[Log], imports: Sequence[Log]) -> tuple[OwnNames, list[Log]]:
    """What each checkout's names mean here; and its imports that had to be given another name."""
    names: dict[str, dict[str, str | None]] = {}
    renamed: list[Log] = []
    read = copies(project)
    for checkout, owner in project.others.items():
        places = _places_by_name(project, checkout)
        names[checkout] = {name: _read_as(name, place, logs) for name, place in places.items()}
        for copy in copies_of(owner, project):
            known = [*logs, *imports, *renamed]
            names[checkout][copy.name] = next(
                (log.name for log in known if log.name.casefold() == copy.name.casefold()), None
            )
            if copy not in read:
                with suppress(DecisionsError):  # with no copy to go by, the name means what it does here
                    log = read_copy(project, copy._replace(name=_free_name(checkout, copy.name, known)))
                    same = next((other for other in known if is_the_same_log(log, other)), None)
                    names[checkout][copy.name] = (same or log).name
                    renamed += [] if same else [log]
    return names, renamed


def _places_by_name(project: Project, checkout: str) -> dict[str, str | None]:
    """Returns the place of each of a checkout's logs, by its own name for it.

    Each place is from the hub's root. It is None if it is missing, or in no checkout of the hub.
    """
    owner, hub = project.checkout(checkout), project.repository
    root, settings = owner.repository.root, owner.settings
    tops = {hub.root, *(other.repository.root for other in project.others.values())}
    named = {path: entry.name for path, entry in named_in_dirs(settings, root).items()}
    given_here = [hub.root / log.place for log in project.logs if log.checkout == checkout]
    alone: list[Log] = []
    places: dict[str, str | None] = {}
    for path in named or usual_places(owner.repository, settings.base or root) or given_here:
        log = log_at(Path(os.path.relpath(path, root)).as_posix(), path.is_file(), alone)
        log = replace(log, name=named.get(path) or log.name)
        alone.append(log)
        is_here = path.exists() and (other_checkout(path, root) or root) in tops
        places[log.name] = hub.relative(path) if is_here else None
    return places


def _read_as(name: str, place: str | None, logs: Sequence[Log]) -> str | None:
    """The name of our log at `place`. One of the same name will do if it is a part of it, or holds it.

    Where the place is in a third repository, we may have another clone of that, so the name is all we know.
    """
    namesake = next((log for log in logs if log.name.casefold() == name.casefold()), None)
    if place is None:
        return namesake.name if namesake else None
    found = next((log for log in logs if log.place == (place or ".")), None)
    if not found and namesake and (namesake.holds(place) or namesake.place.startswith(f"{place}/")):
        found = namesake
    return found.name if found else None


def _free_name(checkout: str, name: str, logs: Sequence[Log]) -> str:
    """`shop-org` for the import `org` of `repos/shop`."""
    taken = {log.name.casefold() for log in logs}
    name = f"{posixpath.basename(checkout)}-{name}"
    return name if name.casefold() not in taken else f"{name}-{len(logs) + 1}"
