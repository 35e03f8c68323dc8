"""Finding a log outside the usual places, and naming one that is not taken."""

import pytest

from support import MATERIAL, adr

NYGARD = "# {}\n\n## Status\n\nAccepted\n\n## Context\n\nLoad.\n\n## Decision\n\nQueue.\n"
PROPOSAL = "---\nstatus: implementable\n---\n# {}\n\n## Summary\n\nA.\n\n## Motivation\n\nB.\n"
NO_LOGS = {
    "docs/tutorial/01-install.md": "# 1. Install\n\n## Overview\n\nRun it.\n",
    "docs/tutorial/02-decide.md": "# 2. Decide\n\n## Decision\n\nChoose.\n",
    "tasks/001-login.md": "# Login\n\nStatus: done\n\n## Goals\n\nA form.\n",
    "tasks/002-logout.md": "# Logout\n\nStatus: draft\n\n## Goals\n\nA button.\n",
    "_posts/2020-01-01-hello.md": "---\ndate: 2020-01-01\n---\n# Hello\n",
    "_posts/2020-02-01-again.md": "---\ndate: 2020-02-01\n---\n# Again\n",
    "tests/fixtures/adr/0001-a.md": NYGARD.format("A fixture"),
    "vendor/lib/docs/adr/0001-a.md": NYGARD.format("Theirs"),
    "README.md": "# Shop\n",
}


def two(folder, name="000{}-a.md", text=NYGARD):
    return {f"{folder}{name.format(at)}": text.format(f"Choice {at}") for at in (1, 2)}


@pytest.mark.parametrize(
    "files",
    [
        two("docs/architecture/", "adr-00{}-a.md"),
        two("handbook/reference/design/"),
        two("content/", "000{}-a/index.md"),
        two("teps/", text=PROPOSAL),
        two(""),
        two("docs/", "adr-00{}.md"),
        two("services/pay/doc/04-ADRs/"),
        two("docs/entscheidungen/"),
    ],
    ids=lambda files: next(iter(files)),
)
@pytest.mark.parametrize("has_git", [True, False])
def test_a_log_is_found_by_what_it_holds(repo, files, has_git):
    repo.write({**NO_LOGS, "docs/index.md": "# Home\n", **files})
    if not has_git:
        (repo.root / ".git").rename(repo.root.parent / "git")
    assert [(record.number, record.source) for record in repo.records().values()] == list(enumerate(files, 1))


def test_tutorials_tasks_and_other_peoples_logs_are_none(repo):
    error = repo.write(NO_LOGS).error("list")
    assert (error["code"], error["hint"]) == ("no-records", "decisions init")


def test_sub_folders_make_one_log(repo):
    repo.write({**two("web/"), **two("pay/"), "pay/cards/0001-a.md": NYGARD.format("Cards")})
    assert list(repo.records()) == ["pay/0001", "pay/0002", "pay/cards/0001", "web/0001", "web/0002"]


def test_records_with_a_folder_each_need_no_number(repo):
    text = (
        "# {}\n\nDate: 2024-03-05\n\n## Situation - Context\n\nA.\n\n## Options\n\nB.\n\n## Decision\n\nC.\n"
    )
    repo.write({f"doc/{name}/index.md": text.format(name) for name in ("cache", "queues", "storage")})
    assert list(repo.write({**NO_LOGS, "doc/index.md": "# Home\n"}).records()) == [
        "cache",
        "queues",
        "storage",
    ]


def test_proposals_need_no_number_in_a_folder_named_for_them(repo):
    repo.write({f"{folder}/{name}.md": PROPOSAL.format(name) for folder in ("rfc", "plans") for name in "ab"})
    assert [record.source for record in repo.records().values()] == ["rfc/a.md", "rfc/b.md"]


def test_a_stray_record_yields_to_a_log(repo):
    repo.write({**two("docs/decisoes/"), "docs/adr-0002-notes.md": NYGARD, "docs/index.md": "# Home\n"})
    assert list(repo.records()) == ["0001", "0002"]


def test_a_log_under_a_custom_docs_dir_keeps_its_urls_and_its_neighbours(repo):
    repo.write({**two("manual/design/adr/"), "manual/index.md": "# Home\n"})
    site = repo.mkdocs(f"{MATERIAL}docs_dir: manual\nplugins: [decisions]\n")
    assert [record["url"] for record in site.index()["records"]] == [
        "design/adr/0001-a/",
        "design/adr/0002-a/",
    ]


def test_a_log_among_other_pages_takes_only_its_records(repo):
    pages = {f"docs/{name}.md": f"# {name}\n\n- a\n  - b\n" for name in ("index", "install", "usage")}
    site = repo.write({**two("docs/", "adr-00{}.md"), **pages}).mkdocs(f"{MATERIAL}plugins: [decisions]\n")
    assert (len(site.index()["records"]), site.index()["skipped"], site.dead_links()) == (2, [], [])
    assert not site.article("install/").select(".decision-title")


def test_a_second_log_is_named_and_changes_no_id(repo):
    repo.write({"docs/adr/0001-a.md": adr("A"), **two("packages/web/docs/adr/")})
    assert list(repo.records()) == ["0001"]
    assert [skipped.source for skipped in repo.load().index().skipped] == ["packages/web/docs/adr"]
    for command in (["list"], ["explain", "packages/web/a.js"], ["check"], ["build"]):
        assert "--dir packages/web/docs/adr" in repo.run("decisions", *command).stderr
    assert repo.run("decisions", "list", "--dir", "docs/adr").stderr == ""


def test_the_plainest_kind_is_taken_and_the_rest_named(repo):
    repo.write({**two("rfcs/", text=PROPOSAL), **two("design/", "adr-00{}.md")})
    index = repo.load().index()
    assert ([log.name for log in index.logs], [skipped.source for skipped in index.skipped]) == (
        ["design"],
        ["rfcs"],
    )


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"docs/decisions/0001-a.rst": "A\n###\n\nStatus\n******\n\nAccepted\n"}, "reStructuredText (.rst)"),
        (two("arch/log/", "000{}-a.adoc", NYGARD.replace("#", "=")), "AsciiDoc (.adoc)"),
        ({"DECISIONS.md": "# Decisions\n\n" + "- We chose one thing over another.\n" * 9}, "no heading"),
    ],
)
def test_a_log_that_we_cannot_read_is_named_and_no_other_is_started(repo, files, named):
    before = repo.write(files).snapshot()
    error = repo.error("list")
    place = next(iter(files)).rpartition("/")[0] or next(iter(files))
    assert place in error["message"] and named in error["message"] and "hint" not in error
    for flags in ([], ["--dir", "docs/decisions"]):
        assert (repo.error("init", *flags)["code"], repo.snapshot()) == ("would-overwrite", before)


def test_init_and_new_go_on_with_the_log_that_was_found(repo):
    repo.write(two("docs/architecture/", "adr-00{}-a.md"))
    assert repo.json("init")["changed"] == ["AGENTS.md", "CLAUDE.md"]
    assert "`docs/architecture/`" in repo.text("AGENTS.md")
    assert repo.json("new", "B")["record"]["source"] == "docs/architecture/adr-003-b.md"
    assert "hint" not in repo.error("list", "--dir", "nowhere")


def test_front_matter_of_a_file_that_is_no_record_fails_nothing(repo):
    repo.write(
        {"docs/adr/0001-a.md": adr("A"), "docs/adr/guide.md": "---\ntitle: How: we write\n---\n# How\n"}
    )
    assert repo.findings() == []
    assert repo.mkdocs(f"{MATERIAL}plugins: [decisions]\n").has("adr/guide/index.html")
