"""What readers do on a site with no configuration, in Chromium."""

import re
import sys
import tarfile
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser import served
from playwright.sync_api import expect

from support import MATERIAL, Repo, adr

LONG = "\n\n".join(["A paragraph that takes up some room on the page."] * 40)
PHONE = {"viewport": {"width": 390, "height": 700}}
FILES = {
    "docs/index.md": "# Home\n",
    "adr/0020-poll.md": adr(
        "Poll for orders",
        "superseded",
        f"We ask the warehouse each minute.\n\n{LONG}\n\n## Consequences\n\n{LONG}",
        supersededBy=742,
        date="2020-01-01",
        tags="[Database]",
    ),
    "adr/0031-retry.md": adr(
        "Retry a poll for orders", body="Poll for orders again. " * 20, date="2021-01-01"
    ),
    "adr/0032-auth.md": adr(
        "認証の方式を決める", body="利用者は外部の仕組みで確認します。", tags="[database]"
    ),
    "adr/0033-cache.md": adr("使用缓存", body="我们把订单放在内存里。 주문은 데이터베이스에 저장한다."),
    "adr/0044-draw.md": adr(
        "Draw it",
        body="```mermaid\ngraph LR\n  shop --> depot\n```\n\n![Flow](the flow.svg) :tada: $a^2$",
        date="2022-01-01",
    ),
    "adr/the flow.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>',
    "adr/0742-push.md": adr("Push orders", supersedes=20, date="2023-01-01"),
}
CONFIGS = {
    "default": "site_name: Test\ntheme: {name: mkdocs, highlightjs: false}\nplugins: [search, decisions]\n",
    "inline": MATERIAL + "plugins: [{decisions: {layout: inline}}]\n",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("readers")
    repo = Repo(folder).write(FILES)
    repo.build("--site-dir", "own")
    for name, config in CONFIGS.items():
        repo.write({f"{name}.yml": config}).run("mkdocs", "build", "-f", f"{name}.yml", "-d", name)
    large = {f"adr/{'ab'[n % 2]}/{n:04}-x.md": adr(f"Choice {n}") for n in range(1, 403)}
    Repo(folder / "large").write(large).build()
    both = {
        "adr/0001-a.md": adr("A"),
        "web/0001-b.md": adr("B"),
        "web/0002-c.md": adr("C", supersedes="adr:0001"),
    }
    Repo(folder / "two").write({**both, ".decisions.yml": "dirs: [adr, web]"}).build()
    with served(folder) as url:
        yield url


@pytest.fixture
def visit(browser, root):
    """No other host can be reached. `mermaid` is what its CDN answers, if anything."""
    contexts, errors = [], []

    def open_page(path, mermaid=None, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(120_000)
        page.route(lambda url: not url.startswith(root), lambda route: route.abort())
        if mermaid:
            page.route("**/mermaid.min.js", lambda route: route.fulfill(body=mermaid))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(root + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def rows(page):
    return page.locator("decisions-list .decision-number")


def search(page, words):
    box = page.locator("#mkdocs-search-query, [data-md-component=search-query]")
    if not box.is_visible():  # MkDocs' own theme has it in a dialog
        page.locator("a[data-bs-target='#mkdocs_search_modal']").click()
    box.fill(words[:-1])
    box.press_sequentially(words[-1])
    return page.locator("#mkdocs-search-results h3, .md-search-result__item h1")


@pytest.mark.parametrize("site", ["own", "inline", "default"])
def test_a_dead_record_is_plain_from_anywhere_on_its_page(visit, site):
    page = visit(f"{site}/adr/0020-poll/#consequences", **PHONE)
    notice = page.locator("decisions-notice")
    expect(notice).to_have_text(re.compile("Not in force: superseded. Follow ADR-0742"))
    expect(notice).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    violations = Axe().run(page, context="decisions-notice").response["violations"]
    assert [violation["nodes"][0]["failureSummary"] for violation in violations] == []
    notice.get_by_role("link").click()  # so nothing covers it
    expect(page.locator(".decision-title")).to_contain_text("Push orders")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("site", ["own", "inline"])
def test_the_banner_then_the_summary_come_first(visit, site):
    page = visit(f"{site}/adr/0020-poll/", **PHONE)
    expect(page.locator(".decision-title ~ div").first).to_contain_text("Status: superseded.")
    expect(page.locator(".decision-banner")).to_be_in_viewport(ratio=1)


def test_each_printed_sheet_says_that_the_record_is_dead(visit):
    page = visit("own/adr/0020-poll/")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert "Not in force" in page.locator("html").get_attribute("style")
    margins = "[...document.styleSheets].flatMap((s) => [...s.cssRules]).map((r) => r.cssText).join()"
    assert re.search(r"@bottom-\w+ {[^}]*--decision-notice", page.evaluate(margins))


@pytest.mark.parametrize("site", ["own", "default"])
def test_search_finds_what_is_asked_for(visit, site):
    page = visit(f"{site}/")
    for words, first in [  # no two in a row have the same answer
        ("44", "ADR-0044: Draw it"),
        ("ADR 32", "ADR-0032"),
        ("20", "ADR-0020: Poll for orders (superseded)"),
        ("ADR-742", "ADR-0742: Push orders"),
        ("poll for orders", "ADR-0020: Poll for orders (superseded)"),
        ("方式", "ADR-0032"),
        ("订单", "ADR-0033"),
        ("仕組み", "ADR-0032"),
        ("데이터베이스", "ADR-0033"),
    ]:
        expect(search(page, words).first).to_contain_text(first)


def test_the_overviews_box(visit):
    page = visit("own/")
    for text, number in [
        ("20", "0020"),
        ("#742", "0742"),
        ("adr 32", "0032"),
        ("2021", "0031"),
        ("warehouse", "0020"),
    ]:
        page.locator("[name=text]").fill(text)
        expect(rows(page)).to_have_text([number])


@pytest.mark.parametrize(("query", "numbers"), [("tag=database", ["0020", "0032"]), ("status=rejected", [])])
def test_a_shared_filter(visit, query, numbers):
    page = visit(f"own/?{query}")
    expect(rows(page)).to_have_text(numbers)
    expect(page.locator("[name=tag] option")).to_have_count(2)


def test_a_count_is_a_filter(visit):
    page = visit("own/")
    page.get_by_role("button", name="1 superseded").click()
    expect(rows(page)).to_have_text(["0020"])
    page.get_by_role("button", name="1 superseded").click()
    expect(rows(page)).to_have_count(6)


def test_back_after_show_more_keeps_the_place(visit):
    page = visit("large/site/")
    page.locator("button", has_text="Show more").click()
    expect(rows(page)).to_have_count(400)
    link = page.locator(".decision-row-title").nth(350)
    link.click()
    page.wait_for_url("**/adr/**")
    page.go_back()
    expect(link).to_be_in_viewport()


def test_a_short_address_needs_no_zeros(visit):
    visit("own/742/").wait_for_url("**/0742-push/")


def test_a_folder_of_a_large_log_leads_to_all_its_records(visit):
    page = visit("large/site/adr/a/0100-x/")
    page.locator(".md-nav--primary").get_by_role("link", name="All 201 decisions").first.click()
    page.wait_for_url(lambda url: "0100-x" not in url)
    expect(page.locator(".decision-result")).to_contain_text("201 of 402")


def test_images_emoji_and_formulas_in_the_dark(visit):
    page = visit("own/adr/0044-draw/", color_scheme="dark")
    image = page.get_by_alt_text("Flow")
    expect(image).to_have_js_property("naturalWidth", 40)
    expect(image).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("article").first).to_contain_text("🎉")
    expect(page.locator("math msup")).to_be_visible()


def test_without_mermaid_a_diagram_is_its_source_and_search_works(visit):
    page = visit("own/adr/0044-draw/")
    expect(search(page, "warehouse").first).to_contain_text("Poll for orders")
    expect(page.get_by_text("shop --> depot").last).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_diagram_is_drawn(visit, scheme):
    archive = next(Path(sys.prefix).glob("mermaid-*.tgz"), None) or pytest.skip("dev.py found no npm")
    with tarfile.open(archive) as files:
        script = files.extractfile("package/dist/mermaid.min.js").read()
    page = visit("own/adr/0031-retry/", mermaid=script, color_scheme=scheme)
    page.add_init_script(
        "const attach = Element.prototype.attachShadow;"
        "Element.prototype.attachShadow = function () { return attach.call(this, {mode: 'open'}) }"
    )
    page.goto(page.url.replace("0031-retry", "0044-draw"))
    label = page.locator("div.mermaid svg").get_by_text("depot")
    expect(label).to_be_visible()
    red = int(re.search(r"\d+", label.evaluate("(label) => getComputedStyle(label).color"))[0])
    assert (red > 128) == (scheme == "dark")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_overview_of_several_logs(visit, scheme):
    page = visit("two/site/", color_scheme=scheme, reduced_motion="reduce", **PHONE)
    assert Axe().run(page, context="decisions-list").response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("combobox", name="Log").select_option("web")
    expect(page.locator(".decision-row-title")).to_have_text(["B", "C"])


def test_search_by_log_and_number(visit):
    expect(search(visit("two/site/"), "web:0001").first).to_have_text("web:ADR-0001: B")
