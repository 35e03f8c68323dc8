"""What changed in a log: `diff`, `check --since`, and what counts as an edit."""

import pytest

from mkdocs_decisions.core.queries.changes import changes
from mkdocs_decisions.core.queries.edits import is_reworded
from support import Repo, adr, read_log, read_one

A, B, C = "adr/0001-a.md", "adr/0002-b.md", "adr/0003-c.md"
TEXT = """# 1. Keep logs

- Status: accepted
- Tags: ops

## Context

Audits ask for them, as [the policy](policy.md) and ADR-0002 say.

## Decision

We keep logs for a year.

- [ ] Set the bucket up

```yaml
days: 365
```

## Consequences

It costs money.
"""
END = "It costs money.\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("accepted", "Superseded by [ADR-0003](0003-other.md)"),
        ("Tags: ops", "Tags: ops, audit\n- Review by: 2030-01-01"),
        ("\n", "\r\n"),
        ("logs for a year", "logs\nfor  a **year**"),
        ("(policy.md)", "(../policy/README.md)"),
        ("[the policy](policy.md)", "the policy"),
        ("ADR-0002", "[ADR-0004](0004-other.md)"),
        ("- [ ] Set", "* [x] Set"),
        ("# 1. Keep", "# ADR-0001: Keep"),
        ("a year.", "a year (amended by ADR-0003)."),
        ("## Context", "> **Deprecated.** Use the vault.\n\n## Context"),
        ("## Decision\n", "## Decision\n\n> **Amended by ADR-0003** on 2025-01-02.\n"),
        ("## Decision\n", "## Decision\n\n> [!NOTE]\n> Superseded by [the new rule](0003-x.md).\n"),
        ("## Context\n", "## Context\n\n> **Amended by ADR-0003.** Now two years.\n"),
        (END, f"{END}\nAmendment: two years in the EU.\n"),
        (END, f"{END}\n**Update 2025-01-02**\nIt costs less.\n"),
        (END, f"{END}\n2025-01-02: It costs less.\n"),
        (END, f"{END}\n> [!NOTE]\n> Amended on 2025-01-02: two years.\n"),
        (END, f"{END}\n---\n\n## Amendments\n\nTwo years.\n\n### Why\n\nThe law.\n"),
        (END, f"{END}\n## What we learnt by 2025-01-02\n\nIt costs less.\n"),
        (END, f"{END}\n## Nachtrag\n\nZwei Jahre.\n"),
        (END, f"{END}\n## 追記\n\n二年。\n"),
        (END, f"{END}\n<!-- decisions-ignore: broken-link -->\n"),
    ],
)
def test_upkeep_is_no_rewording(old, new):
    assert old in TEXT and not is_reworded(read_one(TEXT), read_one(TEXT.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("keep logs for a year", "keep no logs"),
        ("a year.", "a year (or a day)."),
        ("Keep logs", "Drop logs"),
        ("days: 365", "days: 36"),
        ("the policy", "no policy"),
        (END, ""),
        (END, f"{END}\nWe may delete them at any time.\n"),
        (END, f"{END}\nUpdate the bucket's rules so that it deletes all that it is given.\n"),
        (END, f"{END}\n## Exceptions\n\nAll of them.\n"),
        ("We keep logs for a year.", "Amendment: we keep none."),
        ("## Decision\n", "## Decision\n\n> **Amended by ADR-0003.** Now two years.\n"),
        ("a year.\n", "a year.\n\nNote: not in the EU.\n"),
        ("a year.\n", "a year.\n\n### Update 2025-01-02\n\nNot in the EU.\n"),
        ("a year.", "a year (update: a day)."),
        ("- Tags", "- Summary: We keep none.\n- Tags"),
    ],
)
def test_a_change_to_what_it_says_is_one(old, new):
    assert old in TEXT and is_reworded(read_one(TEXT), read_one(TEXT.replace(old, new)))


