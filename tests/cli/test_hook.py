"""The hook tells each thing once, reports what an edit broke, and never holds an agent up."""

import json
import os
import subprocess
import sys

import pytest

from mkdocs_decisions.api import hooking
from mkdocs_decisions.project.loading.conversations import Conversation
from mkdocs_decisions.render.data.hook_events import read_event
from support import adr

RULE = "[{forbid: 'float\\(', paths: [src/pay], message: Money is never a float.}]"
MAPS = "We draw maps from vector tiles.\n\n## Alternatives considered\n\n- **Leaflet.** It has no rotation."
FILE = "src/pay/total.py"
LOG = {
    "adr/0001-cents.md": adr("Count money in cents", body="Amounts are whole cents.", rules=RULE),
    "adr/0002-maps.md": adr("Draw maps from tiles", body=MAPS),
    FILE: "old = float(a)\n",
    "src/other.py": "x = 1\n",
    "README.md": "See ADR-0001 and ADR-0002.\n",
    "package.json": '{"dependencies": {}}',
}


def event(repo, name, tool=None, path=FILE, **fields):
    given = {"tool_name": tool, "tool_input": {"file_path": str(repo.root / path)}} if tool else {}
    return json.dumps({"session_id": "s", "cwd": str(repo.root), "hook_event_name": name, **given, **fields})


def told(repo, *what, dirs=(), **fields):
    return hooking.answer(read_event(event(repo, *what, **fields).encode()), dirs, None)


def test_a_record_is_told_once_in_a_conversation(repo):
    repo.write(LOG)
    assert "whole cents" in told(repo, "UserPromptSubmit", prompt="count money in decimals")
    assert told(repo, "PreToolUse", "Read") == told(repo, "PreToolUse", "Write", "src/pay/new.py") == ""
    assert "whole cents" in told(repo, "PreToolUse", "Read", session_id="another")
    assert "whole cents" in told(repo, "PreToolUse", "Read", agent_id="a subagent")
    assert told(repo, "PreCompact") == "" and "whole cents" in told(repo, "PreToolUse", "Read")


def test_of_hooks_that_run_side_by_side_one_speaks(repo, monkeypatch):
    """Each has looked before the other has noted anything."""
    monkeypatch.setattr(Conversation, "knows", lambda *_: False)
    repo.write(LOG)
    assert [bool(told(repo, "PreToolUse", "Read")) for _ in range(2)] == [True, False]


def test_it_remembers_with_the_cache_off_and_forgets_what_has_long_been_idle(repo, tmp_path, monkeypatch):
    monkeypatch.setenv("DECISIONS_CACHE", "off")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    before = repo.write(LOG).snapshot()
    assert told(repo, "PreToolUse", "Read") and not told(repo, "PreToolUse", "Read")
    (idle,) = (tmp_path / "cache/conversations").iterdir()
    os.utime(idle, (0, 0))
    assert told(repo, "PreToolUse", "Read", session_id="later") and not idle.exists()
    assert repo.snapshot() == before


@pytest.mark.parametrize(
    ("what", "fields"),
    [
        (["PreToolUse", "Read", "src/other.py"], {}),
        (["PreToolUse", "Read", "src/pay"], {}),
        (["PreToolUse", "Read", "../elsewhere/src/pay/total.py"], {}),
        (["PreToolUse", "Read", "adr/0002-maps.md"], {}),
        (["PreToolUse", "Grep"], {}),
        (["PreToolUse", "Read", "README.md"], {}),
        (["Stop"], {}),
        (["UserPromptSubmit"], {"prompt": "fix a typo in the comment on cents"}),
        (["UserPromptSubmit"], {"prompt": "ok, we draw the line here"}),
        (["UserPromptSubmit"], {"prompt": ""}),
    ],
)
def test_without_good_evidence_it_says_nothing(repo, what, fields):
    assert told(repo.write(LOG), *what, **fields) == ""


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("view", {"path": "pay/total.py"}),
        ("apply_patch", {"command": "*** Begin Patch\n*** Update File: pay/total.py\r\n@@\n*** End Patch"}),
        ("Edit", "*** Begin Patch\n*** Add File: pay/new.py\n+x\n*** End Patch"),
    ],
)
def test_each_hosts_way_to_name_a_file_from_any_folder(repo, tool, given):
    repo.write({name.replace("adr/", "notes/"): text for name, text in LOG.items()})
    fields = {"tool_name": tool, "tool_input": given, "cwd": str(repo.root / "src")}
    assert "whole cents" in told(repo, "PreToolUse", dirs=["notes"], **fields)


