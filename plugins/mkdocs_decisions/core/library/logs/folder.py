"""Makes a log of the Markdown files of one folder: its records, with their ids, and its other pages."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Mapping

from msgspec.structs import asdict, replace

from ...markdown.document import Document
from ...markdown.inline import plain
from ...model import Header, Page, Record, Text, series_of
from ...reading.naming.names import is_index, stem_of
from ...reading.reader import Reader
from ...reading.sorting import TEMPLATE
from ...words.dates import proven_order
from .identity import identified, names_of
from .log import LeftOut, Log
from .settling import held_to_its_place, settled
from .splitting import entries_of, possible_logs


def read_folder(
    place: Log, texts: Mapping[str, str], reader: Reader, id_prefix: str = "", left_out: LeftOut | None = None
) -> Log:
    """Returns the log at `place`. `texts` are by their paths in its folder. Never raises."""
    left_out = left_out or LeftOut(place)
    candidates, around_entries = _pages(place, texts, reader, left_out)
    prefixes = frozenset(page.header.prefix for page in candidates if series_of(page.header.prefix))
    series = frozenset(map(series_of, prefixes))
    reasons = dict(_sorted_out([reader.record(page, series) for page in candidates], reader, left_out))
    records = _settled([record for record, reason in reasons.items() if not reason], reader)
    others = [_as_a_page(record) for record, reason in reasons.items() if reason not in ("", TEMPLATE)]
    pages = (*around_entries, *others)
    return replace(
        place,
        prefixes=prefixes,
        records=tuple(sorted(identified(records, id_prefix), key=_natural_order)),
        pages=pages,
        templates=tuple(record for record, reason in reasons.items() if reason == TEMPLATE),
        introduction=_introduction(pages, records, left_out),
        skipped=left_out.reasons,
        findings=tuple(left_out.findings),
    )


def _pages(
    log: Log, texts: Mapping[str, str], reader: Reader, left_out: LeftOut
) -> tuple[list[Page], list[Page]]:
    """Returns what may be a record, a file or an entry of one; and the text around such entries."""
    names, mains = names_of(texts)
    files, entries, around = [], [], {}
    for path in sorted(texts):
        folder = posixpath.dirname(posixpath.dirname(path) if path in mains else path)
        text = Text(log.source(path), path, Document(texts[path]), names[path], None, path in mains, folder)
        with left_out.refusing(path):
            files.append(reader.page(text, log.name, log.checkout))
    for file in possible_logs(files, chosen=bool(log.file)):
        with left_out.refusing(file.path):
            if found := entries_of(file, files, reader, chosen=bool(log.file)):
                around[file] = replace(file, header=found[0], holds_entries=True)
                left_out.reasons[file.source] = "the text around its entries, which are records"
                entries += [reader.page(text, log.name, log.checkout) for text in found[1]]
    return [*(file for file in files if file not in around), *entries], list(around.values())


def _sorted_out(records: list[Record], reader: Reader, left_out: LeftOut) -> Iterator[tuple[Record, str]]:
    """Yields each with the reason why it is no record, which is empty if it is one."""
    own_folders = {
        posixpath.dirname(record.path) for record in records if record.own_folder and record.name.ordered
    }
    among_numbered = sum(record.name.ordered for record in records) * 3 >= len(records)
    for record in records:
        with left_out.refusing(record.path):
            reason = "" if record.entry else reader.why_not_a_record(record, among_numbered)
            if reason != TEMPLATE and _is_an_attachment(record, not reason, own_folders):
                reason = "an attachment of the record whose folder it is in"
            if reason:
                left_out.reasons[record.source] = reason
            yield record, reason


def _is_an_attachment(record: Record, reads_as_record: bool, own_folders: set[str]) -> bool:
    unnumbered = reads_as_record and not record.name.ordered and not record.header.has_a_numbered_title
    is_guest = bool(own_folders) and not record.own_folder and _inside(record.path, own_folders)
    return is_guest and (record.status == "unknown" or unnumbered)


def _inside(path: str, folders: set[str]) -> bool:
    while path := posixpath.dirname(path):
        if path in folders:
            return True
    return False


def _settled(records: list[Record], reader: Reader) -> list[Record]:
    """Adds what depends on the whole folder, or on the team's settings."""
    conventions = reader.conventions
    order = conventions.date_order or proven_order(
        day for record in records for day in record.facts.dates.all()
    )
    return [held_to_its_place(settled(record, order, conventions.default_status)) for record in records]


def _as_a_page(record: Record) -> Page:
    """Makes a page of a file that is no record. Only its title is lifted, and keeps all its words."""
    heading = record.heading
    lifted = (heading,) if heading and heading.start in record.header.lifted else ()
    titles = (record.text_of("title") or plain(block.text, record.definitions) for block in lifted)
    header = Header(
        title=next(titles, "") or record.title,
        heading=heading,
        lifted=frozenset(line for block in lifted for line in range(block.start, block.end)),
        lifted_headings=lifted,
        definitions=record.definitions,
        meta=record.header.meta,
        sound_front_matter=record.header.sound_front_matter,  # if not, that is no fault of the log
    )
    shared = {name: value for name, value in asdict(record).items() if name in Page.__struct_fields__}
    return replace(Page(**shared), header=header, findings=())


def _introduction(pages: tuple[Page, ...], records: list[Record], left_out: LeftOut) -> Page | None:
    indexes = [page for page in pages if "/" not in page.path and is_index(page.path)]
    found = min(indexes, key=lambda page: stem_of(page.path).lower() != "index", default=None)
    if found and not found.holds_entries:
        left_out.reasons[found.source] = "the introduction of the overview"
    files = {record.source for record in records}
    return found or next((page for page in pages if files == {page.source}), None)


def _natural_order(record: Record) -> tuple[object, ...]:
    name = record.name
    return (
        record.folder,
        name.number is None,
        name.number or 0,
        record.serial or 0 if name.lead and not name.dated else 0,
        str(name.date or ""),
        "" if record.entry else name.stem.casefold(),
        record.path,
    )
