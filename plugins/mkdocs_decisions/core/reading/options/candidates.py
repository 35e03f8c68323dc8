"""Where a record sets out options: under a heading or a sentence that says so, or labelled as such."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, pairwise

from ... import limits
from ...markdown.blocks import Block, walk
from ...markdown.inline import plain
from ...model import Record
from ...words.folding import fold
from ...words.lexicon import listed, phrases_with
from ...words.vocabulary import section
from .forms import from_a_line, from_block, from_heading, from_lead_ins, from_list
from .parts import Candidate, Group, Part, outline, twin_of
from .sections import groups_of_a_section
from .wording import any_of, has, has_a_word_for_a_label, introduces_options, is_an_aspect

_LEAD_IN = re.compile(
    r"^\s*[*_]{0,2}([^*_:：\n]{2,40})(?:[:：][*_]{0,2}|[*_]{1,2}[:：])[ \t]*(\S.*)", re.MULTILINE
)


def _mark_shared_keys(groups: list[Group]) -> None:
    firsts = Counter(group.candidates[0].key or "1" for group in groups)
    for group in groups:
        group.shares_its_keys = firsts[group.candidates[0].key or "1"] > 1


def groups_in(record: Record) -> list[Group]:
    """An option that is listed, and later has a heading of its own, is one option."""
    everywhere = chain(_groups_under(outline(record.body.blocks)), _on_one_line(record))
    found = [each for each in islice(everywhere, limits.OPTIONS) if len(each.candidates) <= limits.OPTIONS]
    groups: list[Group] = []
    for group in [each for each in found if not each.is_a_guess] or found:
        known = [each for earlier in groups for each in earlier.candidates]
        twins = {each: twin for each in group.candidates if (twin := twin_of(each, known))}
        for candidate, twin in twins.items():
            twin.also.append(candidate)
        is_a_review = 2 * len(twins) >= len(group.candidates) or (groups and has(group.heading, "review"))
        if not is_a_review:
            group.candidates = [each for each in group.candidates if each not in twins]
            groups.append(group)
    _mark_shared_keys(groups)
    return groups


def _groups_under(part: Part) -> Iterator[Group]:
    if introduces_options(part.title):
        yield from groups_of_a_section(part, part.title)
        return
    yield from _announced(part)
    yield from _labelled_in_the_text(part)
    labelled = [each for each in part.parts if has_a_word_for_a_label(each.title)]
    if len(labelled) > 1 or (labelled and has(part.title, "plural", "others")):
        yield Group([from_heading(each) for each in labelled], part.title, part.blocks)
    else:
        yield from _weighed(part)
    for each in part.parts:
        if each not in labelled:
            yield from _groups_under(each)


def _announced(part: Part) -> Iterator[Group]:
    """`We considered three options:` above a list or a table. `There are two approaches` is only a hint."""
    blocks = [block for block in part.blocks if block.kind != "html"]
    for before, block in pairwise(blocks):
        if before.kind != "paragraph" or block.kind not in ("list", "table"):
            continue
        text = plain(before.text[-400:])
        sentence = re.split(r"[.!?。]\s+(?=\S)", text)[-1].rstrip(":：")
        if _announces_reasons(sentence):
            continue
        is_sure = introduces_options(sentence)
        may_be = has(text, "plural", "others", "considered") and section(part.title) not in (
            "decision",
            "consequences",
        )
        if (is_sure or may_be) and (found := from_block(block)):
            yield Group(found, sentence, part.blocks) if is_sure else Group(found, is_a_guess=True)


@cache
def _word_for_reasons() -> re.Pattern[str]:
    words = [*phrases_with("reason"), *(phrase for phrase, _ in listed("log", "reasons"))]
    return re.compile(any_of(words))


def _announces_reasons(sentence: str) -> bool:
    """`We rejected the alternative because:`"""
    return bool(_word_for_reasons().search(fold(sentence)[-30:]))


def _labelled_in_the_text(part: Part) -> Iterator[Group]:
    """Lead-ins, or a list, that say `Option 1` and `Option 2` under any heading."""
    lead_ins = [each for each in from_lead_ins(part.blocks) if each.key and has_a_word_for_a_label(each.name)]
    lists = [
        from_list(block)
        for block in part.blocks
        if block.kind == "list" and section(part.title) != "decision"
    ]
    for found in (lead_ins, *lists):
        if len(found) > 1 and all(has_a_word_for_a_label(each.name) for each in found):
            yield Group(found, "", part.blocks)


def _weighed(part: Part) -> Iterator[Group]:
    """Sub-headings that each have their pros and cons, or that stand under `Tools evaluated`."""
    named = [each for each in part.parts if not section(each.title) and not is_an_aspect(each.title)]
    if not has(part.title, "considered"):
        named = [each for each in named if any(map(_opens_pros_or_cons, from_heading(each).said))]
    if len(named) > 1 and section(part.title) not in ("decision", "consequences"):
        yield Group([from_heading(each) for each in named], is_a_guess=True)


def _opens_pros_or_cons(text: str) -> bool:
    return is_an_aspect(plain(text[:80])) and has(text[:20], "weighing")


def _on_one_line(record: Record) -> Iterator[Group]:
    """`**Alternatives:** polling (too slow); webhooks`, as a log in one file has it."""
    lines = [
        (each.label, each.value, each.line)
        for each in record.fields
        if each.in_header and each.key != "status"
    ]
    paragraphs: list[Block] = [block for block in walk(record.body.blocks) if block.kind == "paragraph"]
    lines += [
        (match[1], match[2], block.start + 1 + block.text.count("\n", 0, match.start()))
        for block in paragraphs
        for match in _LEAD_IN.finditer(block.text[:2000])
    ]
    for label, value, line in lines:
        is_a_verdict = has(label, "rejected") and not has(label, "plural") and len(label.split()) < 2
        if has(label, "others") and introduces_options(label) and not is_a_verdict:
            found: list[Candidate] = from_a_line(value, line)
            yield from [Group(found, label)] if found else []
