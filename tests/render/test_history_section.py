"""A record's History, as an auditor meets it in a browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser import served
from playwright.sync_api import expect

from support import Repo, adr


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("history"))
    for month, days in enumerate((30, 60, 90), 1):
        repo.write({"adr/0001-a.md": adr("A", body=f"We keep logs for {days} days.")})
        repo.commit(f"2024-0{month}-01", f"writer {month}")
    with served(repo.build().root) as url:
        yield url


@pytest.mark.parametrize("width", [320, 1280])
def test_earlier_edits_open_without_a_script(browser, root, width):
    with browser.new_context(viewport={"width": width, "height": 700}, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{root}adr/0001-a/")
        expect(page.locator(".decision-banner--edited")).to_contain_text("landed on 2024-03-01")
        earlier = page.get_by_text("Change written by writer 2.")
        expect(earlier).to_be_hidden()
        page.get_by_text("Other edits: 1").click()
        expect(earlier).to_be_visible()
        box = earlier.bounding_box()
        assert box["x"] + box["width"] <= width


def test_the_open_list_is_accessible(browser, root):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{root}adr/0001-a/")
        page.get_by_text("Other edits: 1").click()
        assert Axe().run(page, context=".decision-edits").response["violations"] == []
