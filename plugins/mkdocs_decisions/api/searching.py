"""Answers `search`, and says when a question cannot be understood."""

from __future__ import annotations

from typing import Any

from ..core import limits
from ..core.problems import DecisionsError
from ..core.words.terms import is_foreign
from ..render.data import answers, published
from .workspace import Workspace


def search(workspace: Workspace, text: str, limit: int) -> list[published.Match]:
    workspace.require_answers()
    if not text.strip() or limit < 1:
        message = "Give a question or a plan in words, and a limit of 1 or more."
        raise DecisionsError("usage", message, received=text, hint="decisions search --help")
    return [
        answers.match(match) for match in workspace.search.matches(text[: limits.FIELD_CHARACTERS], limit)
    ]


def answer(workspace: Workspace, text: str, limit: int) -> dict[str, Any]:
    """Returns the `matches`, and a `note` if none is strong and the question is in another language."""
    matches, note = search(workspace, text, limit), None
    if not any(match.strong for match in matches) and is_foreign(
        text, language := workspace.library.language
    ):
        note = (
            f"The question has no word of the log's language ({language}), and we match words. "
            "Ask it again in that language."
        )
    return {"matches": matches, "note": note}
