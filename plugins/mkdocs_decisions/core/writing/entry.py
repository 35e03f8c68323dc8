"""A new entry for a log that is one file, shaped as the latest one is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from ..library.logs.log import Log
from ..markdown import inline
from ..markdown.body import lead_in
from ..model import Entry, Name, Record
from ..reading.naming.codes import is_a_records_slug
from ..reading.one_file.marks import mark_of
from ..reading.one_file.rows import columns_of, title_column
from ..words.folding import slug
from ..words.vocabulary import Vocabulary, section
from .pieces import field_line, values_of
from .planning import Draft

_SLOT = "thenewtitle"  # stands for the title while the rest of a heading is renewed


def latest_entry(log: Log, related: list[Record]) -> Record | None:
    """Finds the entry that a new one follows, in the series of those that it names, else in the largest."""
    if any(record.name.ordered and not record.entry for record in log.records):
        return None  # the log has gone on in files
    entries = [record for record in log.records if record.entry]
    series = Counter(
        record.name.series for record in [record for record in related if record in entries] or entries
    )
    peers = (
        [record for record in entries if record.name.series == series.most_common(1)[0][0]] if series else []
    )
    newest_first = _is_newest_first(peers)
    return max(
        peers, key=lambda record: (*_age(record), -record.line if newest_first else record.line), default=None
    )


def _age(record: Record) -> tuple[int, date]:
    return record.number or 0, record.date or date.min


def _is_newest_first(records: list[Record]) -> bool:
    in_file = sorted(records, key=lambda record: record.line)
    steps = [_age(after) < _age(before) for before, after in pairwise(in_file) if _age(after) != _age(before)]
    return 2 * sum(steps) > len(steps)


def with_entry(draft: Draft, log: Log, saved_lines: list[str], vocabulary: Vocabulary) -> Iterator[str]:
    """Yields the whole file with the entry in it, the best way first. Every byte that was there stays."""
    like = draft.model
    assert like and like.entry
    peers = [
        record
        for record in log.records
        if record.source == like.source and record.name.series == like.name.series
    ]
    on_top = _is_newest_first(peers)
    at = like.entry.lines.start if on_top else like.entry.lines.stop
    before, after = "".join(saved_lines[:at]), "".join(saved_lines[at:])
    newline = "\r\n" if "\r\n" in before + after else "\n"
    before += "" if before.endswith(("\n", "\r")) or not before else newline
    if like.entry.is_row:
        yield before + _row(draft, like, vocabulary) + newline + after
        return
    gap = "" if on_top or not before.splitlines()[-1].strip() else newline
    is_ruled = any(peer.document.text.rstrip().endswith("\n---") for peer in peers)
    for fields in (_fields(draft, like), _plain_fields(draft)):
        parts = [_heading(draft, like, like.entry), fields, *_sections(like)]
        if is_ruled:
            parts.insert(len(parts) if on_top or like.document.text.rstrip().endswith("---") else 0, "---")
        yield before + gap + ("\n\n".join(parts) + "\n" + "\n" * bool(after)).replace("\n", newline) + after


def _next_code(draft: Draft, written: str) -> str:
    """Returns `written`, with today's date and the next number in place of its own."""
    mark, like = mark_of(written), draft.model.name if draft.model else Name("")
    if like.slug:
        opening = like.slug.partition("-")[0] if is_a_records_slug(like.slug) else ""
        written = written.replace(like.slug, slug(f"{opening} {draft.title}"), 1)
    if like.lead and like.digits in written:
        return written.replace(like.digits, draft.digits, 1)
    if mark.date:
        today = draft.today.strftime("%Y%m%d" if mark.date.text.isdigit() else "%Y-%m-%d")
        written = re.sub(re.escape(mark.date.text), today, written, count=1, flags=re.IGNORECASE)
    code = mark_of(written).code
    if not code or (mark.date and mark.code.endswith(mark.date.text)):
        return written
    own = mark.digits or re.split(r"\D", code)[-1]  # the `01` of `D-2025-01`
    following = draft.digits or str(int(own or 0) + 1).zfill(len(own))
    return written.replace(code, code.removesuffix(own) + following, 1)


def _heading(draft: Draft, like: Record, entry: Entry) -> str:
    assert like.heading
    before, title, after = inline.plain(like.heading.text).rpartition(entry.title or _SLOT)
    shape = _next_code(draft, f"{before}{_SLOT}{after}" if title else f"{after}: {_SLOT}")
    return f"{'#' * like.heading.level} {shape.replace(_SLOT, inline.escape(draft.title))}"


def _plain_fields(draft: Draft) -> str:
    return "\n".join(
        f"- **{draft.label(key)}:** {value}" for key, value in values_of(draft, literal=False).items()
    )


def _fields(draft: Draft, like: Record) -> str:
    """Returns the entry's fields, shaped as those of `like`. A date in the heading is not said again."""
    values = values_of(draft, literal=False)
    if not like.get("date") and like.heading and mark_of(inline.plain(like.heading.text)).date:
        del values["date"]
    anchor = like.get("status") or like.get("date")
    if anchor and anchor.style == "section" and like.heading:
        level = "#" * (like.heading.level + 1)
        return "\n\n".join(f"{level} {draft.label(key)}\n\n{value}" for key, value in values.items())
    if not anchor or anchor.style == "wide-table":
        return "\n".join(f"- **{draft.label(key)}:** {value}" for key, value in values.items())
    order = [field.key for field in like.fields if field.in_header]
    keys = sorted(values, key=lambda key: order.index(key) if key in order else len(order))
    rows = [field_line(draft, like, anchor, key, values[key]) for key in keys]
    return "\n".join(["| | |", "|---|---|", *rows] if anchor.style == "table" else rows).rstrip("\n> ")


def _sections(like: Record) -> Iterator[str]:
    """Yields the headings or lead-ins of `like` that any decision has: `### Context`, `**Why:**`."""
    for line in like.document.lines[1:]:
        heading = re.match(r"#{1,6} (.{1,40})$", line)
        label = heading[1] if heading else lead_in(line.lstrip("-* "))
        if (
            section(label) in ("context", "decision", "consequences", "options")
            or section(label, "log") == "reasons"
        ):
            yield line if heading else re.match(rf".*?{re.escape(label)}[*_:：.]*", line)[0]  # type: ignore[index]


def _row(draft: Draft, like: Record, vocabulary: Vocabulary) -> str:
    """Returns the entry as a row of the table that `like` is in."""
    table = like.document.parse()[0][0]
    columns, values = columns_of(table, vocabulary), values_of(draft, literal=False)
    for kind in (kind for kind in draft.relations if kind not in columns):
        values["status"] += f", {draft.label(kind).lower()} {values[kind]}"
    cells = [values.get(kind or "", "") for kind in columns]
    if "id" in columns:
        at = columns.index("id")
        cells[at] = _next_code(draft, inline.plain(table.children[1].children[at].text))
    title = inline.escape(draft.title).replace("|", "\\|")
    cells[title_column(columns) or 0] = (
        f"{like.prefix}-{draft.digits}: {title}" if draft.digits and "id" not in columns else title
    )
    return f"| {' | '.join(cells)} |"
