"""A finding's advice clears it and changes nothing else. What nobody would act on is no finding."""

import re
import shlex

import pytest

from mkdocs_decisions.core.problems import FINDINGS
from support import adr
from support.findings import CASES, OF_A_CHANGE, TODAY

A, B = "adr/0001-a.md", "adr/0002-b.md"
SETTINGS = ".decisions.yml"


def edit(old, new, source=A):
    return lambda repo, _: repo.write({source: repo.text(source).replace(old, new)})


def write(source, text):
    return lambda repo, _: repo.write({source: text})


def run_its_command(repo, finding):
    repo.run(*shlex.split(re.search(r"`(decisions .*?)`", finding.message)[1]))


def add_its_line(repo, finding):
    lines = repo.text(finding.source).split("\n")
    lines.insert(finding.line, re.search(r"`(.*?)`", finding.message)[1])
    repo.write({finding.source: "\n".join(lines)})


# For each code: words of its advice, and what following them does to the files of `CASES`.
ADVICE = [
    ("unreadable-file", "Save it as UTF-8", write(A, adr("A", body="é"))),
    ("limit-exceeded", "Flatten", write(A, adr("A", body="> deep"))),
    ("invalid-front-matter", "in quotes", edit("@ops", "'@ops'")),
    ("invalid-date", "YYYY-MM-DD", edit("13-01", "12-01")),
    ("duplicate-id", "decisions renumber", run_its_command),
    ("broken-reference", "Correct the id", edit("[9]", "[2]")),
    ("broken-reference", "remove the relation", edit("relatesTo: [9]\n", "")),
    (
        "supersession-cycle",
        "Remove the claim",
        lambda repo, _: repo.write({A: adr("A", supersededBy=2), B: adr("B", supersedes=1)}),
    ),
    ("ratification-missing", "`ratifiedBy`", edit("---\n#", "ratifiedBy: board\n---\n#")),
    ("ratification-missing", "mark it proposed", edit("accepted", "proposed")),
    ("rule-violation", "Mend it", edit("eval", "parse", "src/a.py")),
    (
        "rule-violation",
        "`decisions-allow: ADR-0001 ",
        edit("(a)", "(a)  # decisions-allow: ADR-0001 ours", "src/a.py"),
    ),
    ("invalid-rule", "put `\\` before", edit("eval(", "eval\\(")),
    ("review-tier-too-low", "Give it a tier", edit("auto", "arb")),
    ("missing-status", "`Status: accepted`", add_its_line),
    ("missing-status", "`default_status`", write(SETTINGS, "default_status: accepted")),
    ("unknown-status", "Use one of ours", edit("on hold", "proposed")),
    ("unknown-status", "if only to `other`", write(SETTINGS, "statuses: {on hold: other}")),
    ("conflicting-status", "Keep one status", edit("status: proposed\n", "")),
    ("ambiguous-date", "YYYY-MM-DD", edit("03/04/2021", "2021-04-03")),
    ("ambiguous-date", "`date_order`", write(SETTINGS, "date_order: dmy")),
    ("one-sided-supersession", "Add `Superseded by", add_its_line),
    ("one-sided-supersession", "decisions status", run_its_command),
    ("one-sided-supersession", "amends", edit("supersedes", "amends")),
    ("broken-link", "Correct the path", write(A, adr("A", body="[a](0002-b.md)"))),
    ("dead-path", "Point it", edit("lib/**", "src/a.py")),
    ("dead-path", "retire the record", edit("accepted", "deprecated")),
    ("stale-citation", "drop the citation", edit("ADR-1", "", "src/a.py")),
    (
        "conflicting-decisions",
        "Supersede",
        lambda repo, _: repo.json("status", "2", "superseded", "--by", "1"),
    ),
    ("conflicting-decisions", "amend", edit("conflictsWith: [2]", "conflictsWith: [2]\namends: [2]")),
    ("review-overdue", "new date", edit("2024-05-31", "2025-05-31")),
    ("review-overdue", "retire it", edit("accepted", "deprecated")),
    ("doubtful-status", "one plain word", edit("\nbut frobnicated", "\n\n## Notes\n\nBut frobnicated")),
    ("doubtful-relation", "`Amends`", edit("Supersedes", "Amends")),
    ("mismatched-reference", "name one record", edit("ADR-3", "ADR-2")),
    ("unknown-citation", "Correct the number", edit(", ADR-9", ", ADR-2", "src/a.py")),
    ("unfilled-template", "Write the decision", edit("{The decision}", "We bake.")),
    ("unfilled-template", "0001 proposed", run_its_command),
    ("stale-index", "decisions toc", run_its_command),
]
CHANGES_A_STATUS = (
    "mark it proposed",
    "0001 proposed",
    "retire the record",
    "retire it",
    "Supersede",
    "amends",
    "Remove the claim",
)
MENDS_A_STATUS = {(code, A) for code in ("missing-status", "unknown-status", "conflicting-status")}


def test_every_code_has_its_advice_tried():
    assert {code for code, _, _ in ADVICE} == FINDINGS.keys() - set(OF_A_CHANGE)


