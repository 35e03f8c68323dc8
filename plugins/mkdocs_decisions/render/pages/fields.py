"""A record's header as rows of HTML: every word that was lifted from the body, shown once."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from ...core import limits
from ...core.markdown import inline
from ...core.model import Field, Record
from ...core.reading.styles.front_matter import as_text
from ...core.words.folding import words_of
from ...core.words.lexicon import listed
from ...core.words.vocabulary import FIELD_LABELS, RELATIONS, says_nothing
from ..links.linker import Linker
from ..markdown.inline_writer import record_anchor

# Front matter that tells a site generator how to show the page, and says nothing of the decision.
_FOR_THE_GENERATOR = frozenset(
    "layout template parent grand_parent nav_order nav_exclude has_children permalink slug weight hide icon "  # noqa: SIM905
    "search comments sidebar sidebar_label sidebar_position render_macros toc".split()
)
_SLOT = re.compile("\ue000(\\d+)\ue001")


class Row(NamedTuple):
    key: str
    label: str
    html: Markup


@cache
def _inline_markdown() -> MarkdownIt:
    return MarkdownIt("zero", {"breaks": True}).enable(
        ["emphasis", "strikethrough", "backticks", "escape", "entity", "newline"]
    )


@cache
def _connecting_words() -> frozenset[str]:
    phrases = chain(listed("verbs"), *(listed("grammar", role) for role in ("by", "by_first", "by_after")))
    return frozenset(words_of(" ".join(phrase for phrase, _ in phrases) + " to on and adr md status"))


def _significant(text: str) -> set[str]:
    return {word.lstrip("0") or "0" for word in words_of(text)} - _connecting_words()


def _pill(kind: str, label: str) -> Markup:
    return Markup('<span class="decision-status decision-status--{}">{}</span>').format(kind, label)


def badge(record: Record, label: str = "") -> Markup:
    """A record's status, wherever a page shows it. A doubt is never left behind."""
    pill = _pill(record.standing, label or ("no status" if record.standing == "unknown" else record.standing))
    return Markup("{} {}").format(pill, _pill("doubt", "in doubt")) if record.doubts else pill


def _external(url: str, label: str) -> Markup:
    safe = re.match(r"(?i)https?://", url)
    return (
        Markup('<a href="{}">{}</a>').format(url, label)
        if safe
        else escape(label if label == url else f"{label} ({url})".removesuffix(" ()"))
    )


