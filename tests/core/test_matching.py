"""Patterns and folding are written twice, in Python and in the site's script. One table holds both."""

import json

import pytest
from browser import chromium, served

from mkdocs_decisions.core import globs
from mkdocs_decisions.core.words.folding import fold
from support import ROOT, Repo, adr

PATTERNS, FOLDING = json.loads((ROOT / "tests/matching.json").read_text(encoding="utf-8")).values()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A browser, and the address of a site that has a record for each case."""
    files = {
        f"adr/p{at}/0001-a.md": adr("A", affects=json.dumps(case[:1])) for at, case in enumerate(PATTERNS)
    }
    files |= {f"adr/f{at}/0001-a.md": adr(case[1], body="-") for at, case in enumerate(FOLDING)}
    built = Repo(tmp_path_factory.mktemp("matching").resolve()).write(files).build()
    with served(built.root) as url, chromium() as browser:
        yield browser.new_page(), url


def test_patterns(site):
    page, url = site
    page.goto(f"{url}code-map/")
    for at, (pattern, path, expected) in enumerate(PATTERNS):
        page.locator("[name=path]").fill(path)
        in_browser = page.locator(f'[data-group] [data-id="p{at}/0001"]').count() == 1
        assert (globs.matches(pattern, globs.tree_of([path])), in_browser) == (expected, expected), pattern


def test_folding(site):
    page, url = site
    page.route("**/answers.json", lambda route: route.abort())  # or near words would be shown too
    page.goto(url)
    for at, (typed, title, expected) in enumerate(FOLDING):
        page.locator("decisions-list [name=text]").fill(typed)
        in_browser = page.locator(f'decisions-list a[href*="/f{at}/"]').count() == 1
        assert (fold(typed) in fold(title), in_browser) == (expected, expected), title
