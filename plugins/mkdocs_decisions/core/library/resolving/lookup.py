"""Finding the record that an id, a number, a file name or a link stands for."""

from __future__ import annotations

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from heapq import nlargest

from ... import checkouts
from ...model import ImportedRecord, Name, Page, Record, Reference, series_of
from ...reading.naming.codes import code_of, codes_of, shape_of
from ...reading.naming.names import is_markdown, parse_name, stem_of
from ...reading.naming.references import mentions
from ...reading.naming.titles import split_title
from ...words.folding import fold, squeezed, words_of
from ..logs.identity import former_ids, slug_of
from ..logs.log import Log
from .links import as_a_source, is_external, link_path, record_at
from .log_names import LogNames, OwnNames

_RFCS = ("rfc", "rfcs")
Homes = Callable[[str], Collection[str]]  # the web addresses of a checkout's repository, if they are known


def _has_words(record: Record, text: str) -> bool:
    """Whether most words of `text` are in a record's title or name, as when its file was renamed."""
    words = {word for word in words_of(text) if len(word) > 3 or not word.isascii()} or set(words_of(text))
    return 2 * len(words & set(words_of(f"{record.title} {record.name.rest}"))) > len(words) or not words


def _folders_of(record: Record) -> set[str]:
    """What may stand between its log's name and its number. An index's ids leave out its first log's name."""
    if isinstance(record, ImportedRecord) and record.id.count(":") == 1:
        return {fold(record.folder), fold(f"{record.log_at_home}/{record.folder}".rstrip("/"))}
    return {fold(record.folder)}


def _name_of(record: Record) -> Name:
    """Returns a record's name, with any slug that one of its fields gives it."""
    return record.name._replace(slug=slug_of(record)) if record.entry else record.name


def _numbers_and_codes(sources: Iterable[str]) -> set[int | str | None]:
    names = (parse_name(stem_of(source)) for source in sources)
    return {sign for name in names for sign in (name.number, code_of(name))} - {None, ""}


def _plainest(found: list[Record]) -> list[Record]:
    """Returns the records whose id is one number, if any: `ADR-12` is not `ADR-12-01` beside it."""
    return [record for record in found if not code_of(record.name)] or found


def _loose(source: str) -> str:
    """Returns a path without the differences of case and accents that file systems make."""
    return unicodedata.normalize("NFC", source).casefold()


