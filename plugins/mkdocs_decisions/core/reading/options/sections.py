"""The options under a heading such as `Considered Options`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ... import limits
from ...markdown.blocks import Block
from ...markdown.inline import plain
from ...words.folding import fold
from ...words.vocabulary import section
from .forms import from_heading, from_lead_ins, from_list, from_table
from .marks import marked
from .parts import Candidate, Group, Part, twin_of
from .wording import (
    announces_reasons,
    has,
    has_a_word_for_a_label,
    introduces_options,
    is_an_aspect,
    label_of,
    small_words,
)


def groups_of_a_section(part: Part, heading: str) -> Iterator[Group]:
    """Yields the groups of options in a section about them.

    Its sub-headings are the options, unless each is a topic that has options of its own.
    """
    parts = [
        child
        for child in part.parts[: limits.OPTIONS]
        if child.title and not is_an_aspect(child.title) and section(child.title) != "decision"
    ]
    topics = [child for child in parts if _heads_options(child, parts)]
    named = _options_among([child for child in parts if child not in topics], beside_topics=bool(topics))
    if announces_reasons(_caption(part.blocks, len(part.blocks))):
        named = [child for child in named if has_a_word_for_a_label(child.title)]
    among = part.blocks + [block for child in part.parts if child not in named for block in child.blocks]
    for candidates in _headed_or_written([from_heading(child) for child in named], _written_out(part.blocks)):
        for options in _less_topics(candidates, may_guess=not has(heading, "review")):
            yield Group(options, heading, among)
    for topic in topics:
        yield from groups_of_a_section(
            topic, f"{heading} {topic.title}" if introduces_options(topic.title) else heading
        )


def _options_among(parts: list[Part], beside_topics: bool) -> list[Part]:
    """Returns the sub-headings that name options. Where some are numbered, the rest are remarks."""
    numbered = [part for part in parts if label_of(part.title)[0] is not None]
    return numbered if numbered or beside_topics else parts


def _headed_or_written(headed: list[Candidate], written: list[list[Candidate]]) -> list[list[Candidate]]:
    """Chooses between the options that have headings and those that are written out.

    Headings win over a list above them, unless they repeat it, or there is only one.
    """
    if not written or not headed:
        return written or ([headed] if headed else [])
    if 2 * sum(bool(twin_of(candidate, written[0])) for candidate in headed) >= len(headed):
        return [*written, headed]
    return written if len(headed) == 1 and not headed[0].key else [headed]


def _heads_options(part: Part, siblings: list[Part]) -> bool:
    """Whether a sub-heading is a topic, by its own words or by the headings below it.

    Headings that come under another option too, as `Set-up` may, are no options.
    """
    if has_a_word_for_a_label(part.title):
        return False
    if introduces_options(part.title) or any(label_of(child.title)[0] for child in part.parts):
        return True
    elsewhere = {child.title for sibling in siblings if sibling is not part for child in sibling.parts}
    are_names = not any(is_an_aspect(child.title) or child.title in elsewhere for child in part.parts)
    return len(part.parts) > 1 and not part.blocks and are_names


def _less_topics(candidates: list[Candidate], may_guess: bool) -> list[list[Candidate]]:
    """Returns a group for each of the candidates that only heads options, or else all of them as one group.

    Options show by their labels or verdicts. With `may_guess`, so they do where each candidate has nothing
    under it but names in bold, no two alike. A question is never an option.
    """
    if len(candidates) > limits.OPTIONS:
        return []
    within = {candidate: next(iter(_written_out(candidate.blocks)), []) for candidate in candidates}
    topics = [candidate for candidate in candidates if _is_a_topic(candidate, within[candidate])]
    times = Counter(option.words for options in within.values() for option in options)
    if may_guess and len(candidates) > 1 and max(times.values(), default=0) == 1:
        bare = [candidate for candidate in candidates if _has_only_names(candidate, within[candidate])]
        topics = candidates if bare == candidates else topics
    own = [candidate for candidate in candidates if candidate not in topics and not _is_a_question(candidate)]
    return [options for options in (own, *(within[topic] for topic in topics)) if options]


def _is_a_question(candidate: Candidate) -> bool:
    """`Where do tests run?` is one. `Why not Kafka?` names an option."""
    return candidate.name.endswith(("?", "？")) and not has(candidate.name[:12], "rejected")


def _is_a_topic(candidate: Candidate, within: list[Candidate]) -> bool:
    """Whether what stands under a candidate is labelled as options are, or has a verdict each."""
    if has_a_word_for_a_label(candidate.name) or not within:
        return False
    are_labelled = all(option.key and has_a_word_for_a_label(option.name) for option in within)
    return are_labelled or (
        len(within) > 1 and all(option.is_set_off and marked(option) for option in within)
    )


def _has_only_names(candidate: Candidate, within: list[Candidate]) -> bool:
    """Whether a candidate has no label and no words of its own, but opens straight into names in bold."""
    if (
        not within
        or has_a_word_for_a_label(candidate.name)
        or not all(option.is_set_off for option in within)
    ):
        return False
    opens_so = candidate.blocks[0].start + 1 == within[0].line or candidate.blocks[0].kind == "table"
    has_no_words = not candidate.said or candidate.said[0].text.startswith(within[0].name[:3])
    return opens_so and has_no_words and not _is_weighed(candidate)


def _is_weighed(candidate: Candidate) -> bool:
    """Whether a candidate has a verdict in its name, or a `Cons:` or the like of its own."""
    own = (remark.text for remark in candidate.said if remark.depth <= candidate.said[0].depth)
    return has(candidate.name, "chosen", "rejected") or any(map(is_an_aspect, own))


def _written_out(blocks: list[Block]) -> list[list[Candidate]]:
    """Options with no headings: bold lead-ins, lists or a table, whichever comes first.

    One bold sentence above a list or a table only introduces it, unless it gives a verdict or reasons.
    """
    lead_ins, lists = from_lead_ins(blocks), _lists(blocks)
    tables = [found for block in blocks if block.kind == "table" and (found := from_table(block))]
    only_introduces = len(lead_ins) == 1 and not lead_ins[0].key and (lists or tables)
    forms = [[lead_ins] if lead_ins and not only_introduces else [], lists, tables[:1]]
    return min(filter(None, forms), key=lambda groups: groups[0][0].line, default=[])


def _caption(blocks: list[Block], at: int) -> str:
    """Returns the sentence that leads up to a block with a colon, or the few words that stand above it."""
    text = plain(blocks[at - 1].text[-400:]) if at and blocks[at - 1].kind == "paragraph" else ""
    return text.rpartition(". ")[2] if text.endswith((":", "：", "because")) or len(text.split()) < 4 else ""


def _lists(blocks: list[Block]) -> list[list[Candidate]]:
    """Returns the options of the first list, and of any other that is numbered or has a caption as it has.

    A list that goes on from a sentence holds what that sentence says: reasons, steps, what an option could
    do. So the sentence must speak of options, or the items must look like them.
    """
    found: list[tuple[bool, list[Candidate]]] = []
    for at, block in enumerate(blocks):
        caption = _caption(blocks, at) if block.kind == "list" else ""
        if block.kind != "list" or is_an_aspect(caption) or not (listed := from_list(block)):
            continue
        are_labelled = all(has_a_word_for_a_label(candidate.name) for candidate in listed)
        are_set_off = all(candidate.is_set_off for candidate in listed)
        is_announced = has(caption, "plural", "others", "considered", "rejected")
        is_announced = is_announced or small_words("link").match(fold(caption)) is not None  # `For storage:`
        if are_labelled or not caption or (not announces_reasons(caption) and (is_announced or are_set_off)):
            found.append((0 < len(caption) < 60, listed))
    return [
        listed
        for at, (has_a_caption, listed) in enumerate(found)
        if not at or listed[0].key or (has_a_caption and found[0][0])
    ]
