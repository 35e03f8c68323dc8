"""The JSON that we promise. Within `decisions/v1`, add fields; never rename or remove one."""

from __future__ import annotations

import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct

from ...core.model import Outcome
from ...core.model.rules import RuleKind
from ...core.problems import DecisionsError, Severity
from ...core.queries.evidence import Kind
from ...core.words.lexicon import Status

SCHEMA: Literal["decisions/v1"] = "decisions/v1"


class Affects(Struct):
    """Something that a record says it governs."""

    type: str
    pattern: str
    negate: bool
    repo: str | None


class Field(Struct):
    """A header field, as text."""

    key: str
    label: str
    value: str


class Doubt(Struct):
    """A reason to distrust a record's status, or one of its relations."""

    code: str
    line: int
    text: str


class Option(Struct):
    """One of the ways that a record sets out."""

    name: str
    outcome: Outcome
    line: int
    reason: str | None = None  # the record's own words on why it lost or won


class Rule(Struct):
    """What a record asks of the code. `paths` are as written, and empty if the rule names none."""

    kind: RuleKind
    pattern: str
    paths: list[str]
    message: str | None


# A field that was added after the first release has a default, so that an older index stays valid.
class Row(Struct, kw_only=True):
    """A record in short."""

    id: str
    log: str
    number: int | None
    title: str
    status: Status
    in_force: bool | None
    date: datetime.date | None
    summary: str | None
    source: str
    tags: list[str]
    current: list[str]
    line: int = 1
    standing: Status = "unknown"
    amended_by: list[str] = []
    doubts: list[Doubt] = []


class BriefRow(Row, kw_only=True):
    """A record to read first."""

    basis: str  # `declared` by a pattern or a citation, `inferred`, or `mixed` where the paths differ


class Record(Row, kw_only=True):
    """One decision. `status` is what it says of itself; `in_force` also counts what others say."""

    status_text: str | None
    url: str
    markdown_url: str
    supersedes: list[str]
    superseded_by: list[str]
    amends: list[str]
    relates_to: list[str]
    conflicts_with: list[str]
    cites: list[str]
    cited_by: list[str]
    proposed_successors: list[str]
    translation_of: str | None
    deciders: list[str]
    affects: list[Affects]
    fields: list[Field]
    options: list[Option] = []
    code: str | None = None  # as the site shows it: `ADR-0028`, `D-003`
    rules: list[Rule] = []


class Event(Struct):
    """A commit that added a record, changed its status or edited it. `status` is the one that it left."""

    date: datetime.date
    commit: str
    author: str
    kind: Literal["added", "status", "edited"]
    status: Status
    reworded: bool
    merged_by: str | None = None
    authors: list[str] = []  # all who wrote the change, with `author` first
    superseded_by: str | None = None  # the record whose word retired it, before its own file said so


class Shown(Record, kw_only=True):
    """A record with the text of its file, and its history unless git cannot tell."""

    markdown: str
    history: list[Event] | None


class Change(Struct, rename={"from_": "from"}):
    """What became of a record. `from` and `to` are statuses or, if it was renumbered, ids."""

    id: str
    title: str
    kind: Literal["added", "removed", "renumbered", "status", "edited"]
    from_: str | None
    to: str | None
    source: str
    standing: Status
    current: list[str]
    reworded: bool


class Log(Struct):
    """A folder of records, and the address of its overview."""

    name: str
    url: str


class Skipped(Struct):
    """A Markdown file that is not a record."""

    source: str
    reason: str


class Index(Struct):
    """Every decision of a repository."""

    schema: Literal["decisions/v1"]
    logs: list[Log]
    records: list[Record]
    skipped: list[Skipped]


class Evidence(Struct):
    """Why a record bears on a path: what was found, and where."""

    kind: Kind
    text: str
    source: str
    line: int


class Bearing(Struct):
    """A record that bears on a path, with the evidence."""

    id: str
    title: str
    status: Status
    in_force: bool | None
    summary: str | None
    source: str
    current: list[str]
    evidence: list[Evidence]
    standing: Status
    amended_by: list[str]
    doubts: list[Doubt]


class Explanation(Struct):
    """The records that bear on one path, in groups."""

    path: str
    read_first: list[str]
    governing: list[Bearing]
    mentioned: list[Bearing]
    related: list[Bearing]
    proposed: list[Bearing]
    retired: list[Bearing]


class Passage(Struct):
    """The part of a record that best answers a question."""

    section: str
    line: int
    text: str


class Match(Struct):
    """A record that answers a question. Unless it is `strong`, it is only among the nearest."""

    id: str
    title: str
    status: Status
    in_force: bool | None
    current: list[str]
    source: str
    strong: bool
    passage: Passage
    options: list[Option]
    standing: Status
    amended_by: list[str]
    doubts: list[Doubt]


class Amendment(Struct):
    """A record that changes a part of another."""

    id: str
    title: str
    standing: Status
    source: str
    decision: str  # empty where there is no room, or the record is given itself


class Briefing(Struct, kw_only=True):
    """What an agent must know of a record. In its quoted words, `…` stands where some are left out."""

    id: str
    title: str
    standing: Status
    in_force: bool | None
    source: str
    line: int
    decision: str
    ruled_out: list[Option]  # those that the task names come first
    rules: list[Rule]  # none unless it is in force
    passage: Passage | None  # what else it says about the task
    amendments: list[Amendment]
    doubts: list[Doubt]
    why: str
    left_out: int  # of its rejected options and its rules


class Finding(Struct):
    """Something wrong at a line of a file."""

    code: str
    severity: Severity
    message: str
    source: str
    line: int


class Queued(Struct):
    """A proposal that waits, or a record that is due for review."""

    id: str
    title: str
    status: Status
    source: str
    kind: Literal["proposal", "review"]
    deadline: datetime.date | None
    overdue: bool
    age_days: int | None
    approvals: list[str]
    quorum: int | None
    objections: list[str]
    doubts: list[Doubt]
    cited_in: list[str]


def encode(value: Any, compact: bool = False) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=-1 if compact else 1) + b"\n"


def answer(**keys: Any) -> dict[str, Any]:
    """Returns what a command or a tool answers with."""
    return {"schema": SCHEMA, **keys}


def failure(error: DecisionsError) -> dict[str, Any]:
    """Returns the answer of a command or a tool that could not do its job."""
    parts = {name: getattr(error, name) for name in ("code", "message", "received", "allowed", "hint")}
    return answer(error={name: value for name, value in parts.items() if value is not None})


def index_schema() -> dict[str, Any]:
    """Returns the JSON Schema of the index."""
    (_,), definitions = msgspec.json.schema_components([Index], ref_template="#/$defs/{name}")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **definitions.pop("Index"),
        "$defs": definitions,
    }
