"""Finds the blocks of Markdown as GitHub sees them, with MkDocs' own syntax recognised as well."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from .. import limits
from .blocks import Block, Definitions

_KINDS = {
    "bullet_list": "list",
    "ordered_list": "list",
    "list_item": "item",
    "blockquote": "quote",
    "tr": "row",
    "th": "cell",
    "td": "cell",
    "fence": "code",
    "code_block": "code",
    "html_block": "html",
    "hr": "rule",
}
_CONTAINER = re.compile(r'(?:!!!|\?\?\?\+?) ?[\w-].*|===[+!]{0,2} +".*|\[\^[^\]\s]+\]:[ \t]*|:[ \t]+(?=\S)')
_VERBATIM = re.compile(r"///+(?: |$)|::: ?\S|-+8<-+|\*\[[^\]]+\]:|\$\$\s*$")
_FENCED_VERBATIM = re.compile(r"\$\$|-+8<-+")


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _extension(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Take the syntax of Python-Markdown's extensions, whose indented lines are not code."""
    first = state.bMarks[start] + state.tShift[start]
    if state.src[first : first + 1] not in "!?=[:/-*$" or state.is_code_block(start):
        return False
    line = _line(state, start)
    opening = _CONTAINER.match(line)
    if not opening and not _VERBATIM.match(line):
        return False
    if not silent:
        if opening:
            _container(state, start, end, opening)
        else:
            _verbatim(state, start, end, line.strip())
    return True


def _container(state: StateBlock, start: int, end: int, opening: re.Match[str]) -> None:
    token = state.push("container_open", "", 1)
    token.info = opening[0].rstrip()
    saved = state.blkIndent, state.tShift[start], state.sCount[start]
    state.blkIndent = state.sCount[start] + 4
    state.tShift[start] += opening.end()
    state.sCount[start] = state.blkIndent
    mark, state.bMarks[start] = state.bMarks[start], state.bMarks[start] + state.tShift[start]
    state.tShift[start] = 0
    state.md.block.tokenize(state, start, end)
    state.bMarks[start] = mark
    state.blkIndent, state.tShift[start], state.sCount[start] = saved
    state.line = max(state.line, start + 1)
    token.map = [start, state.line]
    state.push("container_close", "", -1)


def _verbatim(state: StateBlock, start: int, end: int, opening: str) -> None:
    fenced = _FENCED_VERBATIM.fullmatch(opening)
    stop = start + 1
    while stop < end and not state.isEmpty(stop) and (fenced or state.sCount[stop] > state.sCount[start]):
        stop += 1
        if fenced and _line(state, stop - 1).rstrip().endswith(opening):
            break
    token = state.push("verbatim", "", 0)
    token.content = state.getLines(start, stop, state.blkIndent, False)
    token.map = [start, stop]
    state.line = stop


@cache
def _parser() -> MarkdownIt:
    # A list level costs two tokens, so this lets the parser get just past our own limit.
    options = {"inline_definitions": True, "maxNesting": 2 * limits.NESTING + 8}
    parser = MarkdownIt("commonmark", options).enable("table")
    parser.block.ruler.after("fence", "extension", _extension, {"alt": ["paragraph", "reference"]})
    return parser


def parse(text: str) -> tuple[list[Block], Definitions]:
    """The blocks of `text`, and its link definitions by normalised label."""
    parser = _parser()
    tokens: list[Token] = []
    env: dict[str, Any] = {}
    parser.block.parse(text, parser, env, tokens)
    return _tree(tokens), env.get("references", {})


def _tree(tokens: list[Token]) -> list[Block]:
    """Turns markdown-it's flat tokens into nested blocks."""
    stack = [Block("root", 0, 0)]
    depth = 0
    for token in tokens:
        parent = stack[-1]
        name = token.type
        if name == "inline":
            parent.text = token.content
        elif token.tag in ("thead", "tbody"):
            continue
        elif token.nesting < 0:
            depth -= stack.pop().kind in ("item", "quote", "container")
        else:
            name = name.removesuffix("_open")
            start, end = token.map or (parent.start, parent.end)
            block = Block(_KINDS.get(name, name), start, end, token.content, token.info)
            parent.children.append(block)
            if name == "paragraph":
                if token.hidden:
                    stack[-2].tight = True
            elif name == "heading":
                block.level, block.mark = int(token.tag[1]), token.markup
            elif block.kind == "list":
                block.level, block.mark = int(token.attrs.get("start", 1)), token.markup
            elif block.kind == "cell":
                block.mark = str(token.attrs.get("style", "")).removeprefix("text-align:")
            elif name == "definition":
                block.text = token.meta["url"]
            if token.nesting:
                stack.append(block)
                depth += block.kind in ("item", "quote", "container")
                if depth > limits.NESTING:
                    raise limits.LimitExceeded(
                        f"Blocks are nested more than {limits.NESTING} deep. Flatten them.", start + 1
                    )
    return stack[0].children
