"""What a reader must know before relying on a record."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from markupsafe import Markup, escape

from ...core.model import Record
from ...core.queries.moves.outdated import LISTED, MovedPath, outermost_of
from ..links.linker import Linker
from ..markdown.inline_writer import record_anchor
from .badges import status_word
from .fields import Header
from .history import Life, commit_link
from .messages import Messages
from .relations import link

_TITLES_IN_A_NOTICE = 2


class Banner(NamedTuple):
    kind: str
    opening: Markup
    html: Markup
    urgent: bool = False  # it stands above all else
    remarks: Sequence[Markup] = ()  # the author's own, which are set apart from our words


def paths_that_went(paths: Sequence[MovedPath], say: Messages) -> Markup:
    """Says where each of the first few paths is now."""
    told, code = outermost_of(paths), Markup("<code>{}</code>").format
    sentences = [
        say("path_moved" if went.to else "path_gone", path=code(path), to=code(went.to))
        for path, _, went, _ in told[:LISTED]
    ]
    return say.joined(sentences + [say("paths_more", count=len(told) - LISTED)] * (len(told) > LISTED))


class Banners:
    """Makes the banners of one record."""

    def __init__(self, record: Record, header: Header, linker: Linker, say: Messages) -> None:
        self._record = record
        self._header = header
        self._linker = linker
        self._say = say

    def _links(self, records: Sequence[Record], with_status: bool = False) -> Markup:
        return Markup(", ").join(
            link(self._linker, record, self._say if with_status else None) for record in records
        )

    def all(
        self, today: date, life: Life | None, quiet: bool, gone: Sequence[MovedPath] = ()
    ) -> Iterator[Banner]:
        """Yields the record's banners. When `quiet`, one that is simply in force has none."""
        record, say = self._record, self._say
        if not (quiet and record.in_force and not self._header.remarks):
            yield self._status()
        if record.doubts:
            yield Banner(
                "doubt",
                say("banner_doubt"),
                say.joined([*self._doubts(), say("doubt_advice")]),
                urgent=True,
            )
        if not record.retired:
            yield from self._unless_retired(today)
        if gone:
            yield Banner("outdated", say("banner_outdated"), paths_that_went(gone, say))
        if life and (event := life.rewording):
            commit = commit_link(event, record, self._linker.contents.forge)
            html = say("reworded", date=event.stamp.date, name=event.stamp.author, commit=commit)
            yield Banner("edited", say("banner_reworded"), html)

    def _unless_retired(self, today: date) -> Iterator[Banner]:
        """Yields the banners for amendments, proposed successors and an overdue review."""
        record, say = self._record, self._say
        if record.amendments:
            yield Banner(
                "amended",
                say("banner_amended"),
                say("read_together", records=self._links(record.amendments, True)),
            )
        if proposals := record.related("proposed_successors"):
            yield Banner(
                "proposed",
                say("banner_successor"),
                say("successor_would_replace", records=self._links(proposals)),
            )
        if record.review_overdue(today):
            yield Banner("overdue", say("banner_overdue"), say("was_due", date=record.dates["review_by"]))

    def _doubts(self) -> list[Markup]:
        """Returns each reason for doubt in the site's language, with the record's words as written."""
        return [
            self._say(f"doubt_{doubt.reason}", quote=doubt.quote, other=doubt.other, line=doubt.line)
            for doubt in self._record.doubts
        ]

    def _status(self) -> Banner:
        record, say = self._record, self._say
        standing = record.standing
        remarks = [self._header.remark(field) for field in self._header.remarks]
        sentences = [*self._what_replaces_it(), *(() if record.retired else self._provenance())]
        if self._header.pointers and not self._is_pointer_in(remarks):
            sentences.append(say("points_to", records=self._pointers(with_status=True)))
        if standing != "accepted" or not (sentences or record.doubts):
            sentences.insert(0, say(f"means_{standing}"))
        opening = (
            say("banner_no_status")
            if standing == "unknown"
            else say("banner_status", status=status_word(record, say))
        )
        return Banner(
            "unknown" if record.doubts and record.in_force else standing,  # no green beside a doubt
            opening,
            say.joined(sentences),
            urgent=record.in_force is False,
            remarks=remarks,
        )

    def _pointers(self, with_status: bool = False) -> Markup:
        """Returns links to what the author points to."""
        return Markup(", ").join(
            self._links([pointer.record], with_status)
            if pointer.record
            else self._header.markdown(pointer.markdown)
            for pointer in self._header.pointers
        )

    def _is_pointer_in(self, remarks: Sequence[Markup]) -> bool:
        """Whether the quoted remarks already hold every link that the author points with."""
        targets = re.findall(r' href="([^"#]*)', self._pointers())
        return bool(remarks) and all(any(f'"{target}' in remark for remark in remarks) for target in targets)

    def _what_replaces_it(self) -> Iterator[Markup]:
        record, say = self._record, self._say
        successors = record.related("superseded_by")
        if successors and successors == record.current:
            yield say("follow_instead", records=self._links(successors))
        elif successors:
            yield say("was_replaced_by", records=self._links(successors, with_status=True))
            yield from [say("follow_today", records=self._links(record.current))] if record.current else ()
        elif record.replaced:
            yield say("no_successor")
        if record.pending and record.related("supersedes"):
            yield say("would_replace", records=self._links(record.related("supersedes")))

    def _provenance(self) -> Iterator[Markup]:
        """Yields who drafted it and who agreed to it, unless the author's remarks tell that."""
        record, say = self._record, self._say
        author, ratifier = record.text_of("authored_by"), record.text_of("ratified_by")
        if any(ratifier and ratifier in remark.text for remark in self._header.remarks):
            return
        if record.by_agent:
            yield say("agent_drafted" if "draft" in author.lower() else "agent_written")
        elif name := author or record.text_of("authors"):
            yield (
                say("person_written") if name.lower() == "human" else say("drafted_by", name=name.rstrip("."))
            )
        deciders = (
            ", ".join(record.facts.deciders) if record.status == "accepted" and not record.by_agent else ""
        )
        if name := (ratifier or deciders).rstrip("."):
            key, day = "ratified_by" if ratifier else "decided_by", record.dates.get("review_decided_at")
            yield say(f"{key}_on", name=name, date=day) if day else say(key, name=name)
        elif record.by_agent:
            yield say("not_ratified")

    def notice(self) -> Markup | None:
        """Returns the line that stays in view wherever a reader is, if the record is not in force."""
        record, say = self._record, self._say
        if record.in_force is not False:
            return None
        status = say("notice", status=status_word(record, say))
        return Markup("<strong>{}</strong> {}").format(status, self._where_to())

    def _where_to(self) -> Markup:
        """Returns the notice's way on. Many successors go by their codes alone, to keep it slim."""
        current, linker = self._record.current, self._linker
        if len(current) > _TITLES_IN_A_NOTICE:
            names = (record_anchor(linker, other, escape(other.name_in(linker.log))) for other in current)
            return self._say("notice_follow", records=Markup(", ".join(names)))
        if current:
            return self._say("notice_follow", records=self._links(current))
        return self._say("points_to", records=self._pointers()) if self._header.pointers else Markup()
