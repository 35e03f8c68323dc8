"""From a file's text to its located fields, its title, and the lines that they take from the body."""

from __future__ import annotations

import re

from ... import limits
from ...markdown import inline
from ...markdown.blocks import Block, walk
from ...markdown.body import Body, shorten, split_explicit_id
from ...model import Field, Name, Page
from ...words.folding import words_of
from ...words.vocabulary import Vocabulary, section
from ..naming.titles import Title, split_title
from .styles import EXTRACTORS
from .styles.outline import Outline

_SLUG = re.compile(r"[a-z0-9]++(?:[-_][a-z0-9]++)++")
_COLON = re.compile("[:=]")
_LONGEST_DESCRIPTION = 120


def read_header(page: Page, name: Name, vocabulary: Vocabulary) -> Title:
    """Fill in the fields and title of `page`. Raises only `LimitExceeded`."""
    outline = Outline(page, vocabulary)
    page.definitions = outline.definitions
    for extract in EXTRACTORS:
        page.fields += list(extract(outline))
    _find_starts(page)

    headed = [split_title(_words(block, outline), name.number, name.prefix) for block in outline.title]
    if page.entry:
        headed = [Title(page.entry.title) for _ in headed]
    title = _title(page, name, headed)
    page.heading = outline.title[0] if outline.title else None
    page.title = title.title or _without_a_title(page, name, outline)

    lifted = outline.taken
    for block, each in zip(outline.title, headed, strict=True):
        # A heading that says more than the front matter's title stays, so that no word is lost.
        if set(words_of(each.title)) <= set(words_of(page.title)):
            lifted.update(range(block.start, block.end))
    _tidy(outline, lifted)
    page.lifted = frozenset(lifted)
    page.lifted_headings = [
        block for block in outline.blocks if block.kind == "heading" and block.start in lifted
    ]
    return title


def _find_starts(page: Page) -> None:
    """Set where each value starts: on its line, past the fields before it and past its label."""
    text, starts = page.document.text, page.document.line_starts
    reached: dict[int, int] = {}
    for field in page.fields:
        line = min(field.line, len(starts) - 1)
        start = reached.get(line, starts[line - 1]) if field.in_header else starts[line - 1]
        end = min(starts[line], start + limits.FIELD_CHARACTERS)
        field.start = start + _label_width(field, text[start:end])
        first = field.value.partition("\n")[0]
        if field.in_header and not field.literal and (found := text.find(first, field.start, end)) >= 0:
            reached[line] = found + len(first)


def _label_width(field: Field, row: str) -> int:
    if field.literal:
        return colon.end() if (colon := _COLON.search(row)) else 0
    in_heading = field.style == "section" and field.line == field.lifts.start + 1
    before, label, _ = row.partition(field.label) if field.label else ("", "", "")
    return len(before + label) if label and (in_heading or field.style in ("line", "table")) else 0


def _title(page: Page, name: Name, headed: list[Title]) -> Title:
    """Front matter's title comes before the heading's, unless it is a slug such as `retry-budgets`."""
    fields = [field for field in page.fields if field.key == "title"]
    stated = [split_title(field.text, name.number, name.prefix) for field in fields]
    leads = bool(fields) and fields[0].literal and not _SLUG.fullmatch(stated[0].title)
    candidates = stated + headed if leads else headed + stated
    numbered = next((each for each in candidates if each.digits), Title(""))
    return numbered._replace(title=next((each.title for each in candidates if each.title), ""))


def _without_a_title(page: Page, name: Name, outline: Outline) -> str:
    """Where the title is only `ADR-002`, a short description says more than the file's name."""
    description = page.text_of("summary")
    if page.entry:
        return page.entry.title or shorten(description or _opening(page), _LONGEST_DESCRIPTION) or name.stem
    if page.get("title") and 0 < len(description) <= _LONGEST_DESCRIPTION:
        return description
    return _from_name(name) or next((_words(block, outline) for block in outline.title), name.stem)


def _opening(page: Page) -> str:
    """The first words of an entry whose heading is only a code or a date."""
    body = Body(*page.document.parse([line for field in page.fields for line in field.lifts]), [])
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
    for each in outline.sections:
        if each.heading.start in lifted or section(each.heading.text) == "metadata":
            rest = [
                block
                for block in each.blocks
                if block.kind not in ("rule", "definition") and not emptied(block)
            ]
            if not rest:
                lift(each.heading)
            elif (
                ":" not in each.heading.text.rstrip(":*_")
                and outline.heading_key(each.heading.text) == "status"
            ):
                lifted.difference_update(range(each.heading.start, each.heading.end))
    for block in outline.blocks:
        if block.kind == "definition":
            lifted.difference_update(range(block.start, block.end))
