"""Giving a record another number: its name, its header, and what surely refers to it.

Only digits ever change. Each place where a file has the old number is a *spot*, and is marked with what the
number means there (`spots.py`). The first mark on a spot counts, so the surest evidence is taken first:

1. the records' own headers (`header.py`), and the rows of a README's listing;
2. links and paths, by the file that they lead to (`links.py`);
3. relations and citations, by the record that they resolve to (`citations.py`);
4. where several records share the number, git's word on which of them a line was written for;
5. links to a heading whose anchor has changed with its text (`anchors.py`).

A spot that surely means the record gets the new number (`padding.py`). One that only may is listed.
"""

from __future__ import annotations

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...library.library import Library
from ...library.listing import Catalogue, index_pages
from ...model import Record
from ..splices import Plan
from .anchors import AnchorLink, Anchors, anchor_links
from .change import NumberChange
from .citations import CitationMarker
from .files import Files, Reach
from .header import numbers_in_header
from .links import LinkMarker
from .spots import MarkedFile, Meaning, Mention, Spot


class Renumbering:
    """Plans what changes when `record` gets `number`."""

    def __init__(self, library: Library, record: Record, number: int, files: Files) -> None:
        self._record = record
        self._files = files
        self._change = NumberChange(library, record, number)
        self._links = LinkMarker(self._change, files)
        self._citations = CitationMarker(self._change, files)
        self._catalogues = {
            page.source: Catalogue(page, log, library, files.vocabulary)
            for log in library.logs
            for page in index_pages(log)
        }
        self._records_in: dict[str, list[Record]] = defaultdict(list)
        for other in library.records:
            self._records_in[other.source].append(other)

    def plan(self, texts: Mapping[str, str], symlinks: Mapping[str, str]) -> tuple[Plan, list[Mention]]:
        """Returns what is to change, and the lines that may mean the record and stay.

        `texts` are those of the files that may refer to it, and `symlinks` says where each symlink leads.
        """
        files = [MarkedFile(source, text) for source, text in texts.items()]
        for file in files:
            self._mark_headers(file)
        if self._change.old != self._change.new:
            self._mark_references(files)
        links = [self._marked_symlink(source, target) for source, target in symlinks.items()]
        plan = Plan(_edited(files), self._change.moves, _edited(links))
        left = (mention for file in (*files, *links) for mention in file.mentions())
        return plan, [mention._replace(source=plan.moved(mention.source)) for mention in left]

    def _mark_headers(self, file: MarkedFile) -> None:
        """Marks the number in the header of each record that has the old one.

        Where the record's own header has some third number, it is mended only if the record keeps its own.
        """
        change = self._change
        for record in self._records_in.get(file.source, ()):
            for key, byte, digits in numbers_in_header(record) if record.serial == change.old else ():
                if record not in change.versions:
                    meaning = Meaning.OTHER
                else:
                    is_its = int(digits) in (change.old, change.new) or change.old == change.new
                    meaning = Meaning.NUMBER if is_its else Meaning.UNSURE
                file.mark(byte, Spot(meaning, digits, change.padding.in_header(digits, key)))

    def _mark_references(self, files: Sequence[MarkedFile]) -> None:
        """Marks every spot outside the headers. Anchors come late, as they follow from the new headings."""
        to_headings = {
            file: list(anchor_links(file, self._files.locator, self._change.old)) for file in files
        }
        for file in files:
            self._mark_links_and_citations(file, to_headings[file])
            self._settle_duplicates(file)
            self._keep_within_reach(file)
        Anchors(files, self._change.old, self._change.new).mark_links(to_headings)
        for file in files:
            self._citations.mark_bare_numbers(file)
            self._keep_within_reach(file)

    def _mark_links_and_citations(self, file: MarkedFile, to_headings: Sequence[AnchorLink]) -> None:
        """Marks links before citations, so that a link's target settles the number in its text."""
        self._mark_listings(file)
        for link in to_headings:
            self._links.mark_link_to_an_entry(file, link)
        for record in self._records_in.get(file.source, ()):
            for claim in record.claims:
                self._citations.mark_claim(file, claim)
        sighted = [
            (line, sighting)
            for line in file.lines_with(str(self._change.old))
            for sighting in self._files.sightings(line.text, file.source)
        ]
        self._links.mark_links(file, sighted)
        self._citations.mark_citations(file, sighted)

    def _mark_listings(self, file: MarkedFile) -> None:
        """Marks the number in the record's row of a README. As for `toc`, the row needs no link."""
        catalogue = self._catalogues.get(file.source)
        if catalogue is None:
            return
        document = catalogue.page.document
        for row in catalogue.rows:
            for slot in row.all("number") if row.record is self._record else ():
                for digits in self._change.numbers_in(row.line, slot.start, slot.end):
                    start = document.line_starts[row.lines.start] + digits.start()
                    new = self._change.padding.in_text(digits[0], row.line[: digits.start()], file.text)
                    file.mark(document.place(start, start).start, Spot(Meaning.NUMBER, digits[0], new))

    def _settle_duplicates(self, file: MarkedFile) -> None:
        """Asks git about each spot that may as well mean another record with the same number."""
        duplicates = self._change.duplicates
        for byte, spot in file.spots.items():
            if spot.meaning is Meaning.EITHER and duplicates:
                meant = self._files.meant_at(file.source, file.line_at(byte), duplicates)
                if meant:
                    meaning = Meaning.NUMBER if meant is self._record else Meaning.OTHER
                    file.spots[byte] = spot._replace(meaning=meaning)

    def _keep_within_reach(self, file: MarkedFile) -> None:
        """Has the spots that we may not edit in this file listed instead."""
        if any(spot.is_sure for spot in file.spots.values()):
            reach = self._files.reach(file.source, file.text)
            if reach is not Reach.CITATIONS:
                file.doubt_all(Meaning.NUMBER)
            if reach is Reach.NOTHING:
                file.doubt_all(Meaning.LINK)

    def _marked_symlink(self, source: str, target: str) -> MarkedFile:
        """Returns a symlink as a file whose text is its target, marked where that is renamed."""
        link = MarkedFile(source, target)
        for digits in self._change.names_in(target, 0, len(target)):
            up_to_the_name = target[: digits.end()] + target[digits.end() :].partition("/")[0]
            path = self._files.locator.on_disk(posixpath.join(posixpath.dirname(source), up_to_the_name))
            if path and self._change.is_moved(path):
                self._change.mark_in_a_name(link, digits.start(), digits[0], Meaning.LINK)
        self._keep_within_reach(link)
        return link


def _edited(files: Sequence[MarkedFile]) -> dict[str, str]:
    """Returns the new text of each file that changes."""
    return {file.source: text for file in files if (text := file.edited()) != file.text}
