"""One decision log: where it is, and what was read from it."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from msgspec import Struct

from ...limits import LimitExceeded
from ...model import Page, Record
from ...problems import Finding


class Log(Struct, frozen=True, eq=False, dict=True):
    """A folder or file of records. Until it is read, it says only where it is."""

    name: str
    folder: str  # from the repository's root; empty for the root itself
    # Where it shares its folder with other things: the files that are its own. One, if it is one file.
    only: frozenset[str] | None = None
    file: str = ""  # its source, if it is one file
    checkout: str = ""
    repo_url: str | None = None  # as its entry in `dirs` gives it
    is_imported: bool = False
    prefixes: frozenset[str] = frozenset()  # before its numbers, other than ADR: `XEP`
    records: tuple[Record, ...] = ()
    pages: tuple[Page, ...] = ()  # published, but not records
    templates: tuple[Record, ...] = ()
    introduction: Page | None = None
    skipped: Mapping[str, str] = {}  # the reason, by source
    findings: tuple[Finding, ...] = ()

    def source(self, path: str) -> str:
        return posixpath.join(self.folder, path)

    def path_of(self, source: str) -> str:
        """Returns a file's path inside its folder: the inverse of `source`."""
        return source[len(self.folder) :].lstrip("/")

    def covers(self, source: str) -> bool:
        """Whether a path lies in its folder."""
        return not self.folder or source.startswith(f"{self.folder}/")

    def holds(self, source: str) -> bool:
        """Whether a file is one of its own."""
        return self.covers(source) if self.only is None else source in self.only

    @property
    def place(self) -> str:
        """Its file or folder, as `--dir` would name it."""
        return self.file or self.folder or "."

    @cached_property
    def originals(self) -> list[Record]:
        """The records, less translations."""
        return [record for record in self.records if not record.original_key]


class LeftOut:
    """Collects the files of a log that are no records, each with the reason, while the log is read."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.reasons: dict[str, str] = {}  # by source
        self.findings: list[Finding] = []

    def refuse(self, path: str, code: str, message: str, line: int = 1) -> None:
        """Leaves out a file that cannot be read, and says so."""
        self.reasons[self._log.source(path)] = message
        self.findings.append(Finding(self._log.source(path), line, code, message))

    @contextmanager
    def refusing(self, path: str) -> Iterator[None]:
        """Leaves out a file that is past a limit, so that the others are still read."""
        try:
            yield
        except LimitExceeded as error:
            self.refuse(path, "limit-exceeded", str(error), error.line)
