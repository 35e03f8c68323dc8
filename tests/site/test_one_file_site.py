"""A log in one file was one page of a team's site. What led into it still does."""

import pytest
from browser import served
from playwright.sync_api import expect

from support import Repo, Site, words

LOG = """# Decisions

Kept by the bakers.[^who]

## Spring

<a id="night"></a>

### D-001: Bake at Night

Status: accepted[^vote]

#### Context

Power is cheap then.[^power] Unlike [rye](#rye), it is of [spring](#spring).

<a name="rye"></a>
### D-002 — Sell rye & café

Status: accepted

#### Context

It keeps.[^own] Not `[^power]`. <span id="shelf">On a shelf.</span>

[^own]: For a week.

### D-003: Lease vans {#vans}

Status: accepted

Two of them.

[^power]: By the [winter tariff](tariff.md).[^deep]

    It ends in March.

[^deep]: Of the town.
[^vote]: By five to two.
[^who]: All six.
[^unused]: Ask again.
"""
LEADS_TO = {
    "d-001-bake-at-night": "d-001/",
    "night": "d-001/",
    "context": "d-001/#context",
    "rye": "d-002/",
    "d-002-sell-rye-cafe": "d-002/",
    "d-002--sell-rye--café": "d-002/",
    "context_1": "d-002/#context",
    "shelf": "d-002/#shelf",
    "vans": "d-003/",
}
CONFIG = """site_name: Test
site_url: {url}
theme: {{name: material, font: false, features: [navigation.instant]}}
validation: {{anchors: warn}}
plugins: [search, {{decisions: {{dirs: [{place}]}}}}]
"""


def home(file, anchors):
    return "# Home\n\n" + "\n\n".join(f"[{anchor}]({file}#{anchor})" for anchor in anchors)


@pytest.fixture(scope="module", params=["decisions", "adr/2025"])
def built(request, tmp_path_factory):
    """The site, its address and the log's page. The second is a year's file, which is not the overview."""
    name, repo = request.param, Repo(tmp_path_factory.mktemp("one-file"))
    files = {
        "docs/index.md": home(f"{name}.md", [*LEADS_TO, "spring"]),
        f"docs/{name}.md": LOG,
        f"docs/{name.rpartition('/')[0]}/tariff.md": "# Tariff\n",
    }
    if "/" in name:
        files["docs/adr/README.md"] = "# All years\n"
    with served(repo.root / "site") as url:
        place = "docs/adr" if "/" in name else "docs/decisions.md"
        yield repo.write(files).mkdocs(CONFIG.format(url=url, place=place)), url, f"{name}/"


def test_no_link_is_dead(built):
    site, _, log = built
    assert site.dead_links() == []
    assert site.article(f"{log}d-001/").find("a", string="rye")["href"] == "../d-002/"


def test_links_and_bookmarks_lead_to_the_entry(browser, built):
    _, url, log = built
    with browser.new_context() as context:
        context.route(lambda other: not other.startswith(url), lambda route: route.abort())
        page = context.new_page()
        for anchor, target in LEADS_TO.items():
            page.goto(f"{url}{log}#{anchor}", wait_until="commit")
            expect(page).to_have_url(url + log + target, timeout=30_000)
        page.goto(url)
        page.get_by_role("link", name="rye", exact=True).click()
        expect(page).to_have_url(f"{url}{log}d-002/", timeout=30_000)
        page.go_back()
        expect(page.locator("h1")).to_have_text("Home")
        page.goto(f"{url}{log}#spring")
        expect(page.locator("h1")).to_have_text("Decisions")
        page.evaluate("location.hash = 'vans'")
        # The redirect may start twice, and `wait_for_url` would fail on the one that gives way.
        expect(page).to_have_url(f"{url}{log}d-003/", timeout=30_000)


def test_each_entry_has_its_own_footnotes(built):
    site, _, log = built
    notes = [
        "winter tariff",
        "ends in March",
        "Of the town",
        "five to two",
        "For a week",
        "All six",
        "Ask again",
    ]
    for page, own in {"": notes[5:6], "d-001/": notes[:4], "d-002/": notes[4:5], "d-003/": notes[6:]}.items():
        texts = [words(site.article(log + page)), *([site.text(f"{log}{page[:-1]}.md")] if page else [])]
        assert all([note for note in notes if note in text] == own for text in texts), page
    assert "[^" not in words(site.article(f"{log}d-001/"))


def test_anchors_of_the_teams_own_slugs_and_of_rows_are_kept(repo):
    log = "# Decisions\n\n## D-1: Bake\n\nStatus: accepted\n\n## Others\n\n"
    log += '| ID | Decision |\n|-|-|\n| D-2 | <a id="rye"></a>Rye |\n'
    repo.write(
        {"docs/decisions.md": log, "docs/index.md": home("decisions.md", ["D-1_Bake", "rye", "Others"])}
    )
    config = CONFIG.format(url="https://example.org/", place="docs/decisions.md")
    config += "markdown_extensions:\n- toc:\n    separator: _\n"
    config += "    slugify: !!python/object/apply:pymdownx.slugs.slugify {}\n"
    overview = repo.mkdocs(config).article("decisions/")
    assert [overview.find(id=old).find_next("a")["href"] for old in ("D-1_Bake", "rye")] == ["d-1/", "d-2/"]


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("https://github.com/a/b", "/blob/main/DECISIONS.md?plain=1#L9"),
        ("https://gitlab.com/a/b", "/-/blob/main/DECISIONS.md?plain=1#L9"),
        ("https://codeberg.org/a/b", "/src/branch/main/DECISIONS.md?display=source#L9"),
    ],
)
def test_the_source_link_opens_at_the_entry(repo, host, address):
    repo.write({"DECISIONS.md": LOG, ".decisions.yml": f"repo_url: {host}"}).commit().json("export", "out")
    assert f'href="{host}{address}"' in Site(repo.root / "out").text("decisions/d-001.md")
