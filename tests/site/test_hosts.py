"""Other generators, other plugins, other tools' records, and installs outside the checkout."""

import shutil
import sys

import pytest

from support import MATERIAL, ROOT, Repo, adr, words

LOG = {
    "adr/0001-files.md": adr("Use files", "superseded", supersededBy=2, tags="[storage]"),
    "adr/0002-queues.md": adr("Use queues", body="Unlike ADR-1: `{{ name }}`, {% raw.", supersedes=1),
}
BESIDE = """
site_url: https://example.org/
extra: {name: macro}
plugins:
  - search
  - tags
  - blog
  - macros
  - awesome-nav
  - redirects: {redirect_maps: {old.md: adr/0002-queues.md}}
  - decisions
  - llmstxt: {sections: {All: [index.md, adr/0*.md]}}
"""


@pytest.mark.parametrize("inside", ["", "docs/"])
def test_beside_other_plugins(repo, inside):
    log = {
        inside + name: text.replace("`{{ name }}`, {% raw", "plain") if inside else text
        for name, text in LOG.items()
    }
    pages = {
        "docs/index.md": "# Home\n\nA {{ name }}.\n",
        "docs/tags.md": "# Tags\n\n<!-- material/tags -->\n",
        "docs/blog/index.md": "# Blog\n",
        "docs/blog/posts/a.md": "---\ndate: 2024-01-01\n---\n# Post\n\n[Why](../../adr/0002-queues.md)\n",
        "docs/.nav.yml": "nav: [index.md, '*']\n",
    }
    site = repo.write({**log, **pages}).mkdocs(MATERIAL + BESIDE)
    assert "A macro." in words(site.article(""))
    assert inside or "{{ name }}, {% raw." in words(site.article("adr/0002-queues/"))
    assert "ADR-0001: Use files" in words(site.article("tags/"))
    assert "adr/0002-queues/" in site.text("old/")
    assert "adr/0002-queues/index.md" in site.text("llms.txt") and "## In force" in site.text("adr/llms.txt")
    assert site.menu("").count("ADR-0002: Use queues accepted") == 1
    assert site.dead_links() == []


def test_under_properdocs(repo):
    repo.write({**LOG, "docs/index.md": "# Home\n"})
    site = repo.mkdocs(f"{MATERIAL}plugins: [search, decisions]\n", "properdocs")
    assert site.fields("adr/0001-files/")["Superseded by"] == "ADR-0002: Use queues accepted"
    assert "ADR-0002: Use queues accepted" in site.menu("") and site.dead_links() == []


OTHER_TOOLS = {
    "mkdocs-material-adr": (
        "---\n    title: 0001 Old\n    adr:\n        author: team\n        created: 01-Aug-2023\n"
        "        status: superseded\n        superseded_by: 0002-new\n---\nText.\n",
        "---\ntitle: 0002 New\nadr:\n  created: 02-Aug-2023\n  status: accepted\n  extends: "
        "[0001-old]\n---\n",
    ),
    "mkdocs-decision-records": (
        "---\nid: 001\ntitle: Old\nstatus: superseded\nsuperseded_by: 002\ndate: 2023-08-01\nticket: "
        "X-1\n---\n",
        "---\nid: 002\ntitle: New\nstatus: accepted\ndate: 2023-08-02\ndeciders:\n  - team\n---\n",
    ),
    "adr-tools": (
        "# 1. Old\n\nDate: 2023-08-01\n\n## Status\n\nSuperceded by [2. New](0002-new.md)\n",
        "# 2. New\n\nDate: 2023-08-02\n\n## Status\n\nAccepted\n\nSupercedes [1. Old](0001-old.md)\n",
    ),
    "log4brains": (
        "# Old\n\n- Status: superseded by [0002-new](0002-new.md)\n- Date: 2023-08-01\n",
        "# New\n\n- Status: accepted\n- Date: 2023-08-02\n\n## Links\n\n"
        "- Supersedes [0001-old](0001-old.md)\n",
    ),
    "adrkit": (
        '---\nid: "0001"\ntitle: Old\nstatus: superseded\nsupersededBy: "0002"\ndate: 2023-08-01\n---\n',
        '---\nid: "0002"\ntitle: New\nstatus: accepted\nsupersedes: ["0001"]\ndate: 2023-08-02\n---\n',
    ),
}


@pytest.mark.parametrize("tool", OTHER_TOOLS)
def test_other_tools_records_need_no_edit(repo, tool):
    repo.write(dict(zip(["docs/adr/0001-old.md", "docs/adr/0002-new.md"], OTHER_TOOLS[tool], strict=True)))
    assert [
        (record.title, record.in_force, str(record.date), record.current)
        for record in repo.records().values()
    ] == [
        ("Old", False, "2023-08-01", ["0002"]),
        ("New", True, "2023-08-02", []),
    ]
    assert [finding.code for finding in repo.load().check() if finding.severity == "error"] == []


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_outside_the_checkout(repo, origin):
    """The wheel goes with the lowest version of each dependency that we declare, and without the extra."""
    source = Repo(repo.root.parent / "source")
    shutil.copytree(ROOT / "plugins", source.root / "plugins", ignore=shutil.ignore_patterns("__pycache__"))
    source.write(
        {name: (ROOT / name).read_bytes() for name in ("pyproject.toml", "README.md", "LICENSE")}
    ).commit()
    source.run("uv", "venv", "--python", sys.executable, "env")
    install = ["uv", "pip", "install", "--python", "env"]
    if origin == "wheel":
        source.run("uv", "build", "--wheel", "--python", sys.executable)
        source.run(
            *install, "--resolution", "lowest-direct", "-r", "pyproject.toml", *source.root.glob("dist/*.whl")
        )
    else:
        source.run(*install, f"git+{source.root.as_uri()}")
    command = source.root / "env/bin/decisions"
    repo.write({f"odd/{name}": text for name, text in LOG.items()}).run(
        command, "build", "--strict", "--dir", "odd/adr"
    )
    page = repo.text("site/adr/0001-files/index.html")
    assert "decisions.css" in page and "decision-banner--superseded" in page
    assert ".decision-banner" in repo.text("site/assets/decisions/decisions.css")
    assert "pip install" in repo.run(command, "mcp", status=2).stderr
