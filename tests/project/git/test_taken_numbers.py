"""`check --since` sees a number that the base branch has given out since the two parted."""

import re
import shlex

import pytest

from support import adr

FIRST = {"adr/0001-a.md": adr("A")}
OURS = {"adr/0002-ours.md": adr("Ours")}


def part(repo, ours, theirs, shared=FIRST):
    """Leaves us on a branch with `ours`, after `main` has gained `theirs`."""
    repo.write(shared).commit().git("branch", "work")
    repo.write(theirs).commit().git("switch", "-q", "work")
    return repo.write(ours)


def commands(repo):
    findings = repo.load().check(since="main")
    assert {(finding.code, finding.severity) for finding in findings} == {("duplicate-id", "error")}
    return [re.search("`(.*)`", finding.message)[1] for finding in findings]


def entries(*titles):
    sections = (f"## ADR-{number}: {title}\n\nStatus: accepted\n" for number, title in enumerate(titles, 1))
    return {"DECISIONS.md": "\n".join(["# Decisions\n", *sections])}


def test_each_new_record_is_offered_a_number_that_is_free_on_both_sides(repo):
    theirs = {"adr/002-x.md": adr("X"), "adr/0003-y.md": adr("Y"), "adr/0004-z.md": adr("Z")}
    part(repo, {**OURS, "adr/0003-it's ours.md": adr("Ours too")}, theirs)
    assert (repo.findings(), repo.findings(since="main")[0]) == ([], ("duplicate-id", "adr/0002-ours.md", 1))
    advice = [shlex.split(command) for command in commands(repo)]
    assert [words[2:] for words in advice] == [["adr/0002-ours.md", "5"], ["adr/0003-it's ours.md", "6"]]
    for words in advice:
        repo.run(*words)
    assert repo.findings(since="main") == []
    repo.commit().git("merge", "-q", "--no-edit", "main")
    assert repo.findings() == []


def test_a_record_that_was_given_the_number_by_renumbering(repo):
    part(repo, {}, {"adr/0002-x.md": adr("X")}, {**FIRST, "adr/0007-ours.md": adr("Ours")})
    repo.git("mv", "adr/0007-ours.md", "adr/0002-ours.md")
    assert commands(repo) == ["decisions renumber adr/0002-ours.md 8"]


def test_a_log_that_one_side_has_moved(repo):
    part(repo, OURS, {"adr/0002-x.md": adr("X")})
    (repo.root / "adr").rename(repo.root / "decisions")
    assert commands(repo) == ["decisions renumber decisions/0002-ours.md 3"]


def test_a_log_in_one_file(repo):
    part(repo, entries("A", "B", "Ours"), entries("A", "B", "X", "Y"), entries("A", "B"))
    (command,) = commands(repo)
    repo.run(*shlex.split(command))
    assert ("## ADR-5: Ours" in repo.text("DECISIONS.md"), repo.findings(since="main")) == (True, [])


def test_a_duplicate_that_is_here_already_is_told_once(repo):
    theirs = {"adr/0002-x.md": adr("X")}
    part(repo, {**OURS, **theirs}, theirs)
    assert repo.findings(since="main") == repo.findings() != []


LONG = "We keep every order in one table, and archive it after a year."
NO_CLASH = {
    "both have it": (OURS, OURS),
    "retitled there": (OURS, {"adr/0002-ours.md": adr("Better")}),
    "renamed there": (OURS, {"adr/0002-better.md": adr("Ours")}),
    "both of those": ({"adr/0002-p.md": adr("P", body=LONG)}, {"adr/0002-q.md": adr("Q", body=LONG)}),
    "a translation": ({"adr/0002-x.de.md": adr("Iks")}, {"adr/0002-x.md": adr("X")}),
    "a version": ({"adr/0002-v2-x.md": adr("X again")}, {"adr/0002-x.md": adr("X")}),
    "another series": ({"adr/SEC-0002-p.md": adr("P")}, {"adr/OPS-0002-q.md": adr("Q")}),
    "another folder": (OURS, {"adr/api/0002-x.md": adr("X")}),
    "another log": (OURS, {"docs/adr/0002-x.md": adr("X")}),
    "the same day": ({"adr/2024-01-01-p.md": adr("P")}, {"adr/2024-01-01-q.md": adr("Q")}),
}


@pytest.mark.parametrize("case", NO_CLASH)
def test_what_would_merge_well_is_no_finding(repo, case):
    assert part(repo, *NO_CLASH[case]).findings(since="main") == []
