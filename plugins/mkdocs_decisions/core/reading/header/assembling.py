"""From a file's text to its located fields, its title, and the lines that they take from the body."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ... import limits
from ...markdown import inline
from ...markdown.blocks import Block, walk
from ...markdown.body import Body, shorten, split_explicit_id
from ...markdown.document import Document
from ...model import Field, Header, Name, Text
from ...model.rules import Rule, RuleFault
from ...model.values import stated
from ...words.folding import words_of
from ...words.vocabulary import Vocabulary, says_nothing, section
from ..naming.titles import Title, title_after
from ..rules.record import read_rules
from .affects import affects_fields, read_affects
from .numbering import read_number
from .styles import EXTRACTORS
from .styles.outline import Outline

_SLUG = re.compile(r"[a-z0-9]++(?:[-_][a-z0-9]++)++")
_COLON = re.compile("[:=]")
_LONGEST_DESCRIPTION = 120


def read_header(text: Text, vocabulary: Vocabulary) -> Header:
    """Finds the fields, title and number of a text. Raises only `LimitExceeded`."""
    outline, name = Outline(text, vocabulary), text.name
    for extract in EXTRACTORS:
        outline.fields += list(extract(outline))
    fields = tuple(_with_starts(outline.fields, text.document))
    headed = [title_after(name, _words(block, outline)) for block in outline.title]
    if text.entry:
        headed = [Title(text.entry.title) for _ in headed]
    title = _title(fields, name, headed)
    if not text.entry and (not title.title or section(title.title) == "metadata"):
        title = title._replace(title=_under_name(fields, name) or title.title)
    words = title.title or _without_a_title(outline)
    lifted = _lifted_lines(outline, headed, words)
    number, prefix, code = read_number(outline, title)
    affects = [pattern for field in affects_fields(fields) for pattern in read_affects(field, outline)]
    rules = list(read_rules(fields, text.document))
    return Header(
        title=words,
        heading=outline.title[0] if outline.title else None,
        fields=fields,
        lifted=frozenset(lifted),
        lifted_headings=tuple(
            block for block in outline.blocks if block.kind == "heading" and block.start in lifted
        ),
        definitions=outline.definitions,
        meta=outline.meta,
        sound_front_matter=outline.sound_front_matter,
        number=number,
        prefix=prefix,
        code=code,
        has_a_numbered_title=bool(title.digits),
        affects=tuple(affects),
        rules=tuple(rule for rule in rules if isinstance(rule, Rule)),
        rule_faults=tuple(fault for fault in rules if isinstance(fault, RuleFault)),
        findings=tuple(outline.notes.findings),
    )


def _lifted_lines(outline: Outline, headed: list[Title], title: str) -> set[int]:
    """Returns the lines that the header takes from the body.

    A heading that says more than the front matter's title stays, so that no word is lost.
    """
    lifted = outline.taken
    for block, heading in zip(outline.title, headed, strict=True):
        if set(words_of(heading.title)) <= set(words_of(title)):
            lifted.update(range(block.start, block.end))
    _tidy(outline, lifted)
    return lifted


def _with_starts(fields: list[Field], document: Document) -> Iterator[Field]:
    """Gives each field the start of its value: on its line, past the fields before it and past its label."""
    text, starts = document.text, document.line_starts
    reached: dict[int, int] = {}
    for field in fields:
        line = min(field.line, len(starts) - 1)
        start = reached.get(line, starts[line - 1]) if field.in_header else starts[line - 1]
        end = min(starts[line], start + limits.FIELD_CHARACTERS)
        start += _label_width(field, text[start:end])
        first = field.value.partition("\n")[0]
        if field.in_header and not field.literal and (found := text.find(first, start, end)) >= 0:
            reached[line] = found + len(first)
        yield replace(field, start=start)


def _label_width(field: Field, row: str) -> int:
    if field.literal:
        return colon.end() if (colon := _COLON.search(row)) else 0
    in_heading = field.style == "section" and field.line == field.lifts.start + 1
    before, label, _ = row.partition(field.label) if field.label else ("", "", "")
    return len(before + label) if label and (in_heading or field.style in ("line", "table")) else 0


def _title(found: Sequence[Field], name: Name, headed: list[Title]) -> Title:
    """Returns the title and the number before it.

    Front matter's title comes before the heading's, unless it is a slug such as `retry-budgets`.
    """
    fields = [field for field in found if field.key == "title"]
    titled = [title_after(name, field.text) for field in fields]
    leads = bool(fields) and fields[0].literal and not _SLUG.fullmatch(titled[0].title)
    candidates = titled + headed if leads else headed + titled
    numbered = next((candidate for candidate in candidates if candidate.digits), Title(""))
    return numbered._replace(title=next((candidate.title for candidate in candidates if candidate.title), ""))


def _under_name(fields: Sequence[Field], name: Name) -> str:
    """Returns the title in a `Name:` field. Beside a title of any other kind, that may be anything's name."""
    field = stated(fields, "name")
    words = title_after(name, field.text).title if field and not says_nothing(field.text) else ""
    return "" if words.startswith(("(", "<", "{")) else words  # a template's `(fill in the name)`


