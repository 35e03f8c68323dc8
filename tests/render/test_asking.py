"""Asking the overview's box a question, in Chromium."""

import json
from random import Random
from urllib.parse import quote

import pytest
from browser import served
from playwright.sync_api import expect

from mkdocs_decisions.render.pages.assets import answers
from support import Repo, adr, read_log

LICENCES = """## Decision

Every dependency has a permissive licence.

## Alternatives

### AGPL

Rejected because it would bind our customers.

### Dual licences

Rejected because nobody would keep the books.
"""
FILES = {
    "adr/0001-licences.md": adr("Take only permissive code", body=LICENCES),
    "adr/0002-cache.md": adr(
        "Keep pages near", body="## Context\n\nPages are slow.\n\nWe cache a page for 90 seconds."
    ),
    "adr/0003-poll.md": adr("Poll the depot", "superseded", "Orders come by a nightly fax.", supersededBy=4),
    "adr/0004-push.md": adr("Push from the depot", body="The depot sends each order.", supersedes=3),
    "adr/0005-ja.md": adr("認証の方式", body="概要です。\n\n利用者は外部の基盤で確認します。"),
    "adr/0006-zh.md": adr("使用缓存", body="概要。\n\n我们把订单放在内存里。"),
    "adr/0007-ko.md": adr("저장", body="개요.\n\n주문은 데이터베이스에 저장한다."),
    "adr/0008-tags.md": adr(
        "Escape text", body="Text stays text.\n\nA `<img src=x onerror=boom()>` is harmless."
    ),
}
WORDS = "queue ledger backup tenant invoice replica gateway schema token bucket cursor shard the for with"


