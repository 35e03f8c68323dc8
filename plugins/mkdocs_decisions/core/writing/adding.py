"""The ways to add a field to a header, or a value to a field, in the style that the header has."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model import Field, Record
from ..words.phrases import label_for
from ..words.vocabulary import RELATIONS, says_nothing
from .pieces import front_line, line_like
from .splices import Splice, after_line, end_of_line, last_line_of, replacing, without_lines

_TRAILING = re.compile(r"(?:\s*(?:\\|<br ?/?>)|\s*)$")  # what breaks a line, or is not seen


class Value(NamedTuple):
    """What a field is to say, in the body and in front matter."""

    markdown: str
    literal: str  # for front matter


def additions(record: Record, key: str, value: Value, peers: Sequence[Record]) -> Iterator[list[Splice]]:
    """Yields ways to add a value: into its field, else beside the status, else under the title."""
    header = [field for field in record.fields if field.in_header]
    for field in (field for field in header if field.key == key):
        yield (
            _into_front_matter(record, field, value) if field.literal else _into_a_line(record, field, value)
        )
    anchors = [field for wanted in ("status", "date") for field in header if field.key == wanted]
    for anchor in (anchors or header[-1:])[:2]:
        if anchor.literal:
            yield from _new_key(record, anchor, key, value, peers)
        else:
            yield from _new_line(record, anchor, _label(record, key, peers), value.markdown)
    yield from _under_the_title(record, key, value, peers)


def removals(record: Record, key: str) -> list[Splice]:
    """Returns the splices that take out a field's lines, where it has them to itself."""
    splices = []
    for field in (field for field in record.fields if field.in_header and field.key == key):
        is_alone = sum(other.line == field.line for other in record.fields) == 1
        lines = (
            range(field.line - 1, field.line)
            if field.style == "table"
            else range(field.lifts.start, last_line_of(record.document, field) + 1)
        )
        lines = range(field.line - 1, _last_line(record, field) + 1) if field.literal else lines
        splices += (
            [without_lines(record.document, lines)] if is_alone and not says_nothing(field.value) else []
        )
    return splices


def _like(key: str, peers: Sequence[Record], literal: bool) -> Iterator[tuple[Record, Field]]:
    """Yields the same field of other records, the latest first."""
    for peer in reversed(peers):
        fields = (field for field in peer.fields if field.key == key and field.in_header)
        yield from ((peer, field) for field in fields if field.literal == literal)


def _label(record: Record, key: str, peers: Sequence[Record]) -> str:
    """Returns the label that other records in this language give a field, else our own."""
    alike = (
        field.label
        for peer, field in _like(key, peers, False)
        if peer.header_language == record.header_language
    )
    return next((label for label in alike if "(" not in label), label_for(record.header_language, key))


def _last_line(record: Record, field: Field) -> int:
    """Returns the zero-based line at which a value in front matter ends."""
    lines, at = record.document.lines, field.line - 1
    indent = len(lines[at]) - len(lines[at].lstrip())
    while at + 1 < len(lines) and re.match(rf" {{{indent}}}(?: +\S|- |\])", lines[at + 1]):
        at += 1
    return at


def _written(record: Record, key: str, text: str) -> str:
    """Spells a value for front matter. An id is quoted, as YAML would take `0010` for 8."""
    is_toml = bool(record.document.front and record.document.front.toml)
    return text if key not in RELATIONS and not is_toml else json.dumps(text, ensure_ascii=False)


def _into_front_matter(record: Record, field: Field, value: Value) -> list[Splice]:
    """Adds a relation to those that a key has. Any other value, or a placeholder, is replaced."""
    document, last = record.document, _last_line(record, field)
    spelt = _written(record, field.key, value.literal)
    if dash := last >= field.line and re.match(r"\s*- ", document.lines[last]):
        return [after_line(document, last, dash[0] + spelt)]
    written = re.sub(r"\s+#.*$|\s+$", "", document.text[field.start : end_of_line(document, last)])
    old, end = written.strip(), field.start + len(written)
    if says_nothing(field.value) or field.key not in RELATIONS:
        return [replacing(document, field.start, end, f" [{spelt}]" if old == "[]" else f" {spelt}")]
    if isinstance(field.data, list):
        at = field.start + len(written.removesuffix("]").rstrip(", \n"))
        return [replacing(document, at, at, f", {spelt}")]
    return [replacing(document, field.start, end, f" [{old}, {spelt}]")]