def _without_a_title(outline: Outline) -> str:
    """Returns words to stand for a missing title.

    Where the title is only `ADR-002`, a short description says more than the file's name.
    """
    summary, entry, name = stated(outline.fields, "summary"), outline.text.entry, outline.text.name
    description = summary.text if summary else ""
    if entry:
        return entry.title or shorten(description or _opening(outline), _LONGEST_DESCRIPTION) or name.stem
    if stated(outline.fields, "title") and 0 < len(description) <= _LONGEST_DESCRIPTION:
        return description
    return _from_name(name) or next((_words(block, outline) for block in outline.title), name.stem)


def _opening(outline: Outline) -> str:
    """The first words of an entry whose heading is only a code or a date."""
    body = Body(*outline.text.document.parse(outline.taken), [])
    first = (inline.plain(block.text[:1000]) for block in body.texts if block.kind == "paragraph")
    return (body.opening_of_decision() or next(first, "")).rstrip(".")


def _words(heading: Block, outline: Outline) -> str:
    text = split_explicit_id(heading.text)[0][:2000]
    spans = inline.spans(text, outline.definitions)
    without_images = "".join(
        text[s.start : s.end] for s in spans if s.kind != "image" and not s.text.startswith("![")
    )
    return inline.plain(without_images, outline.definitions)


def _from_name(name: Name) -> str:
    words = " ".join(name.rest.replace("_", " ").replace("-", " ").strip(". ").split())
    return words[:1].upper() + words[1:]


def _tidy(outline: Outline, lifted: set[int]) -> None:
    """Lift the wrappers that fields leave empty, and keep a heading that still has text under it."""

    def emptied(block: Block) -> bool:
        if block.children:
            return all(map(emptied, block.children))
        rows = enumerate(inline.uncommented(block.text).split("\n"), block.start)
        return all(number in lifted or not row.strip() or row.startswith("[!") for number, row in rows)

    def lift(block: Block) -> None:
        lifted.update(range(block.start, block.end))

    for block in walk(outline.blocks):
        wraps = block.kind in ("quote", "container") and not lifted.isdisjoint(range(block.start, block.end))
        if wraps and emptied(block):
            lift(block)
    for part in outline.sections:
        if part.heading.start in lifted or section(part.heading.text) == "metadata":
            rest = [
                block
                for block in part.blocks
                if block.kind not in ("rule", "definition") and not emptied(block)
            ]
            if not rest:
                lift(part.heading)
            elif (
                ":" not in part.heading.text.rstrip(":*_")
                and outline.heading_key(part.heading.text) == "status"
            ):
                lifted.difference_update(range(part.heading.start, part.heading.end))
    for block in outline.blocks:
        if block.kind == "definition":
            lifted.difference_update(range(block.start, block.end))
