"""What was ruled out: each option with its reason, what won, and a link to the option itself."""

from urllib.parse import unquote

import pytest

from support import adr, words

FORMS = {
    "heading": "### Option B: Polling\n\nRejected because it is slow.",
    "item": "- **Polling**: rejected, it is slow\n- **Mail**: rejected, it gets lost",
    "plain": "1. Mail - it gets lost\n\n2. Polling - it is slow",
    "task": "- [ ] **Polling**: it is slow",
    "lead-in": "**Mail.** It gets lost.\n\n**Polling.** Rejected because it is slow.",
    "row": "| Option | Why not |\n|-|-|\n| Mail | lost |\n| [Polling](0001-heading.md) | it is slow |",
}
FILES = {
    f"adr/{number:04}-{form}.md": adr(form, body=f"We push.\n\n## Alternatives considered\n\n{text}")
    for number, (form, text) in enumerate(FORMS.items(), 1)
}
ONE_FILE = "# Decisions\n" + "".join(
    f"\n## D-00{number}: Push {form}\n\nStatus: accepted\n\n### Decision\n\nWe push.\n\n### Alternatives\n\n"
    f"{FORMS[form].replace('###', '####')}\n"
    for number, form in enumerate(("heading", "item", "plain"), 1)
)
TWO_QUESTIONS = """We settle both.

## Storage options

### Option 1: Files (chosen)

### Option 2: Tapes

Rejected because they wear out.

## Transport options

### Option A: Queues (chosen)

### Option B: Mail

Rejected because it gets lost.
"""


def assert_each_link_leads_to_polling(site, view, count):
    rows = [row for row in site.article(view).select("tbody tr") if "Polling" in words(row)]
    assert len(rows) == count
    for row in rows:
        link = row.select_one(".decision-option a")
        assert words(link).endswith("Polling") and "it is slow" in words(row.select_one(".decision-reason"))
        path, anchor = link["href"].split("#")
        (target,) = site.article(f"{view}/{path}").find_all(id=unquote(anchor))
        assert "Polling" in words(target.parent if target.name == "span" else target)


@pytest.mark.parametrize("settings", ["title: T", "github_markdown: false"])
def test_a_link_leads_to_the_option_in_any_form(repo, settings):
    site = repo.write({**FILES, ".decisions.yml": settings}).build()
    assert_each_link_leads_to_polling(site, "ruled-out", len(FORMS))
    assert ("[ ]" in words(site.article("adr/0004-task"))) == ("false" in settings)
    assert site.text("llms.txt").count("it is slow") == len(FORMS)


def test_a_link_leads_to_the_option_in_an_entry(repo):
    assert_each_link_leads_to_polling(repo.write({"DECISIONS.md": ONE_FILE}).build(), "ruled-out", 3)


def test_an_export_has_the_anchors_that_it_links_to(repo):
    repo.write(FILES).run("decisions", "export", "out")
    assert '0006-row.md#option-polling"' in repo.text("out/ruled-out.md")
    assert '| <span id="option-polling"></span>[Polling]' in repo.text("out/adr/0006-row.md")


def test_each_option_stands_under_what_it_lost_to(repo):
    files = {
        "adr/0001-a.md": adr("Both", body=TWO_QUESTIONS),
        "adr/0002-b.md": adr("Maybe", "proposed", body=TWO_QUESTIONS),
        "adr/0003-c.md": adr("Never", "Rejected, as nobody would run it", body=TWO_QUESTIONS),
    }
    site = repo.write(files).build()
    article = site.article("ruled-out")
    for repeated in article.select("tbody [hidden]"):
        repeated.decompose()
    rows = [words(row) for row in article.select("tbody tr")]
    assert rows[:2] == [
        "Rejected in ADR-0001: Both, in force Chosen instead: Option 1: Files Option 2: Tapes "
        "Rejected because they wear out.",
        "Chosen instead: Option A: Queues Option B: Mail Rejected because it gets lost.",
    ]
    assert "Proposed instead: Option 1" in rows[2]
    assert rows[4] == "Rejected in ADR-0003 Never Rejected, as nobody would run it"
    assert "instead" not in " ".join(rows[4:])
    assert "Queues. Why: Rejected because it gets lost." in site.text("llms.txt")
