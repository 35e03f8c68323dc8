"""What reading a text gives. These values are plain data, so they can be stored."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from .. import checkouts
from ..markdown import inline
from ..markdown.blocks import Block, Definitions
from ..markdown.document import Place
from ..problems import Finding
from ..words.dates import Written
from ..words.folding import squeezed
from ..words.lexicon import Status
from .reasons import Reason
from .rules import Rule, RuleFault

# Where a field was found, most authoritative first. Those of `_IN_THE_BODY` stay there.
Style = Literal[
    "front-matter", "line", "table", "wide-table", "section", "notice", "prose", "note", "history"
]
_IN_THE_BODY = ("notice", "prose", "note", "history")
PENDING: tuple[Status, ...] = ("draft", "proposed")
RETIRED: tuple[Status, ...] = ("rejected", "deprecated", "superseded")
ONCE_ACCEPTED: tuple[Status, ...] = ("accepted", "deprecated", "superseded")
SUPERSESSION = ("supersedes", "superseded_by")
INVERSE = {
    "supersedes": "superseded_by",
    "superseded_by": "supersedes",
    "amends": "amended_by",
    "amended_by": "amends",
    "relates_to": "relates_to",
    "conflicts_with": "conflicts_with",
}


def stage_of(status: Status) -> str:
    """Returns what a status comes to, where a draft and a proposal are alike, and so are all ends."""
    return "pending" if status in PENDING else "retired" if status in RETIRED else status


def series_of(prefix: str) -> str:
    """One spelling for `adr-`, `ADR` and no prefix; another for each other prefix."""
    series = squeezed(prefix)
    return "" if series in ("adr", "adrs", "madr") else series


def code_key(code: str) -> str:
    """One spelling for each way to write an id's digits or slug: `412-2` for `412-02` and `412_2`."""
    return "-".join(re.sub(r"^0+(?=\d)", "", piece) for piece in re.findall(r"[^\W_]+", code.lower()))


class Name(NamedTuple):
    """The parts of a file or folder name: `ADR-` `0012` `-use-queues`."""

    stem: str
    prefix: str = ""
    digits: str = ""  # the number as it is spelt, with all that belongs to it: `0012a`, `412-02`
    number: int | None = None
    date: datetime.date | None = None
    dated: bool = False  # it opens with a date, whole or not
    rest: str = ""
    slug: str = ""  # that an entry gives itself: `adr-brass-keys`

    @property
    def series(self) -> str:
        return series_of(self.prefix)

    @property
    def ordered(self) -> bool:
        return self.number is not None or self.dated

    @property
    def lead(self) -> str:
        """The numbers before its serial: the `412-` of `412-02`. Most names have none."""
        return self.digits[: max(self.digits.rfind("-"), self.digits.rfind("_")) + 1]

    @property
    def version(self) -> str:
        """The `2` of `0100-v2-naming` or `0100-naming.v2`."""
        match = re.search(r"(?:^[-_ ]|\.)v(\d+)(?![^\W_])", self.rest, re.IGNORECASE)
        return match[1] if match else ""


class Reference(NamedTuple):
    """A way of naming a record. Only a `certain` one is broken when no record answers to it."""

    text: str
    href: str = ""
    name: str = ""
    prefix: str = ""
    number: int | None = None
    certain: bool = False
    log: str = ""  # folded, if it names one
    folder: str = ""  # of that log
    code: str = ""  # the `code_key` of an id that is more than a number
    owner: str = ""  # what seems to name another project: the `mill-infra` of `mill-infra ADR-0001`


class Limit(NamedTuple):
    """What makes a replacement one of a part, unless it turns out to be the other record's title."""

    words: str  # those that name the part
    beside: str  # all that stand beside the reference
    is_explicit: bool  # a word such as `partly` or `section` is among them


class Claim(NamedTuple):
    """A record's word that it stands in a relation to another."""

    kind: str
    reference: Reference
    place: Place
    if_accepted: bool = False  # `will supersede`
    limit: Limit | None = None
    unsure: Literal["", "direction", "extent", "time"] = ""
    quote: str = ""  # the clause, for a message
    stands_alone: bool = False  # no word at all stands beside the reference


class Doubt(NamedTuple):
    """A reason to distrust a record's status, or one of its relations."""

    code: str
    line: int  # in the file
    text: str  # in English
    reason: Reason = "status"
    quote: str = ""  # the words, as written
    other: str = ""  # the record, or the other words, that the reason names


