"""The site's own words."""

import re

import pytest

from mkdocs_decisions.core.words.languages import LANGUAGES
from mkdocs_decisions.render.pages.messages import catalogue
from support import adr, read_log, words

GERMAN = {"adr/0001-a.md": "# 1. Warteschlangen\n\n## Status\n\nAbgelehnt\n\n## Entscheidung\n\nY.\n"}
ENGLISH = {"adr/0001-a.md": adr("A", "rejected")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_catalogue_is_whole(language):
    def names(texts):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in texts.items() if text}

    assert names(catalogue(language)) == names(catalogue("en"))


def spoken(site):
    page = site.page("adr/0001-a")
    return page.html["lang"], words(page.select_one(".decision-banner"))


def test_with_no_setting_the_site_speaks_the_logs_language(repo):
    site = repo.write(GERMAN).build()
    language, banner = spoken(site)
    assert language == "de"
    assert catalogue("de")["means_rejected"] in banner
    assert site.index()["records"][0]["status"] == "rejected"
    assert site.has("timeline")


def test_the_setting_wins_over_the_log(repo):
    language, banner = spoken(repo.write({**GERMAN, ".decisions.yml": "language: ja\n"}).build())
    assert (language, catalogue("ja")["means_rejected"] in banner) == ("ja", True)


def test_the_theme_is_followed_and_a_team_has_its_own_words(repo):
    config = (
        "site_name: T\ntheme: {name: material, language: pt-BR, font: false}\nplugins:\n- decisions:\n"
        "    messages: {banner_status: '<b>{status}', pt: {means_rejected: Não.}, fr: "
        "{means_rejected: Non.}}\n"
    )
    _, banner = spoken(repo.write({**ENGLISH, "docs/index.md": "# H\n"}).mkdocs(config))
    assert banner == f"<b>{catalogue('pt')['status_rejected']} Não."


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("messages: {means_rejcted: x}", "no key `means_rejcted`"),
        ("messages: {notice: '{who}'}", "cannot hold {who}"),
        ("language: klingon", "`language` cannot be"),
    ],
)
def test_a_wrong_setting_is_named(repo, setting, cause):
    repo.write({**ENGLISH, ".decisions.yml": setting})
    assert cause in repo.run("decisions", "build", status=2).stderr


@pytest.mark.parametrize(
    ("records", "language"),
    [
        ("de fr", "en"),
        ("de en", "en"),
        ("de de de fr fr", "en"),
        ("de de fr es en", "en"),
        ("fr de de", "de"),
        ("de de de en", "de"),
        ("de fr " * 100, "en"),
        ("fr de de de de " * 40, "de"),
    ],
    ids=lambda value: value[:15],
)
def test_mixed_languages_give_english_unless_one_clearly_leads(records, language):
    statuses = {
        "de": "Status: Abgelehnt",
        "fr": "Statut: Rejeté",
        "es": "Estado: Rechazado",
        "en": "Status: rejected",
    }
    files = {f"{at:04}-a.md": f"# A\n\n{statuses[code]}\n" for at, code in enumerate(records.split(), 1)}
    assert read_log(files).language == language
