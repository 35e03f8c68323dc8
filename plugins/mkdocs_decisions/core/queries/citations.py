"""Where a file of the repository cites a record."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..library.library import Library
from ..markdown.inline import blank
from ..model import Record, Reference, series_of
from ..reading.references import mentions
from ..words.folding import fold
from .evidence import Evidence

# With the text of its link, if that leads to a record: `[ADR-7](https://…/adr-7.md)` is that site's.
_URL = re.compile(
    r"(?:\[[^\[\]]{1,100}\](?:\(|: )(?=\S{0,300}?(?i:adr|decision)))?(?P<url>https?://[^\s<>\"'`)\]]++)"
)
_FILE_NAME = re.compile(r"(?<![\w.-])[\w.-]{1,200}+")
_LABELLED = re.compile(r"(?i)(@?adr):\s{0,3}(?=\d)")
_OTHER_LOG = re.compile(r"[\w-]+[:/]$")  # `billing:ADR-7`, `vendor/ADR-7`


class Citation(NamedTuple):
    record: Record | None  # None if it has the form of ours, and the log lacks the number
    evidence: Evidence


class Citations:
    def __init__(self, library: Library, checkout: str) -> None:
        self._lookup = library.lookup
        self._logs = logs = library.lookup.logs_near(checkout)
        records = [record for log in logs for record in log.records]
        folders = {log.folder.rpartition("/")[2].lower() for log in logs if not log.file} - {""}
        self._prefixes = frozenset(prefix for log in logs for prefix in log.prefixes)
        own = {
            f"{each.lower()}{joint}"
            for each in self._prefixes
            for joint in (("-", "_", "0") if len(each) < 3 else ("",))
        }
        own |= {f"{name.lower()}:" for name in library.lookup.log_names}
        # A line can cite a record only if it holds one of these, in any letter case.
        self.triggers = [
            "adr",
            ".md",
            *sorted(each for each in own | {f"{name}/" for name in folders} if "adr" not in each),
        ]
        self._may_cite = re.compile("|".join(map(re.escape, self.triggers))).search
        names = "|".join(map(re.escape, folders)) or "adr"
        self._in_folder = re.compile(rf"(?i)(?<![\w-])(?:{names})/(\d{{2,7}})(?![\w/-]|\.\w)")
        self._highest = max((record.number or 0 for record in records), default=0)
        self._is_glued = any(record.name.prefix[-1:].isalpha() for record in records)  # `ADR001.md`

    def in_text(self, text: str, source: str) -> list[Citation]:
        found: list[Citation] = []
        for number, line in enumerate(text.split("\n"), 1):
            if self._may_cite(line.lower()):
                once: dict[Record | str, Citation] = {}
                for record, written in self._in_line(line, source):
                    record = record and (record.translation_of or record)
                    once.setdefault(
                        record or written, Citation(record, Evidence("citation", written, source, number))
                    )
                found += once.values()
        return found

    def _in_line(self, line: str, source: str) -> Iterator[tuple[Record | None, str]]:
        """Each form is blanked once it is read, so that `adr-001` inside a URL is not read again."""
        for match in _URL.finditer(line):
            url = match["url"].rstrip(".,;:")
            if record := self._lookup.resolve(Reference(url, href=url), source):
                yield record, url.rstrip("/").rpartition("/")[2]
        line = _LABELLED.sub(self._unlabelled, _URL.sub(blank, line))
        named = dict(self._by_file_name(line, source))
        yield from named.items()
        if named:
            line = _FILE_NAME.sub(
                lambda match: "" if match[0].rstrip(".") in named.values() else match[0], line
            )
        for match in self._in_folder.finditer(line):
            log = self._log_ending(line[max(match.start() - 300, 0) : match.start(1) - 1])
            if record := self._lookup.resolve(Reference(match[0], number=int(match[1]), log=log), source):
                yield record, match[0]
        for match, reference in mentions(line, self._prefixes, self._lookup.log_names):
            record = self._lookup.resolve(reference, source)
            if record or self._is_unknown(
                reference, line[max(match.start() - 40, 0) : match.start()], source
            ):
                yield record, match[0]

    def _unlabelled(self, match: re.Match[str]) -> str:
        """`ADR: 7` is `ADR 7`, but `adr:0007` may name one of several logs."""
        return match[0] if match[0][:-1] in self._lookup.log_names else f"{match[1]} "

    def _log_ending(self, path: str) -> str:
        """The log that `billing/adr` is, where `adr` alone could be any."""
        logs = [log for log in self._logs if "/" in log.folder and path.endswith(log.folder)]
        return fold(max(logs, key=lambda log: len(log.folder)).name) if logs else ""

    def _by_file_name(self, line: str, source: str) -> Iterator[tuple[Record, str]]:
        for match in _FILE_NAME.finditer(line):
            name = match[0].rstrip(".")
            record = self._lookup.by_name(name, source) if len(name) > 3 else None
            if record and not record.entry and (record.name.ordered or name.lower().endswith(".md")):
                path = re.split(r"[^\w./-]", line[max(match.start() - 300, 0) : match.end()])[-1]
                page = self._lookup.page_at(path.rstrip("."))
                yield page if isinstance(page, Record) else record, name

    def _is_unknown(self, reference: Reference, before: str, source: str) -> bool:
        """Whether a number is meant as one of ours, and no file has it. `RFC 7231` and `adr1` are not."""
        if reference.log:
            return reference.certain and not self._lookup.has_number(reference, source)
        if (
            not self._highest
            or not reference.number
            or not self._lookup.is_ours(reference.prefix, source)
            or _OTHER_LOG.search(before)
        ):
            return False
        is_a_name = reference.text.isalnum() and not (reference.prefix.isupper() and self._is_glued)
        is_a_standard = series_of(reference.prefix) and (reference.number or 0) > 2 * self._highest + 100
        return not (is_a_name or is_a_standard or self._lookup.has_number(reference, source))
