"""A pull request's summary, in Markdown: what is broken, what changed in the log, and what bears on it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .comments import OnPaths, as_text, change_rows, decision_row, escaped, table
from .published import Change, Finding
from .wording import evidence, standing

MOST_DECISIONS = 5
_MOST_ROWS, _MOST_FOLDED = 10, 50
_PLAIN_CODE = re.compile(r"(?<!\S)(`[\w@-][\w@/.: -]*`)(?!`)")


def summary(
    findings: Sequence[Finding],
    changes: Sequence[Change],
    leading: Sequence[OnPaths],
    rest: Sequence[OnPaths],
) -> str:
    """Sums up a change. Empty if there is nothing to say."""
    errors_first = sorted(findings, key=lambda finding: finding.severity != "error")
    lines = [
        *_section("Findings", ["Where", "What"], list(map(_finding_row, errors_first))),
        *_section("Changes to the log", ["Decision", "Change"], change_rows(changes)),
        *(["", "### Decisions that this change bears on", ""] if leading else []),
        *map(_decision_item, leading),
        *_folded(
            f"{len(rest)} {'more ' * bool(leading)}on the same files",
            ["Decision", "Status", "Paths"],
            list(map(decision_row, rest)),
        ),
    ]
    return "\n".join(["## Decisions", *lines, ""]) if lines else ""


def _finding_row(finding: Finding) -> list[str]:
    place = as_text(f"{finding.source}:{finding.line}")
    return [place, f"**{finding.severity}** {_with_code(finding.message)} `{finding.code}`"]


def _with_code(message: str) -> str:
    """Escapes a message, and keeps as code each plain name or command that it has in backticks."""
    pieces = _PLAIN_CODE.split(" ".join(message.split()))
    return "".join(piece if at % 2 else escaped(piece) for at, piece in enumerate(pieces))


def _decision_item(by_path: OnPaths) -> str:
    """Gives a decision in its own words, and the file on which it bears most."""
    path, record = by_path[0]
    others = len(by_path) - 1
    why = f"Why: {path} ({evidence(record)})" + f", and {others} more file{'s' * (others > 1)}" * bool(others)
    title = f"**{as_text(f'{record.id} {record.title}')}** ({as_text(standing(record))})"
    lines = [f"{title}, {as_text(record.source)}", as_text(record.summary or ""), as_text(why)]
    return f"- {'<br>'.join(filter(None, lines))}"


def _section(title: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Returns a heading and the first rows, with the others folded. Nothing if there is no row."""
    first, others = rows[:_MOST_ROWS], rows[_MOST_ROWS:]
    shown = ["", f"### {title}", "", *table(columns, first)] if rows else []
    return shown + _folded(f"{len(others)} more", columns, others)


def _folded(label: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    if not rows:
        return []
    left_out = ["", f"And {len(rows) - _MOST_FOLDED} more."] if len(rows) > _MOST_FOLDED else []
    body = [*table(columns, rows[:_MOST_FOLDED]), *left_out]
    return ["", f"<details><summary>{label}</summary>", "", *body, "", "</details>"]
