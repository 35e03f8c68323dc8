"""Keeps what was read from one command to the next, in one SQLite file in the user's cache folder.

It is never the reason for a wrong answer or a failure. A value is checked against its checksum, and whatever
goes wrong, the value is simply worked out again.
"""

from __future__ import annotations

import os
import sqlite3
import sys
import weakref
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

from ... import core
from ...core import limits
from ...core.store import NO_STORE, Store

_LIBRARIES = ("markdown_it", "yaml", "frontmatter", "Stemmer", "bracex", "msgspec")  # that reading goes by
_WAIT = 0.2  # seconds, for another command that is writing
_PAGE_BYTES = 8192
_SET_UP = """
PRAGMA page_size = {page};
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
    for file in sorted(Path(core.__file__).parent.rglob("*.py")):
        found.update(file.read_bytes())
    for origin in (spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin):
        facts = Path(origin).stat()
        found.update(f"{facts.st_size} {facts.st_mtime_ns}".encode())
    return found.digest()[:12]


class Cache(Store):
    def __init__(self, file: Path) -> None:
        self._file = file
        self._version = _code_version()
        self._is_writable = True
        self._database = sqlite3.connect(file, _WAIT, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        try:
            self._database.executescript(
                _SET_UP.format(page=_PAGE_BYTES, pages=limits.CACHE_BYTES // _PAGE_BYTES)
            )
        except sqlite3.Error as error:
            self._recover(error)

    def get(self, key: bytes) -> bytes | None:
        key = self._version + key
        try:
            row = self._database.execute("SELECT checksum, data FROM kept WHERE key = ?", (key,)).fetchone()
        except sqlite3.Error as error:
            self._recover(error)
            return None
        is_whole = row and isinstance(row[1], bytes) and row[0] == crc32(row[1], crc32(key))
        return row[1] if is_whole else None

    def put(self, key: bytes, data: bytes) -> None:
        key = self._version + key
        try:
            if self._is_writable:
                self._database.execute(
                    "REPLACE INTO kept VALUES (?, ?, ?)", (key, crc32(data, crc32(key)), data)
                )
        except sqlite3.Error as error:
            self._recover(error)

    def _recover(self, error: sqlite3.Error) -> None:
        """Makes room in a full file, and removes a damaged one. After any other fault, writes no more."""
        name = getattr(error, "sqlite_errorname", "")
        self._is_writable = False
        with suppress(sqlite3.Error, OSError):
            if name == "SQLITE_FULL":
                self._database.execute(_DROP_THE_OLDER_HALF)
                self._is_writable = True
            elif name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                self._database.close()
                for ending in ("", "-wal", "-shm"):
                    Path(f"{self._file}{ending}").unlink(missing_ok=True)


def open_cache(repositories: Iterable[Path]) -> Store:
    """Returns the user's cache; or a store that keeps nothing, if that is off, unsafe or out of reach."""
    setting = os.environ.get("DECISIONS_CACHE", "")
    if setting.lower() == "off":
        return NO_STORE
    try:
        folder = (Path(setting) / "mkdocs-decisions" if setting else _usual_folder()).resolve()
        if any(map(folder.is_relative_to, repositories)) or not _made_private(folder):
            return NO_STORE
        (folder / "values.db").touch(0o600)
        return Cache(folder / "values.db")
    except (OSError, RuntimeError, sqlite3.Error):
        return NO_STORE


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
