"""Fields and records. This model is private and free to change; `render.published` is what we promise."""

from __future__ import annotations

import datetime
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .markdown import inline
from .markdown.blocks import Block, Definitions
from .markdown.body import Body
from .markdown.document import Document
from .problems import Finding
from .reading.claims import Claim
from .reading.names import Name
from .words.vocabulary import Status

# Where a field was found, most authoritative first. The last two are evidence that stays in the body.
Style = Literal["front-matter", "line", "table", "wide-table", "section", "notice", "history"]
PENDING: tuple[Status, ...] = ("draft", "proposed")
ONCE_ACCEPTED: tuple[Status, ...] = ("accepted", "deprecated", "superseded")
_IGNORE = re.compile(r"<!--\s*decisions-ignore\s*:([\w\s,-]*?)-->", re.IGNORECASE)


@dataclass(slots=True)
class Field:
    """A label and its value, found at a line."""

    key: str
    label: str
    value: str
    line: int
    style: Style
    lifts: range = range(0)  # the zero-based lines that leave the body, because this field shows them
    data: Any = None  # front matter's own structure: text, lists and mappings

    @property
    def literal(self) -> bool:
        """Front matter is plain text. Any other value is inline Markdown."""
        return self.style == "front-matter"

    @property
    def in_header(self) -> bool:
        return self.style not in ("notice", "history")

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

    @property
    def local_path(self) -> bool:
        return self.type == "path" and not self.repo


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
    lifted: frozenset[int] = frozenset()
    definitions: Definitions = field(default_factory=dict)
    lifted_headings: list[Block] = field(default_factory=list)
    meta: dict[str, Any] = field(default_factory=dict)  # the front matter as it is
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def body(self) -> Body:
        """What is left when the header is lifted out. Parsed when first needed."""
        return Body(*self.document.parse(self.lifted), self.lifted_headings)

    @cached_property
    def ignored(self) -> frozenset[str]:
        """The finding codes that this file silences."""
        if not _IGNORE.search(self.document.text):
            return frozenset()
        comments = "".join(self.body.comments()) + "".join(
            self.document.lines[n] for n in sorted(self.lifted)
        )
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

    def report(self, code: str, line: int, message: str) -> None:
        self.findings.append(Finding(self.source, line, code, message))


@dataclass(eq=False)
class Record(Page):
    """A decision. The reader fills in what the file says, and `relations` what the others say of it."""

    name: Name = Name("")  # noqa: RUF009 (a tuple)
    folder: str = ""  # the sub-folder of the log that it stands in
    own_folder: bool = False
    id: str = ""
    number: int | None = None
    code: str = ""  # `ADR-0028`, or empty without a number
    status: Status = "unknown"
    status_text: str | None = None
    status_field: Field | None = None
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

    def related(self, kind: str) -> list[Record]:
        return self.relations.get(kind, [])

    @property
    def replaced(self) -> bool:
        own = self.status == "superseded" or any(claim.kind == "superseded_by" for claim in self.claims)
        return own or bool(self.related("superseded_by"))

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
        """The status to show a reader: its own, unless another record has replaced it."""
        return (
            "superseded" if self.replaced and self.status not in ("deprecated", "rejected") else self.status
        )

    @property
    def full_title(self) -> str:
        return f"{self.code}: {self.title}" if self.code else self.title

    @property
    def short_name(self) -> str:
        return self.code or self.title

    @property
    def by_agent(self) -> bool:
        return self.text_of("authored_by").lower().startswith("agent")

    @cached_property
    def summary(self) -> str | None:
        return self.text_of("summary") or self.body.opening_of_decision()

    def review_overdue(self, today: datetime.date) -> bool:
        return self.in_force is not False and self.dates.get("review_by", today) < today
