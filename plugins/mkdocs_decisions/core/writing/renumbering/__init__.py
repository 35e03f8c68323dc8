"""Giving a record another number: its name, its header, and what surely refers to it."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

from ...library.library import Library
from ...library.listing import Catalogue, index_pages
from ...model import Record
from ...queries.citations import Sighting
from ...reading.naming.names import split_language
from ...words.vocabulary import Vocabulary
from ..splices import Plan
from .addresses import Addresses
from .anchors import Anchors, anchor_links
from .header import numbers_in_header
from .marking import Marker
from .padding import Padding
from .spots import MarkedFile, Meaning, Mention, Spot


class Reach(Enum):
    """How much of a file may change. The rest is listed."""

    CITATIONS = auto()
    LINKS = auto()  # a changelog or a site's menu, where nobody seeks citations
    NOTHING = auto()


class Repository(Protocol):
    """What a renumbering asks of the disk and of git."""

    addresses: Addresses
    vocabulary: Vocabulary

    def sightings(self, line: str, source: str) -> Iterable[Sighting]: ...

    def reach(self, source: str, text: str) -> Reach: ...

    def has_a_rival(self, source: str) -> bool:
        """Whether the number may there mean the record of a log that we did not read."""

    def meant_at(self, source: str, line: int, twins: Sequence[Record]) -> Record | None:
        """Which of the records that share the number a line was written for, if git can tell."""


class Renumbering:
    def __init__(self, library: Library, record: Record, number: int, repository: Repository) -> None:
        self._library, self._record, self._number, self._repository = library, record, number, repository
        self._versions = [record, *record.translations]
        numbered = [each for each in library.originals if each.log == record.log and each.number is not None]
        self._twins = [each for each in numbered if each.number == record.number and each is not record]
        peers = [each for each in numbered if each.name.series == record.name.series]
        self._padding = Padding([each for each in peers if each.folder == record.folder], number)
        self._stem = split_language(record.name.stem)[0] if record.translations else record.name.stem
        self._moves = dict(self._renamed()) if record.number != number and not record.entry else {}
        self._marker = Marker(
            record,
            self._stem.removeprefix(record.name.prefix),
            list(self._moves),
            repository.addresses,
            self._padding,
            repository.sightings,
            repository.has_a_rival,
        )
        self._indexes = {
            page.source: Catalogue(page, log, library, repository.vocabulary)
            for log in library.logs
            for page in index_pages(log)
        }
        self._records_in: dict[str, list[Record]] = defaultdict(list)
        for each in library.records:
            self._records_in[each.source].append(each)

    def _renamed(self) -> Iterable[tuple[str, str]]:
        """Files before the folder that they are in. `0002-b/0002-b.md` has the number twice."""
        folders = [posixpath.dirname(each.source) for each in self._versions if each.own_folder]
        for path in (*(each.source for each in self._versions), *folders) if self._record.name.digits else ():
            folder, name = posixpath.split(path)
            if unicodedata.normalize("NFC", name).startswith(self._stem):
                yield path, posixpath.join(folder, self._new_name(name))

    def _new_name(self, name: str) -> str:
        return re.sub("[0-9]+", lambda digits: self._padding.in_name(digits[0]), name, count=1)

    def plan(self, texts: Mapping[str, str], symlinks: Mapping[str, str]) -> tuple[Plan, list[Mention]]:
        """Returns what is to change, and the lines that may mean the record and stay."""
        files = {source: MarkedFile(source, text) for source, text in texts.items()}
        for file in files.values():
            self._mark_headers(file)
        if self._record.number != self._number:
            self._mark_references(files)
        edited = {source: text for source, file in files.items() if (text := file.edited()) != file.text}
        links = [self._marked_symlink(source, target) for source, target in symlinks.items()]
        retargeted = {link.source: target for link in links if (target := link.edited()) != link.text}
        plan = Plan(edited, self._moves, retargeted)
        left = (mention for file in (*files.values(), *links) for mention in file.mentions())
        return plan, [mention._replace(source=plan.moved(mention.source)) for mention in left]

    def _mark_headers(self, file: MarkedFile) -> None:
        """A header that has some other number is mended only when the record is given its own."""
        old = self._record.number
        for record in (record for record in self._records_in.get(file.source, ()) if record.number == old):
            for key, byte, digits in numbers_in_header(record):
                meaning = Meaning.NUMBER if old in (int(digits), self._number) else Meaning.UNSURE
                new = self._padding.in_header(digits, key)
                file.mark(byte, Spot(meaning if record in self._versions else Meaning.OTHER, digits, new))

    def _mark_references(self, files: Mapping[str, MarkedFile]) -> None:
        """Anchors come last, as they follow from what the headings become."""
        old, addresses = self._record.number or 0, self._repository.addresses
        links = {file: list(anchor_links(file, addresses, old)) for file in files.values()}
        for file in files.values():
            self._mark_listings(file)
            for link in links[file]:
                self._marker.mark_link_to_an_entry(file, link)
            for claim in (
                claim for record in self._records_in.get(file.source, ()) for claim in record.claims
            ):
                self._marker.mark_claim(file, claim)
            self._marker.mark_text(file)
            self._settle_collisions(file)
            self._hold_back(file)
        anchors = Anchors(files, old, self._number)
        changes = [
            (file, change) for file in links for link in links[file] for change in anchors.changes_in(link)
        ]
        for file, (run, new) in changes:
            file.spots[file.byte_at(run.start())] = Spot(Meaning.LINK, run[0], new)
        for file in files.values():
            self._marker.mark_the_rest(file)
            self._hold_back(file)

    def _mark_listings(self, file: MarkedFile) -> None:
        """A README's row is the record's by the same reading as `toc` has of it, though it have no link."""
        if index := self._indexes.get(file.source):
            document = index.page.document
            for row in (row for row in index.rows if row.record is self._record):
                for slot in (
                    slot for slot in row.all("number") if int(row.text(slot)) == self._record.number
                ):
                    start = document.line_starts[row.lines.start] + slot.start
                    new = self._padding.in_text(row.text(slot), row.line[: slot.start], file.text)
                    file.mark(document.place(start, start).start, Spot(Meaning.NUMBER, row.text(slot), new))

    def _settle_collisions(self, file: MarkedFile) -> None:
        for byte, spot in file.spots.items():
            if spot.meaning is Meaning.EITHER and self._twins:
                meant = self._repository.meant_at(file.source, file.line_at(byte), self._twins)
                if meant:
                    file.spots[byte] = spot._replace(
                        meaning=Meaning.NUMBER if meant is self._record else Meaning.OTHER
                    )

    def _hold_back(self, file: MarkedFile) -> None:
        if any(spot.meaning in (Meaning.LINK, Meaning.NUMBER) for spot in file.spots.values()):
            reach = self._repository.reach(file.source, file.text)
            if reach is not Reach.CITATIONS:
                file.turn(Meaning.NUMBER, Meaning.UNSURE)
            if reach is Reach.NOTHING:
                file.turn(Meaning.LINK, Meaning.UNSURE)

    def _marked_symlink(self, source: str, target: str) -> MarkedFile:
        link = MarkedFile(source, target)
        for run in self._marker.names_in(target, 0, len(target)):
            as_far = target[: run.end()] + target[run.end() :].partition("/")[0]
            path = self._repository.addresses.locate(posixpath.join(posixpath.dirname(source), as_far))
            if path and self._marker.is_moved(path):
                link.mark(
                    link.byte_at(run.start()), Spot(Meaning.LINK, run[0], self._padding.in_name(run[0]))
                )
        self._hold_back(link)
        return link
