"""The host loads its own Mermaid, in Chromium. No other host can be reached."""

import re

import pytest
from browser import served
from playwright.sync_api import expect

from support import MATERIAL, Site, adr

DIAGRAM = "```mermaid\ngraph LR\n  shop --> depot\n```\n"
STAND_IN = "window.mermaid = {initialize() {}, render: async () => ({svg: '<p>Drawn</p>'})};"
FENCES = """markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - {name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format ''}
"""


@pytest.fixture
def scripts_from_elsewhere(browser):
    """Opens a page until its diagram is drawn, and returns the scripts that it asked other hosts for."""

    def visit(url):
        asked = []

        def answer(route):
            asked.append(route.request.url)
            route.fulfill(body=STAND_IN)

        with browser.new_context() as context:
            context.route(lambda other: not other.startswith("http://127.0.0.1:"), answer)
            page = context.new_page()
            page.goto(url)
            expect(page.locator("div.mermaid")).to_be_visible()
        return asked

    return visit


def fetched_by_the_theme(site):
    (bundle,) = site.root.glob("assets/javascripts/bundle*.js")
    return re.findall(r'"https://([^"]+\.js)"', bundle.read_text(encoding="utf-8"))


@pytest.mark.parametrize("has_site_url", [True, False])
def test_the_privacy_plugin_serves_mermaid_from_the_site(repo, scripts_from_elsewhere, has_site_url):
    repo.write({"docs/index.md": f"# Home\n\n{DIAGRAM}", "adr/0001-a.md": adr("A", body=DIAGRAM)})
    wanted = fetched_by_the_theme(repo.mkdocs(MATERIAL))
    repo.write({f".cache/plugin/privacy/assets/external/{path}": STAND_IN for path in wanted})
    with served(repo.root) as url:
        address = f"site_url: {url}site/\n" * has_site_url
        repo.mkdocs(f"{MATERIAL}{address}{FENCES}plugins: [search, privacy, decisions]\n")
        assert scripts_from_elsewhere(f"{url}site/") == []
        assert scripts_from_elsewhere(f"{url}site/adr/0001-a/") == []


def test_zensical_loads_its_own_mermaid(repo, scripts_from_elsewhere):
    repo.write({"adr/0001-a.md": adr("A", body=DIAGRAM)}).json("export", "docs")
    repo.write({"zensical.toml": '[project]\nsite_name = "Test"\n[project.theme]\nfont = false\n'})
    repo.run("zensical", "build")
    own = [f"https://{path}" for path in fetched_by_the_theme(Site(repo.root / "site")) if "mermaid" in path]
    with served(repo.root) as url:
        assert scripts_from_elsewhere(f"{url}site/adr/0001-a/") == own != []
