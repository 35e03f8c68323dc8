"""Fields and records. This model is private and free to change; we promise `render.data.published`."""

from __future__ import annotations

import datetime
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from . import checkouts, limits
from .markdown import inline
from .markdown.blocks import Block, Definitions
from .markdown.body import Body, shorten
from .markdown.document import Document, Place
from .problems import Finding
from .words.dates import Written
from .words.folding import squeezed
from .words.lexicon import Status
from .words.phrases import language_of_header

# Where a field was found, most authoritative first. Those of `_IN_THE_BODY` stay there.
Style = Literal[
    "front-matter", "line", "table", "wide-table", "section", "notice", "prose", "note", "history"
]
_IN_THE_BODY = ("notice", "prose", "note", "history")
PENDING: tuple[Status, ...] = ("draft", "proposed")
RETIRED: tuple[Status, ...] = ("rejected", "deprecated", "superseded")
ONCE_ACCEPTED: tuple[Status, ...] = ("accepted", "deprecated", "superseded")
_IGNORE = re.compile(r"<!--\s*+decisions-ignore\s*+:([\w\s,-]{0,2000}?)-->", re.IGNORECASE)


def series_of(prefix: str) -> str:
    """One spelling for `adr-`, `ADR` and no prefix; another for each other prefix."""
    series = squeezed(prefix)
    return "" if series in ("adr", "adrs", "madr") else series


class Name(NamedTuple):
    """The parts of a file or folder name: `ADR-` `0012` `-use-queues`."""

    stem: str
    prefix: str = ""
    digits: str = ""  # the number as it is spelt, with any suffix such as the `a` of `0012a`
    number: int | None = None
    date: datetime.date | None = None
    dated: bool = False  # it opens with a date, whole or not
    rest: str = ""

    @property
    def series(self) -> str:
        return series_of(self.prefix)

    @property
    def ordered(self) -> bool:
        return self.number is not None or self.dated

    @property
    def version(self) -> str:
        """The `2` of `0100-v2-naming`."""
        match = re.match(r"[-_. ]v(\d+)(?![^\W_])", self.rest, re.IGNORECASE)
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


class Claim(NamedTuple):
    """A record's word that it stands in a relation to another."""

    kind: str
    reference: Reference
    place: Place
    if_accepted: bool = False  # `will supersede`
    limit: str = ""  # the words that made a replacement an amendment, unless they are the other's title
    unsure: Literal["", "direction", "extent"] = ""
    quote: str = ""  # the clause, for a message


class Doubt(NamedTuple):
    """A reason to distrust a record's status, or one of its relations."""

    code: str
    line: int  # in the file
    text: str


@dataclass(slots=True)
class Field:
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


