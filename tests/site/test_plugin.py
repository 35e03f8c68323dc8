"""The plugin in real MkDocs builds: addresses, navigation, and the user's own pages."""

import json

import jsonschema
import pytest

from support import MATERIAL, Site, adr, words
from support.sites import HOME, PLUGINS, log


@pytest.mark.parametrize("folder", ["docs/adr", "adr"])
@pytest.mark.parametrize("directory_urls", [True, False])
@pytest.mark.parametrize("nav", ["", "nav: [index.md, guide.md]\n"])
def test_it_builds_wherever_the_log_is(repo, folder, directory_urls, nav):
    config = (
        f"{MATERIAL}{PLUGINS}{nav}site_url: https://example.org/sub/\nuse_directory_urls: {directory_urls}\n"
    )
    before = repo.write({**HOME, **log(folder), "mkdocs.yml": config}).snapshot()
    site = repo.mkdocs(config)
    page = "adr/0002-queues/" if directory_urls else "adr/0002-queues.html"
    assert site.index()["records"][1]["url"] == f"https://example.org/sub/{page}"
    assert site.index()["records"] == repo.json("index")["records"]
    assert site.dead_links("/sub/") == []
    assert {"ADR-0001: Use files superseded", "ADR-0002: Use queues accepted"} <= set(site.menu(page))
    assert "Why things are as they are." in words(site.article("adr/"))
    assert not site.has("adr/template") and not site.has("adr/template.html")
    assert {name: data for name, data in repo.snapshot().items() if not name.startswith("site/")} == before


def test_the_users_other_pages_stay_as_they_were(repo):
    def home(site):
        entries = json.loads(site.text("search/search_index.json"))["docs"]
        return str(site.article("")), [entry for entry in entries if not entry["location"].startswith("adr/")]

    repo.write({**HOME, **log("adr")})
    assert home(repo.mkdocs(MATERIAL)) == home(repo.mkdocs(MATERIAL + PLUGINS))


@pytest.mark.parametrize("entry", ["adr/", "adr/README.md", "adr/index.md"])
def test_the_log_goes_where_the_navigation_names_it(repo, entry):
    site = repo.write({**HOME, **log("adr")}).mkdocs(
        f"{MATERIAL}{PLUGINS}nav: [index.md, {{Why: {entry}}}, guide.md]\n"
    )
    menu = site.menu("")
    assert (menu[0], menu[1], menu[-1], len(menu)) == ("Home", "Overview", "Guide", 5)


def test_records_that_are_listed_by_hand_keep_their_titles(repo):
    nav = "nav: [index.md, guide.md, {Log: [{Mine: adr/0002-queues.md}]}]\n"
    menu = repo.write({**HOME, **log("docs/adr")}).mkdocs(MATERIAL + PLUGINS + nav).menu("")
    assert menu[-2:] == ["Mine accepted", "ADR-0001: Use files superseded"]


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs"])
def test_other_themes_stay_readable(repo, theme):
    site = repo.write({**HOME, **log("adr")}).mkdocs(f"site_name: Test\ntheme: {theme}\n{PLUGINS}")
    assert site.fields("adr/0001-files/")["Status"] == "superseded"
    assert "ADR-0001: Use files (superseded)" in words(site.page(""))


@pytest.mark.parametrize("folder", ["docs/adr", "adr"])
@pytest.mark.parametrize(("edit_uri", "branch"), [("", "main"), ("edit_uri: edit/next/docs/\n", "next")])
def test_edit_and_source_links_lead_to_the_real_file(repo, folder, edit_uri, branch):
    theme = "site_name: T\ntheme: {name: material, font: false, features: [content.action.edit]}\n"
    repo.write({**HOME, **log(folder)}).commit()
    page = repo.mkdocs(f"{theme}{PLUGINS}repo_url: https://github.com/o/r\n{edit_uri}").article(
        "adr/0001-files/"
    )
    hrefs = {link["href"] for link in page.select("a[href]")}
    assert {
        f"https://github.com/o/r/{verb}/{branch}/{folder}/0001-files.md" for verb in ("edit", "blob")
    } <= hrefs


def test_a_clash_says_how_to_rename_the_log(repo):
    repo.write({**HOME, **log("adr"), "docs/adr.md": "# Mine\n", "mkdocs.yml": MATERIAL + PLUGINS})
    assert "name: decision-log" in repo.run("mkdocs", "build", status=1).stderr
    site = repo.mkdocs(f"{MATERIAL}plugins: [{{decisions: {{dirs: [{{path: adr, name: why}}]}}}}]\n")
    assert site.has("why/0001-files") and words(site.article("adr/")) == "Mine"


def test_errors_fail_a_strict_build_and_hide_no_other_record(repo):
    repo.write(
        {**HOME, **log("docs/adr"), "docs/adr/0003-bad.md": b"\xff\xfe", "docs/adr/0004-d.md": "# D\n"}
    )
    site = repo.mkdocs(MATERIAL + PLUGINS, strict=False)
    assert [record["id"] for record in site.index()["records"]] == ["0001", "0002", "0004"]
    messages = repo.run("mkdocs", "build", "--strict", status=1).stderr
    assert "docs/adr/0003-bad.md:1: unreadable-file" in messages and "1 missing-status" in messages


def test_a_mistyped_setting_is_named(repo):
    repo.write(
        {**HOME, **log("adr"), "mkdocs.yml": f"{MATERIAL}plugins: [{{decisions: {{layout: wide}}}}]\n"}
    )
    assert "Use one of: table, inline" in repo.run("mkdocs", "build", status=1).stderr


def test_a_template_can_be_overridden(repo):
    repo.write({**HOME, **log("adr"), "mine/decisions/banner.html": "<aside>{{ banner.opening }}</aside>"})
    site = repo.mkdocs(f"site_name: T\ntheme: {{name: material, custom_dir: mine}}\n{PLUGINS}")
    assert words(site.article("adr/0002-queues/").aside) == "Status: accepted."


def test_with_no_configuration_the_overview_is_the_home_page(repo):
    before = repo.write(log("docs/adr")).snapshot()
    site = repo.build()
    assert site.index()["logs"] == [{"name": "adr", "url": "./"}]
    assert site.article("").select("decisions-list") and site.dead_links() == []
    assert {name for name in repo.snapshot() if not name.startswith("site/")} == set(before)
    assert "fonts.g" not in site.text("")


def test_the_index_fits_its_schema_and_builds_repeat(repo):
    def build(seed):
        repo.run("decisions", "build", env={"PYTHONHASHSEED": seed, "SOURCE_DATE_EPOCH": "1700000000"})
        return repo.snapshot()

    repo.write(log("adr"))
    assert build("1") == build("2")
    site = Site(repo.root / "site")
    schema, index = json.loads(site.text("decisions.schema.json")), site.index()
    jsonschema.validate(index, schema)
    index["records"][0]["status"] = "fine"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(index, schema)


def test_a_large_log_bounds_its_navigation_and_keeps_every_record_reachable(repo):
    site = repo.write({f"adr/{at:04}-a.md": adr(f"Choice {at}") for at in range(1, 121)}).build()
    records = [entry for entry in site.menu("adr/0060-a/") if entry.startswith("ADR-")]
    assert (len(records), records[4]) == (9, "ADR-0060: Choice 60 accepted")
    assert len(site.article("").select("tbody tr a")) == 120
