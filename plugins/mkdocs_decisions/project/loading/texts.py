"""Reads the files of one log, and says why it leaves any out."""

from __future__ import annotations

from collections.abc import Iterator

from ...core import globs, limits
from ...core.library.logs.log import LeftOut, Log
from ...core.reading.naming.names import OTHER_MARKUP, is_markdown
from ..files.repository import Repository
from ..finding.discovery import Project

_IGNORED = "ignored by git"


def texts_of(project: Project, log: Log, left_out: LeftOut) -> Iterator[tuple[str, str]]:
    """Yields the text of each Markdown file, after its path in the log's folder."""
    repository = project.repository
    inner = [
        other for other in project.logs if other.place not in (log.place, ".") and log.holds(other.place)
    ]
    # A log that git ignores as a whole is generated, or private, and is read all the same.
    ignored = repository.ignores(log.file or log.folder)
    for source in repository.walk(log.folder) if log.only is None else sorted(log.only):
        path = log.path_of(source)
        if any(part.startswith(".") for part in path.split("/")) or any(
            other.holds(source) for other in inner
        ):
            continue
        is_a_symlink = repository.is_symlink(source)
        if source.lower().endswith(tuple(OTHER_MARKUP)):
            left_out.reasons[source] = "not Markdown"
        elif is_a_symlink and _leads_nowhere(repository, source):
            message = "This symlink leads out of the repository, or to nothing. Replace it with the file."
            left_out.refuse(path, "unreadable-file", message)
        elif not is_markdown(source):
            continue
        elif is_excluded(project, source, path):
            left_out.reasons[source] = "excluded by the `exclude` setting"
        elif not ignored and _is_ignored(project, source, is_a_symlink):
            left_out.reasons[source] = _IGNORED
        elif is_a_symlink and (reason := _why_not_followed(project, source)):
            left_out.reasons[source] = reason
        elif (text := _read(project, log, path, left_out)) is not None:
            yield path, text


def _leads_nowhere(repository: Repository, symlink: str) -> bool:
    return (is_markdown(symlink) or repository.is_folder(symlink)) and repository.existing(symlink) is None


def is_excluded(project: Project, source: str, path: str) -> bool:
    owner, at_home = project.owner_of(source)
    return any(
        globs.matches(pattern, globs.tree_of([source, at_home, path, path.rpartition("/")[2]]))
        for pattern in (*project.settings.options.exclude, *owner.settings.options.exclude)
    )


def _is_ignored(project: Project, source: str, is_a_symlink: bool) -> bool:
    """Whether git ignores a file that MkDocs would not publish anyway."""
    ignores = project.repository.ignores if is_a_symlink else project.repository.ignores_as_spelt
    if not ignores(source):
        return False
    owner, at_home = project.owner_of(source)
    return not owner.docs.holds(at_home)


def _why_not_followed(project: Project, symlink: str) -> str | None:
    from ..files.gate import Gate

    repository = project.repository
    target = repository.relative(repository.root / symlink) or ""
    if any(log.holds(target) for log in project.logs) and is_markdown(target):
        return f"a symlink to {target}"
    if Gate(project, project.logs).admits_as_a_page(symlink):
        return None
    return _IGNORED if repository.ignores(symlink) else "a symlink to a hidden file, or not to Markdown"


def _read(project: Project, log: Log, path: str, left_out: LeftOut) -> str | None:
    file, files = log.source(path), project.repository
    try:
        file.encode()
        if not files.is_file(file):
            left_out.refuse(path, "unreadable-file", "This is not a regular file. Remove it.")
        elif len(data := files.read(file, limits.RECORD_BYTES + 1)) > limits.RECORD_BYTES:
            left_out.refuse(
                path,
                "limit-exceeded",
                "The file is over 2 MB. Move data and embedded images to files of their own.",
            )
        elif "\0" in (text := data.decode()):
            left_out.refuse(
                path, "unreadable-file", "The file is not UTF-8 text: it holds NUL bytes. Save it as UTF-8."
            )
        else:
            return text
    except UnicodeEncodeError:
        left_out.refuse(
            path.encode(errors="replace").decode(),
            "unreadable-file",
            "The file's name is not UTF-8. Rename it.",
        )
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        left_out.refuse(path, "unreadable-file", "The file is not UTF-8 text. Save it as UTF-8.", line)
    except OSError as error:
        left_out.refuse(
            path, "unreadable-file", f"The file cannot be read: {error.strerror}. Check its permissions."
        )
    return None
