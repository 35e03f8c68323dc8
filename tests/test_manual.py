"""The manual's examples work, and its tables are whole."""

import re
import shlex

import pytest
import yaml
from screenshots import LOG, write_log

from mkdocs_decisions.cli import decisions
from mkdocs_decisions.core.problems import FINDINGS
from mkdocs_decisions.project.settings.config_files import plugin_block
from mkdocs_decisions.project.settings.options import Options, parse_options
from mkdocs_decisions.render.data.published import Record
from support import ROOT, adr, read_one

PAGES = {path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("text", examples("reading", "markdown"))
def test_each_header_style(text):
    record = read_one(text)
    assert (record.title, record.status, str(record.date)) == ("Use queues", "accepted", "2024-03-05")


@pytest.mark.parametrize("page", ["reading", "settings"])
def test_settings_are_valid(page):
    assert parse_options(plugin_block(yaml.safe_load(examples(page, "yaml")[0]))) != Options()


def test_the_python_example(repo):
    repo.write({"adr/0001-a.md": adr("A", affects="[src]")})
    assert repo.run("python", "-c", *examples("python", "python")).stdout == "0001 A\n"


def test_the_tables_are_whole():
    assert re.findall(r"^\| `(\w+)`", PAGES["settings"], re.MULTILINE) == list(Options.__struct_fields__)
    for code, (severity, text) in FINDINGS.items():
        assert f"| `{code}` | {severity} | {text} |" in PAGES["checks"]
    for field in Record.__struct_fields__:
        assert f"`{field}`" in PAGES["agents"]
    for name, command in decisions.commands.items():
        row = re.search(rf"^\| `{name}\b.*", PAGES["commands"], re.MULTILINE)[0]
        flags = {parameter.opts[0] for parameter in command.params} - {"--dir", "--config-file", "--json"}
        assert set(re.findall(r"--[\w-]+", row)) == {flag for flag in flags if flag.startswith("--")}


def test_the_architecture_page_names_real_files():
    for path in re.findall(r"`(\w+/[\w/.]+)`", PAGES["architecture"]):
        assert (ROOT / path).exists() or (ROOT / "plugins/mkdocs_decisions" / path).exists(), path


def test_the_readme_shows_real_output(repo):
    write_log(repo.root / "docs/adr", LOG)
    repo.write({"requirements.txt": "flask\n"}).commit().write({"requirements.txt": "flask\nkafka-python\n"})
    shown = re.findall(r"```text\n\$ (.*?)\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    for (command, output), status in zip(shown, (1, 0), strict=True):
        real = repo.run(*shlex.split(command), status=status).stdout
        assert " ".join(output.replace("…", "").split()) in " ".join(real.split())


@pytest.mark.parametrize("text", examples("logs", "yaml")[:3])
def test_the_settings_for_several_logs_are_valid(text):
    assert parse_options(yaml.safe_load(text)) != Options()
