"""Deciding what the old number means at each place where a file has it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from ...library.resolving.links import as_a_source
from ...model import Claim, Record, Reference
from ...queries.citations import Sighting
from ...queries.lookalikes import TestInputs, is_a_test
from ...words.folding import fold
from . import labels
from .addresses import Addresses, leads_before
from .anchors import AnchorLink
from .padding import Padding
from .spots import MarkedFile, Meaning, Spot, digit_runs


@dataclass
class Marker:
    record: Record
    name: str  # from its digits on, less any language: `0002-queues`
    moved: Sequence[str]  # the files and folders that get another name
    addresses: Addresses
    padding: Padding
    sightings: Callable[
        [str, str], Iterable[Sighting]
    ]  # in a line of a file, as `check` and `explain` have them
    has_a_rival: Callable[[str], bool]  # whether a file may mean the record of a log that we did not read

    def mark_text(self, file: MarkedFile) -> None:
        """Marks links first, so that a link's target settles the number in its text."""
        lines = [
            (offset, line, list(self.sightings(line, file.source)))
            for offset, line in file.lines_with(str(self.record.number))
        ]
        for offset, line, sightings in lines:
            for sighting in (each for each in sightings if each.form in ("url", "name")):
                self._mark_link(file, offset, line, sighting)
        self._mark_defined_labels(file)
        is_code_of_a_test = is_a_test(file.source) and not self.addresses.lookup.page_at(file.source)
        inputs = (
            TestInputs(file.text) if lines and is_code_of_a_test and not file.source.endswith(".md") else ()
        )
        for offset, _, sightings in lines:
            for sighting in (each for each in sightings if each.form in ("folder", "number")):
                meaning = self._meaning_of(sighting.reference, file.source)
                is_plain = sighting.is_plain and offset + sighting.start not in inputs
                if not is_plain and meaning is not Meaning.OTHER:
                    meaning = Meaning.UNSURE
                for run in self.runs_in(file.text, offset + sighting.start, offset + sighting.end)[-1:]:
                    self.mark(file, run, meaning)

    def mark_the_rest(self, file: MarkedFile) -> None:
        """Lists what nothing takes for a citation: the `0002` of `ADRs 0001 and 0002`, or in the log."""
        in_the_log = self.addresses.lookup.page_at(file.source)
        for offset, line in file.lines_with(str(self.record.number)):
            if in_the_log or re.search(r"(?i)\badrs?\b", line):
                for run in self.runs_in(file.text, offset, offset + len(line)):
                    around = (
                        file.text[max(run.start() - 2, 0) : run.start()]
                        + "#"
                        + file.text[run.end() : run.end() + 2]
                    )
                    if (
                        run[0][0] == "0"
                        and len(run[0]) > 2
                        and not re.search(r"\w#|\w[.:-]#|#[-_.]?\w", around)
                    ):
                        self.mark(file, run, Meaning.UNSURE)

    def mark_claim(self, file: MarkedFile, claim: Claim) -> None:
        """A header may name a record in more ways than running text does: `Amends: 2`, `tep 12`."""
        reference, (_, start, end) = claim.reference, claim.place
        if (
            reference.number == self.record.number
            and not reference.href
            and not reference.name.endswith(".md")
        ):
            written = file.data[start:end].decode("latin-1")  # so that an offset in it counts bytes
            for run in self.runs_in(written, 0, len(written))[:1]:
                new = self.padding.in_text(run[0], written[: run.start()], file.text)
                file.mark(start + run.start(), Spot(self._meaning_of(reference, file.source), run[0], new))

    def runs_in(self, text: str, start: int, end: int) -> list[re.Match[str]]:
        """Each run of digits that is the old number."""
        return [
            run
            for run in digit_runs(text, start, end)
            if run[0].lstrip("0") == str(self.record.number).lstrip("0")
        ]

    def mark(self, file: MarkedFile, run: re.Match[str], meaning: Meaning) -> None:
        new = self.padding.in_text(run[0], file.text[max(run.start() - 20, 0) : run.start()], file.text)
        file.mark(file.byte_at(run.start()), Spot(meaning, run[0], new))

    def _meaning_of(self, reference: Reference, source: str) -> Meaning:
        lookup = self.addresses.lookup
        meant = lookup.resolve(reference, source)
        if meant is not self.record and (meant or self.record not in lookup.candidates(reference, source)):
            return Meaning.OTHER
        if not reference.log and self.has_a_rival(source):
            return Meaning.UNSURE
        return Meaning.NUMBER if meant else Meaning.EITHER

    def _mark_link(self, file: MarkedFile, offset: int, line: str, sighting: Sighting) -> None:
        meaning = Meaning.OTHER
        names = list(self.names_in(line, sighting.start, sighting.end))
        for run in names:
            if sighting.form == "url":
                meaning = self._meaning_of_url(line, sighting, run.end(), file.source)
            else:
                meaning = self._meaning_of_path(line, sighting, file.source)
            file.mark(file.byte_at(offset + run.start()), Spot(meaning, run[0], self.padding.in_name(run[0])))
        if sighting.record and sighting.record.number != self.record.number:  # `[ADR-2](0003-c.md)`
            meaning = Meaning.UNSURE
        elif not names and sighting.record is self.record:  # by its `id`, or by a name with no number
            meaning = Meaning.LINK if sighting.form == "name" else Meaning.UNSURE
            for run in self.runs_in(file.text, offset + sighting.start, offset + sighting.end):
                self.mark(file, run, Meaning.UNSURE)
        for lead in leads_before(line, sighting.start) if names or sighting.record else ():
            self._mark_label(file, offset, line, sighting.start - len(lead), meaning)

    def mark_link_to_an_entry(self, file: MarkedFile, link: AnchorLink) -> None:
        """In a log that is one file, the anchor tells two entries with one number apart."""
        page = self.addresses.lookup.page_at(link.target, link.anchor)
        if isinstance(page, Record) and page.entry and page.number == self.record.number:
            meaning = Meaning.LINK if page is self.record else Meaning.OTHER
            self._mark_label(file, link.offset, link.line, link.address, meaning)
            is_only_ours = link.anchor == page.name.stem.lower() and link.anchor not in page.entry.anchors
            for run in link.runs[:1] if is_only_ours else ():
                file.mark(file.byte_at(run.start()), Spot(meaning, run[0], self.padding.in_name(run[0])))

    def _mark_label(self, file: MarkedFile, offset: int, line: str, address: int, meaning: Meaning) -> None:
        """Gives the number in a link's text the `meaning` of its target, which starts at `address`."""
        label = labels.label_before(line, address)
        cited = self.sightings(line[label.start : label.stop], file.source)
        spans = [
            (label.start + each.start, label.start + each.end) for each in cited if each.form == "number"
        ]
        spans += [run.span() for run in self.runs_in(line, label.start, label.stop) if run[0][0] == "0"]
        for start, end in (*spans, *labels.codes_before(line, address)):
            for run in self.runs_in(file.text, offset + start, offset + end)[-1:]:
                self.mark(file, run, meaning)

    def _mark_defined_labels(self, file: MarkedFile) -> None:
        """`[ADR-2]` changes with `[ADR-2]: 0002-b.md`, or not at all. They must stay alike."""
        for use, definition in labels.uses_of_definitions(file.text):
            for run in self.runs_in(file.text, use.start, use.stop):
                defined = file.spots.get(file.byte_at(definition.start + run.start() - use.start))
                if defined or not file.text[use.start : use.stop].isdigit():
                    file.mark(file.byte_at(run.start()), defined or Spot(Meaning.UNSURE, run[0], run[0]))

    def names_in(self, text: str, start: int, end: int) -> Iterator[re.Match[str]]:
        """The digits of each name in `text[start:end]` that is the record's, however it is escaped."""
        for run in self.runs_in(text, start, end) if self.moved else ():
            if fold(unquote(text[run.start() : end])).startswith(fold(self.name)):
                yield run

    def is_moved(self, path: str) -> bool:
        return any(f"{path}/".startswith(f"{old}/") for old in self.moved)

    def _meaning_of_url(self, line: str, sighting: Sighting, digits: int, source: str) -> Meaning:
        """Goes by the URL as far as the name that has the `digits`."""
        url = line[sighting.start : digits] + line[digits : sighting.end].partition("/")[0]
        if path := self.addresses.file_at(url, source):
            return Meaning.LINK if self.is_moved(path) else Meaning.OTHER
        is_unsure = sighting.record is self.record and not self.addresses.keeps_its_name(url)
        return Meaning.UNSURE if is_unsure else Meaning.OTHER

    def _meaning_of_path(self, line: str, sighting: Sighting, source: str) -> Meaning:
        """Goes by the file that it leads to. If there is none, its folders must be the record's."""
        after = line[sighting.end : sighting.end + 20]
        if re.match(r"/(?!index\.html)\w", after) and not self.record.own_folder:
            return Meaning.OTHER  # a folder of pictures that is named after it
        name = line[sighting.start : sighting.end] + "/" * after.startswith("/")
        written = [lead + name for lead in leads_before(line, sighting.start)]
        if path := next(filter(None, (self.addresses.file_at(each, source) for each in written)), None):
            return Meaning.LINK if self.is_moved(path) else Meaning.OTHER
        if sighting.record is not self.record:
            return Meaning.OTHER if sighting.record else Meaning.UNSURE
        ending = posixpath.normpath(f"/{as_a_source(written[0])}")
        versions = [self.record, *self.record.translations]
        places = [
            f"/{as_a_source(place)}"
            for each in versions
            for place in (each.source, f"{each.log}/{each.path}")
        ]
        is_its = any(fold(place).endswith(fold(ending)) for place in places)
        return Meaning.LINK if is_its and not self.has_a_rival(source) else Meaning.UNSURE