class Lookup:
    """The records and pages of all logs, filed by each way in which they can be named."""

    def __init__(self, logs: Sequence[Log], homes: Homes, own_names: OwnNames) -> None:
        self.homes = homes
        self._logs = {log.name: log for log in logs}
        self._pages: dict[str, Page] = {}
        self._entries: dict[tuple[str, str], Record] = {}  # by their file, and an anchor in it
        self._by_id: dict[str, Record] = {}
        self._by_folded_id: dict[str, list[Record]] = defaultdict(list)
        self._by_name: dict[str, list[Record]] = defaultdict(list)
        self._by_number: dict[int, list[Record]] = defaultdict(list)
        self._by_code: dict[str, list[Record]] = defaultdict(list)
        self._by_address: dict[str, Record] = {}  # those that are imported
        self._own = [log for log in logs if not log.is_imported]
        self.checkouts = frozenset(log.checkout for log in self._own) | {""}
        self.prefixes = frozenset(prefix for log in self._own for prefix in log.prefixes)
        self.codes = codes_of(_name_of(record) for log in self._own for record in log.originals)
        self.names = LogNames(logs, own_names)
        # The words that name a log in one checkout or another
        self.log_names = frozenset(self._logs if len(logs) > 1 or not self._own else ()) | self.names.written
        for log in logs:
            for page in (
                *log.pages,
                *(record for record in log.records if not (record.entry or log.is_imported)),
            ):
                self._pages[page.source] = page
                self._pages.setdefault(_loose(page.source), page)
            if log.introduction and log.only is None:
                self._pages[log.folder or "."] = log.introduction
            for record in log.records:
                self._add(record)

    def _add(self, record: Record) -> None:
        self._by_id[record.id] = self._by_id[record.id_in("")] = record
        self._by_folded_id[fold(record.id_in(""))].append(record)
        if isinstance(record, ImportedRecord):
            self._by_address |= {as_a_source(url): record for url in (record.url, record.markdown_url) if url}
        for anchor in (
            (*record.entry.anchors, record.name.stem, slug_of(record) or record.name.stem)
            if record.entry
            else ()
        ):
            self._entries[record.source, anchor.lower()] = record
        if record.own_folder and not record.translation_of:
            self._pages[posixpath.dirname(record.source)] = record
        if record.translation_of and record.name.stem == record.translation_of.name.stem:
            return
        for name in {fold(record.name.stem), fold(record.text_of("id")), fold(record.name.slug)}:
            if name and not name.isdigit():
                self._by_name[name].append(record)
        if not record.translation_of and record.number is not None:
            self._by_number[record.number].append(record)
        if not record.translation_of and (code := code_of(_name_of(record))):
            self._by_code[code].append(record)

    @cached_property
    def _by_former_id(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = defaultdict(list)
        for log in self._logs.values():
            for former, record in dict.fromkeys(former_ids(log.records)):
                found[fold(former)].append(record)
        return found

    @cached_property
    def _skipped(self) -> dict[str, set[int | str | None]]:
        """By log, the numbers and codes of the files that are no records."""
        return {name: _numbers_and_codes(log.skipped) for name, log in self._logs.items()}

    @cached_property
    def _by_title(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = defaultdict(list)
        for record in (record for log in self._logs.values() for record in log.originals):
            for words in {squeezed(record.title), squeezed(record.name.rest)} - {""}:
                found[words].append(record)
        return found

    def page_at(self, source: str, fragment: str = "") -> Page | None:
        """The page that is, or has as its own, the file or folder `source`; or its entry at `fragment`."""
        page = self._pages.get(source) or self._pages.get(_loose(source))
        return page and self._entries.get((page.source, fragment.lower()), page)

    def checkout_of(self, path: str) -> str:
        return checkouts.holder_of(path, self.checkouts)

    def at_home(self, path: str) -> str:
        """`path` from the root of the checkout that holds it."""
        return checkouts.inner(path, self.checkout_of(path))

    def logs_near(self, near: str | None) -> list[Log]:
        """Returns the logs that a bare number may mean in the file `near`: its checkout's, if any."""
        checkout = None if near is None else self.checkout_of(near)
        return [log for log in self._own if log.checkout == checkout] or self._own

    def _within_reach(self, found: Sequence[Record], near: str | None) -> list[Record]:
        """Returns those of `found` that a name with no log may mean in the file `near`."""
        names = {log.name for log in self.logs_near(near)} if found else ()
        return [record for record in found if record.log in names]

    def mentions(self, text: str) -> list[tuple[re.Match[str], Reference]]:
        return mentions(text, self.prefixes, self.log_names, self.codes)

    def imported_at(self, url: str) -> Record | None:
        return self._by_address.get(as_a_source(url))

    def by_name(self, name: str, near: str = "") -> Record | None:
        return self._nearest(self._within_reach(self._by_name.get(fold(stem_of(name)), []), near), near)

    def by_title(self, words: str, near: str = "") -> Record | None:
        """Finds a record by its title, or by the words of its file's name."""
        return self._nearest(self._within_reach(self._by_title.get(squeezed(words), []), near), near)

    def is_ours(self, prefix: str, near: str) -> bool:
        """Whether a number after `prefix` is one of a log here: `ADR-`, but not `JIRA-`."""
        series = series_of(prefix)
        return not series or any(series in map(series_of, log.prefixes) for log in self.logs_near(near))

    def candidates(self, reference: Reference, near: str | None) -> list[Record]:
        """The records whose log, number and series fit."""
        found = self._by_number.get(reference.number, []) if reference.number is not None else []
        found = self._by_code.get(reference.code, []) if reference.code else found
        if self.names.names_a_log(reference.owner, self.checkout_of(near or "")):
            reference = reference._replace(log=reference.owner)
        elif self.is_anothers(reference, near or ""):
            return []
        if self._names_a_log(reference, near):
            log = self._log_meant(reference.log, near)
            found = [record for record in found if record.log == log]
            in_the_folder = [record for record in found if reference.folder in _folders_of(record)]
            found = in_the_folder if in_the_folder or reference.folder else found
        elif reference.log and (near is None or not reference.prefix):
            return []
        else:  # in `see:ADR-2`, the word is only a word
            found = self._within_reach(found, near)
        series = series_of(reference.prefix)
        if not series:
            return found
        return [record for record in found if record.name.series == series] or [
            record for record in found if self._also_goes_by(record, reference.prefix)
        ]

    def is_anothers(self, reference: Reference, near: str) -> bool:
        """Whether a reference is to a project that we do not read: `mill-infra ADR-0001`.

        It is not if that names this repository or a log, or is in the title of the record with the number.
        """
        owner, checkout = reference.owner, self.checkout_of(near)
        if not owner or self.names.names_a_log(owner, checkout):
            return False
        described = self.candidates(reference._replace(owner=""), near)
        return not (
            any(squeezed(owner) in squeezed(f"{record.title} {record.name.rest}") for record in described)
            or any(fold(home).endswith(f"/{fold(owner)}") for home in self.homes(checkout))
        )

    def has_codes_like(self, reference: Reference) -> bool:
        """Whether a reference has several numbers, as the ids of a log here have."""
        return bool(reference.code) and shape_of(reference.code) in self.codes

    def has_number(self, reference: Reference, near: str) -> bool:
        """Whether a file has the number, if only one that was left out, or one of two that share it.

        A log that we do not read may have any number.
        """
        named = self._logs.get(self._log_meant(reference.log, near) or "")
        if (reference.log and not named) or self.is_anothers(reference, near):
            return True
        logs = [named] if named else self.logs_near(near)
        is_left_out = any((reference.code or reference.number) in self._skipped[log.name] for log in logs)
        return is_left_out or bool(self.candidates(reference, near))

    def _names_a_log(self, reference: Reference, near: str | None) -> bool:
        return bool(reference.log) and self.names.names_a_log(reference.log, self.checkout_of(near or ""))

    def _log_meant(self, word: str, near: str | None) -> str | None:
        return self.names.meant_by(word, self.checkout_of(near or ""))

    def log_name_in(self, checkout: str, log: Log) -> str:
        """What to put in a reference to `log` that is to be resolved in `checkout`."""
        return fold(self.names.elsewhere(log.name).get(checkout) or log.name)

    def _also_goes_by(self, record: Record, prefix: str) -> bool:
        """`ADR-API-0002` is the record 2 of a folder `api`; `XEP-2` that of a log whose headings say XEP.

        `RFC#2` is that of a log whose names have no letters. `RFC-2` must be in a log that is called so.
        """
        series = series_of(prefix)
        if series == "rfc" and not record.name.prefix and ("#" in prefix or fold(record.log) in _RFCS):
            return True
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

    def name_from(self, near: str, record: Record, log: str | None = None) -> str:
        """What to call `record` in the file `near`, and be taken for no other: `ADR-0002`, `api/0002`.

        Outside its own log, it is `billing:ADR-0002`. A file that is in no log counts as in `log`.
        """
        page = self.page_at(near)
        log = page.log if page else log or record.log
        by_code = Reference(
            record.code, prefix=record.prefix, number=record.number, code=code_of(record.name)
        )
        if record.code and log == record.log and self.resolve(by_code, near) is record:
            return record.code
        checkout = self.checkout_of(near)
        there, written = record.as_known_in(checkout), record.id_to_write(log, checkout)
        if record.code and self.resolve(by_code._replace(log=fold(there.log)), near) is record:
            return there.name_in("")
        has_a_number = record.id.endswith(record.name.digits or "/") and not written.isdigit()
        if record.is_apart_from(checkout) or record.entry or has_a_number:
            return written
        return posixpath.relpath(f"/{record.source}", f"/{posixpath.dirname(near)}")

    def _by_text(self, reference: Reference, near: str) -> Record | None:
        may_be_an_id = reference.log and (reference.code or not reference.prefix)
        if may_be_an_id and (exact := self._by_id_near(reference.text, near)):
            return exact
        if (name := reference.name) and not self.is_anothers(reference, near):
            page = self.page_at(link_path(near, name)[0]) if is_markdown(name) else None
            found = page if isinstance(page, Record) else self.by_name(name, near)
            if not found and not name.isdigit():
                found = (
                    self._by_id_near(name, near)
                    or self.by_title(name, near)
                    or self._by_version(reference, near)
                )
            if found:
                return found
        return self._nearest(_plainest(self.candidates(reference, near)), near)

    def _by_id_near(self, text: str, near: str) -> Record | None:
        """Finds a record by an id that is written in the file `near`.

        `api/0002` is of the log that it is written in, if that has one, as it would be alone.
        """
        word, colon, rest = text.partition(":")
        if colon:
            log = self._log_meant(word, near)
            return self.by_id(f"{log}:{rest}") if log else None
        if not self._own:
            return self.by_id(text)
        page = self.page_at(near)
        logs = [*([page.log] if page else []), self.logs_near(near)[0].name]
        ids = (f"{log}:{text}" for log in logs)
        return next(filter(None, map(self.by_id if "/" in text else self._by_id.get, ids)), None)

    def _by_version(self, reference: Reference, near: str) -> Record | None:
        """`std-0100-v1`, of a file `std-0100-v1-naming.md`."""
        version = parse_name(reference.name, {squeezed(reference.prefix)}).version
        found = [
            record
            for record in self.candidates(reference, near)
            if version and record.name.version == version
        ]
        return self._nearest(found, near)

    def _by_url(self, url: str, near: str) -> Record | None:
        """Finds the record that a URL names.

        A site's URL does not say whose it is, so it names no record of another checkout.
        """
        if imported := self.imported_at(url):
            return imported
        namesakes = self._by_name.get(fold(stem_of(as_a_source(url))), [])
        found = record_at(url, [record for record in namesakes if not record.is_imported], self.homes)
        apart = (record for record in found if record.checkout != self.checkout_of(near))
        on_their_host = [
            record
            for record in apart
            if url.startswith(tuple(f"{home}/" for home in self.homes(record.checkout)))
        ]
        return self._nearest(on_their_host or self._within_reach(found, near), near)

    def _by_link(self, reference: Reference, near: str) -> Record | None:
        """Finds a record by a link's target, or else by the words of the file's name or of the text.

        Never by its number alone.
        """
        path, fragment = link_path(near, reference.href, self.checkout_of(near))
        page = self.page_at(path, fragment) or self.page_at(f"{path}.md", fragment)
        if isinstance(page, Record):
            return page
        if page:  # an anchor of a log in one file goes stale with each new title, but its code does not
            named = self._by_text(reference, near)
            return named if named and named.source == page.source else None
        stem = stem_of(as_a_source(path))
        name = parse_name(stem, {squeezed(prefix) for prefix in self.prefixes})
        title = split_title(reference.text, reference.number).title
        found = self.by_name(stem, near) or self.by_title(name.rest, near) or self.by_title(title, near)
        numbers = {name.number, reference.number} - {None}
        if found or len(numbers) != 1:
            return found
        numbered = self._nearest(self.candidates(reference._replace(number=numbers.pop()), near), near)
        return numbered if numbered and _has_words(numbered, name.rest or title) else None

    def by_id(self, text: str) -> Record | None:
        """Finds a record by id, where the first log's name may be given and leading zeros may not.

        An id that it once had will do, if no other record had it too.
        """
        if text in self._by_id:
            return self._by_id[text]
        if len(alike := self._by_folded_id.get(fold(text), [])) == 1:
            return alike[0]
        first = next(iter(self._logs), "")
        for former in (fold(text), fold(f"{first}:{text}")):
            if len(alike := self._by_former_id.get(former, [])) == 1:
                return alike[0]
        match = re.fullmatch(r"(?:([^:]+):)?(?:(.+)/)?(?:adr-?)?([0-9]{1,7})", fold(text))
        if not match or not (match[1] or match[2]):
            return None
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
