"""Our copies of other sites' indexes. Reading them never uses the network."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...core import limits
from ...core.library.logs.imported import UnfitIndex, read_index
from ...core.library.logs.log import Log
from ...core.problems import DecisionsError
from ..finding.discovery import Project


class Copy(NamedTuple):
    name: str
    source: str  # from the repository's root
    url: str | None


def copies(project: Project) -> list[Copy]:
    """Returns our own imports, and those of another checkout whose name means nothing else here."""
    taken = {log.name.casefold() for log in project.logs}
    found = []
    for owner in (project, *project.others.values()):
        for copy in copies_of(owner, project):
            if copy.name.casefold() not in taken:
                found.append(copy)
            elif owner is project:
                message = f"Two logs are named {copy.name!r}. Give the import a `name` of its own."
                raise DecisionsError("invalid-config", message, received=copy.name)
            taken.add(copy.name.casefold())
    return found


def copies_of(owner: Project, project: Project) -> Iterator[Copy]:
    for entry in owner.settings.options.imports:
        if not re.fullmatch(r"\w[\w.-]*", entry.name):
            message = f"An import cannot be named {entry.name!r}. Use letters, digits and `-`."
            raise DecisionsError("invalid-config", message, received=entry.name)
        if re.match(r"\w+://[^/]*@", entry.url or ""):
            message = f"The `url` of the import {entry.name} holds credentials. Fetch the file yourself."
            raise DecisionsError("invalid-config", message)
        file = (owner.settings.imports_base or owner.repository.root) / entry.path
        inside = owner.repository.relative(file)
        if not inside or ".git" in inside.lower().split("/"):
            message = (
                f"The import {entry.name} cannot be kept at {entry.path}, outside the repository's files."
            )
            raise DecisionsError("outside-repository", message, received=entry.path)
        yield Copy(entry.name, project.repository.relative(file) or inside, entry.url)


def read_copy(project: Project, copy: Copy) -> Log:
    try:
        if not project.repository.is_file(copy.source):
            raise UnfitIndex("is not there")
        data = project.repository.read(copy.source, limits.INDEX_BYTES + 1)
        return read_index(copy.name, copy.source, data, copy.url)
    except UnfitIndex as error:
        advice = "`decisions sync` fetches it anew" if copy.url else "Copy that site's decisions.json there"
        message = f"{copy.source}, the index of the import {copy.name}, {error}. {advice}."
        hint = "decisions sync" if copy.url else None
        raise DecisionsError("invalid-import", message, received=copy.source, hint=hint) from None


def read_imports(project: Project) -> list[Log]:
    """Reads each import as a log. A commit lacks a copy that git ignores, or that was not yet made."""
    repository = project.repository
    there = (
        copy for copy in copies(project) if not repository.is_committed or repository.is_file(copy.source)
    )
    return [read_copy(project, copy) for copy in there]
