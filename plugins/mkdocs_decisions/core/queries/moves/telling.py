"""What a record says of a path that it names: that it is so, or that it is to go, or once was."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...markdown import inline
from ...markdown.blocks import Block
from ...model import Option, Record
from ...reading.options.wording import has, introduces_options
from ...words.folding import SPACED, fold, is_unspaced
from ...words.lexicon import listed
from ...words.vocabulary import section
from ..mentions import paths_with_lines

_HERE = "\0"  # stands for the path in a sentence
_SENTENCE_END = re.compile(r"(?<=[.!?])[*_)\"”]*\s+(?=[^a-z])|[。！？]")
_CODE_OR_PATH = re.compile(r"`[^`]*`|\]\([^()]*\)|[^\s\0]*\w[/._]\w[^\s\0]*", re.ASCII)
_ARROW = "(?:→|⇒|➜|-+>|=>)"
_NEAR = r"(?:\W+\w+)?\W*"  # a word may stand between


class _Passage(NamedTuple):
    """A block of text, with what introduces it."""

    block: Block
    headings: tuple[Block, ...]
    leads: tuple[Block, ...]  # what opens each list that it is in, or its row and the head of its table


def line_that_relies_on(record: Record, options: Sequence[Option], written: str) -> int | None:
    """Returns the first line at which a record speaks of a path as part of what it decides.

    None if it does so nowhere, or if anywhere it says that the path is to go or has gone.
    """
    lines = []
    lost = {option.line for option in options if option.outcome == "rejected"}
    chosen = {option.line for option in options if option.outcome == "chosen"}
    for passage in _passages(record.body.blocks, (), ()):
        block = passage.block
        named = paths_with_lines(block.text, block.start + 1, record)
        if line := next((line for path, line in named if path == written), None):
            above = {
                record.line_in_file(lead.start + 1) for lead in (*passage.headings, *passage.leads, block)
            }
            if above & lost or (_is_among_options(passage) and not above & chosen):
                continue
            if _says_it_goes(passage, written) or _is_under(passage, "history"):
                return None
            if not _is_of_its_day(passage):
                lines.append(line)
    return min(lines, default=None)


def _passages(
    blocks: Sequence[Block], headings: tuple[Block, ...], leads: tuple[Block, ...]
) -> Iterator[_Passage]:
    opening: tuple[Block, ...] = ()
    for block in blocks:
        if block.kind == "heading":
            headings = (*(above for above in headings if above.level < block.level), block)
        if block.kind in ("paragraph", "heading"):
            yield _Passage(block, headings, leads)
        elif block.kind == "table":
            for row in block.children:
                around = (*leads, *opening, *block.children[0].children, *row.children)
                yield from (_Passage(cell, headings, around) for cell in row.children)
        else:
            yield from _passages(block.children, headings, (*leads, *opening))
        opening = (block,) if block.kind == "paragraph" else ()


def _is_under(passage: _Passage, *kinds: str) -> bool:
    """Whether a heading above it, or its own label, introduces such a kind of section."""
    label = re.match(r"[*_]*([^:：*\n]{1,40})[:：*]", passage.block.text)
    titles = [heading.text for heading in passage.headings] + ([label[1]] if label else [])
    return any(section(title) in kinds for title in titles)


def _is_of_its_day(passage: _Passage) -> bool:
    """Whether it tells how things stood before the decision, or lists the work that was to follow."""
    titles = (_plain(heading.text) for heading in passage.headings)
    return _is_under(passage, "context", "prose") or any(
        re.search(_words("dated"), title) for title in titles
    )


def _is_among_options(passage: _Passage) -> bool:
    return any(
        introduces_options(title := inline.plain(heading.text)) or has(title, "rejected")
        for heading in passage.headings
    )


def _says_it_goes(passage: _Passage, written: str) -> bool:
    """`We delete a.py.`, `a.py → b.py` and a list under `Removed:` do. `We move it to a.py.` does not."""
    name = re.escape(posixpath.basename(written))
    marked = re.sub(rf"`[^`]*{name}[^`]*`|[\w./-]*{name}/?", _HERE, passage.block.text, flags=re.ASCII)
    if re.search(rf"~~[^~]*{_HERE}", marked):
        return True
    sentences = [_plain(sentence) for sentence in _SENTENCE_END.split(marked) if _HERE in sentence]
    beside = rf"{_words('before')}{_NEAR}{_HERE}|{_HERE}\W*(?:{_words('after')}|{_ARROW})"
    if any(re.search(beside, sentence) for sentence in sentences):
        return True
    if all(re.search(rf"(?:{_words('arriving')}|{_ARROW})\W*{_HERE}", sentence) for sentence in sentences):
        said = [sentence.partition(_HERE)[2] for sentence in sentences]
    else:
        around = [*passage.headings[-1:], *(lead for lead in passage.leads if lead is not passage.block)]
        said = sentences + [_plain(_SENTENCE_END.split(lead.text.strip())[-1]) for lead in around]
    return any(re.search(_words("leaving"), text) for text in said)


def _plain(text: str) -> str:
    """Returns a sentence folded, and without the code and paths whose words say nothing: `remove_old.py`."""
    return " ".join(fold(_CODE_OR_PATH.sub(" ", text)).split())


@cache
def _words(kind: str) -> str:
    """Returns a pattern that finds any word of that kind in folded text."""
    phrases = sorted({fold(phrase) for phrase, _ in listed("paths", kind)})
    spaced = [re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases if not is_unspaced(phrase[0])]
    unspaced = [phrase for phrase in phrases if is_unspaced(phrase[0])]
    return "(?:" + "|".join([rf"(?<![{SPACED}])(?:{'|'.join(spaced)})(?![{SPACED}])", *unspaced]) + ")"
