"""The log as it stood, and each record's life."""

import shutil
from datetime import date
from xml.etree import ElementTree

import pytest

from mkdocs_decisions import DecisionsError, load
from mkdocs_decisions.core import limits
from support import Repo, adr, words

A, B = "adr/0001-a.md", "adr/0002-b.md"
MOVED = "docs/adr/0001-a.md"
ATOM = {"": "http://www.w3.org/2005/Atom"}


@pytest.fixture(scope="module")
def life(tmp_path_factory):
    """A record is proposed, accepted, reformatted, moved and reworded; another comes, and is deprecated."""
    repo = Repo(tmp_path_factory.mktemp("life").resolve())
    repo.git("remote", "add", "origin", "git@github.com:example/app.git")
    repo.write({A: adr("A", "proposed", affects="[src]"), "src/a.py": ""}).commit("2024-01-02", "first")
    repo.write({A: adr("A", affects="[src]"), B: adr("B"), "lib.py": "# ADR-2\n"})
    repo.commit("2024-03-04", "second@example.org").git("tag", "v1")
    repo.write({A: repo.text(A).replace("\n", "\r\n")}).commit("2024-04-01")
    (repo.root / "docs").mkdir()
    repo.git("mv", "adr", "docs/adr")
    repo.commit("2024-05-06")
    repo.write({MOVED: adr("A", body="Not a."), "docs/adr/0002-b.md": adr("B", "deprecated"), "lib.py": ""})
    return repo.commit("2024-07-08", "third & co")


def told(repo, id, **options):
    history = repo.load(**options).show(id).history
    return history and [(str(event.date), event.kind, event.status) for event in history]


@pytest.mark.parametrize(
    ("at", "statuses"),
    [
        ("2024-01-02", ["proposed"]),
        (date(2024, 3, 3), ["proposed"]),
        ("2024-03-04", ["accepted", "accepted"]),
        ("v1", ["accepted", "accepted"]),
        ("2030-01-01", ["accepted", "deprecated"]),
    ],
)
@pytest.mark.parametrize("dirs", [[], ["docs/adr"]])
def test_what_stood_at_a_ref_or_on_a_day(life, dirs, at, statuses):
    assert [record.status for record in life.load(*dirs, at=at).list()] == statuses


def test_every_look_up_answers_as_a_checkout_of_that_commit_would(life, tmp_path):
    life.git("clone", "-q", "-b", "v1", life.root, tmp_path / "then")
    then = Repo(tmp_path / "then")
    for command in (
        ["index"],
        ["list"],
        ["search", "choose"],
        ["show", "1"],
        ["explain", "src/a.py", "lib.py"],
    ):
        assert life.json(*command, "--at", "v1") == then.json(*command)
    assert life.load(at="v1").explain(["lib.py"])[0].governing[0].id == "0002"


def test_a_commit_is_read_as_the_disk_is(repo):
    """With its settings, symlinks, and files that cannot be read."""
    config = "INHERIT: base.yml\nplugins: [{decisions: {dirs: [why], exclude: [0004-*]}}]\n"
    repo.write({"mkdocs.yml": config, "base.yml": "site_name: x\ndocs_dir: pages\n", "pages/index.md": ""})
    repo.write({"why/0001-a.md": adr("A", body="[x](../pages/index.md) [y](y.md)"), "why/0002-b.md": b"\xe9"})
    repo.write({"notes/c.md": adr("C"), "why/0004-d.md": adr("D"), "why/é/0007-é.md": adr("E")})
    links = {"why/0003-c.md": "../notes/c.md", "why/0005-e.md": "/etc/hostname", "why/0006-f.md": "0006-f.md"}
    for name, target in {**links, "pages/log": "../why"}.items():
        (repo.root / name).symlink_to(target)
    on_disk = repo.commit().load().index(), repo.load().check()
    shutil.rmtree(repo.root / "why")
    repo.write({"mkdocs.yml": "site_name: y\n"})
    assert (repo.load(at="HEAD").index(), repo.load(at="HEAD").check()) == on_disk
    assert (len(on_disk[0].records), len(on_disk[1]), on_disk[0].records[0].url) == (3, 4, "log/0001-a/")


def test_todays_words_read_a_log_that_is_older_than_its_settings(repo):
    repo.write({A: adr("A", "Green light")}).commit().write(
        {".decisions.yml": "statuses: {Green light: accepted}"}
    )
    assert (repo.load(at="HEAD").list()[0].status, repo.load().diff("HEAD")) == ("accepted", [])


def test_a_day_goes_by_the_first_parent_line(repo):
    repo.write({A: adr("A", "proposed")}).commit("2024-01-01").git("switch", "-qc", "side")
    repo.write({A: adr("A")}).commit("2024-02-01").git("switch", "-q", "main")
    repo.git("merge", "-q", "--no-ff", "--no-commit", "side")
    repo.commit("2024-03-01")
    assert repo.load(at="2024-02-15").list()[0].status == "proposed"
    assert told(repo, "1") == [("2024-01-01", "added", "proposed"), ("2024-03-01", "status", "accepted")]


@pytest.mark.parametrize(
    ("at", "code"),
    [("2023-12-31", "unknown-ref"), ("2024-02-30", "usage"), ("--all", "unknown-ref"), ("", "unknown-ref")],
)
def test_a_time_that_git_does_not_have_is_an_error(life, at, code):
    assert life.error("list", f"--at={at}")["code"] == code


def test_a_time_before_the_log_is_no_empty_answer(repo):
    error = repo.write({"a": ""}).commit().write({A: adr("A")}).error("list", "--at", "HEAD")
    assert (error["code"], error["message"][:10], error.get("hint")) == ("no-records", "At commit ", None)


