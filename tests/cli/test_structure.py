"""The command and the MCP server are thin views, and a command is declared in one place."""

import ast
import sys

import click
import pytest

from mkdocs_decisions.cli import contract, group
from mkdocs_decisions.cli.declaring import Job
from support import ROOT, adr

PACKAGE = ROOT / "plugins/mkdocs_decisions"
OF_A_NAMED_TUPLE = ("_asdict", "_replace")


def private_names(source):
    """The names with a leading underscore that a module imports, or takes from anything but `self`."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            names.append(node.attr)
        elif isinstance(node, ast.ImportFrom):
            names += [*(node.module or "").split("."), *(alias.name for alias in node.names)]
    return [
        name for name in names if name[:1] == "_" and not name.endswith("__") and name not in OF_A_NAMED_TUPLE
    ]


@pytest.mark.parametrize("source", ["log._workspace.notes", "from .api.editing import _diff"])
def test_a_private_name_is_seen(source):
    assert private_names(source)


def test_the_command_and_the_mcp_server_use_no_private_name():
    files = [PACKAGE / "mcp.py", *(PACKAGE / "cli").rglob("*.py")]
    assert {file.name: names for file in files if (names := private_names(file.read_text("utf-8")))} == {}


def test_the_help_and_the_schema_follow_from_a_commands_declaration(monkeypatch):
    job = Job("Count")

    @job.command("tally", returns={"total": "number"})
    @click.option("--tag")
    def tally(call, tag):
        """Count the records."""

    for module in (contract, group):
        monkeypatch.setattr(module, "JOBS", [job])
    assert "Count:\n  tally     Count the records." in click.Context(group.decisions).get_help()
    assert contract.contract()["commands"] == {
        "tally": {"flags": ["--tag", "--dir", "--config-file", "--json"], "returns": {"total": "number"}}
    }


def test_a_teams_hooks_run_with_pythons_own_garbage_collection(repo):
    state = "import gc; print('collection', gc.get_threshold(), gc.get_freeze_count())"
    files = {
        "mkdocs.yml": "site_name: x\nhooks: [hook.py]\n",
        "hook.py": state,
        "docs/adr/0001-a.md": adr("A"),
    }
    done = repo.write(files).run("decisions", "build")
    assert repo.run(sys.executable, "hook.py").stdout in done.stdout + done.stderr
