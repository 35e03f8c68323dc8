"""When a change reached the branch, who wrote it and who merged it, in each way that teams merge."""

import pytest

from support import adr, words

A, B = "adr/0001-a.md", "adr/0002-b.md"


def who(author, time, committer=None, landed=None):
    """Returns git's environment for a commit. A bare day is at noon."""
    roles = {"AUTHOR": (author, time), "COMMITTER": (committer or author, landed or time)}
    return {
        f"GIT_{role}_{key}": value
        for role, (name, when) in roles.items()
        for key, value in {
            "NAME": name,
            "EMAIL": f"{name}@example.org",
            "DATE": when if "T" in when else f"{when}T12:00:00Z",
        }.items()
    }


def commit(repo, files, *people):
    repo.write(files).git("add", "-A")
    repo.git("commit", "-qm", "Change", env=who(*people))


def merge(repo, branch, into, *people):
    repo.git("switch", "-q", into)
    repo.git("merge", "-q", "--no-ff", "--no-edit", branch, env=who(*people))


def last(repo, id="1"):
    event = repo.load().show(id).history[-1]
    return str(event.date), event.authors, event.merged_by


@pytest.fixture
def proposed(repo):
    commit(repo, {A: adr("A", "proposed"), B: adr("B", "proposed")}, "starter", "2024-01-02")
    return repo


@pytest.mark.parametrize(
    ("people", "expected"),
    [
        (("writer", "2024-02-01", "GitHub", "2024-03-01"), ("2024-03-01", ["writer"], None)),
        (("writer", "2024-02-01", "writer", "2024-03-01"), ("2024-03-01", ["writer"], None)),
        (("writer", "2024-02-01", "lander", "2024-03-01"), ("2024-03-01", ["writer"], "lander")),
        (("writer", "2024-02-29T23:30:00-08:00"), ("2024-02-29", ["writer"], None)),
    ],
    ids=["squashed", "rebased", "applied", "own zone"],
)
def test_a_commit_that_is_no_merge(proposed, people, expected):
    commit(proposed, {A: adr("A")}, *people)
    assert last(proposed) == expected


def test_a_merge_names_each_records_own_writers(proposed):
    repo = proposed
    repo.git("switch", "-qc", "side")
    commit(repo, {A: adr("A", "proposed", "Better.")}, "editor", "2024-02-01")
    commit(repo, {A: adr("A", body="Better.")}, "old-name", "2024-02-02")
    commit(repo, {B: adr("B")}, "other", "2024-02-03")
    commit(repo, {A: adr("A", body="Better.  ")}, "formatter[bot]", "2024-02-04")
    repo.git("switch", "-q", "main")
    commit(
        repo,
        {".mailmap": "writer <old-name@example.org>\n", "adr/0003-c.md": adr("C")},
        "third",
        "2024-02-05",
    )
    merge(repo, "main", "side", "updater", "2024-02-06")
    merge(repo, "side", "main", "queue[bot]", "2024-03-15", "GitHub")
    assert last(repo) == ("2024-03-15", ["writer", "editor"], "queue[bot]")
    assert last(repo, "2") == ("2024-03-15", ["other"], "queue[bot]")
    assert last(repo, "3") == ("2024-02-05", ["third"], None)
    entry = words(repo.build().article("adr/0001-a").select(".decision-history li")[-1])
    assert entry.endswith("Change written by writer, editor. Merged by queue[bot].")


def test_who_renumbers_a_record_on_its_branch_did_not_write_it(proposed):
    proposed.git("switch", "-qc", "side")
    commit(proposed, {"adr/xxxx-c.md": adr("C")}, "writer", "2024-02-01")
    proposed.git("mv", "adr/xxxx-c.md", "adr/0003-c.md")
    commit(proposed, {}, "merger", "2024-02-02")
    merge(proposed, "side", "main", "merger", "2024-02-03")
    assert last(proposed, "3") == ("2024-02-03", ["writer"], "merger")


def test_a_merge_of_one_file_names_each_entrys_writer(repo):
    log = "# Decisions\n\n## D-1: A\n\nStatus: {}\n\n## D-2: B\n\nStatus: {}\n"
    commit(repo, {"DECISIONS.md": log.format("proposed", "proposed")}, "starter", "2024-01-02")
    repo.git("switch", "-qc", "side")
    commit(repo, {"DECISIONS.md": log.format("accepted", "proposed")}, "first", "2024-02-01")
    commit(repo, {"DECISIONS.md": log.format("accepted", "rejected")}, "second", "2024-02-02")
    merge(repo, "side", "main", "merger", "2024-03-01")
    assert (last(repo)[1], last(repo, "2")[1]) == (["first"], ["second"])


