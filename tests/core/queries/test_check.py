"""Each finding, at its line, and each way of printing or silencing one."""

import json

import pytest

from mkdocs_decisions.core.problems import FINDINGS
from support import adr
from support.findings import CASES, OF_A_CHANGE, TODAY, A, B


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
