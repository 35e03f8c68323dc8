"""init: what it sets up, and what it leaves."""

from pathlib import Path

import pytest
import yaml

from mkdocs_decisions import cli
from support import ROOT, adr

LOG = {"adr/0001-a.md": adr("A")}
BEGIN, END = "<!-- decisions:begin -->", "<!-- decisions:end -->"
EARLIER = (ROOT / "tests/released/v1/AGENTS.md").read_text()
INNER = ".claude/CLAUDE.md"


@pytest.fixture
def decisions(repo, monkeypatch):
    monkeypatch.chdir(repo.root)
    return lambda *arguments: cli.run(arguments)


def test_init_in_an_empty_repository(repo):
    first = "docs/adr/0001-keep-a-log-of-architecture-decisions.md"
    assert repo.json("init")["changed"] == ["AGENTS.md", "CLAUDE.md", first]
    assert BEGIN in repo.text("AGENTS.md") and repo.text("CLAUDE.md") == "@AGENTS.md\n"
    assert (repo.json("init")["changed"], repo.findings()) == ([], [])


@pytest.mark.parametrize(
    ("plugins", "expected"),
    [
        ("", ["search", "decisions"]),
        ("plugins:\n", ["search", "decisions"]),
        ("plugins: [tags]  # why\n", ["tags", "decisions"]),
        ("plugins:\n- search:  # why\n    lang: en\n", [{"search": {"lang": "en"}}, "decisions"]),
        ("plugins:\n    search: {}\n", {"search": {}, "decisions": {}}),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_init_enables_the_plugin_and_keeps_every_comment(repo, decisions, plugins, expected, newline):
    config = f"# Top\nsite_name: X  # name\n{plugins}# End\nextra: {{a: 1}}".replace("\n", newline)
    repo.write({"mkdocs.yml": config})
    assert decisions("init") == 0
    edited = repo.text("mkdocs.yml")
    assert yaml.safe_load(edited)["plugins"] == expected
    rest = iter(edited)
    assert all(character in rest for character in config)  # nothing was taken out
    assert edited.count("\n") == edited.count(newline)


def test_init_leaves_the_text_around_its_section_and_a_symlink(repo, decisions):
    above, below = b"\xef\xbb\xbf# Ours \xe9\r\n<!-- decisions:begin -->", b"<!-- decisions:end -->\r\nTail"
    repo.write({"AGENTS.md": above + b"\r\nstale\r\n" + below})
    (repo.root / "CLAUDE.md").symlink_to("AGENTS.md")
    decisions("init")
    text = (repo.root / "AGENTS.md").read_bytes()
    assert text.startswith(above) and text.endswith(below) and b"stale" not in text
    assert (repo.root / "CLAUDE.md").is_symlink()


def test_init_writes_nothing_if_a_marker_is_missing(repo):
    before = repo.write({"CLAUDE.md": "\n<!-- decisions:begin -->\nMine\n"}).snapshot()
    assert (repo.error("init")["message"][:12], repo.snapshot()) == ("CLAUDE.md:2:", before)


def test_an_interrupted_init_loses_nothing(repo, decisions, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    before = repo.write({"adr/0001-a.md": adr("A"), "AGENTS.md": "Mine\n"}).snapshot()
    monkeypatch.setattr(Path, "replace", interrupted)
    assert (decisions("init"), repo.snapshot()) == (130, before)


def settled(repo):
    """The files that a run changes. A second must change none."""
    changed = repo.json("init")["changed"]
    assert repo.json("init")["changed"] == []
    return changed


def test_a_dry_run_shows_what_a_run_writes(repo):
    before = repo.write({"mkdocs.yml": "site_name: X\n"}).snapshot()
    shown = repo.run("decisions", "init", "--dry-run").stdout
    assert "+@AGENTS.md\n" in shown and shown.endswith("Nothing was written.\n")
    planned = repo.json("init", "--dry-run")
    assert repo.snapshot() == before and not (repo.root / "docs").exists()
    assert repo.json("init") == planned and len(planned["changed"]) == 4


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CLAUDE.md", "@AGENTS.md"),
        ("CLAUDE.md", "\ufeff@./AGENTS.md\r\n\r\nBe brief.\r\n"),
        ("CLAUDE.md", "# Rules\n\n- Follow **@AGENTS.md** first\n"),
        ("CLAUDE.md", f"@AGENTS.md\n\n{EARLIER}"),
        (INNER, "@../AGENTS.md\n"),
    ],
)
def test_a_file_that_imports_agents_md_is_left_alone(repo, name, text):
    assert settled(repo.write({**LOG, name: text})) == ["AGENTS.md"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CLAUDE.md", "Be brief.\n"),
        ("CLAUDE.md", "Write `@AGENTS.md`, or\n\n```\n@AGENTS.md\n```\n\n<!-- @AGENTS.md -->\n"),
        ("CLAUDE.md", "See @docs/AGENTS.md or me@AGENTS.md\n"),
        (INNER, "@AGENTS.md\n"),
    ],
)
def test_a_teams_own_file_gets_the_section_and_no_import(repo, name, text):
    assert set(settled(repo.write({**LOG, name: text}))) == {"AGENTS.md", name}
    assert repo.text(name) == f"{text}\n{repo.text('AGENTS.md')}"


