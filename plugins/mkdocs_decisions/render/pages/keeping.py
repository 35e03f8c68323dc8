"""Between the builds of `serve`, a record's content is kept while all that it shows stays the same."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from ...core.model import Record
from ..links.linker import Linker, SiteContents

Content = TypeVar("Content")


def _face(record: Record) -> Hashable:
    """All that another record's page can show of it."""
    relations = tuple((kind, _keys(others)) for kind, others in sorted(record.relations.items()))
    own = record.standing, record.status, record.status_text, record.date, record.summary, record.language
    return own, getattr(record, "url", ""), tuple(record.doubts), relations, _keys(record.current)


def _keys(records: Iterable[Record]) -> tuple[str, ...]:
    return tuple(record.key for record in records)


class _Kept(NamedTuple, Generic[Content]):
    own: Hashable
    others: dict[str, Hashable]  # the face of each record that it links to
    content: Content


class KeptContent(Generic[Content]):
    def __init__(self) -> None:
        self._kept: dict[str, _Kept[Content]] = {}
        self._names: object = None

    def begin(self, contents: SiteContents) -> None:
        """A new name, title or address may change what any mention or link means, so then nothing is kept."""
        records = {record.key: record for record in (*contents.library.records, *contents.library.imported)}
        names = [(key, each.id, each.full_title, each.text_of("id")) for key, each in records.items()]
        known = names, dict(contents.addresses.moved), set(contents.has), contents.forge
        if known != self._names:
            self._names, self._kept = known, {}
        self._face_of = cache(lambda key: _face(records[key]))

    def get(self, record: Record, linker: Linker, more: Hashable, make: Callable[[], Content]) -> Content:
        """`make` uses `linker`, and what it shows beyond the library is in `more`."""
        library, targets = linker.contents.library, linker.contents.targets
        found = (targets.of(record, link.href) for link in library.links(record))
        leads_to = tuple((*each[:3], each.page and each.page.key) for each in found)
        around = _keys(library.cited_by(record)), _keys((record.translation_of or record).translations)
        own = record.document.text, record.line, self._face_of(record.key), leads_to, around, more
        kept = self._kept.get(record.key)
        if (
            not kept
            or kept.own != own
            or any(self._face_of(key) != face for key, face in kept.others.items())
        ):
            content = make()
            kept = self._kept[record.key] = _Kept(
                own, {key: self._face_of(key) for key in _keys(linker.linked)}, content
            )
        return kept.content
