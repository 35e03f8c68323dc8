"""Where a record sets out options: under a heading or a sentence that says so, or labelled as such."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from ... import limits
from ...markdown.blocks import Block, walk
from ...markdown.inline import plain
from ...model import Record
from ...words.folding import fold
from ...words.vocabulary import section
from .forms import from_a_line, from_block, from_heading, from_lead_ins, from_list
from .parts import Candidate, Group, Part, twin_of
from .remarks import Remark
from .sections import groups_of_a_section
from .wording import (
    announces_reasons,
    has,
    has_a_word_for_a_label,
    introduces_options,
    is_an_aspect,
    label_of,
    pattern,
)

_LEAD_IN = re.compile(
    r"^\s*[*_]{0,2}([^*_:：\n]{2,40})(?:[:：][*_]{0,2}|[*_]{1,2}[:：])[ \t]*(\S.*)", re.MULTILINE
)


def _mark_rivals(groups: list[Group]) -> None:
    """Marks the groups that are not the record's only one, and those that are numbered as another is."""
    firsts = Counter(group.candidates[0].key or "1" for group in groups)
    for group in groups:
        group.is_one_of_several = len(groups) > 1
        group.shares_its_keys = firsts[group.candidates[0].key or "1"] > 1


def groups_in(record: Record, root: Part) -> list[Group]:
    """Finds a record's options, in groups that each answer one question.

    An option that is listed, and later has a heading of its own, is one option.
    """
    everywhere = chain(_groups_under(root), _on_one_line(record))
    found = [group for group in islice(everywhere, limits.OPTIONS) if len(group.candidates) <= limits.OPTIONS]
    groups: list[Group] = []
    for group in [group for group in found if not group.is_a_guess] or found:
        known = [candidate for earlier in groups for candidate in earlier.candidates]
        twins = {candidate: twin for candidate in group.candidates if (twin := twin_of(candidate, known))}
        for candidate, twin in twins.items():
            twin.also.append(candidate)
        is_a_review = 2 * len(twins) >= len(group.candidates) or (groups and has(group.heading, "review"))
        if not is_a_review:
            group.candidates = [candidate for candidate in group.candidates if candidate not in twins]
            groups.append(group)
    groups = [group for group in groups if not _is_unfilled(group, record)]
    _mark_rivals(groups)
    return groups


def _is_unfilled(group: Group, record: Record) -> bool:
    """Whether each option is still a template's `[option 1]`."""
    lines = (record.document.lines[candidate.line - 1] for candidate in group.candidates)
    names = (re.fullmatch(r"[\s#*+-]*[\[{](.+)[\]}]\s*", line[:200]) for line in lines)
    return all(name and label_of(name[1])[1] == "" for name in names)


def _groups_under(part: Part) -> Iterator[Group]:
    """Yields the groups of options in a section and in all below it."""
    if introduces_options(part.title):
        yield from groups_of_a_section(part, part.title)
        return
    yield from _announced(part)
    yield from _labelled_in_the_text(part)
    labelled = [child for child in part.parts if has_a_word_for_a_label(child.title)]
    if len(labelled) > 1 or (labelled and has(part.title, "plural", "others")):
        yield _labelled_group([from_heading(child) for child in labelled], part.title, part.blocks)
    else:
        yield from _weighed(part)
    for child in part.parts:
        if child not in labelled:
            yield from _groups_under(child)


def _labelled_group(found: list[Candidate], heading: str, among: list[Block]) -> Group:
    """Returns options that only their labels make so. `Scenario 1` and `Variant 2` may number anything."""
    group = Group(found, heading, among)
    group.needs_a_plain_pick = has(found[0].name.split()[0], "loose") and not has(heading, "plural", "others")
    return group


def _announced(part: Part) -> Iterator[Group]:
    """`We considered three options:` above a list or a table. `There are two approaches` is only a hint.

    `These operations are possible:` is less, as it has no word for options.
    """
    blocks = [block for block in part.blocks if block.kind != "html"]
    for before, block in pairwise(blocks):
        if before.kind != "paragraph" or block.kind not in ("list", "table"):
            continue
        text = plain(before.text[-400:])
        sentence = re.split(r"[.!?。]\s+(?=\S)", text)[-1].rstrip(":：")
        if announces_reasons(sentence):
            continue
        is_sure = introduces_options(sentence)
        tells_what_is_done = section(part.title) in ("decision", "consequences")
        may_be = has(text, "plural", "others", "considered") and not tells_what_is_done
        found = from_block(block) if is_sure or may_be else []
        if found and is_sure:
            yield Group(found, sentence, part.blocks)
        elif found:
            yield Group(found, is_a_guess=True, needs_a_plain_pick=not has(text, "plural", "others"))


def _labelled_in_the_text(part: Part) -> Iterator[Group]:
    """Lead-ins, or a list, that say `Option 1` and `Option 2` under any heading."""
    lead_ins = [
        candidate
        for candidate in from_lead_ins(part.blocks)
        if candidate.key and has_a_word_for_a_label(candidate.name)
    ]
    lists = [
        from_list(block)
        for block in part.blocks
        if block.kind == "list" and section(part.title) != "decision"
    ]
    for found in (lead_ins, *lists):
        if len(found) > 1 and all(has_a_word_for_a_label(candidate.name) for candidate in found):
            yield _labelled_group(found, "", part.blocks)


def _weighed(part: Part) -> Iterator[Group]:
    """Sub-headings that each have their pros and cons, or that stand under `Tools evaluated`."""
    named = [child for child in part.parts if not section(child.title) and not is_an_aspect(child.title)]
    if len(named) < 2 or section(part.title) in ("decision", "consequences"):
        return
    found = [from_heading(child) for child in named]
    weighed = [candidate for candidate in found if any(map(_opens_pros_or_cons, candidate.said))]
    found = found if has(part.title, "considered") else weighed
    if len(found) > 1:
        yield Group(found, is_a_guess=True, needs_a_plain_pick=not weighed)


def _opens_pros_or_cons(remark: Remark) -> bool:
    return is_an_aspect(remark.text[:80]) and has(remark.text[:20], "pros", "cons")


def _on_one_line(record: Record) -> Iterator[Group]:
    """`**Alternatives:** polling (too slow); webhooks`, as a log in one file has it."""
    lines = [
        (field.label, field.value, field.line)
        for field in record.fields
        if field.in_header and field.key != "status"
    ]
    paragraphs: list[Block] = [block for block in walk(record.body.blocks) if block.kind == "paragraph"]
    lines += [
        (match[1], match[2], block.start + 1 + block.text.count("\n", 0, match.start()))
        for block in paragraphs
        for match in _LEAD_IN.finditer(block.text[:2000])
    ]
    for label, value, line in lines:
        is_a_verdict = not has(pattern("rejected").sub("", fold(label)), "plural", "others")
        if has(label, "others") and introduces_options(label) and not is_a_verdict:
            found: list[Candidate] = from_a_line(value, line)
            yield from [Group(found, label)] if found else []
