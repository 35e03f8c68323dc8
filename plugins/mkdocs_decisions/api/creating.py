"""Choosing the log that a new record joins, and the records that it names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..core.library.logs.log import Log
from ..core.writing.planning import Relations
from ..project.writing.creating import create_record
from .workspace import Workspace, today


def write_new_record(
    workspace: Workspace, title: str, named: Mapping[str, Sequence[str]], folder: str | None
) -> tuple[str, str]:
    """Writes a proposal. Returns its path from the repository's root, and what `show` knows it by.

    `named` holds, for each relation such as `supersedes`, the records as a person gave them.
    """
    logs = _logs_to_write_in(workspace)
    relations = {
        kind: list(dict.fromkeys(map(workspace.original, names))) for kind, names in named.items() if names
    }
    return create_record(workspace.project, _log_for(relations, logs), title, today(), relations, folder)


def _logs_to_write_in(workspace: Workspace) -> Sequence[Log]:
    """Returns the logs, or raises if the first cannot take a record.

    An empty folder can. A missing one, or a file with no entry, cannot.
    """
    logs = workspace.library.logs or workspace.project.logs
    first = logs[0] if logs else None
    if (
        not first
        or not workspace.project.repository.is_folder(first.folder)
        or (first.file and not first.records)
    ):
        workspace.require_records()
    return logs


def _log_for(relations: Relations, logs: Sequence[Log]) -> Log:
    """Returns the log of the first record named, unless that is in another checkout; else the first log."""
    named = next((records[0] for records in relations.values()), None)
    if named is None or named.is_apart_from(logs[0].checkout):
        return logs[0]
    return next((log for log in logs if log.name == named.log), logs[0])
