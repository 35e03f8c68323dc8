"""Field lines near the title: plain, bold or in bullets, one or several to a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import Field
from ...words.dates import find_dates
from ...words.vocabulary import Vocabulary, fold, section, small, snake
from ..statements import is_bare_status
from .outline import Outline, item_lines, only_text, unquoted

_OPEN = r"(?P<open>\*{1,3}|_{1,2}|`|<(?:b|strong)>)"
_CLOSE = r"(?:\*{1,3}|_{1,2}|`|</(?:b|strong)>)"
_DECOR = r"(?:[^\w\s*`<\[(\"'!~|]|:\w+:)*+\s*"
_LABEL = r"(?P<label>[^\W_](?:[^:：*`<>\[\]|\n_]|(?<=\w)_(?=[^\W_])){0,48}?)"
_WITH_COLON = re.compile(
    rf"{_DECOR}{_OPEN}?{_DECOR}{_LABEL}\s*(?P<early>{_CLOSE})?\s*[:：]:?(?!//)(?(early)|(?(open)\s*(?P<late>{_CLOSE})?))\s*"
)
_WITHOUT_COLON = re.compile(rf"{_DECOR}(?:{_OPEN}{_LABEL}{_CLOSE}\s*[-–—=]?|(?P<plain>\w+) +[-–—=])\s+")
_SEPARATOR = re.compile(r"\s[|·•—–/]\s|[｜・；]|<br ?/?>|\s{2,}|(?:&nbsp;|&emsp;)+|[,;.]\s|\s", re.IGNORECASE)
_WRAPPED = re.compile(r"(?is) *<(p|div)\b[^>\n]*>(.*)</\1>\s*")
_LINE_BREAK = re.compile(r"(?:\\|<br ?/?>)$", re.IGNORECASE)
_ALERT = re.compile(r"\[!\w+\]")


class Labelled(NamedTuple):
    key: str
    label: str
    value: str
    known: bool


def split_label(text: str, vocabulary: Vocabulary) -> Labelled | None:
    """`**Status:** accepted` as its label and value, however it is emphasised."""
    match = _WITH_COLON.match(text)
    if match:
        label, value = match["label"].strip(), text[match.end() :]
        if match["open"] and not (match["early"] or match["late"]):  # **Status: accepted.** And more
            value = re.sub(_CLOSE, "", value, count=1)
    elif match := _WITHOUT_COLON.match(text):
        label, value = match["label"] or match["plain"], text[match.end() :]
        if vocabulary.key(label) not in ("status", "date", "deciders", "supersedes", "superseded_by"):
            return None
    else:
        return None
    value = _LINE_BREAK.sub("", value.strip()).strip()
    key = field_key(label, value, vocabulary)
    if not key and (len(label.split()) > 4 or section(label) or re.search(r"[.,;!?，。]", label)):
        return None
    return Labelled(key or snake(label), label, value, key is not None)


def field_key(label: str, value: str, vocabulary: Vocabulary) -> str | None:
    """The key of a label, some of which mean a field only before a date or a status."""
    if key := vocabulary.key(label):
        return key
    if fold(label) == "review":
        return "review_by" if any(find_dates(fold(value))) else None
    return "status" if section(label) == "decision" and is_bare_status(value, vocabulary) else None


def split_line(text: str, vocabulary: Vocabulary) -> list[Labelled]:
    """The fields on one line."""
    first = split_label(text, vocabulary)
    if not first:
        return []
    fields = [first]
    while len(fields) < 20 and (cut := _next_field(fields[-1], vocabulary)):
        fields[-1] = fields[-1]._replace(value=fields[-1].value[: cut[0]].strip())
        fields.append(cut[1])
    return fields


def _next_field(field: Labelled, vocabulary: Vocabulary) -> tuple[int, Labelled] | None:
    value = field.value
    if not re.search("[:：]", value):
        return None
    spans = inline.spans(value[:2000])
    opaque = [range(span.start, span.end) for span in spans if span.kind in ("code", "link", "image")]
    for separator in _SEPARATOR.finditer(value, 0, 2000):
        before, rest = value[: separator.start()], value[separator.end() :].lstrip()
        if any(separator.start() in each for each in opaque) or before.count("(") > before.count(")"):
            continue
        following = split_label(rest, vocabulary) if re.search("[:：]", rest[:60]) else None
        if not following:
            continue
        strong = bool(separator[0].strip(" ,;.—–/；"))
        stands_out = rest[:1].isupper() or rest.startswith(("**", "__")) or not rest[:1].isascii()
        qualified = small("partly").any_in(fold(before[-14:]))  # Partly Superseded by: …
        if (
            strong
            or (following.known and stands_out and before and not qualified)
            or (before and rest.startswith("**"))
        ):
            return separator.start(), following
    return None


def paragraph_fields(block: Block, vocabulary: Vocabulary) -> list[tuple[Field, bool]]:
    """The fields of a paragraph, each with whether we know its label. Other lines continue a value."""
    found: list[tuple[Field, bool]] = []
    rows = inline.uncommented(block.text).split("\n")
    for number, row in enumerate(rows, block.start):
        row = row.strip()
        fields = split_line(row, vocabulary)
        wrapped = (
            found
            and fields
            and not fields[0].known
            and row[:1].islower()
            and found[-1][0].label[:1].isupper()
        )
        if fields and not wrapped:
            lifts = range(number, block.end)
            found += [
                (Field(key, label, value, number + 1, "line", lifts), known)
                for key, label, value, known in fields
            ]
        elif found:
            field = found[-1][0]
            field.value = f"{field.value}\n{row}".strip()
        elif len(rows) <= 2 and (key := vocabulary.key(row)) in ("status", "date") and key:  # a label alone
            found.append(
                (Field(key, inline.plain(row), "", number + 1, "line", range(number, block.end)), True)
            )
        elif row and not _ALERT.fullmatch(row) and row[-1] not in ".)]*_|" and len(row) > 60:
            break  # prose that happens to wrap before a word and a colon
    return found


def _list_fields(block: Block, vocabulary: Vocabulary) -> list[tuple[Field, bool]]:
    found: list[tuple[Field, bool]] = []
    for item in block.children:
        if item.children and item.children[0].kind == "paragraph":
            fields = paragraph_fields(item.children[0], vocabulary)
            if fields and only_text(item):
                last = fields[-1][0]
                last.value = "\n".join(
                    [last.value, *(row for c in item.children[1:] for row in item_lines(c))]
                ).strip()
                last.lifts = range(item.start, item.end)
            found += fields
    return found


def block_fields(block: Block, vocabulary: Vocabulary) -> list[tuple[Field, bool]]:
    if block.kind == "html" and (wrapped := _WRAPPED.fullmatch(block.text)):
        return paragraph_fields(Block("paragraph", block.start, block.end, wrapped[2]), vocabulary)
    if block.kind == "html":
        return paragraph_fields(block, vocabulary) if block.text.lstrip().startswith("<!--") else []
    if block.kind == "paragraph":
        return paragraph_fields(block, vocabulary)
    return _list_fields(block, vocabulary) if block.kind == "list" else []


def fields_of(blocks: list[Block], vocabulary: Vocabulary) -> Iterator[Field]:
    """The fields in a run of blocks. A label that we do not know counts only beside one that we do."""
    after_fields = False
    taken = None
    for index, block in enumerate(blocks):
        if block is taken or (block.kind == "html" and not inline.plain(block.text)):
            continue
        found = block_fields(block, vocabulary)
        if not any(known for _, known in found):
            beside = after_fields and all(not small("lead").at(fold(field.label)) for field, _ in found)
            if not (beside and found and all(0 < len(field.value) < 400 for field, _ in found)):
                after_fields = False
                continue
        last, following = found[-1][0], blocks[index + 1 : index + 2]
        if not last.value and block.kind == "paragraph" and following and only_text(value := following[0]):
            short = last.key in ("status", "date") and not block_fields(value, vocabulary)
            if short or value.kind != "paragraph":
                last.value, last.lifts = "\n".join(item_lines(value)), range(block.start, value.end)
                taken = value
        after_fields = True
        yield from (field for field, _ in found)


def extract(outline: Outline) -> Iterator[Field]:
    return fields_of(list(unquoted(outline.near_title)), outline.vocabulary)
