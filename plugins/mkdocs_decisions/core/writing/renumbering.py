"""Giving a record another number: its name, its header, and what surely refers to it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple
from urllib.parse import quote

from ..library.library import Library
from ..library.links import is_external, link_path
from ..model import Record, Reference
from .splices import Plan, Splice, renumbered, replacing, spliced, to_bytes

_DIGITS = re.compile(r"\d+")
# `**ADR-0002`, at the start of a text
_CODE = r"[\s*_`~]*(?:(?:[A-Z]{1,12}|[Aa]dr)[-_ #]{0,2}){0,3}?(\d+)(?![\w-]*\.md)(?!\w)"
_IN_A_PATH = r"[^\s()<>\[\]\"'`,|]"
_PINNED = re.compile(r"/(?:[0-9a-f]{7,40}|v\d[\w.]*)/")  # a commit or a release, which keeps the old name


class Mention(NamedTuple):
    """Text that may mean the record, or another."""

    source: str
    line: int
    text: str


class Renumbering:
    def __init__(self, library: Library, record: Record, number: int, exists: Callable[[str], bool]) -> None:
        self._lookup = library.lookup
        self._record = record
        self._number = number
        self._exists = exists
        self._library = library
        self._twins = [
            each for each in library.records if each.number == record.number and each is not record
        ]
        self.unsure: list[Mention] = []

    @property
    def names(self) -> dict[str, str]:
        """By what a link calls the record now, what it will: its file's name, or its anchors."""
        record = self._record
        if record.number == self._number:
            return {}
        if record.entry:
            return {f"#{anchor}": f"#{self._renumbered(anchor)}" for anchor in record.entry.anchors}
        stems = {record.name.stem, quote(record.name.stem)} if record.name.digits else set()
        return {stem: self._new_name(stem) for stem in stems}

    def _new_name(self, name: str) -> str:
        prefix, digits = self._record.name.prefix, self._record.name.digits
        return prefix + renumbered(digits, self._number) + name[len(prefix + digits) :]

    def _renumbered(self, text: str) -> str:
        """`text` with the first number that is the record's replaced."""
        found = next((each for each in _DIGITS.finditer(text) if int(each[0]) == self._record.number), None)
        return (
            text[: found.start()] + renumbered(found[0], self._number) + text[found.end() :]
            if found
            else text
        )

    def plan(self, texts: Mapping[str, str], is_cited_in: Callable[[str], bool]) -> Plan:
        """`texts` are the files that may refer to it. Mentions count only where it `is_cited_in`."""
        plan = Plan()
        versions = [self._record, *self._record.translations]
        for source, text in texts.items():
            splices = [each for one in versions if one.source == source for each in self._header(one)]
            twins = [each for one in self._twins if one.source == source for each in self._header(one)]
            if self._record.number != self._number:
                splices += self._links(source, text)
                splices += self._mentions(source, text, splices + twins) if is_cited_in(source) else []
            if (edited := spliced(text, splices)) != text:
                plan.texts[source] = edited
        for version in versions if self.names and not self._record.entry else ():
            path = posixpath.dirname(version.source) if version.own_folder else version.source
            folder, name = posixpath.split(path)
            plan.moves[path] = posixpath.join(folder, self._new_name(name))
        return plan

    def _header(self, record: Record) -> Iterator[Splice]:
        """The number that opens its heading, `title` and `id`, whichever that is."""
        document = record.document
        starts = [field.start for field in record.fields if field.key in ("id", "title") and field.in_header]
        starts += [document.line_starts[record.heading.start]] if record.heading else []
        for start in starts:
            line = document.text[start:].partition("\n")[0]
            title_at = line.find(record.title[:20]) if record.title != record.code else -1
            digits = _DIGITS.search(line, 0, title_at if title_at >= 0 else 40)
            if digits and not re.match(r"-\d\d-\d\d|>", line[digits.end() :]):
                yield replacing(
                    document,
                    start + digits.start(),
                    start + digits.end(),
                    renumbered(digits[0], self._number),
                )

    def _links(self, source: str, text: str) -> list[Splice]:
        splices = []
        for old, new in self.names.items():
            ending = (
                r"(?![\w-])" if self._record.entry or self._record.name.rest else r"(?=\.md\b|\.html\b|/)"
            )
            start = "" if self._record.entry else r"(?<![\w-])"
            for found in re.finditer(start + re.escape(old) + ending, text):
                before = re.search(rf"{_IN_A_PATH}*$", text[max(found.start() - 300, 0) : found.start()])
                lead = before[0] if before else ""
                if self._leads_here(lead + old, source):
                    splices += [
                        _splice(text, *found.span(), new),
                        *self._labels(text, found.start() - len(lead)),
                    ]
                elif not is_external(lead):
                    self._doubt(source, text, found.start())
        return splices

    def _leads_here(self, address: str, source: str) -> bool:
        """`address` ends with the record's name. Another log may have a file of that name."""
        record = self._record
        if record.entry:
            path = address.partition("#")[0]
            return record.source in (link_path(source, address)[0], path) or path.endswith(
                f"/{record.source}"
            )
        if is_external(address):
            return (
                not _PINNED.search(address)
                and self._lookup.resolve(Reference("", href=address), source) is record
            )
        for path in (link_path(source, address)[0], address.lstrip("/")):
            if page := self._lookup.page_at(f"{path}.md") or self._lookup.page_at(path):
                return page is record or page in record.translations
            if "/" in address and self._exists(f"{path}.md"):
                return False
        return self._lookup.by_name(record.name.stem, source) is record

    def _labels(self, text: str, at: int) -> Iterator[Splice]:
        """The number in the text of the link at `at`, and one that opens its row or item."""
        line_start = text.rfind("\n", 0, at) + 1
        link = re.compile(r"\[([^\[\]]*)\](\(<?|: *<?)$").search(text, line_start, at)
        if not link:  # `- ADR-2 Queues: adr/0002-queues.md`, in a site's navigation
            code = re.compile(rf"[ \t]*- [\"']?{_CODE}.*: [\"']?").fullmatch(text, line_start, at)
            yield from self._renumbered_codes(text, [code])
            return
        same_label = re.finditer(rf"(?i)(?<=\[){re.escape(link[1])}(?=\](?!\())", text)
        starts = [each.start() for each in same_label] if ":" in link[2] else [link.start(1)]
        codes = [re.compile(_CODE).match(text, start) for start in starts]
        codes.append(re.compile(rf"[ \t]*[-*+|]{_CODE}[^\w\[]*").fullmatch(text, line_start, link.start()))
        yield from self._renumbered_codes(text, codes)

    def _renumbered_codes(self, text: str, codes: list[re.Match[str] | None]) -> Iterator[Splice]:
        for code in codes:
            if code and int(code[1]) == self._record.number:
                yield _splice(text, *code.span(1), renumbered(code[1], self._number))

    def _mentions(self, source: str, text: str, done: list[Splice]) -> Iterator[Splice]:
        """A number is the record's for sure only if no other answers to it there."""
        for start, end, reference in self._numbers_in(source, text):
            splice = _splice(text, start, end, self._renumbered(text[start:end]))
            is_in_a_name = re.match(r"[-_][^\W\d][\w-]*\.md|[^\[\]\n]{0,200}\]\(", text[end : end + 250])
            if is_in_a_name or any(each.start < splice.end and splice.start < each.end for each in done):
                continue
            meant = self._lookup.resolve(reference, source)
            if meant is self._record:
                yield splice
            elif meant is None and self._record in self._lookup.candidates(reference, source):
                self._doubt(source, text, start)

    def _numbers_in(self, source: str, text: str) -> Iterator[tuple[int, int, Reference]]:
        """`ADR-0002` and `adr/0002` anywhere, and a bare `0002` in a record's relations."""
        number, data = self._record.number, to_bytes(text)
        found = {match.end(): (match.start(), each) for match, each in self._lookup.mentions(text)}
        folder = posixpath.basename(posixpath.dirname(self._record.source)) or "adr"
        for match in re.finditer(rf"(?<={re.escape(folder)}/)\d{{2,7}}(?![\w/-]|\.\w)", text):
            found.setdefault(match.end(), (match.start(), Reference(match[0], number=int(match[0]))))
        for claim in (
            claim for each in self._library.records if each.source == source for claim in each.claims
        ):
            start, end = (len(data[:byte].decode(errors="surrogateescape")) for byte in claim.place[1:])
            if not claim.reference.href and text[start:end].isdigit():
                found.setdefault(end, (start, claim.reference))
        return ((start, end, each) for end, (start, each) in found.items() if each.number == number)

    def _doubt(self, source: str, text: str, at: int) -> None:
        line = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
        mention = Mention(
            source, text.count("\n", 0, at) + 1, to_bytes(line.strip()[:200]).decode(errors="replace")
        )
        self.unsure += [] if mention in self.unsure else [mention]


def _splice(text: str, start: int, end: int, new: str) -> Splice:
    """By offsets in a file's saved text."""
    first = len(to_bytes(text[:start]))
    return Splice(first, first + len(to_bytes(text[start:end])), new)
