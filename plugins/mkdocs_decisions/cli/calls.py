"""How a command reads the logs and gives its answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..api import Decisions
from ..api.workspace import Workspace, open_workspace
from ..project.finding.discovery import Project, open_project
from ..render.data import published
from . import output


@dataclass
class Call:
    """One run of a command, with the options that all commands share."""

    dirs: tuple[str, ...]
    config_file: str | None
    json: bool

    def open(self, at: str | None = None) -> Workspace:
        """Reads the logs. Notes on standard error any that was seen and not taken, as answers may lack it."""
        workspace = open_workspace(self.dirs, self.config_file, Path.cwd().resolve(), at)
        output.remarks("note", workspace.notes)
        return workspace

    def load(self, at: str | None = None) -> Decisions:
        return Decisions(self.open(at))

    def project(self) -> Project:
        """Finds the project and its settings, and reads no record."""
        return open_project(self.dirs, self.config_file, Path.cwd().resolve())

    @contextmanager
    def writing(self) -> Iterator[Workspace]:
        """Waits until no other command is changing the logs, reads them, and holds the lock."""
        from ..project.writing.replacing import one_writer

        with one_writer(self.project().repository.root):
            yield Workspace(self.project(), Path.cwd().resolve())

    def answer(self, for_people: Callable[[], None], **keys: Any) -> None:
        """Prints `keys` as JSON if `--json` was given, and else calls `for_people`."""
        if self.json:
            output.json(published.answer(**keys))
        else:
            for_people()
