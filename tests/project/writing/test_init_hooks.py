"""init --hooks: what it adds to the hosts' settings, and what it leaves."""

import json
import os
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_decisions import cli
from mkdocs_decisions.core.writing.json_text import with_item
from mkdocs_decisions.project.writing.hook_files import command
from support import adr, quick

CLAUDE, CODEX = ".claude/settings.json", ".codex/hooks.json"
HANDLERS = [{"type": "command", "command": "decisions hook; exit 0", "timeout": 10}]
OURS = {
    "UserPromptSubmit": [{"hooks": HANDLERS}],
    "PreToolUse": [{"matcher": "Read|Edit|Write", "hooks": HANDLERS}],
    "PostToolUse": [{"matcher": "Edit|Write", "hooks": HANDLERS}],
    "PreCompact": [{"hooks": HANDLERS}],
}
LINT = {"matcher": "Bash", "hooks": [{"type": "command", "command": "make lint # é ]}"}]}


@pytest.fixture
def init(repo, monkeypatch, capsys):
    """Runs `init --json` in a repository with a log, and returns its answer."""
    monkeypatch.chdir(repo.write({"adr/0001-a.md": adr("A")}).root)

    def run(*flags):
        cli.run(["init", "--json", *flags])
        return json.loads(capsys.readouterr().out)

    return run


def only_added_to(before, after):
    rest = iter(after)
    return all(character in rest for character in before)


def test_hooks_are_written_only_when_asked_for_and_only_once(repo, init):
    assert init()["changed"] == ["AGENTS.md", "CLAUDE.md"]
    before = repo.snapshot()
    assert "decisions hook" in init("--hooks", "--dry-run")["diff"] and repo.snapshot() == before
    answer = init("--hooks")
    assert (answer["changed"], answer["warnings"]) == ([CLAUDE, CODEX], [])
    assert repo.text(CLAUDE) == repo.text(CODEX) == json.dumps({"hooks": OURS}, indent=2) + "\n"
    assert init("--hooks")["changed"] == []


@pytest.mark.parametrize(
    ("indent", "newline", "end"), [(2, "\n", "\n"), (4, "\r\n", "\r\n"), ("\t", "\n", ""), (None, "", "\n")]
)
def test_the_hook_is_laid_out_as_the_file_is(repo, init, indent, newline, end):
    def saved(hooks):
        settings = {"z": {"hooks": "é"}, "hooks": hooks, "permissions": {"allow": []}}
        return json.dumps(settings, indent=indent, ensure_ascii=False).replace("\n", newline) + end

    theirs = {"Stop": [LINT], "PreToolUse": [LINT], "PostToolUse": []}
    repo.write({CLAUDE: saved(theirs)})
    init("--hooks")
    assert repo.text(CLAUDE) == saved(theirs | OURS | {"PreToolUse": [LINT, *OURS["PreToolUse"]]})


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\r\n",
        " {\n\n}\n\n",
        '{"a":1.50,"b":"\\u00e9\\/" ,"c":1e999 }',
        '{\n  "hooks": 1,\n  "hook\\u0073": {\n  }\n}',
        '{"permissions": {"allow": ["Bash(decisions hook)"]}}',
    ],
)
def test_no_character_is_taken_out(repo, init, text):
    repo.write({CLAUDE: text})
    init("--hooks")
    assert only_added_to(text, repo.text(CLAUDE))
    assert json.loads(repo.text(CLAUDE)) == json.loads(text.strip() or "{}") | {"hooks": OURS}


VALUES = st.recursive(
    st.none() | st.integers() | st.text('a,:"\\]} \n'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("xy", max_size=2), inner, max_size=3),
    max_leaves=6,
)


@given(VALUES, st.lists(VALUES, max_size=2), st.sampled_from([None, 0, 3]), st.sampled_from([",", " ,\r\n"]))
def test_an_item_joins_its_list_in_any_layout(other, items, indent, comma):
    text = json.dumps({"x": other, "a": {"b": items, "y": other}}, indent=indent, separators=(comma, " : "))
    edited = with_item(text, ["a", "b"], LINT)
    assert json.loads(edited) == {"x": other, "a": {"b": [*items, LINT], "y": other}}
    assert only_added_to(text, edited)


