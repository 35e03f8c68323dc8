"""From the inner model to the published types."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import msgspec

from ...core.library.library import Library
from ...core.model import Record
from ...core.problems import DecisionsError, Finding
from ...core.queries import governing
from ...core.queries.changes import Change
from ...core.queries.evidence import Evidence
from ...core.queries.explaining import Explained
from ...core.queries.history import Event
from ...core.queries.queue import Waiting
from ...core.queries.search import Match
from ...core.words.vocabulary import RELATIONS
from ..links.addresses import Addresses
from . import published


def _ids(records: Iterable[Record]) -> list[str]:
    return [record.id for record in records]


def _doubts(record: Record) -> list[published.Doubt]:
    return [published.Doubt(*each) for each in record.doubts]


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
        tags=record.tags,
        current=_ids(record.current),
        line=record.line,
        standing=record.standing,
        amended_by=_ids(record.related("amended_by")),
        doubts=_doubts(record),
    )


def entry(record: Record, library: Library, addresses: Addresses) -> published.Record:
    fields = sorted((field for field in record.fields if field.in_header), key=lambda field: field.line)
    relations: dict[str, Any] = {
        kind: _ids(record.related(kind)) for kind in (*RELATIONS, "proposed_successors")
    }
    url, markdown_url = addresses.public_urls(record)
    return published.Record(
        **msgspec.structs.asdict(row(record)) | relations,
        status_text=record.status_text,
        url=url,
        markdown_url=markdown_url,
        cites=_ids(library.cites(record)),
        cited_by=_ids(library.cited_by(record)),
        translation_of=record.translation_of.id if record.translation_of else None,
        deciders=record.deciders,
        affects=[
            published.Affects(each.type, each.pattern, each.negate, each.repo) for each in record.affects
        ],
        fields=[published.Field(field.key, field.label, field.text) for field in fields],
        options=[published.Option(*each) for each in library.options(record)],
        code=record.code or None,
    )


def index(library: Library, addresses: Addresses, skipped: Iterable[tuple[str, str]]) -> published.Index:
    return published.Index(
        published.SCHEMA,
        [
            published.Log(log.name, addresses.public(addresses.url(addresses.overview(log))))
            for log in library.logs
        ],
        [entry(record, library, addresses) for record in library.records],
        [published.Skipped(source, reason) for source, reason in skipped],
    )


def _bearing(record: Record, evidence: list[Evidence]) -> published.Bearing:
    return published.Bearing(
        record.id,
        record.title,
        record.status,
        record.in_force,
        record.summary,
        record.source,
        _ids(record.current),
        [published.Evidence(*each) for each in evidence],
        record.standing,
        _ids(record.related("amended_by")),
        _doubts(record),
    )


def explanation(path: str, found: Explained) -> published.Explanation:
    groups: dict[str, list[published.Bearing]] = {group: [] for group in governing.GROUPS}
    for record, evidence in found.stated.items():
        groups[governing.group_of(record, evidence)].append(_bearing(record, evidence))
    groups["mentioned"].sort(key=lambda each: -max(len(evidence.text) for evidence in each.evidence))
    groups["related"] = [_bearing(*each) for each in found.related.items()]
    return published.Explanation(path, _ids(found.read_first), **groups)


def match(found: Match) -> published.Match:
    record = found.record
    return published.Match(
        record.id,
        record.title,
        record.status,
        record.in_force,
        _ids(record.current),
        record.source,
        found.strong,
        published.Passage(*found.passage),
        [published.Option(*each) for each in found.options],
        record.standing,
        _ids(record.related("amended_by")),
        _doubts(record),
    )


def event(found: Event) -> published.Event:
    commit, day, author = found.stamp
    return published.Event(day, commit, author, found.kind, found.after.status, found.reworded)


def change(found: Change) -> published.Change:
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
        _ids(record.current),
        found.reworded,
    )


def finding(found: Finding) -> published.Finding:
    return published.Finding(found.code, found.severity, found.message, found.source, found.line)


def queued(waiting: Waiting) -> published.Queued:
    record = waiting.record
    return published.Queued(
        record.id, record.title, record.status, record.source, *waiting[1:], _doubts(record)
    )


def failure(error: DecisionsError) -> dict[str, Any]:
    parts = {name: getattr(error, name) for name in ("code", "message", "received", "allowed", "hint")}
    return published.answer(error={name: value for name, value in parts.items() if value is not None})
