"""Where a file of the repository cites a record. `check`, `explain` and `renumber` all go by this."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from ..library.library import Library
from ..library.resolving.links import link_path
from ..markdown.inline import blank
from ..model import Record, Reference, series_of
from ..reading.naming.codes import is_a_records_slug
from ..reading.naming.names import is_markdown, stem_of
from ..reading.naming.owners import owner_of
from ..reading.naming.references import mentions
from ..words.folding import fold
from .evidence import Evidence
from .lookalikes import is_only_shown, stands_alone

# With the text of its link, if that leads to a record: `[ADR-7](https://…/adr-7.md)` is that site's.
_URL = re.compile(
    r"(?:\[[^\[\]]{1,100}\](?:\(|: )(?=\S{0,300}?(?i:adr|decision)))?(?P<url>https?://[^\s<>\"'`)\]]++)"
)
_IN_A_NAME = r"\w.%\u0300-\u036f\u3099\u309a-"  # with percent escapes, and accents as macOS saves them
_LABELLED = re.compile(r"(?i)(@?adr):\s{0,3}(?=\d)")
_BASE64 = re.compile(
    r"(?<![A-Za-z0-9+/])(?=[A-Za-z0-9/]*+[+=]|(?:[A-Za-z0-9]*+/){0,3}\w{24})[A-Za-z0-9+/]{40,}"
)
_SPELLING = re.compile(r"([A-Za-z]*)([^A-Za-z\d]*)(\d+)$")  # `ADR` `-` `0002`


class Citation(NamedTuple):
    record: Record | None  # None if it has the form of ours, and the log lacks the number
    evidence: Evidence


class Sighting(NamedTuple):
    """A stretch of a line that has the form of a reference to a record."""

    form: Literal["url", "name", "folder", "number"]  # `0002-b.md` is a name, and `adr/0002` a folder's
    start: int
    end: int
    reference: Reference
    record: Record | None  # None if no record answers to it, or several do
    is_plain: bool = True  # else it may as well be an identifier, a route or an example


def _file_names(stems: Iterable[str]) -> re.Pattern[str]:
    """Returns a pattern for what may be a file's name.

    One with a space or a bracket is known by its whole stem.
    """
    odd = sorted((stem for stem in stems if re.search(r"[^\w.-]", stem)), key=len, reverse=True)
    spelt = (re.sub(r"[^\w.-]|[^\0-~]", _or_escaped, stem).replace(".", r"\.") for stem in odd)
    known = f"(?i:{'|'.join(spelt)})[{_IN_A_NAME}]*+|" if odd else ""
    return re.compile(rf"(?<![{_IN_A_NAME}])(?:{known}[{_IN_A_NAME}]{{1,800}}+)")


def _or_escaped(character: re.Match[str]) -> str:
    return f"(?:{re.escape(character[0])}|{quote(character[0], errors='replace')})"


class Citations:
    """Finds the citations of records in the files of one checkout."""

    def __init__(self, library: Library, checkout: str) -> None:
        self._lookup = library.lookup
        self._checkout = checkout
        self._logs = logs = library.lookup.logs_near(checkout)
        records = [record for log in logs for record in log.records]
        folders = {log.folder.rpartition("/")[2].lower() for log in logs if not log.file} - {""}
        self._prefixes = frozenset(prefix for log in logs for prefix in log.prefixes)
        own = {
            f"{prefix.lower()}{joint}"
            for prefix in self._prefixes
            for joint in (("-", "_", "0") if len(prefix) < 3 else ("",))
        }
        own |= {code for code in library.lookup.codes if is_a_records_slug(code) and "adr" not in code}
        own |= {f"{name.lower()}:" for name in library.lookup.log_names}
        # A line can cite a record only if it holds one of these, in any letter case.
        self.triggers = [
            "adr",
            ".md",
            *sorted(word for word in own | {f"{name}/" for name in folders} if "adr" not in word),
        ]
        self._may_cite = re.compile("|".join(map(re.escape, self.triggers))).search
        names = "|".join(map(re.escape, folders)) or "adr"
        self._in_folder = re.compile(rf"(?i)(?<![\w-])(?:{names})/(\d{{2,7}})(?![\w/-]|\.\w)")
        self._highest = max((record.number or 0 for record in records), default=0)
        files = [record for record in records if not record.entry]
        self._file_name = _file_names(record.name.stem for record in files)
        self._names = {fold(name) for record in files for name in (record.name.stem, record.text_of("id"))}
        # Some logs write `ADR001` or `ADR_001`, which anywhere else looks like an identifier.
        self._joints = {
            re.sub(r".*[A-Za-z]", "", record.name.prefix) for record in records if record.name.prefix
        }

    def in_text(self, text: str, source: str) -> list[Citation]:
        """Returns the citations in a file's text, each at most once a line."""
        found: list[Citation] = []
        for number, line in enumerate(text.split("\n"), 1):
            once: dict[Record | str, Citation] = {}
            for sighting in self.in_line(line, source) if self._may_cite(line.lower()) else ():
                if sighting.record or self._is_unknown(sighting, source):
                    evidence = Evidence("citation", sighting.reference.text, source, number)
                    once.setdefault(sighting.record or evidence.text, Citation(sighting.record, evidence))
            found += once.values()
        return found

    def in_line(self, line: str, source: str) -> Iterator[Sighting]:
        """Yields all that has the form of a reference in a line.

        Each form is found in turn and blanked, so that `adr-001` inside a URL is not read again.
        """
        if not (self._may_cite(line.lower()) or self._lookup.page_at(source)):
            return
        for match in _URL.finditer(line):
            url = match["url"].rstrip(".,;:")
            reference = Reference(url.rstrip("/").rpartition("/")[2], href=url)
            start = match.start("url")
            yield Sighting("url", start, start + len(url), reference, self._lookup.resolve(reference, source))
        rest = _LABELLED.sub(self._unlabelled, _URL.sub(blank, line))
        named = {sighting.start: sighting for sighting in self._by_file_name(rest, source)}
        yield from named.values()
        if named:
            rest = self._file_name.sub(
                lambda match: blank(match) if match.start() in named else match[0], rest
            )
        rest = _BASE64.sub(blank, rest)
        yield from self._by_folder(rest, source)
        yield from self._by_number(rest, line, source)

    def _unlabelled(self, match: re.Match[str]) -> str:
        """`ADR: 7` is `ADR 7`, but `adr:0007` may name one of several logs."""
        return match[0] if match[0][:-1] in self._lookup.log_names else f"{match[1]} ".rjust(len(match[0]))

    def _by_file_name(self, line: str, source: str) -> Iterator[Sighting]:
        """Yields the names of records' files in a line."""
        for match in self._file_name.finditer(line):
            written = match[0].rstrip(".")
            name = re.sub(r"\.html?$", "", unquote(written))
            if not name or fold(stem_of(name)) not in self._names:
                continue
            folder = re.split(r"[^\w./%-]", line[max(match.start() - 300, 0) : match.start()])[-1]
            if not folder and self._is_a_number(written) and line[match.end() : match.end() + 1] != "/":
                continue
            record = self._file_at(folder + written, source) or self._lookup.by_name(name, source)
            is_a_word = not name.lower().endswith(".md") and not (record and record.name.ordered)
            if not (record and record.entry) and (not is_a_word or re.search(r"\d.*[^\W\d]", name)):
                record = None if is_a_word or not record else record.translation_of or record
                end = match.start() + len(written)
                yield Sighting("name", match.start(), end, Reference(written, name=name), record)

    def _is_a_number(self, written: str) -> bool:
        """Whether a file's name is also a way to write a number.

        `0002` and `ADR-0002` are, though the file be `0002.md` or `ADR-0002.md`.
        """
        return written.isdigit() or any(match[0] == written for match, _ in self._lookup.mentions(written))

    def _file_at(self, path: str, source: str) -> Record | None:
        pages = map(self._lookup.page_at, (link_path(source, path)[0], unquote(path)))
        return next((page for page in pages if isinstance(page, Record)), None)

    def _by_folder(self, line: str, source: str) -> Iterator[Sighting]:
        """`adr/0002`. It is plain unless it is a route, `/api/decisions/12`, or in some other folder."""
        for match in self._in_folder.finditer(line):
            before = line[max(match.start() - 300, 0) : match.start(1) - 1]
            reference = Reference(match[0], number=int(match[1]), log=self._log_ending(before))
            written = re.split(r"[^\w./-]", before)[-1]
            path = written.lstrip("./").lower()
            is_a_logs = any(f"/{log.folder}".lower().endswith(f"/{path}") for log in self._logs)
            is_plain = is_a_logs and ("/" in path or match[1][0] == "0" or path.startswith("adr"))
            is_plain = is_plain and not is_only_shown(line, match.start(1) - 1 - len(written), match.end())
            record = self._lookup.resolve(reference, source)
            yield Sighting("folder", *match.span(), reference, record, is_plain)

    def _log_ending(self, path: str) -> str:
        """The log that `billing/adr` is, where `adr` alone could be any."""
        logs = [log for log in self._logs if "/" in log.folder and path.endswith(log.folder)]
        deepest = max(logs, key=lambda log: len(log.folder), default=None)
        return self._lookup.log_name_in(self._checkout, deepest) if deepest else ""

    def _by_number(self, line: str, whole: str, source: str) -> Iterator[Sighting]:
        """`ADR-0002`. `ADR_2` and `adr2` are identifiers, and `ADR2`, `ADR_0002` and `adr-2` may be."""
        for match, reference in mentions(line, self._prefixes, self._lookup.log_names, self._lookup.codes):
            prefix, joint, digits = ("", "-", "0") if reference.code else _SPELLING.findall(match[0])[0]
            is_glued = joint in ("", "_") and joint not in self._joints
            is_a_marker = line[match.start() - 1 : match.start()] == "@"  # in prose, `@adr 12` shows the form
            is_slight = prefix.islower() and digits[0] != "0" and not is_a_marker
            if is_glued and digits[0] != "0" and (joint or prefix.islower()):
                continue
            is_plain = (
                not is_glued
                and (not is_slight or bool(self._lookup.page_at(source)))
                and stands_alone(whole, *match.span())
                and not is_only_shown(whole, *match.span())
                and not (is_a_marker and is_markdown(source))
                and (bool(reference.owner) or not owner_of(line, *match.span()).name)
            )
            yield Sighting(
                "number", *match.span(), reference, self._lookup.resolve(reference, source), is_plain
            )

    def _is_unknown(self, sighting: Sighting, source: str) -> bool:
        """Whether a number is meant as one of ours, and no file has it. `RFC 7231` and `adr1` are not."""
        reference = sighting.reference
        if sighting.form != "number" or not sighting.is_plain:
            return False
        if reference.log:
            return reference.certain and not self._lookup.has_number(reference, source)
        if reference.code:
            return not self._lookup.has_number(reference, source)
        if not self._highest or not reference.number or not self._lookup.is_ours(reference.prefix, source):
            return False
        is_a_standard = series_of(reference.prefix) and reference.number > 2 * self._highest + 100
        return not (is_a_standard or self._lookup.has_number(reference, source))
