"""One statement of a status. It is read from its start, never from inside prose."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from ..markdown.blocks import Definitions
from ..model import PENDING
from ..words.dates import Written
from ..words.vocabulary import Status, Vocabulary, small, unspaced
from .claims import opens_with_relation
from .references import MARK, Masked, mask, only_lead, skip_lead

# How late in a record's life each status comes. It orders a history that has no dates.
STAGE = {
    "draft": 0,
    "proposed": 1,
    "accepted": 2,
    "rejected": 2,
    "other": 2,
    "deprecated": 3,
    "superseded": 4,
}
_ENDED = ("rejected", "deprecated", "superseded")
CHECKED = re.compile(r"\[[xX]\](?!\()")
_CLAUSE = re.compile(r"([;,(){}\[\]|/·—–:、。]| - |\. |\b(?:and|but)\b)")
_BEFORE_DATE = re.compile("[(\\[:—–-] ?(?=[\uf000-\uf8ff])")


_Opening = tuple[Status, str]  # a status, and the rest of its clause


class _Clause(NamedTuple):
    text: str
    later: bool = False  # it followed a word such as `then`
    aside: bool = False  # it is about what stands before it: `replaces ADR-2 (deprecated)`


class Entry(NamedTuple):
    status: Status
    date: Written | None


def opening(clause: str, vocabulary: Vocabulary) -> _Opening | None:
    """The status that a masked clause starts with."""
    position = skip_lead(clause, stop=vocabulary.statuses)
    if not vocabulary.statuses.at(clause, position) and (number := re.match(r"[\d.-]+", clause[position:])):
        position = skip_lead(clause, position + number.end(), vocabulary.statuses)  # 2021: Accepted
    partly = small("partly").at(clause, position) or small("only").at(clause, position)
    if partly:
        position = skip_lead(clause, partly[1], vocabulary.statuses)
    found = vocabulary.statuses.at(clause, position)
    if not found:
        return None
    status, rest = cast(Status, found[0]), clause[found[1] :]
    if unspaced(rest[:1]) and unspaced(clause[found[1] - 1]) and not small("link").at(rest):
        return None  # only the start of a longer word, such as a negation
    if rest.startswith("?") or re.match(r" ?(?:not|nicht|no)\W*$", rest):
        return None
    if rest[:1] == " " and not partly:
        status, rest = _qualified(clause, position, found[1], status, vocabulary) or (status, rest)
    if status in _ENDED and small("another").any_in(clause[:position]):
        return None  # "The earlier proposal was rejected."
    if partly or small("partly").at(rest, skip_lead(rest, stop=small("partly"))):
        return ("accepted" if status in ("superseded", "deprecated", "accepted") else "other"), rest
    return status, rest


def _qualified(clause: str, start: int, end: int, status: Status, vocabulary: Vocabulary) -> _Opening | None:
    """The status if the first word is only a subject (`Proposal rejected`) or adjective (`Final draft`)."""
    vague = small("vague").at(clause, start) == ("vague", end)
    if not vague and status not in PENDING:
        return None
    position = skip_lead(clause, end, vocabulary.statuses)
    if (second := vocabulary.statuses.at(clause, position)) and not small("vague").at(clause, position):
        rest = clause[second[1] :]
        stated = _ends_statement(rest) and not MARK.match(rest.lstrip()) and not small("hedge").any_in(rest)
        if stated and (second[0] in PENDING) == vague:
            return cast(Status, second[0]), rest
    rest = clause[end:]
    return ("other", rest) if vague and not (_ends_statement(rest) or _is_bare(rest)) else None


def _is_bare(rest: str) -> bool:
    return only_lead(re.sub(r"\bv(?=\d)|\d", "", rest))


def _ends_statement(rest: str) -> bool:
    """Whether a status word is a statement (`Rejected by …`), not an adjective (`Rejected options …`)."""
    rest = rest.lstrip()
    return not rest[:1].isalpha() or small("link").at(rest) is not None


def is_bare_status(text: str, vocabulary: Vocabulary) -> bool:
    """Whether `text` is a status and no more, but for a date."""
    found = opening(mask(text, vocabulary).text, vocabulary) if len(text) < 80 else None
    return found is not None and _is_bare(found[1])


def is_statement(text: str, vocabulary: Vocabulary, definitions: Definitions | None = None) -> bool:
    """Whether a line starts by stating a status or a relation."""
    masked = mask(CHECKED.sub("", text), vocabulary, definitions).text
    found = opening(masked, vocabulary)
    return bool(found and _ends_statement(found[1])) or (
        opens_with_relation(masked) and bool(re.search(r"[\d\ue000-\uefff]", masked))
    )


def _clauses(line: str, vocabulary: Vocabulary) -> Iterator[_Clause]:
    parts = ["", *_CLAUSE.split(_BEFORE_DATE.sub(" ", line))]
    previous = ""
    for joint, text in zip(parts[::2], parts[1::2], strict=True):
        aside = joint in ("(", ":") and _is_subject(previous, vocabulary)
        previous = text
        mark = next(small("later").within(text), None)
        before = text[: mark[1]] if mark else ""
        earlier = opening(before, vocabulary) if before else None
        if mark and _is_bare(earlier[1] if earlier else before):
            yield from [_Clause(before)] if before.strip() else []
            yield _Clause(text[mark[2] :], later=True, aside=aside)
        elif text.strip():
            yield _Clause(text, aside=aside)


def _is_subject(clause: str, vocabulary: Vocabulary) -> bool:
    return not (_is_bare(clause) or opening(clause, vocabulary) or small("edited").any_in(clause))


def read_statement(masked: Masked, line: str, first: bool, vocabulary: Vocabulary) -> Entry | None:
    """The status that one statement ends on."""
    entry = None
    early: list[Written] = []
    clauses = list(_clauses(line, vocabulary))
    for clause, later, aside in clauses:
        found = opening(clause, vocabulary)
        dates = masked.dates_in(clause)
        if entry is None and found and (first or _ends_statement(found[1])):
            entry = Entry(found[0], next(iter(dates + early), None))
        elif entry is None and _is_former_status(clause, vocabulary):
            continue
        elif entry is None and not _is_bare(clause):
            break
        elif entry is None:
            early += dates
        elif (
            found
            and not aside
            and _stands_alone(found[1])
            and _follows(entry.status, found[0], timed=later or bool(dates), alone=len(clauses) == 2)
        ):
            entry = Entry(found[0], next(iter(dates), None))
        elif dates and not entry.date and not found and not small("edited").any_in(clause):
            entry = entry._replace(date=dates[0])
    if (
        entry
        or only_lead(line)
        or (opens_with_relation(line) and not (first and small("edited").any_in(line)))
    ):
        return entry
    words = re.findall(r"[^\W\d]+", line)
    dates = masked.dates_in(line)
    if first or (dates and len(words) <= 3 and not small("edited").any_in(line)):
        return Entry("other", next(iter(dates), None))
    return None


def _is_former_status(clause: str, vocabulary: Vocabulary) -> bool:
    mark = small("formerly").at(clause := clause.lstrip())
    return mark is not None and opening(clause[mark[1] :], vocabulary) is not None


def _stands_alone(rest: str) -> bool:
    return _is_bare(rest) or small("reason").at(rest.lstrip()) is not None


def _follows(earlier: Status, later: Status, timed: bool, alone: bool) -> bool:
    """Whether a second status in one statement is a later event, not a gloss: `Rejected (obsolete)`."""
    if earlier in _ENDED:
        return False
    if (timed or alone) and later == "rejected":
        return True
    return STAGE[later] > STAGE[earlier] and (timed or later != "accepted")
