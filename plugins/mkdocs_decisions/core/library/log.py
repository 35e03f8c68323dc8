"""From the Markdown files of one folder to its records, with their ids, and its other pages."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..limits import LimitExceeded
from ..markdown.document import Document
from ..markdown.inline import plain
from ..model import Page, Record
from ..problems import Finding
from ..reading import record_or_not
from ..reading.header import read_header
from ..reading.names import is_index, stem_of
from ..reading.record import Dated, read_record, report_status, settle_dates
from ..words.dates import DateOrder, proven_order
from ..words.vocabulary import Vocabulary
from .identity import give_ids, give_number, names_of, pair_translations


@dataclass
class Conventions:
    """How a team wants its records read."""

    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    default_status: str | None = None
    date_order: DateOrder | None = None


@dataclass(eq=False)
class Log:
    name: str
    folder: str  # from the repository's root; empty for the root itself
    records: list[Record] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)  # published, but not records
    templates: list[Record] = field(default_factory=list)
    introduction: Page | None = None
    skipped: dict[str, str] = field(default_factory=dict)  # the reason, by source
    findings: list[Finding] = field(default_factory=list)

    def source(self, path: str) -> str:
        return posixpath.join(self.folder, path)

    def holds(self, source: str) -> bool:
        return not self.folder or source.startswith(f"{self.folder}/")

    def refuse(self, path: str, code: str, message: str, line: int = 1) -> None:
        """Leave out a file that cannot be read, and say so."""
        self.skipped[self.source(path)] = message
        self.findings.append(Finding(self.source(path), line, code, message))

    @property
    def originals(self) -> list[Record]:
        """The records, less translations."""
        return [record for record in self.records if not record.translation_of]


def read_folder(log: Log, texts: Mapping[str, str], conventions: Conventions, id_prefix: str = "") -> None:
    """Fill `log` from `texts`, which holds each file's text by its path in the folder. Never raises."""
    names, mains = names_of(list(texts))
    own_folders = {posixpath.dirname(path) for path in mains if names[path].ordered}
    among_numbered = sum(name.ordered for name in names.values()) * 3 >= len(names)
    dates: dict[Record, Dated] = {}
    for path in sorted(texts):
        record = Record(log.source(path), path, log.name, Document(texts[path]), name=names[path])
        record.own_folder = path in mains
        record.folder = posixpath.dirname(posixpath.dirname(path) if record.own_folder else path)
        try:
            title = read_header(record, record.name, conventions.vocabulary)
            written = read_record(record, conventions.vocabulary)
            reason = record_or_not.why_not_a_record(record, title, among_numbered)
        except LimitExceeded as error:
            log.refuse(path, "limit-exceeded", str(error), error.line)
            continue
        guest = reason != record_or_not.TEMPLATE and not record.own_folder and _inside(path, own_folders)
        unnumbered = reason is None and not record.name.ordered and not title.digits
        if guest and (record.status == "unknown" or unnumbered):
            reason = "an attachment of the record whose folder it is in"
        if reason is None:
            give_number(record, title)
            log.records.append(record)
            dates[record] = written
        else:
            _set_aside(log, record, reason)

    order = conventions.date_order or proven_order(
        date for each in dates.values() for date, _ in each.values()
    )
    for record, written in dates.items():
        settle_dates(record, written, order)
        report_status(record, conventions.default_status)
    pair_translations(log.records)
    give_ids(log.records, id_prefix)
    log.records.sort(key=_natural_order)
    indexes = [page for page in log.pages if "/" not in page.path and is_index(page.path)]
    log.introduction = min(indexes, key=lambda page: stem_of(page.path).lower() != "index", default=None)
    if log.introduction:
        log.skipped[log.introduction.source] = "the introduction of the overview"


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
    page.findings = [finding for finding in record.findings if finding.code == "invalid-front-matter"]
    log.pages.append(page)


def _natural_order(record: Record) -> tuple[object, ...]:
    name = record.name
    return (
        record.folder,
        name.number is None,
        name.number or 0,
        str(name.date or ""),
        name.stem.casefold(),
        record.path,
    )
