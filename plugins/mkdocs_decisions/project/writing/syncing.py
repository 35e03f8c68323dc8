"""Refreshing our copies of other sites' indexes."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

import msgspec

from ...core.library.library import Library
from ...core.library.logs.imported import UnfitIndex, read_index
from ...core.library.logs.log import Log
from ...core.model import Record
from ...core.problems import DecisionsError
from ...core.queries.changes import Change, changes_by_id
from ..finding.discovery import Project
from ..loading.imports import Copy, read_copy
from .downloading import download
from .replacing import replace_file


class Synced(NamedTuple):
    """The copies that were written, what changed in their records, and the imports that failed."""

    changed: list[str]
    changes: list[Change]
    failures: list[DecisionsError]


def _fetch(copy: Copy, seconds: float) -> bytes:
    """Downloads what the copy should hold. Raises `UnfitIndex`."""
    data, moved_to = download(copy.url or "", seconds)
    if moved_to is None:
        return data
    read_index(copy.name, copy.source, data, copy.url)  # it must be an index before we change it
    return _with_links_from(moved_to, data)


def _with_links_from(url: str, data: bytes) -> bytes:
    """Makes the index's relative links whole, as later commands know only the `url` of the setting."""
    parts = urlsplit(url)
    base = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"  # the rest may be a secret
    index, is_changed = json.loads(data), False
    for entry in index["records"]:
        for key in filter(entry.get, ("url", "markdown_url")):
            with suppress(ValueError):  # such a link is dropped when the copy is read
                if not urlsplit(entry[key]).scheme:
                    entry[key], is_changed = urljoin(base, entry[key]), True
    return msgspec.json.format(msgspec.json.encode(index), indent=1) + b"\n" if is_changed else data


def _records(log: Log) -> list[Record]:
    return Library([], imports=[log]).imported


def _require_a_copy(copy: Copy, saved: bytes) -> None:
    """Raises if the file never was a copy of an index. A broken copy passes, and is replaced."""
    is_other_json = saved.strip().endswith((b"}", b"]")) and not re.search(rb'"schema":\s*"decisions/', saved)
    if is_other_json or not copy.source.endswith(".json"):
        message = f"{copy.source} is some other file. Give the import {copy.name} a `.json` path of its own."
        raise DecisionsError("would-overwrite", message, received=copy.source)


def _refresh(project: Project, copy: Copy, seconds: float) -> list[Change] | None:
    """Brings one copy up to date. Returns what changed in its records, or None if it was not written."""
    repository, url = project.repository, copy.url or ""
    saved = repository.read(copy.source) if repository.is_file(copy.source) else b""
    if saved:
        _require_a_copy(copy, saved)
    try:
        data = _fetch(copy, seconds)
        after = _records(read_index(copy.name, copy.source, data, url))
    except UnfitIndex as error:
        shown = url.partition("?")[0]  # the rest may be a secret
        message = f"{shown} {error}. {copy.source} stays as it was."
        raise DecisionsError("sync-failed", message, received=copy.name) from None
    if data.splitlines() == saved.splitlines():  # git may have converted its line ends
        return None
    before: list[Record] = []
    with suppress(DecisionsError):
        before = _records(read_copy(project, copy))
    replace_file(repository.root / copy.source, data)
    return list(changes_by_id(before, after))


def refresh(project: Project, wanted: list[Copy], seconds: float) -> Synced:
    """Brings each copy up to date. One that fails does not hold up the others."""
    synced = Synced([], [], [])
    for copy in wanted:
        try:
            if (changes := _refresh(project, copy, seconds)) is not None:
                synced.changed.append(copy.source)
                synced.changes.extend(changes)
        except DecisionsError as error:
            synced.failures.append(error)
    return synced
