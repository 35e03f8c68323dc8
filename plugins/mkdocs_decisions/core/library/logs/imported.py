"""Another site's `decisions.json`, as a log. It is someone else's text, and only what we use is read."""

from __future__ import annotations

import datetime
import posixpath
import re
from urllib.parse import quote, urljoin, urlsplit

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ... import globs, limits
from ...markdown.body import shorten
from ...markdown.document import Document
from ...markdown.inline import escape
from ...model import (
    PENDING,
    RETIRED,
    Affects,
    Doubt,
    Facts,
    Header,
    ImportedRecord,
    Name,
    Option,
    Outcome,
    joined,
    series_of,
)
from ...reading.naming.names import is_index, parse_name, series_prefixes, stem_of, with_one_number
from ...words.lexicon import STATUSES, Status
from ...words.vocabulary import section
from ..resolving.links import as_a_source
from .log import Log

_SCHEMA = "decisions/v1"
_LONGEST_LINE, _LONGEST_SUMMARY = 300, 2000
_RELATIONS = ("supersedes", "superseded_by", "amends", "amended_by", "proposed_successors")
_CODE = re.compile(
    r"(?P<prefix>(?:[^\W\d_]{1,20}[-_ .]{0,3}){0,5}+)(?P<digits>(?P<number>[0-9]{1,10})[\w.-]{0,12})"
)
_OUTCOMES: dict[str, Outcome] = {"chosen": "chosen", "rejected": "rejected"}


class UnfitIndex(Exception):
    """Raised for an index that we cannot use. The message goes on from the file's name: `is not JSON`."""


class _Pattern(Struct):
    type: str
    pattern: str
    negate: bool = False
    repo: str | None = None


class _Option(Struct):
    name: str
    outcome: str
    reason: str | None = None


class _Doubt(Struct):
    code: str
    line: int
    text: str


class _Entry(Struct):
    id: str
    title: str
    status: str
    in_force: bool | None
    number: int | None = None
    code: str | None = None
    log: str = ""
    source: str = ""
    url: str = ""
    markdown_url: str = ""
    standing: str = ""
    status_text: str | None = None
    date: datetime.date | None = None
    summary: str | None = None
    translation_of: str | None = None
    tags: list[str] = []
    supersedes: list[str] = []
    superseded_by: list[str] = []
    amends: list[str] = []
    amended_by: list[str] = []
    proposed_successors: list[str] = []
    affects: list[_Pattern] = []
    options: list[_Option] = []
    doubts: list[_Doubt] = []


class _Versioned(Struct):
    schema: str


class _Records(Struct):
    records: list[_Entry]


def _entries(data: bytes) -> list[_Entry]:
    if len(data) > limits.INDEX_BYTES:
        raise UnfitIndex(f"is over {limits.INDEX_BYTES // 2**20} MB")
    try:
        text = data.decode("utf-8-sig")
        schema = msgspec.json.decode(text, type=_Versioned).schema
        if schema != _SCHEMA and re.fullmatch(r"decisions/v\d{1,4}", schema):
            raise UnfitIndex(f"is in the format {schema}, and we read {_SCHEMA}. Upgrade mkdocs-decisions")
        entries = msgspec.json.decode(text, type=_Records).records if schema == _SCHEMA else []
        for pattern in (pattern for entry in entries for pattern in entry.affects if pattern.type == "path"):
            globs.expand(pattern.pattern)
    except (msgspec.DecodeError, UnicodeError, RecursionError, limits.LimitExceeded) as error:
        raise UnfitIndex(f"is no index of decisions: {str(error).rstrip('.')}") from None
    if not entries or len({entry.id for entry in entries}) < len(entries):
        raise UnfitIndex("is no index of decisions: it has no records, or gives two the same id")
    return [entry for entry in entries if not entry.translation_of]


def read_index(name: str, source: str, data: bytes, url: str | None) -> Log:
    """Returns the log that an index describes.

    `source` is where our copy is, and `url` where it came from. Raises `UnfitIndex`.
    """
    entries = _entries(data)
    prefixes = series_prefixes(stem_of(entry.source) for entry in entries)
    records = {entry.id: _record(entry, _name_of(entry, prefixes), name, source, url) for entry in entries}
    related = (replace(records[entry.id], related_keys=_related_keys(entry, records)) for entry in entries)
    own = frozenset(record.prefix for record in records.values() if series_of(record.prefix))
    return Log(name, "", frozenset(), is_imported=True, prefixes=own, records=tuple(joined(related).values()))


def _related_keys(entry: _Entry, records: dict[str, ImportedRecord]) -> dict[str, tuple[str, ...]]:
    named = {kind: filter(None, map(records.get, getattr(entry, kind))) for kind in _RELATIONS}
    return {kind: tuple(other.key for other in others) for kind, others in named.items()}


