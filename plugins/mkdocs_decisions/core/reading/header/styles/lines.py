"""Field lines near the title: plain, bold or in bullets, one or several to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from ....markdown import inline
from ....markdown.blocks import Block
from ....model import Field
from ....words.folding import words_of
from ....words.lexicon import plays
from .labels import Labelled, opens_prose, split_line
from .outline import Outline, item_lines, only_text, unquoted

_WRAPPED = re.compile(r"(?is) *+<(p|div)\b[^>\n]*+>(.*)</\1>\s*+")
_ALERT = re.compile(r"\[!\w+\]")


class Found(NamedTuple):
    field: Field
    known: bool  # we know its label


def extract(outline: Outline) -> Iterator[Field]:
    """Yields the fields on lines near the title.

    A label that we do not know counts only beside one that we do.
    """
    blocks = [
        block for block in unquoted(outline.near_title) if block.kind != "html" or inline.plain(block.text)
    ]
    after_fields = was_taken = False
    for block, below in zip_longest(blocks, blocks[1:]):
        if was_taken:
            was_taken = False
            continue
        found = _block_fields(block, outline)
        beside = after_fields and bool(found) and all(_is_a_teams_own(line.field) for line in found)
        after_fields = beside or any(line.known for line in found)
        if after_fields:
            was_taken = below is not None and _take_value_below(found, block, below, outline)
            yield from (line.field for line in found)


def _is_a_teams_own(field: Field) -> bool:
    """Whether a label that we do not know may be a field's: not `Note:`, nor before a long text."""
    first = "".join(words_of(field.label)[:1])
    return 0 < len(field.value) < 400 and not plays(first, "filler") and not plays(first, "self")


def _take_value_below(found: list[Found], block: Block, below: Block, outline: Outline) -> bool:
    """Give `Status:` on a line of its own the block under it, if that is a list or a short value."""
    field = found[-1].field
    if field.value or block.kind != "paragraph" or not only_text(below):
        return False
    if below.kind == "paragraph" and (field.key not in ("status", "date") or _block_fields(below, outline)):
        return False
    _extend_last(found, "\n".join(item_lines(below)), below.end)
    return True


def _block_fields(block: Block, outline: Outline) -> list[Found]:
    if block.kind == "html" and (wrapped := _WRAPPED.fullmatch(block.text)):
        return _paragraph_fields(Block("paragraph", block.start, block.end, wrapped[2]), outline)
    if block.kind == "paragraph" or (block.kind == "html" and block.text.lstrip().startswith("<!--")):
        return _paragraph_fields(block, outline)
    items = block.children if block.kind == "list" else []
    return [line for item in items for line in _item_fields(item, outline)]


def _item_fields(item: Block, outline: Outline) -> list[Found]:
    """The fields of a list's item. What is nested under the last is more of its value."""
    if not item.children or item.children[0].kind != "paragraph":
        return []
    found = _paragraph_fields(item.children[0], outline)
    if found and only_text(item) and found[-1].field.lifts.stop == item.children[0].end:
        last = found[-1].field
        nested = (row for child in item.children[1:] for row in item_lines(child))
        _extend_last(found, "\n".join([last.value, *nested]).strip(), item.end)
    return found


def _paragraph_fields(block: Block, outline: Outline) -> list[Found]:
    """Returns the fields in a paragraph.

    A line with no label continues the value above it, until one opens a section: `**Decision:** …`.
    """
    found: list[Found] = []
    more: list[str] = []  # the further lines of the last value
    is_open = False
    rows = [row.strip() for row in inline.uncommented(block.text).split("\n")]
    for number, row in enumerate(rows, block.start):
        labelled = split_line(row, outline) or _label_alone(row, outline, len(rows) <= 2 and not found)
        if labelled and not (found and _only_wraps(row, labelled[0], found[-1].field)):
            _close(found, more)
            lifts, is_open = range(number, number + 1), True
            found += [Found(Field(*pair[:3], number + 1, "line", lifts), pair.known) for pair in labelled]
        elif opens_prose(row, outline):
            is_open = False
        elif is_open:
            more.append(row)
        elif not found and _is_wrapped_prose(row):
            break
    _close(found, more)
    if is_open:  # with the underline, where the lines were taken for a heading
        _extend_last(found, found[-1].field.value, block.end)
    return found


def _label_alone(row: str, outline: Outline, is_first: bool) -> list[Labelled]:
    key = outline.vocabulary.key(row) if is_first else None
    return [Labelled(key, inline.plain(row), "", True)] if key in ("status", "date") and key else []


def _only_wraps(row: str, labelled: Labelled, above: Field) -> bool:
    return not labelled.known and row[:1].islower() and above.label[:1].isupper()


def _is_wrapped_prose(row: str) -> bool:
    """Whether a line is long and ends no sentence, so that the next may have a colon by chance."""
    return len(row) > 60 and row[-1] not in ".)]*_|" and not _ALERT.fullmatch(row)


def _close(found: list[Found], more: list[str]) -> None:
    """Adds the lines in `more` to the last field's value, and empties it."""
    if more:
        field = found[-1].field
        _extend_last(found, "\n".join([field.value, *more]).strip(), field.lifts.stop + len(more))
        more.clear()


def _extend_last(found: list[Found], value: str, end: int) -> None:
    """Gives the last field a longer `value`, which stops before the line `end`."""
    field = found[-1].field
    found[-1] = found[-1]._replace(field=replace(field, value=value, lifts=range(field.lifts.start, end)))
