"""Entries that have a heading each. Other headings group them, or hold guidance."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...markdown import inline
from ...markdown.blocks import Block
from ...markdown.body import Body, split_explicit_id
from ...markdown.document import Document
from ...model import Entry
from ...words.dates import Written
from ...words.folding import words_of
from ...words.lexicon import plays
from ...words.vocabulary import Vocabulary, section
from ..sorting.signs import signs_in
from .marks import Found, Mark, is_unfilled, mark_of

_TELLING = frozenset({"decision", "status", "reasons", "consequences", "supersedes", "superseded_by"})


@dataclass
class _Node:
    """A heading, with all that stands under it up to the line `end`."""

    heading: Block
    text: str
    end: int = 0
    children: list[_Node] = field(default_factory=list)

    @cached_property
    def mark(self) -> Mark:
        return mark_of(self.text)

    def descendants(self) -> Iterator[_Node]:
        for child in self.children:
            yield child
            yield from child.descendants()


def _tree(body: Body, lines: int) -> _Node:
    """Returns the body's headings as a tree, under a root that has no text."""
    path = [_Node(Block("heading", 0, 0), "", lines)]
    for block in (block for block in body.blocks if block.kind == "heading" and "\n" not in block.text):
        while path[-1].heading.level >= block.level:
            path.pop().end = block.start
        node = _Node(block, inline.plain(split_explicit_id(block.text[:500])[0], body.definitions), lines)
        path[-1].children.append(node)
        path.append(node)
    return path[0]


def _is_a_template(node: _Node) -> bool:
    words = words_of(node.mark.title)
    return len(words) < 5 and any(plays(word, "template") for word in words[:1] + words[-1:])


def _are_alike(inner: Mark, outer: Mark) -> bool:
    """Whether two marks are codes of one series, or dates of which the inner is no update to the outer."""
    if not inner.title:
        return False
    if outer.code:
        is_the_next = bool(inner.digits) and inner.prefix == outer.prefix and inner.key != outer.key
        return bool(outer.prefix) and is_the_next
    is_an_update = any(plays(word, "note") or plays(word, "filler") for word in words_of(inner.title)[:1])
    return outer.date is not None and inner.date is not None and not is_an_update


def heading_entries(body: Body, document: Document, vocabulary: Vocabulary, expected: bool) -> list[Found]:
    """Finds the entries that have a heading each.

    If a log is `expected` and no heading shows itself an entry, each under the title is one.
    """
    finder = _Finder(body, document, vocabulary)
    root = _tree(body, len(document.saved_lines))
    title = root.children[0] if len(root.children) == 1 and not root.children[0].mark.code else root
    if finder.is_one_record(title):
        return []
    found = list(finder.under(title, None, ()))
    if sum(bool(entry.mark.prefix) for entry in found) > 1:  # then `3. Tooling` is a chapter
        return [entry for entry in found if entry.mark.prefix or entry.mark.date or entry.states_a_decision]
    if found or not expected or any(block.kind == "table" for block in body.blocks):
        return found
    plain = [node for node in title.children if not finder.is_no_entry(node) and not section(node.text)]
    return [finder.entry(node, None, ()) for node in plain] if len(plain) > 1 else []


