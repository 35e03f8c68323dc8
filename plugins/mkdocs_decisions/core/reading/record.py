"""From located fields to what a record says of itself."""

from __future__ import annotations

import re

from .. import limits
from ..markdown import inline
from ..model import Field, Record, Style
from ..words.dates import DateOrder, Written, find_dates
from ..words.vocabulary import RELATIONS, STATUSES, Vocabulary, fold, says_nothing
from .affects import read_affects
from .claims import Claim, read_claims
from .references import Reference, mask
from .status import Reading, read_status
from .styles.front_matter import as_text

DATE_KEYS = ("date", "created", "review_by", "review_queued_at", "review_decided_at")
Dated = dict[str, tuple[Written, int]]


def read_record(record: Record, vocabulary: Vocabulary) -> Dated:
    """Fill in status, claims and lists. Returns the dates as written, for `settle_dates`."""
    dates: Dated = {}
    for field in record.fields:
        if field.key in RELATIONS:
            record.claims += _claims(field, record, vocabulary)
        elif field.key == "relations" and not field.in_header:
            record.claims += field.data
        elif field.key == "affects":
            record.affects += read_affects(field, record)
        elif field.key in DATE_KEYS and field.key not in dates:
            text = field.value if field.literal else inline.plain(inline.unstruck(field.value))
            if written := next(find_dates(fold(text[: limits.FIELD_CHARACTERS])), None):
                dates[field.key] = written, field.line
    if found := _read_status(record, vocabulary):
        dates["status"] = found
    record.tags = items(record.get("tags"), spaced=True)
    record.deciders = items(record.get("deciders"))
    return dates


def _read_status(record: Record, vocabulary: Vocabulary) -> tuple[Written, int] | None:
    readings = [
        (field, read_status(field.value, field.line, vocabulary, record.definitions))
        for field in record.fields
        if field.key == "status" and field.value
    ]
    events = _events(record, vocabulary)
    readings += [events] if events else []
    stated = [each for each in readings if each[1].status != "unknown"]
    # A history speaks when nothing else does; but its word that the record was replaced stands.
    direct = [
        each for each in stated if each[0].style != "history" or each[1].status == "superseded"
    ] or stated
    known = [each for each in direct if each[1].status != "other"]
    if known and direct[0][1].status == "other" and (not known[0][0].in_header or not direct[0][0].literal):
        known = [each for each in known if each[1].status == "superseded"]
    ended = [each for each in known if each[1].status in ("superseded", "deprecated")]
    chosen = next(iter(ended + known + direct), None)
    for field, reading in readings:
        record.claims += [
            c for c in reading.claims if field.style != "history" or c.reference.certain or c.reference.href
        ]
    if chosen:
        field, reading = chosen
        record.status, record.status_field = reading.status, field
        record.status_text = field.text.strip("{} ") or None
        for other, said in known:
            if said.status != reading.status and other.in_header and field.in_header:
                message = (
                    f"This says {said.status}, but line {field.line} says {reading.status}. Keep one status."
                )
                record.report("conflicting-status", other.line, message)
    if record.status not in ("deprecated", "rejected") and any(
        c.kind == "superseded_by" for c in record.claims
    ):
        record.status = "superseded"
    agreeing = [each for each in stated if chosen and each[1].status == chosen[1].status and each[1].date]
    return next(((reading.date, field.line) for field, reading in agreeing if reading.date), None)


def _events(record: Record, vocabulary: Vocabulary) -> tuple[Field, Reading] | None:
    """Fields such as `Accepted: 2021-04-12` and `deprecated: true` are a history of statuses."""
    fields = [
        field
        for field in record.fields
        if vocabulary.key(field.label) is None
        and (found := vocabulary.statuses.at(label := fold(field.label)))
        and label[found[1] :].strip() in ("", "on", "at")
        and found[0] != "draft"
        and not label.startswith("review")
        and (any(find_dates(fold(field.value[:80]))) or fold(field.value) in ("true", "yes"))
    ]
    if not fields:
        return None
    value = "\n".join(f"{field.label}: {field.value}" for field in fields)
    reading = read_status(value, fields[0].line, vocabulary)
    style: Style = "notice" if reading.status == "deprecated" else "history"
    return Field("status", "Status", value, fields[0].line, style), reading


