"""`llms.txt`: a log as one list of links to Markdown, with what is in force first."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.library.logs.log import Log
from ...core.markdown import inline
from ...core.model import Record
from ...core.queries.ruled_out import RuledOut
from ..links.addresses import Addresses, relative
from ..markdown.inline_writer import destination

_IN_FORCE, _NOT_KNOWN, _PROPOSED, _RETIRED = _GROUPS = (
    "In force",
    "Status not known",
    "Proposed, not in force",
    "Retired, not in force",
)


def _group(record: Record) -> str:
    if record.in_force is False:
        return _PROPOSED if record.pending else _RETIRED
    return _IN_FORCE if record.in_force else _NOT_KNOWN


def _note(record: Record) -> str:
    """Says what a reader must know of a record before following its link."""
    successors = ", ".join(other.name_in(record.log) for other in record.current)
    amendments = ", ".join(other.name_in(record.log) for other in record.amendments)
    parts = [
        f"{record.standing.capitalize()}." if record.retired else "",
        f"In doubt: {record.doubts[0].text}" if record.doubts else "",
        f"Amended by {amendments}." if amendments else "",
        f"Follow {successors} instead." if successors else record.summary,
    ]
    return " ".join(filter(None, parts))


def _where_it_lost(record: Record) -> str:
    force = {True: "in force", False: f"{record.standing}, not in force", None: "not known to be in force"}
    return f"Rejected in {record.short_name}, which is {force[record.in_force]}."


def _why_it_lost(entry: RuledOut) -> str:
    """Says where something was turned down, for what, and why."""
    verb = "Proposed" if entry.record.pending else "Chosen"
    parts = [
        _where_it_lost(entry.record) if entry.option else "Rejected.",
        f"{verb} instead: {'; '.join(entry.instead).rstrip('.')}." if entry.instead else "",
        f"Why: {entry.reason}" if entry.reason else "",
    ]
    return " ".join(filter(None, parts))


def llms_txt(log: Log, lost: Sequence[RuledOut], title: str, uri: str, addresses: Addresses) -> str:
    """Returns the text of a log's `llms.txt`, which stands at `uri`. `lost` is what the log ruled out."""

    def href(target: str) -> str:
        url = addresses.file_url(target)
        return destination(
            addresses.public(url) if addresses.site.site_url else relative(url, addresses.file_url(uri))
        )

    lines = [
        f"# {inline.escape(title)}",
        "",
        "> Architecture decision records. Follow those in force; the others are proposals or history.",
        "",
        f"The same as data: [decisions.json]({href('decisions.json')}).",
    ]
    for group in _GROUPS:
        members = [record for record in log.originals if _group(record) == group]
        lines += ["", f"## {group}", ""] if members else []
        for record in members:
            link = f"[{inline.escape(record.full_title)}]({href(addresses.twin(record))})"
            lines.append(f"- {link}: {inline.escape(_note(record))}".removesuffix(": "))
    lines += ["", "## Ruled out", ""] if lost else []
    for entry in lost:
        link = f"[{inline.escape(entry.name)}]({href(addresses.twin(entry.record))})"
        lines.append(f"- {link}: {inline.escape(_why_it_lost(entry))}")
    return "\n".join(lines) + "\n"
