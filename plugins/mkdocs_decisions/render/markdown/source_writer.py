"""A file's own text with only its links changed: the Markdown twin, and pages left to Python-Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ...core.library.resolving.links import is_external
from ...core.markdown import inline
from ...core.markdown.blocks import Block, walk
from ...core.model import Page, Record
from ..links.linker import Linker, SiteContents
from .inline_writer import InlineWriter, destination
from .option_anchors import OptionAnchor, with_anchor


def _edit(
    lines: list[str], pieces: Iterable[tuple[int, str]], words: InlineWriter, raw: bool = False
) -> None:
    """Replaces each piece of inline text where it stands, line for line."""
    for start, old in pieces:
        if words.medium == "twin" and "]" not in old and "<" not in old:
            continue
        new = words.html(old) if raw else words.write(old)
        if new == old:
            continue
        before, after = old.split("\n"), new.split("\n")
        after += [""] * (len(before) - len(after))
        for number, (was, now) in enumerate(zip(before, after, strict=False), start):
            was, now = was.strip(), now.strip()
            if number < len(lines) and was != now:
                if was not in lines[number]:  # a table's cell, whose pipes were escaped
                    was, now = was.replace("|", "\\|"), now.replace("|", "\\|")
                lines[number] = lines[number].replace(was, now, 1)


def _rewrite_body(page: Page, lines: list[str], words: InlineWriter) -> None:
    blocks: list[Block] = page.body.texts
    _edit(lines, ((block.start, block.text) for block in blocks if block.kind != "html"), words)
    _edit(lines, ((block.start, block.text) for block in blocks if block.kind == "html"), words, raw=True)
    for block in walk(page.body.blocks) if page.body.definitions else ():
        if block.kind == "definition" and not is_external(block.text) and not block.text.startswith("#"):
            lines[block.start : block.end] = [""] * (
                block.end - block.start
            )  # its uses are written out in full


def body_as_written(page: Page, words: InlineWriter, anchors: Mapping[int, OptionAnchor]) -> str:
    """Returns the body less its header, for those who write for Python-Markdown and not for GitHub."""
    lines = page.document.lines
    for number, anchor in anchors.items():
        opening = anchor.block.text.partition("\n")[0].strip() if anchor.block else ""
        lines[number] = lines[number].replace(opening, with_anchor(opening, anchor.id), 1)
    _rewrite_body(page, lines, words)
    front = page.document.front
    gone = {*page.header.lifted, *(range(front.start, front.end) if front else ())}
    return "\n".join("" if number in gone else line for number, line in enumerate(lines))


def twin(record: Record, contents: SiteContents) -> str:
    """Returns a record's whole file, with links that work from its published address, under any warnings."""
    linker = Linker(contents, contents.addresses.twin(record), record)
    words = InlineWriter(linker, record.definitions, "twin", github=False)
    shown = contents.footnotes.as_shown(record)
    lines = shown.document.lines
    _rewrite_body(shown, lines, words)
    _edit(
        lines,
        ((number, lines[number]) for number in sorted(record.header.lifted) if number < len(lines)),
        words,
    )
    at = record.document.front.end if record.document.front else 0
    lines[at:at] = [line for warning in _warnings(record, linker) for line in (f"> {warning}", "")]
    return "\n".join(lines)


def _warnings(record: Record, linker: Linker) -> Iterator[str]:
    """Yields what a reader must know first: that the record is not in force, in doubt or amended."""

    def links(others: list[Record]) -> str:
        addresses = (
            (other.title_in(record.log), destination(linker.to_record(other, "twin"))) for other in others
        )
        return ", ".join(
            f"[{inline.escape(title)}]({href})" if href else inline.escape(title) for title, href in addresses
        )

    if record.in_force is False:
        instead = f" In force instead: {links(record.current)}." if record.current else ""
        yield f"**Not in force: this record is {_STANDING.get(record.standing, record.standing)}.**{instead}"
    if record.doubts:
        yield f"**In doubt.** {inline.escape(' '.join(doubt.text for doubt in record.doubts))}"
    if record.amendments:
        yield f"**Amended.** Read it together with {links(record.amendments)}."


_STANDING = {"draft": "a draft", "proposed": "only proposed"}
