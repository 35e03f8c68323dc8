"""Finding the record that an id, a number, a file name or a link stands for."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache
from heapq import nlargest
from urllib.parse import unquote

from ..model import Page, Record, Reference, series_of
from ..reading.names import is_markdown, parse_name, stem_of
from ..reading.titles import split_title
from ..words.folding import fold, squeezed, words_of
from .log import Log

_EXTERNAL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_FORGE_FILE = re.compile(
    r"https?://(?:raw\.githubusercontent\.com/([^/]+/[^/]+)/"
    r"|[^/]+/(?:[^/]+/){0,5}?([^/]+/[^/]+?)/(?:-/)?(?:blob|tree|raw|blame|edit|src)/)"
)
_TELLING_WORDS = 3  # in a file's name: as many as make it unlikely that a stranger has the same


def is_external(href: str) -> bool:
    return bool(_EXTERNAL.match(href))


def link_path(source: str, href: str) -> tuple[str, str]:
    """The path from the repository's root, and the fragment, that a local link in `source` leads to."""
    address, _, fragment = href.partition("#")
    path = unquote(address.partition("?")[0]).replace("\\", "/")
    if not path:
        return source, unquote(fragment)
    joined = path.lstrip("/") if path.startswith("/") else posixpath.join(posixpath.dirname(source), path)
    return posixpath.normpath(joined or "."), unquote(fragment)


def repository_of(url: str) -> str | None:
    """`owner/name`, if `url` leads to a file on a forge."""
    match = _FORGE_FILE.match(url.lower())
    return (match[1] or match[2]) if match else None


def _as_a_source(path: str) -> str:
    """`0002-b.html` and `0002-b/index.html`, as a site has them, without what the site added."""
    return re.sub(r"(?i)(?:/index|/readme)?(?:\.html?|\.md|/)$", "", path)


def _has_words(record: Record, text: str) -> bool:
    """Whether most words of `text` are in a record's title or name, as when its file was renamed."""
    words = {word for word in words_of(text) if len(word) > 3 or not word.isascii()} or set(words_of(text))
    return 2 * len(words & set(words_of(f"{record.title} {record.name.rest}"))) > len(words) or not words


def _loose(source: str) -> str:
    return unicodedata.normalize("NFC", source).casefold()