class Field(Struct, frozen=True, array_like=True):
    """A label and its value, found at a line."""

    key: str
    label: str
    value: str
    line: int
    style: Style
    lifts: range = range(0)  # the zero-based lines that leave the body, because this field shows them
    start: int = 0  # the offset in the document from which its value is written
    data: Any = None  # front matter's own structure: text, lists and mappings

    @property
    def literal(self) -> bool:
        """Front matter is plain text. Any other value is inline Markdown."""
        return self.style == "front-matter"

    @property
    def in_header(self) -> bool:
        return self.style not in _IN_THE_BODY

    @property
    def text(self) -> str:
        lines = self.value.split("\n")
        if isinstance(self.data, list):
            return ", ".join(lines)
        return " ".join(self.value.split()) if self.literal else inline.plain(self.value)


class Affects(NamedTuple):
    type: str
    pattern: str
    negate: bool
    repo: str | None
    line: int
    note: str = ""
    root: str | None = ""  # the checkout that it is anchored at. None if we do not have that.
    source: str = ""  # the settings' file that states it. Empty if its record does.
    of_a_rule: bool = False

    @property
    def local_path(self) -> bool:
        return self.type == "path" and self.root is not None

    @property
    def path(self) -> str:
        """The pattern, from our own root."""
        return checkouts.outer(self.pattern, self.root or "")


Outcome = Literal["chosen", "rejected", "unclear"]


class Option(NamedTuple):
    """One of the ways that a record sets out."""

    name: str
    outcome: Outcome
    line: int
    reason: str | None = None  # the record's own words on why it lost or won
    group: int | None = None  # shared by the options that were weighed against each other; None if imported


class Entry(NamedTuple):
    """Where a decision stands in a log that is one file."""

    line: int
    lines: range  # zero-based
    is_row: bool  # of a table; else it is a heading and what stands under it
    title: str
    date: Written | None  # in its heading, or in one above
    anchors: frozenset[str]  # those that lead to it in the file
    filed_under: tuple[str, ...]  # the headings above it, and its status in the file's own index
    headings: int = 1  # two, where its title stands under its code


def stated(fields: Iterable[Field], key: str) -> Field | None:
    """Returns the first header field under `key` that has a value. Fields are in order of precedence."""
    return next((field for field in fields if field.key == key and field.value and field.in_header), None)


class Header(Struct, frozen=True, array_like=True):
    """A text's title, number and fields, with their places."""

    title: str = ""
    heading: Block | None = None  # the one that holds the title
    fields: tuple[Field, ...] = ()
    lifted: frozenset[int] = frozenset()  # the zero-based lines that leave the body
    lifted_headings: tuple[Block, ...] = ()
    definitions: Definitions = {}
    meta: dict[str, Any] = {}  # the front matter as it is
    sound_front_matter: bool = True
    number: int | None = None
    prefix: str = ""  # of its code
    code: str = ""  # `ADR-0028`, or empty without a number
    has_a_numbered_title: bool = False
    affects: tuple[Affects, ...] = ()
    rules: tuple[Rule, ...] = ()
    rule_faults: tuple[RuleFault, ...] = ()
    findings: tuple[Finding, ...] = ()


class Part(NamedTuple):
    """What a record is made from, where it has no file of its own."""

    entry: Entry
    name: Name
    saved: str  # its own lines. A row comes under the head of its table.
    lines_above: int
    bytes_above: int


class Entries(NamedTuple):
    """The decisions in one file."""

    parts: tuple[Part, ...] = ()
    around: Header = Header()  # of what is left of the file


class WrittenDates(NamedTuple):
    """A record's dates as written. The folder's other dates may show how to read them."""

    stated: dict[str, tuple[Written, int]]  # by field key, with their lines; `status` is the status's own
    changelog: tuple[Written, ...]

    def all(self) -> list[Written]:
        return [*(written for written, _ in self.stated.values()), *self.changelog]


class Facts(Struct, frozen=True, array_like=True):
    """What a record's fields say of it, with nothing from any other record."""

    status: Status = "unknown"
    status_text: str | None = None
    status_field: Field | None = None
    has_the_teams_word: bool = False  # its status opens with a word of the `statuses` setting
    signs: tuple[tuple[str, Status], ...] = ()  # where its name or place suggests a status, and which
    notices: frozenset[int] = frozenset()  # the lines in its text at which a notice states a status
    claims: tuple[Claim, ...] = ()
    hearsay: tuple[Claim, ...] = ()  # what sentences of its text claim, which can only raise a doubt
    last_end: datetime.date | None = None  # the latest day on which its header says that something ends
    dates: WrittenDates = WrittenDates({}, ())
    tags: tuple[str, ...] = ()
    deciders: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    findings: tuple[Finding, ...] = ()
