"""Where a header can be: the title, the blocks near it, and the sections that follow."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any, NamedTuple

from ....markdown import inline
from ....markdown.blocks import Block
from ....model import Field, Notes, Text
from ....words.folding import words_of
from ....words.vocabulary import Vocabulary, introduces_options, section
from ...meaning.tokenizer import Tokenizer
from ...naming.titles import split_title

NEAR_THE_TITLE = 16  # blocks
SECTION_KEYS = frozenset(
    {
        "title",
        "status",
        "date",
        "created",
        "review_by",
        "deciders",
        "authors",
        "consulted",
        "informed",
        "tags",
    }
    | {"supersedes", "superseded_by", "amends", "amended_by", "affects"}
)
_HTML_TITLE = re.compile(r"(?is)\s*+<h1\b[^>]*+>(.{0,2000})</h1>\s*+")
_BOLD_ALONE = re.compile(r"(\*\*|__)[^*_\n]{1,40}\1:?")


class Section(NamedTuple):
    heading: Block
    blocks: list[Block]  # up to the next heading of any level
    parents: tuple[Block, ...]  # the headings above it, but for the title

    @property
    def about_an_option(self) -> bool:
        return any(introduces_options(parent.text) for parent in self.parents)


class Outline:
    """A text's blocks as the extractors go through them, with what they have found so far."""

    def __init__(self, text: Text, vocabulary: Vocabulary) -> None:
        self.text = text
        self.fields: list[Field] = []
        self.meta: dict[str, Any] = {}
        self.sound_front_matter = True
        self.notes = Notes(text)
        self.vocabulary = vocabulary
        blocks, self.definitions = text.document.parse_opening(self._wanted)
        self.tokenizer = Tokenizer(vocabulary.lexicon, self.definitions)
        self.blocks = [self._as_meant(block) for block in blocks]
        self.title = self._find_title()
        self.sections = list(self._sections())
        self.near_title = list(self._near_title())

    def heading_key(self, text: str) -> str | None:
        """The field that a heading such as `Status` or `Status: accepted` introduces."""
        key = self.vocabulary.key(inline.uncommented(text).partition(":")[0].partition("：")[0])
        return key if key in SECTION_KEYS else None

    def _wanted(self, heading: str) -> bool:
        return bool(self.heading_key(heading)) or section(heading) in ("history", "links", "metadata")

    def _as_meant(self, block: Block) -> Block:
        """Returns a block as its author meant it.

        Fields above a `---` are no heading, and a bold `Status` on a line of its own is one.
        """
        if block.kind == "heading" and block.mark == "-":
            rows = [re.split("[:：]", row, maxsplit=1) for row in block.text.split("\n")]
            keys = [self.vocabulary.key(row[0]) for row in rows if len(row) == 2 and row[1].strip()]
            if any(keys) and (len(keys) > 1 or keys[0] in ("status", "date")):
                return Block("paragraph", block.start, block.end, block.text)
        if block.kind == "html" and (match := _HTML_TITLE.fullmatch(block.text)):
            return Block("heading", block.start, block.end, " ".join(match[1].split()), "#", level=1)
        if block.kind == "paragraph" and _BOLD_ALONE.fullmatch(block.text):
            label, _, value = inline.plain(block.text).partition(":")
            if not value and (
                self.heading_key(label) or section(label) in ("context", "decision", "options")
            ):
                return Block("heading", block.start, block.end, block.text, "bold", level=6)
        return block

    def _is_section(self, heading: Block) -> bool:
        return bool(section(heading.text) or self.heading_key(heading.text))

    def _find_title(self) -> list[Block]:
        """The heading that holds the title; two where the first is only `ADR 5`."""
        headings = [block for block in self.blocks if block.kind == "heading" and block.mark != "bold"]
        if not headings or self.text.entry:
            return headings[: self.text.entry.headings if self.text.entry else 0]
        first = next(
            (heading for heading in headings if heading.level == 1 or not self.heading_key(heading.text)),
            headings[0],
        )
        first = first if first.level == 1 else headings[0]
        if not self._is_a_title(first, sum(heading.level == 1 for heading in headings)):
            return []
        following = self.blocks[self.blocks.index(first) + 1 :][:1]
        untitled = not split_title(inline.plain(first.text)).title
        return [
            first,
            *(
                block
                for block in following
                if untitled and block.kind == "heading" and not self._is_section(block)
            ),
        ]

    def _is_a_title(self, heading: Block, top_headings: int) -> bool:
        """Whether a heading is the title.

        `# Context` among others of its level is a section, and so is `## Title` above the title.
        """
        key = self.heading_key(heading.text)
        if key == "title" and not re.search(r"[:：]\s*\S", heading.text):
            return False
        if heading.level > 1:
            return not self._is_section(heading) and self._may_be_title(heading)
        is_bare = section(heading.text) and not re.search("[:：(]", heading.text)
        stands_alone = top_headings == 1 and not self.text.document.front and key != "status"
        return stands_alone or not (is_bare or key not in (None, "title"))

    def _may_be_title(self, heading: Block) -> bool:
        front = self.text.document.front
        if front and re.search(r"(?im)^title\s*[:=]", front.text):
            return set(words_of(split_title(inline.plain(heading.text)).title)) <= set(words_of(front.text))
        before = self.blocks[: self.blocks.index(heading)]
        return not any(block.kind == "paragraph" and block.text.endswith(".") for block in before)

    def _sections(self) -> Iterator[Section]:
        above: list[Block] = []
        current = None
        for block in self.blocks:
            if block.kind != "heading":
                if current:
                    current.blocks.append(block)
            elif any(block is title for title in self.title):
                current = None
            else:
                above = [parent for parent in above if parent.level < block.level]
                current = Section(block, [], tuple(above))
                above.append(block)
                yield current

    def _near_title(self) -> Iterator[Block]:
        """The blocks above the first section, those under the title, and those of a Metadata section."""
        first = self.sections[0].heading.start if self.sections else None
        opening = takewhile(lambda block: first is None or block.start < first, self.blocks)
        yield from islice((block for block in opening if block.kind != "heading"), NEAR_THE_TITLE)
        after_title = self.title[-1].end if self.title else 0
        if first is not None and first < after_title:  # a Status section stands above the title
            below = (block for block in self.blocks if block.start >= after_title)
            yield from takewhile(lambda block: block.kind != "heading", below)
        prose_started = False
        for part in (part for part in self.sections if part.heading.start >= after_title):
            if section(part.heading.text) == "metadata" and not (prose_started and part.parents):
                yield from part.blocks
            elif not self._wanted(part.heading.text):
                prose_started = True

    @property
    def taken(self) -> set[int]:
        """The zero-based lines that the fields found so far have lifted."""
        return {number for lifts in {field.lifts for field in self.fields} for number in lifts}


def unquoted(blocks: list[Block]) -> Iterator[Block]:
    """`blocks`, with what a quote or an admonition holds in its place."""
    for block in blocks:
        if block.kind == "quote" or (block.kind == "container" and block.mark.startswith("!!!")):
            yield from unquoted(block.children)
        else:
            yield block


def item_lines(block: Block) -> list[str]:
    """The text of a list, an item to a line."""
    if block.kind == "paragraph":
        return [" ".join(inline.uncommented(block.text).split())]
    return [line for child in block.children for line in item_lines(child)]


def only_text(block: Block) -> bool:
    """Whether a block is paragraphs and lists alone, so that `item_lines` loses nothing of it."""
    parent = block.kind in ("list", "item") or (block.kind == "container" and block.mark == ":")
    return block.kind == "paragraph" or (parent and all(map(only_text, block.children)))