def test_after_an_edit_it_reports_only_what_that_edit_broke(repo):
    def after(text):
        return told(repo.write({FILE: f"old = float(a)\n{text}"}), "PostToolUse", "Edit")

    repo.write(LOG).commit().write({FILE: "old = float(a)\nunsaved = float(b)\n"})
    assert "goes against" not in told(repo, "PreToolUse", "Edit")
    assert after("unsaved = float(b)\ny = 2\n") == ""
    broken = after("unsaved = float(b)\nnew = float(c)\n")
    assert broken.count("Money is never a float.") == 1 and f"{FILE}:3 (rule-violation)" in broken
    assert after("\nunsaved = float(b)\nnew = float(c)\n") == after("") == ""
    assert f"{FILE}:2" in after("new = float(c)\n")
    assert told(repo, "PostToolUse", "Edit", "src/other.py") == ""


def test_a_package_that_was_ruled_out_is_reported_unless_the_team_silenced_that(repo):
    repo.write(LOG).commit().write({"package.json": '{"dependencies": {"leaflet": "1"}}'})
    assert "It has no rotation." in told(repo, "PostToolUse", "Write", "package.json")
    repo.write({".decisions.yml": "ignore: [ruled-out-dependency]\n"})
    assert "goes against" not in told(repo, "PostToolUse", "Write", "package.json", session_id="another")


def test_rules_are_held_before_the_first_commit_too(repo):
    assert f"{FILE}:1 (rule-violation)" in told(repo.write(LOG), "PostToolUse", "Write")


def test_the_answer_has_the_form_that_each_host_takes(repo):
    def answer(**fields):
        given = event(repo, "PreToolUse", "Read", **fields)
        return json.loads(repo.run("decisions", "hook", input=given).stdout)

    said = repo.write(LOG).run("decisions", "context", "--path", FILE).stdout.rpartition("\nLooked at")[0]
    nested = {"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": said}}
    assert answer() == nested
    assert answer(session_id="copilot", timestamp=1) == {**nested, "additionalContext": said}


@pytest.mark.parametrize(
    ("files", "given"),
    [
        (LOG, "not json"),
        (LOG, '{"hook_event_name": "PreToolUse", "tool_name": "Read", "tool_input": {"path": "a\\u0000"}}'),
        ({FILE: ""}, None),
        ({**LOG, ".decisions.yml": "dirs: ["}, None),
    ],
)
def test_whatever_is_wrong_it_says_nothing_and_exits_with_0(repo, files, given):
    done = repo.write(files).run("decisions", "hook", input=given or event(repo, "PreToolUse", "Read"))
    assert done.stdout + done.stderr == ""


def test_a_mistyped_flag_stops_no_agent(repo):
    assert "No such option" in repo.run("decisions", "hook", "--dri", "adr", status=0).stderr


def test_it_gives_up_on_an_event_that_never_comes(repo):
    hurried = "from mkdocs_decisions.core import limits; limits.HOOK_SECONDS = 0.5"
    script = f"{hurried}; from mkdocs_decisions.__main__ import main; main()"
    with subprocess.Popen(["git", "cat-file", "--batch"], stdin=-1, stdout=-1, cwd=repo.root) as mute:
        done = repo.run(sys.executable, "-c", script, "hook", stdin=mute.stdout)
    assert done.stdout + done.stderr == ""


def test_records_past_the_third_come_with_the_next_event_and_an_answer_stays_short(repo):
    long = "Every word here takes up room. " * 25
    rules = f"[{{forbid: float, message: {long}}}]"
    repo.write({f"adr/000{at}-a.md": adr("A", body=long, affects="[src]", rules=rules) for at in range(1, 6)})
    said = [told(repo.write({FILE: "float\n" * 6}), "PostToolUse", "Edit") for _ in range(4)]
    assert max(map(len, said)) <= 3000 and f"{FILE}:1, 2, 3, 4, 5, 6" in said[0]
    assert "".join(said).count("[accepted, in force]") == 5 and said[-1] == ""


def test_it_remembers_with_no_home_and_reads_the_end_of_a_long_prompt(repo, tmp_path, monkeypatch):
    monkeypatch.setenv("DECISIONS_CACHE", str(repo.write(LOG).root / FILE))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    prompt = "at line 12\n" * 2000 + "so switch to Leaflet \ud83d"
    assert [bool(told(repo, "UserPromptSubmit", prompt=prompt)) for _ in range(2)] == [True, False]
