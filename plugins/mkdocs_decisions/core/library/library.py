"""Every log of a repository, related to each other. All views are views of this."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from ..checkouts import is_named
from ..markdown import inline
from ..markdown.body import Link, links_in
from ..model import Affects, ImportedRecord, Option, Page, Record, Reference, code_key, joined
from ..model.rules import Rule, RuleFault
from ..problems import DecisionsError
from ..reading.naming.names import is_markdown
from ..store import NO_STORE
from ..words.folding import fold
from ..words.terms import Terms, language_of, language_of_prose, terms_for
from .logs.log import Log
from .relating.chains import by_id
from .relating.claims import Said
from .relating.relations import among, related
from .resolving.links import is_external, link_path
from .resolving.log_names import OwnNames
from .resolving.lookup import Homes, Lookup
from .rules import SettingsRule, with_rules

Value = TypeVar("Value")
_LANGUAGE_SAMPLE = 100  # records
_IN_A_PATH = re.compile(r"(?:(?<!\d)/|!)$")  # but `ADR-1/ADR-2` names two
_REST_OF_A_NAME = re.compile(r"(?:-[\w-]{1,200})?\.md\b")


def _as_a_number(text: str) -> Reference | None:
    """Reads `28`, `ADR-28`, `ADR-412-02`, `billing:D-28` or `org:web:ADR-28` as a reference."""
    match = re.fullmatch(r"(?:([^:]+):(?:(.+)[:/])?)?(\D*?)[-_ #]*([0-9]{1,14}(?:[-_.][0-9]+)*[a-z]?)", text)
    if not match:
        return None
    log, folder = fold(match[1] or ""), fold(match[2] or "").replace(":", "/")
    if match[4].isdigit() and len(match[4]) < 8:
        return Reference(text, prefix=match[3], number=int(match[4]), log=log, folder=folder)
    return Reference(text, prefix=match[3], log=log, folder=folder, code=code_key(match[4]))


class Library:
    """All logs of a project, with their records related to each other."""

    def __init__(
        self,
        logs: Sequence[Log],
        homes: Homes = lambda _: (),
        imports: Sequence[Log] = (),
        own_names: OwnNames | None = None,
        settings_rules: Sequence[SettingsRule] = (),
    ) -> None:
        """Joins the logs.

        `imports` are other sites' logs. Their records can be named and found, and are not published.
        """
        self._beside = homes, imports, own_names, settings_rules
        everything, homes = [*logs, *imports], cache(homes)
        self.lookup = Lookup(everything, homes, own_names or {})
        records, self._claims = related(everything, self.lookup)
        elsewhere = {log.name: self.lookup.names.elsewhere(log.name) for log in everything}
        rules, self.rule_faults = self._read_rules(settings_rules)
        self._by_key = joined(
            with_rules(self._placed(record, elsewhere[record.log]), rules.get(record.key, ()))
            for record in records.values()
        )
        everything = [
            replace(log, records=tuple(self._by_key[record.key] for record in log.records))
            for log in everything
        ]
        self.lookup = Lookup(everything, homes, own_names or {})
        self.logs = everything[: len(logs)]
        self.records = [record for log in self.logs for record in log.records]
        self.originals = [record for log in self.logs for record in log.originals]
        self.imported = [record for log in everything[len(logs) :] for record in log.records]
        self.known = [*self.originals, *self.imported]

    def with_logs(self, logs: Sequence[Log]) -> Library:
        """Returns a library of another reading of the same logs, with the same imports."""
        return Library(logs, *self._beside)

    @cached_property
    def claims(self) -> Said:
        """What each record claims of each other, by the two records and the relation."""
        return among(self._by_key, self._claims)

    def kept(self, kind: type[Value], work: Callable[[], Value], name: str) -> Value:
        """Returns what `work` gives, from the store if it has that. It may go by the text of every record."""
        store = self.records[0].store if self.records else NO_STORE
        return store.value(
            kind,
            work,
            name,
            [record.digest for record in self._by_key.values()],
            [record.key for record in self.known],
        )

    def _read_rules(self, written: Sequence[SettingsRule]) -> tuple[dict[str, list[Rule]], list[RuleFault]]:
        """Returns the rules of the settings by their records' keys, and the entries that are none."""
        rules: dict[str, list[Rule]] = defaultdict(list)
        faults = []
        for entry in written:
            named = self.named(entry.record, entry.source)
            for rule in entry.read(named):
                if isinstance(rule, RuleFault):
                    faults.append(rule)
                else:
                    rules[named[0].original_key or named[0].key].append(rule)
        return rules, faults

    def _placed(self, record: Record, log_elsewhere: Mapping[str, str | None]) -> Record:
        """Returns the record with what depends on the checkouts: its patterns' roots, and its log's names."""
        affects = tuple(pattern._replace(root=self._root_of(pattern, record)) for pattern in record.affects)
        return replace(record, affects=affects, log_elsewhere=log_elsewhere)

    def _root_of(self, pattern: Affects, record: Record) -> str | None:
        """Returns the checkout that a pattern is for: that which its `repo` names, else its record's own."""
        if not pattern.repo:
            return None if record.is_imported else record.checkout
        roots = sorted(self.lookup.checkouts)
        return next((root for root in roots if is_named(pattern.repo, self.lookup.homes(root))), None)

    @property
    def pages(self) -> list[Page]:
        """Everything that is published: records, and the other pages beside them."""
        return [*self.records, *(page for log in self.logs for page in log.pages)]

    def named(self, text: str, near: str | None = None) -> list[Record]:
        """Lists the records that a person may mean by `28`, `0028`, `ADR-28`, an id, a file name or a path.

        In the file `near` of another checkout, a name means what it does in that checkout.
        """
        lookup = self.lookup
        text = text.strip()
        number = _as_a_number(text)
        if near and (checkout := lookup.checkout_of(near)):
            at_home = (lookup.by_id(f"{log.name}:{text}") for log in lookup.logs_near(near)[:1])
            page = lookup.page_at(f"{checkout}/{text}")
            found = next(at_home, None) or (page if isinstance(page, Record) else lookup.by_name(text, near))
        else:
            path = text.replace("\\", "/").removeprefix("./")
            page = lookup.page_at(path) or lookup.page_at(*path.rsplit("#", 1))
            found = lookup.by_id(text) or (page if isinstance(page, Record) else None) or lookup.by_name(text)
        return [found] if found else lookup.candidates(number, near) if number else []

    def find(self, text: str) -> Record:
        """The one record that a person means by `text`. Raises if there is none, or several."""
        text = text.strip()
        candidates = self.named(text)
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            ids = [record.id for record in candidates]
            message = f"{text} could be any of {', '.join(ids)}. Give the whole id."
            raise DecisionsError(
                "ambiguous-record", message, received=text, allowed=ids, hint="decisions list --json"
            )
        raise DecisionsError(
            "unknown-record", f"There is no record {text}.", received=text, hint="decisions list --json"
        )

    def mentioned(self, text: str, page: Page) -> Iterator[tuple[re.Match[str], Record]]:
        """The other records that plain `text` mentions by number. Each is linked, and counts as cited.

        A mention inside a path or a file's name is none: `docs/ADR-0002`, `ADR-0002-queues.md`.
        """
        own = page.translation_of if isinstance(page, Record) else None
        for match, reference in self.lookup.mentions(text):
            in_a_path = _IN_A_PATH.search(text, max(match.start() - 2, 0), match.start())
            if in_a_path or _REST_OF_A_NAME.match(text, match.end()):
                continue
            record = self.lookup.resolve(reference, page.source)
            if record and record is not page and record is not own:
                yield match, record

    def target_of(self, page: Page, href: str) -> Page | None:
        """The record or other page of a log that a link leads to, be it written for GitHub or for a site."""
        path, fragment = link_path(page.source, href, page.checkout)
        from_its_url = link_path(f"{page.source.rpartition('.')[0]}/", href, page.checkout)[0]
        stems = [re.sub(r"(?:/index)?\.html?$", "", address) for address in (path, from_its_url)]
        paths = [
            path,
            *(f"{stem}{ending}" for stem in stems for ending in (".md", "") if stem != path or ending),
        ]
        local = not is_external(href) and not (is_markdown(path) and not self.lookup.page_at(path))
        return (
            next(filter(None, (self.lookup.page_at(candidate, fragment) for candidate in paths)), None)
            if local
            else None
        )

    def links(self, page: Page) -> list[Link]:
        """The links of a page, those in its header included."""
        values = (field for field in page.fields if field.in_header and not field.literal)
        return [
            *(link for f in values for link in links_in(f.value, f.line, page.definitions)),
            *page.body.links,
        ]

    @cached_property
    def terms(self) -> Terms:
        """How text is cut into terms, by the language of most records."""
        texts = (record.document.text for record in self.known[:50])
        return terms_for(self.kept(str, lambda: language_of(texts), "language of terms"))

    @cached_property
    def language(self) -> str:
        """The language that clearly leads among the records, else English.

        That is the language of most records, and of twice as many as the next. A record's is that of its
        prose or, where it has next to none, of its header.
        """
        sample = Random(0).sample(self.originals, min(len(self.originals), _LANGUAGE_SAMPLE))
        found = Counter(
            language_of_prose(record.document.text) or record.header_language for record in sample
        )
        (leader, most), (_, second) = [*found.most_common(2), ("en", 0), ("en", 0)][:2]
        return leader if 2 * most > len(sample) and most >= 2 * second else "en"

    @cached_property
    def places(self) -> dict[Record, int]:
        """Where each record stands in `known`. It joins a site's rows to its data for questions."""
        return {record: at for at, record in enumerate(self.known)}

    def options(self, record: Record) -> Sequence[Option]:
        """Returns the options that a record sets out. They are read when first asked for."""

        def read() -> tuple[Option, ...]:
            from ..reading.options import read_options

            return tuple(read_options(record, self.terms))

        if isinstance(record, ImportedRecord):
            return record.options
        return record.kept(tuple[Option, ...], read, "options", record.status, self.terms.language)

    def cites(self, record: Record) -> list[Record]:
        """The records that its text mentions or links to. What a header relates is not cited."""
        return self._citations[0].get(record, [])

    def cited_by(self, record: Record) -> list[Record]:
        return self._citations[1].get(record.translation_of or record, [])

    @cached_property
    def _citations(self) -> tuple[dict[Record, list[Record]], dict[Record, list[Record]]]:
        cites: dict[Record, list[Record]] = {}
        cited_by: dict[Record, set[Record]] = defaultdict(set)
        for record in self.records:
            found = {other.translation_of or other for other in self._cited(record)} - {
                record,
                record.translation_of,
            }
            cites[record] = by_id(found)
            for other in () if record.translation_of else found:
                cited_by[other].add(record)
        return cites, {record: by_id(others) for record, others in cited_by.items()}

    def _cited(self, record: Record) -> Iterator[Record]:
        for link in record.body.links:
            if isinstance(
                page := self.target_of(record, link.href) or self.lookup.imported_at(link.href), Record
            ):
                yield page
        for block in record.body.texts:
            if self.lookup.mentions(block.text):
                for span in inline.spans(block.text, record.definitions):
                    if span.kind == "text":
                        yield from (other for _, other in self.mentioned(span.text, record))