@pytest.mark.parametrize(
    ("name", "text", "mended"),
    [
        ("CLAUDE.md", EARLIER, "@AGENTS.md\n"),
        ("CLAUDE.md", f"\ufeff\n{EARLIER}\n".replace("\n", "\r\n"), "@AGENTS.md\r\n"),
        ("CLAUDE.md", "", "@AGENTS.md\n"),
        (INNER, EARLIER, "@../AGENTS.md\n"),
    ],
)
def test_a_file_with_only_our_section_becomes_an_import(repo, name, text, mended):
    settled(repo.write({**LOG, "AGENTS.md": f"Run the linter.\n\n{EARLIER}", name: text}))
    assert repo.text(name) == mended and repo.text("AGENTS.md").startswith("Run the linter.")


def test_claude_code_is_told_once(repo):
    repo.write({**LOG, "CLAUDE.md": "Be brief.\n", INNER: f"Be kind.\n\n{EARLIER}"})
    assert settled(repo) == [INNER, "AGENTS.md"]
    assert repo.text(INNER) == f"Be kind.\n\n{repo.text('AGENTS.md')}"


def test_one_persons_own_claude_folder_is_left(repo):
    assert settled(repo.write({**LOG, ".gitignore": ".claude/\n", INNER: "Mine\n"})) == [
        "AGENTS.md",
        "CLAUDE.md",
    ]


@pytest.mark.parametrize(
    ("link", "target", "changed"),
    [
        ("AGENTS.md", "CLAUDE.md", ["CLAUDE.md"]),
        ("CLAUDE.md", "AGENTS.md", ["AGENTS.md"]),
        (INNER, "../AGENTS.md", ["AGENTS.md"]),
        ("CLAUDE.md", "RULES.md", ["AGENTS.md", "RULES.md"]),
    ],
)
@pytest.mark.parametrize("symlinks", ["true", "false"])
def test_the_file_that_a_symlink_leads_to_keeps_the_section(repo, link, target, changed, symlinks):
    repo.write({**LOG, changed[-1]: EARLIER, ".claude/settings.json": "{}"})
    (repo.root / link).symlink_to(target)
    repo.commit().git("config", "core.symlinks", symlinks)
    (repo.root / link).unlink()
    repo.git("checkout", ".")
    assert settled(repo) == changed and "decisions context" in repo.text(changed[-1])
    assert repo.git("status", "--short", link) == ""


@pytest.mark.parametrize("name", ["AGENTS.md", "CLAUDE.md", "mkdocs.yml"])
def test_a_read_only_file_is_left_and_named(repo, name):
    files = {"AGENTS.md": "Ours\n", "CLAUDE.md": "Ours\n", "mkdocs.yml": "site_name: X\n"}
    (repo.write({**LOG, **files}).root / name).chmod(0o444)
    answer = repo.json("init")
    assert answer["changed"] == sorted(files.keys() - {name}) and repo.text(name) == files[name]
    assert [warning.partition(",")[0] for warning in answer["warnings"]] == [f"{name} is read-only"]
    assert f"{name} is read-only" in repo.run("decisions", "init").stderr


@pytest.mark.parametrize(
    "example",
    [
        f"```md\n{BEGIN}\nAn example\n{END}\n```\n",
        f"~~~\n{BEGIN}\n~~~\n",
        f"<details>\n````\n```\n{BEGIN}\n{END}\n```\n````\n</details>\n",
        f"\ufeff```\r\n{BEGIN}\r\n{END}\r\n```\r\n",
    ],
)
@pytest.mark.parametrize("name", ["AGENTS.md", "CLAUDE.md"])
def test_markers_in_a_code_fence_are_an_example(repo, name, example):
    settled(repo.write({**LOG, name: example}))
    assert repo.text(name).startswith(example) and repo.text(name).count("## Architecture decisions") == 1


def test_the_section_is_not_put_into_a_fence_that_is_never_closed(repo):
    before = repo.write({**LOG, "AGENTS.md": "Run:\n\n```sh\nmake\n"}).snapshot()
    assert (repo.error("init")["message"][:12], repo.snapshot()) == ("AGENTS.md:3:", before)


def test_the_section_names_a_language_other_than_english_and_its_check_needs_no_commit(repo):
    prose = "Wir speichern die Daten nicht auf dem Server, denn das ist für uns und die Kunden zu teuer."
    repo.write({"adr/0001-a.md": adr("A")}).json("init")
    assert "so put TASK" not in repo.text("AGENTS.md")
    repo.write({"adr/0001-a.md": adr("A", body=prose), "adr/0001-b.md": adr("B", body=prose)}).json("init")
    assert "They are in German, so put TASK in German too." in repo.text("AGENTS.md")
    assert [finding.code for finding in repo.load().check(since="HEAD")][:1] == ["duplicate-id"]
