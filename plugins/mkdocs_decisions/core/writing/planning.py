"""What a new record is called, and which record it takes its style from."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from dataclasses import dataclass
from datetime import date

from ..library.log import Log
from ..model import Record
from ..reading.names import is_index, parse_name, stem_of
from ..words.folding import slug, squeezed
from ..words.phrases import cased_like, words_for


@dataclass
class Draft:
    """What a new record has to say."""

    path: str  # in the log's folder
    digits: str
    title: str
    today: date
    supersedes: list[Record]
    model: Record | None  # the record whose style it follows
    proposed: str = "Proposed"
    language: str = "en"


def _style(record: Record) -> tuple[str, str] | None:
    field = record.status_field or record.get("date")
    return (field.style, squeezed(field.label)) if field and field.in_header else None


def _model(peers: list[Record]) -> Record | None:
    """The latest record among those written in the style that recent records mostly have."""
    recent = sorted(
        peers, key=lambda record: (record.name.ordered, record.name.number or 0, record.date or date.min)
    )[-10:]
    styles = Counter(filter(None, map(_style, reversed(recent))))
    usual = styles.most_common(1)[0][0] if styles else None
    return next((record for record in reversed(recent) if _style(record) == usual), None)


def plan_entry(log: Log, model: Record, title: str, today: date, supersedes: list[Record]) -> Draft:
    """For a log that is one file, whose latest entry is `model`."""
    taken = [record.number or 0 for record in log.records if record.name.series == model.name.series]
    width = len(model.name.digits) if model.name.digits.startswith("0") else 1
    digits = str(max(taken) + 1).zfill(width) if model.name.digits else ""
    draft = Draft(model.path, digits, title, today, supersedes, model)
    _choose_words(draft, log.originals)
    return draft


def plan(log: Log, title: str, today: date, supersedes: list[Record], folder: str | None) -> Draft:
    records = [record for record in log.originals if not record.entry]
    if folder is None:
        beside = {record.folder for record in supersedes if record.log == log.name}
        folder = beside.pop() if len(beside) == 1 else ""
    peers = [record for record in records if record.folder == folder] or records
    model = _model(peers)
    name = model.name if model else parse_name("0000-first")
    joiner = "_" if name.rest[1:].count("_") > name.rest[1:].count("-") else "-"
    words = (name.rest[:1] if name.rest[:1] in ("-", "_", " ") else "-") + slug(title, joiner)
    digits = _next_digits(log, peers, name.digits or (model.code.rpartition("-")[2] if model else ""))
    if name.digits:
        stem = name.prefix + digits + words
    elif name.dated:
        separator = re.match(r"\d{4}([-_.]?)", name.stem[len(name.prefix) :])
        stem = name.prefix + today.isoformat().replace("-", separator[1] if separator else "-") + words
    else:
        stem = words[1:]
    file = f"{stem}.md"
    if model and model.own_folder:
        file = f"{stem}/{posixpath.basename(model.path) if is_index(model.path) else 'README.md'}"
    draft = Draft(posixpath.join(folder, file), digits, title, today, supersedes, model)
    _choose_words(draft, records)
    return draft


def _next_digits(log: Log, peers: list[Record], last: str) -> str:
    """One more than any number of the series, those of unreadable and excluded files included."""
    if not last:
        return ""
    numbers = [(record.folder, record.number) for record in log.originals if record.number is not None]
    one_series = len({number for _, number in numbers}) == len(set(numbers))
    taken = [record.number or 0 for record in (log.originals if one_series else peers)]
    left_out = set(log.skipped) - {page.source for page in (*log.templates, *log.pages)}
    taken += [parse_name(stem_of(source)).number or 0 for source in left_out]
    width = len(re.split(r"\D", last)[0])
    return str(max(taken, default=0) + 1).zfill(width if last.startswith("0") else 1)


def _choose_words(draft: Draft, records: list[Record]) -> None:
    if not draft.model or not (field := draft.model.status_field):
        return
    draft.language = draft.model.header_language
    word = words_for(draft.language, "statuses", "proposed")[0]
    draft.proposed = cased_like(word, field.text)
    for record in records:  # with the team's own decoration, such as an emoji
        text = record.status_text or ""
        if squeezed(text) == squeezed(word) and not text[0].isascii():
            draft.proposed = text