def test_an_old_note_may_not_be_rewritten():
    noted = f"{TEXT}\n## Amendments\n\nTwo years.\n"
    assert is_reworded(read_one(noted), read_one(noted.replace("Two", "No")))
    assert not is_reworded(read_one(noted), read_one(f"{noted}\nThree in the EU.\n"))


def kinds(before, after):
    return [
        (change.record.id, change.kind)
        for change in changes(read_log(before).records, read_log(after).records)
    ]


LONG = "A paragraph that is long enough to know a record by, whatever its name and title."


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"0001-a.md": adr("A")}, {"0001-a.md": adr("A").replace("\n", " \r\n")}, []),
        ({"0001-a.md": adr("A")}, {"old/0001-a.md": adr("A")}, []),
        ({"0001-a.md": adr("A")}, {"0001-b.md": adr("B")}, [("0001", "edited")]),
        ({"0001-a.md": adr("A")}, {"0002-b.md": adr("B")}, [("0002", "added"), ("0001", "removed")]),
        ({"0001-a.md": adr("A")}, {"0001-a.md": adr("A"), "0001-b.md": adr("B")}, [("0001-b", "added")]),
        ({"a.md": adr("A", body=LONG)}, {"b.md": adr("B", body=LONG)}, [("b", "edited")]),
        (
            {"0002-a.md": adr("A", "proposed")},
            {"0002-b.md": adr("B"), "0003-a.md": adr("A")},
            [("0002", "added"), ("0003", "renumbered")],
        ),
        (
            {"DECISIONS.md": "# Log\n\n## D-1: A\n\nStatus: proposed\n\n## D-2: B\n\nStatus: accepted\n"},
            {"DECISIONS.md": "# Log\n\n## D-1: A\nStatus: accepted\n## D-2: B\nStatus: accepted\n"},
            [("1", "status")],
        ),
    ],
)
def test_a_record_is_known_again(before, after, expected):
    assert kinds(before, after) == expected


@pytest.fixture
def branch(repo):
    """A branch that retires, edits, removes and adds, while `main` goes on."""
    repo.write({A: adr("A"), B: adr("B"), C: adr("C | @ops <b>")}).commit().git("switch", "-qc", "work")
    repo.git("switch", "-q", "main")
    repo.write({"adr/0009-z.md": adr("Z")}).commit().git("switch", "-q", "work")
    (repo.root / C).unlink()
    return repo.write({B: adr("B", body="Not b."), "adr/0004-d.md": adr("D", supersedes=1)})


def test_diff_is_against_the_merge_base_and_touches_nothing(branch):
    before = branch.snapshot(), branch.git("status", "--porcelain"), (branch.root / ".git/index").read_bytes()
    found = branch.json("diff", "main")["changes"]
    assert [(change["id"], change["kind"], change["from"], change["to"]) for change in found] == [
        ("0001", "status", "accepted", "superseded"),
        ("0002", "edited", "accepted", "accepted"),
        ("0004", "added", None, "accepted"),
        ("0003", "removed", "accepted", None),
    ]
    assert before[::2] == (branch.snapshot(), (branch.root / ".git/index").read_bytes())
    assert branch.commit().json("diff", "main...work")["changes"] == found
    assert [change.id for change in branch.load().diff("work..main") if change.kind == "added"] == [
        "0003",
        "0009",
    ]


def test_the_summary_leads_with_what_was_lost_and_keeps_text_as_text(branch):
    text = branch.run("decisions", "diff", "main", "--format", "markdown").stdout
    headings = [line[4:] for line in text.splitlines() if line.startswith("### ")]
    assert headings == ["Removed", "Edited after acceptance", "Retired", "Added"]
    assert "accepted → superseded; follow 0004" in text and "C \\| @&#8203;ops" in text
    assert branch.run("decisions", "diff", "main..main").stdout == "No record has changed.\n"


