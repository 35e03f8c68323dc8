"""How two versions of a record differ: not at all, in its upkeep, or in what it says."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..markdown import inline
from ..model import Record
from ..words.dates import find_dates
from ..words.folding import fold
from ..words.lexicon import listed, our_words, pieces_of
from ..words.vocabulary import FIELD_LABELS, section

_HEADING = re.compile(r"(#{1,6}) +(.*)")
_FENCE = re.compile(r"[ \t]*(?:```|~~~)")
_DEFINITION = re.compile(r" {0,3}\[[^\]^][^\]]*\]: ")
_BLOCK_MARKS = re.compile(r"(?m)^[ \t>]*+(?:#{1,6} |(?:[-*+]|\d{1,3}[.)]) +(?:\[[ xX]\])?|[-=*_|: ]{3,}$)?")
# A way to point at something, which is mended without changing what is said.
_POINTER = re.compile(r"(?i)https?://\S+|(?<![\w./-])[\w./#-]{1,300}\.md\b\S*|\badr[-_ ]?#?\d+[\w-]*")
_BRACKETED = re.compile(r"\((?:[^()]|\([^()]*+\))*+\)")
_OPENING = 80  # characters of a note that show it to be one


class Paragraph(NamedTuple):
    text: str
    line: int
    headings: tuple[str, ...]  # those that it stands under, its own included
    is_code: bool = False


def is_edited(before: Record, after: Record) -> bool:
    """Whether more than white space differs."""
    return "".join(before.document.text.split()) != "".join(after.document.text.split())


def is_reworded(before: Record, after: Record) -> bool:
    """Whether its title, summary or text says something else.

    The upkeep of a record is no rewording: its status and other fields, an added note, a mended link,
    a ticked box.
    """
    if _lead(before) != _lead(after):
        return True
    old, new = paragraphs(before), paragraphs(after)
    kept = {paragraph.text for paragraph in old} & {paragraph.text for paragraph in new}
    said = {paragraph.text: _words(paragraph, before) for paragraph in old if paragraph.text not in kept}
    known = set(said.values())
    says = {paragraph.text: _words(paragraph, after) for paragraph in new if paragraph.text not in kept}
    notes = {
        paragraph.text
        for paragraph in new
        if paragraph.text in says and says[paragraph.text] not in known and _is_a_note(paragraph)
    }
    was = "".join(said.get(paragraph.text, paragraph.text) for paragraph in old)
    readings = (
        (paragraph for paragraph in new if paragraph.text not in left_out) for left_out in (notes, ())
    )
    return all(
        was != "".join(says.get(paragraph.text, paragraph.text) for paragraph in reading)
        for reading in readings
    )


def first_reworded_line(before: Record, after: Record) -> int:
    """Returns the line of its first paragraph with new words, or else that of its title."""
    known = {_words(paragraph, before) for paragraph in paragraphs(before)}
    new = (
        paragraph
        for paragraph in paragraphs(after)
        if _words(paragraph, after) not in known and not _is_a_note(paragraph)
    )
    return next((paragraph.line for paragraph in new), after.line_of("title"))


def _lead(record: Record) -> list[str]:
    """Returns a record's title and summary, without layout.

    A decision that is a table's row has all its words in its cells.
    """
    is_row = bool(record.entry and record.entry.is_row)
    fields = (
        field
        for field in record.fields
        if field.key == "summary" or (is_row and field.key not in (*FIELD_LABELS, "id", "title"))
    )
    return [
        "".join(_POINTER.sub("", text).split()) for text in (record.title, *(field.text for field in fields))
    ]


def paragraphs(record: Record) -> list[Paragraph]:
    """The runs of lines outside the header, less a notice that gives the status."""
    found: list[Paragraph] = []
    above: dict[int, str] = {}
    for text, line, is_code in _runs(record):
        if not is_code and (heading := _HEADING.fullmatch(text)):
            level = len(heading[1])
            above = {depth: words for depth, words in above.items() if depth < level} | {level: heading[2]}
        found.append(Paragraph(text, line, tuple(above.values()), is_code))
    return found


def _runs(record: Record) -> Iterator[tuple[str, int, bool]]:
    """Yields the text cut at blank lines and around headings, with each run's line and whether it is code.

    It is far quicker than parsing each version of each record.
    """
    front = record.document.front
    left_out = record.header.lifted | set(range(front.start, front.end) if front else ())
    run: list[str] = []
    in_code = False
    for number, line in enumerate([*record.document.lines, ""]):
        is_a_fence = bool(_FENCE.match(line))
        is_blank = not line.strip(" \t>") or number in left_out or (not in_code and _DEFINITION.match(line))
        is_a_heading = not in_code and line.startswith("#")
        if run and (is_blank or is_a_fence or is_a_heading or (not in_code and run[0].startswith("#"))):
            if not any(number - len(run) < notice <= number for notice in record.facts.notices):
                yield "\n".join(run), number - len(run) + 1, in_code
            run = []
        in_code ^= is_a_fence
        if not is_blank and not is_a_fence:
            run.append(line)


def _words(paragraph: Paragraph, record: Record) -> str:
    """What a reader takes in, without layout, links' targets and remarks such as `(amended by ADR-7)`."""
    if paragraph.is_code:
        return "".join(paragraph.text.split())
    plain = inline.plain(_BLOCK_MARKS.sub("", paragraph.text), record.definitions)
    plain = _BRACKETED.sub(lambda match: "" if _opens_as_a_note(match[0]) else match[0], plain)
    return "".join(_POINTER.sub("", plain).replace("|", "").split())


def _is_a_note(paragraph: Paragraph) -> bool:
    """`> Amended 2024-05-06: …`, or anything under `## Amendments`, a changelog or a list of links."""
    if any(map(_heads_notes, paragraph.headings)):
        return True
    return not paragraph.is_code and _opens_as_a_note(paragraph.text)


def _heads_notes(heading: str) -> bool:
    if kind := section(heading):
        return kind in ("history", "links")
    return _opens_as_a_note(heading) or any(find_dates(fold(heading[:200])))


def _opens_as_a_note(text: str) -> bool:
    """Whether a text opens with a date, or with a word such as `Amendment` or `Note` set apart."""
    opening = fold(inline.plain(_BLOCK_MARKS.sub("", text[: 4 * _OPENING]))[:_OPENING])
    opening = re.sub(r"^\W+(?:(?:warning|note|important|info)\]\W*)?", "", opening)
    if any(date.start == 0 for date in find_dates(opening)):
        return True
    pieces = pieces_of(opening)
    if any(pieces[: len(word)] == word for word in _note_words()):
        is_set_apart = re.search(r"[\d:：—–]|^\W*\w+( \w+)?\W*$", opening[:40])
        return bool(is_set_apart) or text.lstrip().startswith((">", "!!!", "**"))
    senses = (found[0] for start in range(4) if (found := our_words().longest(pieces, start)))
    is_passive = any(kind.endswith("_by") for sense in senses for _, kind in sense.verbs)
    return is_passive and bool(re.search(r"\d", opening[:50]))


@cache
def _note_words() -> list[tuple[str, ...]]:
    return [pieces_of(word) for word, _ in listed("notes")]
