"""Where the links, code, HTML and URLs stand in inline Markdown.

markdown-it-py keeps no offsets for inline tokens. We need them to change one link and leave every
other character alone, so this finds the spans, and asks the library to read link destinations.
That is imported at the first link, as most values that a look-up shows have none.
"""

from __future__ import annotations

import html
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .. import limits
from .blocks import Definitions


class Span(NamedTuple):
    """A stretch of source: text, escape, code, comment, tag, url, link or image."""

    kind: str
    start: int
    end: int
    text: str  # the source; for a link or image, its label; for code, what is between the ticks
    href: str = ""
    title: str = ""


HTML_TAGS = frozenset(
    """a abbr address article aside audio b bdi bdo big blockquote br caption center cite code col
    colgroup dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i
    iframe img input ins kbd li mark ol p picture pre q rp rt ruby s samp section small source span
    strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var video wbr
    svg g path rect circle ellipse line polyline polygon text tspan defs marker""".split()  # noqa: SIM905
)
ATTRIBUTE = re.compile(r"""\s+([A-Za-z_:][\w.:-]*+)(?:\s*=\s*(?:"([^"]*+)"|'([^']*+)'|([^\s"'=<>`]++)))?""")
TAG = re.compile(rf"</?([A-Za-z][A-Za-z0-9-]*+)(?:{ATTRIBUTE.pattern})*+\s*/?>")
_OPENERS = ("`", "]", "<", "\\", "://", "www.")  # text with none of these is one span
_START = re.compile(r"[\\`<\[\]]|https?://|www\.")
_TICKS = re.compile(r"`+")
_AUTOLINK = re.compile(r"<([A-Za-z][A-Za-z0-9+.-]{1,31}:[^<>\s]*+|[\w.+-]++@[\w-]++(?:\.[\w-]++)++)>")
_BARE_URL = re.compile(r"(?:https?://|www\.)[\w-][^\s<`\[\]\u3000-\u303f\uff00-\uffef]*+")
_REFERENCE = re.compile(r"\[([^\[\]]{0,999})\]")
# `(img/start up.svg)`, as an editor pastes it. GitHub shows that as typed, but what is meant is plain.
_SPACED_FILE = re.compile(
    r"""\(([^\s()<>"][^\n()<>"]{1,250}\.(?i:png|jpe?g|gif|svg|webp|pdf|md))(?: "([^"]*)")?\)"""
)
FOOTNOTE_MARK = re.compile(r"\[\^([^\[\]\s]{1,40})\]")
_SPACE = re.compile(r"\s*")
_PUNCTUATION = frozenset("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n")
_STRUCK = re.compile(r"~~[^~]++~~|(?<![\w~])~[^~\s][^~]*+~|<(s|del|strike)>[^<]*+</\1>", re.IGNORECASE)
_STRUCK_IN_PROSE = re.compile(r"(?i)(`[^`]*+`)|~~[^~]++~~|<(s|del|strike)>[^<]*+</\2>")
_EMPHASIS = re.compile(
    r"(?<![\w*])(_{1,3})(?=\S)(.{1,500}?)(?<=\S)\1(?!\w)|(\*{1,3}|~~)(?=\S)(.{1,500}?)(?<=\S)\3"
)


def spans(text: str, definitions: Definitions | None = None) -> list[Span]:
    """`text` cut into spans that cover it from end to end."""
    if not any(map(text.__contains__, _OPENERS)):
        return [Span("text", 0, len(text), text)] if text else []
    covered: list[Span] = []
    position = 0
    for span in _Scanner(text, definitions or {}).scan():
        if span.start > position:
            covered.append(Span("text", position, span.start, text[position : span.start]))
        covered.append(span)
        position = span.end
    if position < len(text):
        covered.append(Span("text", position, len(text), text[position:]))
    return covered


