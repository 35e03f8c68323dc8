"""Footnotes in a log that is one file, where a note may stand far from the entry that refers to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from ...markdown.blocks import Block
from ...markdown.body import Body
from ...markdown.document import Document
from ...model import Page
from .log import Log

AnyPage = TypeVar("AnyPage", bound=Page)


def _notes_in(blocks: list[Block]) -> dict[str, Block]:
    """Returns, by its mark such as `[^1]`, the first note that has it."""
    notes = (block for block in reversed(blocks) if block.kind == "container" and block.mark.startswith("[^"))
    return {note.mark.removesuffix(":"): note for note in notes}


def _marks_in(blocks: list[Block]) -> frozenset[str]:
    return Body(blocks, {}, []).footnote_marks


def _own_blocks(page: Page) -> list[Block]:
    """Returns a page's blocks, with an entry's header, as that may refer to a note."""
    return page.document.parse()[0] if page.entry else page.body.blocks


def _needed_by(blocks: list[Block], notes: dict[str, Block]) -> list[Block]:
    """The `notes` that `blocks` refer to and lack, and those that they refer to in turn."""
    known, wanted, borrowed = set(_notes_in(blocks)), set(_marks_in(blocks)), []
    while missing := (wanted - known) & notes.keys():
        known |= missing
        borrowed += [notes[mark] for mark in missing]
        wanted |= _marks_in(borrowed)
    return sorted(borrowed, key=lambda note: note.start)


class EntryFootnotes:
    """Gives each entry the footnotes that it refers to, wherever in the file they stand."""

    def __init__(self, logs: Sequence[Log]) -> None:
        self._borrowed: dict[Page, str] = {}  # the text of the notes that it takes from elsewhere
        self._lent: set[tuple[str, int]] = set()  # the file and line of each such note
        for log in logs:
            for file in log.pages:
                if file.holds_entries and "[^" in file.document.text:
                    self._share_out(file, [record for record in log.records if record.source == file.source])

    def _share_out(self, file: Page, entries: Sequence[Page]) -> None:
        notes, lines = _notes_in(file.document.parse()[0]), file.document.lines
        for page in (file, *entries):
            borrowed = _needed_by(_own_blocks(page), notes)
            texts = ("\n".join(lines[note.start : note.end]).strip() for note in borrowed)
            self._borrowed[page] = "".join(f"\n{text}\n" for text in texts)
            self._lent.update((file.source, note.start) for note in borrowed)

    def _only_for_others(self, page: Page) -> set[int]:
        """The lines of the notes that stand in an entry merely because it is the last of the file."""
        blocks = _own_blocks(page) if page.entry else []
        above = page.document.lines_above
        lent = [block for block in blocks if (page.source, above + block.start) in self._lent]
        needed = _needed_by([block for block in blocks if block not in lent], _notes_in(lent))
        return {line for note in lent if note not in needed for line in range(note.start, note.end)}

    def as_shown(self, page: AnyPage) -> AnyPage:
        """The page, or a copy of it whose text has the footnotes that are its own."""
        if page not in self._borrowed:
            return page
        document, gone = page.document, self._only_for_others(page)
        text = "\n".join("" if at in gone else line for at, line in enumerate(document.lines))
        text = f"{text}\n{self._borrowed[page]}" if self._borrowed[page] else text
        return replace(page, document=Document(text, document.lines_above, shared=page.definitions))
