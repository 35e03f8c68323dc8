"""Choosing the records that `list` gives."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.words.folding import fold
from ..core.words.lexicon import STATUSES
from .workspace import Workspace


def listed(workspace: Workspace, status: str | None, tag: str | None, search: str | None) -> Sequence[Record]:
    """Returns the records that pass each filter that is given."""
    workspace.require_records()
    records = workspace.library.originals
    if status is not None:
        wanted = _status_named(workspace, status)
        records = [record for record in records if record.standing == wanted]
    if tag is not None:
        records = [record for record in records if fold(tag) in map(fold, record.tags)]
    if search and search.strip():
        from ..core.queries.filtering import holding_every_word

        return holding_every_word(records, search, workspace.library)
    return records


def _status_named(workspace: Workspace, given: str) -> str:
    """Returns the status that is meant by one of ours, or by a word of the `statuses` setting."""
    own_words = {fold(word): ours for word, ours in workspace.project.settings.options.statuses.items()}
    status = fold(given) if fold(given) in STATUSES else own_words.get(fold(given))
    if status is None:
        message = f"There is no status {given!r}. Use one of: {', '.join(STATUSES)}."
        raise DecisionsError(
            "unknown-status", message, received=given, allowed=STATUSES, hint="decisions list --json"
        )
    return status
