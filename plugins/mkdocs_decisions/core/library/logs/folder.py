"""From the Markdown files of one folder to its records, with their ids, and its other pages."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...limits import LimitExceeded
from ...markdown.document import Document
from ...markdown.inline import plain
from ...model import Page, Record, series_of
from ...reading.facts.dating import WrittenDates, settle_dates
from ...reading.facts.record import read_record
from ...reading.facts.witnesses import hear_the_path, report_status
from ...reading.header.assembling import read_header
from ...reading.meaning.tokenizer import Tokenizer
from ...reading.naming.names import is_index, stem_of
from ...reading.naming.titles import Title
from ...reading.sorting import record_or_not
from ...words.dates import DateOrder, proven_order
from ...words.vocabulary import Vocabulary
from .identity import give_ids, give_number, names_of, pair_translations
from .log import Log
from .splitting import possible_logs, split_file


@dataclass
class Conventions:
    """How a team wants its records read."""

    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    default_status: str | None = None
    date_order: DateOrder | None = None
    logs: frozenset[str] = frozenset()  # the names of all logs, if there are several


def read_folder(log: Log, texts: Mapping[str, str], conventions: Conventions, id_prefix: str = "") -> None:
    """Fill `log` from `texts`, which holds each file's text by its path in the folder. Never raises."""
    titles = _read_headers(log, texts, conventions.vocabulary)
    log.prefixes = frozenset(record.prefix for record in titles if series_of(record.prefix))
    series = {series_of(prefix) for prefix in log.prefixes}
    lexicon = conventions.vocabulary.lexicon
    dates = {
        record: read_record(record, Tokenizer(lexicon, record.definitions, series, conventions.logs))
        for record in titles
    }
    _sort_out(log, titles)
    _settle(log, dates, conventions)
    pair_translations(log.records)
    give_ids(log.records, id_prefix)
    log.records.sort(key=_natural_order)
    _choose_introduction(log)
    for page in (*log.records, *log.pages, *log.templates):
        page.checkout = log.checkout


def _read_headers(log: Log, texts: Mapping[str, str], vocabulary: Vocabulary) -> dict[Record, Title]:
    """Every file as if it were a record, or else its entries. A header tells whether it is one."""
    names, mains = names_of(list(texts))
    titles: dict[Record, Title] = {}
    for path in sorted(texts):
        record = Record(log.source(path), path, log.name, Document(texts[path]), name=names[path])
        record.own_folder = path in mains
        record.folder = posixpath.dirname(posixpath.dirname(path) if record.own_folder else path)
        with _refusing(log, path):
            titles[record] = _read_header(record, vocabulary)
    files = list(titles)
    for file in possible_logs(files, chosen=bool(log.file)):
        with _refusing(log, file.path):
            if entries := split_file(log, file, files, vocabulary):
                del titles[file]
                titles |= {each: _read_header(each, vocabulary) for each in entries}
    return titles


def _read_header(record: Record, vocabulary: Vocabulary) -> Title:
    title = read_header(record, record.name, vocabulary)
    give_number(record, title)
    return title


@contextmanager
def _refusing(log: Log, path: str) -> Iterator[None]:
    """A file that is past a limit is left out, and the others are still read."""
    try:
        yield
    except LimitExceeded as error:
        log.refuse(path, "limit-exceeded", str(error), error.line)


def _sort_out(log: Log, titles: Mapping[Record, Title]) -> None:
    own_folders = {posixpath.dirname(each.path) for each in titles if each.own_folder and each.name.ordered}
    among_numbered = sum(record.name.ordered for record in titles) * 3 >= len(titles)
    for record, title in titles.items():
        with _refusing(log, record.path):
            reason = None if record.entry else record_or_not.why_not_a_record(record, title, among_numbered)
            if reason != record_or_not.TEMPLATE and _is_an_attachment(record, title, not reason, own_folders):
                reason = "an attachment of the record whose folder it is in"
            if reason is None:
                log.records.append(record)
            else:
                _set_aside(log, record, reason)


def _is_an_attachment(record: Record, title: Title, reads_as_record: bool, own_folders: set[str]) -> bool:
    unnumbered = reads_as_record and not record.name.ordered and not title.digits
    is_guest = not record.own_folder and _inside(record.path, own_folders)
    return is_guest and (record.status == "unknown" or unnumbered)


def _settle(log: Log, dates: Mapping[Record, WrittenDates], conventions: Conventions) -> None:
    """What depends on the whole folder, or on the team's settings."""
    order = conventions.date_order or proven_order(date for each in log.records for date in dates[each].all())
    for record in log.records:
        settle_dates(record, dates[record], order)
        report_status(record, conventions.default_status, conventions.vocabulary.lexicon)
        hear_the_path(record, conventions.vocabulary.lexicon)


def _choose_introduction(log: Log) -> None:
    indexes = [page for page in log.pages if "/" not in page.path and is_index(page.path)]
    log.introduction = min(indexes, key=lambda page: stem_of(page.path).lower() != "index", default=None)
    if log.introduction and not log.introduction.holds_entries:
        log.skipped[log.introduction.source] = "the introduction of the overview"
    elif not log.introduction:
        files = {record.source for record in log.records}
        log.introduction = next((page for page in log.pages if files == {page.source}), None)


def _inside(path: str, folders: set[str]) -> bool:
    while path := posixpath.dirname(path):
        if path in folders:
            return True
    return False


def _set_aside(log: Log, record: Record, reason: str) -> None:
    log.skipped[record.source] = reason
    if reason == record_or_not.TEMPLATE:
        log.templates.append(record)
        return
    heading = record.heading
    lifted = [heading] if heading and heading.start in record.lifted else []
    lines = frozenset(range(heading.start, heading.end) if heading and lifted else ())
    page = Page(record.source, record.path, log.name, record.document, record.title, heading, lifted=lines)
    page.lifted_headings, page.meta, page.definitions = lifted, record.meta, record.definitions
    if heading and lifted:  # a page keeps the words that a record's title drops
        page.title = record.text_of("title") or plain(heading.text, record.definitions) or record.title
    page.sound_front_matter = record.sound_front_matter  # if not, that is no fault of the log
    log.pages.append(page)


def _natural_order(record: Record) -> tuple[object, ...]:
    name = record.name
    return (
        record.folder,
        name.number is None,
        name.number or 0,
        str(name.date or ""),
        "" if record.entry else name.stem.casefold(),
        record.path,
    )
