"""From a file's text to its located fields, its title, and the lines that they take from the body."""

from __future__ import annotations

from ..markdown import inline
from ..markdown.blocks import Block, walk
from ..markdown.body import split_explicit_id
from ..model import Page
from ..words.vocabulary import Vocabulary, section, words_of
from .names import Name
from .styles import EXTRACTORS
from .styles.outline import Outline
from .titles import Title, split_title


def read_header(page: Page, name: Name, vocabulary: Vocabulary) -> Title:
    """Fill in the fields and title of `page`. Raises only `LimitExceeded`."""
    outline = Outline(page, vocabulary)
    page.definitions = outline.definitions
    for extract in EXTRACTORS:
        page.fields += list(extract(outline))

    headed = [split_title(_words(block, outline), name.number) for block in outline.title]
    stated = [split_title(field.text, name.number) for field in page.fields if field.key == "title"]
    candidates = (stated + headed) if page.get("title") and page.fields[0].literal else (headed + stated)
    title = next((each.title for each in candidates if each.title), "")
    digits = next((each.digits for each in candidates if each.digits), "")
    page.title = (
        title or _from_name(name) or next((_words(block, outline) for block in outline.title), name.stem)
    )
    page.heading = outline.title[0] if outline.title else None

    lifted = {number for field in page.fields for number in field.lifts}
    for block, each in zip(outline.title, headed, strict=True):
        # A heading that says more than the front matter's title stays, so that no word is lost.
        if set(words_of(each.title)) <= set(words_of(page.title)):
            lifted.update(range(block.start, block.end))
    _tidy(outline, lifted)
    page.lifted = frozenset(lifted)
    page.lifted_headings = [
        block for block in outline.blocks if block.kind == "heading" and block.start in lifted
    ]
    return Title(title, digits)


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
