"""The agent plugin keeps to what every host can load, and each command line that we quote runs."""

import json
import re
import shlex

import pytest
import yaml

import mkdocs_decisions
from support import ROOT, adr

PLUGIN = ROOT / "plugins/agent"
MANIFEST = json.loads((PLUGIN / ".claude-plugin/plugin.json").read_text())
MARKETPLACE = json.loads((ROOT / ".claude-plugin/marketplace.json").read_text())
COMPONENTS = {path.relative_to(PLUGIN).as_posix(): path.read_text() for path in PLUGIN.rglob("*.md")}
SKILL, SUBAGENT = "skills/decision-log/SKILL.md", "agents/decision-reviewer.md"


def quoted(text):
    return set(re.findall(r"`(decisions [^`]+)`", text))


def test_its_components():
    commands = {f"commands/adr-{name}.md" for name in ("context", "check", "draft", "queue")}
    assert set(COMPONENTS) == {SKILL, SUBAGENT, *commands}
    assert not list(PLUGIN.rglob("*mcp.json"))


def test_the_manifests_name_no_component_paths_and_have_no_comment_keys():
    assert set(MANIFEST) <= {"name", "version", "description", "author", "license", "keywords"}
    assert '"//' not in json.dumps([MANIFEST, MARKETPLACE])


def test_the_marketplace_lists_it_and_the_versions_agree():
    (entry,) = MARKETPLACE["plugins"]
    assert (entry["name"], ROOT / entry["source"]) == (MANIFEST["name"], PLUGIN)
    assert entry["version"] == MANIFEST["version"] == mkdocs_decisions.__version__


@pytest.mark.parametrize("name", sorted(COMPONENTS))
def test_no_component_lists_tools(name):
    front = yaml.safe_load(COMPONENTS[name].split("---\n")[1])
    assert front["description"] and not [key for key in front if "tools" in key.lower()]


def test_skill_and_subagent_look_for_the_command_in_one_order():
    skill, subagent = (
        COMPONENTS[name].split("## Reach the log")[1].split("## ")[0] for name in (SKILL, SUBAGENT)
    )
    assert skill == subagent and skill.index("Prefer the MCP") < skill.index("1. `decisions`")


def test_the_subagent_only_reads():
    assert "You are read-only" in COMPONENTS[SUBAGENT]
    assert {line.split()[1] for line in quoted(COMPONENTS[SUBAGENT])} == {"context", "check", "show"}


def test_every_quoted_command_line_runs(repo):
    repo.write({"adr/0001-a.md": adr("Use queues")}).json("init")
    repo.commit()
    values = {"PATH": "src/a.py", "ID": "1", "TASK": "queues", "REF": "main"}
    lines = quoted("".join(COMPONENTS.values()) + repo.text("AGENTS.md"))
    assert len(lines) > 10
    for line in [*sorted(lines), "python -m mkdocs_decisions --version"]:
        assert repo.run(*(values.get(word, word) for word in shlex.split(line))).stdout


def test_the_pre_commit_hook_fails_on_an_error(repo):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert hook["pass_filenames"] is False
    repo.write({"adr/0001-a.md": adr("A")}).run(*hook["entry"].split())
    repo.write({"adr/0001-b.md": adr("B")}).run(*hook["entry"].split(), status=1)
