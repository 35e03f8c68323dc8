"""What reading options works with: a record's outline, the options found in it, and their groups."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...markdown.blocks import Block
from ...markdown.body import split_explicit_id
from ...markdown.inline import plain
from ...words.folding import squeezed, words_of
from .remarks import Remark
from .wording import has, label_of

NAME_CHARACTERS = 200
_MOST_REMARKS = 100  # that are read of one option
_SHORTCUT_LINK = re.compile(r"(?<!\w)\[([^\[\]]+)\](?:\[[^\[\]]*\])?")  # `[Redis]`, defined further down
_STRUCK_OUT = re.compile(r"(?:[^~<\n]{0,14}[:.)] )?[*_ ]*(?:~~\S|~[^\W\d][^~]*\S~|<(?:del|s|strike)>)")


@dataclass(eq=False)
class Part:
    """A heading, what stands directly under it, and its sub-headings."""

    title: str
    level: int
    line: int
    blocks: list[Block] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    is_struck_out: bool = False

    def walk(self) -> Iterator[Part]:
        yield self
        for child in self.parts:
            yield from child.walk()


def opens_struck_out(text: str) -> bool:
    """`~~Queues~~`, `Option B: <del>Queues</del>`"""
    return bool(_STRUCK_OUT.match(text))


def outline(blocks: list[Block]) -> Part:
    """Returns the blocks as a tree of sections, under a root that has no title."""
    path = [Part("", 0, 1)]
    for block in blocks:
        if block.kind != "heading":
            path[-1].blocks.append(block)
            continue
        while path[-1].level >= block.level:
            path.pop()
        part = Part(plain(split_explicit_id(block.text[:1000])[0]), block.level, block.start + 1)
        part.is_struck_out = opens_struck_out(block.text)
        path[-1].parts.append(part)
        path.append(part)
    return path[0]


@dataclass(eq=False)
class Candidate:
    """An option whose outcome is not yet known."""

    name: str
    line: int
    said: list[Remark]
    blocks: list[Block] = field(default_factory=list)  # what stands under it
    is_set_off: bool = True  # its name is a heading, a lead-in or a cell, and no running text
    is_struck_out: bool = False
    key: str | None = None  # its letter or number
    words: str = ""  # its name without that, folded
    also: list[Candidate] = field(default_factory=list)  # where it is set out again

    def __post_init__(self) -> None:
        name = _SHORTCUT_LINK.sub(
            lambda match: match[0] if has(match[1], "chosen", "rejected") else match[1], self.name
        )
        self.name = name[:NAME_CHARACTERS].strip()
        self.said = self.said[:_MOST_REMARKS]
        self.key, self.words = label_of(self.name)

    @property
    def head(self) -> str:
        """The name without what explains it: `postgres` of `postgres (managed) - mature and well known`."""
        bare = re.sub(r"\([^()]*\)", " ", self.words)
        return re.split(r"\s[-–—]\s|[.:]\s|—", bare.strip(" :"))[0] or self.words


def twin_of(candidate: Candidate, known: list[Candidate]) -> Candidate | None:
    """The same option among `known`: by its name, by its number and most words, or by how its name opens."""
    ours, words = squeezed(candidate.words), set(words_of(candidate.words))

    def is_the_same(other: Candidate) -> bool:
        if candidate.key and candidate.key == other.key:
            return not ours or not other.words or 2 * len(words & set(words_of(other.words))) > len(words)
        return bool(ours) and ours == squeezed(other.words)

    opening_so = (other for other in known if ours and other.words.startswith(f"{candidate.words} "))
    return next(filter(is_the_same, known), None) or next(opening_so, None)


@dataclass
class Group:
    """Options that answer one question."""

    candidates: list[Candidate]
    heading: str = ""
    among: list[Block] = field(default_factory=list)  # what stands among them, and may pick one
    is_a_guess: bool = False  # they are options only if the decision plainly names one
    needs_a_plain_pick: bool = False  # likewise, and words that the two share are not enough
    is_one_of_several: bool = False  # so words of the decision may be about another group
    shares_its_keys: bool = False  # another group has an option 1 too, so the number alone picks none

    @property
    def are_the_others(self) -> bool:
        """`Alternatives` are mostly those not taken, where `Options` include the one that was."""
        return has(self.heading, "others", "other")