@pytest.mark.parametrize("settings", [{}, {".decisions.yml": "dirs: [notes/why]\n"}])
def test_a_log_that_moved_has_not_changed(repo, settings):
    repo.write({A: adr("A", body="[x](gone.md)"), B: adr("B"), "adr/0002-twin.md": adr("T")}).commit()
    (repo.root / "notes").mkdir()
    (repo.root / "adr").rename(repo.root / "notes/why")
    log = repo.write(settings).load(*([] if settings else ["notes/why"]))
    assert (len(log.check()), log.diff("HEAD"), log.check(since="HEAD")) == (3, [], [])


def test_the_first_record_is_added_and_an_unreadable_one_is_not_removed(repo):
    repo.write({"README.md": ""}).commit().write({A: adr("A"), B: adr("B")})
    assert [change.kind for change in repo.load("adr").diff("HEAD")] == ["added", "added"]
    repo.commit().write({B: b"\xe9"})
    assert (repo.load().diff("HEAD"), repo.findings(since="HEAD")) == ([], [("unreadable-file", B, 1)])


def test_since_warns_of_an_edited_or_removed_record(branch):
    assert branch.findings(since="main") == [
        ("one-sided-supersession", A, 2),
        ("accepted-record-edited", B, 8),
        ("record-removed", C, 1),
    ]
    branch.run("decisions", "check", "--since", "main")
    branch.run("decisions", "check", "--since", "main", "--strict", status=1)
    assert branch.error("check", "--since", "main..work")["code"] == "usage"
    branch.write({B: adr("B", body="Not b. <!-- decisions-ignore: accepted-record-edited -->")})
    assert len(branch.findings(since="main")) == 2


def test_a_proposal_may_be_rewritten_or_dropped(repo):
    repo.write({A: adr("A", "proposed"), B: adr("B", "draft")}).commit()
    (repo.root / B).unlink()
    assert repo.write({A: adr("A", body="Another way.")}).findings(since="HEAD") == []


def test_a_rewording_does_not_hide_behind_a_new_status(repo):
    repo.write({A: adr("A")}).commit().write({A: adr("A", "deprecated", "We never chose a.")})
    assert repo.findings(since="HEAD") == [("accepted-record-edited", A, 8)]


def test_old_findings_stay_old_wherever_they_move(repo):
    twice = "# A\n\nStatus: proposed\n\n## Status\n\nAccepted\n"
    old = {A: twice, B: adr("B", "deprecated"), C: adr("C", "proposed", "[x](out.png)")}
    repo.write({**old, "a.py": "old()  # ADR-2\n", "b.py": "# ADR-2\n", ".gitignore": "out.png\n"}).commit()
    repo.git("mv", "b.py", "c.py")
    repo.write({A: f"\n\n{twice}", "a.py": "new()  # ADR-2\n\nold()  # ADR-2\n", "adr/out.png": ""})
    assert len(repo.findings()) == 5
    assert repo.findings(since="HEAD") == [("stale-citation", "a.py", 1)]


def test_a_finding_that_the_change_brings_to_an_untouched_file_is_new(repo):
    repo.write({A: adr("A", affects="[src]"), B: adr("B"), "src/a.py": "", "b.py": "# ADR-2\n"}).commit()
    (repo.root / "src/a.py").unlink()
    repo.write({B: adr("B", "deprecated")})
    assert repo.findings(since="HEAD") == [("dead-path", A, 3), ("stale-citation", "b.py", 1)]


def test_a_log_in_a_submodule_is_read_at_the_commit_that_was_pinned(repo, tmp_path):
    inner = Repo(tmp_path / "inner").write({A: adr("A", "proposed"), B: adr("B")}).commit()
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", inner.root, "shared")
    repo.commit().write({f"shared/{A}": adr("A")})
    assert [(change.id, change.to) for change in repo.load("shared/adr").diff("HEAD")] == [
        ("0001", "accepted")
    ]