def _name_of(entry: _Entry, prefixes: set[str]) -> Name:
    """Returns an imported record's name, by its code.

    Earlier releases wrote none, but name an entry's page after it: `d-003/` for `D-003`.
    """
    own = posixpath.dirname(entry.source) if is_index(entry.source) else entry.source
    by_file = parse_name(stem_of(own), prefixes)
    if entry.number is None:
        return by_file if by_file.digits else _unnumbered_name(entry, by_file)
    if by_file.lead and entry.title.startswith(by_file.digits.removeprefix(by_file.lead)):
        by_file = with_one_number(by_file.stem, prefixes)  # `0019-04-storage`, titled `04 Storage`
    if by_file.number == entry.number and (by_file.lead or not entry.code):
        return by_file
    page = stem_of(as_a_source(entry.url))
    spelt = entry.code or (page.upper() if page != by_file.stem else "")
    match = _CODE.fullmatch(_line(spelt))
    if not match or int(match["number"]) != entry.number:
        return by_file
    prefix = match["prefix"] if entry.code or not _is_a_word(match["prefix"]) else ""
    return by_file._replace(prefix=prefix, digits=match["digits"], number=entry.number)


def _unnumbered_name(entry: _Entry, by_file: Name) -> Name:
    """Returns the name of a record with no number, by its code of several numbers or by its slug."""
    if match := _CODE.fullmatch(_line(entry.code or "")):
        return by_file._replace(prefix=match["prefix"], digits=match["digits"])
    own_id = re.split("[:/]", _line(entry.id))[-1]
    if own_id in (by_file.stem, page := stem_of(as_a_source(entry.url))):
        return by_file
    return by_file._replace(stem=page or by_file.stem, slug=own_id)


def _is_a_word(prefix: str) -> bool:
    """Whether a prefix is a word for a decision. The site shows `Decision 5` as `ADR-5`."""
    return section(prefix.strip("-_ .")) == "decision"


def _line(text: str, longest: int = _LONGEST_LINE) -> str:
    """Returns someone else's text as one printable line of bounded length."""
    printable = "".join(character if character.isprintable() else " " for character in text[: 2 * longest])
    return shorten(" ".join(printable.split()), longest)


def _web_address(address: str, base: str | None) -> str:
    """Returns a full and safe web address, or nothing.

    An index of a site with no `site_url` has relative addresses, which start from its own.
    """
    try:
        whole = urljoin(base or "", address) if address else ""
        parts = urlsplit(whole)
    except ValueError:
        return ""
    is_fit = parts.scheme in ("http", "https") and parts.netloc and whole.isprintable()
    return quote(whole, safe="%/:=&?~#+,;@") if is_fit else ""  # or a macro in it could run


def _option(option: _Option) -> Option:
    reason = _line(option.reason or "", _LONGEST_SUMMARY)
    return Option(_line(option.name), _OUTCOMES.get(option.outcome, "unclear"), 1, reason or None)


def _record(entry: _Entry, name: Name, log: str, source: str, url: str | None) -> ImportedRecord:
    title, summary = _line(entry.title), _line(entry.summary or "", _LONGEST_SUMMARY)
    options = [_option(option) for option in entry.options[: limits.OPTIONS**2]]
    text = "\n\n".join(
        [f"# {escape(title)}", escape(summary), *(f"- {escape(option.name)}" for option in options)]
    )
    status: Status = next((known for known in STATUSES if known == entry.status), "other")
    # It stays replaced though the index lacks its successor. The first release wrote no `standing`.
    is_overruled = entry.in_force is False and status not in (*RETIRED, *PENDING)
    return ImportedRecord(
        source,
        entry.source,
        Document(f"{text}\n"),
        name,
        folder=_line(entry.id).replace(":", "/").rpartition("/")[0],
        log=log,
        log_at_home=_line(entry.log),
        id=f"{log}:{_line(entry.id)}",
        header=_header(entry, name, title),
        facts=Facts(status, _line(entry.status_text or entry.status), tags=tuple(map(_line, entry.tags))),
        status=status,
        replaced_off_site=is_overruled or entry.standing == "superseded" or bool(entry.superseded_by),
        date=entry.date,
        given_summary=summary,
        options=tuple(options),
        url=_web_address(entry.url, url),
        markdown_url=_web_address(entry.markdown_url, url),
        affects=tuple(
            Affects(given.type, given.pattern, given.negate, given.repo, 1) for given in entry.affects
        ),
        doubts=tuple(
            Doubt(_line(doubt.code), doubt.line, _line(doubt.text)) for doubt in entry.doubts[: limits.DOUBTS]
        ),
    )


def _header(entry: _Entry, name: Name, title: str) -> Header:
    if entry.number is None and not name.lead:
        return Header(title)
    prefix = _line(name.prefix).strip("-_ .").upper() if name.series and name.digits else "ADR"
    code = f"{prefix}-{name.digits if name.number == entry.number else entry.number}"
    return Header(title, number=entry.number, prefix=prefix, code=code)
