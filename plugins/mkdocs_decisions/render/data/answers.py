"""Turns what a query found into the published types. It imports no query, as every command imports it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import published

if TYPE_CHECKING:
    from ...core.model import Option, Record
    from ...core.problems import Finding
    from ...core.queries.changes import Change
    from ...core.queries.history import CommitEvent
    from ...core.queries.queue import Waiting
    from ...core.queries.search import Match


def ids(records: Iterable[Record]) -> list[str]:
    return [record.id for record in records]


def doubts(record: Record) -> list[published.Doubt]:
    return [published.Doubt(doubt.code, doubt.line, doubt.text) for doubt in record.doubts]


def options(found: Iterable[Option]) -> list[published.Option]:
    return [published.Option(option.name, option.outcome, option.line, option.reason) for option in found]


def rules(record: Record) -> list[published.Rule]:
    return [
        published.Rule(rule.kind, rule.pattern, list(rule.paths), rule.message or None)
        for rule in record.rules
    ]


def row(record: Record) -> published.Row:
    return published.Row(
        id=record.id,
        log=record.log,
        number=record.number,
        title=record.title,
        status=record.status,
        in_force=record.in_force,
        date=record.date,
        summary=record.summary,
        source=record.source,
        tags=list(record.tags),
        current=ids(record.current),
        line=record.line,
        standing=record.standing,
        amended_by=ids(record.related("amended_by")),
        doubts=doubts(record),
    )


def match(found: Match) -> published.Match:
    record = found.record
    return published.Match(
        record.id,
        record.title,
        record.status,
        record.in_force,
        ids(record.current),
        record.source,
        found.strong,
        published.Passage(*found.passage),
        options(found.options),
        record.standing,
        ids(record.related("amended_by")),
        doubts(record),
    )


def event(found: CommitEvent) -> published.Event:
    stamp = found.stamp
    assert found.kind != "removed"  # a record that is gone cannot be shown
    return published.Event(
        stamp.date,
        stamp.commit,
        stamp.author,
        found.kind,
        found.status,
        found.reworded,
        stamp.merged_by,
        list(stamp.authors),
        found.successor.id if found.successor else None,
    )


def change(found: Change) -> published.Change:
    """Returns a change, whose `from` and `to` are statuses or, if the record was renumbered, ids."""
    kind, record, before = found
    start: str | None = before.standing if before else None
    end: str | None = None if kind == "removed" else record.standing
    if before and kind == "renumbered":
        start, end = before.id, record.id
    return published.Change(
        record.id,
        record.title,
        kind,
        start,
        end,
        record.source,
        record.standing,
        ids(record.current),
        found.reworded,
    )


def finding(found: Finding) -> published.Finding:
    return published.Finding(found.code, found.severity, found.message, found.source, found.line)


def queued(waiting: Waiting) -> published.Queued:
    record = waiting.record
    return published.Queued(
        record.id,
        record.title,
        record.status,
        record.source,
        *waiting[1:-1],
        doubts(record),
        waiting.cited_in,
    )
