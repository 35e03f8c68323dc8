"""The site in Chromium. Without a browser these fail; they never skip."""

import json
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser import served
from playwright.sync_api import expect

from mkdocs_decisions.core.queries.governing import GROUPS
from support import Repo, Site, adr

CONFIG = """
site_name: Test
site_url: {url}
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - {{media: "(prefers-color-scheme: light)", scheme: default, toggle: {{icon: material/eye, name: Dark}}}}
    - {{media: "(prefers-color-scheme: dark)", scheme: slate, toggle: {{icon: material/eye, name: Light}}}}
plugins: [search, {{decisions: {{publish_citations: true, layout: {layout}}}}}]
"""
WIDE = f"| a | b |\n|-|-|\n| {'wide' * 40} | `{'x' * 90}` |\n\nhttps://example.org/{'long' * 40}"
FILES = {
    "docs/index.md": "# Home\n",
    ".decisions.yml": "title: Test\n",
    "adr/README.md": "# Decisions\n\nWhy things are as they are.\n",
    "adr/0001-files.md": adr(
        "Store in files", "superseded", supersededBy=2, date="2021-01-01", affects="[src/pay]"
    ),
    "adr/0002-queues.md": adr(
        "Store in queues",
        body=f"Unlike ADR-0001, we queue.\n\n{WIDE}",
        supersedes=1,
        date="2022-01-01",
        tags="[io]",
        deciders="[ops]",
        reviewBy="2023-01-01",
        affects=f"['src/{{pay,ship}}/**', '!src/pay/old.py', 'app/[id]/*.ts', '{'deep/' * 30}x']",
    ),
    "adr/0003-money.md": adr(
        "Count café money",
        body="`src/pay/` rounds.\n\n## Alternatives\n\n- Floats\n- <b>Strings</b>",
        date="2023-01-01",
        amends=2,
        tags="[io]",
    ),
    "adr/0004-streams.md": adr(
        "Use streams", "proposed", supersedes=2, affects="['**/*.py']", reviewBy="2023-01-01"
    ),
    "adr/web/0005-forms.md": adr("Plain forms", "rejected", relatesTo="[3]", conflictsWith="[2]"),
    "adr/web/0006-hold.md": adr("Wait", "on hold"),
    "adr/web/0007-odd.md": adr("Odd", "Accepted, since overtaken"),
    "src/web.js": "// ADR-0003\n",
}
PAGES = [
    "",
    "0001-files/",
    "0002-queues/",
    "0004-streams/",
    "web/0007-odd/",
    "timeline/",
    "graph/",
    "ruled-out/",
    "code-map/?path=src/pay/a.py",
    "review/",
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Repo(tmp_path_factory.mktemp("browser")).write(FILES).commit()


@pytest.fixture(scope="module")
def root(project):
    """The address of the repository's folder, so that each site stands under a sub-path."""
    with served(project.root) as url:
        for layout in ("inline", "table"):
            project.write({"mkdocs.yml": CONFIG.format(url=f"{url}{layout}/", layout=layout)})
            project.run("mkdocs", "build", "--strict", "-d", layout)
        yield url


@pytest.fixture
def visit(browser, root):
    """Opens a page under the overview. Any error, missing file or request to another host fails the test."""
    problems, contexts = [], []

    def refuse(route):
        problems.append(route.request.url)
        route.abort()

    def open_page(path="", base="table/adr/", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.route(lambda url: not url.startswith(root), refuse)
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("response", lambda response: response.status >= 400 and problems.append(response.url))
        page.goto(root + base + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def expect_rows(page, *numbers):
    expect(page.locator("decisions-list .decision-number")).to_have_text(
        [f"{number:04}" for number in numbers]
    )


@pytest.mark.parametrize(
    ("label", "value", "numbers"),
    [
        ("Status", "accepted", [2, 3, 7]),
        ("In force", "no", [1, 4, 5]),
        ("Tag", "io", [2, 3]),
        ("Folder", "web", [5, 6, 7]),
        ("Decider", "ops", [2]),
        ("Year", "2021", [1]),
        ("Sort", "newest", [3, 2, 1, 7, 6, 5, 4]),
    ],
)
def test_filters(visit, label, value, numbers):
    page = visit()
    page.get_by_role("combobox", name=label).select_option(value)
    expect_rows(page, *numbers)


def test_a_view_can_be_shared(visit):
    page = visit()
    page.locator("[name=text]").fill("CAFE")
    page.locator("[name=tag]").select_option("io")
    shared = visit(page.url.partition("/adr/")[2])
    expect_rows(shared, 3)
    expect(shared.locator("[name=text]")).to_have_value("CAFE")
    shared.get_by_role("button", name="Clear").last.click()
    expect_rows(shared, 1, 2, 3, 4, 5, 6, 7)
    assert "?" not in shared.url


def test_without_javascript_the_list_is_whole(visit):
    page = visit("?status=rejected", java_script_enabled=False)
    expect_rows(page, 1, 2, 3, 4, 5, 6, 7)
    expect(page.locator("decisions-list form")).to_be_hidden()


def test_the_code_map_agrees_with_explain(visit, project):
    paths = [
        "src/pay/a.py",
        "src/pay/old.py",
        "./src\\ship\\b.go",
        "src/web.js",
        "src/pay",
        "app/[id]/p.ts",
        "app/i/p.ts",
    ]
    page = visit("code-map/")
    for path, explained in zip(paths, project.load().explain(paths), strict=True):
        page.locator("[name=path]").fill(path)
        for group in GROUPS:
            shown = page.locator(f"[data-group={group}] li").evaluate_all(
                "all => all.map(li => li.dataset.id)"
            )
            assert shown == [record.id for record in getattr(explained, group)], (path, group)
    expect(visit(f"code-map/?path={quote(paths[0])}").locator("[data-group]")).to_have_count(4)


def test_a_link_previews_its_record_on_hover_and_focus(visit):
    page = visit("0002-queues/")
    link, card = page.get_by_role("link", name="ADR-0001", exact=True), page.get_by_role("tooltip")
    expect(link).to_have_css("text-decoration-line", "line-through")
    link.hover()
    expect(card).to_have_text("ADR-0001: Store in filessupersededWe choose store in files.")
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)
    link.focus()
    expect(card).to_be_visible()


def test_graph_links_and_filters_work_across_instant_navigation(visit):
    page = visit("graph/")
    page.wait_for_load_state("networkidle")
    page.locator("decisions-graph a", has_text="Use streams").click()
    expect(page.locator("h1")).to_have_text("ADR-0004: Use streams")
    page.locator("decisions-graph a", has_text="Store in queues").click()
    expect(page.locator("h1")).to_have_text("ADR-0002: Store in queues")
    page.wait_for_load_state("networkidle")  # Material loads an SVG link's page whole
    page.evaluate("window.sameDocument = true")
    page.get_by_role("link", name="All decisions").click()
    page.locator("[name=status]").select_option("rejected")
    expect_rows(page, 5)
    page.get_by_role("table").get_by_role("link", name="Plain forms").click()
    expect(page.locator("h1")).to_have_text("ADR-0005: Plain forms")
    page.go_back()
    expect_rows(page, 5)
    assert page.evaluate("window.sameDocument")


def test_the_keyboard_is_enough(visit):
    page = visit()
    page.locator("[name=text]").focus()
    page.keyboard.type("streams")
    expect_rows(page, 4)
    for _ in range(9):  # seven lists, Clear, the row
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("ADR-0004: Use streams")
    page.locator("decisions-graph a", has_text="Store in queues").focus()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("ADR-0002: Store in queues")


def test_a_short_address_and_copying(visit, project):
    page = visit("0003/#decision", permissions=["clipboard-read", "clipboard-write"])
    page.wait_for_url("**/0003-money/#decision")
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == project.text("adr/0003-money.md")


def test_search_puts_the_live_record_first(visit):
    page = visit("timeline/")
    page.locator("[data-md-component=search-query]").press_sequentially("store in")
    expect(page.locator(".md-search-result__link").first).to_contain_text("ADR-0002")
    expect(page.locator(".md-search-result")).to_contain_text("(superseded)")


def test_print_keeps_the_banner_and_drops_the_controls(visit):
    page = visit("0001-files/")
    page.emulate_media(media="print")
    expect(page.locator(".decision-banner")).to_be_visible()
    expect(page.locator(".decision-actions")).to_be_hidden()


EVERY_KIND = [("table/adr/", path) for path in PAGES] + [("inline/adr/", "0002-queues/")]


@pytest.mark.parametrize(("base", "path"), EVERY_KIND)
def test_accessible_and_narrow(visit, base, path):
    """Contrast goes by the scheme and layout by the width, so each is tried once."""
    page = visit(path, base, reduced_motion="reduce")
    for name, width in (("default", 1300), ("slate", 390)):
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate("(name) => document.querySelector(`input[data-md-color-scheme=${name}]`).click()", name)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", name)
        page.wait_for_function("document.getAnimations().every((motion) => motion.playState !== 'running')")
        violations = Axe().run(page, context={"include": ["[class*=decision-]"]}).response["violations"]
        serious = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
        assert [
            (violation["id"], violation["nodes"][0]["html"], violation["nodes"][0]["failureSummary"])
            for violation in serious
        ] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_zensical_builds_an_export_into_a_working_site(visit, project, repo, root):
    project.json("export", repo.root / "docs")
    repo.write({"zensical.toml": '[project]\nsite_name = "Test"\n[project.theme]\nfont = false\n'})
    repo.run("zensical", "build")
    site = Site(repo.root / "site")
    assert site.dead_links() == []
    assert all(
        site.has(record[key])
        for record in json.loads(site.text("decisions.json"))["records"]
        for key in ("url", "markdown_url")
    )
    (repo.root / "site").rename(project.root / "zensical")
    page = visit(base="zensical/")
    page.locator("[name=status]").select_option("superseded")
    expect_rows(page, 1)
    page.locator(".decision-row-title").click()
    expect(page.locator(".decision-banner")).to_have_css("border-left-width", "8px")
    page.locator(".decision-banner a").click()
    expect(page.locator(".decision-fields")).to_contain_text("path:src/{pay,ship}/**")
    expect(page.locator("h1")).to_have_text("ADR-0002: Store in queues")
    page.locator("decisions-graph a", has_text="Store in files").click()
    expect(page.locator("h1")).to_have_text("ADR-0001: Store in files")


# As Backstage TechDocs shows a page. It keeps attributes, and of the stylesheets only the theme's.
STRIP = """() => document.querySelectorAll("style, foreignObject, link[href*='decisions.css']")
  .forEach((element) => element.remove())"""


@pytest.mark.parametrize("path", ["graph/", "0002-queues/"])
def test_a_drawing_needs_no_stylesheet_and_no_script(visit, path):
    page = visit(path, java_script_enabled=False)
    page.evaluate(STRIP)
    expect(page.locator("decisions-graph text", has_text="Store in files")).to_be_visible()
    edge = page.locator("decisions-graph .decision-edge--supersedes path").first
    expect(edge).to_have_css("fill", "none")
    expect(edge).not_to_have_css("stroke", "none")
    expect(page.locator("article input:visible")).to_have_count(0)


def test_a_dead_record_shows_with_no_stylesheet(visit):
    page = visit("0002-queues/", java_script_enabled=False)
    page.evaluate(STRIP)
    expect(page.get_by_role("link", name="ADR-0001", exact=True)).to_have_css(
        "text-decoration-line", "line-through"
    )


def test_what_was_ruled_out_can_be_filtered(visit):
    page = visit("ruled-out/")
    names = page.locator("decisions-list .decision-option")
    expect(names).to_have_text(["Floats", "Strings", "Plain forms"])
    page.get_by_label("Record in force").select_option("yes")
    page.locator("[name=text]").fill("float")
    expect(names).to_have_text(["Floats"])
    expect(page.locator("decisions-list .decision-where")).to_contain_text(
        "ADR-0003: Count café money, in force"
    )


def test_a_filter_keeps_the_decision_above_its_options_and_each_leads_to_itself(visit):
    page = visit("ruled-out/")
    decision = page.locator("tbody").get_by_role("link", name="ADR-0003: Count café money")
    expect(decision).to_be_visible()
    page.locator("[name=text]").fill("strings")
    expect(page.locator(".decision-option")).to_have_text(["Strings"])
    expect(decision).to_be_visible()
    page.locator("[data-clear]").click()
    expect(decision).to_be_visible()
    page.get_by_role("link", name="Strings").click()
    expect(page.locator("li:has(> #option-strings)")).to_be_in_viewport()
    assert page.url.endswith("0003-money/#option-strings")


def test_a_page_leads_a_feed_reader_to_the_feed_with_no_failed_request(visit):
    page = visit("0003-money/")
    page.wait_for_load_state("networkidle")
    feed = page.locator('head link[type="application/atom+xml"]').evaluate("link => link.href")
    assert "Replaced ADR-0001: Store in files" in page.request.get(feed).text()


def test_the_code_map_says_what_it_does_not_know(visit, project, root):
    project.run("decisions", "build", "-f", ".decisions.yml", "--site-dir", "plain")
    answer = visit("code-map/?path=src/web.js", base="plain/").locator("[data-answer]")
    expect(answer).to_contain_text("a decision may govern this path and not be listed")
    project.run("decisions", "build", "-f", ".decisions.yml", "--site-dir", "plain", "--publish-citations")
    answer = visit("code-map/?path=src/web.js", base="plain/").locator("[data-answer]")
    expect(answer.locator("[data-group=governing]")).to_contain_text("Count café money")
    expect(answer).not_to_contain_text("may govern")
