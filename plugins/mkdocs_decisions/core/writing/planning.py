"""What a new record is called, and which record it takes its style from."""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

from msgspec.structs import replace

from ..library.logs.log import Log
from ..model import Name, Record
from ..reading.naming.names import is_index, parse_name, stem_of
from ..words.folding import slug, squeezed
from ..words.lexicon import Lexicon, relations_of
from ..words.phrases import cased_like, label_for
from ..words.vocabulary import RELATIONS
from .splices import renumbered
from .status_words import Wording

Relations = dict[str, list[Record]]  # what it supersedes or amends
Elsewhere = Callable[[Record], Sequence[Record]]  # records like this one on other branches
_MOST_AHEAD = 100  # a number on another branch that is further on than this is a placeholder
_DAY_FORMS = ("%Y", "%Y%m%d", "%Y-%m-%d", "%Y-%m%d", "%Y-%m", "%Y%m", "%y%m%d")


@dataclass
class Draft:
    """What a new record has to say."""

    log: Log
    path: str  # in the log's folder
    source: str  # from the repository's root
    digits: str
    title: str
    today: date
    relations: Relations
    model: Record | None  # the record whose style it follows
    proposed: str = "Proposed"
    language: str = "en"

    def label(self, key: str) -> str:
        """Returns a field's label. A relation's is that of the latest record with one, else of a template."""
        for record in reversed([*self.log.templates, *self.log.originals]) if key in RELATIONS else ():
            field = record.get(key)
            is_plain = field and not field.literal and key in relations_of(field.label)
            if field and is_plain and record.header_language == self.language:
                return field.label
        return label_for(self.language, key)


def _style(record: Record) -> tuple[str, str] | None:
    field = record.status_field or record.get("date")
    return (field.style, squeezed(field.label)) if field and field.in_header else None


def _model(peers: list[Record]) -> Record | None:
    """Picks the latest record among those written in the style that recent records mostly have."""
    recent = sorted(
        peers,
        key=lambda record: (record.name.ordered, record.name.number or 0, record.date or date.min),
    )[-10:]
    styles = Counter(filter(None, map(_style, reversed(recent))))
    usual = styles.most_common(1)[0][0] if styles else None
    return next((record for record in reversed(recent) if _style(record) == usual), None)


def plan_entry(
    log: Log, model: Record, title: str, today: date, relations: Relations, elsewhere: Elsewhere
) -> Draft:
    """Drafts a record for a log that is one file, whose latest entry is `model`."""
    digits = model.name.digits and _next_digits(log, model, model.name.digits, today, elsewhere(model))
    return Draft(log, model.path, model.source, digits, title, today, relations, model)


def plan(
    log: Log, title: str, today: date, relations: Relations, folder: str | None, elsewhere: Elsewhere
) -> Draft:
    """Drafts a record with a file of its own: its folder, number and name, and whose style it follows."""
    records = [record for record in log.originals if not record.entry]
    folder = _folder_beside(log, relations) if folder is None else folder
    peers = [record for record in records if record.folder == folder] or records
    model = _model(_in_its_series(peers, relations))
    name = model.name if model else parse_name("0000-first")
    last = name.digits or (model.code.rpartition("-")[2] if model else "")
    like = model and replace(
        model, folder=folder if any(record.folder == folder for record in records) else model.folder
    )
    digits = last and _next_digits(log, like, last, today, elsewhere(like) if like else [])
    stem = _stem_like(name, digits, title, today)
    file = f"{stem}.md"
    if model and model.own_folder:
        file = f"{stem}/{posixpath.basename(model.path) if is_index(model.path) else 'README.md'}"
    path = posixpath.join(folder, file)
    return Draft(log, path, log.source(path), digits, title, today, relations, model)


def _in_its_series(peers: list[Record], relations: Relations) -> list[Record]:
    """Returns the records that a new one is numbered after.

    Those are of the series of the ones that it names, if they share one, else of the largest.
    """
    named = [record for records in relations.values() for record in records if record in peers]
    if len({(record.name.series, record.name.lead) for record in named}) == 1 and named[0].name.digits:
        return [record for record in peers if _counts_with(record, named[0])]
    kinds = Counter((record.name.series, bool(record.name.lead)) for record in peers if record.name.digits)
    if len(kinds) < 2:
        return peers
    usual = kinds.most_common(1)[0][0]
    return [record for record in peers if (record.name.series, bool(record.name.lead)) == usual]


