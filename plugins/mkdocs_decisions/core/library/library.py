"""Every log of a repository, related to each other. All views are views of this."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from ..markdown import inline
from ..markdown.body import Link, links_in
from ..model import Page, Record
from ..problems import DecisionsError
from ..reading.references import Reference, may_mention, mentions
from .log import Log
from .lookup import Lookup, is_external, link_path
from .relations import by_id, relate


class Library:
    def __init__(self, logs: list[Log]) -> None:
        self.logs = logs
        self.lookup = Lookup(logs)
        self.records = [record for log in logs for record in log.records]
        self.originals = [record for record in self.records if not record.translation_of]
        relate(logs, self.lookup)

    @property
    def pages(self) -> list[Page]:
        """Everything that is published: records, and the other pages beside them."""
        return [*self.records, *(page for log in self.logs for page in log.pages)]

    def find(self, text: str) -> Record:
        """The record that a person means by `28`, `0028`, `ADR-28`, an id, a file name or a path."""
        lookup = self.lookup
        text = text.strip()
        page = lookup.page_at(text.replace("\\", "/").removeprefix("./"))
        found = lookup.by_id(text) or (page if isinstance(page, Record) else None) or lookup.by_name(text)
        if found:
            return found
        match = re.fullmatch(r"(?:([^:]+):)?(\D*?)[-_ #]*([0-9]{1,7})", text)
        candidates = (
            lookup.candidates(Reference(text, prefix=match[2], number=int(match[3]))) if match else []
        )
        candidates = [each for each in candidates if match and match[1] in (None, each.log)]
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            ids = [record.id for record in candidates]
            message = f"{text} could be any of {', '.join(ids)}. Give the whole id."
            raise DecisionsError(
                "ambiguous-record", message, received=text, allowed=ids, hint="decisions list --json"
            )
        raise DecisionsError(
            "unknown-record", f"There is no record {text}.", received=text, hint="decisions list --json"
        )

    def mentioned(self, text: str, page: Page) -> Iterator[tuple[re.Match[str], Record]]:
        """The other records that plain `text` mentions by number."""
        own = page.translation_of if isinstance(page, Record) else None
        for match, reference in mentions(text):
            record = self.lookup.resolve(reference, page.source)
            if record and record is not page and record is not own:
                yield match, record

    def links(self, page: Page) -> list[Link]:
        """The links of a page, those in its header included."""
        values = (field for field in page.fields if field.in_header and not field.literal)
        return [
            *(link for f in values for link in links_in(f.value, f.line, page.definitions)),
            *page.body.links,
        ]

    def cites(self, record: Record) -> list[Record]:
        """The records that its text mentions or links to. What a header relates is not cited."""
        return self._citations[0].get(record, [])

    def cited_by(self, record: Record) -> list[Record]:
        return self._citations[1].get(record.translation_of or record, [])

    @cached_property
    def _citations(self) -> tuple[dict[Record, list[Record]], dict[Record, list[Record]]]:
        cites: dict[Record, list[Record]] = {}
        cited_by: dict[Record, set[Record]] = defaultdict(set)
        for record in self.records:
            found = {each.translation_of or each for each in self._cited(record)} - {
                record,
                record.translation_of,
            }
            cites[record] = by_id(found)
            for other in () if record.translation_of else found:
                cited_by[other].add(record)
        return cites, {record: by_id(others) for record, others in cited_by.items()}

    def _cited(self, record: Record) -> Iterator[Record]:
        for link in record.body.links:
            path = "" if is_external(link.href) else link_path(record.source, link.href)[0]
            page = self.lookup.page_at(path) or self.lookup.page_at(f"{path}.md")
            if isinstance(page, Record):
                yield page
        for block in record.body.texts:
            if may_mention(block.text):
                for span in inline.spans(block.text, record.definitions):
                    if span.kind == "text":
                        yield from (other for _, other in self.mentioned(span.text, record))