class Header:
    def __init__(self, record: Record, linker: Linker) -> None:
        self._record = record
        self._linker = linker
        self._fields: dict[str, list[Field]] = defaultdict(list)
        for field in sorted(record.fields, key=lambda field: field.line):
            if field.in_header and field.value and not (field.literal and field.key in _FOR_THE_GENERATOR):
                self._fields[field.key].append(field)
        for key in ("title", "id"):
            self._fields[key] = [
                each
                for each in self._fields[key]
                if self._adds(each, f"{record.full_title} {record.name.stem}")
            ]
        self.lead = [self.value(field) for field in self._fields.pop("summary", [])]
        # A second statement of the status, such as a quoted notice under the title, goes to the banner.
        statuses = self._fields["status"]
        self._status = record.status_field if record.status_field in statuses else next(iter(statuses), None)
        self.notes = [
            field
            for field in statuses
            if field is not self._status and self._adds(field, self._said_by_relations())
        ]

    @staticmethod
    def _adds(field: Field, shown: str) -> bool:
        return not _significant(field.text) <= _significant(shown)

    def _said_by_relations(self) -> str:
        others = (other for kind in RELATIONS for other in self._record.related(kind))
        return " ".join(
            [self._record.standing, *(f"{other.full_title} {other.id} {other.name.stem}" for other in others)]
        )

    def link(self, other: Record, status: bool = True) -> Markup:
        anchor = Markup(record_anchor(self._linker, other, escape(other.full_title)))
        return Markup("{} {}").format(anchor, badge(other)) if status else anchor

    def value(self, field: Field) -> Markup:
        if not field.literal and len(field.value) <= limits.FIELD_CHARACTERS:
            text = (
                re.sub(r"(?<=.{60})\n|\n(?=[a-z(])", " ", field.value)
                if field.key not in ("deciders", "tags")
                else field.value
            )
            return self.markdown(text)
        if isinstance(field.data, list) and any(isinstance(each, dict) for each in field.data):
            return self._lines([self._structured(each) for each in field.data])
        return self._literal(field.text)

    def _literal(self, text: str) -> Markup:
        return _external(text, text) if re.fullmatch(r"https?://\S+", text) else escape(text)

    def _structured(self, item: Any) -> Markup:
        if not isinstance(item, dict) or "url" not in item:
            return self._literal(as_text(item, ", "))
        url, label = as_text(item["url"]), as_text(item.get("label") or item["url"])
        rest = " ".join(as_text(value) for key, value in item.items() if key not in ("url", "label"))
        return _external(url, label) + (f" ({rest})" if rest else "")

    def markdown(self, text: str, in_link: bool = False) -> Markup:
        """Inline Markdown as HTML, with any HTML in it escaped."""
        slots: list[str] = []

        def slot(html: str) -> str:
            slots.append(html)
            return f"\ue000{len(slots) - 1}\ue001"

        def mention(written: str, other: Record) -> str:
            return slot(record_anchor(self._linker, other, escape(written)))

        parts = []
        text = text.replace("\ue000", "")
        for span in inline.spans(text, self._record.definitions):
            source = text[span.start : span.end]
            if span.kind in ("link", "image", "url"):
                parts.append(slot(self._anchor(span, in_link)))
            elif span.kind == "tag" and source.lower().startswith("<br"):
                parts.append("\n")
            elif span.kind == "text" and not in_link:
                parts.append(self._linker.link_mentions(source, mention))
            elif span.kind != "comment":
                parts.append(source)
        joined = "".join(parts)
        html = (
            _inline_markdown().renderInline(joined)
            if re.search(r"[*_~`\\&\n]", joined)
            else str(escape(joined))
        )
        return Markup(
            _SLOT.sub(lambda match: slots[int(match[1])] if int(match[1]) < len(slots) else "", html)
        )

    def _anchor(self, span: inline.Span, in_link: bool) -> str:
        label = self.markdown(span.text, in_link=True) if span.kind == "link" else escape(span.text)
        link = self._linker.rewrite(span.href, "html", image=span.kind == "image")
        if link and span.kind == "image":
            return Markup('<img src="{}" alt="{}">').format(link.href, span.text)
        if not link or in_link:
            return label
        if link.record:
            return record_anchor(self._linker, link.record, label, link.href)
        return Markup('<a href="{}">{}</a>').format(link.href, label)

    @staticmethod
    def _lines(items: list[Markup]) -> Markup:
        if len(items) == 1:
            return items[0]
        return Markup('<ul class="decision-values">{}</ul>').format(
            Markup("\n").join(Markup("<li>{}</li>").format(each) for each in items)
        )

    def _own_words(self, field: Field) -> Markup:
        return Markup('<span class="decision-aside">{}</span>').format(self.value(field))

    def _status_html(self) -> Markup | None:
        record, field = self._record, self._status
        if record.standing == "unknown":
            return self.value(field) if field else None
        if field and record.status == "other" and not record.replaced:
            return badge(record, self.value(field))
        if not field or not self._adds(field, self._said_by_relations()):
            return badge(record)
        own = (
            "Its own header says: "
            if record.replaced and not any(word.startswith("super") for word in words_of(field.text))
            else ""
        )
        return Markup('{} <span class="decision-aside">{}{}</span>').format(
            badge(record), own, self.value(field)
        )

    def _html(self, key: str) -> Markup | None:
        record, fields = self._record, self._fields.get(key, [])
        if key == "status":
            return self._status_html()
        items: list[Markup] = []
        if key in RELATIONS:
            items = [self.link(other) for other in record.related(key)]
            extra = [
                each
                for each in fields
                if self._adds(each, self._said_by_relations())
                and not (items and says_nothing(each.value) and len(each.value) < 8)
            ]
            items += [self._own_words(each) for each in extra]
        elif key == "affects" and record.affects:
            for each in record.affects:
                code = Markup("<code>{}:{}</code>").format(each.type, each.pattern)
                asides = [text for text in (each.repo and f"in {each.repo}", each.note) if text]
                items.append(
                    ("except " if each.negate else "") + code + (f" ({'; '.join(asides)})" if asides else "")
                )
            shown = " ".join(f"{each.type} {each.pattern}" for each in record.affects)
            items += [
                self._own_words(each) for each in fields if not each.literal and self._adds(each, shown)
            ]
        elif key == "date" and not fields and record.date:
            items = [escape(record.date.isoformat())]
        else:
            items = list(dict.fromkeys(map(self.value, fields)))
        return self._lines(items) if items else None

    def _rows(self, keys: list[str]) -> Iterator[Row]:
        for key in dict.fromkeys(keys):
            if html := self._html(key):
                yield Row(key, FIELD_LABELS.get(key) or self._fields[key][0].label, html)

    def table_rows(self) -> list[Row]:
        """In the order of the field table, then the team's own."""
        return list(self._rows([*FIELD_LABELS, *self._fields]))

    def inline_rows(self) -> list[Row]:
        """In the record's own order, then what we worked out."""
        own = sorted(
            (key for key, fields in self._fields.items() if fields), key=lambda key: self._fields[key][0].line
        )
        return list(self._rows([*own, *FIELD_LABELS]))
