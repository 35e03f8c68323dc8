"""The index that a site publishes: every record in full, with its addresses."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import msgspec

from ...core.library.library import Library
from ...core.model import Record
from ...core.words.vocabulary import RELATIONS
from ..links.addresses import Addresses
from . import published
from .answers import ids, options, row, rules


def entry(record: Record, library: Library, addresses: Addresses) -> published.Record:
    """Returns one record as the index has it."""
    fields = sorted((field for field in record.fields if field.in_header), key=lambda field: field.line)
    relations: dict[str, Any] = {
        kind: ids(record.related(kind)) for kind in (*RELATIONS, "proposed_successors")
    }
    url, markdown_url = addresses.public_urls(record)
    return published.Record(
        **msgspec.structs.asdict(row(record)) | relations,
        status_text=record.status_text,
        url=url,
        markdown_url=markdown_url,
        cites=ids(library.cites(record)),
        cited_by=ids(library.cited_by(record)),
        translation_of=record.translation_of.id if record.translation_of else None,
        deciders=list(record.facts.deciders),
        affects=[
            published.Affects(scope.type, scope.pattern, scope.negate, scope.repo) for scope in record.affects
        ],
        fields=[published.Field(field.key, field.label, field.text) for field in fields],
        options=options(library.options(record)),
        rules=rules(record),
        code=record.code or None,
    )


def index(library: Library, addresses: Addresses, skipped: Iterable[tuple[str, str]]) -> published.Index:
    """Returns the whole index. `skipped` holds each file that is no record, with the reason."""
    return published.Index(
        published.SCHEMA,
        [
            published.Log(log.name, addresses.public(addresses.url(addresses.overview(log))))
            for log in library.logs
        ],
        [entry(record, library, addresses) for record in library.records],
        [published.Skipped(source, reason) for source, reason in skipped],
    )