@dataclass(eq=False)
class Page:
    """A Markdown file of a log, with its header found."""

    source: str  # from the repository's root
    path: str  # from the log's folder
    log: str
    document: Document
    title: str = ""
    heading: Block | None = None  # the heading that holds the title
    fields: list[Field] = field(default_factory=list)
    entry: Entry | None = None  # set if it is one of several decisions in its file
    lifted: frozenset[int] = frozenset()
    definitions: Definitions = field(default_factory=dict)
    lifted_headings: list[Block] = field(default_factory=list)
    meta: dict[str, Any] = field(default_factory=dict)  # the front matter as it is
    sound_front_matter: bool = True
    holds_entries: bool = False  # it is what is left of a log in one file
    findings: list[Finding] = field(default_factory=list)
    checkout: str = ""

    @property
    def source_at_home(self) -> str:
        """From the root of its own checkout."""
        return checkouts.inner(self.source, self.checkout)

    @property
    def key(self) -> str:
        """What no other page has. Entries of one file share their `source`."""
        return f"{self.source}#{self.document.lines_above}" if self.entry else self.source

    @property
    def line(self) -> int:
        """The line of the file at which it starts."""
        return self.entry.line if self.entry else 1

    @cached_property
    def body(self) -> Body:
        """What is left when the header is lifted out. Parsed when first needed."""
        return Body(*self.document.parse(self.lifted), self.lifted_headings)

    @cached_property
    def ignored(self) -> frozenset[str]:
        """The finding codes that this file silences."""
        if not _IGNORE.search(self.document.text):
            return frozenset()
        lines = self.document.lines
        in_fields = sorted(
            {number for each in self.fields for number in each.lifts}
            | set(range(self.heading.start, self.heading.end) if self.heading else ())
        )
        comments = "".join([*self.body.comments(), *(lines[number] for number in in_fields)])
        return frozenset(" ".join(_IGNORE.findall(comments)).replace(",", " ").lower().split())

    def get(self, key: str) -> Field | None:
        """The first field under `key` that has a value. Fields are in order of precedence."""
        return next((each for each in self.fields if each.key == key and each.value and each.in_header), None)

    def text_of(self, key: str) -> str:
        found = self.get(key)
        return found.text if found else ""

    def line_of(self, key: str) -> int:
        found = self.get(key)
        return found.line if found else self.heading.start + 1 if self.heading else 1

    def line_in_file(self, line: int) -> int:
        """The line to show a person, for one that is counted in the document, as a field's is."""
        return max(self.document.lines_above + line, self.line)

    def finding(self, code: str, line: int, message: str, about: str = "") -> Finding:
        return Finding(self.source, self.line_in_file(line), code, message, about)

    def report(self, code: str, line: int, message: str) -> None:
        self.findings.append(self.finding(code, line, message))