class Lookup:
    def __init__(self, logs: Sequence[Log], homes: Callable[[], Collection[str]] = tuple) -> None:
        """`homes` gives the web addresses of this repository, if they are known."""
        self._homes = cache(homes)
        self._logs = {log.name: log for log in logs}
        self._pages: dict[str, Page] = {}
        self._entries: dict[tuple[str, str], Record] = {}  # by their file, and an anchor in it
        self._by_id: dict[str, Record] = {}
        self._by_name: dict[str, list[Record]] = defaultdict(list)
        self._by_title: dict[str, list[Record]] = defaultdict(list)
        self._by_number: dict[int, list[Record]] = defaultdict(list)
        self.prefixes = frozenset(prefix for log in logs for prefix in log.prefixes)
        skipped = (parse_name(stem_of(source)).number for log in logs for source in log.skipped)
        self._skipped_numbers = {number for number in skipped if number is not None}
        for log in logs:
            for page in (*log.pages, *(record for record in log.records if not record.entry)):
                self._pages[page.source] = page
                self._pages.setdefault(_loose(page.source), page)
            if log.introduction and log.only is None:
                self._pages[log.folder or "."] = log.introduction
            for record in log.records:
                self._add(record)

    def _add(self, record: Record) -> None:
        self._by_id[record.id] = record
        for anchor in (*record.entry.anchors, record.name.stem) if record.entry else ():
            self._entries[record.source, anchor.lower()] = record
        if record.own_folder and not record.translation_of:
            self._pages[posixpath.dirname(record.source)] = record
        if record.translation_of and record.name.stem == record.translation_of.name.stem:
            return
        for name in {fold(record.name.stem), fold(record.text_of("id"))}:
            if name and not name.isdigit():
                self._by_name[name].append(record)
        if not record.translation_of:
            for words in {squeezed(record.title), squeezed(record.name.rest)} - {""}:
                self._by_title[words].append(record)
            if record.number is not None:
                self._by_number[record.number].append(record)

    def page_at(self, source: str, fragment: str = "") -> Page | None:
        """The page that is, or has as its own, the file or folder `source`; or its entry at `fragment`."""
        page = self._pages.get(source) or self._pages.get(_loose(source))
        return page and self._entries.get((page.source, fragment.lower()), page)

    def by_name(self, name: str, near: str = "") -> Record | None:
        return self._nearest(self._by_name.get(fold(stem_of(name)), []), near)

    def by_title(self, words: str, near: str = "") -> Record | None:
        """By its title, or by the words of its file's name."""
        return self._nearest(self._by_title.get(squeezed(words), []), near)

    def is_ours(self, prefix: str) -> bool:
        """Whether a number after `prefix` is one of a log here: `ADR-`, but not `JIRA-`."""
        series = series_of(prefix)
        return not series or any(series == series_of(each) for each in self.prefixes)

    def candidates(self, reference: Reference) -> list[Record]:
        """The records whose number and series fit."""
        found = self._by_number.get(reference.number, []) if reference.number is not None else []
        series = series_of(reference.prefix)
        if not series:
            return found
        return [record for record in found if record.name.series == series] or [
            record for record in found if self._also_goes_by(record, series)
        ]

    def has_number(self, reference: Reference) -> bool:
        """Whether a file has the number, if only one that was left out, or one of two that share it."""
        return bool(self.candidates(reference)) or reference.number in self._skipped_numbers

    def _also_goes_by(self, record: Record, series: str) -> bool:
        """`ADR-API-0002` is the record 2 of a folder `api`; `XEP-2` that of a log whose headings say XEP."""
        in_headings = not record.name.series and series in map(series_of, self._logs[record.log].prefixes)
        return in_headings or series == f"adr{squeezed(record.folder)}"

    def resolve(self, reference: Reference, near: str) -> Record | None:
        """The record that `reference`, written in the file `near`, surely names."""
        if is_external(reference.href):
            record = self._by_url(reference.href, near)
        elif reference.href.strip("#"):
            record = self._by_link(reference, near)
        else:
            record = self._by_text(reference, near)
        return record and (record.translation_of or record)

    def name_from(self, near: str, record: Record) -> str:
        """What to call `record` in the file `near`, and be taken for no other: `ADR-0002`, `api/0002`."""
        by_code = Reference(record.code, prefix=record.prefix, number=record.number)
        if record.code and self.resolve(by_code, near) is record:
            return record.code
        if record.entry or (record.id.endswith(record.name.digits or "/") and not record.id.isdigit()):
            return record.id
        return posixpath.relpath(f"/{record.source}", f"/{posixpath.dirname(near)}")

    def _by_text(self, reference: Reference, near: str) -> Record | None:
        if name := reference.name:
            page = self.page_at(link_path(near, name)[0]) if is_markdown(name) else None
            found = page if isinstance(page, Record) else self.by_name(name, near)
            if not found and not name.isdigit():
                found = self.by_id(name) or self.by_title(name, near) or self._by_version(reference, near)
            if found:
                return found
        return self._nearest(self.candidates(reference), near)

    def _by_version(self, reference: Reference, near: str) -> Record | None:
        """`std-0100-v1`, of a file `std-0100-v1-naming.md`."""
        version = parse_name(reference.name, {squeezed(reference.prefix)}).version
        found = [each for each in self.candidates(reference) if version and each.name.version == version]
        return self._nearest(found, near)

    def _by_url(self, url: str, near: str) -> Record | None:
        """By its file's name. A URL into another repository names no record of this one."""
        path = unquote(url.partition("#")[0].partition("?")[0])
        record = self.by_name(_as_a_source(path), near)
        theirs = repository_of(url)
        if record is None or theirs is None:
            return record
        homes = [home.lower().rstrip("/").removesuffix(".git") for home in self._homes()]
        if not homes:
            return record if len(words_of(record.name.rest)) >= _TELLING_WORDS else None
        is_a_fork = path.endswith(f"/{record.source}")  # or it has moved to another owner
        ending = f"/{theirs.partition('/')[2] if is_a_fork else theirs}"
        return record if any(home.endswith(ending) for home in homes) else None

    def _by_link(self, reference: Reference, near: str) -> Record | None:
        """By its target; failing that, by the words of the file's name or of the text. Never by number."""
        path, fragment = link_path(near, reference.href)
        page = self.page_at(path, fragment) or self.page_at(f"{path}.md", fragment)
        if isinstance(page, Record):
            return page
        if page:  # an anchor of a log in one file goes stale with each new title, but its code does not
            named = self._by_text(reference, near)
            return named if named and named.source == page.source else None
        stem = stem_of(_as_a_source(path))
        name = parse_name(stem, {squeezed(prefix) for prefix in self.prefixes})
        title = split_title(reference.text, reference.number).title
        found = self.by_name(stem, near) or self.by_title(name.rest, near) or self.by_title(title, near)
        numbers = {name.number, reference.number} - {None}
        if found or len(numbers) != 1:
            return found
        numbered = self._nearest(self.candidates(reference._replace(number=numbers.pop())), near)
        return numbered if numbered and _has_words(numbered, name.rest or title) else None

    def by_id(self, text: str) -> Record | None:
        """By id, where the first log's name may be given and leading zeros may not."""
        if text in self._by_id:
            return self._by_id[text]
        match = re.fullmatch(r"(?:([^:]+):)?(?:(.+)/)?(?:adr-?)?([0-9]{1,7})", fold(text))
        if not match or not (match[1] or match[2]):
            return None
        first = next(iter(self._logs))
        found = [
            record
            for record in self._by_number.get(int(match[3]), [])
            if fold(record.log) == (match[1] or fold(first)) and fold(record.folder) == (match[2] or "")
        ]
        return found[0] if len(found) == 1 else None

    def _nearest(self, found: list[Record], near: str) -> Record | None:
        """The one record closest to the file `near`: of its own series, its own folder, its own log."""
        if len(found) < 2:
            return found[0] if found else None
        page = self.page_at(near)
        first = next(iter(self._logs))

        def distance(record: Record) -> tuple[int, ...]:
            if isinstance(page, Record):
                own = page.translation_of or page
                above = f"{own.folder}/".startswith(f"{record.folder}/") or not record.folder
                same = record.log == own.log, record.folder == own.folder, above
                return *same, record.name.series == own.name.series
            shared = posixpath.commonprefix([record.source.split("/"), near.split("/")])
            return len(shared), record.log == first, not record.folder, not record.name.series

        ranked = nlargest(2, found, key=distance)
        return ranked[0] if distance(ranked[0]) != distance(ranked[1]) else None
