"""One record's change of number: the files that are renamed, and where a text has the old number."""

from __future__ import annotations

import posixpath
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

from ...library.library import Library
from ...model import Record
from ...reading.naming.names import split_language
from ...words.folding import fold
from .padding import Padding
from .spots import Digits, MarkedFile, Meaning, Spot, digit_runs


class NumberChange:
    """A record, which must have a number, with the number that it is to get."""

    def __init__(self, library: Library, record: Record, number: int) -> None:
        self.record = record
        self.versions = [record, *record.translations]
        self.old, self.new = record.serial or 0, number
        numbered = [
            other
            for other in library.originals
            if (other.log, other.name.lead) == (record.log, record.name.lead) and other.serial is not None
        ]
        self.duplicates = [other for other in numbered if other.serial == self.old and other is not record]
        series = (record.name.series, record.folder)
        self.padding = Padding(
            [other for other in numbered if (other.name.series, other.folder) == series], number
        )
        self._stem = split_language(record.name.stem)[0] if record.translations else record.name.stem
        is_renamed = self.old != self.new and record.name.digits and not record.entry
        self.moves = dict(self._renamed_paths()) if is_renamed else {}

    def _renamed_paths(self) -> Iterator[tuple[str, str]]:
        """Yields each old path with its new one, a file before its folder: `0002-b/0002-b.md` has both."""
        files = [version.source for version in self.versions]
        folders = [posixpath.dirname(version.source) for version in self.versions if version.own_folder]
        for path in (*files, *folders):
            folder, name = posixpath.split(path)
            if unicodedata.normalize("NFC", name).startswith(self._stem):
                digits = self.numbers_in(name, 0, len(name))[0]
                new_name = name[: digits.start()] + self.padding.in_name(digits[0]) + name[digits.end() :]
                yield path, posixpath.join(folder, new_name)

    def is_moved(self, path: str) -> bool:
        """Whether a path is renamed, or lies in a folder that is."""
        return any(f"{path}/".startswith(f"{old}/") for old in self.moves)

    def numbers_in(self, text: str, start: int, end: int) -> list[Digits]:
        """Finds each run of digits in `text[start:end]` that is the old number, however it is padded.

        Of an id such as `412-02`, the serial changes, and only where it follows the `412-`.
        """
        wanted = str(self.old).lstrip("0")
        return [
            digits
            for digits in digit_runs(text, start, end)
            if digits[0].lstrip("0") == wanted and text.endswith(self.record.name.lead, 0, digits.start())
        ]

    def names_in(self, text: str, start: int, end: int) -> Iterator[Digits]:
        """Finds the `0002` of each `0002-queues` in `text[start:end]`, however that name is escaped."""
        name = fold(self._stem.removeprefix(self.record.name.prefix + self.record.name.lead))
        for digits in self.numbers_in(text, start, end) if self.moves else ():
            if fold(unquote(text[digits.start() : end])).startswith(name):
                yield digits

    def mark_in_text(self, file: MarkedFile, digits: Digits, meaning: Meaning) -> None:
        """Marks digits that were found in the file's text. They are padded as that text pads numbers."""
        before = file.text[max(digits.start() - 20, 0) : digits.start()]
        new = self.padding.in_text(digits[0], before, file.text)
        file.mark_at(digits.start(), Spot(meaning, digits[0], new))

    def mark_in_a_name(self, file: MarkedFile, offset: int, written: str, meaning: Meaning) -> None:
        """Marks the digits at `offset`, which are part of the record's name. They are padded as that is."""
        file.mark_at(offset, Spot(meaning, written, self.padding.in_name(written)))
