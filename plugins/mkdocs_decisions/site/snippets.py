"""Holding `pymdownx.snippets` to the gate, as a record could otherwise pull in `.env`."""

from __future__ import annotations

from typing import Any

from markdown import Extension, Markdown

from ..project.files.gate import Gate
from .reporting import log


class GatedSnippets(Extension):
    """Listed after the team's extensions, for the page of `source`."""

    def __init__(self, gate: Gate, source: str) -> None:
        super().__init__()
        self._gate = gate
        self._source = source

    def extendMarkdown(self, md: Markdown) -> None:
        if "snippet" not in md.preprocessors:
            return
        snippets: Any = md.preprocessors["snippet"]
        find = snippets.get_snippet_path

        def find_if_admitted(name: str) -> str | None:
            path: str | None = find(name)
            if path is None or name in snippets.auto_append or self._gate.admits(path):
                return path
            reason = "it is hidden, ignored by git, or outside the repository"
            log.warning("%s: The snippet %s is not published: %s.", self._source, name, reason)
            return None

        snippets.get_snippet_path = find_if_admitted
