"""How two versions of a record differ: not at all, in its upkeep, or in what it says."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ..markdown import inline
from ..model import Record
from ..words.dates import find_dates
from ..words.folding import fold, squeezed, words_of
from ..words.lexicon import Status, listed, our_words, pieces_of
from ..words.vocabulary import FIELD_LABELS, Vocabulary, section

_HEADING = re.compile(r"(#{1,6}) +(.*)")
_UNDERLINED = re.compile(r"(\w.*)\n([-=])\2+ *(?:\n|$)")
_FENCE = re.compile(r"[ \t]*(?:```|~~~)")
_DEFINITION = re.compile(r" {0,3}\[[^\]^][^\]]*\]: ")
_BLOCK_MARKS = re.compile(r"(?m)^[ \t>]*+(?:#{1,6} |(?:[-*+]|\d{1,3}[.)]) +(?:\[[ xX]\])?|[-=*_|: ]{3,}$)?")
# A way to point at a document, which is mended without changing what is said. Of any other address that
# stands in the text, only the scheme is.
_POINTER = re.compile(
    r"(?i)(?<![\w./:-])[\w./#:-]{1,300}\.md\b\S*|\badr[-_ ]?#?\d+[\w-]*|(?<=\bhttp)s(?=://)"
)
_URL = re.compile(r"https?://\S+")
_ALERT = re.compile(r"\[!\w+\]")
_LINK = re.compile(r"\[[^\[\]]*\](?:\([^()]*\)|\[[^\[\]]*\])?")
_BRACKETED = re.compile(r"\((?:[^()]|\([^()]*+\))*+\)")
_OPENING = 80  # characters of a note that show it to be one
_POINTER_WORDS = 7  # `This decision is partly superseded by`
_OF_WHO_DECIDED = ("ratified_by", "review_approvals", "approvers", "approver", "approved_by", "signed_off_by")


class Paragraph(NamedTuple):
    text: str
    line: int
    headings: tuple[str, ...]  # those that it stands under, its own included
    is_code: bool = False

    @property
    def kinds(self) -> list[str]:
        """What each of its headings introduces, the outermost first: `context`, `decision`, or nothing."""
        return [kind_of(heading) for heading in self.headings]

    @property
    def is_under_decision(self) -> bool:
        """Whether it is in the Decision section, less the consequences and links that this may hold."""
        kinds = self.kinds
        return "decision" in kinds and not {"consequences", "links"} & set(kinds[kinds.index("decision") :])


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> str:
    """Returns what a heading introduces. `Positive consequences` goes by its last word."""
    if Vocabulary().key(heading) == "status":
        return "status"
    is_of_consequences = section(heading.rpartition(" ")[2]) == "consequences"
    return section(heading) or ("consequences" if is_of_consequences else "")


def is_edited(before: Record, after: Record) -> bool:
    """Whether more than white space differs."""
    return "".join(before.document.text.split()) != "".join(after.document.text.split())


def is_reworded(before: Record, after: Record) -> bool:
    """Whether its title, summary or text says something else.

    The upkeep of a record is no rewording: its status and other fields, a note that is added anywhere but
    under Decision, a mended link, a ticked box.
    """
    if _lead(before) != _lead(after):
        return True
    old, new = paragraphs(before), paragraphs(after)
    if _remarks(old, before, new) - _remarks(new, after, old):
        return True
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


def changed_fact(before: Record, after: Record) -> str | None:
    """Returns the key of the field, if who decided or when is no longer the same.

    A new status may bring a new date, and acceptance its deciders. A missing date may be filled in.
    """
    if before.status in ("accepted", after.status):
        if _people(before.facts.deciders) != _people(after.facts.deciders):
            return "deciders"
        for key in _OF_WHO_DECIDED:
            if (named := _named(before, key)) and named != _named(after, key):
                return key
    was, now = (words_of(record.status_text or "")[:1] for record in (before, after))
    has_the_same_status = was == now and own_status(before) == own_status(after)
    if has_the_same_status and before.date and before.date not in (after.date, *after.dates.values()):
        return "date"
    return None


def _named(record: Record, key: str) -> list[str]:
    """Returns the people in a field, or else under a heading of that name, such as `## Approvers`."""
    if in_the_field := record.text_of(key):
        return _people([in_the_field])
    if not re.search(rf"(?im)^#+ +{key.replace('_', '.')}:?\s*$", record.document.text):
        return []
    return _people(
        paragraph.text
        for paragraph in paragraphs(record)
        if squeezed(key) in map(squeezed, paragraph.headings[-1:]) and not paragraph.text.startswith("#")
    )


def _people(names: Iterable[str]) -> list[str]:
    return sorted(word for name in names for word in words_of(name))


def own_status(record: Record) -> Status:
    """Returns the status by a record's own word: `Accepted. Superseded by ADR-7` is superseded."""
    is_replaced = any(claim.kind == "superseded_by" for claim in record.claims)
    return "superseded" if is_replaced and record.status not in ("deprecated", "rejected") else record.status


def gains_a_note(before: Record, after: Record) -> bool:
    """Whether an amendment or another note was added, other than a link or a word on the status."""
    known = {_words(paragraph, before) for paragraph in paragraphs(before)} | {""}
    return any(
        _reads_as_a_note(paragraph)
        and not {"links", "status", "history"} & set(paragraph.kinds)
        and not _only_points(paragraph.text)
        and _words(paragraph, after) not in known
        for paragraph in paragraphs(after)
    )


