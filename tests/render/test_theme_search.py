"""The theme's own search, and the step from it to the overview, in Chromium."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from browser import served
from playwright.sync_api import expect

from support import MATERIAL, Repo, adr
from support.sites import PLUGINS

# What a record says, and a query that finds it.
WORDS = [
    ("No AGPL here", "AGPL?"),
    ("We run SPIFFE/SPIRE", "SPIRE"),
    ("认证（Keycloak）", "keycloak"),
    ("使用Envoy转发", "envoy"),
    ("The broker (Pulsar), then", "(pulsar)"),
    ("It is “Vitess”—or not", "vitess"),
    ("Take org.apache.zookeeper", "zookeeper"),
    ("Both Solr&Lucene", "lucene"),
    ("With React+Redux", "redux"),
    ("Avec l'Ansible", "ansible"),
    ("Set driver=overlay", "overlay,"),
    ("Written in C++", "c++"),
    ("Only 1.25 will do", "1.25"),
]
FILES = {f"adr/{n:04}-x.md": adr(f"Record {n}", body=text) for n, (text, _) in enumerate(WORDS, 1)}
TEAMS = {
    "material": MATERIAL + "plugins: [{search: {separator: '[ ]+'}}, decisions]\n",
    "mkdocs": "site_name: T\ntheme: {name: mkdocs, highlightjs: false}\n" + PLUGINS,
    "readthedocs": "site_name: T\ntheme: {name: readthedocs, highlightjs: false}\n" + PLUGINS,
}
BOX = "#mkdocs-search-query, [data-md-component=search-query]"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("search")).write({**FILES, ".decisions.yml": "language: en"})
    repo.build("--site-dir", "own")
    repo.write({"docs/index.md": "# Home\n"})
    for name, config in TEAMS.items():
        repo.write({f"{name}.yml": config}).run("mkdocs", "build", "-f", f"{name}.yml", "-d", name)
    two = {"adr/0001-a.md": adr("A"), "web/0001-b.md": adr("B")}
    Repo(repo.root / "two").write({**two, ".decisions.yml": "dirs: [adr, web]\nlanguage: ja"}).build()
    return repo.root


@pytest.fixture(scope="module")
def root(folder):
    with served(folder) as url:
        yield url


@pytest.fixture
def page(browser, root):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.route(lambda url: not url.startswith(root), lambda route: route.abort())
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert errors == []


def type_in(page, query):
    box = page.locator(BOX)
    if not box.is_visible():  # MkDocs' own theme has it in a dialog
        page.locator("a[data-bs-target='#mkdocs_search_modal']").click()
    box.fill(query[:-1])
    box.press_sequentially(query[-1])


def test_words_are_found_beside_punctuation(page, root):
    page.goto(f"{root}own/")
    for number, (_, query) in enumerate(WORDS, 1):
        type_in(page, query)
        expect(page.locator(".md-search-result__item h1")).to_have_text([f"ADR-{number:04}: Record {number}"])


def test_a_teams_settings_are_left_alone(folder):
    for site, separator in [("material", "[ ]+"), ("mkdocs", r"[\s\-]+")]:
        index = json.loads((folder / site / "search/search_index.json").read_bytes())
        assert index["config"]["separator"] == separator


@pytest.mark.parametrize(
    ("start", "overview"),
    [
        ("own/adr/0002-x/", "/own/"),
        ("material/", "/material/adr/"),
        ("mkdocs/adr/0002-x/", "/mkdocs/adr/"),
        ("readthedocs/search.html", "/readthedocs/adr/"),
        ("two/site/web/0001-b/", "/two/site/"),
    ],
)
def test_one_step_leads_to_the_overviews_answers(page, root, start, overview):
    question = "can we use <b>AGPL</b> & C#?"
    page.goto(root + start)
    type_in(page, question)
    link = page.locator(".decision-ask")
    expect(link).to_contain_text(question)
    assert ("Ask the decisions" in link.inner_text()) == (not start.startswith("two"))
    link.click()
    expect(page.locator("decisions-list [name=text]")).to_have_value(question)
    url = urlsplit(page.url)
    assert (url.path, parse_qs(url.query)["text"]) == (overview, [question])


@pytest.mark.parametrize("start", ["own/?q=spire", "readthedocs/search.html?q=spire"])
def test_the_link_follows_a_query_that_the_theme_filled_in(page, root, start):
    page.goto(root + start)
    expect(page.locator(".decision-ask")).to_contain_text("spire")
    page.locator(BOX).fill("")
    expect(page.locator(".decision-ask")).to_be_hidden()


@pytest.mark.parametrize(("query", "count", "address"), [("spire", 1, "0002-x"), ("zebra", 0, "text=zebra")])
def test_enter_opens_the_best_result_or_else_the_overview(page, root, query, count, address):
    page.goto(f"{root}own/timeline/")
    type_in(page, query)
    expect(page.locator(".md-search-result__meta")).to_contain_text("1 matching" if count else "No matching")
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: address in url)
