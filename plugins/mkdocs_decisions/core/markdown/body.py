"""What the text of a record holds: anchors, links, mentions and the opening of its decision."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from ..words.vocabulary import section
from . import inline
from .blocks import Block, Definitions, texts, walk

SUMMARY_CHARACTERS = 240
_SENTENCE_END = re.compile(r"(?<=[^\W\d][^\W\d][.!?])\s+(?=[A-ZА-Я])|(?<=[。！？])")
_EXPLICIT_ID = re.compile(r"(?<!\s)\s++\{:?\s*+#([\w-]++)[^{}]*+\}$")
_LEAD_IN = re.compile(r"([^:：\n]{1,50})[:：][*_]*\s*|\*\*([^*\n]{1,40})\*\*\s*(?:[-–—]\s*)?")
URL_ATTRIBUTES = ("href", "src", "srcset", "poster")


class Link(NamedTuple):
    href: str
    line: int
    in_html: bool = False


def github_slug(text: str) -> str:
    kept = (c for c in text.lower() if c.isalnum() or c in "-_ " or unicodedata.category(c)[0] == "M")
    return "".join(kept).replace(" ", "-")


def mkdocs_slug(text: str) -> str:
    """The anchor that stock MkDocs gives a heading, which other pages may already link to."""
    ascii_text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", ascii_text).strip().lower())


def split_explicit_id(heading: str) -> tuple[str, str]:
    """`Costs {#money}` as (`Costs`, `money`)."""
    match = _EXPLICIT_ID.search(heading) if heading.endswith("}") else None
    return (heading[: match.start()], match[1]) if match else (heading, "")


def lead_in(line: str) -> str:
    """The label that a line opens with: `Decision` of `**Decision:** We queue.` or `**Decision.** We…`."""
    match = _LEAD_IN.match(line)
    return (match[1] or match[2]).strip("*_ ") if match else ""


def links_in(text: str, line: int, definitions: Definitions) -> Iterator[Link]:
    """The targets of the links and images in inline text that starts at `line`."""
    if "]" not in text and "<" not in text:
        return
    position = 0
    for span in inline.spans(text, definitions):
        if span.kind in ("link", "image", "tag"):
            line, position = line + text.count("\n", position, span.start), span.start
        if span.kind in ("link", "image"):
            yield Link(span.href, line)
            if span.kind == "link":
                yield from links_in(span.text, line, definitions)
        elif span.kind == "tag":
            for name, value in inline.attributes(span.text):
                if name in URL_ATTRIBUTES:
                    urls = (
                        [source.strip().partition(" ")[0] for source in value.split(",")]
                        if name == "srcset"
                        else [value]
                    )
                    yield from (Link(url, line, in_html=True) for url in urls)


class Body:
    """A text's blocks, with the anchors, links and sections that are found in them when asked for."""

    def __init__(
        self, blocks: list[Block], definitions: Definitions, lifted_headings: Sequence[Block]
    ) -> None:
        self.blocks = blocks
        self.definitions = definitions
        self.texts = texts(blocks)
        self._lifted_headings = lifted_headings

    @cached_property
    def heading_ids(self) -> dict[int, list[str]]:
        """By line, a heading's anchor as GitHub makes it, then the one MkDocs would make if that differs."""
        headings = [*self._lifted_headings, *(block for block in self.texts if block.kind == "heading")]
        ids: dict[int, list[str]] = {}
        aliases: dict[str, int] = {}
        seen: Counter[str] = Counter()
        stock: Counter[str] = Counter()
        for heading in sorted(headings, key=lambda block: block.start):
            text, explicit = split_explicit_id(heading.text)
            words = inline.plain(text, self.definitions)
            slug = base = explicit or github_slug(words) or "section"
            while seen[slug]:
                slug = f"{base}-{seen[base]}"
                seen[base] += bool(seen[slug])
            seen[slug] += 1
            ids[heading.start] = [slug]
            if old := mkdocs_slug(words):
                aliases[f"{old}_{stock[old]}" if stock[old] else old] = heading.start
                stock[old] += 1
        for alias, line in aliases.items():
            if not seen[alias]:
                ids[line].append(alias)
        return ids

    @cached_property
    def anchors(self) -> frozenset[str]:
        return self.written_anchors.union(*self.heading_ids.values())

    @cached_property
    def written_anchors(self) -> frozenset[str]:
        """The anchors that are given by hand: `<a id="costs">` or `{#costs}`."""
        found: set[str] = set()
        for block in self.texts:
            if "<" in block.text:
                tags = (span.text for span in inline.spans(block.text) if span.kind == "tag")
                found.update(
                    value for tag in tags for name, value in inline.attributes(tag) if name in ("id", "name")
                )
            if "{" in block.text:
                found.update(re.findall(r"\{:?\s*#([\w-]+)", block.text))
        return frozenset(found)

    def find_anchor(self, fragment: str) -> str | None:
        """The anchor that `fragment` leads to. GitHub forgives letter case."""
        bare = fragment.removeprefix("user-content-")
        return next((anchor for anchor in (fragment, bare, bare.lower()) if anchor in self.anchors), None)

    @cached_property
    def links(self) -> list[Link]:
        return [
            link for block in self.texts for link in links_in(block.text, block.start + 1, self.definitions)
        ]

    @cached_property
    def footnote_marks(self) -> frozenset[str]:
        """The references to footnotes, each as `[^label]`."""
        written = (block.text for block in self.texts if block.kind != "html" or " markdown" in block.text)
        prose = (span.text for text in written for span in inline.spans(text) if span.kind == "text")
        return frozenset(mark for text in prose for mark in re.findall(r"\[\^[^\[\]\s]+\]", text))

    def comments(self) -> Iterator[str]:
        for block in self.texts:
            yield from (span.text for span in inline.spans(block.text) if span.kind == "comment")

    @cached_property
    def sections(self) -> dict[str, int]:
        """For each kind of section that the text has, the index of its first heading."""
        found: dict[str, int] = {}
        for index, block in enumerate(self.blocks):
            if block.kind == "heading" and (kind := section(block.text)):
                found.setdefault(kind, index)
        return found

    def opening_of_decision(self) -> str | None:
        """The first sentences of the Decision section, word for word."""
        index = self.sections.get("decision", self.sections.get("gist"))
        if index is None:
            return self._after_lead_in()
        words = ""
        for block in walk(self.blocks[index + 1 : index + 6]):
            if block.kind == "heading" and (
                words or block.level <= self.blocks[index].level or section(block.text) == "consequences"
            ):
                break
            if block.kind == "paragraph" and not block.text.startswith("!["):
                words = (
                    f"{words} {inline.plain(inline.still_said(block.text[:4000]), self.definitions)}".strip()
                )
                if len(words) > SUMMARY_CHARACTERS or (
                    words and not words.endswith((":", "：", ",", "because"))
                ):
                    break
        return shorten(words) or None

    def _after_lead_in(self) -> str | None:
        """The words after `**Decision:**`, in a record too short to have headings."""
        for block in (block for block in self.texts[:40] if block.kind == "paragraph"):
            rows = block.text[:4000].split("\n")
            for at, row in enumerate(rows):
                if section(lead_in(row)) == "decision":
                    rest = takewhile(lambda later: not later.startswith("**"), rows[at + 1 :])
                    words = " ".join([_LEAD_IN.sub("", row, count=1), *rest])
                    return shorten(inline.plain(inline.still_said(words), self.definitions)) or None
        return None


def shorten(text: str, most: int = SUMMARY_CHARACTERS) -> str:
    """`text` cut after a sentence or, failing that, after a word."""
    if len(text) <= most:
        return text
    ends = [match.start() for match in _SENTENCE_END.finditer(text, 0, most + 2)]
    if ends and ends[-1] > most // 5:
        return text[: ends[-1]]
    cut = text.rfind(" ", most // 2, most)
    return text[: cut if cut > 0 else most].rstrip(",;:") + "…"
