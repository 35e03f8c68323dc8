"""Writing blocks, as GitHub reads them, in the form that makes Python-Markdown read them the same.

The two differ on list indents, on the blank lines that they need, and on raw HTML. Inline source is
kept, so the user's own extensions still see it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from ...core import limits
from ...core.markdown import inline
from ...core.markdown.blocks import Block
from ...core.markdown.body import Body, github_slug, split_explicit_id
from . import formulas
from .footnotes import label_of
from .inline_writer import TAG_LIKE, InlineWriter
from .option_anchors import OptionAnchor, with_anchor

_APART = "<!-- -->"  # keeps two lists, or two quotes, from running together
_NOTHING = "<span></span>"
_ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\][ \t]*(?:\n|$)", re.IGNORECASE)
_UNTITLED = re.compile(r"(?:!!!|\?\?\?\+?) ?(note|tip|important|warning|caution) *", re.IGNORECASE)
_ALERT_STYLES = {"important": "info", "caution": "danger"}
_FENCE_OPTIONS = re.compile(r"""\{.*\}|[\w#.+-]*(?:\s+(?:title|hl_lines|linenums)=(?:"[^"]*"|'[^']*'))*""")
_FALSE_START = re.compile(r"^(?:(?=#|[-+*] |>|-+ *$)|=(?==* *$)|\d+(?=\. ))", re.MULTILINE)
_FALSE_DEFINITION = re.compile(r"^(?=\[[^\]^][^\]]*\]:)", re.MULTILINE)
_MARKUP = re.compile(rf"{TAG_LIKE.pattern}|\](?=\()")
_BLOCK_TAGS = frozenset(
    "details div blockquote table tbody thead tr td th section article aside figure center ul ol li dl dd "  # noqa: SIM905
    "header footer p".split()
)
_ALIGNMENTS = {"left": ":--", "center": ":-:", "right": "--:", "": "---"}


def _indent(text: str, prefix: str = "    ") -> str:
    return "\n".join(prefix + line if line else prefix.rstrip() for line in text.split("\n"))


class BlockWriter:
    """Writes the blocks of one body. Each kind of block has a method of its name."""

    def __init__(
        self,
        body: Body,
        words: InlineWriter,
        is_entry: bool = False,
        *,
        footnotes: Mapping[str, int],
        text_of: Callable[[str], str],
        anchors: Mapping[int, OptionAnchor],
    ) -> None:
        """`footnotes` has each note's number by its label, and `text_of` gives a message of the site.

        Each of `anchors` goes into the first paragraph or cell that starts on its line.
        """
        self._anchors = dict(anchors)
        self._footnotes = footnotes
        self._text_of = text_of
        self._notes: dict[int, str] = {}  # by number, until the end of the text
        self._body = body
        self._words = words
        self._is_entry = is_entry
        self._open_tags: list[str] = []
        self._depth = -1  # only at depth 0 does Python-Markdown see a block of HTML
        # The page has its title already, so a body that has first-level headings moves down one.
        # An entry's headings stood under its own, and move up.
        top = min((block.level for block in body.blocks if block.kind == "heading"), default=2)
        self._shift = 2 - top if is_entry or top == 1 else 0

    def write(self, blocks: list[Block]) -> str:
        while blocks and blocks[0].kind == "rule":  # what a lifted header leaves behind
            blocks = blocks[1:]
        while blocks and blocks[-1].kind == "rule" and self._is_entry:  # it only parted two entries
            blocks = blocks[:-1]
        text = self._blocks(blocks)
        text += "".join(f"\n\n</{name}>" for name in reversed(self._open_tags))
        # Python-Markdown numbers notes in the order of their definitions.
        notes = [self._notes.pop(number) for number in sorted(self._notes)]
        return "\n\n".join([text, *notes]) + "\n"

    def _blocks(self, blocks: list[Block]) -> str:
        self._depth += 1
        parts: list[str] = []
        previous = ""
        for block in blocks:
            if text := getattr(self, f"_{block.kind}")(block):
                parts += (
                    [_APART, text] if block.kind == previous and previous in ("list", "quote") else [text]
                )
                previous = block.kind
        self._depth -= 1
        return "\n\n".join(parts)

    def _definition(self, block: Block) -> str:
        return ""  # its uses are written out in full

    def _rule(self, block: Block) -> str:
        return "***"

    def _verbatim(self, block: Block) -> str:
        """Writes an extension's own lines. Without it they are Markdown, so no raw link or tag stays."""
        if not block.text.lstrip().startswith("$$"):
            return self._caption(block.text)
        if self._words.draws_formulas:
            latex = block.text.strip().strip("$").strip()
            return self._code(Block("code", block.start, block.end, latex, "math"))
        return _MARKUP.sub(r"\g<0> ", block.text)  # a space means nothing in a formula

    def _formula(self, latex: str) -> str | None:
        markup = self._words.draws_formulas and formulas.as_mathml(latex, display=True)
        return f"<span>{markup}</span>" if markup else None  # Python-Markdown takes a bare one for a block

    def _caption(self, text: str) -> str:
        text = TAG_LIKE.sub("&lt;", text)
        return self._words.write(text, in_link=True) if "](" in text else text

    def _inline(self, text: str, in_link: bool = False) -> str:
        return _as_code(text) if _has_too_many_marks(text) else self._words.write(text, in_link)

    def _anchored(self, block: Block, text: str) -> str:
        anchor = self._anchors.pop(block.start, None)
        return with_anchor(text, anchor.id) if anchor else text

    def _heading(self, block: Block) -> str:
        text, explicit = split_explicit_id(block.text)
        anchor, *aliases = self._body.heading_ids[block.start]
        words = self._inline(text.replace("\n", " "), in_link=True).strip() or _NOTHING
        attributes = block.text[len(text) :].strip() if explicit else f"{{ #{anchor} }}"
        spans = "".join(f'<span id="{alias}"></span>' for alias in aliases)
        return f"{'#' * min(max(block.level + self._shift, 2), 6)} {words}{spans} {attributes}"

    def _paragraph(self, block: Block) -> str:
        if _has_too_many_marks(block.text):
            return self._anchored(block, _as_code(block.text))
        text = self._words.write(re.sub(r"\n[ \t]+", "\n", block.text)).strip()
        text = _FALSE_START.sub(lambda match: "&#61;" if match[0] == "=" else f"{match[0]}\\", text)
        text = _FALSE_DEFINITION.sub(r"\\", text) if "]:" in text else text
        text = re.sub(r"\n\s*\n", "\n", text) if "\n" in text else text
        return self._anchored(block, self._balanced(text) if "<" in text else text)

    def _code(self, block: Block) -> str:
        info = block.mark.strip()
        if info == "math" and (formula := self._formula(block.text)):
            return formula
        if not _FENCE_OPTIONS.fullmatch(info):
            language = re.match(r"[\w#.+-]*", info)
            info = language[0] if language else ""
        longest = max((len(run) for run in re.findall(r"`{3,}", block.text)), default=2)
        fence = "`" * (longest + 1)
        return f"{fence}{info}\n{block.text.removesuffix(chr(10))}\n{fence}"

    def _quote(self, block: Block) -> str:
        first = block.children[0] if block.children else None
        alert = _ALERT.match(first.text) if first and first.kind == "paragraph" else None
        if first and alert:
            kind = alert[1].lower()
            rest = [
                Block("paragraph", first.start, first.end, first.text[alert.end() :]),
                *block.children[1:],
            ]
            return f"!!! {_ALERT_STYLES.get(kind, kind)} {self._title(kind)}\n\n{_indent(self._blocks(rest))}"
        text = self._blocks(block.children)
        return _indent(text, "> ") if text else ""

    def _title(self, kind: str) -> str:
        """Returns an alert's title in the site's language, in quotes."""
        return '"{}"'.format(inline.escape(" ".join(self._text_of(f"alert_{kind.lower()}").split())))

    def _footnote(self, label: str, note: Block) -> str:
        """Sets a note aside for the end. One that nothing refers to stays where it is, under its label."""
        text = self._blocks(note.children)
        number = self._footnotes.get(label)
        if number is None or number in self._notes:
            return f'<sup id="note-{github_slug(label)}">{inline.escape(label)}</sup> {text}'
        self._notes[number] = f"{note.mark} {_indent(text).lstrip()}"
        return ""

    def _container(self, block: Block) -> str:
        """Writes a block that holds others under a mark: an admonition, a tab or a footnote."""
        if label := label_of(block):
            return self._footnote(label, block)
        text = _indent(self._blocks(block.children))
        if block.mark.startswith(":"):
            return f"{block.mark:<3} {text.lstrip()}"
        if untitled := _UNTITLED.fullmatch(block.mark):
            return f"{block.mark.rstrip()} {self._title(untitled[1])}\n\n{text}"
        return f"{self._caption(block.mark)}\n\n{text}"

    def _list(self, block: Block) -> str:
        loose = not _is_tight(block)
        gap = "\n\n" if loose else "\n"
        items = []
        for number, item in enumerate(block.children, block.level):
            children = [child for child in item.children if child.kind != "definition"]
            opens_with_text = bool(children) and children[0].kind == "paragraph"
            lead = (self._paragraph(children[0]) if opens_with_text else "") or _NOTHING
            rest = children[opens_with_text:]
            below = self._blocks(rest) if loose else "".join(map(self._list, rest))
            marker = f"{number}." if block.mark in ".)" else "-"
            items.append(
                f"{marker} {_indent(lead).lstrip() if loose else lead}"
                + (gap + _indent(below) if below else "")
            )
        return gap.join(items)

    def _table(self, block: Block) -> str:
        rows = [[self._cell(cell) for cell in row.children] for row in block.children]
        if len(rows) == 1 and not self._depth:  # Python-Markdown would add an empty row
            cells = "".join(f'<th markdown="span">{cell}</th>' for cell in rows[0])
            head = f'<thead markdown="block"><tr markdown="block">{cells}</tr></thead>'
            return f'<table markdown="block">{head}</table>'
        rows.insert(1, [_ALIGNMENTS[cell.mark] for cell in block.children[0].children])
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _cell(self, cell: Block) -> str:
        text = self._anchored(cell, self._inline(cell.text))
        if "|" not in text:
            return text
        # Python-Markdown knows a pipe in code for what it is, and would show the backslash.
        pieces = ((span.kind, text[span.start : span.end]) for span in inline.spans(text))
        return "".join(
            piece if kind in ("code", "escape") else piece.replace("|", "\\|") for kind, piece in pieces
        )

    def _html(self, block: Block) -> str:
        first = inline.TAG.match(block.text.lstrip())
        if block.text.lstrip().startswith(("<script", "<style")):
            return self._code(Block("code", block.start, block.end, block.text, "html"))
        if first and first[1].lower() not in inline.HTML_TAGS:
            return self._paragraph(block)
        if first and re.search(r"\smarkdown[=>\s]", first[0]):  # written for md_in_html
            return self._balanced(self._words.write(block.text).strip())
        text = self._words.html(block.text).strip()
        if "<pre" not in text:
            text = re.sub(r"\n\s*", "\n", text)
        return self._balanced(text, holds_markdown=not self._depth)

    def _balanced(self, text: str, holds_markdown: bool = False) -> str:
        """Drops closing tags that close nothing, and lets Markdown through the elements left open."""
        opened: list[int] = []
        edits: list[tuple[int, int, str]] = []
        for span in inline.spans(text):
            match = inline.TAG.match(span.text) if span.kind == "tag" else None
            name = match[1].lower() if match else ""
            if name not in _BLOCK_TAGS or span.text.endswith("/>"):
                continue
            if not span.text.startswith("</"):
                if len(self._open_tags) >= limits.NESTING:
                    edits.append((span.start, span.end, ""))
                elif name != "p" or holds_markdown:
                    self._open_tags.append(name)
                    opened.append(-1 if re.search(r"\smarkdown", span.text) else span.end - 1)
            elif name in self._open_tags:
                while self._open_tags.pop() != name:
                    del opened[-1:]
                del opened[-1:]
            elif name != "p":
                edits.append((span.start, span.end, ""))
        edits += [(at, at, ' markdown="block"') for at in opened if holds_markdown and at >= 0]
        parts, position = [], 0
        for start, end, new in sorted(edits):
            parts += [text[position:start], new]
            position = end
        return "".join(parts) + text[position:]


def _has_too_many_marks(text: str) -> bool:
    """Whether a paragraph has so much markup that Python-Markdown would be slow on it."""
    most = limits.PARAGRAPH_MARKS
    return len(text) > most and sum(map(text.count, (*"[*_`<&\\~{@", "://", "ADR", "adr"))) > most


def _as_code(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{ticks} {' '.join(text.split())} {ticks}"


def _is_tight(block: Block) -> bool:
    """Whether a list, and every list in it, can be written without a blank line."""
    for item in block.children:
        kinds = [child.kind for child in item.children]
        if kinds not in ([], ["paragraph"], ["paragraph", "list"], ["list"]):
            return False
        if ("paragraph" in kinds and not block.tight) or (
            "list" in kinds and not _is_tight(item.children[-1])
        ):
            return False
    return True