def generated(seed):
    """A log of made-up sentences, and questions in its words."""
    random = Random(seed)
    rare = [f"{one}{other}" for one in ("zan", "qui", "vor", "mel") for other in ("dak", "bum", "rox", "pik")]

    def sentence(length):
        return " ".join(
            random.choice(rare if random.random() < 0.1 else WORDS.split()) for _ in range(length)
        )

    def body():
        paragraphs = [f"{sentence(random.randint(3, 8))}." for _ in range(3)]
        options = f"### {random.choice(rare).title()}\n\nRejected because it is slow."
        return (
            "## Context\n\n{}\n\n{}\n\n## Decision\n\n{}\n\n## Alternatives\n\n".format(*paragraphs) + options
        )

    files = {f"adr/{number:04}-x.md": adr(sentence(2), body=body()) for number in range(1, 25)}
    return files, [f"can {sentence(7)} {random.choice(rare)}?" for _ in range(40)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("asking")
    Repo(folder / "small").write(FILES).build()
    Repo(folder / "made-up").write(generated(7)[0]).build()
    with served(folder) as url:
        yield folder, url


@pytest.fixture
def page(browser):
    context, errors = browser.new_context(), []
    opened = context.new_page()
    opened.on("pageerror", lambda error: errors.append(str(error)))
    yield opened
    context.close()
    assert errors == []


def ask(page, question):
    page.locator("decisions-list [name=text]").fill(question)
    expect(page.locator("decisions-list")).not_to_have_attribute("aria-busy", "true")
    return page.locator("decisions-list tbody .decision-number").all_text_contents()


def status(page):
    return page.locator(".decision-result")


def test_a_question_shows_the_option_that_it_names_and_why_it_lost(page, site):
    page.goto(f"{site[1]}small/site/?text={quote('can we use AGPL?')}")
    expect(page.locator(".decision-passage").first).to_contain_text("would bind our customers")
    expect(page.locator(".decision-passage mark").first).to_have_text("AGPL")
    expect(status(page)).to_contain_text("1 of 8 match")


def test_the_answer_is_told_from_what_is_only_near(page, site):
    page.goto(f"{site[1]}small/site/")
    assert ask(page, "may the depot take a dependency under AGPL?")[0] == "0001"
    expect(page.locator("tr:has(.decision-likely) .decision-number")).to_have_text(["0001"])
    expect(status(page)).to_contain_text("Any other row is only near")


def test_an_export_has_the_data(site):
    repo = Repo(site[0] / "small")
    repo.run("decisions", "export", "out")
    exported, built = (site[0] / f"small/{name}/assets/decisions/answers.json" for name in ("out", "site"))
    assert json.loads(exported.read_bytes())["terms"] == json.loads(built.read_bytes())["terms"]


def test_word_forms_numbers_and_scripts(page, site):
    page.goto(f"{site[1]}small/site/")
    for question, first in [
        ("how long is a page cached?", ["0002"]),
        ("caching", ["0002"]),
        ("dependencies", ["0001"]),
        ("why 90 seconds?", ["0002"]),
        ("do orders still come by fax?", ["0003", "0004"]),
        ("利用者の確認はどの基盤ですか", ["0005"]),
        ("订单放在哪里？", ["0006"]),
        ("데이터베이스는 무엇인가요", ["0007"]),
        ("ADR 4", ["0004"]),
    ]:
        assert ask(page, question)[: len(first)] == first, question


def test_with_no_good_match_it_says_so_and_shows_the_nearest(page, site):
    page.goto(f"{site[1]}small/site/")
    assert ask(page, "does the depot run on Kubernetes at night?")[0] in ("0003", "0004")
    expect(status(page)).to_contain_text("These are the nearest")
    assert ask(page, "zeppelins") == []
    expect(status(page)).to_contain_text("No decision matches")


def test_a_filter_that_hides_the_answer_does_not_deny_it(page, site):
    page.goto(f"{site[1]}small/site/?status=superseded")
    assert ask(page, "can we use AGPL?") == []
    status(page).get_by_role("link", name="Take only permissive code").click()
    expect(page.locator("h1")).to_contain_text("Take only permissive code")


def test_a_passage_stays_text_and_goes_with_its_question(page, site):
    page.goto(f"{site[1]}small/site/")
    ask(page, "harmless")
    expect(page.locator(".decision-passage")).to_contain_text("<img src=x onerror=boom()>")
    assert len(ask(page, "")) == len(FILES)
    expect(page.locator(".decision-passage")).to_have_count(0)


def test_the_data_is_fetched_once_and_only_for_words(page, site):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto(f"{site[1]}small/site/")
    ask(page, "4")
    assert "answers.json" not in fetched
    ask(page, "fax")
    ask(page, "depot")
    assert fetched.count("answers.json") == 1


def test_without_the_data_it_says_what_was_searched(page, site):
    page.route("**/answers.json", lambda route: route.abort())
    page.goto(f"{site[1]}small/site/")
    assert ask(page, "depot") == ["0003", "0004"]
    expect(status(page)).to_contain_text("only this list was searched")


def test_the_box_agrees_with_the_command(page, site):
    folder, url = site
    decisions, verdicts = Repo(folder / "made-up").load(), set()
    page.goto(f"{url}made-up/site/")
    for question in generated(7)[1]:
        matches = decisions.search(question)
        assert ask(page, question)[: len(matches)] == [match.id for match in matches], question
        is_answered = page.locator(".decision-likely").count() > 0
        assert is_answered == any(match.strong for match in matches), question
        verdicts.add(is_answered)
    assert verdicts == {True, False}


def test_ruled_outs_box_takes_word_forms_and_numbers(page, site):
    page.goto(f"{site[1]}small/site/ruled-out/")
    for question, holds, lacks in [
        ("dual licence", "Dual licences", "AGPL"),
        ("can we use AGPL?", "AGPL", "Dual"),
        ("binding a customer", "AGPL", "Dual"),
        ("ADR-1", "AGPL", "zzz"),
        ("1", "Dual", "zzz"),
    ]:
        ask(page, question)
        shown = page.locator("decisions-list").inner_text()
        assert (holds in shown, lacks in shown) == (True, False), question


def test_a_very_large_log_keeps_every_word_and_its_decisions_passages(monkeypatch):
    class Addresses:
        url = page = staticmethod(str)

    monkeypatch.setattr(answers, "PASSAGE_CHARACTERS", 60)
    body = (
        "## Context\n\n"
        + "Zebras roam. " * 20
        + "\n\n## Decision\n\nWe fence the park in, all the way round."
    )
    library = read_log({f"000{number}-a.md": adr("A", body=body) for number in (1, 2)})
    data = json.loads(answers.answers(library, Addresses))
    assert [record["passages"] for record in data["records"]] == 2 * [
        [["Decision", "We fence the park in, all the ", 1.25]]
    ]
    assert data["terms"]["zebra"] == [0, 20, 1, 20]
