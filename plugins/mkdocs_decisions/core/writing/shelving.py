"""Starting a listing under the heading of a status, and that heading if the README lacks it."""

from __future__ import annotations

import re

from ..library.listing import Catalogue
from ..library.listing.rows import Listing
from ..library.listing.shelves import Shelf
from ..markdown.document import Document
from ..words.lexicon import Status
from ..words.phrases import cased_like
from ..words.vocabulary import says_nothing
from .splices import Splice, without_lines

_TABLE_RULE = re.compile(r"[\s:-]*\|[\s|:-]*")


def under_a_heading(
    catalogue: Catalogue, model: Listing, status: Status, word: str, rows: list[str]
) -> list[Splice]:
    """Adds `rows` under the heading of `status`, as a table or list like `model`.

    `word` is the log's for that status.
    """
    document = catalogue.page.document
    lines = document.lines
    head = lines[model.block.start : model.block.start + 2] if model.columns else []
    shelf = catalogue.shelf_for(status)
    if shelf is None:
        last = [listing.shelf for listing in catalogue.listings if listing.shelf][-1]
        return [_at_the_end(last, document, ["", _heading_like(last, word), "", *head, *rows])]
    written = _written_lines(shelf, document)
    if (
        head
        and [lines[at] for at in written[-2:-1]] == head[:1]
        and _TABLE_RULE.fullmatch(lines[written[-1]])
    ):
        return [_at_the_end(shelf, document, rows)]
    if len(written) == 1 and _is_a_placeholder(lines[written[0]]):
        placeholder = without_lines(document, range(written[0], written[0] + 1))
        return [placeholder._replace(text="".join(f"{line}\n" for line in (*head, *rows)))]
    return [_at_the_end(shelf, document, ["", *head, *rows])]


def _is_a_placeholder(line: str) -> bool:
    """Whether a line only says that there is nothing, as `_None yet._` does."""
    return len(line) < 25 and any(map(str.isalpha, line)) and "<" not in line and says_nothing(line)


def _heading_like(shelf: Shelf, word: str) -> str:
    """Returns `## Rejected ADRs` beside `## Accepted ADRs`, with no sign or count of that."""
    old = shelf.words[0].text
    noun = re.search(rf"{re.escape(old)}( [^\W\d]+)$", shelf.heading.text) if len(shelf.words) == 1 else None
    return f"{'#' * shelf.heading.level} {cased_like(word, old)}{noun[1] if noun else ''}"


def _written_lines(shelf: Shelf, document: Document) -> list[int]:
    lines = document.lines
    return [at for at in range(shelf.heading.end, shelf.end) if lines[at].strip()]


def _at_the_end(shelf: Shelf, document: Document, lines: list[str]) -> Splice:
    """Adds `lines` under the last line of a heading's section."""
    last = max(_written_lines(shelf, document), default=shelf.heading.end - 1)
    end = document.byte_starts[last + 1]
    is_open = not document.saved_lines[last].endswith(("\n", "\r"))
    is_tight = last + 1 == shelf.end < len(document.lines)  # the next heading follows at once
    return Splice(end, end, "\n" * is_open + "".join(f"{line}\n" for line in lines) + "\n" * is_tight)
