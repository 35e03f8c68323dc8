"""Holds `pymdownx.snippets` to the gate, as a record could otherwise pull in `.env`."""

from __future__ import annotations

import os
from functools import partial
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from ..project.files.gate import Gate
from .patches import check_snippet_paths
from .reporting import log

SNIPPET_MARK = "8<-"
_BEFORE_ALL_OTHERS = 10_000


class GatedSnippets(Extension):
    """Lets the page of `source` include only what may be published. It is listed after the team's own.

    If the snippets extension cannot be made to ask us, the page includes nothing at all.
    """

    def __init__(self, gate: Gate, source: str, extensions: list[Any]) -> None:
        super().__init__()
        self._gate = gate
        self._source = source
        self._is_listed = any("snippet" in str(extension).lower() for extension in extensions)

    def extendMarkdown(self, md: Markdown) -> None:
        readers = [preprocessor for preprocessor in md.preprocessors if _reads_snippets(preprocessor)]
        if not readers and not self._is_listed:
            return
        if not readers or not all(
            check_snippet_paths(reader, partial(self._path, reader)) for reader in readers
        ):
            reason = "with this snippets extension, we cannot check which files they read"
            log.warning("%s: Its snippets are not published: %s.", self._source, reason)
            md.preprocessors.register(_MarksAsText(md), "decisions_no_snippets", _BEFORE_ALL_OTHERS)

    def _path(self, reader: Preprocessor, name: str, path: str) -> str:
        """Returns `path` if it may be published. Else an empty file, as `check_paths` would end the build."""
        if name in getattr(reader, "auto_append", ()) or self._gate.admits(path):
            return path
        reason = "it is hidden, ignored by git, or outside the repository"
        log.warning("%s: The snippet %s is not published: %s.", self._source, name, reason)
        return os.devnull


def _reads_snippets(preprocessor: Preprocessor) -> bool:
    """Tells by its class and those that it derives from, as it may be registered under any name."""
    return any(
        "snippet" in f"{base.__module__}.{base.__name__}".lower() for base in type(preprocessor).__mro__
    )


class _MarksAsText(Preprocessor):
    """Parts each snippet mark with an unseen word joiner."""

    def run(self, lines: list[str]) -> list[str]:
        return [line.replace(SNIPPET_MARK, "8\u2060<-") for line in lines]