@dataclass(eq=False)
class Record(Page):
    """A decision. The reader fills in what the file says, and `relations` what the others say of it."""

    is_imported: ClassVar[bool] = False

    name: Name = Name("")  # noqa: RUF009 (a tuple)
    folder: str = ""  # the sub-folder of the log that it stands in
    own_folder: bool = False
    id: str = ""
    number: int | None = None
    prefix: str = ""  # of its code
    code: str = ""  # `ADR-0028`, or empty without a number
    status: Status = "unknown"
    status_text: str | None = None
    status_field: Field | None = None
    status_place: Place | None = None  # of the word that gives the status
    notices: frozenset[int] = frozenset()  # the lines in its text at which a notice states a status
    doubts: list[Doubt] = field(default_factory=list)
    date: datetime.date | None = None
    dates: dict[str, datetime.date] = field(default_factory=dict)  # by field key
    tags: list[str] = field(default_factory=list)
    deciders: list[str] = field(default_factory=list)
    affects: list[Affects] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list, repr=False)

    translation_of: Record | None = field(default=None, repr=False)
    translations: list[Record] = field(default_factory=list, repr=False)
    language: str = ""
    relations: dict[str, list[Record]] = field(default_factory=dict, repr=False)
    current: list[Record] = field(default_factory=list, repr=False)
    replaced_off_site: bool = False  # by a record that is not published with it
    # By checkout, its log's name there if that is another. None where no name means it.
    log_elsewhere: dict[str, str | None] = field(default_factory=dict, repr=False)

    def related(self, kind: str) -> list[Record]:
        return self.relations.get(kind, [])

    def doubt(self, code: str, line: int, text: str, advice: str = "") -> None:
        """Note a doubt. With `advice` on how to settle it here, it is a finding too."""
        finding = self.finding(code, line, f"{text} {advice}")
        if len(self.doubts) < limits.DOUBTS and Doubt(code, finding.line, text) not in self.doubts:
            self.doubts.append(Doubt(code, finding.line, text))
        if advice:
            self.findings.append(finding)

    @property
    def replaced(self) -> bool:
        own = self.status == "superseded" or any(claim.kind == "superseded_by" for claim in self.claims)
        return own or self.replaced_off_site or bool(self.related("superseded_by"))

    @property
    def in_force(self) -> bool | None:
        if self.replaced:
            return False
        return None if self.status in ("other", "unknown") else self.status == "accepted"

    @property
    def retired(self) -> bool:
        return self.replaced or self.status in ("deprecated", "rejected")

    @property
    def pending(self) -> bool:
        return self.status in PENDING and not self.replaced

    @property
    def standing(self) -> Status:
        """The status that every view shows: its own, unless another record has replaced it."""
        return (
            "superseded" if self.replaced and self.status not in ("deprecated", "rejected") else self.status
        )

    @property
    def amendments(self) -> list[Record]:
        """The records to read together with it. Once it is retired, they no longer matter."""
        return [] if self.retired else self.related("amended_by")

    @property
    def full_title(self) -> str:
        return f"{self.code}: {self.title}" if self.code else self.title

    @property
    def short_name(self) -> str:
        return self.code or self.title

    def id_in(self, log: str) -> str:
        """Anywhere but in its own log, a record is named with that: `billing:0002`."""
        return self.id if log == self.log else f"{self.log}:{self.id.removeprefix(f'{self.log}:')}"

    def name_in(self, log: str) -> str:
        return self.short_name if log == self.log else f"{self.log}:{' ' * (not self.code)}{self.short_name}"

    def title_in(self, log: str) -> str:
        return f"{self.name_in(log)}: {self.title}" if self.code else self.name_in(log)

    def as_known_in(self, checkout: str) -> Record:
        """With the name that its log has in `checkout`, so that what we write there also holds alone."""
        log = self.log_elsewhere.get(checkout)
        return replace(self, log=log, id=f"{log}:{self.id.removeprefix(f'{self.log}:')}") if log else self

    def id_to_write(self, log: str, checkout: str) -> str:
        """Its id, for a file of `log` in `checkout`."""
        if log != self.log:
            return self.as_known_in(checkout).id_in("")
        return self.id.removeprefix(f"{log}:") if checkout else self.id

    def name_to_write(self, log: str, checkout: str) -> str:
        return self.short_name if log == self.log else self.as_known_in(checkout).name_in("")

    def is_apart_from(self, checkout: str) -> bool:
        """Whether it is another repository's. We neither write to it nor expect it to know of us."""
        return self.is_imported or self.checkout != checkout

    @cached_property
    def header_language(self) -> str:
        """The language to add to its header in."""
        headings = re.findall(r"(?m)^#+ (.*)", self.document.text)
        labels = [each.label for each in self.fields if not each.literal]
        return language_of_header((self.status_text or "")[:200], " ".join([*labels, *headings[:20]]))

    @property
    def by_agent(self) -> bool:
        return self.text_of("authored_by").lower().startswith("agent")

    @cached_property
    def summary(self) -> str | None:
        in_a_cell = shorten(self.text_of("decision")) if self.entry and self.entry.is_row else ""
        return (
            self.text_of("summary")
            or self.body.opening_of_decision()
            or (in_a_cell if in_a_cell.rstrip(".") != self.title else "")
            or None
        )

    def review_overdue(self, today: datetime.date) -> bool:
        return self.in_force is not False and self.dates.get("review_by", today) < today


@dataclass(eq=False)
class ImportedRecord(Record):
    """A record of another site, as its index tells of it. Its `source` is our copy of that index."""

    is_imported: ClassVar[bool] = True

    url: str = ""  # http or https, or empty
    markdown_url: str = ""
    options: list[Option] = field(default_factory=list)
    log_at_home: str = ""  # its own site's name for its log

    def name_in(self, log: str) -> str:
        """`org:web:ADR-0001`, where its site calls it `web:ADR-0001`."""
        if self.code and self.id.startswith(f"{self.log}:{self.log_at_home}:"):
            return f"{self.log}:{self.log_at_home}:{self.code}"
        return super().name_in(log)

    @property
    def key(self) -> str:
        return f"{self.source}#{self.id}"

    def line_in_file(self, line: int) -> int:
        return 1
