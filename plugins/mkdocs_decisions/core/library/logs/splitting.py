"""Which files of a folder are logs by themselves, and the records that their entries become."""

from __future__ import annotations

import re

from ...model import Record
from ...reading.naming.names import is_index
from ...reading.one_file import parts_of
from ...reading.one_file.marks import is_named_as_a_log, is_only_a_logs_name
from ...reading.one_file.rest import page_around
from ...words.folding import squeezed
from ...words.vocabulary import Vocabulary
from .log import Log

_PERIOD = re.compile(r"(?:19|20)\d\d(?:-(?:\d\d|[QH]\d))?", re.IGNORECASE)  # a file for each year or month
_FEW_FILES = 3  # in a folder that may keep its log in a file of any name, such as its README


def possible_logs(files: list[Record], chosen: bool) -> list[Record]:
    """The more else a folder holds, the more plainly a file must be named: `DECISIONS.md`."""
    if chosen:
        return files
    if any(file.name.ordered for file in files):
        return [
            file
            for file in files
            if _PERIOD.fullmatch(file.name.stem)
            or (not file.name.ordered and is_only_a_logs_name(file.name.stem))
        ]
    is_small = len(files) <= _FEW_FILES
    return [
        file for file in files if is_small or (is_named_as_a_log(file.name.stem) and not is_index(file.path))
    ]


def split_file(log: Log, file: Record, files: list[Record], vocabulary: Vocabulary) -> list[Record]:
    """The entries of `file`, unless they only list the other `files`. What is left of it becomes a page."""
    found = parts_of(file.document, file.name.stem, vocabulary, chosen=bool(log.file))
    others = [other for other in files if other is not file]
    taken = {each for other in others for each in (squeezed(other.title), other.number)} - {None}
    listed = sum(name.number in taken or squeezed(entry.title) in taken for entry, name, _ in found)
    if 2 * listed >= len(found):
        return []
    log.pages.append(page_around(file, [entry for entry, _, _ in found]))
    log.skipped[file.source] = "the text around its entries, which are records"
    return [
        Record(file.source, file.path, log.name, document, entry=entry, name=name, folder=file.folder)
        for entry, name, document in found
    ]
