"""Refreshing our copies of other sites' indexes. Nothing else in the product uses the network."""

from __future__ import annotations

import queue
import re
import threading
from contextlib import suppress
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.request import HTTPRedirectHandler, Request, build_opener

from ..core import limits
from ..core.library.imported import UnfitIndex, read_index
from ..core.library.library import Library
from ..core.library.log import Log
from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.queries.changes import Change, changes_by_id
from .discovery import Project
from .imports import Copy, read_copy
from .writing import replace_file


class Synced(NamedTuple):
    changed: list[str]
    changes: list[Change]
    failures: list[DecisionsError]


class _SafeRedirects(HTTPRedirectHandler):
    def redirect_request(self, req: Request, *more: Any) -> Request | None:
        """Never from https to http, nor to any other scheme."""
        if not more[-1].startswith(("https://", f"{req.type}://")):
            raise OSError(f"it redirects to {more[-1][:200]}, which we do not follow")
        return super().redirect_request(req, *more)


def _download(url: str, seconds: float) -> bytes:
    """In a thread, as a socket's own limit starts anew with each byte."""
    answers: queue.SimpleQueue[bytes | Exception] = queue.SimpleQueue()

    def fetch() -> None:
        try:
            request = Request(url, headers={"User-Agent": "mkdocs-decisions", "Accept": "application/json"})
            with build_opener(_SafeRedirects).open(request, timeout=seconds + 1) as answer:
                answers.put(answer.read(limits.INDEX_BYTES + 1))
        except (OSError, HTTPException, ValueError) as error:
            answers.put(error)

    threading.Thread(target=fetch, daemon=True).start()
    try:
        answer = answers.get(timeout=seconds)
    except queue.Empty:
        raise UnfitIndex(f"gave no whole answer within {seconds:g} seconds") from None
    if isinstance(answer, Exception):
        raise UnfitIndex(f"cannot be fetched: {answer}")
    return answer


def _records(log: Log) -> list[Record]:
    return Library([], imports=[log]).imported


def _require_a_copy(copy: Copy, saved: bytes) -> None:
    """A broken copy is replaced. A file that never was one is not."""
    is_other_json = saved.strip().endswith((b"}", b"]")) and not re.search(rb'"schema":\s*"decisions/', saved)
    if is_other_json or not copy.source.endswith(".json"):
        message = f"{copy.source} is some other file. Give the import {copy.name} a `.json` path of its own."
        raise DecisionsError("would-overwrite", message, received=copy.source)


def _refresh(project: Project, copy: Copy, seconds: float) -> list[Change] | None:
    """None if the copy is up to date."""
    repository, url = project.repository, copy.url or ""
    saved = repository.read(copy.source) if repository.is_file(copy.source) else b""
    if saved:
        _require_a_copy(copy, saved)
    try:
        data = _download(url, seconds)
        after = _records(read_index(copy.name, copy.source, data, url))
    except UnfitIndex as error:
        shown = url.partition("?")[0]  # the rest may be a secret
        message = f"{shown} {error}. {copy.source} stays as it was."
        raise DecisionsError("sync-failed", message, received=copy.name) from None
    if data == saved:
        return None
    before: list[Record] = []
    with suppress(DecisionsError):
        before = _records(read_copy(project, copy))
    replace_file(repository.root / copy.source, data)
    return list(changes_by_id(before, after))


def refresh(project: Project, wanted: list[Copy], seconds: float) -> Synced:
    """One that fails does not hold up the others."""
    synced = Synced([], [], [])
    for copy in wanted:
        try:
            if (changes := _refresh(project, copy, seconds)) is not None:
                synced.changed.append(copy.source)
                synced.changes.extend(changes)
        except DecisionsError as error:
            synced.failures.append(error)
    return synced
