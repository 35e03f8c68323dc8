"""The forms that an option takes: a heading, a list's item, a bold lead-in, a table's row or column."""

from __future__ import annotations

import re

from ...markdown.blocks import Block, walk
from ...markdown.inline import plain
from ...words.vocabulary import says_nothing
from .parts import Candidate, Part
from .wording import has, is_an_aspect, label_of, pattern

_BOLD = re.compile(r"([^\w*_\[`]{0,4})(\*\*|__)(.+?)\2", re.DOTALL)
_TEXT_CHARACTERS = 1500


def _paragraphs(blocks: list[Block]) -> list[str]:
    return [block.text[:_TEXT_CHARACTERS] for block in walk(blocks) if block.kind == "paragraph"]


def from_heading(part: Part) -> Candidate:
    """Returns the option that a heading names, with all that is said under it."""
    below = [text for child in part.parts for text in (f"{child.title}:", *_paragraphs(child.blocks))]
    said = _paragraphs(part.blocks)
    is_only_a_label = said and not label_of(part.title)[1] and not is_an_aspect(plain(said[0]))
    name = f"{part.title.rstrip(':')}: {plain(said[0])}" if is_only_a_label else part.title
    return Candidate(name, part.line, said + below)


def _named(text: str, line: int, below: list[str]) -> Candidate:
    """Returns the option that a paragraph names.

    Its name is its bold lead-in, unless that is a mere label or verdict: `**Option 1 (chosen)**: Use queues`.
    """
    bold = _BOLD.match(text)
    lead = plain(bold[1] + bold[3]) if bold else ""
    if not bold or not re.search(r"\w", pattern("chosen", "rejected").sub("", label_of(lead)[1])):
        return Candidate(plain(text), line, [text, *below])
    rest = text[bold.end() :]
    aside = re.match(r"\s*[(（][^()（）]{0,40}[)）]", rest)
    verdict = plain(aside[0]) if aside and has(aside[0], "chosen", "rejected", "open") else ""
    return Candidate(f"{lead.rstrip(':：.。')} {verdict}", line, [rest, *below])


def from_list(block: Block) -> list[Candidate]:
    """Returns an option for each item of a list, unless it is a list of pros and cons."""
    found = []
    for number, item in enumerate(block.children, block.level):
        if item.children and item.children[0].kind == "paragraph":
            text, *below = _paragraphs(item.children)
            is_only_a_label = below and not label_of(plain(text))[1]  # `Option 1:`, above a list of its own
            found.append(_named(f"{text} {below[0]}" if is_only_a_label else text, item.start + 1, below))
            if block.mark in ".)" and found[-1].key is None:
                found[-1].key = str(number)
    if any(is_an_aspect(candidate.name) for candidate in found[:2]):
        return []
    return [candidate for candidate in found if _says_something(candidate)]


def _says_something(candidate: Candidate) -> bool:
    """Whether a name is that of a real option.

    `None` and a template's `{option 1}` do not. `No cache` does.
    """
    is_long = len(candidate.name) > 25 and candidate.name[0] != "{"
    is_a_refusal = len(candidate.words.split()) > 1 and not has(candidate.name, "others", "plural", "label")
    return bool(candidate.words) and (
        is_long or not says_nothing(candidate.name) or (is_a_refusal and candidate.words[:3] == "no ")
    )


def from_block(block: Block) -> list[Candidate]:
    return from_list(block) if block.kind == "list" else from_table(block) if block.kind == "table" else []


def from_a_line(text: str, line: int) -> list[Candidate]:
    """Returns the options on one line. Only semicolons part them, as a comma may be part of a reason."""
    pieces = re.split(r"[;；](?![^()]*\))", text[:_TEXT_CHARACTERS])
    return list(filter(_says_something, (_named(piece.strip(" ."), line, []) for piece in pieces)))


def from_lead_ins(blocks: list[Block]) -> list[Candidate]:
    """Returns an option for each paragraph that opens in bold, or with `Option A`.

    Each has all the text up to the next.
    """
    found: list[Candidate] = []
    for block in blocks:
        text = block.text[:_TEXT_CHARACTERS] if block.kind == "paragraph" else ""
        is_a_lead_in = _BOLD.match(text) or label_of(text[:40])[0]
        candidate = _named(text, block.start + 1, []) if is_a_lead_in else None
        is_a_verdict = (
            candidate
            and not candidate.key
            and pattern("chosen", "rejected", "choosing").match(candidate.words)
        )
        if candidate and not is_an_aspect(candidate.name) and not (is_a_verdict and found):
            found.append(candidate)
        elif found:
            found[-1].said += _paragraphs([block])
    return [candidate for candidate in found if candidate.key is not None] or found


def from_table(block: Block) -> list[Candidate]:
    """Returns an option for each row of a table, or for each column if the rows are criteria."""
    head, *rows = _cells(block)
    names = [plain(cell) for cell in head]
    if _rows_are_criteria(names, rows):
        columns = [name for name in names[1:] if name and not is_an_aspect(name)]
        return [Candidate(name, block.start + 1, []) for name in columns] if len(columns) > 1 else []
    return [
        Candidate(
            plain(first), row.start + 1, [": ".join(pair) for pair in zip(names[1:], rest, strict=False)]
        )
        for (first, *rest), row in zip(rows, block.children[1:], strict=True)
        if plain(first)
    ]


def _cells(table: Block) -> list[list[str]]:
    """Returns the text of a table's cells, row by row.

    A first column that only numbers the rows joins the second: `A. Queues`.
    """
    head, *rows = ([cell.text[:_TEXT_CHARACTERS] for cell in row.children] for row in table.children)
    if len(head) > 1 and plain(head[0]) in ("", "#", "No.") and all(len(plain(row[0])) < 3 for row in rows):
        return [head[1:], *([f"{row[0]}. {row[1]}", *row[2:]] for row in rows)]
    return [head, *rows]


def _rows_are_criteria(names: list[str], rows: list[list[str]]) -> bool:
    """Whether a table's rows are criteria, and not options.

    The head tells: `Criterion`, `Option A` in each other column, or nothing above plain rows.
    """
    is_unnamed = not names[0] and not all(_BOLD.match(row[0]) for row in rows)
    return is_an_aspect(names[0]) or is_unnamed or all(label_of(name)[0] for name in names[1:])
