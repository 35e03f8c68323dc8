"""Finding the record that an id, a number, a file name or a link stands for."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import unquote

from ..model import Page, Record
from ..reading.names import is_markdown, series_of, stem_of
from ..reading.references import Reference
from ..words.vocabulary import fold, squeezed
from .log import Log

_EXTERNAL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")


def is_external(href: str) -> bool:
    return bool(_EXTERNAL.match(href))


def link_path(source: str, href: str) -> tuple[str, str]:
    """The path from the repository's root, and the fragment, that a local link in `source` leads to."""
    address, _, fragment = href.partition("#")
    path = unquote(address.partition("?")[0]).replace("\\", "/")
    if not path:
        return source, unquote(fragment)
    joined = path.lstrip("/") if path.startswith("/") else posixpath.join(posixpath.dirname(source), path)
    return posixpath.normpath(joined or "."), unquote(fragment)


def _loose(source: str) -> str:
    return unicodedata.normalize("NFC", source).casefold()


class Lookup:
    def __init__(self, logs: Sequence[Log]) -> None:
        self._logs = {log.name: log for log in logs}
        self._pages: dict[str, Page] = {}
        self._by_id: dict[str, Record] = {}
        self._by_name: dict[str, list[Record]] = defaultdict(list)
        self._by_title: dict[str, list[Record]] = defaultdict(list)
        self._by_number: dict[int, list[Record]] = defaultdict(list)
        self.series: set[str] = set()
        for log in logs:
            for page in (*log.pages, *log.records):
                self._pages[page.source] = page
                self._pages.setdefault(_loose(page.source), page)
            if log.introduction:
                self._pages[log.folder or "."] = log.introduction
            for record in log.records:
                self._add(record)

    def _add(self, record: Record) -> None:
        self._by_id[record.id] = record
        if record.own_folder and not record.translation_of:
            self._pages[posixpath.dirname(record.source)] = record
        if record.translation_of and record.name.stem == record.translation_of.name.stem:
            return
        for name in {fold(record.name.stem), fold(record.text_of("id"))}:
            if name and not name.isdigit():
                self._by_name[name].append(record)
        if not record.translation_of:
            self._by_title[squeezed(record.title)].append(record)
            self.series.add(record.name.series)
            if record.number is not None:
                self._by_number[record.number].append(record)

    def page_at(self, source: str) -> Page | None:
        """The record or other page that is, or has as its own, the file or folder `source`."""
        return self._pages.get(source) or self._pages.get(_loose(source))

    def by_name(self, name: str, near: str = "") -> Record | None:
        return self._nearest(self._by_name.get(fold(stem_of(name)), []), near)

    def candidates(self, reference: Reference) -> list[Record]:
        """The records whose number and series fit."""
        found = self._by_number.get(reference.number, []) if reference.number is not None else []
        series = series_of(reference.prefix)
        exact = [record for record in found if record.name.series == series]
        if series and not exact:  # `ADR-API-0002` is the record 2 of a folder `api`, or of no log of ours
            return [each for each in found if series == f"adr{squeezed(each.folder)}"]
        return exact if series else found

    def resolve(self, reference: Reference, near: str) -> Record | None:
        """The record that `reference`, written in the file `near`, names."""
        record = self._resolve(reference, near)
        return record and (record.translation_of or record)

    def _resolve(self, reference: Reference, near: str) -> Record | None:
        if reference.href and is_external(reference.href):
            return self.by_name(unquote(reference.href.partition("#")[0]), near)
        if reference.href:
            path = link_path(near, reference.href)[0]
            page = self.page_at(path) or self.page_at(f"{path}.md")
            if page:
                return page if isinstance(page, Record) else None
            if found := self.by_name(path, near):
                return found
        if name := reference.name:
            page = self.page_at(link_path(near, name)[0]) if is_markdown(name) else None
            found = page if isinstance(page, Record) else self.by_name(name, near)
            if not found and not name.isdigit():
                found = self.by_id(name) or self._nearest(self._by_title.get(squeezed(name), []), near)
            if found:
                return found
        return self._nearest(self.candidates(reference), near)

    def by_id(self, text: str) -> Record | None:
        """By id, where the first log's name may be given and leading zeros may not."""
        if text in self._by_id:
            return self._by_id[text]
        match = re.fullmatch(r"(?:([^:]+):)?(?:(.+)/)?(?:adr-?)?([0-9]{1,7})", fold(text))
        if not match or not (match[1] or match[2]):
            return None
        first = next(iter(self._logs))
        found = [
            record
            for record in self._by_number.get(int(match[3]), [])
            if fold(record.log) == (match[1] or fold(first)) and fold(record.folder) == (match[2] or "")
        ]
        return found[0] if len(found) == 1 else None

    def _nearest(self, found: list[Record], near: str) -> Record | None:
        """The one record closest to the file `near`: of its own series, its own folder, its own log."""
        if len(found) < 2:
            return found[0] if found else None
        page = self.page_at(near)
        first = next(iter(self._logs))

        def distance(record: Record) -> tuple[int, ...]:
            if isinstance(page, Record):
                own = page.translation_of or page
                above = f"{own.folder}/".startswith(f"{record.folder}/") or not record.folder
                same = record.log == own.log, record.folder == own.folder, above
                return *same, record.name.series == own.name.series
            shared = posixpath.commonprefix([record.source.split("/"), near.split("/")[:-1]])
            return len(shared), record.log == first, not record.folder, not record.name.series

        ranked = sorted(found, key=distance, reverse=True)
        return ranked[0] if distance(ranked[0]) != distance(ranked[1]) else None
