"""A text of a log, before and after its header is read."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from .. import checkouts
from ..markdown.blocks import Block, Definitions
from ..markdown.body import Body
from ..markdown.document import Document
from ..problems import Finding
from ..store import NO_STORE, Store, digest
from .values import Entry, Field, Header, Name, stated

_IGNORE = re.compile(r"<!--\s*+decisions-ignore\s*+:([\w\s,-]{0,2000}?)-->", re.IGNORECASE)
Value = TypeVar("Value")


class Text(Struct, frozen=True, eq=False, dict=True):
    """What the reader is given: a Markdown file, or one entry of a file, with its name."""

    source: str  # from the repository's root
    path: str  # from the log's folder
    document: Document
    name: Name = Name("")
    entry: Entry | None = None  # set if it is one of several decisions in its file
    own_folder: bool = False
    folder: str = ""  # the sub-folder of the log that it stands in

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.key}>"

    @property
    def inputs(self) -> tuple[object, ...]:
        """All that reading it can go by, as plain data."""
        return (
            self.source,
            self.path,
            self.document.digest,
            self.name,
            self.entry,
            self.own_folder,
            self.folder,
        )

    @property
    def key(self) -> str:
        """What no other text has. Entries of one file share their `source`."""
        return f"{self.source}#{self.document.lines_above}" if self.entry else self.source

    @property
    def line(self) -> int:
        """The line of the file at which it starts."""
        return self.entry.line if self.entry else 1

    def line_in_file(self, line: int) -> int:
        """Returns the line to show a person, for one that is counted in the document, as a field's is."""
        return max(self.document.lines_above + line, self.line)

    def finding(self, code: str, line: int, message: str, about: str = "") -> Finding:
        return Finding(self.source, self.line_in_file(line), code, message, about)


class Page(Text, frozen=True, eq=False, kw_only=True):
    """A text of a log, with its header found."""

    log: str
    checkout: str = ""
    header: Header
    holds_entries: bool = False  # it is what is left of a log in one file
    findings: tuple[Finding, ...] = ()
    store: Store = NO_STORE
    conventions: bytes = b""  # a hash of those that it was read by

    @property
    def title(self) -> str:
        return self.header.title

    @property
    def heading(self) -> Block | None:
        return self.header.heading

    @property
    def fields(self) -> tuple[Field, ...]:
        return self.header.fields

    @property
    def definitions(self) -> Definitions:
        return self.header.definitions

    @property
    def source_at_home(self) -> str:
        """Its path from the root of its own checkout."""
        return checkouts.inner(self.source, self.checkout)

    def get(self, key: str) -> Field | None:
        """Returns the field that counts for `key`."""
        return stated(self.header.fields, key)

    def text_of(self, key: str) -> str:
        found = self.get(key)
        return found.text if found else ""

    def line_of(self, key: str) -> int:
        found = self.get(key)
        return found.line if found else self.heading.start + 1 if self.heading else 1

    @cached_property
    def digest(self) -> bytes:
        """A hash of its text, its place, and how it was read."""
        return digest(self.inputs, self.checkout, self.conventions, self.header.lifted)

    @cached_property
    def _kept(self) -> dict[tuple[object, ...], Any]:
        return {}

    def kept(self, kind: type[Value], work: Callable[[], Value], *inputs: object) -> Value:
        """Returns what `work` gives, from the store if that has it. The first of `inputs` names the work.

        It may go by this page's text and header, and by `inputs`. It must not go by any other record.
        """
        if inputs not in self._kept:
            self._kept[inputs] = self.store.value(kind, work, *inputs, self.digest)
        return self._kept[inputs]  # type: ignore[no-any-return]

    @cached_property
    def body(self) -> Body:
        """What is left when the header is lifted out. It is parsed when first needed."""
        header = self.header
        parsed = self.kept(
            tuple[list[Block], Definitions], lambda: self.document.parse(header.lifted), "body"
        )
        return Body(*parsed, header.lifted_headings)

    @cached_property
    def ignored(self) -> frozenset[str]:
        """The finding codes that this file silences."""
        if not _IGNORE.search(self.document.text):
            return frozenset()
        lines = self.document.lines
        in_fields = sorted(
            {number for field in self.fields for number in field.lifts}
            | set(range(self.heading.start, self.heading.end) if self.heading else ())
        )
        comments = "".join([*self.body.comments(), *(lines[number] for number in in_fields)])
        return frozenset(" ".join(_IGNORE.findall(comments)).replace(",", " ").lower().split())
