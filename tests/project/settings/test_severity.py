"""The `severity` setting chooses what fails, in the same way everywhere."""

import json

import pytest

from mkdocs_decisions.core.problems import DecisionsError, Finding
from mkdocs_decisions.project.settings.options import parse_options
from support import Repo, adr

A, B = "adr/0001-a.md", "adr/0002-b.md"
FAULTY = adr("A", body="[x](gone.md)", relatesTo="[9]")
SWAPPED = "severity: {broken-link: Error, broken-reference: warning}"
LEVELS = {"broken-reference": "warning", "broken-link": "error"}


def levels(repo, **options):
    return {finding.code: finding.severity for finding in repo.load().check(**options)}


def test_each_format_gives_the_chosen_level(repo):
    repo.write({A: FAULTY, ".decisions.yml": SWAPPED})
    text, github, sarif = (
        repo.run("decisions", "check", "--format", form, status=1).stdout
        for form in ("text", "github", "sarif")
    )
    assert levels(repo) == LEVELS
    assert f"{A}:3: warning" in text and f"{A}:9: error" in text
    assert [line.split()[0] for line in github.splitlines()] == ["::warning", "::error"]
    (run,) = json.loads(sarif)["runs"]
    assert {result["ruleId"]: result["level"] for result in run["results"]} == LEVELS
    rules = {rule["id"]: rule["defaultConfiguration"]["level"] for rule in run["tool"]["driver"]["rules"]}
    assert rules.items() >= {*LEVELS.items(), ("duplicate-id", "error")}
    repo.write({A: adr("A", relatesTo="[9]")}).run("decisions", "check")


def test_a_strict_build_fails_on_the_same_and_tells_it_once(repo):
    config = f"site_name: T\nplugins:\n  - decisions:\n      {SWAPPED}\n"
    repo.write({f"docs/{A}": FAULTY, "mkdocs.yml": config})
    said = repo.run("mkdocs", "build", "--strict", status=1).stderr
    (warning,) = [line for line in said.splitlines() if line.startswith("WARNING")]
    assert ("broken-link" in warning, levels(repo)) == (True, LEVELS)


def test_a_hub_has_the_last_word_on_each_code(repo):
    own = "severity: {broken-link: error, broken-reference: error}"
    Repo(repo.root / "web").write({A: FAULTY, ".decisions.yml": own})
    repo.write({".decisions.yml": "dirs: [web/adr]\nseverity: {broken-reference: warning}\n"})
    assert levels(repo) == LEVELS


def test_a_finding_may_have_a_level_of_its_own():
    assert Finding(A, 1, "duplicate-id", "", level="warning").severity == "warning"


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ({"record-remove": "error"}, "'record-remove'. Use one of: .* record-removed"),
        ({"record-removed": "fatal"}, "`severity.record-removed` cannot be 'fatal'. .* error, warning"),
        ({"record-removed": None}, "error, warning"),
        (["record-removed"], "gives each code a level"),
    ],
)
def test_a_wrong_setting_says_what_is_allowed(written, words):
    with pytest.raises(DecisionsError, match=words):
        parse_options({"severity": written})


def test_reversing_an_accepted_record_can_be_made_to_fail(repo):
    settings = "severity: {accepted-record-edited: error, record-removed: error}\nignore: [missing-status]"
    repo.write({A: adr("A"), B: adr("B"), ".decisions.yml": settings}).commit()
    reversals = [adr("A", body="Never a."), *(adr("A", status) for status in ("rejected", "proposed", ""))]
    for text in reversals:
        assert levels(repo.write({A: text}), since="HEAD") == {"accepted-record-edited": "error"}, text
    assert levels(repo.write({A: adr("A", "deprecated")}), since="HEAD") == {}
    (repo.root / A).unlink()
    assert levels(repo, since="HEAD") == {"record-removed": "error"}
