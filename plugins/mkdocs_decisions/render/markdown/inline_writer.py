"""Rewriting inline Markdown span by span. What needs no change is copied as it was written."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass
from urllib.parse import quote

from ...core.markdown import inline
from ...core.markdown.blocks import Definitions
from ...core.markdown.body import URL_ATTRIBUTES
from ...core.markdown.inline import Span
from ...core.model import Record
from ..links.linker import Link, Linker, Medium, link_classes
from . import formulas
from .emoji import with_emoji

_ESCAPABLE = "\\`*_{}[]()>#+-.!|"  # all that Python-Markdown knows
_NOT_AN_ATTRIBUTE_LIST = r"\{(?![{%]|:? ?[#.][\w-]|:? ?[\w-]+=|: )"
_BRACE = re.compile(rf"(?:^|(?<=[*_\n])|(?<= )(?=[^{{}}\n]*\}}\s*$))(?<!\{{){_NOT_AN_ATTRIBUTE_LIST}")
TAG_LIKE = re.compile(r"<(?=[A-Za-z/!?])")
_FORMULA = re.compile("\ue000(\\d+)\ue001")
_LINK_END = re.compile(r"\](?=[(:])")
_EMAIL = re.compile(
    r"(?<![\w.+/:@-])[A-Za-z0-9][\w.+-]*+@[A-Za-z0-9-]++(?:\.[A-Za-z][A-Za-z0-9-]*+)++(?![:@])"
)
_SINGLE_TILDE = re.compile(r"(?<![\w~])~(?=[^\s~\d/.])([^~\n]{1,200}?)(?<=\S)~(?![\w~])")


def _struck(record: Record) -> str:
    """Returns the style that strikes a retired record through, even where our stylesheet is dropped."""
    return ' style="text-decoration:line-through"' if record.retired else ""


def destination(href: str) -> str:
    """Returns `href` in a form that both Markdowns read between round brackets."""
    return re.sub(r"""[\s()<>"'`\\]""", lambda match: quote(match[0]), href)


