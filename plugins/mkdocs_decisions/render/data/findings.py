"""Findings in the forms that people and CI systems read."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from ...core.problems import FINDINGS, Severity
from .published import Finding

_MOST_FILES = 5  # that are named under one warning
# In SARIF, a brace opens a placeholder and a square bracket a link.
_SARIF_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"})


def for_people(findings: Sequence[Finding]) -> str:
    """Lists findings as text.

    A finding that recurs is told once, with its other places under it. The counts come last.
    """
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.code, finding.message].append(finding)
    lines = []
    for first, *others in groups.values():
        lines.append(f"{first.source}:{first.line}: {first.severity}: {first.message} [{first.code}]")
        lines += _other_places(others)
    return "".join(f"{' '.join(line.splitlines())}\n" for line in (*lines, _counts(findings)))


def _other_places(findings: Sequence[Finding]) -> list[str]:
    """Lists where else a finding recurs. A warning in very many files is cut short."""
    files: dict[str, list[str]] = defaultdict(list)
    for finding in findings:
        files[finding.source].append(str(finding.line))
    lines = [f"  also {source}:{', '.join(numbers)}" for source, numbers in files.items()]
    if len(lines) <= _MOST_FILES + 1 or findings[0].severity == "error":
        return lines
    return [*lines[:_MOST_FILES], f"  and in {len(lines) - _MOST_FILES} more files, which --json lists"]


def _counts(findings: Sequence[Finding]) -> str:
    """Sums up the findings by severity and by code."""
    severities = Counter[str](finding.severity for finding in findings)
    totals = (f"{severities[word]} {word}{'s' * (severities[word] != 1)}" for word in ("error", "warning"))
    codes = (f"{count} {code}" for code, count in Counter(finding.code for finding in findings).most_common())
    return f"{', '.join(totals)}: {', '.join(codes)}." if findings else "No findings."


def _data(text: str) -> str:
    """Escapes a value for a workflow command."""
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def github(findings: Sequence[Finding]) -> str:
    """Lists findings as workflow commands of GitHub Actions."""
    return "".join(
        f"::{finding.severity} file={_data(finding.source).replace(':', '%3A').replace(',', '%2C')},"
        f"line={finding.line},title={finding.code}::{_data(finding.message)}\n"
        for finding in findings
    )


def _rule(code: str, chosen: Severity | None) -> dict[str, Any]:
    """Describes a code as a SARIF rule. GitHub's code scanning requires both descriptions, and the help."""
    usual, text = FINDINGS[code]
    severity = chosen or usual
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


def sarif(findings: Sequence[Finding], version: str, severities: Mapping[str, Severity]) -> dict[str, Any]:
    """Lists findings in SARIF, for code scanning. `severities` is the team's setting."""
    results = [
        {
            "ruleId": finding.code,
            "level": finding.severity,
            "message": {"text": finding.message.translate(_SARIF_ESCAPES)},
            "locations": [
                {
                    "physicalLocation": {
                        "artifactLocation": {"uri": quote(finding.source)},
                        "region": {"startLine": finding.line},
                    }
                }
            ],
        }
        for finding in findings
    ]
    rules = [_rule(code, severities.get(code)) for code in FINDINGS]
    driver = {"name": "mkdocs-decisions", "version": version, "rules": rules}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": results}],
    }
