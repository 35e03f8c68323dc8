"""Gathering one record in full, and the histories of records."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import msgspec

from ..core.library.logs.log import Log
from ..core.model import Record
from ..core.queries.history import CommitEvent, seen_together
from ..project.git.history import Removals, histories
from ..render.data import answers, index, published
from ..render.links.addresses import Addresses
from .site_view import site_of
from .workspace import Workspace


def shown(workspace: Workspace, id: str) -> published.Shown:
    """Returns a record's entry in the index, with its Markdown and its history."""
    workspace.require_answers()
    library = workspace.library
    addresses = Addresses(library, site_of(workspace.project))
    record = library.find(id)
    events = histories_of(workspace, [record, *record.related("superseded_by")]).get(record)
    return published.Shown(
        **msgspec.structs.asdict(index.entry(record, library, addresses)),
        markdown=record.document.text,
        history=None if events is None else [answers.event(event) for event in events],
    )


def histories_of(
    workspace: Workspace, records: Sequence[Record], was_a_record: Callable[[Record, Log], bool] | None = None
) -> dict[Record, list[CommitEvent]]:
    """Asks each checkout's git for the history of its records. One of which it cannot tell is left out.

    With `was_a_record`, it also finds the removed records that pass this test.
    """
    found: dict[Record, list[CommitEvent]] = {}
    for name in sorted({record.checkout for record in records if not record.is_imported}):
        own = [record for record in records if not record.is_apart_from(name)]
        names = {record.log for record in own}
        logs = [log for log in workspace.library.logs if log.name in names]
        repository, versions = workspace.project.checkout(name).repository, workspace.versions_of(name)
        found |= histories(repository, own, versions, Removals(logs, was_a_record) if was_a_record else None)
    return seen_together(found, workspace.library.lookup.resolve)
