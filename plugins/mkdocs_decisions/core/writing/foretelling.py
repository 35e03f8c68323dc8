"""Taking out of a header the notes that waited for what has now happened.

`(awaiting review)`, `once accepted` and `will be superseded by ADR-2` are such notes. One that says
anything more, such as `awaiting the budget`, is not.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..model import PENDING, SUPERSESSION, Field, Record, Reference
from ..reading.meaning.tokenizer import Tokenizer
from ..reading.meaning.tokens import Token, content, flattened, has, references
from ..words.lexicon import listed, pieces_of
from .remarks import tokens_of
from .splices import Splice, replacing, without_lines

_LONGEST_NOTE = 300  # characters
_MOST_WORDS = 4  # `awaiting security team review`


class Settled(NamedTuple):
    """What has now happened to a record."""

    is_decided: bool  # it has had its own verdict
    is_replaced: bool
    is_done_with: Callable[[Reference], bool]  # a supersession between it and that record holds

    def fulfils(self, note: list[Token], about: list[Reference]) -> bool:
        """Whether what a note waited for has happened. `about` are the records that it speaks of."""
        if about:
            return all(map(self.is_done_with, about))
        return self.is_replaced if any(map(_is_of_succession, flattened(note))) else self.is_decided


def without_fulfilled_notes(record: Record, tokenizer: Tokenizer, settled: Settled) -> list[Splice]:
    """Returns the splices that take out each note which has come true."""
    splices = []
    for field in record.fields:
        if field.in_header and field.key in ("status", *SUPERSESSION) and not isinstance(field.data, list):
            notes = _notes(tokens_of(record, field, tokenizer), field.key == "status")
            splices += [
                _removal(record, field, note) for note, about in notes if settled.fulfils(note, about)
            ]
    for lines, about in _lines_ahead(record, tokenizer):
        whole = without_lines(record.document, lines)
        is_touched = any(splice.start < whole.end and whole.start < splice.end for splice in splices)
        if all(map(settled.is_done_with, about)) and not is_touched:
            splices.append(whole)
    return splices


def _lines_ahead(record: Record, tokenizer: Tokenizer) -> Iterator[tuple[range, list[Reference]]]:
    """Yields the fields and one-line paragraphs around the status that only foretell a supersession."""
    lines, status = [*record.document.lines, ""], record.status_field
    fields = {field.line - 1 for field in record.fields if field.style == "line" and len(field.lifts) == 1}
    for at in range(record.heading.end if record.heading else len(lines), len(lines) - 1):
        line, is_set_off = lines[at], not lines[at - 1].strip() and not lines[at + 1].strip()
        if line.startswith(("```", "~~~")) or (line.startswith("#") and not (status and at < status.line)):
            return
        is_the_status = status is not None and at == status.line - 1
        if (is_set_off or at in fields) and not is_the_status and len(line) < _LONGEST_NOTE:
            words = [token for token in flattened(tokenizer.read(line)) if token.kind != "stop"]
            if references(words) and _foretells(words):
                yield range(at - is_set_off, at + 1), _named(words)


def _named(tokens: Sequence[Token]) -> list[Reference]:
    return [token.reference for token in tokens if token.reference]


def _notes(tokens: list[Token], is_a_status: bool) -> Iterator[tuple[list[Token], list[Reference]]]:
    """Yields each note in a value, with the records that it is about.

    Those are the ones that it names, else the last that its sentence named.
    """
    about: list[Reference] = []
    has_begun = False  # with the status, or the record that a relation names. That is no note.
    for phrase in _phrases(tokens):
        about = [] if phrase[0].stop in ("line", "end") else about
        for at, token in enumerate(phrase):
            words = [word for word in flattened(phrase[at:]) if word.kind != "stop"]
            is_a_note = _awaits_a_verdict(words) or (at == 0 and _foretells(words))
            if token.stop == "arrow" or (token.date and token.place.line != tokens[0].place.line):
                has_begun = False  # the next entry of a history
            elif is_a_note and has_begun:
                yield phrase[at:], _named(words) or about
                break
            elif is_a_note and token.status in PENDING and phrase[at + 1 :]:  # `Pending board approval`
                yield phrase[at + 1 :], _named(words)
            about = _named([token]) or about
            has_begun |= bool(token.status if is_a_status else token.reference)


def _phrases(tokens: list[Token]) -> list[list[Token]]:
    """Splits tokens into each aside, and each run of tokens with the stop before it."""
    phrases: list[list[Token]] = []
    for token in tokens:
        if not phrases or token.kind in ("stop", "aside") or phrases[-1][-1].kind == "aside":
            phrases.append([])
        phrases[-1].append(token)
    return phrases


@cache
def _words(kind: str) -> tuple[str, ...]:
    return tuple(f" {' '.join(pieces_of(phrase))} " for phrase, _ in listed("writing", kind))


def _spaced(tokens: Sequence[Token]) -> str:
    return f" {' '.join(piece for token in tokens for piece in pieces_of(token.text))} "


def _awaits_a_verdict(words: list[Token]) -> bool:
    """Whether words only wait for a verdict.

    `pending`, `subject to board approval`, `once ADR-2 is accepted` and `pending acceptance of ADR-2` do.
    """
    if any(token.kind in ("date", "number") for token in words) or len(content(words)) > _MOST_WORDS:
        return False
    told = list(words)
    while told and (told[-1].reference or told[-1].plays("of")):
        told.pop()
    text = _spaced([token for token in told if not token.reference])
    is_bare = len(told) == 1 and told[0].status in PENDING
    return text.startswith(_words("waiting")) and (is_bare or text.endswith(_words("verdict")))


def _is_of_succession(word: Token) -> bool:
    return not word.relations.isdisjoint(SUPERSESSION) or _spaced([word]) in _words("succession")


def _foretells(words: list[Token]) -> bool:
    """Whether words only foretell a supersession.

    `will supersede ADR-1`, `to be replaced by ADR-2 if accepted`, `supersession pending` and `proposed` do.
    """
    if has(words, "partly", "only", "not") or any(word.kind in ("date", "number") for word in words):
        return False
    is_pending = any(word.status in PENDING for word in words)
    told = [word for word in content(words) if word.status not in PENDING and not word.plays("which")]
    if not any(map(_is_of_succession, told)):
        return is_pending and len(words) == 1
    says_no_more = all(_is_of_succession(word) or _spaced([word]) in _words("verdict") for word in told)
    return says_no_more and (is_pending or has(words, "will", "hedge"))


def _removal(record: Record, field: Field, note: list[Token]) -> Splice:
    """Returns the splice that takes out a note, the comma or line break before it, and its emphasis."""
    document = record.document
    first = next(token for token in note if token.stop != "line")
    word = next(token for token in flattened(note) if token.kind != "stop")
    start = document.offset_of(word.place.line, word.place.start) - (word.start - first.start)
    end = document.offset_of(note[-1].place.line, note[-1].place.end)
    before, after = document.text[field.start : start], document.text[end:]
    opening = re.search(r"[*_]*$", before)
    marks = opening[0] if opening and after.startswith(opening[0][::-1]) else ""
    start -= len(marks)
    end += len(marks)
    lead = re.search(r"(?:\s*\n[ >]*(?:[-*+] +)?| *)\Z", document.text[field.start : start])
    is_a_line = bool(lead and "\n" in lead[0])
    end += is_a_line and document.text[end : end + 1] == "."
    return replacing(document, start - len(lead[0] if lead else ""), end, "")
