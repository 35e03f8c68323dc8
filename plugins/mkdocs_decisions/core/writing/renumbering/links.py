"""Deciding what the old number means in a link or a path, and in the words that go with it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Sequence

from ...library.resolving.links import as_a_source
from ...model import Record
from ...queries.citations import Sighting
from ...words.folding import fold
from . import labels
from .anchors import AnchorLink
from .change import NumberChange
from .files import Files
from .locating import is_of_a_fixed_version, leads_before
from .spots import Line, MarkedFile, Meaning, Spot


class LinkMarker:
    """Marks each link by the file that it leads to, and gives the number in its text the same meaning."""

    def __init__(self, change: NumberChange, files: Files) -> None:
        self._change = change
        self._record = change.record
        self._files = files
        self._locator = files.locator

    def mark_links(self, file: MarkedFile, sighted: Sequence[tuple[Line, Sighting]]) -> None:
        """Marks each URL and file name, and then the uses of the link definitions among them."""
        for line, sighting in sighted:
            if sighting.form in ("url", "name"):
                self._mark_link(file, line, sighting)
        self._mark_defined_labels(file)

    def mark_link_to_an_entry(self, file: MarkedFile, link: AnchorLink) -> None:
        """Marks a link into a one-file log, where the anchor tells two entries with one number apart."""
        page = self._locator.lookup.page_at(link.target, link.anchor)
        if not (isinstance(page, Record) and page.entry and page.serial == self._change.old):
            return
        meaning = Meaning.LINK if page is self._record else Meaning.OTHER
        self._mark_label(file, link.line, link.address_start, meaning)
        # An anchor that we give the entry, and that the file lacks, changes with no heading.
        if link.anchor == page.name.stem.lower() and link.anchor not in page.entry.anchors:
            for digits in link.numbers[:1]:
                self._change.mark_in_a_name(file, digits.start(), digits[0], meaning)

    def _mark_link(self, file: MarkedFile, line: Line, sighting: Sighting) -> None:
        """Marks the record's name in an address, and then the link's text."""
        change, meaning = self._change, Meaning.OTHER
        names = list(change.names_in(line.text, sighting.start, sighting.end))
        for digits in names:
            if sighting.form == "url":
                meaning = self._meaning_of_url(line.text, sighting, digits.end(), file.source)
            else:
                meaning = self._meaning_of_path(line.text, sighting, file.source)
            change.mark_in_a_name(file, line.offset + digits.start(), digits[0], meaning)
        if sighting.record and sighting.record.serial != change.old:  # `[ADR-2](0003-c.md)`
            meaning = Meaning.UNSURE
        elif not names and sighting.record is self._record:  # by its `id`, or by a name with no number
            meaning = Meaning.LINK if sighting.form == "name" else Meaning.UNSURE
            for digits in change.numbers_in(
                file.text, line.offset + sighting.start, line.offset + sighting.end
            ):
                change.mark_in_text(file, digits, Meaning.UNSURE)
        if names or sighting.record:
            for lead in leads_before(line.text, sighting.start):
                self._mark_label(file, line, sighting.start - len(lead), meaning)

    def _mark_label(self, file: MarkedFile, line: Line, address_start: int, meaning: Meaning) -> None:
        """Gives the number in a link's text, or at the start of its row, the `meaning` of its address."""
        label = labels.label_before(line.text, address_start)
        cited = [
            (label.start + sighting.start, label.start + sighting.end)
            for sighting in self._files.sightings(line.text[label.start : label.stop], file.source)
            if sighting.form == "number"
        ]
        numbers = self._change.numbers_in(line.text, label.start, label.stop)
        padded = [digits.span() for digits in numbers if digits[0].startswith("0")]
        for start, end in (*cited, *padded, *labels.codes_before(line.text, address_start)):
            for digits in self._change.numbers_in(file.text, line.offset + start, line.offset + end)[-1:]:
                self._change.mark_in_text(file, digits, meaning)

    def _mark_defined_labels(self, file: MarkedFile) -> None:
        """Marks each `[ADR-2]` as its definition `[ADR-2]: 0002-b.md` is, since they must stay alike."""
        for use, definition in labels.uses_of_definitions(file.text):
            for digits in self._change.numbers_in(file.text, use.start, use.stop):
                as_defined = file.spots.get(file.byte_at(definition.start + digits.start() - use.start))
                if as_defined:
                    file.mark_at(digits.start(), as_defined)
                elif not file.text[use.start : use.stop].isdigit():  # `[2]` only counts the links
                    file.mark_at(digits.start(), Spot(Meaning.UNSURE, digits[0], digits[0]))

    def _meaning_of_file(self, path: str) -> Meaning:
        return Meaning.LINK if self._change.is_moved(path) else Meaning.OTHER

    def _meaning_of_url(self, line: str, sighting: Sighting, digits_end: int, source: str) -> Meaning:
        """Judges a URL by where it leads, as far as the name in which the digits stand."""
        url = line[sighting.start : digits_end] + line[digits_end : sighting.end].partition("/")[0]
        if path := self._locator.file_at(url, source):
            return self._meaning_of_file(path)
        may_break = sighting.record is self._record and not is_of_a_fixed_version(url)
        return Meaning.UNSURE if may_break else Meaning.OTHER

    def _meaning_of_path(self, line: str, sighting: Sighting, source: str) -> Meaning:
        """Judges a path by the file that it leads to. If there is none, its folders must be the record's."""
        after = line[sighting.end : sighting.end + 20]
        if re.match(r"/(?!index\.html)\w", after) and not self._record.own_folder:
            return Meaning.OTHER  # a folder of pictures that is named after it
        name = line[sighting.start : sighting.end] + ("/" if after.startswith("/") else "")
        addresses = [lead + name for lead in leads_before(line, sighting.start)]
        for address in addresses:
            if path := self._locator.file_at(address, source):
                return self._meaning_of_file(path)
        if sighting.record is not self._record:
            return Meaning.OTHER if sighting.record else Meaning.UNSURE
        is_sure = self._ends_a_path_to_the_record(addresses[0]) and not self._files.may_mean_another_log(
            source
        )
        return Meaning.LINK if is_sure else Meaning.UNSURE

    def _ends_a_path_to_the_record(self, address: str) -> bool:
        """Whether an address is the last part of the record's path, in the repository or on the site."""
        ending = fold(posixpath.normpath(f"/{as_a_source(address)}"))
        return any(
            fold(f"/{as_a_source(path)}").endswith(ending)
            for version in self._change.versions
            for path in (version.source, f"{version.log}/{version.path}")
        )
