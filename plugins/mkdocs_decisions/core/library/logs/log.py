"""One decision log: where it is, and what was read from it."""

from __future__ import annotations

import posixpath
from dataclasses import dataclass, field

from ...model import Page, Record
from ...problems import Finding


@dataclass(eq=False)
class Log:
    name: str
    folder: str  # from the repository's root; empty for the root itself
    # Where it shares its folder with other things: the files that are its own. One, if it is one file.
    only: frozenset[str] | None = None
    file: str = ""  # its source, if it is one file
    checkout: str = ""
    repo_url: str | None = None  # as its entry in `dirs` gives it
    is_imported: bool = False
    prefixes: frozenset[str] = frozenset()  # before its numbers, other than ADR: `XEP`
    records: list[Record] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)  # published, but not records
    templates: list[Record] = field(default_factory=list)
    introduction: Page | None = None
    skipped: dict[str, str] = field(default_factory=dict)  # the reason, by source
    findings: list[Finding] = field(default_factory=list)

    def source(self, path: str) -> str:
        return posixpath.join(self.folder, path)

    def covers(self, source: str) -> bool:
        """Whether a path lies in its folder."""
        return not self.folder or source.startswith(f"{self.folder}/")

    def holds(self, source: str) -> bool:
        return self.covers(source) if self.only is None else source in self.only

    @property
    def place(self) -> str:
        """Its file or folder, as `--dir` would name it."""
        return self.file or self.folder or "."

    def unread(self) -> Log:
        return Log(self.name, self.folder, self.only, self.file, self.checkout, self.repo_url)

    def refuse(self, path: str, code: str, message: str, line: int = 1) -> None:
        """Leave out a file that cannot be read, and say so."""
        self.skipped[self.source(path)] = message
        self.findings.append(Finding(self.source(path), line, code, message))

    @property
    def originals(self) -> list[Record]:
        """The records, less translations."""
        return [record for record in self.records if not record.translation_of]