@pytest.mark.parametrize(
    ("handler", "is_ours"),
    [
        ({"command": "uv run decisions hook"}, True),
        ({"command": '"$CLAUDE_PROJECT_DIR/.venv/bin/decisions" hook --dir adr || true'}, True),
        ({"command": "python -m mkdocs_decisions hook"}, True),
        ({"command": "decisions.exe --dir adr hook"}, True),
        ({"command": "decisions", "args": ["hook"]}, True),
        ({"command": "decisions check; other hook"}, False),
        ({"command": ["decisions"], "args": 1}, False),
    ],
)
def test_a_hook_that_the_team_has_edited_is_left(repo, init, handler, is_ours):
    repo.write({CLAUDE: json.dumps({"hooks": {"PostToolUse": [{"hooks": [handler]}]}})})
    assert (CLAUDE not in init("--hooks")["changed"]) == is_ours


@pytest.mark.parametrize(
    ("content", "start"),
    [
        ('{\n  // why\n  "a": 1}', "2: this is not valid JSON"),
        ("{}\n\n{}", "3: this is not valid JSON"),
        (b'{\n"a": "\xe9"}', "2: this is not UTF-8"),
        ("{}".encode("utf-16"), "1: this is not UTF-8"),
        pytest.param("[" * 200_000, "1: this is n", id="deep"),
        ("\n[]", "2: the settings must be an object"),
        ('{\n"hooks": null}', "2: `hooks` must be an object"),
        ('{"hooks": {\n\n"PostToolUse": {}}}', "3: `PostToolUse` must be a list"),
    ],
)
def test_nothing_is_written_if_a_file_is_not_as_expected(repo, init, content, start):
    before = repo.write({CODEX: content}).snapshot()
    error = init("--hooks")["error"]
    assert error["message"].startswith(f"{CODEX}:{start}")
    assert (error["code"], repo.snapshot()) == ("invalid-config", before)


def test_a_file_in_the_place_of_a_hosts_folder_is_named(repo, init):
    before = repo.write({".codex": ""}).snapshot()
    assert init("--hooks")["error"]["message"].startswith(".codex is a file") and repo.snapshot() == before


def test_a_symlink_is_followed_only_within_the_repository(repo, init, tmp_path):
    repo.write({"tools/settings.json": "{}\n"})
    (repo.root / ".claude").symlink_to("tools")
    (repo.root / ".codex").symlink_to(tmp_path)
    assert init("--hooks")["error"]["code"] == "outside-repository"
    (repo.root / ".codex").unlink()
    assert "tools/settings.json" in init("--hooks")["changed"] and (repo.root / ".claude").is_symlink()


def test_a_read_only_file_is_left_with_a_warning(repo, init):
    (repo.write({CLAUDE: "{}"}).root / CLAUDE).chmod(0o444)
    answer = init("--hooks")
    assert "read-only" in answer["warnings"][0] and CODEX in answer["changed"] and repo.text(CLAUDE) == "{}"


def test_what_would_keep_the_hook_from_someone_is_a_warning(repo, init):
    repo.write({".gitignore": ".claude/\n", CODEX: "\ufeff{}"})
    ignored, marked = init("--hooks")["warnings"]
    assert ignored.startswith(f"git ignores {CLAUDE}") and marked.startswith(f"Codex skips {CODEX}")
    assert repo.text(CODEX).startswith("\ufeff{\n")
    repo.git("add", "-f", CLAUDE)
    assert init("--hooks")["warnings"] == [marked]


def test_the_hook_is_told_of_a_log_that_it_would_not_find(repo, init):
    repo.write({"our notes/0001-b.md": adr("B")})
    init("--hooks", "--dir", "our notes")
    assert "decisions hook --dir 'our notes'; exit 0" in repo.text(CLAUDE)


@pytest.mark.parametrize("shell", ["sh", "pwsh"])
def test_the_command_never_fails_and_a_folder_stays_text(tmp_path, shell):
    quick.skip_if_quick()
    program = shutil.which(shell) or pytest.skip(f"{shell} is not installed")
    folders = ["a b;$(echo c)`d`", "it's", "x’; echo y", "@a,b", "-é"]

    def run():
        line, env = [program, "-c", command(folders)], {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
        return subprocess.run(line, env=env, input=b"", capture_output=True, check=True).stdout

    assert run() == b""
    (tmp_path / "decisions").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\nexit 2\n')
    (tmp_path / "decisions").chmod(0o755)
    assert [word.removeprefix("./") for word in run().decode().splitlines()[2::2]] == folders
