"""Writing the next record."""

from __future__ import annotations

import os
import posixpath
from datetime import date
from functools import partial
from pathlib import Path

from ...core import writing
from ...core.library.logs.folder import read_folder
from ...core.library.logs.log import Log
from ...core.library.logs.versions import Versions
from ...core.markdown.document import Document
from ...core.model import Record
from ...core.problems import DecisionsError
from ...core.reading.reader import Reader
from ...core.words.folding import squeezed
from ...core.writing.entry import latest_entry, with_entry
from ...core.writing.planning import Relations, choose_words, plan_entry
from ..finding.discovery import Project
from ..git.branches import records_elsewhere
from ..loading.logs import reader_of
from .replacing import replace_file


def create_record(
    project: Project, log: Log, title: str, today: date, relations: Relations, folder: str | None
) -> tuple[str, str]:
    """Write a proposal. Returns its path from the repository's root, and what `show` knows it by."""
    title = " ".join("".join(letter if letter.isprintable() else " " for letter in title).split())
    if not squeezed(title):
        raise DecisionsError("usage", "A record needs a title with at least one word.", received=title)
    reader = reader_of(project, log.checkout)
    elsewhere = partial(
        records_elsewhere, project.checkout(log.checkout).repository, log, versions=Versions(reader)
    )
    if model := latest_entry(log, [record for records in relations.values() for record in records]):
        return _add_entry(project, log, plan_entry(log, model, title, today, relations, elsewhere), reader)
    draft = writing.plan(log, title, today, relations, folder and posixpath.normpath(folder), elsewhere)
    choose_words(draft, reader.vocabulary.lexicon)
    text = ""
    for text in writing.candidates(draft, log):
        trial = read_folder(Log(log.name, log.folder, checkout=log.checkout), {draft.path: text}, reader)
        if trial.records and _reads_back(trial.records[0], draft):
            break
    source = log.source(draft.path)
    file = project.repository.root / source
    inside = project.repository.relative(file)
    if inside is None or not log.covers(inside):
        raise DecisionsError("outside-repository", f"{source} is outside the log.", received=folder)
    if any(map(_is_never_read, (draft.path, inside.removeprefix(log.folder)))):
        message = f"No record is read from a folder such as that of {inside}. Choose another."
        raise DecisionsError("usage", message, received=folder)
    newline = (
        "\r\n"
        if draft.model and b"\r\n" in (project.repository.root / draft.model.source).read_bytes()
        else "\n"
    )
    if os.path.lexists(file):
        message = f"{source} exists already. Choose another title."
        raise DecisionsError("would-overwrite", message, received=title)
    replace_file(file, text.replace("\n", newline).encode())
    return inside, inside


def _is_never_read(path: str) -> bool:
    """Whether a path in a log leads through `.git`, another hidden folder, or a generated one."""
    return any(part.startswith(".") or part in ("node_modules", "__pycache__") for part in Path(path).parts)


def _add_entry(project: Project, log: Log, draft: writing.Draft, reader: Reader) -> tuple[str, str]:
    """Adds an entry to a one-file log, if the file then reads back with it, and with the others unchanged."""
    source = log.source(draft.path)
    file = project.repository.root / source
    saved = file.read_bytes().decode()
    choose_words(draft, reader.vocabulary.lexicon)
    known = _entries(log, draft.path, saved, reader)
    for text in with_entry(draft, log, Document(saved).saved_lines, reader.vocabulary):
        found = _entries(log, draft.path, text, reader)
        added = [record for key, record in found.items() if key not in known]
        if known.keys() <= found.keys() and len(added) == 1 and _entry_reads_back(added[0], draft):
            replace_file(file, text.encode())
            return source, f"{source}#{added[0].name.stem}"
    message = f"A new entry in the style of {source} would not read back as meant. Add it by hand."
    raise DecisionsError("would-overwrite", message, received=draft.title)


def _entries(log: Log, path: str, text: str, reader: Reader) -> dict[tuple[str, str], Record]:
    """Reads a one-file log's text, and returns its entries by their names and statuses."""
    trial = read_folder(log, {path: text}, reader)
    return {(record.name.stem, record.status): record for record in trial.records}


def _entry_reads_back(record: Record, draft: writing.Draft) -> bool:
    """Whether a new entry reads as a proposal with its relations. A table may have no column for a status."""
    claims = [claim.kind for claim in record.claims]
    is_proposed = record.status == "proposed" or (record.status == "unknown" and not claims)
    return is_proposed and sorted(claims) == _kinds(draft)


def _reads_back(record: Record, draft: writing.Draft) -> bool:
    """Whether a new record reads with its title, status, date and relations, and with no finding."""
    claims = [claim.kind for claim in record.claims if claim.kind != "relates_to"]
    return (
        (record.title, record.status, record.date) == (draft.title, "proposed", draft.today)
        and sorted(claims) == _kinds(draft)
        and not record.findings
    )


def _kinds(draft: writing.Draft) -> list[str]:
    return sorted(kind for kind, records in draft.relations.items() for _ in records)