def test_history_follows_a_move_and_names_no_address(life):
    history = life.json("show", "1")["record"]["history"]
    assert [(event["date"], event["kind"], event["status"], event["author"]) for event in history] == [
        ("2024-01-02", "added", "proposed", "first"),
        ("2024-03-04", "status", "accepted", "second"),
        ("2024-07-08", "edited", "accepted", "third & co"),
    ]
    assert history[1]["commit"] == life.git("rev-parse", "v1").strip()
    assert (
        "text changed after acceptance; change written by third" in life.run("decisions", "show", "1").stdout
    )
    assert "history" not in life.json("index")["records"][0]


def test_history_follows_a_new_number_but_not_a_look_alike(repo):
    repo.write({A: adr("A"), B: adr("B")}).commit("2024-01-01")
    (repo.root / A).unlink()
    repo.git("mv", B, "adr/0005-b.md")
    assert told(repo, "5") == [("2024-01-01", "added", "accepted")]
    assert told(repo.write({"adr/0006-c.md": adr("C")}), "6") == []
    repo.commit("2024-02-01")
    assert (told(repo, "5")[0][0], told(repo, "6")[0][0]) == ("2024-01-01", "2024-02-01")


def test_each_entry_of_one_file_has_its_own_history(repo, monkeypatch):
    first = "# Decisions\n\n## D-1: A\n\nStatus: proposed\n\n"
    second = "## D-2: B\n\nStatus: accepted\n"
    repo.write({"DECISIONS.md": first}).commit("2024-01-01")
    repo.write({"DECISIONS.md": first + second}).commit("2024-02-01")
    repo.write({"DECISIONS.md": first.replace("proposed", "accepted") + second}).commit("2024-03-01")
    assert told(repo, "1") == [("2024-01-01", "added", "proposed"), ("2024-03-01", "status", "accepted")]
    assert told(repo, "2") == [("2024-02-01", "added", "accepted")]
    monkeypatch.setattr(limits, "HISTORY_BYTES", 100)
    assert told(repo, "1") is None


@pytest.mark.parametrize("flag", ["--depth=1", "--filter=blob:none"])
def test_a_clone_that_lacks_the_past_cannot_tell(life, tmp_path, flag):
    life.git("config", "uploadpack.allowFilter", "true")
    life.git("clone", "-q", flag, f"file://{life.root}", tmp_path / "clone")
    clone = Repo(tmp_path / "clone")
    assert told(clone, "1") is None and "cannot tell" in clone.run("decisions", "show", "1").stdout
    assert "cannot tell" in words(clone.build().article("adr/0001-a"))
    assert clone.error("list", "--at", "2024-03-04")["code"] in ("unknown-ref", "git-failed")


def test_without_git_there_is_no_past(tmp_path):
    (tmp_path / "adr").mkdir()
    (tmp_path / A).write_text(adr("A"))
    assert load(cwd=tmp_path).show("1").history is None
    with pytest.raises(DecisionsError, match="not a git repository"):
        load(cwd=tmp_path, at="HEAD")


def test_the_site_tells_each_life(life, tmp_path):
    site = life.build("--site-url", "https://example.org/log/")
    page = site.article("adr/0001-a")
    commits = life.git("log", "--format=%H").split()
    assert [words(entry).partition(", in ")[0] for entry in page.select(".decision-history li")] == [
        "2024-01-02 Proposed",
        "2024-03-04 Accepted",
        "2024-07-08 Text changed after acceptance",
    ]
    banner = page.select_one(".decision-banner--edited")
    assert "landed on 2024-07-08" in words(banner) and "written by third & co" in words(banner)
    assert banner.a["href"] == f"https://github.com/example/app/commit/{commits[0]}"
    assert not site.article("adr/0002-b").select(".decision-banner--edited")
    days = [time["datetime"] for time in site.article("timeline").select("time")]
    assert days == ["2024-07-08", "2024-07-08", "2024-03-04", "2024-03-04", "2024-01-02"]
    entries = ElementTree.fromstring(site.text("feed.xml")).findall("entry", ATOM)
    assert [entry.findtext("title", None, ATOM) for entry in entries][::2] == [
        "Deprecated: ADR-0002: B",
        "Added as accepted: ADR-0002: B (now deprecated)",
        "Proposed: ADR-0001: A",
    ]
    assert len({entry.findtext("id", None, ATOM) for entry in entries}) == 5
    assert entries[0].find("link", ATOM).get("href") == "https://example.org/log/adr/0002-b/"
    assert not life.build().has("feed.xml")


def test_history_can_be_kept_off_the_site(repo):
    repo.write({A: adr("A \x0b<b>", date="2020-01-01"), B: adr("B"), ".decisions.yml": "history: false\n"})
    site = repo.commit("2024-01-02", "Secretive").build("--site-url", "https://example.org/")
    published = b"".join(path.read_bytes() for path in site.root.rglob("*") if path.is_file())
    assert b"Secretive" not in published and b"2024-01-02" not in published
    assert len(ElementTree.fromstring(site.text("feed.xml")).findall("entry", ATOM)) == 1


def test_git_runs_no_more_often_for_more_records(tmp_path):
    def processes(count):
        repo = Repo(tmp_path / str(count))
        for status in ("proposed", "accepted"):
            repo.write(
                {f"adr/{number:04}-a.md": adr(f"A{number}", status) for number in range(count)}
            ).commit()
        repo.git("mv", "adr", "decisions")
        trace = tmp_path / f"{count}.trace"
        repo.commit().run("decisions", "export", "out", env={"GIT_TRACE": str(trace)})
        assert "Accepted, in" in repo.text("out/decisions/0001-a.md")
        return trace.read_text().count("built-in: git")

    assert processes(3) == processes(60)
