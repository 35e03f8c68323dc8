"""new: the next record, in the log's own style."""

from datetime import date

import pytest

from mkdocs_decisions import cli
from support import adr, read_one
from support.headers import BODY, STYLES


@pytest.fixture
def decisions(repo, monkeypatch):
    monkeypatch.chdir(repo.root)
    return lambda *arguments: cli.run(arguments)


@pytest.mark.parametrize("style", STYLES)
def test_a_new_record_reads_back_in_every_style(repo, decisions, style):
    title = 'Use "streams": a <T> | [b] & #1'
    repo.write({"adr/0001-a.md": STYLES[style] + BODY})
    assert decisions("new", title, "--supersedes", "1") == 0
    old, new = repo.records().values()
    assert (new.id, new.title, new.status, new.date) == ("0002", title, "proposed", date.today())
    assert (old.in_force, old.proposed_successors) == (True, ["0002"])
    assert repo.findings() == [] or "logo" in style or "contents" in style


@pytest.mark.parametrize(
    "style",
    ["front matter", "toml", "nygard", "bullets", "bold lines", "upright table", "russian", "chinese"],
)
def test_a_new_record_has_the_logs_own_header_style(repo, decisions, style):
    repo.write({"adr/0001-a.md": STYLES[style] + BODY})
    decisions("new", "B")
    old, new = (read_one(repo.text(name)).status_field for name in ("adr/0001-a.md", "adr/0002-b.md"))
    assert (new.style, new.label) == (old.style, old.label)


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("0009-a.md", "0010-cafe-menu.md"),
        ("ADR-009_a_b.md", "ADR-010_cafe_menu.md"),
        ("9-a.md", "10-cafe-menu.md"),
        ("0009-a/README.md", "0010-cafe-menu/README.md"),
        ("20200101-a.md", f"{date.today():%Y%m%d}-cafe-menu.md"),
        ("queues.md", "cafe-menu.md"),
    ],
)
def test_a_new_record_has_the_logs_own_naming(repo, last, expected):
    assert (
        repo.write({f"adr/{last}": adr("A")}).json("new", "../Café menu")["record"]["source"]
        == f"adr/{expected}"
    )


def test_a_new_record_comes_from_the_template(repo, decisions):
    template = "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Our own question\n\nAnswer it.\n"
    repo.write({"adr/template.md": template, "adr/0001-a.md": STYLES["nygard"]})
    decisions("new", "B")
    filled = template.replace("NUMBER. TITLE", "2. B").replace("DATE", str(date.today()))
    assert repo.text("adr/0002-b.md") == filled.replace("STATUS", "Proposed")


def test_new_never_overwrites_or_takes_a_used_number(repo):
    before = repo.write({"adr/queues.md": adr("Queues")}).snapshot()
    assert (repo.error("new", "Queues")["code"], repo.snapshot()) == ("would-overwrite", before)
    repo.write({"adr/0001-a.md": adr("A"), "adr/0002-b.md": b"\xff"})
    assert repo.json("new", "C")["record"]["id"] == "0003"
