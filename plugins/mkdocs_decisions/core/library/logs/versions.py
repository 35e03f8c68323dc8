"""Reads another version of one file, without the rest of its log."""

from __future__ import annotations

import posixpath
from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace

from ...limits import LimitExceeded
from ...markdown.document import Document
from ...model import Header, Record, Text, series_of
from ...reading.naming.names import is_index, parse_name, stem_of
from ...reading.reader import Reader
from .folder import read_folder
from .log import Log
from .settling import settled

if TYPE_CHECKING:
    from ...reading.meaning.tokenizer import Tokenizer


def _series(prefix: str) -> frozenset[str]:
    return frozenset({series_of(prefix)} - {""})


class Versions:
    """Reads earlier or planned texts of a record with its log's conventions."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader

    def tokenizer(self, record: Record) -> Tokenizer:
        return self.reader.tokenizer(record, _series(record.prefix))

    def read(self, source: str, text: str, like: Record) -> list[Record]:
        """Returns the record that `text` is, or its entries if `like` is one. Relations are not resolved."""
        if not like.entry and (source, text) == (like.source, like.document.saved):
            return [replace(like)]
        return self.read_anew(source, text, like)

    def read_anew(self, source: str, text: str, like: Record) -> list[Record]:
        """Does the same, and takes nothing from what the rest of the log gave `like`."""
        return self._entries(source, text, like) if like.entry else [self._whole(source, text, like)]

    def is_a_record(self, version: Record, log: Log) -> bool:
        """Whether a file that `log` once had was a record, and no template, index or attachment."""
        if version.entry:
            return True
        among_numbered = sum(record.name.ordered for record in log.records) * 2 >= len(log.records)
        if not version.name.ordered and version.status == "unknown" and among_numbered:
            return False
        try:
            return not self.reader.why_not_a_record(version, among_numbered)
        except LimitExceeded:
            return False

    def _entries(self, source: str, text: str, like: Record) -> list[Record]:
        folder, path = posixpath.split(source)
        log = read_folder(Log(like.log, folder, frozenset({source}), source), {path: text}, self.reader)
        return [record for record in log.records if record.entry]

    def _whole(self, source: str, saved: str, like: Record) -> Record:
        named = posixpath.dirname(source) if is_index(source) else source
        name = like.name if source == like.source else parse_name(stem_of(named), {like.name.series})
        path = source.removeprefix(like.source.removesuffix(like.path))
        folder = posixpath.dirname(posixpath.dirname(path) if is_index(path) else path)
        text, conventions = Text(source, path, Document(saved), name, folder=folder), self.reader.conventions
        try:
            page = self.reader.page(text, like.log)
        except LimitExceeded:  # it then has no status, as a record that cannot be read
            return Record(**asdict(text), log=like.log, header=Header())
        record = self.reader.record(page, _series(page.header.prefix))
        return settled(record, conventions.date_order, conventions.default_status)