def _into_a_line(record: Record, field: Field, value: Value) -> list[Splice]:
    """Adds a relation to those that a field in the body has. Any other value is replaced."""
    document = record.document
    last = field.value.rpartition("\n")[2]
    end = end_of_line(
        document, last_line_of(document, field) if "table" not in field.style else field.line - 1
    )
    if not last:
        marks = re.compile(r"[*_:： ]*(?:\| ?)?").match(document.text, field.start)
        at = marks.end() if marks and field.style != "section" else end
        gap = "\n\n" if field.style == "section" else "" if document.text[at - 1] == " " else " "
        return [replacing(document, at, at, gap + value.markdown)]
    at = document.text.find(last, field.start, end)
    if at < 0:
        return []
    if says_nothing(field.value) or field.key not in RELATIONS:
        return [replacing(document, at, at + len(last), value.markdown)]
    at += len(last.rstrip("."))
    return [replacing(document, at, at, f", {value.markdown}")]


def _new_key(
    record: Record, anchor: Field, key: str, value: Value, peers: Sequence[Record]
) -> Iterator[list[Splice]]:
    """Yields ways to add a key to front matter, spelt as other records spell it, and a list if theirs is."""
    name, is_a_list = _key_like(record, key), key == "supersedes"
    for peer, field in list(_like(key, peers, True))[:1]:
        name = re.split(r"\s*[:=]", peer.document.lines[field.line - 1].strip())[0]
        is_a_list = isinstance(field.data, list)
    spelt = _written(record, key, value.literal)
    line = front_line(record, name, f"[{spelt}]" if is_a_list else spelt)
    row = record.document.lines[anchor.line - 1]
    yield [
        after_line(record.document, _last_line(record, anchor), row[: len(row) - len(row.lstrip())] + line)
    ]
    if front := record.document.front:
        yield [after_line(record.document, front.start, line)]


def _key_like(record: Record, key: str) -> str:
    """Spells a key like the others: `supersededBy` beside `reviewBy`, `superseded-by` beside `see-also`."""
    names = " ".join(record.header.meta)
    if re.search(r"[a-z][A-Z]", names):
        return re.sub(r"_(.)", lambda match: match[1].upper(), key)
    return key.replace("_", "-") if "-" in names else key


def _new_line(record: Record, anchor: Field, label: str, text: str) -> Iterator[list[Splice]]:
    """Yields ways to add a field under `anchor`, in the same style."""
    document, lines = record.document, record.document.lines
    last = last_line_of(document, anchor)
    if anchor.style == "table":
        at = anchor.line - 1 + (anchor.line - 1 == anchor.lifts.start)  # past the head's rule
        yield [after_line(document, at, f"| {label} | {text} |")]
    elif anchor.style == "section" and anchor.key == "status":
        yield [after_line(document, last, f"\n{label} {text}")]
        yield [after_line(document, last, f"\n{label}: {text}")]
    elif anchor.style == "line":
        line, trailing = line_like(record, anchor, label, text), _TRAILING.search(lines[last])
        is_packed = any(
            field.style == "line" and abs(field.line - anchor.line) == 1 for field in record.fields
        )
        is_an_item = re.match(r"[\s>]*[-*+] ", line)
        gap = "" if is_packed or is_an_item else line[: len(line) - len(line.lstrip("> "))].rstrip() + "\n"
        yield [after_line(document, last, gap + line + (trailing[0] if trailing else ""))]
    if anchor.key == "status" and (at := document.text.find(anchor.value, anchor.start)) >= 0:
        at += len(anchor.value)
        yield [replacing(document, at, at, f"; {label[0].lower()}{label[1:]} {text}")]


def _under_the_title(
    record: Record, key: str, value: Value, peers: Sequence[Record]
) -> Iterator[list[Splice]]:
    """Yields ways to add a field to a record with no header. The line is shaped as another record's."""
    document, front = record.document, record.document.front
    if front and next(_like(key, peers, True), None):
        yield [
            after_line(document, front.start, front_line(record, key, _written(record, key, value.literal)))
        ]
    label = _label(record, key, peers)
    line = f"{label}: {value.markdown}"
    for peer, field in list(_like(key, peers, False))[:1]:
        line = line_like(peer, field, label, value.markdown) if field.style == "line" else line
    if record.heading:
        is_tight = "".join(document.lines[record.heading.end : record.heading.end + 1]).strip()
        yield [after_line(document, record.heading.end - 1, f"\n{line}" + "\n" * bool(is_tight))]
    if front:
        yield [
            after_line(document, front.start, front_line(record, key, _written(record, key, value.literal)))
        ]
    elif not record.entry:
        yield [replacing(document, 0, 0, f"{line}\n\n")]
