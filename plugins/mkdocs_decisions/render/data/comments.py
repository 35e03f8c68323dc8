"""Answers as Markdown, for a pull request's comment, a job summary or release notes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ...core.markdown import inline
from ...core.model import RETIRED
from .published import Bearing, Change, Explanation
from .wording import GROUP_TITLES, NO_CHANGE, change_in_words, evidence, standing

# What most needs a reviewer's eye comes first.
_GROUPS_OF_CHANGES = ("Removed", "Edited after acceptance", "Retired", "Accepted", "Added", "Other changes")
_MOST_PATHS = 5  # that are named for one decision

OnPaths = Sequence[tuple[str, Bearing]]  # one decision, as it bears on each of some paths


def as_text(text: str) -> str:
    """Puts text on one line, and escapes it."""
    return escaped(" ".join(text.split()))


def escaped(text: str) -> str:
    """Escapes text so that it stays text in a table's cell, and notifies nobody."""
    return inline.escape(text).replace("|", "\\|").replace("@", "@&#8203;")


def _record_cell(record: Bearing | Change) -> str:
    return f"**{as_text(record.id)}** {as_text(record.title)}<br>{as_text(record.source)}"


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (columns, *rows))
    return [head, "|---" * len(columns) + "|", *body]


def _section(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Returns the lines of a heading and its table, or none if the table has no row."""
    return ["", f"### {title}", "", *table(columns, rows)] if rows else []


def _group(change: Change) -> str:
    if change.kind in ("removed", "added"):
        return change.kind.capitalize()
    if change.kind == "status" and change.to in (*RETIRED, "accepted"):
        return "Accepted" if change.to == "accepted" else "Retired"
    was_accepted = (change.from_ if change.kind == "status" else change.standing) == "accepted"
    return "Edited after acceptance" if change.reworded and was_accepted else "Other changes"


def change_rows(changes: Sequence[Change]) -> list[list[str]]:
    """Returns the cells for each change, with the gravest first."""
    ordered = sorted(changes, key=lambda change: _GROUPS_OF_CHANGES.index(_group(change)))
    return [[_record_cell(change), as_text(change_in_words(change))] for change in ordered]


def on_changes(changes: Sequence[Change]) -> str:
    """Lists the changes to a log, in groups."""
    lines = ["## Changes to the decision log", *([] if changes else ["", NO_CHANGE])]
    for group in _GROUPS_OF_CHANGES:
        rows = change_rows([change for change in changes if _group(change) == group])
        lines += _section(group, ["Decision", "Change"], rows)
    return "\n".join(lines) + "\n\n"


def decision_row(by_path: OnPaths) -> list[str]:
    """Returns the cells for one decision, from how it bears on each path."""
    _, record = by_path[0]
    paths = [f"{as_text(path)} ({as_text(evidence(bearing))})" for path, bearing in by_path[:_MOST_PATHS]]
    if len(by_path) > _MOST_PATHS:
        paths.append(f"and {len(by_path) - _MOST_PATHS} more")
    return [_record_cell(record), as_text(standing(record)), "<br>".join(paths)]


def on_paths(explanations: Sequence[Explanation], looked_at: str) -> str:
    """Lists each decision once, with the paths that it bears on."""
    lines: list[str] = []
    for group, title in GROUP_TITLES.items():
        by_id: dict[str, list[tuple[str, Bearing]]] = defaultdict(list)
        for explanation in explanations:
            for bearing in getattr(explanation, group):
                if group != "related" or bearing.id in explanation.read_first:
                    by_id[bearing.id].append((explanation.path, bearing))
        lines += _section(title, ["Decision", "Status", "Paths"], list(map(decision_row, by_id.values())))
    lines = lines or ["", f"We found none. {looked_at}"]
    return "\n".join(["## Decisions that bear on these paths", *lines]) + "\n"
