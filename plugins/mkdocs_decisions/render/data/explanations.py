"""Turns what `explain` found for a path into the published types."""

from __future__ import annotations

from ...core.model import Record
from ...core.queries import governing
from ...core.queries.evidence import Evidence
from ...core.queries.explaining import Explained
from . import published
from .answers import doubts, ids


def bearing(record: Record, evidence: list[Evidence]) -> published.Bearing:
    return published.Bearing(
        record.id,
        record.title,
        record.status,
        record.in_force,
        record.summary,
        record.source,
        ids(record.current),
        [published.Evidence(*piece) for piece in evidence],
        record.standing,
        ids(record.related("amended_by")),
        doubts(record),
    )


def explanation(path: str, found: Explained) -> published.Explanation:
    """Sorts the records into their groups. Of those that mention the path, the most exact comes first."""
    groups: dict[str, list[published.Bearing]] = {group: [] for group in governing.GROUPS}
    for record, evidence in found.stated.items():
        groups[governing.group_of(record, evidence)].append(bearing(record, evidence))
    groups["mentioned"].sort(key=lambda found: -max(len(piece.text) for piece in found.evidence))
    groups["related"] = [bearing(record, evidence) for record, evidence in found.related.items()]
    return published.Explanation(path, ids(found.read_first), **groups)
