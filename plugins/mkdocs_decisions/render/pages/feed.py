"""A log's Atom feed: the moments of its timeline, for a reader who has only one entry before them."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import jinja2
from msgspec.structs import replace

from ...core.library.logs.log import Log
from ...core.model import Record
from ...core.queries.moments import Moment
from ..links.linker import SiteContents
from .badges import status_word
from .history import GitHistory, told, what_happened
from .messages import Messages
from .site_page import SitePage
from .timeline import as_tuples, moments_of

FEED_ENTRIES = 100
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Entry(NamedTuple):
    """One entry of a feed. All of it is plain text."""

    id: str
    title: str
    url: str
    updated: str
    authors: list[str]
    summary: str


def _titles(records: Iterable[Record], log: str) -> str:
    return "; ".join(record.title_in(log) for record in records)


def _in_todays_log(version: Record, record: Record, log: Log) -> Record:
    """Returns an earlier version of `record` as if the log had always stood where it does.

    `old/adr/web/0001-a.md` becomes `web/0001-a.md` of the log, if the record is in `web` today.
    """
    if log.holds(version.source):
        return version
    if version.entry:
        return replace(version, source=record.source, path=record.path)
    folder, name = posixpath.split(version.source)
    own_folder = posixpath.dirname(record.path)
    path = posixpath.join(own_folder, name) if f"/{folder}".endswith(f"/{own_folder}") else name
    return replace(version, source=record.source.removesuffix(record.path) + path, path=path)


class Feed:
    """Writes the feed of the log whose overview it is given."""

    def __init__(
        self, overview: SitePage, contents: SiteContents, history: GitHistory | None, say: Messages
    ) -> None:
        self._overview = overview
        self._contents = contents
        self._history = history
        self._say = say
        self._home = self._public(overview.uri)

    def write(self, uri: str, template: jinja2.Template) -> str:
        """Returns the feed that stands at `uri`."""
        addresses, latest = self._contents.addresses, self._latest()
        text = template.render(
            title=self._overview.title,
            url=addresses.public(addresses.file_url(uri)),
            home=self._home,
            href=self._href,
            entries=list(map(self._entry, latest)),
            moments=as_tuples(latest),
        )
        return _NOT_IN_XML.sub("", text)

    def _latest(self) -> Sequence[Moment]:
        """Returns the newest moments. A record's own date is news only where git tells nothing of it."""
        found = moments_of(self._overview.log, self._contents.library, self._history)
        known = self._history.events if self._history else {}
        news = (moment for moment in found if moment.events or not known.get(moment.record))
        return sorted(news, key=lambda moment: moment.time, reverse=True)[:FEED_ENTRIES]

    def _public(self, uri: str) -> str:
        return self._contents.addresses.public(self._contents.addresses.url(uri))

    def _href(self, record: Record) -> str:
        return self._public(self._contents.addresses.page(record))

    def _entry(self, moment: Moment) -> Entry:
        authors = (author for event in moment.events for author in event.stamp.authors if author)
        return Entry(
            self._id(moment),
            self._title(moment),
            self._url(moment),
            moment.time.isoformat().replace("+00:00", "Z"),
            list(dict.fromkeys(authors)),
            "\n".join(self._lines(moment)),
        )

    def _id(self, moment: Moment) -> str:
        """Returns the address that the record had at the time, with the commit. No rename changes it."""
        record, event = moment.record, moment.event
        if event is None:
            return f"{self._href(record)}#{moment.day}"
        then = _in_todays_log(event.after, record, self._overview.log)
        is_as_then = not moment.is_a_removal and (then.source, then.name.stem) == (
            record.source,
            record.name.stem,
        )
        addresses = self._contents.addresses
        uri = addresses.page(record) if is_as_then else addresses.usual_uri(self._overview.log, then)
        return f"{self._public(uri)}#{event.stamp.commit}"

    def _url(self, moment: Moment) -> str:
        """Returns the record's page or, where there is no one page, the commit."""
        if moment.event and (moment.is_a_removal or moment.others):
            return self._contents.forge.commit(moment.record.source, moment.event.stamp.commit) or self._home
        return self._href(moment.record)

    def _title(self, moment: Moment) -> str:
        """Returns what happened, to which record, and what that did to others."""
        say, record, event = self._say, moment.record, moment.event
        if moment.others:
            return say.text("edited_together", count=len(moment.others) + 1)
        title = record.full_title
        if record.in_force is False and not (
            moment.is_a_removal or (event and event.status == record.standing)
        ):
            title = say.text("feed_now", title=title, status=status_word(record, say))
        if record.doubts and not moment.is_a_removal:
            title += f" ({say.text('in_doubt')})"
        title = f"{what_happened(event, say)}: {title}" if event else title
        return " — ".join([title, *self._relations(moment)])

    def _relations(self, moment: Moment) -> Iterator[str]:
        related = {"replaced": moment.replaced, "amended": moment.amended, "replaced_by": moment.successors}
        for key, records in related.items():
            if records:
                yield self._say.text(key, records=_titles(records, moment.record.log))

    def _lines(self, moment: Moment) -> Iterator[str]:
        """Yields the summary: what is new, then each commit. A removed record's text stays unpublished."""
        record = moment.record
        if moment.others:
            yield _titles([record, *moment.others], record.log)
        elif not moment.is_a_removal:
            yield from filter(None, [moment.note, record.summary or record.title])
        for event in moment.events:
            yield told(event, record, self._contents.forge, self._say).striptags()
