"""What to tell the user when there is no record to read, or when a log was seen and not taken."""

from __future__ import annotations

import shlex
from collections.abc import Sequence

from ...core.library.logs.log import Log
from ...core.problems import DecisionsError
from ..loading.logs import reader_of
from .discovery import Project, is_usual_place
from .survey import Seen, survey


def why_not_read(seen: Seen) -> str:
    if seen.unreadable:
        return f"seems to be a decision log, but {seen.unreadable}"
    flag = f"--dir {shlex.quote(seen.place or '.')}"
    return f"seems to be a decision log, and was not read. To read it, name it in `dirs`, or give {flag}"


def notes_on(passed_over: Sequence[Seen]) -> list[str]:
    return [f"{seen.place or '.'} {why_not_read(seen)}." for seen in passed_over]


def logs_elsewhere(project: Project, passed_over: Sequence[Seen]) -> Sequence[Seen]:
    """The logs that the repository has. Where the user named a place, none has been sought yet."""
    if not project.chosen:
        return passed_over
    return survey(project.repository, reader_of(project))


def no_records(project: Project, log: Log | None, passed_over: Sequence[Seen]) -> DecisionsError:
    """Returns the error for a project with no record to read.

    `init` is advised only where the repository has no log of any kind.
    """
    if log and log.findings:
        first = log.findings[0]
        message = f"No record in {log.place} can be read. {first.source}:{first.line}: {first.message}"
        return DecisionsError("no-records", message, received=log.place)
    others = logs_elsewhere(project, passed_over)
    message = " ".join(
        [
            _what_is_missing(project, log, bool(others) or project.repository.is_committed),
            *notes_on(others[:5]),
        ]
    )
    if project.repository.is_committed:
        return DecisionsError("no-records", f"At commit {project.repository.tip[:10]}: {message}")
    return DecisionsError(
        "no-records", message, received=log.place if log else None, hint=None if others else "decisions init"
    )


def _if_in_a_clone(project: Project, log: Log) -> str:
    """Returns a hint that a clone may be missing, or nothing.

    Nothing shows that it is in one, but a whole service's folder that is not there mostly is.
    """
    repository = project.repository
    is_missing = not repository.source.exists((repository.root / log.place).parent)
    may_be = is_missing and not log.checkout and not is_usual_place([log.place])
    return " If it is in a clone, that clone is missing." * may_be


def _what_is_missing(project: Project, log: Log | None, has_others: bool) -> str:
    if log is None:
        advice = (
            "" if has_others else " Name its folder or file with --dir or the `dirs` setting, or start one."
        )
        return f"We found no decision log that we can read in {project.repository.root}.{advice}"
    if not project.repository.source.exists(project.repository.root / log.place):
        return f"There is no folder {log.place}.{_if_in_a_clone(project, log)}"
    if log.file:
        return f"{log.file} has no heading or table row for each decision."
    rest = f" Its {len(log.skipped)} other files are templates, indexes, guides or not Markdown."
    return f"There is no decision record in {log.place}.{rest if log.skipped else ''}"
