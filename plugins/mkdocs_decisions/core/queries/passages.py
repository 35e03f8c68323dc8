"""The few sentences of a record that have most to do with a question."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..markdown.blocks import Block
from ..markdown.body import shorten, split_explicit_id
from ..markdown.inline import plain
from ..model import Record
from ..words.terms import Terms
from ..words.vocabulary import section
from .ranking import Wanted, share_in

_CHARACTERS = 320
_READ_OF_A_BLOCK = 4000
_IN_THE_DECISION = 1.25  # it tells more than the same words in the context
_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")


class Passage(NamedTuple):
    section: str  # its heading
    line: int
    text: str


class _Paragraph(NamedTuple):
    passage: Passage
    terms: set[str]  # its heading's included
    weight: float


def _texts(blocks: list[Block]) -> Iterator[tuple[Block, str]]:
    """Yields each block that has text, with that text.

    A table's row is one text, as a cell alone says little. Its head says nothing.
    """
    for block in blocks:
        if block.kind == "row":
            yield block, " | ".join(cell.text for cell in block.children)
        elif block.kind in ("paragraph", "heading", "code"):
            yield block, block.text
        else:
            yield from _texts(block.children[1:] if block.kind == "table" else block.children)


def _paragraphs(record: Record, terms: Terms) -> Iterator[_Paragraph]:
    heading, is_decision = "", False
    for block, written in _texts(record.body.blocks):
        if block.kind == "heading":
            heading = plain(split_explicit_id(written[:_CHARACTERS])[0])
            is_decision = section(heading) == "decision" or (is_decision and block.level > 2)
            continue
        text = written[:_READ_OF_A_BLOCK]
        words = " ".join(text.split()) if block.kind == "code" else plain(text, record.definitions)
        yield _Paragraph(
            Passage(heading, record.line_in_file(block.start + 1), words),
            {*terms.listed(heading), *terms.listed(text)},
            _IN_THE_DECISION if is_decision else 0.5 if block.kind == "code" else 1.0,
        )


def paragraphs_of(record: Record, terms: Terms) -> list[_Paragraph]:
    """Returns a record's paragraphs as plain text, each with its terms and how much it tells."""
    return record.kept(list[_Paragraph], lambda: list(_paragraphs(record, terms)), "passages", terms.language)


def best_passage(record: Record, wanted: list[Wanted], terms: Terms) -> tuple[Passage, float]:
    """Returns the best passage, and the share of the question that it holds. Failing any, the summary."""
    best, most, its_share = None, 0.0, 0.0
    for passage, held, weight in paragraphs_of(record, terms):
        share = share_in(wanted, held)
        if share * weight > most:
            best, most, its_share = passage, share * weight, share
    best = best or Passage("", record.line, record.summary or record.title)
    return best._replace(text=cut(best.text, wanted, terms, _CHARACTERS)), its_share


def cut(text: str, wanted: list[Wanted], terms: Terms, most: int) -> str:
    """Shortens a text to `most` characters, from its sentence that has most to do with the question."""
    if len(text) <= most:
        return text
    sentences = _SENTENCE.split(text)
    first = max(range(len(sentences)), key=lambda at: share_in(wanted, set(terms.listed(sentences[at]))))
    return ("… " if first else "") + shorten(" ".join(sentences[first:]), most)
