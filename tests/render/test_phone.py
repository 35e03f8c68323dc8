"""Nothing that a reader needs is cut off or dropped on a narrow screen."""

import pytest
from browser import served
from playwright.sync_api import expect

from support import Repo, adr

LONG = "\n\n".join(["A paragraph that takes up some room on the page."] * 60)
TITLE = "Send every order to the warehouse through one durable queue, and keep it there until it is picked"
FILES = {
    "adr/0001-a.md": adr("A", "superseded", LONG, supersededBy="[3, 4]"),
    "adr/0002-b.md": adr("B", "superseded", LONG, supersededBy="[3, 4, 5, 6, 7]"),
    **{f"adr/000{n}-x.md": adr(TITLE, reviewBy="2020-01-01") for n in range(3, 8)},
    "adr/0008-h.md": adr(TITLE, "proposed", date="2020-01-01"),
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    with served(Repo(tmp_path_factory.mktemp("phone")).write(FILES).build().root) as url:
        yield url


@pytest.fixture(params=[320, 390, 1280])
def page(browser, request):
    with browser.new_context(viewport={"width": request.param, "height": 700}) as context:
        yield context.new_page()


@pytest.mark.parametrize(("record", "successors"), [("0001-a", 2), ("0002-b", 5)])
def test_the_notice_shows_every_successor(page, root, record, successors):
    page.goto(f"{root}adr/{record}/")
    page.evaluate("scrollTo(0, 1200)")
    notice = page.locator("decisions-notice")
    expect(notice).to_be_visible()
    expect(notice.get_by_role("link")).to_have_count(successors)
    for link in notice.get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=0.99)
    assert notice.bounding_box()["height"] < 120


def test_review_keeps_its_headings(page, root):
    page.goto(f"{root}review/")
    headings = page.get_by_role("columnheader", name="Due")
    expect(headings).to_have_count(2)
    for heading in headings.all():
        heading.scroll_into_view_if_needed()
        expect(heading).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