class _Finder:
    """Tells the headings of entries from those of groups, sections and guidance."""

    def __init__(self, body: Body, document: Document, vocabulary: Vocabulary) -> None:
        self._body = body
        self._document = document
        self._vocabulary = vocabulary

    def is_one_record(self, title: _Node) -> bool:
        """Whether Context and Decision stand once, right under the title."""
        kinds = [section(node.text) for node in title.children if not node.mark.code or not node.mark.prefix]
        has_entries = any(node.mark.prefix and node.mark.code for node in title.children)
        return (
            kinds.count("context") == 1
            and "consequences" in kinds
            and "decision" in kinds
            and not has_entries
        )

    def _is_a_section(self, node: _Node) -> bool:
        """`Context`, `Why`, `Status: accepted`, `3. Consequences`"""
        if node.mark.prefix or node.mark.date or node.mark.is_called_one:
            return False
        text = node.mark.title
        label = re.split("[:：]", text)[0]
        is_known = section(text) or section(text, "log") == "reasons" or self._vocabulary.key(label)
        return bool(is_known) and section(text, "log") != "names"

    def is_no_entry(self, node: _Node) -> bool:
        """Whether a heading, and all under it, is guidance, a template or a section of prose."""
        if is_unfilled(node.text):
            return True
        if node.mark.prefix or node.mark.date:
            return False
        return _is_a_template(node) or section(node.text, "log") == "guidance" or self._is_a_section(node)

    def _members(self, node: _Node) -> list[_Node]:
        return [child for child in node.children if not self.is_no_entry(child)]

    def _states_a_decision(self, node: _Node) -> bool:
        """Whether it shows itself a decision, by its heading, its own text or its sections."""
        starts, end = (
            self._document.line_starts,
            node.children[0].heading.start if node.children else node.end,
        )
        own = self._document.text[starts[node.heading.end] : starts[end]]
        sections = "".join(f"\n# {child.text}" for child in node.children if self._is_a_section(child))
        return node.mark.is_called_one or bool(signs_in(own + sections, self._vocabulary) & _TELLING)

    def _is_a_group(self, node: _Node) -> bool:
        """`## 2025-03-04` or `## 1. Storage`, above the entries themselves."""
        members, mark = self._members(node), node.mark
        if self._states_a_decision(node):
            return not (mark.code or mark.date) and any(
                member.mark.prefix or member.mark.date for member in members
            )
        if any(member.mark.prefix for member in members) or not (mark.code or mark.date):
            return True
        if mark.prefix:
            return False
        return any(map(self._states_a_decision, members)) if mark.title else bool(members)

    def _holds_entries(self, node: _Node) -> bool:
        """Whether a section such as `History` or `Index` still has real entries under it."""
        marked = [member for member in self._members(node) if member.mark.prefix or member.mark.date]
        is_for_examples = section(node.text) == "options" or _is_a_template(node)
        return not is_for_examples and sum(map(self._states_a_decision, marked)) > 1

    def under(self, parent: _Node, date: Written | None, groups: tuple[str, ...]) -> Iterator[Found]:
        """Yields the entries under a heading.

        `date` is that of a heading above, and makes an entry of each heading under it.
        """
        for node in parent.children:
            if self.is_no_entry(node):
                is_a_group = self._holds_entries(node)
                if not is_a_group:
                    continue
            else:
                is_a_group = self._is_a_group(node) and (date is None or bool(self._members(node)))
            if is_a_group:
                yield from self.under(node, node.mark.date or date, (*groups, node.text))
            else:
                yield from self._with_strays(node, date, groups)

    def _with_strays(self, node: _Node, date: Written | None, groups: tuple[str, ...]) -> Iterator[Found]:
        """Yields an entry, and any like it that follow one level too deep and so seem to be its own."""
        alike = (at for at, child in enumerate(node.children) if _are_alike(child.mark, node.mark))
        at = next(alike, len(node.children))
        strays = node.children[at:]
        end = strays[0].heading.start if strays else node.end
        yield self.entry(replace(node, end=end, children=node.children[:at]), date, groups)
        yield from self.under(replace(node, children=strays), None, groups)

    def entry(self, node: _Node, date: Written | None, groups: tuple[str, ...]) -> Found:
        """Returns the entry that a heading opens. One with no title takes that of the heading right below."""
        below = next(
            (member for member in self._members(node)[:1] if member.heading.start <= node.heading.end + 1),
            None,
        )
        titled = below if below and not node.mark.title else node
        mark = node.mark._replace(title=titled.mark.title, date=node.mark.date or date)
        headings = (headed.heading.start for headed in (node, *node.descendants()))
        anchors = frozenset(anchor for line in headings for anchor in self._body.heading_ids[line])
        lines = range(node.heading.start, node.end)
        entry = Entry(
            lines.start + 1, lines, False, mark.title, mark.date, anchors, groups, 1 + (titled is not node)
        )
        return Found(entry, mark, self._states_a_decision(titled))