class _Scanner:
    def __init__(self, text: str, definitions: Definitions) -> None:
        self.text = text
        self.definitions = definitions
        self.found: list[Span] = []
        self.brackets: list[int] = []
        self.ticks: dict[int, list[int]] | None = None
        self.last_comment_end = text.rfind("-->")

    def scan(self) -> list[Span]:
        position = 0
        while match := _START.search(self.text, position):
            start, position = match.span()
            first = match[0][0]
            span = None
            if first == "[":
                self.brackets.append(start)
                del self.brackets[: -limits.NESTING]
            elif first == "]":
                span = self._link(start)
            elif first == "`":
                span, position = self._code(start)
            elif first == "<":
                span = self._html(start)
            elif first == "\\":
                if self.text[position : position + 1] in _PUNCTUATION:
                    span = Span("escape", start, start + 2, self.text[start : start + 2])
            else:
                span = self._url(start)
            if span:
                self.found.append(span)
                position = span.end
        return self.found

    def _code(self, start: int) -> tuple[Span | None, int]:
        if self.ticks is None:
            self.ticks = defaultdict(list)
            for run in _TICKS.finditer(self.text):
                self.ticks[len(run[0])].append(run.start())
        end = start
        while self.text[end : end + 1] == "`":
            end += 1
        runs = self.ticks[end - start]
        index = bisect_right(runs, start)
        if index == len(runs):
            return None, end
        return Span("code", start, runs[index] + end - start, self.text[end : runs[index]]), end

    def _html(self, start: int) -> Span | None:
        text = self.text
        if text.startswith("<!--", start) and self.last_comment_end >= start + 2:
            end = text.index("-->", start + 2) + 3
            return Span("comment", start, end, text[start:end])
        if match := _AUTOLINK.match(text, start):
            return Span(
                "url", start, match.end(), match[1], match[1] if ":" in match[1] else f"mailto:{match[1]}"
            )
        match = TAG.match(text, start)
        # `List<B>` is a type, though `<b>` is a tag.
        if match and match[1].lower() in HTML_TAGS and not re.fullmatch(r"<[A-Z][a-z]*>", match[0]):
            return Span("tag", start, match.end(), match[0])
        if (
            match
            and match[1].lower() in HTML_TAGS
            and (match[1] == "Br" or f"</{match[1]}>" in text[start:][:2000])
        ):
            return Span("tag", start, match.end(), match[0])
        return None

    def _url(self, start: int) -> Span | None:
        before = self.text[start - 1 : start]
        match = _BARE_URL.match(self.text, start)
        if not match or (before.isascii() and before.isalnum()) or before in ("/", "=", "."):
            return None
        url = match[0].rstrip("?!.,:;*_~'\">")
        surplus = url.count(")") - url.count("(")
        while surplus > 0 and url.endswith(")"):
            url, surplus = url[:-1].rstrip("?!.,:;*_~'\""), surplus - 1
        return Span("url", start, start + len(url), url, f"http://{url}" if url[0] == "w" else url)

    def _link(self, close: int) -> Span | None:
        if not self.brackets:
            return None
        opening = self.brackets.pop()
        target = self._inline_target(close + 1) or self._defined_target(opening, close)
        if not target:
            return None
        while self.found and self.found[-1].start > opening:
            self.found.pop()
        escaped = bool(self.found) and self.found[-1].end == opening
        image = self.text[opening - 1 : opening] == "!" and not escaped
        if not image:  # a link cannot hold a link
            self.brackets = [at for at in self.brackets if self.text[at - 1 : at] == "!"]
        end, href, title = target
        return Span(
            "image" if image else "link", opening - image, end, self.text[opening + 1 : close], href, title
        )

    def _skip_space(self, position: int) -> int:
        match = _SPACE.match(self.text, position)
        return match.end() if match else position

    def _inline_target(self, position: int) -> tuple[int, str, str] | None:
        text = self.text
        if not text.startswith("(", position):
            return None
        from markdown_it.helpers import parseLinkDestination, parseLinkTitle

        href, title, opening = "", "", position
        position = self._skip_space(position + 1)
        destination = parseLinkDestination(text, position, len(text))
        if destination.ok:
            href, position = destination.str, self._skip_space(destination.pos)
            caption = parseLinkTitle(text, position, min(len(text), position + 1000))
            if caption.ok and position > destination.pos:
                title, position = caption.str, self._skip_space(caption.pos)
        if text.startswith(")", position):
            return position + 1, href, title
        spaced = _SPACED_FILE.match(text, opening)
        return (spaced.end(), spaced[1], spaced[2] or "") if spaced else None

    def _defined_target(self, opening: int, close: int) -> tuple[int, str, str] | None:
        if not self.definitions or close - opening > 1000:
            return None
        from markdown_it.common.utils import normalizeReference

        second = _REFERENCE.match(self.text, close + 1)
        label = (second and second[1]) or self.text[opening + 1 : close]
        definition = self.definitions.get(normalizeReference(label))
        if not definition:
            return None
        return second.end() if second else close + 1, definition["href"], definition["title"]


def attributes(tag: str) -> Iterator[tuple[str, str]]:
    """The names and values of an HTML tag's attributes."""
    for match in ATTRIBUTE.finditer(tag):
        yield match[1].lower(), html.unescape(match[2] or match[3] or match[4] or "")


def plain(text: str, definitions: Definitions | None = None) -> str:
    """The words that a reader sees, on one line."""
    literals: list[str] = []
    parts: list[str] = []
    for span in spans(text, definitions):
        if span.kind == "text":
            parts.append(FOOTNOTE_MARK.sub("", span.text) if "[^" in span.text else span.text)
        elif span.kind == "tag":
            parts.append(" " if span.text.lower().startswith("<br") else "")
        elif span.kind != "comment":
            if span.kind in ("link", "image"):
                literals.append(plain(span.text) if span.text.count("](") < limits.NESTING else span.text)
            else:
                literals.append(span.text[1] if span.kind == "escape" else span.text.strip())
            parts.append("\0")
    words = " ".join("".join(parts).split())
    for _ in range(2 if "*" in words or "_" in words or "~" in words else 0):
        words = _EMPHASIS.sub(lambda match: match[2] or match[4], words)
    rest = iter(literals)
    return " ".join(re.sub("\0", lambda _: next(rest, ""), html.unescape(words)).split())


def uncommented(text: str) -> str:
    """`text` without its HTML comments, and with as many lines."""
    if "<!--" not in text:
        return text
    return "".join(
        "\n" * span.text.count("\n") if span.kind == "comment" else text[span.start : span.end]
        for span in spans(text)
    )


def blank(match: re.Match[str]) -> str:
    """As many spaces as `match` has characters, so that what follows keeps its offset."""
    return " " * len(match[0])


def unstruck(text: str) -> str:
    """`text` with spaces for the words that it strikes through."""
    return _STRUCK.sub(blank, text) if "~" in text or "</" in text else text


def still_said(text: str) -> str:
    """Prose without what is struck through. There, one tilde is more often `~5 ms`, and code is kept."""
    return _STRUCK_IN_PROSE.sub(r"\1", text) if "~~" in text or "</" in text else text


def escape(text: str) -> str:
    """Markdown that shows `text` as it is."""
    text = re.sub(r"[\\`*\[\]{}]|(?<![^\W_])_|_(?![^\W_])|#$", r"\\\g<0>", text)
    return re.sub(r"&(?=#?\w+;)", "&amp;", text).replace("<", "&lt;").replace("~~", "&#126;&#126;")
