"""Prints each command's answer for a person."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

import msgspec

from ..render.data import published, wording
from .output import table, text

_FORCE = {True: "in force", False: "NOT in force", None: "not known to be in force"}


def rows(records: Sequence[published.Row]) -> None:
    if not records:
        text("No record matches.\n")
        return
    table(
        ["Id", "Status", "Date", "Title"],
        [[row.id, wording.standing(row), str(row.date or ""), row.title] for row in records],
    )


def record(shown: published.Shown) -> None:
    force = _FORCE[shown.in_force]
    doubts = "".join(f"In doubt, line {doubt.line}: {doubt.text}\n" for doubt in shown.doubts)
    where = f"{shown.source}:{shown.line}" if shown.line > 1 else shown.source
    text(f"{shown.id}: {shown.title}\n{wording.standing(shown)} ({force})\n{doubts}{where}\n\n")
    is_imported = shown.source.endswith(".json")
    about = (
        f"Imported in short. The whole record: {shown.url or 'no address'}\n"
        if is_imported
        else wording.history(shown.history)
    )
    text(f"{about}\n{shown.markdown.rstrip()}\n")


def changed_records(found: Sequence[published.Change]) -> None:
    if found:
        table(
            ["Id", "Change", "Title"],
            [[change.id, wording.change_in_words(change), change.title] for change in found],
        )
    else:
        text(f"{wording.NO_CHANGE}\n")


def synced(changed: Sequence[str], found: Sequence[published.Change], fetched: int) -> None:
    """Prints what `sync` changed. `fetched` counts the indexes that it got."""
    if found:
        changed_records(found)
    text("".join(f"Wrote {source}\n" for source in changed) or "Nothing has changed.\n" * bool(fetched))


def matches(found: Sequence[published.Match], note: str | None) -> None:
    """Prints the matches of `search`, and says which of them are only near."""
    if note:
        text(f"{note}\n" + "The nearest are:\n\n" * bool(found))
    elif not found:
        text("No record has any of these words. It may have been decided in others: see `decisions list`.\n")
    elif not any(match.strong for match in found):
        text("No record seems to answer this, unless in other words. The nearest are:\n\n")
    for at, match in enumerate(found):
        if at and found[at - 1].strong and not any(later.strong for later in found[at:]):
            text("Less near:\n\n")
        text(f"{match.id}: {match.title} [{wording.standing(match)}]\n")
        for option in match.options:
            outcome = "weighed, with no clear outcome," if option.outcome == "unclear" else option.outcome
            text(f'  "{option.name}" was {outcome} in {match.id}, which is {_FORCE[match.in_force]}.\n')
        section, line, words = msgspec.structs.astuple(match.passage)
        text(f"  {match.source}:{line}{f' ({section})' if section else ''}\n")
        text(textwrap.fill(words, 100, initial_indent="  > ", subsequent_indent="  > ") + "\n\n")


def _opening(explained: published.Explanation) -> str:
    """Returns the line that says what to read first for a path."""
    if explained.read_first:
        return f"{explained.path}: read first {', '.join(explained.read_first)}\n"
    is_empty = not any(getattr(explained, group) for group in wording.GROUP_TITLES)
    return f"{explained.path}: {'we found nothing' if is_empty else 'the evidence is weak'}.\n"


def explanations(paths: Sequence[published.Explanation], looked_at: str) -> None:
    for explained in paths:
        found = [
            [group, entry.id, wording.standing(entry), entry.title, wording.evidence(entry)]
            for group in wording.GROUP_TITLES
            for entry in getattr(explained, group)
        ]
        text(_opening(explained))
        if found:
            table(["Bearing", "Id", "Status", "Title", "Evidence"], found)
            text("\n" if explained is not paths[-1] else "")
    _ending(paths, looked_at)


def brief(
    paths: Sequence[published.Explanation], records: Sequence[published.BriefRow], looked_at: str
) -> None:
    """Prints what to read first for each path, and then each of those records once."""
    text("".join(map(_opening, paths)))
    if records:
        text("\n")
        cells = [[row.id, wording.standing(row), row.basis, row.title] for row in records]
        table(["Id", "Status", "Basis", "Title"], cells)
    _ending(paths, looked_at)


def _ending(paths: Sequence[published.Explanation], looked_at: str) -> None:
    """Says what we looked at, if some path has nothing to read first."""
    if not paths:
        text("Nothing has changed.\n")
    elif not all(explained.read_first for explained in paths):
        text(f"\n{textwrap.fill(looked_at, 100)}\n")


def queue(entries: Sequence[published.Queued]) -> None:
    if not entries:
        text("Nothing waits for a decision or a review.\n")
        return

    def notes(entry: published.Queued) -> str:
        parts = ["overdue"] * entry.overdue + ["in doubt"] * bool(entry.doubts)
        parts += (
            [f"waiting {entry.age_days} days"]
            if entry.kind == "proposal" and entry.age_days is not None
            else []
        )
        if entry.approvals or entry.quorum:
            parts.append(
                f"approvals: {len(entry.approvals)}" + (f" of {entry.quorum}" if entry.quorum else "")
            )
        if entry.cited_in:
            more = len(entry.cited_in) - 1
            parts.append(f"already cited in {entry.cited_in[0]}" + f" and {more} more" * bool(more))
        return "; ".join(parts + [f"objection: {objection}" for objection in entry.objections])

    table(
        ["Id", "For", "Due", "Title", "Notes"],
        [[entry.id, entry.kind, str(entry.deadline or ""), entry.title, notes(entry)] for entry in entries],
    )
