"""Reading another version of one file, without the rest of its log."""

from __future__ import annotations

import posixpath
from contextlib import suppress
from copy import copy

from ...limits import LimitExceeded
from ...markdown.document import Document
from ...model import Record, series_of
from ...reading.facts.dating import settle_dates
from ...reading.facts.record import read_record
from ...reading.facts.witnesses import report_status
from ...reading.header.assembling import read_header
from ...reading.meaning.tokenizer import Tokenizer
from ...reading.naming.names import is_index, parse_name, stem_of
from .folder import Conventions, read_folder
from .identity import give_number
from .log import Log


class Versions:
    def __init__(self, conventions: Conventions) -> None:
        self.conventions = conventions
        self._read: dict[tuple[str, str, bool], list[Record]] = {}

    def tokenizer(self, record: Record) -> Tokenizer:
        series = {series_of(record.prefix)} - {""}
        return Tokenizer(
            self.conventions.vocabulary.lexicon, record.definitions, series, self.conventions.logs
        )

    def read(self, source: str, text: str, like: Record) -> list[Record]:
        """The record that `text` is, or its entries if `like` is an entry. Relations are not resolved."""
        if not like.entry and (source, text) == (like.source, like.document.saved):
            return [copy(like)]
        return self.read_anew(source, text, like)

    def read_anew(self, source: str, text: str, like: Record) -> list[Record]:
        """The same, with nothing in it that the rest of the log gave `like`."""
        key = source, text, bool(like.entry)
        if key not in self._read:
            self._read[key] = (self._entries if like.entry else self._whole)(source, text, like)
        return self._read[key]

    def _entries(self, source: str, text: str, like: Record) -> list[Record]:
        folder, path = posixpath.split(source)
        log = Log(like.log, folder, frozenset({source}), source)
        read_folder(log, {path: text}, self.conventions)
        return [record for record in log.records if record.entry]

    def _whole(self, source: str, text: str, like: Record) -> list[Record]:
        named = posixpath.dirname(source) if is_index(source) else source
        name = like.name if source == like.source else parse_name(stem_of(named), {like.name.series})
        path = source.removeprefix(like.source.removesuffix(like.path))
        record = Record(source, path, like.log, Document(text), name=name)
        record.folder = posixpath.dirname(posixpath.dirname(path) if is_index(path) else path)
        with suppress(LimitExceeded):  # it then has no status, as a record that cannot be read
            give_number(record, read_header(record, name, self.conventions.vocabulary))
            settle_dates(record, read_record(record, self.tokenizer(record)), self.conventions.date_order)
            report_status(record, self.conventions.default_status, self.conventions.vocabulary.lexicon)
        return [record]
