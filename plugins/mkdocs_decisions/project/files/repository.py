"""The repository, on disk or at a commit. Each path is from its root, with `/`, and none leads out of it."""

from __future__ import annotations

import codecs
import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath

from ...core import limits
from ...core.reading.naming.names import MARKDOWN_SUFFIXES, OTHER_MARKUP
from ..git import running as git
from .ignoring import IgnoredByGit, IgnoredByRules, with_parents
from .manifests import BUILD_MANIFEST, EXPORT_MANIFEST, read_manifest
from .sources import DISK, CommitSource, Source

# A folder that holds one of these was generated whole: a built site, a virtual environment.
_GENERATED_MARKS = frozenset({"sitemap.xml.gz", BUILD_MANIFEST, "pyvenv.cfg"})
_LISTINGS = (
    ("ls-files", "-z", "--recurse-submodules"),
    ("ls-files", "-z", "--deleted"),
    ("ls-files", "-z", "-o", "--exclude-standard"),
)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _grep(words: Iterable[str]) -> list[str]:
    return ["grep", "-zliF", "--text", "--no-recurse-submodules", *(f"-e{word}" for word in words)]


def _pathspecs(paths: Iterable[str]) -> list[str]:
    return ["--", *(f":(literal){path}" for path in paths)]


class Repository:
    """The repository as the working tree has it."""

    tip = "HEAD"  # the commit whose history is its own
    is_committed = False

    def __init__(
        self, root: Path, has_git: bool, docs_dir: Path | None = None, source: Source = DISK
    ) -> None:
        self.root = root
        self.source = source
        self.has_git = has_git
        self._ignored = IgnoredByGit(root) if has_git else IgnoredByRules(root)
        self._names: dict[str, dict[str, list[str]]] = {}
        self._generated: dict[str, bool] = {}
        self._exports: dict[str, frozenset[str]] = {}
        self._existing: dict[str, str | None] = {}
        self.docs_dir = self.relative(docs_dir) if docs_dir else None

    def git(self, *arguments: str) -> str | None:
        """Returns what git prints, or None if it has no answer."""
        return git.run(self.root, *arguments).text if self.has_git else None

    @cached_property
    def is_shallow(self) -> bool:
        """Whether this is a clone that lacks its earlier commits."""
        return self.git("rev-parse", "--is-shallow-repository") == "true\n"

    @cached_property
    def remotes(self) -> dict[str, str]:
        """Each remote's address as git's settings have it, by its name."""
        lines = (self.git("config", "--get-regexp", r"^remote\..*\.url$") or "").splitlines()
        settings = (line.partition(" ") for line in lines)
        return {key.removeprefix("remote.").removesuffix(".url"): url for key, _, url in settings}

    def listed(self, *arguments: str) -> list[str]:
        """Returns the paths that a git command with `-z` prints."""
        return git.listed(self.root, *arguments) if self.has_git else []

    def relative(self, path: Path) -> str | None:
        """Returns `path` from the root, as the disk spells it and with symlinks followed. None if outside."""
        resolved = self.source.real(path)
        if not resolved.is_relative_to(self.root):
            return None
        spelt = ""
        for name in resolved.relative_to(self.root).parts:
            alike = self._named_like(spelt, name)
            is_an_alias = alike and name not in alike and self.source.exists(self.root / spelt / name)
            spelt = posixpath.join(spelt, alike[0] if is_an_alias else name)
        return spelt

    def _named_like(self, folder: str, name: str) -> list[str]:
        """Lists the entries that a disk which ignores case and Unicode form would take `name` for."""
        if folder not in self._names:
            self._names[folder] = defaultdict(list)
            for entry in self.source.names(self.root / folder):
                self._names[folder][_composed(entry).casefold()].append(entry)
        return self._names[folder].get(_composed(name).casefold(), [])

    def existing(self, path: str) -> str | None:
        """Returns `path` as the disk spells it, or None if it is not there.

        Letter case must be right on every disk, as it must for git.
        """
        if path not in self._existing:
            spelt = self._spelt(path)
            self._existing[path] = spelt if spelt is not None and self._is_inside(spelt) else None
        return self._existing[path]

    def _spelt(self, path: str) -> str | None:
        """Returns `path` in the Unicode form that the disk has, or None if it lacks a part."""
        spelt = ""
        for name in PurePosixPath(path).parts:
            same = [entry for entry in self._named_like(spelt, name) if _composed(entry) == _composed(name)]
            if not same:
                return None
            spelt = posixpath.join(spelt, name if name in same else same[0])
        return spelt or path

    def _is_inside(self, path: str) -> bool:
        real = self.relative(self.root / path) if self.source.exists(self.root / path) else None
        return real is not None and ".git" not in real.split("/")

    def is_folder(self, path: str) -> bool:
        return self.source.is_folder(self.root / path)

    def is_file(self, path: str) -> bool:
        return self.source.is_file(self.root / path)

    def read(self, path: str, most: int = -1) -> bytes:
        return self.source.read(self.root / path, most)

    def is_symlink(self, path: str) -> bool:
        return self.source.is_symlink(self.root / path)

    def is_generated(self, path: str) -> bool:
        """Whether a file is part of a built site, an export or a virtual environment."""
        folder = posixpath.dirname(path)
        return self._is_marked(folder) or self._is_in_an_export(path, folder)

    def _is_marked(self, folder: str) -> bool:
        """Whether a folder, or one above it, holds a file that shows it was generated."""
        if folder and folder not in self._generated:
            marks = (self.root / folder / mark for mark in _GENERATED_MARKS)
            self._generated[folder] = self._is_marked(posixpath.dirname(folder)) or any(
                map(self.source.exists, marks)
            )
        return bool(folder) and self._generated[folder]

    def is_exported(self, path: str) -> bool:
        """Whether an export wrote this file or folder. One into `docs` may stand among the team's own."""
        return self._is_in_an_export(path, path if self.is_folder(path) else posixpath.dirname(path))

    def _is_in_an_export(self, path: str, folder: str) -> bool:
        """Whether an export into `folder`, or into one above it, wrote `path`."""
        return any(path in self._exported_into(start) for start in ("", *with_parents(folder)))

    def _exported_into(self, folder: str) -> frozenset[str]:
        """Returns the files and folders that the manifest in `folder` claims."""
        if folder not in self._exports:
            written = read_manifest(self.root / folder / EXPORT_MANIFEST, self.source)
            paths = {posixpath.join(folder, step) for path in written for step in with_parents(path)}
            self._exports[folder] = frozenset(paths | {folder} if paths and folder else paths)
        return self._exports[folder]

    def text_of(self, path: str) -> str:
        """Reads a file in order to search it. Empty for a symlink, a binary file or an unreadable one."""
        file = self.root / path
        try:
            if self.source.is_symlink(file) or not self.source.is_file(file):
                return ""
            data = self.source.read(file, limits.RECORD_BYTES)
        except OSError:
            return ""
        return "" if b"\0" in data[:8000] else data.decode(errors="replace")

    def whole_text(self, path: str) -> str | None:
        """Reads all of a text file. Returns None for a symlink, a binary file or one that is gone.

        Raises `LimitExceeded` or `OSError` where it cannot, as a part must not pass for the whole.
        """
        try:
            data = self.source.read_plain(self.root, path, limits.RULE_FILE_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        is_utf16 = data is not None and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if data is None or (not is_utf16 and b"\0" in data[:8000]):
            return None
        if len(data) > limits.RULE_FILE_BYTES:
            raise limits.LimitExceeded(f"it is over {limits.RULE_FILE_BYTES // 2**20} MB")
        return data.decode("utf-16" if is_utf16 else "utf-8", "replace")

    def documents(self) -> list[str]:
        """Lists the files in Markdown, or in a markup like it, that git does not ignore."""
        suffixes = (*MARKDOWN_SUFFIXES, *OTHER_MARKUP)
        return sorted({path for path in self._own_files() if path.lower().endswith(suffixes)})

    def _own_files(self) -> Sequence[str]:
        """Lists the files that git does not ignore, less those of submodules."""
        return self.listed("ls-files", "-z", "-co", "--exclude-standard") if self.has_git else self.files

    def holding(self, words: Iterable[str], folders: Iterable[str] = ()) -> Collection[str]:
        """Finds the files that may hold one of `words`. git is far quicker than we are at telling.

        It would call a file binary for a `-diff` attribute, and it skips a tracked one that is ignored.
        """
        if not self.has_git:
            return self.files
        where = _pathspecs(folders)
        return {
            *self.listed(*_grep(words), "--untracked", *where),
            *self.listed("ls-files", "-z", "-ci", "--exclude-standard", *where),
        }

    def symlinks(self) -> list[str]:
        """Lists the symlinks that git does not ignore."""
        if not self.has_git:
            return list(filter(self.is_symlink, self.files))
        staged = (entry for entry in self.listed("ls-files", "-zs") if entry.startswith(git.SYMLINK))
        untracked = self.listed("ls-files", "-z", "-o", "--exclude-standard")
        return list(filter(self.is_symlink, [*(entry.partition("\t")[2] for entry in staged), *untracked]))

    def ignores(self, path: str) -> bool:
        """Whether git ignores `path`, or what it is a symlink to."""
        return self.ignores_as_spelt(path) or self.ignores_as_spelt(self.relative(self.root / path) or path)

    def ignores_as_spelt(self, path: str) -> bool:
        """Whether git ignores a path that is known to have no symlink in it, as most of `walk`'s are."""
        return path in self._ignored

    def can_track(self, path: str) -> bool:
        """Whether this checkout's commits can hold `path`: it is not ignored, and not in another checkout."""
        tops = (self.root / folder / ".git" for folder in with_parents(path)[:-1])
        return not self.ignores(path) and not any(map(DISK.exists, tops))

    def walk(self, folder: str) -> Iterator[str]:
        """Yields the files under `folder`, less those in git's, a package manager's and generated folders."""
        for current, folders, files in self.source.walk(self.root / folder):
            prefix = Path(current).relative_to(self.root).as_posix()
            if prefix != (folder or ".") and (
                EXPORT_MANIFEST in files or not _GENERATED_MARKS.isdisjoint(files)
            ):
                folders.clear()
                continue
            folders[:] = sorted(
                name for name in folders if name not in (".git", "node_modules", "__pycache__")
            )
            links = [name for name in folders if self.source.is_symlink(Path(current, name))]
            yield from (name if prefix == "." else f"{prefix}/{name}" for name in sorted(files + links))

    @cached_property
    def files(self) -> Sequence[str]:
        """The files that git does not ignore."""
        if not self.has_git:
            return list(self.walk(""))
        tracked, deleted, untracked = (self.listed(*arguments) for arguments in _LISTINGS)
        gone = set(deleted)
        return [path for path in tracked if path not in gone] + untracked


class CommittedRepository(Repository):
    """The repository as a commit has it. What git ignored is not there."""

    source: CommitSource
    is_committed = True

    def __init__(self, root: Path, commit: str, docs_dir: Path | None, source: CommitSource) -> None:
        super().__init__(root, True, docs_dir, source)
        self.tip = commit

    def ignores_as_spelt(self, path: str) -> bool:
        return False

    def _own_files(self) -> Sequence[str]:
        return self.listed("ls-tree", "-rz", "--name-only", self.tip)

    def holding(self, words: Iterable[str], folders: Iterable[str] = ()) -> Collection[str]:
        found = self.listed(*_grep(words), self.tip, *_pathspecs(folders))
        return {name.removeprefix(f"{self.tip}:") for name in found}

    @cached_property
    def files(self) -> Sequence[str]:
        return self.source.paths
