"""Where files come from: the disk, or a commit. Everything that reads a log reads through one of these."""

from __future__ import annotations

import errno
import os
import posixpath
import stat
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from ..git import running as git

_MOST_LINKS = 40  # in one path, as on Linux


class Source:
    """The disk. Paths are absolute, and a symlink is followed unless a method asks about it."""

    def real(self, path: Path) -> Path:
        return Path(os.path.realpath(path))

    def is_file(self, path: Path) -> bool:
        return path.is_file()

    def is_folder(self, path: Path) -> bool:
        return path.is_dir()

    def is_symlink(self, path: Path) -> bool:
        return path.is_symlink()

    def exists(self, path: Path) -> bool:
        return os.path.exists(path)  # noqa: PTH110 (never raises)

    def names(self, folder: Path) -> list[str]:
        """Lists a folder's entries. Empty for what is no folder, or cannot be listed."""
        try:
            return os.listdir(folder)  # noqa: PTH208
        except (OSError, ValueError):
            return []

    def read(self, path: Path, most: int = -1) -> bytes:
        with path.open("rb") as stream:
            return stream.read(most)

    def read_plain(self, root: Path, path: str, most: int) -> bytes | None:
        """Reads a regular file under `root`. Returns None for anything else, such as a symlink.

        It is called for each file of a repository, and making a `Path` would cost as much as the reading.
        """
        file = f"{root}/{path}"
        facts = os.lstat(file)
        if not stat.S_ISREG(facts.st_mode):
            return None
        with open(file, "rb", buffering=0) as stream:  # noqa: PTH123
            return stream.read(min(facts.st_size, most))

    def walk(self, folder: Path) -> Iterator[tuple[str, list[str], list[str]]]:
        """Walks a folder as `os.walk` does."""
        return os.walk(folder)

    def glob(self, folder: Path, pattern: str) -> list[Path]:
        return sorted(folder.glob(pattern))


DISK = Source()


class _Blob(NamedTuple):
    mode: str
    name: str
    objects: git.Objects  # of the checkout that holds it


class CommitSource(Source):
    """The files under `root` as a commit has them, those of its submodules included. Nothing is written."""

    def __init__(self, root: Path, commit: str) -> None:
        self._root = root
        self._blobs: dict[str, _Blob] = {}
        self._folders: dict[str, set[str]] = defaultdict(set)
        self._add_checkout("", commit)

    def _add_checkout(self, folder: str, commit: str) -> None:
        objects = git.Objects(self._root / folder)
        for entry in git.listed(self._root / folder, "ls-tree", "-rz", "--full-tree", commit):
            facts, _, path = entry.partition("\t")
            mode, _, name = facts.split()
            self._add_to_its_folders(path := f"{folder}/{path}" if folder else path)
            if mode != git.SUBMODULE:
                self._blobs[path] = _Blob(mode, name, objects)
                continue
            self._folders[path] = set()
            if (self._root / path / ".git").exists() and git.has_commit(self._root / path, name):
                self._add_checkout(path, name)

    def _add_to_its_folders(self, path: str) -> None:
        folder, _, name = path.rpartition("/")
        if folder and folder not in self._folders:
            self._add_to_its_folders(folder)
        self._folders[folder].add(name)

    @property
    def paths(self) -> list[str]:
        """Every file, from the root."""
        return list(self._blobs)

    def _key(self, path: Path) -> str | None:
        """Returns a path from the root, or None if it is outside."""
        return "/".join(path.parts[len(self._root.parts) :]) if path.is_relative_to(self._root) else None

    def _blob(self, path: Path) -> _Blob | None:
        return self._blobs.get(self._key(path) or "")

    def real(self, path: Path) -> Path:
        """Follows the symlinks that the commit has, and outside the root those of the disk."""
        reached, rest, links = Path(path.anchor), list(reversed(path.parts[1:])), 0
        while rest:
            step = Path(os.path.normpath(reached / rest.pop()))
            blob = self._blob(step)
            if blob and blob.mode == git.SYMLINK and (links := links + 1) <= _MOST_LINKS:
                rest += reversed(Path(os.fsdecode(blob.objects.read(blob.name))).parts)
            else:
                reached = step if step.is_relative_to(self._root) else super().real(step)
        return reached

    def is_file(self, path: Path) -> bool:
        blob = self._blob(self.real(path))
        return blob is not None and blob.mode != git.SYMLINK

    def is_folder(self, path: Path) -> bool:
        return self._key(self.real(path)) in self._folders

    def is_symlink(self, path: Path) -> bool:
        blob = self._blob(self.real(path.parent) / path.name)
        return blob is not None and blob.mode == git.SYMLINK

    def exists(self, path: Path) -> bool:
        return self.is_file(path) or self.is_folder(path)

    def names(self, folder: Path) -> list[str]:
        key = self._key(self.real(folder))
        return [] if key is None else sorted(self._folders.get(key, ()))

    def read(self, path: Path, most: int = -1) -> bytes:
        blob = self._blob(self.real(path))
        if blob is None:
            raise FileNotFoundError(errno.ENOENT, "It is not in that commit", str(path))
        return blob.objects.read(blob.name)[: None if most < 0 else most]

    def read_plain(self, root: Path, path: str, most: int) -> bytes | None:
        blob = self._blob(root / path)
        return blob.objects.read(blob.name)[:most] if blob and blob.mode != git.SYMLINK else None

    def walk(self, folder: Path) -> Iterator[tuple[str, list[str], list[str]]]:
        names = self.names(folder)
        folders = [name for name in names if self.is_folder(folder / name)]
        yield str(folder), folders, sorted(set(names) - set(folders))
        for name in folders:
            if not self.is_symlink(folder / name):
                yield from self.walk(folder / name)

    def glob(self, folder: Path, pattern: str) -> list[Path]:
        found = [folder]
        for part in posixpath.normpath(pattern).split("/"):
            if part == "**":
                found = [Path(below) for start in found for below, _, _ in self.walk(start)]
            else:
                found = [
                    start / name for start in found for name in self.names(start) if fnmatchcase(name, part)
                ]
        return sorted(found)