def test_what_one_rebase_brought_is_not_after_its_acceptance(proposed):
    commit(proposed, {A: adr("A"), B: adr("B")}, "writer", "2024-02-01", "lander", "2024-03-01")
    commit(proposed, {A: adr("A", body="Not a.")}, "writer", "2024-02-02", "lander", "2024-03-01")
    commit(proposed, {B: adr("B", body="Not b.")}, "writer", "2024-02-03", "lander", "2024-03-02")
    site = proposed.build()
    banners = [len(site.article(page[:-3]).select(".decision-banner--edited")) for page in (A, B)]
    assert banners == [0, 1]


def told(repo):
    history = repo.load().show("1").history
    return [(str(event.date), event.kind, event.status, event.superseded_by) for event in history[1:]]


def test_a_record_is_superseded_when_its_successor_is_accepted(repo):
    commit(repo, {A: adr("A")}, "starter", "2024-01-02")
    commit(repo, {B: adr("B", "proposed", supersedes="[ADR-0001]")}, "writer", "2024-02-01")
    assert told(repo) == []
    commit(repo, {B: adr("B", supersedes="[ADR-0001]")}, "writer", "2024-03-01")
    commit(repo, {A: adr("A", tags="[old]")}, "tidier", "2025-01-01")
    commit(repo, {A: adr("A", "superseded", tags="[old]")}, "tidier", "2025-11-01")
    assert told(repo) == [
        ("2024-03-01", "status", "superseded", "0002"),
        ("2025-01-01", "edited", "superseded", None),
        ("2025-11-01", "status", "superseded", None),
    ]
    assert "2024-03-01 Superseded by ADR-0002, in" in words(repo.build().article("adr/0001-a"))


def test_a_pointer_to_a_successor_is_a_supersession_and_no_rewording(repo):
    text = "# 1. A\n\n## Status\n\nAccepted\n{}\n## Decision\n\nWe choose a.\n"
    commit(repo, {A: text.format("")}, "starter", "2024-01-02")
    commit(repo, {A: text.format("\nSuperseded by [B](0002-b.md)\n"), B: adr("B")}, "writer", "2024-02-01")
    assert told(repo) == [("2024-02-01", "status", "superseded", None)]
    assert not repo.load().show("1").history[-1].reworded


def test_every_edit_can_be_reached(repo):
    for month in range(1, 5):
        commit(repo, {A: adr("A", "proposed", f"Draft {month}.")}, "writer", f"2024-0{month}-01")
    page = repo.build().article("adr/0001-a")
    assert [time["datetime"] for time in page.select(".decision-edits time")] == ["2024-02-01", "2024-03-01"]
    assert len(page.select(".decision-history li")) == 4


def test_deleting_a_record_and_adding_it_again_hides_no_change(repo):
    commit(repo, {A: adr("A"), B: adr("B")}, "starter", "2024-01-02")
    repo.git("rm", "-q", A, B)
    commit(repo, {}, "writer", "2024-02-01")
    commit(repo, {A: adr("A", body="Not a."), B: adr("Another")}, "writer", "2024-03-01")
    assert told(repo) == [("2024-03-01", "added", "accepted", None)]
    assert len(repo.load().show("2").history) == 1
    assert repo.build().article("adr/0001-a").select(".decision-banner--edited")


def test_only_a_record_that_could_be_published_is_told_as_removed(repo):
    gone = {
        B: adr("Dropped"),
        "adr/0003-secret.md": adr("Secret"),
        "adr/template.md": "# Title\n\nStatus: {proposed | accepted}\n",
        "adr/notes.md": "# Scribbles\n",
    }
    kept = {A: adr("A"), "adr/0004-d.md": adr("Moved"), ".decisions.yml": "exclude: ['*secret*']\n"}
    commit(repo, kept | gone, "starter", "2024-01-02")
    repo.git("rm", "-q", *gone)
    repo.git("mv", "adr/0004-d.md", "adr/0005-d.md")
    commit(repo, {}, "writer", "2024-02-01")
    timeline = words(repo.build().article("timeline"))
    assert "Dropped" in timeline and timeline.count("Removed") == 1
    assert "Secret" not in timeline and "Scribbles" not in timeline
