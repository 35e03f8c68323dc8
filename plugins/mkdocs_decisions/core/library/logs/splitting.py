"""Which files of a folder are logs by themselves, and the records that their entries become."""

from __future__ import annotations

import re

from ...markdown.document import Document
from ...model import Header, Page, Text
from ...reading.naming.log_words import is_named_as_a_log, is_only_a_logs_name
from ...reading.naming.names import is_index
from ...reading.reader import Reader
from ...words.folding import squeezed

_PERIOD = re.compile(r"(?:19|20)\d\d(?:-(?:\d\d|[QH]\d))?", re.IGNORECASE)  # a file for each year or month
_FEW_FILES = 3  # in a folder that may keep its log in a file of any name, such as its README


def possible_logs(files: list[Page], chosen: bool) -> list[Page]:
    """Returns the files that may each be a whole log.

    The more else a folder holds, the more plainly a file must be named: `DECISIONS.md`.
    """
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


def entries_of(
    file: Page, files: list[Page], reader: Reader, chosen: bool
) -> tuple[Header, list[Text]] | None:
    """Returns what is left of `file`, and its entries. None if it has none, or they only list the `files`."""
    parts, around = reader.entries(file, chosen)
    others = [other.header for other in files if other is not file]
    taken = {sign for other in others for sign in (squeezed(other.title), other.number)} - {None}
    listed = sum(part.name.number in taken or squeezed(part.entry.title) in taken for part in parts)
    if 2 * listed >= len(parts):
        return None
    documents = (Document(*part[2:], shared=around.definitions) for part in parts)
    return around, [
        Text(file.source, file.path, document, part.name, part.entry, folder=file.folder)
        for part, document in zip(parts, documents, strict=True)
    ]
