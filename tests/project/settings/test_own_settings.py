"""`.decisions.yml`: settings for a team with no MkDocs site."""

import pytest

from support import MATERIAL, adr, words

LOG = {"why/0001-a.md": adr("A", "Green light"), "other/0001-b.md": adr("B", "Green light")}
OWN = "dirs: [why]\nstatuses: {Green light: accepted}\n"


def test_it_dresses_the_site_and_keeps_the_home_page(repo):
    more = "title: <b>Quay</b> & co\nlanguage: de-AT\nsite_url: https://example.org/x\nrepo_url: https://github.com/o/r\n"
    site = repo.write({**LOG, ".decisions.yml": OWN + more}).build()
    home = site.page("")
    assert words(home.select_one(".md-header__topic")) == "<b>Quay</b> & co" and home.html["lang"] == "de"
    assert home.select("decisions-list") and "https://example.org/x/why/0001-a/" in site.text("sitemap.xml")
    assert site.index()["records"] == repo.json("index", cwd="other")["records"]
    assert site.index()["records"][0]["url"] == "https://example.org/x/why/0001-a/"
    assert "https://github.com/o/r/blob/main/why/0001-a.md" in site.text("why/0001-a/")


@pytest.mark.parametrize(("block", "title"), [("{}", "A"), ("{dirs: [../other]}", "B")])
def test_mkdocs_yml_wins_key_by_key_and_each_has_its_own_folder(repo, block, title):
    config = f"{MATERIAL}plugins: [{{decisions: {block}}}]\n"
    repo.write({**LOG, ".decisions.yml": OWN, "web/mkdocs.yml": config, "web/docs/index.md": "# Home\n"})
    repo.run("mkdocs", "build", "--strict", cwd="web")
    assert f'"title": "{title}"' in repo.text("web/site/decisions.json")
    assert [(record["title"], record["status"]) for record in repo.json("list", cwd="web")["records"]] == [
        (title, "accepted")
    ]


def test_config_file_may_name_it(repo):
    repo.write({**LOG, "conf/.decisions.yml": "dirs: [../other]\n"})
    assert repo.build("-f", "conf/.decisions.yml").index()["records"][0]["title"] == "B"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("titel: x", "There is no setting `titel`"),
        ("layout: wide", "table, inline"),
        ("language: no", "Put it in quotes"),
        ("language: klingon", "`language` cannot be"),
        ("site_url: example.org", "https://"),
        ("title: x\n  y: [", ".decisions.yml:2"),
    ],
)
def test_a_mistake_names_the_file(repo, text, named):
    error = repo.write({"adr/0001-a.md": adr("A"), ".decisions.yml": text}).error("build")
    assert (
        error["code"] == "invalid-config"
        and named in error["message"]
        and ".decisions.yml" in error["message"]
    )
