"""The ways to make a header state another status. Each place that states the old one is changed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from ..markdown.document import Document
from ..model import Field, Record
from ..reading.facts.statements import statements_of
from ..reading.meaning.events import outcome
from ..reading.meaning.statement import Statement, StatusEvent
from ..reading.meaning.tokenizer import Tokenizer
from ..reading.meaning.tokens import flattened
from ..words.dates import find_dates
from ..words.folding import SIGN, fold_in_place, is_unspaced
from ..words.lexicon import Status, pieces_of, plays
from ..words.phrases import cased_like, words_for
from .remarks import has_a_remark, is_glossed_below, tokens_of
from .splices import Splice, after_line, last_line_of, replacing
from .status_words import tells_more

_BOX = re.compile(r"\[([ xX])\]")
_BADGE_COLOUR = re.compile(r"(?<=-)(?:brightgreen|green|success|yellow|orange|red|blue)\b")
_END_OF_VALUE = re.compile(r"""\s*(?:[*_`"'|\\]+\s*)*$|\s+[|·•]\s|\s+#|\s*<br|\s*<!--""")
_A_FEW_WORDS = re.compile(r"\W*[^\W\d]+(?:[ -][^\W\d]+){0,2}\W*")


@dataclass
class NewStatus:
    """The status to state, in the log's words."""

    status: Status
    word: str
    today: date
    sign: str = ""  # the log's emoji for it
    ending: str = ""  # ` by [ADR-0002](0002-b.md)`
    literal_ending: str = ""  # the same, for front matter
    is_a_cell: bool = False  # of a listing, which keeps even its link to a successor that the record lacks


@dataclass
class _Stated:
    """One place where a record states its status."""

    record: Record
    field: Field
    said: Statement
    event: StatusEvent
    start: int  # of the word, in the document's text
    end: int
    tokenizer: Tokenizer

    @property
    def document(self) -> Document:
        return self.record.document

    @property
    def before(self) -> str:
        """What its line holds before the word."""
        return self.document.text[self.document.line_starts[self.event.place.line - 1] : self.start]

    @property
    def after(self) -> str:
        """What its line holds after the word."""
        return self.document.text[self.end : self.document.line_starts[self.event.place.line] - 1]

    @property
    def opening(self) -> int:
        """Where its statement opens: at the word, or at `Partly` in `Partly superseded`."""
        first_line = self.field.value.partition("\n")[0]
        at = self.document.text.find(first_line, self.field.start, self.end + len(first_line))
        marks = re.match(rf"(?:[*_`{{ ]|{SIGN})*", first_line)
        is_on_its_line = self.start - len(self.before) <= at <= self.start and self.field.in_header
        return min(at + (marks.end() if marks else 0), self.start) if is_on_its_line else self.start

    @property
    def names_a_successor(self) -> bool:
        return any(claim.kind == "superseded_by" for claim in self.said.claims)

    def can_become(self, new: NewStatus) -> bool:
        """Whether all that stands beside the word is as true of `new`. `by the board` is not."""
        word = self.document.text[self.start : self.end]
        is_alike = pieces_of(word) == pieces_of(new.word) or not (tells_more(word) or tells_more(new.word))
        if self.event.weak:
            return False
        if self.event.status == new.status and is_alike:
            return True
        if self.names_a_successor and new.is_a_cell and new.status != "deprecated":
            return False
        if is_glossed_below(self.record, self.field, self.tokenizer):
            return False
        tokens = tokens_of(self.record, self.field, self.tokenizer)
        return not has_a_remark(tokens, self.document.place(self.start, self.end), self.names_a_successor)

    def phrase(self, new: NewStatus) -> str:
        """Returns the new word in the old one's letter case, with any successor."""
        ending = new.literal_ending if self.field.literal else new.ending
        return cased_like(new.word, self.document.text[self.opening : self.end]) + ending


def restatements(record: Record, new: NewStatus, tokenizer: Tokenizer) -> Iterator[list[Splice]]:
    """Yields ways to restate the status, the most natural first. None if the record states no status."""
    places = list(_places(record, tokenizer))
    for way in (_natural, _in_front) if places else ():
        yield [splice for stated in places for splice in way(stated, new)]
    for way in (_word_alone, _whole_clause) if places else ():
        yield [
            splice
            for stated in places
            for splice in (way if stated.can_become(new) else _behind)(stated, new)
        ]


def _places(record: Record, tokenizer: Tokenizer) -> Iterator[_Stated]:
    """Yields each place that states the status. A changelog is none, as what it tells did happen."""
    for field, said in statements_of(record, tokenizer):
        event = outcome(said) if field.key == "status" and field.style != "history" else None
        if event and (field.in_header or (event.status == record.status and not event.weak)):
            start, end = (record.document.offset_of(event.place.line, byte) for byte in event.place[1:])
            is_unmapped = event.status == "other" and not tokenizer.lexicon.status_of(
                record.document.text[start:end]
            )
            stated = _Stated(record, field, said, event, start, end, tokenizer)
            if is_unmapped and _A_FEW_WORDS.fullmatch(field.text):  # which we take for one
                stated.end += _value_end(stated.after)
            yield stated


def _value_end(rest_of_line: str) -> int:
    found = _END_OF_VALUE.search(rest_of_line)
    return found.start() if found else len(rest_of_line)


def _natural(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Restates one place as its author would: by a tick, a new line of a history, or another word."""
    if splices := _tick_another(stated, new) or _choose_another(stated, new):
        return splices
    if _is_a_dated_entry(stated):
        return [_next_entry(stated, new)]
    if not stated.can_become(new):
        return _in_front(stated, new)
    can_stay = new.status == "deprecated" and plays("".join(pieces_of(stated.after)[:1]), "by")
    return (
        _whole_clause(stated, new) if stated.names_a_successor and not can_stay else _word_alone(stated, new)
    )


def _word_alone(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Changes only the word, with its sign and a badge's address: `✅ Accepted` becomes `Deprecated`."""
    word, line_start = stated.document.text[stated.start : stated.end], stated.start - len(stated.before)
    line = stated.before + word + stated.after
    changes = [(len(stated.before), len(stated.before) + len(word), stated.phrase(new))]
    for markup in re.finditer(r"(?<=\]\()https?://\S+|<(?:span|img)\b[^>]*>", line):
        for old in re.compile(re.escape(word), re.IGNORECASE).finditer(line, *markup.span()):
            changes.append((*old.span(), cased_like(new.word, old[0]).replace(" ", "_")))
            changes += [
                (*colour.span(), "lightgrey")
                for colour in _BADGE_COLOUR.finditer(line, old.end(), markup.end())
            ]
    splices = [
        replacing(stated.document, line_start + start, line_start + end, text) for start, end, text in changes
    ]
    return splices + _signs(stated, new)


def _signs(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Changes an emoji beside the word to the log's for the new status, or takes it out."""
    if sign := re.search(rf"({SIGN})( ?)[*_`]*$", stated.before):
        start = stated.start - len(stated.before)
    elif sign := re.match(rf"[*_`]*( ?)({SIGN})(?!\s*\w)", stated.after):
        start = stated.end
    else:
        return []
    spaced = re.sub(SIGN, new.sign, sign[1] + sign[2]) if new.sign else ""
    return [replacing(stated.document, start + sign.start(1), start + sign.end(2), spaced)]


def _in_front(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Puts the new status first: `Deprecated; previously Accepted on 2020-01-02`.

    If a date or a name opens the line, it goes behind.
    """
    line, opening, _ = stated.document.place(stated.opening, stated.opening)
    tokens = flattened(tokens_of(stated.record, stated.field, stated.tokenizer))
    lead = [token for token in tokens if token.place.line == line and token.place.end <= opening]
    if any(token.date or token.is_content for token in lead):
        return _behind(stated, new)
    formerly = words_for(stated.record.header_language, "grammar", "formerly")[0]
    text = stated.phrase(new) + (f"；{formerly}" if is_unspaced(formerly[0]) else f"; {formerly} ")
    return [replacing(stated.document, stated.opening, stated.opening, text), *_signs(stated, new)]


def _behind(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Puts the new status last: `Draft → Accepted by the board; later Deprecated`."""
    later = words_for(stated.record.header_language, "grammar", "later")[0]
    end = stated.end + len(stated.after[: _value_end(stated.after)].rstrip("."))
    return [replacing(stated.document, end, end, f"; {later} {stated.phrase(new)}")]


def _whole_clause(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Replaces `Superseded by ADR-2` as a whole. Other words of the author's are never dropped."""
    named = [claim.place for claim in stated.said.claims if claim.kind == "superseded_by"]
    if not named:
        return _word_alone(stated, new)
    document = stated.document
    end = max(stated.end, *(document.offset_of(place.line, place.end) for place in named))
    start = stated.opening if end == stated.end else stated.start  # the verb may come last: `已被 ADR-2 取代`
    marks = "".join(re.findall(r"^[*_`]+", stated.after)) * (end > stated.end)  # those that close the word
    return [replacing(document, start, end, stated.phrase(new) + marks), *_signs(stated, new)]


def _is_a_dated_entry(stated: _Stated) -> bool:
    """Whether the status is the latest line of a history: `- 2020-01-02: Accepted`."""
    lines = {event.place.line for event in stated.said.events if event.date}
    opens_with_a_date = any(find_dates(fold_in_place(stated.before)))
    is_alone_on_its_line = stated.field.style == "section" or stated.event.place.line > stated.field.line
    return stated.event.place.line in lines and is_alone_on_its_line and (len(lines) > 1 or opens_with_a_date)


def _entry_like(stated: _Stated, new: NewStatus) -> str:
    """Returns a line like the latest, with the new status and today's date, and no name or remark of that."""
    date_after = next(find_dates(fold_in_place(stated.after)), None)
    closing = re.match(r"[*_`)\"']*", stated.after[date_after.end if date_after else 0 :])
    after = stated.after[: (date_after.end if date_after else 0) + (closing.end() if closing else 0)]
    before = re.sub(rf"{SIGN} ?", "", stated.before)
    beside = flattened(stated.tokenizer.read(f"{before} {after}"))
    if all(token.kind in ("date", "stop") or token.plays("link", "filler") for token in beside):
        line = before + stated.phrase(new) + after
        old = next(find_dates(fold_in_place(line)), None)
        return line[: old.start] + new.today.isoformat() + line[old.end :] if old else line
    bullet = re.match(r"[\s>]*(?:[-*+] +)?", before)
    entry = f"{stated.phrase(new)} ({new.today})" if date_after else f"{new.today}: {stated.phrase(new)}"
    return (bullet[0] if bullet else "") + entry


def _next_entry(stated: _Stated, new: NewStatus) -> Splice:
    """Adds a line to a history, at whichever end the newest stands."""
    line = _entry_like(stated, new)
    at = stated.event.place.line - 1
    lines = sorted(event.place.line - 1 for event in stated.said.events)
    gap = "" if re.match(r"\s*[-*+] ", line) or {at - 1, at + 1} & set(lines) else "\n"
    if at == lines[0] != lines[-1]:  # the newest stands first
        start = stated.document.line_starts[at]
        return replacing(stated.document, start, start, f"{line}\n{gap}")
    return after_line(
        stated.document, last_line_of(stated.document, stated.field) if not gap else at, gap + line
    )


def _tick_another(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Moves the tick from `[x] Accepted` to `[ ] Deprecated`."""
    text, starts = stated.document.text, stated.document.line_starts
    boxes = list(
        _BOX.finditer(
            text, starts[stated.field.line - 1], starts[max(stated.field.lifts.stop, stated.field.line)]
        )
    )
    labels = (stated.tokenizer.lexicon.longest(pieces_of(text[box.end() : box.end() + 40])) for box in boxes)
    wanted = next(
        (box for box, label in zip(boxes, labels, strict=True) if label and label[0].status == new.status),
        None,
    )
    return [
        replacing(stated.document, *box.span(1), "x" if box is wanted else " ") for box in boxes if wanted
    ]


def _choose_another(stated: _Stated, new: NewStatus) -> list[Splice]:
    """Moves the bold in `Proposed | **Accepted** | Deprecated`."""
    if not (stated.before.endswith("**") and stated.after.startswith("**")):
        return []
    line_start = stated.start - len(stated.before)
    line = stated.document.text[line_start : stated.end + len(stated.after)]
    words = [token for token in stated.tokenizer.read(line) if token.status]
    wanted = next((token for token in words if token.status == new.status), None)
    if len(words) < 3 or not wanted:
        return []
    document, start, end = stated.document, line_start + wanted.start, line_start + wanted.end
    return [
        replacing(document, stated.start - 2, stated.end + 2, document.text[stated.start : stated.end]),
        replacing(document, start, end, f"**{document.text[start:end]}**"),
    ]
