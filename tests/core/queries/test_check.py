"""Each finding, at its line, and each way of printing or silencing one."""

import json
from datetime import date

import pytest

from mkdocs_decisions.core.problems import FINDINGS
from support import adr

A, B = "adr/0001-a.md", "adr/0002-b.md"
# For each code: files, and the places where it is the only finding.
CASES = {
    "unreadable-file": ({A: b"# A\n\xe9\n"}, [(A, 2)]),
    "limit-exceeded": ({A: "# A\n\n" + ">" * 51 + " deep\n"}, [(A, 3)]),
    "invalid-front-matter": ({A: adr("A", owner="@ops")}, [(A, 3)]),
    "invalid-date": ({A: adr("A", date="2024-13-01")}, [(A, 3)]),
    "duplicate-id": ({"adr/0002-a.md": adr("A")}, [("adr/0002-a.md", 1), (B, 1)]),
    "broken-reference": ({A: adr("A", relatesTo="[9]")}, [(A, 3)]),
    "supersession-cycle": (
        {A: adr("A", supersededBy=2, supersedes=2), B: adr("B", supersededBy=1, supersedes=1)},
        [(A, 3), (B, 3)],
    ),
    "ratification-missing": ({A: adr("A", provenance="{authoredBy: agent}")}, [(A, 3)]),
    "review-tier-too-low": ({A: adr("A", reversibility="one-way-door", review="{tier: auto}")}, [(A, 4)]),
    "missing-status": ({A: "\n# A\n"}, [(A, 2)]),
    "unknown-status": ({A: adr("A", "on hold")}, [(A, 2)]),
    "conflicting-status": ({A: adr("A", "proposed") + "\n## Status\n\nAccepted\n"}, [(A, 12)]),
    "ambiguous-date": ({A: adr("A", date="03/04/2021")}, [(A, 3)]),
    "one-sided-supersession": ({A: adr("A", supersedes=2)}, [(B, 2)]),
    "broken-link": (
        {A: adr("A", body="[a](gone.md)\n[b](0002-b.md#nope)\n<img src='x.png'>\n\n`[c](code.md)`")},
        [(A, 8), (A, 9), (A, 10)],
    ),
    "dead-path": ({A: adr("A", affects="\n  - src/**\n  - lib/**"), "src/a.py": ""}, [(A, 5)]),
    "stale-citation": ({A: adr("A", "deprecated"), "src/a.py": "\n# ADR-1\n# ADR-2\n"}, [("src/a.py", 2)]),
    "conflicting-decisions": ({A: adr("A", conflictsWith="[2]")}, [(A, 3)]),
    "doubtful-status": ({A: "# A\n\n## Status\n\nAccepted\nbut frobnicated\n"}, [(A, 6)]),
    "doubtful-relation": ({A: "# A\n\nStatus: accepted\nSupersedes: ADR-2 cache keys\n"}, [(A, 4)]),
    "mismatched-reference": ({A: "# A\n\nStatus: accepted\nAmends: [ADR-3](0002-b.md)\n"}, [(A, 4)]),
    "unknown-citation": (
        {"src/a.py": "# ADR-2, ADR-9\n# https://example.org/adr-007-x.md, JIRA-9, other:ADR-9, adr9\n"},
        [("src/a.py", 1)],
    ),
    "stale-index": ({"adr/README.md": "# Log\n\n- [B](0002-b.md) (proposed)\n"}, [("adr/README.md", 3)]),
    "review-overdue": ({A: adr("A", reviewBy="2024-05-31")}, [(A, 3)]),
}
TODAY = date(2024, 6, 1)


OF_A_CHANGE = ("accepted-record-edited", "record-removed")


@pytest.mark.parametrize("code", [code for code in FINDINGS if code not in OF_A_CHANGE])
def test_each_finding_is_at_its_line(repo, code):
    files, places = CASES[code]
    assert repo.write({B: adr("B"), **files}).findings(today=TODAY) == [(code, *place) for place in places]


def test_what_is_sound_has_no_finding(repo):
    repo.write(
        {
            A: adr("A", "superseded", supersededBy=2, affects="[gone/**]", reviewBy="2020-01-01"),
            B: adr("B", supersedes=1, reviewBy=TODAY, affects="[src/new.py, '!gone', 'package:x']"),
            "src/new.py": "# ADR-2 replaced ADR-1\n",
            "CHANGELOG.md": "ADR-1\n",
            "build/out.js": "// ADR-1\n",
            "vendor/x.py": "# ADR-1\n",
            "logo.png": b"\0 ADR-1",
            ".gitignore": "build/\n",
            "mkdocs.yml": "plugins: [{decisions: {scan_exclude: [vendor]}}]\n",
        }
    )
    assert repo.findings(today=TODAY) == []


def test_a_code_can_be_ignored_for_one_record_or_for_all(repo):
    repo.write({A: "# A\n\n<!-- decisions-ignore: missing-status -->\n", B: "# B\n"})
    assert repo.findings() == [("missing-status", B, 1)]
    assert repo.write({"mkdocs.yml": "plugins: [{decisions: {ignore: [missing-status]}}]\n"}).findings() == []


def test_exit_status(repo):
    repo.write({A: "# A\n"})
    assert repo.run("decisions", "check").stdout.startswith(f"{A}:1: warning: No status")
    repo.run("decisions", "check", "--strict", status=1)
    repo.write({B: adr("B", date="2024-02-30")}).run("decisions", "check", status=1)


def test_annotations_keep_a_records_text_as_text(repo):
    repo.write({"adr/0001-a,b::c.md": adr("A", body="[x](<%0A::error::{0}[y].md>)")})
    (line,) = repo.run("decisions", "check", "--format", "github").stdout.splitlines()
    assert line.startswith(
        "::warning file=adr/0001-a%2Cb%3A%3Ac.md,line=8,title=broken-link::The link to %250A"
    )
    (run,) = json.loads(repo.run("decisions", "check", "--format", "sarif").stdout)["runs"]
    (result,) = run["results"]
    assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert "{{0}}\\[y\\]" in result["message"]["text"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "adr/0001-a%2Cb%3A%3Ac.md"},
        "region": {"startLine": 8},
    }