def added_notes(before: Record, after: Record) -> set[Paragraph]:
    """Returns the new paragraphs that are upkeep."""
    known = {_words(paragraph, before) for paragraph in paragraphs(before)}
    notes = filter(_is_a_note, paragraphs(after))
    return {note for note in notes if _words(note, after) not in known}


def first_reworded_line(before: Record, after: Record) -> int:
    """Returns the line of its first paragraph with new words, or else of its changed field, or its title."""
    known = {_words(paragraph, before) for paragraph in paragraphs(before)}
    new = (
        paragraph
        for paragraph in paragraphs(after)
        if _words(paragraph, after) not in known and not _is_a_note(paragraph)
    )
    return next((paragraph.line for paragraph in new), after.line_of(changed_fact(before, after) or "title"))


def _lead(record: Record) -> list[str]:
    return ["".join(text.split()) for text in lead(record)]


def lead(record: Record) -> list[str]:
    """Returns a record's title and summary.

    A decision that is a table's row has all its words in its cells.
    """
    is_row = bool(record.entry and record.entry.is_row)
    fields = (
        field
        for field in record.fields
        if field.key == "summary" or (is_row and field.key not in (*FIELD_LABELS, "id", "title"))
    )
    return [_POINTER.sub("", text) for text in (record.title, *(field.text for field in fields))]


def paragraphs(record: Record) -> list[Paragraph]:
    """The runs of lines outside the header, less a notice that gives the status."""
    found: list[Paragraph] = []
    above: dict[int, str] = {}
    lifted = [
        (f"{'#' * heading.level} {heading.text}", heading.start + 1, False)
        for heading in record.header.lifted_headings
        if heading != record.heading
    ]
    for run in sorted([*_runs(record), *lifted], key=lambda run: run[1]):
        text, line, is_code = run
        if not is_code and (heading := _heading(text)):
            level, title = heading
            above = {depth: words for depth, words in above.items() if depth < level} | {level: title}
        if run not in lifted:
            found.append(Paragraph(text, line, tuple(above.values()), is_code))
    return found


def _heading(text: str) -> tuple[int, str] | None:
    """Returns the level and words of a heading, whether it has `#` before it or a line under it."""
    if marked := _HEADING.fullmatch(text):
        return len(marked[1]), marked[2]
    underlined = _UNDERLINED.match(text)
    return (1 if underlined[2] == "=" else 2, underlined[1]) if underlined else None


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
    return "".join(prose(paragraph, record).split())


def prose(paragraph: Paragraph, record: Record) -> str:
    """What a reader takes in, without layout, links' targets and remarks such as `(amended by ADR-7)`."""
    if paragraph.is_code:
        return paragraph.text
    plain = _plain(paragraph, record)
    plain = _BRACKETED.sub(lambda match: "" if _is_a_remark(match[0], paragraph) else match[0], plain)
    plain = _URL.sub("", plain) if "links" in paragraph.kinds else plain
    return _POINTER.sub("", plain).replace("|", " ")


def _plain(paragraph: Paragraph, record: Record) -> str:
    return inline.plain(_BLOCK_MARKS.sub("", paragraph.text), record.definitions)


def _is_a_remark(bracketed: str, paragraph: Paragraph) -> bool:
    """Whether words in brackets may be added as upkeep. Under Decision, they may only point elsewhere."""
    return _only_points(bracketed) if paragraph.is_under_decision else _opens_as_a_note(bracketed)


def _remarks(own: list[Paragraph], record: Record, others: list[Paragraph]) -> set[str]:
    """Returns the remarks in those of `own` that `others` lack. One may be added, but not changed."""
    shared = {paragraph.text for paragraph in others}
    return {
        "".join(remark.split())
        for paragraph in own
        if paragraph.text not in shared and not paragraph.is_code
        for remark in _BRACKETED.findall(_plain(paragraph, record))
        if _opens_as_a_note(remark) and not _only_points(remark)
    }


def _only_points(text: str) -> bool:
    """Whether a note such as `> Superseded by [ADR-7](0007-x.md).` names a record and says no more."""
    opening, *rest = _POINTER.sub("\0", _LINK.sub("\0", _ALERT.sub("", text))).split("\0")
    if not rest or len(words_of(opening)) > _POINTER_WORDS:
        return False
    after = fold(" ".join(rest))
    for day in reversed(list(find_dates(after))):
        after = after[: day.start] + after[day.end :]
    return len(words_of(after)) <= 1 and _tells_of_a_successor(pieces_of(fold(f"{opening} {after}")))


def _is_a_note(paragraph: Paragraph) -> bool:
    """Whether adding it is upkeep. Under Decision, a note with words of its own changes what was decided."""
    if paragraph.is_under_decision:
        return not paragraph.is_code and _only_points(paragraph.text)
    return "status" in paragraph.kinds[-1:] or _reads_as_a_note(paragraph)


def _reads_as_a_note(paragraph: Paragraph) -> bool:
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
    return _tells_of_a_successor(pieces) and bool(re.search(r"\d", opening[:50]))


def _tells_of_a_successor(pieces: tuple[str, ...]) -> bool:
    """Whether words such as `superseded by` or `amended by` are among the first."""
    senses = (found[0] for start in range(4) if (found := our_words().longest(pieces, start)))
    return any(kind.endswith("_by") for sense in senses for _, kind in sense.verbs)


@cache
def _note_words() -> list[tuple[str, ...]]:
    return [pieces_of(word) for word, _ in listed("notes")]