def _counts_with(record: Record, like: Record) -> bool:
    """Whether two records are numbered by one counter, as `412-01` and `412-02` are."""
    return (record.name.series, record.name.lead) == (like.name.series, like.name.lead)


def _next_digits(log: Log, like: Record | None, last: str, today: date, elsewhere: Sequence[Record]) -> str:
    """Returns the digits that follow `last`: `0008`, `412-03`, or today's date and its next serial."""
    if not (like and like.name.lead):
        return renumbered(re.split(r"\D", last)[0], next_number(log, like, elsewhere))
    serial = last.removeprefix(like.name.lead)
    lead = _lead_on(today, like.name.lead)
    like = replace(like, name=like.name._replace(digits=lead + serial))
    return lead + str(next_number(log, like, elsewhere)).zfill(len(serial))


def _lead_on(today: date, lead: str) -> str:
    """Returns today's day, month or year, written as `lead` is. One that is none of those stays."""
    for form in (form.replace("-", lead[-1]) + lead[-1] for form in _DAY_FORMS):
        with suppress(ValueError):
            written = datetime.strptime(lead, form)
            if written.year // 100 == 20 and written.strftime(form) == lead:
                return today.strftime(form)
    return lead


def _folder_beside(log: Log, relations: Relations) -> str:
    """Returns the folder of the records that it supersedes or amends, if they share one."""
    beside = {record.folder for records in relations.values() for record in records if record.log == log.name}
    return beside.pop() if len(beside) == 1 else ""


def _stem_like(name: Name, digits: str, title: str, today: date) -> str:
    """Returns a file's name for the title, with the prefix, number or date and joiners that `name` has."""
    joiner = "_" if name.rest[1:].count("_") > name.rest[1:].count("-") else "-"
    words = (name.rest[:1] if name.rest[:1] in ("-", "_", " ") else "-") + slug(title, joiner)
    if name.digits:
        return name.prefix + digits + words
    if name.dated:
        separator = re.match(r"\d{4}([-_.]?)", name.stem[len(name.prefix) :])
        return name.prefix + today.isoformat().replace("-", separator[1] if separator else "-") + words
    return words[1:]


def next_number(log: Log, like: Record | None, elsewhere: Sequence[Record]) -> int:
    """Returns one more than any number in the series of `like`.

    Unreadable and excluded files count, and so do the records `elsewhere`, on other branches.
    """
    numbered = [record for record in log.originals if record.number is not None]
    by_folder = _restarts({(record.folder, record.number) for record in numbered})
    by_letters = _restarts({(record.name.series, record.number) for record in numbered})

    def in_series(records: Sequence[Record]) -> list[int]:
        if like and (like.entry or like.name.lead):
            return [record.serial or 0 for record in records if _counts_with(record, like)]
        return [
            record.number or 0
            for record in records
            if not (like and by_folder) or record.folder == like.folder
            if not (like and by_letters) or record.name.series == like.name.series
        ]

    left_out = set(log.skipped) - {page.source for page in (*log.templates, *log.pages)}
    names, lead = [parse_name(stem_of(source)) for source in left_out], like.name.lead if like else ""
    taken = [
        int(name.digits.removeprefix(lead)) if lead else name.number or 0
        for name in names
        if name.lead == lead or not lead
    ]
    highest = max([0, *in_series(log.originals), *taken])
    return max([highest, *(number for number in in_series(elsewhere) if number <= highest + _MOST_AHEAD)]) + 1


def _restarts(numbers: set[tuple[str, int | None]]) -> bool:
    """Whether some number is in two of the folders or series that it is paired with."""
    return len({number for _, number in numbers}) < len(numbers)


def choose_words(draft: Draft, lexicon: Lexicon) -> None:
    """Give `draft` the log's language, and its word for a proposal."""
    stating = (like for like in (draft.model, *draft.log.templates) if like and like.text_of("status"))
    like = draft.model if draft.model and draft.model.status_field else next(stating, None)
    if like is None:
        return
    draft.language = like.header_language
    word = Wording(draft.log, lexicon).word("proposed", like)
    draft.proposed = cased_like(word, like.status_text or like.text_of("status"))
    for record in draft.log.originals:  # with the team's own decoration, such as an emoji
        text = record.status_text or ""
        if squeezed(text) == squeezed(word) and not text[0].isascii():
            draft.proposed = text
