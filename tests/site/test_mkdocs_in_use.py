"""MkDocs as teams use it: its flags and settings, and plugins that move or multiply pages."""

import json

import pytest
from browser import free_port

from support import MATERIAL, adr, words

HOME = {"docs/index.md": "# Home\n", "docs/guide.md": "# Guide\n"}
OURS = f"{MATERIAL}plugins: [decisions]\n"
VIEWS = ["Timeline", "Code map", "Review"]
RECORDS = ["ADR-0001: A accepted", "ADR-0002: B accepted"]
in_both_orders = pytest.mark.parametrize("order", [1, -1])


def log(folder):
    return {f"{folder}/0001-a.md": adr("A"), f"{folder}/0002-b.md": adr("B", body="As ADR-1 says.")}


def beside(plugin, order, ours="decisions"):
    return f"{MATERIAL}plugins: [{', '.join([plugin, ours][::order])}]\n"


def test_a_dirty_build_takes_the_banner_down(repo):
    site = repo.write({**HOME, **log("docs/adr")}).mkdocs(OURS)
    repo.write({"docs/adr/0003-c.md": adr("C", supersedes=1)}).run("mkdocs", "build", "--dirty")
    assert site.fields("adr/0001-a/")["Superseded by"] == "ADR-0003: C accepted"


@pytest.mark.parametrize(
    ("setting", "link"),
    [
        ("edit_uri_template: 'edit/dev/docs/{path}'", "https://github.com/o/r/edit/dev/adr/0001-a.md"),
        ("edit_uri: edit/master/docs/", "https://github.com/o/r/edit/master/adr/0001-a.md"),
        ("edit_uri: https://example.org/ide/docs", "https://example.org/ide/adr/0001-a.md"),
        ("edit_uri: ''", None),
    ],
)
def test_edit_links_for_a_log_outside(repo, setting, link):
    config = OURS.replace("false", "false, features: [content.action.edit]")
    site = repo.write({**HOME, **log("adr")}).mkdocs(f"{config}repo_url: https://github.com/o/r\n{setting}\n")
    assert [link["href"] for link in site.page("adr/0001-a/").select("[rel=edit]")] == [link] * bool(link)


@pytest.mark.parametrize(
    ("text", "validation", "fails"),
    [
        ("[a](../gone.md)", "{}", True),
        ("![a](gone.png)", "{}", True),
        ("[a](../gone.md)", "{links: {not_found: info}}", False),
        ("[a](gone) [b](/gone.md) [c](0001-a.md#gone) <img src='gone.png'>", "{}", False),
        ("[a](0001-a.md#gone)", "{anchors: warn}", True),
        ("[a](/gone.md)", "{absolute_links: relative_to_docs}", True),
        ("[a](../gone.md) <!-- decisions-ignore: broken-link -->", "{}", False),
    ],
)
def test_a_broken_link_is_reported_at_the_level_of_validation(repo, text, validation, fails):
    repo.write({**HOME, **log("docs/adr"), "docs/adr/0003-c.md": adr("C", body=text)})
    done = repo.write({"mkdocs.yml": f"{OURS}validation: {validation}\n"}).run(
        "mkdocs", "build", "-s", status=fails
    )
    assert ("WARNING -  docs/adr/0003-c.md:8: broken-link" in done.stderr) == fails


@pytest.mark.parametrize(
    ("nav", "tabs"),
    [
        ("[index.md, adr/0001-a.md]", ["Home", "ADR-0001: A", "Decisions"]),
        ("[index.md, {Guide: [guide.md, adr/0001-a.md]}]", ["Home", "Guide", "Decisions"]),
        ("[index.md, {Why: adr/}, {Guide: [guide.md, adr/0001-a.md]}]", ["Home", "Why", "Guide"]),
        ("[index.md, {Why: adr/}, {First: ../adr/0001-a.md}]", ["Home", "Why", "First"]),
    ],
)
def test_one_record_listed_by_hand_leaves_the_rest_in_their_section(repo, nav, tabs):
    config = OURS.replace("false", "false, features: [navigation.tabs]")
    site = repo.write({**HOME, **log("adr")}).mkdocs(f"{config}nav: {nav}\n")
    page = site.page("adr/0002-b/")
    assert [words(tab) for tab in page.select(".md-tabs__link")] == tabs
    assert "Guide" not in words(page.select_one(".md-nav--primary .md-nav__item--active"))


@in_both_orders
@pytest.mark.parametrize("folder", ["adr", "docs/adr"])
def test_literate_nav_puts_the_overview_first(repo, order, folder):
    summary = "* [Home](index.md)\n* [Why](adr/)\n* [Guide](guide.md)\n"
    site = repo.write({**HOME, **log(folder), "docs/SUMMARY.md": summary}).mkdocs(
        beside("literate-nav", order)
    )
    assert site.menu("")[2:] == [*VIEWS, *RECORDS, "Guide"]


