"""Reading a project's logs. Each file is read once."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from ...core import globs, limits
from ...core.library.library import Library
from ...core.library.logs.folder import Conventions, read_folder
from ...core.library.logs.log import Log
from ...core.reading.naming.names import OTHER_MARKUP, is_markdown
from ...core.words.vocabulary import Vocabulary
from ...core.writing.splices import Plan
from ..files.gate import Gate
from ..finding.discovery import Project, log_at
from ..finding.survey import Seen, survey
from ..git.remotes import remote_urls
from .imports import copies, read_imports
from .own_names import names_alone, own_names


def conventions_of(project: Project, checkout: str = "") -> Conventions:
    """Another checkout's own settings come before ours."""
    ours, theirs = project.settings.options, project.checkout(checkout).settings.options
    names = [each.name for each in project.logs] + [each.name for each in copies(project)]
    if len(alone := names_alone(project, checkout)) > 1:
        names += alone
    return Conventions(
        Vocabulary(ours.statuses | theirs.statuses, ours.labels | theirs.labels),
        theirs.default_status or ours.default_status,
        theirs.date_order or ours.date_order,
        frozenset(names if len(names) > 1 else ()),
    )


def _read_into(log: Log, texts: Mapping[str, str], project: Project, is_first: bool) -> None:
    read_folder(log, texts, conventions_of(project, log.checkout), "" if is_first else f"{log.name}:")


def load_library(project: Project) -> tuple[Library, list[Seen]]:
    """The logs that were named, else those in the usual places, else the plainest found anywhere.

    Returns as well what was seen and not taken. That is sought only where the user has named no log.
    """
    logs = _read_logs(project)
    seen = [] if project.chosen else survey(project.repository, conventions_of(project).vocabulary, logs)
    if not logs and (plainest := _plainest(seen)):
        project.logs = plainest
        logs = _read_logs(project)
    passed_over = [each for each in seen if not _is_read(each, logs) and (each.sureness or not logs)]
    return _library_of(logs, project), passed_over


def _library_of(logs: list[Log], project: Project) -> Library:
    def homes(checkout: str) -> list[str]:
        owner = project.checkout(checkout)
        named = [owner.settings.repo_url, *(log.repo_url for log in logs if log.checkout == checkout)]
        return [*filter(None, named), *remote_urls(owner.repository)]

    imports = read_imports(project)
    names, renamed = own_names(project, logs, imports)
    return Library(logs, homes, [*imports, *renamed], names)


def load_without(project: Project, whole: Library, sources: Collection[str]) -> Library:
    """The library read again as if `sources` were not there. Ids stay, and so does having been replaced."""
    known = {record.key: record for record in whole.records}
    logs = [log.unread() for log in whole.logs]
    for log in logs:
        texts = {path: text for path, text in _texts(project, log) if log.source(path) not in sources}
        _read_into(log, texts, project, log is logs[0])
        for record in log.records:
            before = known.get(record.key, record)
            record.id, record.replaced_off_site = before.id, before.replaced
    return _library_of([log for log in logs if log.records], project)


def load_planned(project: Project, whole: Library, plan: Plan) -> Library:
    """The library as it would be after `plan`."""
    logs = [log.unread() for log in whole.logs]
    for log in logs:
        saved = {log.source(path): text for path, text in _texts(project, log)}
        added = {
            source: text for source, text in plan.texts.items() if not project.repository.existing(source)
        }
        texts = {plan.moved(source): plan.texts.get(source, text) for source, text in saved.items()}
        texts |= {source: text for source, text in added.items() if log.holds(source)}
        log.only = log.only and frozenset(map(plan.moved, log.only))
        inside = {source[len(log.folder) :].lstrip("/"): text for source, text in texts.items()}
        _read_into(log, inside, project, log is logs[0])
    return _library_of(logs, project)


def _plainest(seen: list[Seen]) -> list[Log]:
    best = max((each.sureness for each in seen), default=None)
    logs: list[Log] = []
    for each in seen:
        if each.sureness == best and not each.unreadable:
            logs.append(log_at(each.place, each.is_file, logs))
            logs[-1].only = each.only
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
    for log in (each.unread() for each in project.logs):
        _read_into(log, dict(_texts(project, log)), project, not logs)
        if project.chosen or log.records or log.findings:
            logs.append(log)
    return logs


def _texts(project: Project, log: Log) -> Iterator[tuple[str, str]]:
    repository = project.repository
    inner = [
        other for other in project.logs if other.place not in (log.place, ".") and log.holds(other.place)
    ]
    # A log that git ignores as a whole is generated, or private, and is read all the same.
    ignored = repository.ignores(log.file or log.folder)
    for source in repository.walk(log.folder) if log.only is None else sorted(log.only):
        path = source[len(log.folder) :].lstrip("/")
        if any(part.startswith(".") for part in path.split("/")) or any(
            other.holds(source) for other in inner
        ):
            continue
        if source.lower().endswith(tuple(OTHER_MARKUP)):
            log.skipped[source] = "not Markdown"
        elif (
            repository.is_symlink(source)
            and (is_markdown(source) or repository.is_folder(source))
            and repository.existing(source) is None
        ):
            log.refuse(
                path,
                "unreadable-file",
                "This symlink leads out of the repository, or to nothing. Replace it with the file.",
            )
        elif not is_markdown(source):
            continue
        elif reason := _left_out(project, source, path, ignored):
            log.skipped[source] = reason
        elif (text := _read(project, log, path)) is not None:
            yield path, text


def _left_out(project: Project, source: str, path: str, log_is_ignored: bool) -> str | None:
    repository, (owner, at_home) = project.repository, project.owner_of(source)
    if patterns := {*project.settings.options.exclude, *owner.settings.options.exclude}:
        tree = globs.tree_of([source, at_home, path, path.rpartition("/")[2]])
        if any(globs.matches(pattern, tree) for pattern in patterns):
            return "excluded by the `exclude` setting"
    if not log_is_ignored and repository.ignores(source) and not owner.docs.holds(at_home):
        return "ignored by git"
    if repository.is_symlink(source):
        target = repository.relative(repository.root / source) or ""
        if any(log.holds(target) for log in project.logs) and is_markdown(target):
            return f"a symlink to {target}"
        if not Gate(project, project.logs).admits_as_a_page(source):
            return (
                "ignored by git"
                if repository.ignores(source)
                else "a symlink to a hidden file, or not to Markdown"
            )
    return None


def _read(project: Project, log: Log, path: str) -> str | None:
    file, files = log.source(path), project.repository
    try:
        file.encode()
        if not files.is_file(file):
            log.refuse(path, "unreadable-file", "This is not a regular file. Remove it.")
        elif len(data := files.read(file, limits.RECORD_BYTES + 1)) > limits.RECORD_BYTES:
            log.refuse(
                path,
                "limit-exceeded",
                "The file is over 2 MB. Move data and embedded images to files of their own.",
            )
        elif "\0" in (text := data.decode()):
            log.refuse(
                path, "unreadable-file", "The file is not UTF-8 text: it holds NUL bytes. Save it as UTF-8."
            )
        else:
            return text
    except UnicodeEncodeError:
        log.refuse(
            path.encode(errors="replace").decode(),
            "unreadable-file",
            "The file's name is not UTF-8. Rename it.",
        )
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        log.refuse(path, "unreadable-file", "The file is not UTF-8 text. Save it as UTF-8.", line)
    except OSError as error:
        log.refuse(
            path, "unreadable-file", f"The file cannot be read: {error.strerror}. Check its permissions."
        )
    return None
