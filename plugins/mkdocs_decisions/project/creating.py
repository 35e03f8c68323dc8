"""Writing the next record."""

from __future__ import annotations

import posixpath
from datetime import date

from ..core import writing
from ..core.library.folder import read_folder
from ..core.library.log import Log
from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.words.folding import squeezed
from .discovery import Project
from .loading import conventions_of


def create_record(
    project: Project, log: Log, title: str, today: date, supersedes: list[Record], folder: str | None
) -> str:
    """Write a proposal, and return its path from the repository's root. No other file is touched."""
    title = " ".join("".join(each if each.isprintable() else " " for each in title).split())
    if not squeezed(title):
        raise DecisionsError("usage", "A record needs a title with at least one word.", received=title)
    conventions = conventions_of(project)
    draft = writing.plan(log, title, today, supersedes, folder and posixpath.normpath(folder))
    text = ""
    for text in writing.candidates(draft, log):
        trial = Log(log.name, log.folder)
        read_folder(trial, {draft.path: text}, conventions)
        if trial.records and _reads_back(trial.records[0], draft):
            break
    source = log.source(draft.path)
    file = project.repository.root / source
    inside = project.repository.relative(file)
    if inside is None or not log.holds(inside):
        raise DecisionsError("outside-repository", f"{source} is outside the log.", received=folder)
    newline = (
        "\r\n"
        if draft.model and b"\r\n" in (project.repository.root / draft.model.source).read_bytes()
        else "\n"
    )
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("x", encoding="utf-8", newline=newline) as stream:
            stream.write(text)
    except FileExistsError:
        raise DecisionsError(
            "would-overwrite", f"{source} exists already. Choose another title.", received=title
        ) from None
    return inside


def _reads_back(record: Record, draft: writing.Draft) -> bool:
    claims = [claim.kind for claim in record.claims if claim.kind != "relates_to"]
    return (
        (record.title, record.status, record.date) == (draft.title, "proposed", draft.today)
        and claims == ["supersedes"] * len(draft.supersedes)
        and not record.findings
    )
