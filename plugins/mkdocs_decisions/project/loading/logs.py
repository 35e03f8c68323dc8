"""Reading a project's logs. Each file is read once."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...core.library.library import Library
from ...core.library.logs.folder import read_folder
from ...core.library.logs.log import LeftOut, Log
from ...core.library.rules import SettingsRule
from ...core.model import Record, joined
from ...core.reading.reader import Conventions, Reader
from ..clock import today
from ..finding.discovery import Project, log_at
from ..finding.survey import Seen, survey
from ..git.remotes import remote_urls
from .imports import copies, read_imports
from .own_names import names_alone, own_names
from .texts import texts_of

if TYPE_CHECKING:
    from ...core.writing.splices import Plan

Texts = dict[str, str]  # by source


def reader_of(project: Project, checkout: str = "") -> Reader:
    """Returns a reader with the team's conventions. Another checkout's own settings come before ours."""
    ours, theirs = project.settings.options, project.checkout(checkout).settings.options
    names = [log.name for log in project.logs] + [copy.name for copy in copies(project)]
    if len(alone := names_alone(project, checkout)) > 1:
        names += alone
    conventions = Conventions(
        ours.statuses | theirs.statuses,
        ours.labels | theirs.labels,
        theirs.default_status or ours.default_status,
        theirs.date_order or ours.date_order,
        frozenset(names if len(names) > 1 else ()),
    )
    return Reader(conventions, project.store, project.day or today())


def _read_log(project: Project, log: Log, is_first: bool, edit: Callable[[Texts], Texts] = dict) -> Log:
    """Reads the files of a log, as `edit` leaves them."""
    left_out = LeftOut(log)
    texts = edit({log.source(path): text for path, text in texts_of(project, log, left_out)})
    inside = {log.path_of(source): text for source, text in texts.items()}
    return read_folder(
        log, inside, reader_of(project, log.checkout), "" if is_first else f"{log.name}:", left_out
    )


def load_library(project: Project) -> tuple[Library, list[Seen]]:
    """The logs that were named, else those in the usual places, else the plainest found anywhere.

    Returns as well what was seen and not taken. That is sought only where the user has named no log.
    """
    logs = _read_logs(project)
    seen = [] if project.chosen else survey(project.repository, reader_of(project), logs)
    if not logs and (plainest := _plainest(seen)):
        project.logs = plainest
        logs = _read_logs(project)
    passed_over = [found for found in seen if not _is_read(found, logs) and (found.sureness or not logs)]
    return _library_of(logs, project), passed_over


def _library_of(logs: list[Log], project: Project) -> Library:
    def homes(checkout: str) -> list[str]:
        owner = project.checkout(checkout)
        named = [owner.settings.repo_url, *(log.repo_url for log in logs if log.checkout == checkout)]
        return [*filter(None, named), *remote_urls(owner.repository)]

    imports = read_imports(project)
    names, renamed = own_names(project, logs, imports)
    return Library(logs, homes, [*imports, *renamed], names, list(_settings_rules(project)))


def _settings_rules(project: Project) -> Iterator[SettingsRule]:
    """Yields the entries of the `rules` setting: ours, and those of each other checkout."""
    for name in ("", *project.others):
        for written in project.checkout(name).settings.options.rules:
            source = project.repository.relative(written.file) or written.file.name
            yield SettingsRule(written.entry, source, written.line, name)


def load_without(project: Project, whole: Library, sources: Collection[str]) -> Library:
    """The library read again as if `sources` were not there. Ids stay, and so does having been replaced."""
    known = {record.key: record for record in whole.records}

    def without(texts: Texts) -> Texts:
        return {source: text for source, text in texts.items() if source not in sources}

    def as_known(record: Record) -> Record:
        before = known.get(record.key, record)
        return replace(record, id=before.id, replaced_off_site=before.replaced)

    logs = [_read_log(project, log, log is whole.logs[0], without) for log in whole.logs]
    kept = [replace(log, records=tuple(joined(map(as_known, log.records)).values())) for log in logs]
    return whole.with_logs([log for log in kept if log.records])


def load_planned(project: Project, whole: Library, plan: Plan) -> Library:
    """Returns the library as it would be after `plan`."""
    added = {source: text for source, text in plan.texts.items() if not project.repository.existing(source)}

    def planned(log: Log, saved: Texts) -> Texts:
        texts = {plan.moved(source): plan.texts.get(source, text) for source, text in saved.items()}
        return texts | {source: text for source, text in added.items() if log.holds(source)}

    logs = [_read_log(project, log, log is whole.logs[0], partial(planned, log)) for log in whole.logs]
    moved = [replace(log, only=log.only and frozenset(map(plan.moved, log.only))) for log in logs]
    return whole.with_logs(moved)


def _plainest(seen: list[Seen]) -> list[Log]:
    """Returns the logs of the plainest kind among those seen."""
    best = max((found.sureness for found in seen), default=None)
    logs: list[Log] = []
    for found in seen:
        if found.sureness == best and not found.unreadable:
            logs.append(replace(log_at(found.place, found.is_file, logs), only=found.only))
    return logs


def _is_read(seen: Seen, logs: list[Log]) -> bool:
    sources = seen.only or [f"{seen.place}/"]
    return any(
        log.place == (seen.place or ".")
        or all(map(log.holds, sources))
        or (not seen.only and log.place.startswith(f"{seen.place}/"))
        for log in logs
    )


def _read_logs(project: Project) -> list[Log]:
    logs: list[Log] = []
    for place in project.logs:
        log = _read_log(project, place, not logs)
        if project.chosen or log.records or log.findings:
            logs.append(log)
    return logs