@dataclass
class InlineWriter:
    """Writes inline Markdown with its links rewritten and its mentions linked."""

    linker: Linker
    definitions: Definitions
    medium: Medium = "markdown"
    github: bool = True  # also translate what Python-Markdown reads otherwise than GitHub does
    draws_formulas: bool = False

    def write(self, text: str, in_link: bool = False) -> str:
        if not (self.draws_formulas and "$" in text):
            return self._write(text, in_link)
        drawn: list[str] = []

        def set_aside(match: re.Match[str]) -> str:
            latex = match["ticked"] or match["display"] or match["plain"]
            if not latex:
                return match[0]
            markup = formulas.as_mathml(latex, display=bool(match["display"]))
            drawn.append(markup or formulas.as_source(match[0]))
            return f"\ue000{len(drawn) - 1}\ue001"

        written = self._write(formulas.INLINE.sub(set_aside, text.replace("\ue000", "")), in_link)
        return _FORMULA.sub(lambda slot: drawn[int(slot[1])], written)

    def _write(self, text: str, in_link: bool) -> str:
        parts = []
        spans = inline.spans(text, self.definitions)
        for span in spans:
            source = text[span.start : span.end]
            if span.kind == "text":
                parts.append(self._text(source, in_link))
            elif span.kind == "tag":
                in_link = bool(re.match(r"(?i)<a\s", source)) or (in_link and source.lower() != "</a>")
                parts.append(self.tag(source))
            elif span.kind in ("link", "image"):
                parts.append(self._link(span, source, styled=text[span.end : span.end + 1] == "{"))
            else:
                parts.append(self._other(span, source, in_link) if self.github else source)
        return "".join(parts)

    def _other(self, span: Span, source: str, in_link: bool) -> str:
        """Writes a comment, code, an escape or a bare URL so that it comes out as on GitHub."""
        if span.kind == "comment":
            return ""
        if span.kind == "code":
            return source.replace("\n", " ")
        if span.kind == "escape":
            character = source[1]
            return (
                "  \n" if character == "\n" else source if character in _ESCAPABLE else f"&#{ord(character)};"
            )
        link = None if in_link else self.linker.rewrite(span.href, self.medium)
        label = inline.escape(span.text)
        if (
            link
            and span.text == span.href
            and span.href.startswith(("http://", "https://"))
            and not set("<>") & set(span.href)
        ):
            return f"<{span.href}>"
        return f"[{label}]({destination(link.href)})" if link else label

    def _text(self, text: str, in_link: bool) -> str:
        if self.github:
            text = self._protect(with_emoji(text))
        return text if in_link or self.medium == "twin" else self.linker.link_mentions(text, self._mention)

    def _mention(self, written: str, record: Record) -> str:
        href = self.linker.to_record(record, self.medium)
        if not href:
            return record_anchor(self.linker, record, written)
        return f"[{written}]({destination(href)}){self._style(record)}"

    @staticmethod
    def _protect(text: str) -> str:
        """Keeps as text what only Python-Markdown would take for markup."""
        if "<" in text:
            text = TAG_LIKE.sub("&lt;", text)
        if "{" in text:
            text = _BRACE.sub(r"\\{", text)
        if "~" in text:
            text = _SINGLE_TILDE.sub(r"~~\1~~", text)
        if "@" in text:
            text = _EMAIL.sub(r"<\g<0>>", text)
        if "](" in text or text.count("[") > text.count("]") + 1 or "[" * 4 in text:
            text = text.replace("[", "&#91;") if "{{" not in text else text
        return text.replace("`", "&#96;")

    def _style(self, record: Record | None) -> str:
        """Returns the attribute list that marks a link to a record."""
        if not record or self.medium != "markdown":
            return ""
        classes, key = " .".join(link_classes(record)), quote(record.id, safe="")
        return f'{{ .{classes} data-decision="{key}"{_struck(record)} }}'

    def _link(self, span: Span, source: str, styled: bool) -> str:
        image = span.kind == "image"
        link = self.linker.rewrite(span.href, self.medium, image)
        label = span.text if image and not self.github else self._write(span.text, in_link=True)
        if link is None:
            return label or inline.escape(span.href)
        if link == Link(span.href) and not self.github and label == span.text:
            return source
        title = f' "{html.escape(" ".join(span.title.split()))}"' if span.title else ""
        if image and self.github:
            label = inline.escape(inline.plain(span.text))
        style = "" if styled else self._style(link.record)
        return f"{'!' * image}[{label}]({destination(link.href)}{title}){style}"

    def tag(self, source: str) -> str:
        """Returns an HTML tag with its URLs rewritten."""
        match = inline.TAG.match(source)
        if not match or source.startswith("</"):
            return source
        name = match[1].lower()
        attributes = list(inline.attributes(source))
        kept = []
        for key, value in attributes:
            if key.rpartition(":")[2] in URL_ATTRIBUTES:
                value = self._url(key, value, name)
                if not value and name == "img" and key == "src":
                    return html.escape(dict(attributes).get("alt", ""))
                if not value:
                    continue
            kept.append((key, value))
        if kept == attributes and (not self.github or source[1].islower()):
            return source
        closing = "/" if source.endswith("/>") else ""
        return f"<{name}" + "".join(f' {key}="{html.escape(value)}"' for key, value in kept) + f"{closing}>"

    def _url(self, key: str, value: str, tag: str) -> str:
        medium: Medium = "twin" if self.medium == "twin" else "html"
        if key != "srcset":
            link = self.linker.rewrite(value, medium, image=tag != "a")
            return link.href if link else ""
        choices = [choice.strip().partition(" ") for choice in value.split(",")]
        links = [(self.linker.rewrite(url, medium, image=True), size) for url, _, size in choices]
        return ", ".join(f"{link.href} {size}".strip() for link, size in links if link)

    def html(self, text: str) -> str:
        """Writes a block of raw HTML, in which Markdown means nothing."""
        parts = []
        position = 0
        in_link = False
        for match in re.finditer(rf"<!--.*?-->|{inline.TAG.pattern}", text, re.DOTALL):
            parts.append(self._html_text(text[position : match.start()], in_link))
            if match[1] and match[1].lower() in inline.HTML_TAGS:
                parts.append(self.tag(match[0]))
                in_link = (
                    not match[0].startswith("</") if match[1].lower() in ("a", "code", "pre") else in_link
                )
            elif not self.github or match[0].startswith("<!-- material/"):
                parts.append(match[0])
            elif match[1]:
                parts.append(html.escape(match[0], quote=False))
            position = match.end()
        return "".join(parts) + self._html_text(text[position:], in_link)

    def _html_text(self, text: str, in_link: bool) -> str:
        text = _LINK_END.sub("&#93;", text.replace("<", "&lt;")) if self.github else text
        if in_link or self.medium == "twin":
            return text
        return self.linker.link_mentions(
            text, lambda written, record: record_anchor(self.linker, record, written)
        )


def record_anchor(linker: Linker, record: Record, label: str, href: str = "") -> str:
    """Returns a link to a record, around a `label` that is already HTML."""
    address = html.escape(href or linker.to_record(record))
    classes, key = " ".join(link_classes(record)), quote(record.id, safe="")
    leads_to = f' href="{address}"' if address else ""
    return f'<a class="{classes}" data-decision="{key}"{leads_to}{_struck(record)}>{label}</a>'
