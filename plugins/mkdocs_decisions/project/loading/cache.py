"""Keeps what was read from one command to the next, in one SQLite file in the user's cache folder.

It is never the reason for a wrong answer or a failure. A value is checked against its checksum, and whatever
goes wrong, the value is simply worked out again.
"""

from __future__ import annotations

import atexit
import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from zlib import crc32

from ...core import limits
from ...core.store import NO_STORE, Store

_PACKAGE = Path(__file__).parents[2]
_READING = ("core", "project/finding")  # the code whose results are kept
_LIBRARIES = ("markdown_it", "yaml", "frontmatter", "Stemmer", "bracex", "msgspec")  # that reading goes by
_WAIT = 0.2  # seconds, for another command that is writing
_BATCH = 500  # values
_PAGE_BYTES = 4096  # as SQLite has it
_SET_UP = """
PRAGMA synchronous = OFF;
PRAGMA journal_mode = WAL;
PRAGMA max_page_count = {pages};
CREATE TABLE IF NOT EXISTS kept (key BLOB UNIQUE NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL);
"""
_DROP_THE_OLDER_HALF = "DELETE FROM kept WHERE rowid <= (SELECT (min(rowid) + max(rowid)) / 2 FROM kept)"


@cache
def _code_version() -> bytes:
    """Returns a hash of the code that reads, as a version number stays the same from commit to commit."""
    found = sha256(sys.version.encode())
    for folder, _, names in sorted(step for part in _READING for step in os.walk(_PACKAGE / part)):
        for name in sorted(name for name in names if name.endswith(".py")):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (Path is far slower)
                found.update(file.read())
    for origin in (spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin):
        facts = Path(origin).stat()
        found.update(f"{facts.st_size} {facts.st_mtime_ns}".encode())
    return found.digest()[:12]


class Cache(Store):
    """New values wait in memory and are written in batches, the last when the process ends."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._version = _code_version()
        self._waiting: dict[bytes, bytes] = {}
        self._lock = Lock()  # `serve`, `mcp` and `hook` read in threads
        self._database = sqlite3.connect(file, _WAIT, check_same_thread=False)
        atexit.register(self.close)
        with self._recovering():
            self._database.executescript(_SET_UP.format(pages=limits.CACHE_BYTES // _PAGE_BYTES))

    def get(self, key: bytes) -> bytes | None:
        key = self._version + key
        if key in self._waiting:
            return self._waiting.get(key)
        with self._recovering():
            row = self._database.execute("SELECT checksum, data FROM kept WHERE key = ?", (key,)).fetchone()
            if row and isinstance(row[1], bytes) and row[0] == crc32(row[1], crc32(key)):
                return row[1]
        return None

    def put(self, key: bytes, data: bytes) -> None:
        with self._lock:
            self._waiting[self._version + key] = data
        if len(self._waiting) >= _BATCH:
            self.flush()

    def flush(self) -> None:
        with self._recovering(), self._database:
            waiting, self._waiting = self._waiting, {}
            rows = [(key, crc32(data, crc32(key)), data) for key, data in waiting.items()]
            self._database.executemany("REPLACE INTO kept VALUES (?, ?, ?)", rows)

    def close(self) -> None:
        if self._waiting:
            self.flush()
        with self._lock:
            self._database.close()

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        """Passes over any fault of the database. Makes room in a full one, and removes a damaged one."""
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                self._recover(getattr(error, "sqlite_errorname", ""))

    def _recover(self, fault: str) -> None:
        with suppress(sqlite3.Error, OSError):
            if fault == "SQLITE_FULL":
                self._database.executescript(_DROP_THE_OLDER_HALF)
            elif fault.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                self._database.close()
                for ending in ("", "-wal", "-shm"):
                    Path(f"{self._file}{ending}").unlink(missing_ok=True)


@cache
def _cache_at(file: Path, process: int) -> Cache:
    """Opens it once for each process, as a connection must not be used across a fork."""
    file.touch(0o600)
    return Cache(file)


def open_cache(repositories: Iterable[Path]) -> Store:
    """Returns the user's cache; or a store that keeps nothing, if that is off, unsafe or out of reach."""
    folder = None if _setting() is None else private_folder(repositories)
    try:
        return _cache_at(folder / "values.db", os.getpid()) if folder else NO_STORE
    except (OSError, sqlite3.Error):
        return NO_STORE


def _setting() -> str | None:
    """Returns the folder that the user has named for the cache, if any. None if the cache is off."""
    setting = os.environ.get("DECISIONS_CACHE", "")
    return None if setting.lower() == "off" else setting


def private_folder(repositories: Iterable[Path], base: Path | None = None) -> Path | None:
    """Makes our folder in the user's cache, or at `base`. None if it is unsafe or out of reach."""
    try:
        named = _setting()
        folder = base or (Path(named) / "mkdocs-decisions" if named else _usual_folder()).resolve()
        is_unsafe = folder.is_symlink() or any(map(folder.is_relative_to, repositories))
        return None if is_unsafe or not _made_private(folder) else folder
    except (OSError, RuntimeError):
        return None


def _usual_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("mkdocs-decisions", appauthor=False)


def _made_private(folder: Path) -> bool:
    """Makes a folder that only this user can enter. Returns False if it is another user's."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not hasattr(os, "getuid"):  # on Windows, the user's own folder is private as it is
        return True
    facts = folder.stat()
    if facts.st_uid == os.getuid() and facts.st_mode & 0o077:
        folder.chmod(facts.st_mode & 0o700)
    return facts.st_uid == os.getuid()
