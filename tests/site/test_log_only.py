"""A team's site that cannot be built here does not stand between them and their log."""

import shlex

import pytest

from support import MATERIAL, Site, adr, eventually, words
from support.sites import serving

FILES = {
    "handbook/index.md": "# TEAM-PAGE\n",
    "handbook/pictures/flow.png": "a picture",
    "handbook/adr/0001-files.md": adr(
        "Files", "Green light", "![Flow](../pictures/flow.png) [Home](../index.md) $a^2$"
    ),
    "handbook/adr/0002-hidden.md": adr("TEAM-PAGE"),
    "handbook/adr/0003-ignored.md": adr("TEAM-PAGE"),
    ".gitignore": "0003-*\n",
}
CONFIG = """site_name: Bakery
docs_dir: handbook
theme: {name: not-installed}
hooks: [missing.py]
exclude_docs: 0002-*
repo_url: https://github.com/a/b
edit_uri: edit/dev/handbook/
markdown_extensions: [pymdownx.arithmatex, {absent: {call: !!python/name:absent.call ''}}]
plugins: [search, absent, {decisions: {statuses: {Green light: accepted}}}]
"""


def test_the_log_alone_is_built_by_our_settings(repo):
    site = repo.write({**FILES, "mkdocs.yml": CONFIG}).build("--log-only", "--strict", "--layout", "inline")
    assert [(record["status"], record["url"]) for record in site.index()["records"]] == [
        ("accepted", "adr/0001-files/")
    ]
    assert "Files" in words(site.article("")) and site.dead_links() == []
    assert not any(b"TEAM-PAGE" in path.read_bytes() for path in site.root.rglob("*") if path.is_file())
    page = site.article("adr/0001-files/")
    assert page.math and page.find("img", alt="Flow") and not page.select(".decision-fields tbody")
    assert {
        "https://github.com/a/b/blob/dev/handbook/index.md",
        "https://github.com/a/b/edit/dev/handbook/adr/0001-files.md",
    } <= {link.get("href") for link in page.select("a")}


@pytest.mark.parametrize(
    ("config", "named"),
    [
        (f"{MATERIAL}plugins: [tags, one, {{two: {{a: b}}}}]", "not installed here: one, two."),
        (f"{MATERIAL}plugins: {{one: {{}}, two: {{}}}}", "not installed here: one, two."),
        (f"{MATERIAL}plugins: [tags]\nhooks: [raises.py]", "also runs: tags, raises.py."),
        (f"{MATERIAL}hooks: [exits.py]", "SystemExit: No token"),
        ("site_name: Test\ntheme: absent", "absent"),
        (f"{MATERIAL}x: !!python/name:absent.call", "absent"),
    ],
)
def test_a_build_that_the_teams_site_stops_has_a_way_on(repo, config, named):
    hooks = {"raises.py": "raise OSError('No cairo')", "exits.py": "raise SystemExit('No token')"}
    repo.write({name: f"def on_files(files, config):\n    {line}\n" for name, line in hooks.items()})
    repo.write({"docs/index.md": "# Home\n", "adr/0001-a.md": adr("A"), "team.yml": config})
    error = repo.error("build", "-f", "team.yml")
    assert named in error["message"] and "--log-only" in error["message"]
    assert error["hint"] == "decisions build --log-only -f team.yml"
    repo.run(*shlex.split(error["hint"]))
    assert Site(repo.root / "site").has("adr/0001-a/index.html")


def test_an_error_of_the_log_is_not_laid_on_the_teams_site(repo):
    repo.write(
        {"docs/index.md": "# Home\n", "adr/0001-a.md": adr("A", date="2024-02-31"), "mkdocs.yml": MATERIAL}
    )
    assert "--log-only" not in repo.run("decisions", "build", "--strict", status=2).stderr


def test_serve_takes_it_too_and_follows_the_log_and_the_settings(repo):
    repo.write({**FILES, "mkdocs.yml": CONFIG})
    with serving(repo, "decisions", "serve", "--log-only") as (fetch, _):
        repo.write({"handbook/adr/0004-streams.md": adr("Use streams")})
        eventually(lambda: "Use streams" in fetch(""))
        repo.write({"mkdocs.yml": CONFIG.replace("light: accepted", "light: rejected")})
        eventually(lambda: '"rejected"' in fetch("decisions.json"))
