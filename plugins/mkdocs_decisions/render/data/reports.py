"""Findings and explanations in the forms that people and CI systems read."""

from __future__ import annotations

from collections import Counter, defaultdict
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

_MOST_FILES = 5  # that are named under one warning
# In SARIF, a brace opens a placeholder and a square bracket a link.
_SARIF_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"})


def for_people(findings: Sequence[Finding]) -> str:
    """A finding that recurs is told once, with its other places under it. The counts come last."""
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for each in findings:
        groups[each.code, each.message].append(each)
    lines = []
    for first, *others in groups.values():
        lines.append(f"{first.source}:{first.line}: {first.severity}: {first.message} [{first.code}]")
        lines += _other_places(others)
    return "".join(f"{' '.join(line.splitlines())}\n" for line in (*lines, _counts(findings)))


def _other_places(findings: Sequence[Finding]) -> list[str]:
    files: dict[str, list[str]] = defaultdict(list)
    for each in findings:
        files[each.source].append(str(each.line))
    lines = [f"  also {source}:{', '.join(numbers)}" for source, numbers in files.items()]
    if len(lines) <= _MOST_FILES + 1 or findings[0].severity == "error":
        return lines
    return [*lines[:_MOST_FILES], f"  and in {len(lines) - _MOST_FILES} more files, which --json lists"]


def _counts(findings: Sequence[Finding]) -> str:
    severities = Counter[str](each.severity for each in findings)
    totals = (f"{severities[word]} {word}{'s' * (severities[word] != 1)}" for word in ("error", "warning"))
    codes = (f"{count} {code}" for code, count in Counter(each.code for each in findings).most_common())
    return f"{', '.join(totals)}: {', '.join(codes)}." if findings else "No findings."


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
