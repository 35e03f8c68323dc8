"""The repository on disk. Every path here is from its root, with `/`, and none leads out of it."""

from __future__ import annotations

import os
import posixpath
import subprocess
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from ..core import limits
from ..core.reading.names import MARKDOWN_SUFFIXES, OTHER_MARKUP
from .manifests import BUILD_MANIFEST, EXPORT_MANIFEST, read_manifest

# A folder that holds one of these was generated whole: a built site, a virtual environment.
_GENERATED_MARKS = frozenset({"sitemap.xml.gz", BUILD_MANIFEST, "pyvenv.cfg"})
_LISTINGS = (
    ("ls-files", "-z", "--recurse-submodules"),
    ("ls-files", "-z", "--deleted"),
    ("ls-files", "-z", "-o", "--exclude-standard"),
)


def git(folder: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails or is not installed."""
    try:
        command = [
            "git",
            "--no-optional-locks",
            "-c",
            "core.quotepath=off",
            "-c",
            "color.ui=false",
            *arguments,
        ]
        done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except OSError:
        return None
    nothing_found = arguments[0] == "grep" and done.returncode == 1
    return os.fsdecode(done.stdout) if done.returncode == 0 or nothing_found else None


def top_level(folder: Path) -> Path | None:
    found = git(folder, "rev-parse", "--show-toplevel")
    return Path(found.rstrip("\n")).resolve() if found else None


def with_parents(path: str) -> list[str]:
    """`a`, `a/b` and `a/b/c` for `a/b/c`."""
    return list(accumulate(path.split("/"), posixpath.join)) if path else []


class Repository:
    def __init__(self, root: Path, has_git: bool, docs_dir: Path | None = None) -> None:
        self.root = root
        self.has_git = has_git
        self.docs_dir = self.relative(docs_dir) if docs_dir else None
        self._generated: dict[str, bool] = {}
        self._exports: dict[str, frozenset[str]] = {}
        self._existing: dict[str, str | None] = {}

    def git(self, *arguments: str) -> str | None:
        return git(self.root, *arguments) if self.has_git else None

    def listed(self, *arguments: str) -> list[str]:
        """The paths that a git command with `-z` prints."""
        return (self.git(*arguments) or "").split("\0")[:-1]

    def relative(self, path: Path) -> str | None:
        """`path` from the root, with symlinks followed; None if that is outside."""
        resolved = Path(os.path.realpath(path))
        if not resolved.is_relative_to(self.root):
            return None
        return "" if resolved == self.root else resolved.relative_to(self.root).as_posix()

    def existing(self, path: str) -> str | None:
        if path not in self._existing:
            spellings = dict.fromkeys(
                (path, unicodedata.normalize("NFC", path), unicodedata.normalize("NFD", path))
            )
            self._existing[path] = next(filter(self._is_inside, spellings), None)
        return self._existing[path]

    def _is_inside(self, path: str) -> bool:
        if not os.path.exists(self.root / path):  # noqa: PTH110 (this form takes any text without raising)
            return False
        real = self.relative(self.root / path)
        return real is not None and ".git" not in real.split("/")

    def is_folder(self, path: str) -> bool:
        return (self.root / path).is_dir()

    def is_generated(self, path: str) -> bool:
        """Whether a file is part of a built site, an export or a virtual environment."""
        return self._is_marked(posixpath.dirname(path)) or self.is_exported(path)

    def _is_marked(self, folder: str) -> bool:
        if folder and folder not in self._generated:
            marks = (f"{self.root}/{folder}/{mark}" for mark in _GENERATED_MARKS)
            self._generated[folder] = self._is_marked(posixpath.dirname(folder)) or any(
                map(os.path.lexists, marks)
            )
        return bool(folder) and self._generated[folder]

    def is_exported(self, path: str) -> bool:
        """Whether an export wrote this file or folder. One into `docs` may stand among the team's own."""
        folders = with_parents(path if self.is_folder(path) else posixpath.dirname(path))
        return any(path in self._exported_into(folder) for folder in ("", *folders))

    def _exported_into(self, folder: str) -> frozenset[str]:
        if folder not in self._exports:
            written = read_manifest(self.root / folder / EXPORT_MANIFEST)
            paths = {posixpath.join(folder, each) for path in written for each in with_parents(path)}
            self._exports[folder] = frozenset(paths | {folder} if paths and folder else paths)
        return self._exports[folder]

    def text_of(self, path: str) -> str:
        """A file's text, to search it. Empty for a symlink, a binary file, or one that cannot be read."""
        file = self.root / path
        try:
            if file.is_symlink() or not file.is_file():
                return ""
            with file.open("rb") as stream:
                data = stream.read(limits.RECORD_BYTES)
        except OSError:
            return ""
        return "" if b"\0" in data[:8000] else data.decode(errors="replace")

    def documents(self) -> list[str]:
        """The files in Markdown, or in a markup like it, that git does not ignore."""
        suffixes = (*MARKDOWN_SUFFIXES, *OTHER_MARKUP)
        paths = self.listed("ls-files", "-z", "-co", "--exclude-standard") if self.has_git else self.files
        return sorted({path for path in paths if path.lower().endswith(suffixes)})

    def ignored_under(self, folder: str) -> frozenset[str]:
        """What git ignores, a folder standing for all that it holds."""
        found = self.listed(
            "ls-files", "-z", "-oi", "--exclude-standard", "--directory", "--", f":(literal){folder or '.'}"
        )
        return frozenset(path.rstrip("/") for path in found)

    @cached_property
    def _ignored(self) -> frozenset[str]:
        return self.ignored_under("")

    def ignores(self, path: str) -> bool:
        """Whether git ignores `path`, or what it is a symlink to."""
        spellings = (each.split("/") for each in {path, self.relative(self.root / path) or path})
        return any(
            "/".join(parts[: depth + 1]) in self._ignored
            for parts in spellings
            for depth in range(len(parts))
        )

    def walk(self, folder: str) -> Iterator[str]:
        """The files under `folder`, less hidden and generated folders."""
        for current, folders, files in os.walk(self.root / folder):
            prefix = Path(current).relative_to(self.root).as_posix()
            if prefix != (folder or ".") and (
                EXPORT_MANIFEST in files or not _GENERATED_MARKS.isdisjoint(files)
            ):
                folders.clear()
                continue
            folders[:] = sorted(
                name for name in folders if name not in (".git", "node_modules", "__pycache__")
            )
            links = [name for name in folders if Path(current, name).is_symlink()]
            yield from (name if prefix == "." else f"{prefix}/{name}" for name in sorted(files + links))

    @cached_property
    def files(self) -> Sequence[str]:
        """The files that git does not ignore."""
        if not self.has_git:
            return list(self.walk(""))
        tracked, deleted, untracked = (self.listed(*arguments) for arguments in _LISTINGS)
        gone = set(deleted)
        return [path for path in tracked if path not in gone] + untracked