def report_status(record: Record, default: str | None) -> None:
    if record.status == "unknown" and default:
        record.status = STATUSES[STATUSES.index(default)]
    elif record.status == "unknown":
        message = (
            "No status is stated. Add one, such as `Status: accepted`, or set `default_status` for the log."
        )
        record.report("missing-status", record.line_of("status"), message)
    elif record.status == "other" and record.status_field:
        word = (record.status_text or "")[:60]
        message = (
            f"The status {word!r} is not one that we know. Use one of ours, "
            "or map it in the `statuses` setting."
        )
        record.report("unknown-status", record.status_field.line, message)


def settle_dates(record: Record, dates: Dated, order: DateOrder | None) -> None:
    for key, (written, line) in dates.items():
        if day := written.resolve(order):
            record.dates[key] = day
        elif written.impossible:
            record.report(
                "invalid-date", line, f"There is no such date as {written.text}. Correct it, as YYYY-MM-DD."
            )
        else:
            fix = "" if written.short_year else ", or set `date_order` to dmy or mdy"
            message = (
                f"The date {written.text} can be read in more than one way. Write it as YYYY-MM-DD{fix}."
            )
            record.report("ambiguous-date", line, message)
    first = next((key for key in ("date", "status", "created") if key in dates), None)
    record.date = record.dates.get(first) if first else record.name.date


def _claims(field: Field, record: Record, vocabulary: Vocabulary) -> list[Claim]:
    claims: list[Claim] = []
    if not field.literal:
        value = re.sub(r"\n(?=[a-z(])", " ", field.value)
        return read_claims(mask(value, vocabulary, record.definitions), field.line, vocabulary, field.key)
    for item in field.data if isinstance(field.data, list) else [field.data]:
        if isinstance(item, dict) and (named := item.get("id") or item.get("adr") or item.get("ref")):
            item = named
        text = as_text(item, ", ")
        if re.fullmatch(r"[0-9]{1,7}", text):
            claims.append(
                Claim(field.key, Reference(text, name=text, number=int(text), certain=True), field.line)
            )
        elif not says_nothing(text):
            found = read_claims(mask(text, vocabulary), field.line, vocabulary, field.key)
            if (
                len(found) == 1 and " " not in text and not found[0].reference.href
            ):  # an id, whatever is in it
                found = [found[0]._replace(kind=field.key, reference=found[0].reference._replace(name=text))]
            claims += found
    return claims


def items(field: Field | None, spaced: bool = False) -> list[str]:
    """A field as a list. Without commas, `spaced` items and @handles are split at spaces."""
    if not field:
        return []
    if isinstance(field.data, list):
        values = [
            as_text(item.get("name", item) if isinstance(item, dict) else item, ", ") for item in field.data
        ]
        return list(dict.fromkeys(filter(None, values)))
    rows = re.split(r"\n|<br ?/?>", field.value)
    text = ", ".join(row if field.literal else inline.plain(row) for row in rows).strip("{}[] ")
    values = re.split(
        r"[,;，、；](?![^(]{0,200}\))|(?<=\S) (?=[@#]\w)(?![^(]{0,200}\))"
        if text[:1] in "@#"
        else r"[,;，、；](?![^(]{0,200}\))",
        text,
    )
    if spaced and len(values) == 1 and not field.literal:
        values = text.split()
    values = [value.strip().removeprefix("#").removeprefix("and ") for value in values]
    return list(
        dict.fromkeys(value for value in values if fold(value) not in ("", "-", "n/a", "none", "tbd"))
    )