@pytest.mark.parametrize(("code", "words", "follow"), ADVICE)
def test_following_advice(repo, code, words, follow):
    finding = repo.write({B: adr("B"), **CASES[code][0]}).load().check(today=TODAY)[0]
    assert words in finding.message
    before = repo.records()
    follow(repo, finding)
    assert repo.findings(today=TODAY) == []
    after = {record.source: record for record in repo.records().values()}
    for record in (record for record in before.values() if record.source in after):
        was_told_to = words in CHANGES_A_STATUS or (code, record.source) in MENDS_A_STATUS
        assert after[record.source].standing == record.standing or was_told_to


@pytest.mark.parametrize(
    ("files", "line"),
    [
        (
            {A: "# A\n\n- Status: Ersetzt durch ADR-2\n", B: "# B\n\n- Status: Angenommen\n"},
            "Ersetzt: ADR-0001",
        ),
        ({A: "# A\n\n状态：已接受\n", B: "# B\n\n状态：已接受\n取代：ADR-1\n"}, "被取代: ADR-0002"),
        (
            {
                A: adr("A"),
                "adr/x/0001-a.md": adr("X"),
                "adr/x/0002-y.md": adr("Y", supersedes="../0001-a.md"),
                B: adr("B"),
            },
            "Superseded by: x/0002",
        ),
        ({A: adr("A", "deprecated"), B: adr("B", supersedes=1)}, "Superseded by: ADR-0002"),
        ({A: adr("A", supersededBy=2), B: adr("B", "proposed")}, "Supersedes: ADR-0001"),
    ],
)
def test_the_line_to_add_is_in_the_records_language_and_names_no_other(repo, files, line):
    def standings():
        return [(record.standing, record.current) for record in repo.records().values()]

    (finding,) = repo.write(files).load().check()
    before = standings()
    add_its_line(repo, finding)
    assert (f"`{line}`" in finding.message, repo.findings(), standings()) == (True, [], before)


def test_a_heading_with_another_number(repo):
    (finding,) = (
        repo.write({A: "# 1. A\n\nStatus: accepted\n", B: "\n# ADR-0001: B\n\nStatus: accepted\n"})
        .load()
        .check()
    )
    assert (finding.code, finding.source, finding.line) == ("mismatched-reference", B, 2)
    run_its_command(repo, finding)
    assert (repo.text(B), repo.findings()) == ("\n# ADR-0002: B\n\nStatus: accepted\n", [])


def test_the_advice_on_a_change(repo):
    repo.write({A: adr("A"), B: adr("B")}).commit().write({A: adr("A", body="Not a.")})
    (repo.root / B).unlink()
    edited, removed = repo.load().check(since="HEAD")
    repo.git("restore", ".")
    repo.write({A: f"{adr('A')}\n{re.search('`(.*?)`', edited.message)[1]}\n\nNot a.\n"})
    run_its_command(repo, removed)
    assert repo.findings(since="HEAD") == []


RETIRED = {A: adr("A", "superseded", supersededBy=2), B: adr("B", supersedes=1)}


@pytest.mark.parametrize(
    "files",
    [
        {A: adr("A", "superseded", "[x](gone.md)", supersededBy=2)},
        {
            "docs/guide/index.md": "",
            B: adr("B", body="[x](../docs/guide.html) [y](/docs/guide/)", supersedes=1),
        },
        {B: adr("B", body="[x](/project/adr/0001-a.html) [y](/0001-a/) [z](@ops)", supersedes=1)},
        {"static/img/x.png": "", B: adr("B", body="![x](/img/x.png)", supersedes=1)},
        dict.fromkeys(
            ["specs/007-x/spec.md", "plan.md", "notes/2024-05-06.md", "db/migrations/1.py"], "ADR-1 ADR-9"
        ),
        {"README.md": "We followed ADR-1,\nuntil\nADR-2.\n\n\n\nADR-1 is superseded.\n"},
        {
            "tests/test_a.py": "ADR-9",
            "a.py": "# e.g. ADR-9\n# rule ADR011\nf('ADR-9', adr: 0)\n",
            "a.md": "```\nADR-9\n```\n",
        },
        {B: "# B\n\n- Status: Accepted\n- Menggantikan: [ADR-1](0001-a.md)\n"},
        {"a.py": "# It finds `// @adr 0001`.\n", "a.test.js": "read('Status: ADR-1\\n')\n"},
        {B: adr("B", body="These rules supersede those of ADR-0001.")},
    ],
)
def test_what_nobody_would_act_on_is_no_finding(repo, files):
    assert repo.write(RETIRED | files).findings() == []


def test_living_prose_and_code_are_still_held_to_the_log(repo):
    files = dict.fromkeys(
        ["README.md", "docs/design.md", "specs/a_spec.rb", "src/plans/a.py", "tests/test_a.py"], "ADR-1"
    )
    assert [source for _, source, _ in repo.write(RETIRED | files).findings()] == sorted(files)


def test_repeats_are_told_once_and_counted(repo):
    repo.write(
        RETIRED
        | {f"src/{name}.py": "# ADR-1\n# adr 0001\n" for name in "abcdefgh"}
        | {"adr/0003-c.md": "# C\n"}
    )
    assert repo.run("decisions", "check").stdout.splitlines()[1:] == [
        "src/a.py:1: warning: ADR-0001 is superseded. Check the code against ADR-0002, and cite "
        "that. [stale-citation]",
        "  also src/a.py:2",
        *(f"  also src/{name}.py:1, 2" for name in "bcde"),
        "  and in 3 more files, which --json lists",
        "0 errors, 17 warnings: 16 stale-citation, 1 missing-status.",
    ]
