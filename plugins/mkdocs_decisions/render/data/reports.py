"""Findings and explanations in the forms that CI systems read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from msgspec.structs import asdict

from ...core.markdown import inline
from ...core.problems import FINDINGS
from .published import Bearing, Explanation, Finding, Match, Row

GROUP_TITLES = {
    "governing": "Governing",
    "mentioned": "Mentioned",
    "related": "Related, by inference",
    "proposed": "Proposed, not in force",
    "retired": "Retired, do not follow",
}
_EVIDENCE = {
    "affects": "affects {text}",
    "citation": "cited at line {line}",
    "mention": "names {text}",
    "scope": "{text}",
    "name": "names {text}",
    "words": "shares the words ({text})",
    "commit": "commit {text}",
    "neighbour": "cited in {source}",
    "successor": "replaces {text}",
}

# In SARIF, a brace opens a placeholder and a square bracket a link.
_SARIF_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"})


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def github(findings: Sequence[Finding]) -> str:
    """GitHub Actions workflow commands."""
    return "".join(
        f"::{each.severity} file={_data(each.source).replace(':', '%3A').replace(',', '%2C')},"
        f"line={each.line},title={each.code}::{_data(each.message)}\n"
        for each in findings
    )


def _rule(code: str) -> dict[str, Any]:
    """GitHub's code scanning requires both descriptions, and the help."""
    severity, text = FINDINGS[code]
    fails = "`decisions check`" if severity == "error" else "`decisions check --strict`"
    advice = (
        "Each result says how to mend it. To silence this in one record, add "
        f"`<!-- decisions-ignore: {code} -->` to it. To silence it everywhere, list it under `ignore`."
    )
    return {
        "id": code,
        "shortDescription": {"text": text},
        "fullDescription": {"text": f"{text} This fails {fails}."},
        "help": {"text": f"{text} {advice}", "markdown": f"{text}\n\n{advice}"},
        "defaultConfiguration": {"level": severity},
    }


def sarif(findings: Sequence[Finding], version: str) -> dict[str, Any]:
    results = [
        {
            "ruleId": each.code,
            "level": each.severity,
            "message": {"text": each.message.translate(_SARIF_ESCAPES)},
            "locations": [
                {
                    "physicalLocation": {
                        "artifactLocation": {"uri": quote(each.source)},
                        "region": {"startLine": each.line},
                    }
                }
            ],
        }
        for each in findings
    ]
    driver = {"name": "mkdocs-decisions", "version": version, "rules": list(map(_rule, FINDINGS))}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": results}],
    }


def standing(entry: Bearing | Match | Row) -> str:
    """The status to show, with what else a reader must know: `accepted; amended by 0007; in doubt`."""
    parts: list[str] = ["no status" if entry.standing == "unknown" else entry.standing]
    if entry.current:
        parts.append(f"follow {', '.join(entry.current)}")
    elif entry.amended_by:
        parts.append(f"amended by {', '.join(entry.amended_by)}")
    return "; ".join(parts + ["in doubt"] * bool(entry.doubts))


def evidence(entry: Bearing) -> str:
    return ", ".join(_EVIDENCE[each.kind].format(**asdict(each)) for each in entry.evidence[:3])


def as_text(text: str) -> str:
    """Text that stays text in a comment, and summons nobody."""
    return inline.escape(" ".join(text.split())).replace("|", "\\|").replace("@", "@&#8203;")


def markdown(explanations: Sequence[Explanation], looked_at: str) -> str:
    """For a pull request's comment or a job summary: each decision once, with the paths that it bears on."""
    lines = ["## Decisions that bear on these paths"]
    for group in GROUP_TITLES:
        entries: dict[str, list[tuple[str, Bearing]]] = {}
        for each in explanations:
            for entry in getattr(each, group):
                if group != "related" or entry.id in each.read_first:
                    entries.setdefault(entry.id, []).append((each.path, entry))
        lines += (
            ["", f"### {GROUP_TITLES[group]}", "", "| Decision | Status | Paths |", "|---|---|---|"]
            if entries
            else []
        )
        for found in entries.values():
            entry = found[0][1]
            paths = [f"{as_text(path)} ({as_text(evidence(bearing))})" for path, bearing in found[:5]]
            paths += [f"and {len(found) - 5} more"] if len(found) > 5 else []
            lines.append(
                f"| **{as_text(entry.id)}** {as_text(entry.title)}<br>{as_text(entry.source)} | "
                f"{as_text(standing(entry))} | {'<br>'.join(paths)} |"
            )
    return "\n".join(lines if len(lines) > 1 else [*lines, "", f"We found none. {looked_at}"]) + "\n"
