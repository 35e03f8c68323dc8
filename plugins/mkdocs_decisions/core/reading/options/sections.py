"""The options under a heading such as `Considered Options`."""

from __future__ import annotations

from collections.abc import Iterator

from ... import limits
from ...markdown.blocks import Block
from ...markdown.inline import plain
from ...words.vocabulary import section
from .forms import from_heading, from_lead_ins, from_list, from_table
from .parts import Candidate, Group, Part, twin_of
from .wording import has_a_word_for_a_label, introduces_options, is_an_aspect, label_of


def groups_of_a_section(part: Part, heading: str) -> Iterator[Group]:
    """Yields the groups of options in a section about them.

    Its sub-headings are the options, unless each is a question that has options of its own.
    """
    parts = [
        child
        for child in part.parts[: limits.OPTIONS]
        if not is_an_aspect(child.title) and section(child.title) != "decision"
    ]
    questions = [child for child in parts if _holds_options(child)]
    named = _options_among(
        [child for child in parts if child not in questions], beside_questions=bool(questions)
    )
    remarks = part.blocks + [block for child in part.parts if child not in named for block in child.blocks]
    for candidates in _headed_or_written([from_heading(child) for child in named], _written_out(part.blocks)):
        yield Group(candidates, heading, remarks)
    for question in questions:
        yield from groups_of_a_section(
            question, f"{heading} {question.title}" if introduces_options(question.title) else heading
        )


def _options_among(parts: list[Part], beside_questions: bool) -> list[Part]:
    """Returns the sub-headings that name options. Where some are numbered, the rest are remarks."""
    numbered = [part for part in parts if label_of(part.title)[0] is not None]
    return numbered if numbered or beside_questions else parts


def _headed_or_written(headed: list[Candidate], written: list[list[Candidate]]) -> list[list[Candidate]]:
    """Chooses between the options that have headings and those that are written out.

    Headings win over a list above them, unless they repeat it, or there is only one.
    """
    if not written or not headed:
        return written or ([headed] if headed else [])
    if 2 * sum(bool(twin_of(candidate, written[0])) for candidate in headed) >= len(headed):
        return [*written, headed]
    return written if len(headed) == 1 and not headed[0].key else [headed]


def _holds_options(part: Part) -> bool:
    """Whether a sub-heading is a question with options of its own, and no option itself."""
    if has_a_word_for_a_label(part.title):
        return False
    headed = [label_of(child.title)[0] for child in part.parts]
    written = [
        candidate
        for group in _written_out(part.blocks)
        for candidate in group
        if has_a_word_for_a_label(candidate.name)
    ]
    return introduces_options(part.title) or any(headed) or any(candidate.key for candidate in written)


def _written_out(blocks: list[Block]) -> list[list[Candidate]]:
    """Options with no headings: bold lead-ins, lists or a table, whichever comes first.

    One bold sentence above a list or a table only introduces it.
    """
    lead_ins, lists = from_lead_ins(blocks), _lists(blocks)
    tables = [found for block in blocks if block.kind == "table" and (found := from_table(block))]
    only_introduces = len(lead_ins) == 1 and not lead_ins[0].key and (lists or tables)
    forms = [[lead_ins] if lead_ins and not only_introduces else [], lists, tables[:1]]
    return min(filter(None, forms), key=lambda groups: groups[0][0].line, default=[])


def _lists(blocks: list[Block]) -> list[list[Candidate]]:
    """Returns the options of the first list, and of any other that is numbered or has a caption as it has."""
    found: list[tuple[bool, list[Candidate]]] = []
    for at, block in enumerate(blocks):
        caption = plain(blocks[at - 1].text[:200]) if at and blocks[at - 1].kind == "paragraph" else ""
        if block.kind == "list" and not is_an_aspect(caption) and (listed := from_list(block)):
            found.append((caption.endswith(":") and len(caption) < 60, listed))
    return [
        listed
        for at, (has_a_caption, listed) in enumerate(found)
        if not at or listed[0].key or (has_a_caption and found[0][0])
    ]
