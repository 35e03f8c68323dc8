"""The forms that an option takes: a heading, a list's item, a bold lead-in, a table's row or column."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice, pairwise

from ...markdown.blocks import Block
from ...markdown.inline import plain
from ...words.folding import fold
from ...words.vocabulary import says_nothing
from .parts import Candidate, Part, opens_struck_out
from .remarks import TEXT_CHARACTERS, Remark, remarks_in, remarks_of
from .wording import has, is_an_aspect, label_of, labelled, pattern, small_words

_BOLD = re.compile(r"([^\w*_\[`]{0,4})(\*\*|__)(.+?)\2", re.DOTALL)
_NAME_END = re.compile(r"[:.]\**\s+|\s[-–—]+\s|[：。—]")


def from_heading(part: Part) -> Candidate:
    """Returns the option that a heading names, with all that is said under it."""
    said = list(remarks_in(part.blocks))
    is_only_a_label = said and not label_of(part.title)[1] and not is_an_aspect(said[0].text)
    name = f"{part.title.rstrip(':')}: {said[0].text}" if is_only_a_label else part.title
    for child in part.parts:
        said += [Remark(f"{child.title.rstrip(':')}:"), *remarks_in(child.blocks)]
    return Candidate(name, part.line, said, part.blocks, is_struck_out=part.is_struck_out)


def _named(text: str, line: int, below: list[Block]) -> Candidate:
    """Returns the option that a paragraph names.

    Its name is its bold lead-in, unless that is a mere label or verdict: `**Option 1 (chosen)**: Use queues`.
    """
    text, is_struck_out = text[:TEXT_CHARACTERS], opens_struck_out(text)
    bold = _BOLD.match(text)
    lead = plain(bold[1] + bold[3]) if bold else ""
    if not bold or not re.search(r"\w", pattern("chosen", "rejected").sub("", label_of(lead)[1])):
        name, rest, is_set_off = plain(text), _after_a_name(text), bool(label_of(lead)[0])
    else:
        rest, is_set_off = text[bold.end() :], True
        aside = re.match(r"\s*[(（][^()（）]{0,40}[)）]", rest)
        verdict = plain(aside[0]) if aside and has(aside[0], "chosen", "rejected", "open") else ""
        name = f"{lead.rstrip(':：.。')} {verdict}"
        rest = rest[aside.end() :] if aside and verdict and ":" not in verdict else rest
    said = [*remarks_of(rest), *remarks_in(below)]
    return Candidate(name, line, said, below, is_set_off, is_struck_out)


def _after_a_name(text: str) -> str:
    """`too slow` of `Option B: Polling - too slow`, where no bold type shows where the name ends."""
    label = labelled().search(fold(text[:24]))
    return "".join(_NAME_END.split(text[label.end() + 4 if label else 4 :], maxsplit=1)[1:])


def from_list(block: Block) -> list[Candidate]:
    """Returns an option for each item of a list, unless it is a list of pros and cons."""
    found = []
    for number, item in enumerate(block.children, block.level):
        if item.children and item.children[0].kind == "paragraph":
            text, below = item.children[0].text, item.children[1:]
            if not label_of(plain(text[:TEXT_CHARACTERS]))[1]:  # `Option 1:`, above a list of its own
                text = " ".join([text, *(remark.text for remark in islice(remarks_in(below), 1))])
            found.append(_named(text, item.start + 1, below))
            if block.mark in ".)" and found[-1].key is None:
                found[-1].key = str(number)
    if any(is_an_aspect(candidate.name) for candidate in found[:2]):
        return []
    return [
        candidate for candidate in found if _says_something(candidate) and not is_an_aspect(candidate.name)
    ]


def _says_something(candidate: Candidate) -> bool:
    """Whether a name is that of a real option.

    `None`, `No alternatives were weighed` and a template's `{option 1}` are not. `No cache` is.
    """
    name, words = candidate.name, candidate.words
    if small_words("nothing").match(words) or small_words("not").match(words):
        if has(words[:30], "others", "plural", "considered") or re.match(r"(?:none|n/a)\b", words):
            return False
        if words.startswith("no "):
            return True
    return bool(words or candidate.key) and ((len(name) > 25 and name[0] != "{") or not says_nothing(name))


def from_block(block: Block) -> list[Candidate]:
    return from_list(block) if block.kind == "list" else from_table(block) if block.kind == "table" else []


def from_a_line(text: str, line: int) -> list[Candidate]:
    """Returns the options on one line. Only semicolons part them, as a comma may be part of a reason."""
    pieces = re.split(
        r"[;；](?![^()]*\))(?! (?:it|this|that|they|we|both|all|neither|but|so) )", text[:TEXT_CHARACTERS]
    )
    return list(filter(_says_something, (_named(piece.strip(" ."), line, []) for piece in pieces)))


def from_lead_ins(blocks: list[Block]) -> list[Candidate]:
    """Returns an option for each paragraph that opens in bold, or with `Option A:`.

    Each has all the text up to the next. A lead-in that comes twice, as `**Upkeep:**` may, names no option.
    """
    leads = {at: lead for at, block in enumerate(blocks) if (lead := _lead_in(block))}
    times = Counter(lead.name for lead in leads.values())
    starts = [at for at, lead in leads.items() if lead.key is not None] or [
        at
        for number, (at, lead) in enumerate(leads.items())
        if times[lead.name] == 1
        and not (number and pattern("chosen", "rejected", "choosing").match(lead.words))
    ]
    return [
        _named(blocks[at].text, blocks[at].start + 1, blocks[at + 1 : end])
        for at, end in pairwise([*starts, len(blocks)])
    ]


def _lead_in(block: Block) -> Candidate | None:
    """Returns the option that a paragraph opens with, if any. `Option 4 costs more` only speaks of one."""
    if block.kind != "paragraph":
        return None
    is_a_remark = re.match(r"\W*\w+ [\w.]{1,3}(?<!\.) [a-z]", block.text)
    if not (_BOLD.match(block.text) or (label_of(block.text[:40])[0] and not is_a_remark)):
        return None
    lead = _named(block.text, block.start + 1, [])
    return None if is_an_aspect(lead.name) or not _says_something(lead) else lead


def from_table(block: Block) -> list[Candidate]:
    """Returns an option for each row of a table, or for each column if the rows are criteria."""
    head, *rows = _cells(block)
    names = [plain(cell) for cell in head]
    if _rows_are_criteria(names, rows):
        columns = [name for name in names[1:] if name and not is_an_aspect(name)]
        return [Candidate(name, block.start + 1, []) for name in columns] if len(columns) > 1 else []
    return [
        Candidate(
            plain(first),
            row.start + 1,
            [Remark(f"{name}: {plain(cell)}") for name, cell in zip(names[1:], rest, strict=False) if cell],
            is_struck_out=opens_struck_out(first),
        )
        for (first, *rest), row in zip(rows, block.children[1:], strict=True)
        if plain(first)
    ]


def _cells(table: Block) -> list[list[str]]:
    """Returns the text of a table's cells, row by row.

    A first column that only numbers the rows joins the second: `A. Queues`.
    """
    head, *rows = ([cell.text[:TEXT_CHARACTERS] for cell in row.children] for row in table.children)
    if len(head) > 1 and plain(head[0]) in ("", "#", "No.") and all(len(plain(row[0])) < 3 for row in rows):
        return [head[1:], *([f"{row[0]}. {row[1]}", *row[2:]] for row in rows)]
    return [head, *rows]


def _rows_are_criteria(names: list[str], rows: list[list[str]]) -> bool:
    """Whether a table's rows are criteria, and not options.

    The head tells: `Criterion`, `Option A` in each other column, or nothing above plain rows.
    """
    is_unnamed = not names[0] and not all(_BOLD.match(row[0]) for row in rows)
    return is_an_aspect(names[0]) or is_unnamed or all(label_of(name)[0] for name in names[1:])
