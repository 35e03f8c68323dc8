"""A doubt, and an amendment, show wherever the status does."""

from typing import get_args

import pytest

from mkdocs_decisions.core.model.reasons import WORDING, Reason
from mkdocs_decisions.render.pages.messages import catalogue
from support import Repo, Site, adr, words

FILES = {
    "adr/0001-odd.md": adr("Odd", "Accepted, since overtaken", affects="[src]"),
    "adr/0002-old.md": adr("Old", affects="[src]"),
    "adr/0003-new.md": adr("New", amends=2),
    "adr/0004-plain.md": adr("Plain", affects="[src]"),
    "adr/0005-idea.md": adr("Idea", "proposed", amends=4),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("doubts")).write(FILES)
    repo.build()
    return repo


def lines(text, name):
    return " ".join(line for line in text.splitlines() if name.title() in line)


VIEWS = {
    "banner": lambda _, site, id, name: " ".join(
        map(words, site.article(f"adr/{id}-{name}/").select(".decision-banner"))
    ),
    "overview": lambda _, site, id, name: words(site.article("").select("tbody tr")[int(id) - 1]),
    "twin": lambda _, site, id, name: site.text(site.index()["records"][int(id) - 1]["markdown_url"]),
    "llms.txt": lambda _, site, id, name: lines(site.text("llms.txt"), name),
    "list": lambda repo, _, id, name: lines(repo.run("decisions", "list").stdout, name),
    "show": lambda repo, _, id, name: repo.run("decisions", "show", id).stdout,
    "explain": lambda repo, _, id, name: lines(repo.run("decisions", "explain", "src/a.py").stdout, name),
}


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_shows_a_doubt_and_an_amendment(project, view):
    def said(id, name):
        text = VIEWS[view](project, Site(project.root / "site"), id, name).lower()
        assert text
        return "in doubt" in text, "amended" in text

    assert [said("0001", "odd"), said("0002", "old"), said("0004", "plain")] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_a_doubtful_record_has_no_green_banner(project):
    site = Site(project.root / "site")
    assert not site.article("adr/0001-odd/").select(".decision-banner--accepted")
    assert site.article("adr/0004-plain/").select(".decision-banner--accepted")


def test_each_reason_has_its_words_in_the_catalogue():
    assert {reason: catalogue("en")[f"doubt_{reason}"] for reason in get_args(Reason)} == WORDING


def test_a_page_gives_the_reason_in_its_language_with_the_words_as_written(repo):
    record = adr("A", body="Wir backen.\n\nDiese Entscheidung gilt nicht mehr, da Roggen < Weizen & Co.")
    site = repo.write({"adr/0001-a.md": record, ".decisions.yml": "language: de\n"}).build()
    quote = "Diese Entscheidung gilt nicht mehr, da Roggen < Weizen & Co"
    banner = words(site.article("adr/0001-a/").select_one(".decision-banner--doubt"))
    assert f"Laut eigenem Text gilt der Eintrag nicht mehr: „{quote}“." in banner
    assert not any(map(str.isdigit, banner))
    assert site.index()["records"][0]["doubts"][0]["text"] == WORDING["text"].format(quote=quote)
