"""A header's values as HTML. Markdown in them is drawn, and any HTML is escaped."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from ...core import limits
from ...core.markdown import inline, parsing
from ...core.markdown.blocks import Block, walk
from ...core.markdown.plain_data import as_text
from ...core.model import Field, Record
from ...core.reading.header.styles.outline import only_text
from ...core.words.folding import words_of
from ..links.linker import Linker
from ..markdown.emoji import with_emoji
from ..markdown.inline_writer import record_anchor

_SLOT = re.compile("\ue000(\\d+)\ue001")
_DAY = re.compile(r"(?<![\w/-])\d{4}-\d\d-\d\d(?![\w/-])")
_ITEM = re.compile(r"(?m)^\s*(?:[-*+]|\d{1,3}[.)]) ")
_QUOTING = re.compile(r"^(?: {0,3}> ?)+")


@cache
def _inline_markdown() -> MarkdownIt:
    return MarkdownIt("zero", {"breaks": True}).enable(
        ["emphasis", "strikethrough", "backticks", "escape", "entity", "newline"]
    )


def as_list(items: list[Markup]) -> Markup:
    """Returns several values as a list, and one as it is."""
    if len(items) == 1:
        return items[0]
    return Markup(
        '<ul class="decision-values">{}</ul>'.format("\n".join(f"<li>{html}</li>" for html in items))
    )


def _external(url: str, label: str) -> Markup:
    if re.match(r"(?i)https?://", url):
        return Markup('<a href="{}">{}</a>').format(url, label)
    return escape(label if label == url else f"{label} ({url})".removesuffix(" ()"))


def literal(text: str) -> Markup:
    """Returns a value of front matter as HTML: text, or a link if it is a URL."""
    if re.fullmatch(r"https?://\S+", text):
        return _external(text, text)
    return Markup(_DAY.sub(r"<time>\g<0></time>", str(escape(text))))


def _structured(part: Any) -> Markup:
    """Returns a member of a list in front matter as HTML. One with a `url` is a link."""
    if not isinstance(part, dict) or "url" not in part:
        return literal(as_text(part, ", "))
    url, label = as_text(part["url"]), as_text(part.get("label") or part["url"])
    rest = " ".join(as_text(value) for key, value in part.items() if key not in ("url", "label"))
    return _external(url, label) + (f" ({rest})" if rest else "")


def _balanced(text: str) -> str:
    """Drops the end of an emphasis that opened before the label: `accepted.** This record…`"""
    return text.replace("**", "", 1) if text.count("**") % 2 else text


class Values:
    """Writes the values of one record's fields."""

    def __init__(self, record: Record, linker: Linker, footnotes: Mapping[str, int]) -> None:
        """`footnotes` has each note's number by its label. It is empty where the host numbers them."""
        self._footnotes = footnotes
        self._record = record
        self._linker = linker

    def of(self, field: Field, without: int = 0, is_a_sentence: bool = True) -> Markup:
        """Returns a value as HTML, less its first `without` characters. The rest may open a sentence."""
        rest = partial(_rest, without=without) if is_a_sentence else lambda text: text[without:]
        if field.literal or len(field.value) > limits.FIELD_CHARACTERS:
            has_parts = isinstance(field.data, list) and any(isinstance(part, dict) for part in field.data)
            return (
                as_list([_structured(part) for part in field.data])
                if has_parts
                else literal(rest(field.text))
            )
        if found := self._blocks_of(field, without):
            return self._blocks(found)
        text = _balanced(rest(field.value))
        return self.markdown(
            text if field.key in ("deciders", "tags") else re.sub(r"(?<=.{60})\n|\n(?=[a-z(])", " ", text)
        )

    def _blocks_of(self, field: Field, without: int) -> list[Block]:
        """Returns the value's blocks as written, if it holds a list. A value has only an item to a line."""
        if "\n" not in field.value or not field.lifts or "table" in field.style:
            return []
        first, *rest = (
            _QUOTING.sub("", line) for line in self._record.document.lines[field.line - 1 : field.lifts.stop]
        )
        opening = field.value.partition("\n")[0]
        is_under_its_heading = field.style == "section" and field.line > field.lifts.start + 1
        first = first if is_under_its_heading else opening * (opening in first)
        text = (
            (_rest(first, without) if first.startswith(opening) else first)
            + "\n"
            + textwrap.dedent("\n".join(rest))
        )
        found = parsing.parse(_balanced(text))[0] if _ITEM.search(text) else []
        is_alone = not any(
            field.line < other.line <= field.lifts.stop for other in self._record.fields if other.in_header
        )
        is_whole = set(words_of(field.value[without:])) <= set(words_of(text))
        return found if is_alone and is_whole and all(map(only_text, found)) else []

    def _blocks(self, found: list[Block]) -> Markup:
        parts = []
        for block in found:
            if block.kind == "list":
                tag = "ol" if block.mark in ".)" else "ul"
                items = "".join(f"<li>{self._blocks(item.children)}</li>" for item in block.children)
                parts.append(f'<{tag} class="decision-items">{items}</{tag}>')
            else:
                parts.append(
                    self._blocks(block.children) or f"<p>{self.markdown(' '.join(block.text.split()))}</p>"
                )
        return Markup("\n".join(parts))

    def markdown(self, text: str, in_link: bool = False) -> Markup:
        """Returns inline Markdown as HTML, with links rewritten and mentions linked."""
        slots: list[str] = []

        def slot(html: str) -> str:
            slots.append(html)
            return f"\ue000{len(slots) - 1}\ue001"

        def words(source: str) -> str:
            source = _DAY.sub(lambda day: slot(f"<time>{day[0]}</time>"), with_emoji(source))
            source = inline.FOOTNOTE_MARK.sub(lambda mark: slot(self._footnote(mark, in_link)), source)
            return (
                source
                if in_link
                else self._linker.link_mentions(
                    source, lambda written, other: slot(record_anchor(self._linker, other, escape(written)))
                )
            )

        parts = []
        text = text.replace("\ue000", "")
        for span in inline.spans(text, self._record.definitions):
            source = text[span.start : span.end]
            if span.kind in ("link", "image", "url"):
                parts.append(slot(self._anchor(span, in_link)))
            elif span.kind == "tag" and source.lower().startswith("<br"):
                parts.append("\n")
            elif span.kind != "comment":
                parts.append(words(source) if span.kind == "text" else source)
        joined = "".join(parts)
        html = (
            _inline_markdown().renderInline(joined)
            if re.search(r"[*_~`\\&\n]", joined)
            else str(escape(joined))
        )
        return Markup(
            _SLOT.sub(lambda match: slots[int(match[1])] if int(match[1]) < len(slots) else "", html)
        )

    def _footnote(self, mark: re.Match[str], in_link: bool) -> str:
        """Returns the mark of a footnote, which links to the note."""
        body = self._linker.contents.footnotes.as_shown(self._record).body
        label, number = mark[1], self._footnotes.get(mark[1], mark[1])
        if in_link or not any(block.mark == f"{mark[0]}:" for block in walk(body.blocks)):
            return Markup("<sup>{}</sup>").format(number)
        return Markup('<sup><a href="#fn:{}">{}</a></sup>').format(label, number)

    def _anchor(self, span: inline.Span, in_link: bool) -> str:
        label = self.markdown(span.text, in_link=True) if span.kind == "link" else escape(span.text)
        link = self._linker.rewrite(span.href, "html", image=span.kind == "image")
        if link and span.kind == "image":
            return Markup('<img src="{}" alt="{}">').format(link.href, span.text)
        if not link or in_link:
            return label
        if link.record:
            return record_anchor(self._linker, link.record, label, link.href)
        return Markup('<a href="{}">{}</a>').format(link.href, label)


def _rest(text: str, without: int) -> str:
    """Returns the text less its first `without` characters, and then with a capital."""
    return text[without : without + 1].upper() + text[without + 1 :] if without else text
