"""Reads the files of one log, and says why it leaves any out."""

from __future__ import annotations

from collections.abc import Iterator

from ...core import globs, limits
from ...core.library.logs.log import LeftOut, Log
from ...core.reading.naming.names import OTHER_MARKUP, is_markdown
from ..finding.discovery import Project


def texts_of(project: Project, log: Log, left_out: LeftOut) -> Iterator[tuple[str, str]]:
    """Yields the text of each Markdown file, after its path in the log's folder."""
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
            left_out.reasons[source] = "not Markdown"
        elif (
            repository.is_symlink(source)
            and (is_markdown(source) or repository.is_folder(source))
            and repository.existing(source) is None
        ):
            left_out.refuse(
                path,
                "unreadable-file",
                "This symlink leads out of the repository, or to nothing. Replace it with the file.",
            )
        elif not is_markdown(source):
            continue
        elif reason := _why_not_read(project, source, path, ignored):
            left_out.reasons[source] = reason
        elif (text := _read(project, log, path, left_out)) is not None:
            yield path, text


def _why_not_read(project: Project, source: str, path: str, log_is_ignored: bool) -> str | None:
    repository, (owner, at_home) = project.repository, project.owner_of(source)
    if patterns := {*project.settings.options.exclude, *owner.settings.options.exclude}:
        tree = globs.tree_of([source, at_home, path, path.rpartition("/")[2]])
        if any(globs.matches(pattern, tree) for pattern in patterns):
            return "excluded by the `exclude` setting"
    if not log_is_ignored and repository.ignores(source) and not owner.docs.holds(at_home):
        return "ignored by git"
    if repository.is_symlink(source):
        from ..files.gate import Gate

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
