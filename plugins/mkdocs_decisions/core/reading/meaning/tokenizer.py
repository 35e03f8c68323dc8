"""Reading a header's value into tokens, in one pass. Markup is dropped, and every offset is kept."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from ...markdown import inline
from ...markdown.blocks import Definitions
from ...words.dates import find_dates
from ...words.folding import fold, fold_in_place, is_unspaced, snake
from ...words.lexicon import PIECE, Lexicon, Sense, Status, pieces_of, roles_by_ending
from ..naming.references import linked, named_in
from .tokens import Kind, Stop, Token

_DEEPEST_ASIDE = 4
# An option that is not ticked, a tick, a shortcode, an emoji code, an alert's or a footnote's mark
_NOT_READ = re.compile(
    r"(?:\[ \]|[☐⬜])[^\[☐☑☒✅⬜\n]*+|\[[xX]\](?!\()"
    r"|\{\{?%[^%\n]{0,200}%\}\}?|\{\{<[^>\n]{0,200}>\}\}"
    r"|&[a-z]{2,6};|(?<!\w):[a-z0-9_+-]{2,40}:(?!\w)|\[[!^][\w-]{1,40}\]"
)
_IDENTIFIER = re.compile(r"[A-Za-z][\w-]{1,60}")  # `not_accepted`, `superseded-by-0002`
_ATOM = re.compile(
    rf"(?P<comma>[,、・])|(?P<number>#?\d++(?:[.-]\d++)*+(?![a-z])|@[\w-]++)|(?P<piece>{PIECE.pattern})"
    r"|(?P<line>\n)|(?P<arrow>[→⇒➡⟶]|(?<!-)-++>|=>)|(?P<end>[;。!]|\.(?![^\s*_)\]\"'`]))"
    r"|(?P<dash>[—–]|(?<![\w-])-++(?!\w))|(?P<colon>:)|(?P<choice>[|/·•])|(?P<question>\?)"
    r"|(?P<open>[(\[{【])|(?P<close>[)\]}】])|(?P<also>[&+])"
)


@dataclass(frozen=True)
class Tokenizer:
    """Reads values into tokens, with one log's words and one file's link definitions."""

    lexicon: Lexicon
    definitions: Definitions = field(default_factory=dict)
    series: Collection[str] = ()  # the prefixes that the log puts before its numbers
    logs: frozenset[str] = frozenset()  # the names of all logs, if there are several

    def read(self, value: str) -> list[Token]:
        """`Accepted (see ADR-2)` as a status, and an aside that holds a word and a reference."""
        text = _NOT_READ.sub(inline.blank, inline.unstruck(value))
        if _IDENTIFIER.fullmatch(text) and self._opens_with_status(text):
            text = re.sub(r"(?<=[A-Za-z])[-_]", " ", text)
        tokens = [token for span in inline.spans(text, self.definitions) for token in self._span(span, text)]
        return _nested(tokens)

    def _opens_with_status(self, text: str) -> bool:
        found = self.lexicon.longest(pieces_of(text))
        return bool(found and found[0].status)

    def _span(self, span: inline.Span, text: str) -> Iterator[Token]:
        """Yields the tokens of one span of Markdown: text, a link, a badge or a line break."""
        written = text[span.start : span.end]
        if span.kind in ("text", "code"):
            yield from self._text(written, span.start, text)
        elif span.kind == "image" or (span.kind == "link" and span.text.startswith("![")):
            if status := self._badge(written):
                yield Token("status", span.start, span.end, written, status=status)
        elif span.kind in ("link", "url"):
            yield from self._link(span, text)
        elif written.lower().startswith("<br") or written == "\\\n":
            yield Token("stop", span.start, span.end, written, stop="line")

    def _badge(self, written: str) -> Status | None:
        """`![](…/badge/status-accepted-green)`, `![Accepted](…)`. The address is what a reader sees."""
        caption, _, address = written[:500].partition("](")
        parts = re.split(r"[-/=&?.:]", unquote(address.partition(")")[0]).partition("badge")[2])
        return next(filter(None, map(self.lexicon.status_of, (*parts, *caption.split(":")))), None)

    def _link(self, span: inline.Span, text: str) -> Iterator[Token]:
        """Yields the tokens of a link.

        A link is a reference. `[Accepted](…)` is a status, and `[Superseded by ADR-5](…)` both.
        """
        words = self._text(span.text, span.start + 1, text) if span.kind == "link" else []
        named = next((at for at, token in enumerate(words) if token.reference), 0)
        if words and words[0].status and not any(token.is_content or token.reference for token in words[1:]):
            yield from words
            return
        label = span.text
        if (
            named
            and sum(token.is_content for token in words[:named]) == 1
            and any(t.relations for t in words[:named])
        ):
            yield from words[:named]
            label = text[words[named].start : words[-1].end]
        reference = linked(span.href, fold(inline.plain(label[:300])), self.series)
        yield Token("reference", span.start, span.end, text[span.start : span.end], reference=reference)

    def _text(self, written: str, offset: int, text: str) -> list[Token]:
        """Returns the tokens of `written`, which stands in `text` at `offset`."""
        folded = fold_in_place(written)
        tokens: list[Token] = []
        position = 0
        for token in self._dates_and_references(folded):
            tokens += [*self._words(folded, written, position, token.start), token]
            position = token.end
        tokens += self._words(folded, written, position, len(folded))
        for token in tokens:
            token.text = written[token.start : token.end]
            token.start, token.end = token.start + offset, token.end + offset
            token.bold = text[max(token.start - 2, 0) : token.start] in ("**", "__")
        return tokens

    def _dates_and_references(self, folded: str) -> Iterator[Token]:
        """Yields the dates and references in a text, in order.

        Where the two overlap, the first counts, then the longer: `09-jan-2022`, `2023-09-07-x.md`.
        """
        if not re.search(r"\d|\.md", folded):
            return
        found = [Token("date", date.start, date.end, "", date=date) for date in find_dates(folded)]
        found += [
            Token("reference", start, end, "", reference=reference)
            for start, end, reference in named_in(folded, self.series, self.logs)
        ]
        position = 0
        for token in sorted(found, key=lambda token: (token.start, -token.end)):
            if token.start >= position:
                position = token.end
                yield token

    def _words(self, folded: str, written: str, start: int, end: int) -> Iterator[Token]:
        """Yields the words, numbers and signs from `start` to `end`. A known phrase is one token."""
        atoms = list(_ATOM.finditer(folded, start, end))
        pieces = [atom[0] if atom[0].isascii() else fold(atom[0]) for atom in atoms]
        at = 0
        while at < len(atoms):
            sense, following = self.lexicon.longest(pieces, at) or (None, at + 1)
            span = atoms[at].start(), atoms[following - 1].end()
            if atoms[at].lastgroup == "piece":
                yield self._word(None if _in_a_compound(sense, folded, *span) else sense, written, *span)
            elif not (pieces[at] == "." and at and self._is_abbreviation(pieces[at - 1])):
                yield _sign(atoms[at])
            at = following

    def _is_abbreviation(self, piece: str) -> bool:
        found = self.lexicon.longest([piece])
        return bool(found and "see" in found[0].roles)

    def _word(self, sense: Sense | None, written: str, start: int, end: int) -> Token:
        word = written[start:end]
        if sense is None:
            status = self.lexicon.status_of(snake(word)) if not word[1:].islower() else None  # `InReview`
            is_whole = status and not is_unspaced(word[0]) and "_" in snake(word)
            if is_whole:
                return Token("status", start, end, word, status=status)
            return Token("word", start, end, word, roles=roles_by_ending(word))
        relations = sense.relations(word)
        kind: Kind = "verb" if relations else "status" if sense.status else "word"
        return Token(
            kind, start, end, word, status=sense.status, relations=relations, roles=frozenset(sense.roles)
        )


def _in_a_compound(sense: Sense | None, folded: str, start: int, end: int) -> bool:
    """Whether a known word is only a part of another: `read-only`, `agent-drafted`, `non-blocking`."""
    if sense is None or not sense.roles.isdisjoint(("partly", "by")):
        return False
    follows = folded[max(start - 2, 0) : start]
    if len(follows) == 2 and follows[0].isalpha() and follows[1] == "-":
        return not folded.endswith(("ly-", "partial-"), 0, start)
    leads = folded[end : end + 1] == "-" and folded[end + 1 : end + 2].isalpha()
    return leads and not (sense.status or sense.verbs)


def _sign(atom: re.Match[str]) -> Token:
    """Returns the token for a number, a bracket or a mark of punctuation."""
    name = atom.lastgroup
    if name == "number":
        return Token("number", *atom.span(), "")
    if name == "also":
        return Token("word", *atom.span(), "", roles=frozenset({"and"}))
    if name in ("open", "close"):
        return Token("aside" if name == "open" else "stop", *atom.span(), "")
    stop: Stop = name  # type: ignore[assignment]
    return Token("stop", *atom.span(), "", stop=stop)


def _nested(tokens: list[Token]) -> list[Token]:
    """`tokens` with what stands between brackets moved into its aside. A bracket may be left open."""
    top: list[Token] = []
    opened: list[Token] = []
    for token in tokens:
        if token.kind == "stop" and not token.stop:  # a closing bracket
            if opened:
                opened.pop().end = token.end
        elif token.kind != "aside" or len(opened) < _DEEPEST_ASIDE:
            (opened[-1].inside if opened else top).append(token)
            opened += [token] if token.kind == "aside" else []
    return top
