"""Footnotes and alerts come out as a reader of the record expects."""

import pytest

from mkdocs_decisions.render.pages.messages import catalogue
from support import MATERIAL, Repo, adr, words

KINDS = ("note", "tip", "important", "warning", "caution")
FILES = {
    ".decisions.yml": "language: de\nmessages: {alert_tip: '<b>\"*Tipp*\"'}\n",
    "adr/0001-a.md": (
        "# A\n\n- Status: accepted\n- Deciders: Ops[^who], Sales[^both]\n\n## Context\n\n"
        "[^last]: Sixth.\n[^both]: Second.\n\n`[^last]`\n\n- Outer\n  - inner[^9]\n\n"
        "| A[^cell] |\n|---|\n| B[^both] |\n\nText[^1], again[^9].\n\n"
        "[^1]: Fifth.[^last]\n[^cell]: Fourth.\n[^9]: Third.\n[^who]: First.\n[^idle]: Unused.\n"
    ),
    "adr/0004-d.md": "# D\n\nStatus: accepted[^b]\n\n## Context\n\nX.[^a]\n\n[^a]: Late.\n[^b]: By vote.\n",
    "adr/0002-b.md": adr("B", body="\n\n".join(f"> [!{kind.upper()}]\n> Text." for kind in KINDS)),
    "adr/0003-c.md": adr("C", body='!!! warning\n\n    Text.\n\n!!! note "Own"\n\n    Text.'),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Repo(tmp_path_factory.mktemp("notes")).write(FILES).build()


def test_footnotes_are_numbered_by_first_use(site):
    page = site.article("adr/0001-a")
    notes = page.select(".footnote li")
    order = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"]
    assert [words(note).partition(".")[0] for note in notes] == order
    marks = page.select("sup a")
    assert [words(mark) for mark in marks] == ["1", "2", "3", "4", "2", "5", "3", "6"]
    assert all(mark["href"] == f"#{notes[int(words(mark)) - 1]['id']}" for mark in marks)
    assert "Unused." in words(page)
    assert site.dead_links() == []


def test_a_note_on_the_status_is_the_first(site):
    assert site.fields("adr/0004-d")["Status"] == "angenommen 1"
    assert words(site.article("adr/0004-d").select_one(".footnote li")).startswith("By vote.")
    assert site.article("adr/0004-d").find(id="note-b")


def test_a_header_links_to_its_note_where_the_host_numbers_them(repo):
    config = MATERIAL + "markdown_extensions: [footnotes]\nplugins: [{decisions: {github_markdown: false}}]\n"
    page = repo.write({**FILES, "docs/index.md": "# Home\n"}).mkdocs(config).article("adr/0001-a")
    assert words(page.find(id=page.select_one(".decision-fields sup a")["href"][1:])).startswith("First.")


def test_alerts_have_titles_in_the_sites_language(site):
    titles = [words(title) for title in site.article("adr/0002-b").select(".admonition-title")]
    assert titles == ["Hinweis", '<b>"*Tipp*"', "Wichtig", "Warnung", "Vorsicht"]
    titles = [words(title) for title in site.article("adr/0003-c").select(".admonition-title")]
    assert titles == [catalogue("de")["alert_warning"], "Own"]
