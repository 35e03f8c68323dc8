"""Deciding what the old number means where it stands with no link: `ADR-2`, `Amends: 2`, `adr/0002`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...model import Claim, Reference
from ...queries.citations import Sighting
from ...queries.lookalikes import TestInputs, is_a_test
from .change import NumberChange
from .files import Files
from .spots import Digits, Line, MarkedFile, Meaning, Spot

_SPEAKS_OF_RECORDS = re.compile(r"(?i)\badrs?\b")
# With `#` for the number: it is joined to a word, or is part of a date, a time or a version.
_PART_OF_MORE = re.compile(r"\w#|\w[.:-]#|#[-_.]?\w")


class CitationMarker:
    """Marks each citation by the record that it resolves to."""

    def __init__(self, change: NumberChange, files: Files) -> None:
        self._change = change
        self._files = files
        self._lookup = files.locator.lookup

    def mark_claim(self, file: MarkedFile, claim: Claim) -> None:
        """Marks a relation, which may name a record in more ways than running text does: `Amends: 2`."""
        reference, (_, start, end) = claim.reference, claim.place
        may_have_it = reference.number == self._change.old or self._change.record.name.lead
        if not may_have_it or reference.href or reference.name.endswith(".md"):
            return
        written = file.data[start:end].decode("latin-1")  # so that an offset in it counts bytes
        for digits in self._change.numbers_in(written, 0, len(written))[:1]:
            new = self._change.padding.in_text(digits[0], written[: digits.start()], file.text)
            file.mark(start + digits.start(), Spot(self._meaning_of(reference, file.source), digits[0], new))

    def mark_citations(self, file: MarkedFile, sighted: Sequence[tuple[Line, Sighting]]) -> None:
        """Marks each `ADR-2` and `adr/0002`. One that may be an identifier or a test's input is unsure."""
        test_inputs = self._test_inputs(file) if sighted else ()
        for line, sighting in sighted:
            if sighting.form in ("folder", "number"):
                start, end = line.offset + sighting.start, line.offset + sighting.end
                meaning = self._meaning_of(sighting.reference, file.source)
                if meaning is not Meaning.OTHER and (not sighting.is_plain or start in test_inputs):
                    meaning = Meaning.UNSURE
                for digits in self._change.numbers_in(file.text, start, end)[-1:]:
                    self._change.mark_in_text(file, digits, meaning)

    def mark_bare_numbers(self, file: MarkedFile) -> None:
        """Lists a padded number that is no citation, in the log or on a line like `ADRs 0001 and 0002`."""
        is_in_the_log = self._lookup.page_at(file.source)
        for line in file.lines_with(str(self._change.old)):
            if is_in_the_log or _SPEAKS_OF_RECORDS.search(line.text):
                for digits in self._change.numbers_in(file.text, line.offset, line.offset + len(line.text)):
                    if _is_padded_and_alone(digits, file.text):
                        self._change.mark_in_text(file, digits, Meaning.UNSURE)

    def _test_inputs(self, file: MarkedFile) -> TestInputs | tuple[()]:
        """Returns the offsets at which a test's code has its inputs. Any other file has none."""
        is_code = not self._lookup.page_at(file.source) and not file.source.endswith(".md")
        return TestInputs(file.text) if is_code and is_a_test(file.source) else ()

    def _meaning_of(self, reference: Reference, source: str) -> Meaning:
        record, meant = self._change.record, self._lookup.resolve(reference, source)
        if self._lookup.is_anothers(reference, source):  # by the look of a word, so a person should see it
            ours = self._lookup.candidates(reference._replace(owner=""), source)
            return Meaning.UNSURE if record in ours else Meaning.OTHER
        could_be_ours = meant is record if meant else record in self._lookup.candidates(reference, source)
        if not could_be_ours:
            return Meaning.OTHER
        if not reference.log and self._files.may_mean_another_log(source):
            return Meaning.UNSURE
        return Meaning.NUMBER if meant else Meaning.EITHER


def _is_padded_and_alone(digits: Digits, text: str) -> bool:
    """Whether digits look like a record's number, as `0002` does, but not in `2020-0002` or `0002a`."""
    start, end = digits.span()
    around = f"{text[max(start - 2, 0) : start]}#{text[end : end + 2]}"
    return digits[0].startswith("0") and len(digits[0]) > 2 and not _PART_OF_MORE.search(around)