def test_a_page_links_to_a_record_by_its_real_path(repo):
    home = "# Home\n\n[a](../adr/0001-a.md#decision) [b](../adr/) [c](adr/0002-b.md)\n"
    site = repo.write({**HOME, **log("adr"), "docs/index.md": home}).mkdocs(OURS)
    assert [link["href"] for link in site.article("").select("p a")] == [
        "adr/0001-a/#decision",
        "adr/",
        "adr/0002-b/",
    ]


def test_a_log_that_docs_dir_links_to_is_published_once(repo):
    (repo.write({**HOME, **log("adr")}).root / "docs/why").symlink_to("../adr")
    site = repo.mkdocs(OURS)
    assert site.fields("why/0001-a/")["Source"] == "adr/0001-a.md" and not site.has("adr")


@in_both_orders
@pytest.mark.parametrize(("name", "alias"), [("billing", "billing"), ("Billing API", "billing-api")])
def test_monorepo(repo, order, name, alias):
    included = {"svc/mkdocs.yml": f"site_name: {name}\nnav: [index.md]\n", "svc/docs/index.md": "# Billing\n"}
    repo.write({**HOME, **log("docs/adr"), **log("svc/docs/adr"), **included})
    config = beside("monorepo", order, "{decisions: {dirs: [docs/adr, svc/docs/adr]}}")
    site = repo.mkdocs(f"{config}nav: [index.md, guide.md, {{Billing: '!include ./svc/mkdocs.yml'}}]\n")
    pages = sorted(path.relative_to(site.root).as_posix() for path in site.root.rglob("0001-a"))
    assert pages == ["adr/0001-a", f"{alias}/adr/0001-a"]
    assert site.fields(pages[1])["Source"] == "svc/docs/adr/0001-a.md" and site.dead_links() == []
    assert site.index()["records"] == repo.json("index")["records"]


@in_both_orders
def test_mike(repo, order):
    repo.write(
        {**HOME, **log("adr"), "mkdocs.yml": f"{beside('mike', order)}site_url: https://example.org/\n"}
    )
    repo.commit().git("config", "user.name", "test")
    repo.git("config", "user.email", "test@example.org")
    repo.run("mike", "deploy", "2.0")
    index = json.loads(repo.git("show", "gh-pages:2.0/decisions.json"))
    assert index["records"][0]["url"] == "https://example.org/2.0/adr/0001-a/"


@in_both_orders
@pytest.mark.parametrize(
    ("folder", "structure"), [("adr", "suffix"), ("docs/adr", "suffix"), ("adr", "folder")]
)
def test_static_i18n(repo, order, folder, structure):
    languages = "[{locale: en, name: English, default: true}, {locale: fr, name: French}]"
    home = "docs/index.md" if structure == "suffix" else "docs/en/index.md"
    french = {f"{folder}/0001-a.fr.md": adr("En français")} if structure == "suffix" else {}
    repo.write({home: "# Home\n", **log(folder), **french})
    site = repo.mkdocs(beside(f"{{i18n: {{docs_structure: {structure}, languages: {languages}}}}}", order))
    urls = [record["url"] for record in site.index()["records"]]
    assert urls == ["adr/0001-a/", *["fr/adr/0001-a/"] * len(french), "adr/0002-b/"]
    assert (site.fields("adr/0002-b/")["Status"], site.fields("fr/adr/0002-b/")["Statut"]) == (
        "accepted",
        "acceptée",
    )
    assert site.dead_links() == []
    assert set(RECORDS) < set(site.menu("")) and len(site.menu("fr/")) == len(site.menu(""))
    assert ("En français" in words(site.article("fr/adr/0001-a/").h1)) == bool(french)


@pytest.mark.parametrize("command", ["build", "serve"])
@pytest.mark.parametrize(
    ("config", "error"),
    [("site_name: x\ntheme: nothing\n", "Unrecognised theme"), (OURS, "would be published")],
)
def test_an_error_is_printed_once(repo, command, config, error):
    repo.write({**HOME, **log("adr"), "docs/adr.md": "# Mine\n", "mkdocs.yml": config})
    flags = ["--port", free_port()] if command == "serve" else []
    assert repo.run("decisions", command, *flags, status=2).stderr.count(error) == 1


@pytest.mark.parametrize("config", [{}, {"mkdocs.yml": MATERIAL}])
def test_an_export_links_to_the_teams_pages_or_says_that_it_cannot(repo, config):
    repo.write({**HOME, **config, "adr/0001-a.md": adr("A", body="See [the guide](../docs/guide.md).")})
    assert "docs/guide.md is plain text" in repo.json("export", "out")["warnings"][0]
    assert repo.json("export", "docs/log")["warnings"] == []
    link = repo.mkdocs(MATERIAL).article("log/adr/0001-a/").find("a", string="the guide")
    assert link["href"] == "../../../guide/"
