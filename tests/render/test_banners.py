"""A record's page says each thing once, and the graph draws only what holds."""

import pytest

from support import Repo, adr, words

FILES = {
    "adr/0001-a.md": "# 1. A\n\n## Status\n\nAccepted\n\nSuperseded by [ADR-0002](0002-b.md)\n",
    "adr/0002-b.md": adr("B", supersedes=1, relatesTo="[1, 1]", date="2022-10-20"),
    "adr/0003-c.md": (
        "# 3. C\n\n## Status\n\nAccepted. **Agreed on 2026-07-26.** It holds while:\n\n"
        "- the load is low\n  - at night too\n- nobody objects\n\n## Context\n\nX.\n"
    ),
    "adr/0004-d.md": (
        "# 4. D\n\n- Status: accepted\n- Deciders: Ops[^who]\n"
        "- Related: [#5](https://example.org/issues/5), ADR-0005\n\n## Context\n\nX.\n\n[^who]: On call.\n"
    ),
    "adr/0005-e.md": adr("E", "rejected", supersedes=2, relatesTo=4),
    "adr/0006-f.md": adr("F", "on hold", date="2023-01-01"),
    "adr/0007-g.md": adr("G", reviewBy="February 2024", summary="We say it first.", tags="[a]"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Repo(tmp_path_factory.mktemp("banners")).write(FILES).build()


def banner(site, name):
    return site.article(f"adr/{name}").select_one(".decision-banner")


def test_the_status_is_said_once(site):
    assert (
        words(banner(site, "0001-a"))
        == "Status: superseded. This is no longer in force. Follow ADR-0002: B instead."
    )
    assert words(banner(site, "0002-b")) == "Status: accepted. This is in force."


def test_the_authors_remarks_are_set_apart_with_their_markup(site):
    article = site.article("adr/0003-c")
    assert "*" not in words(article)
    assert words(banner(site, "0003-c").select_one(".decision-remark strong")) == "Agreed on 2026-07-26."
    assert words(article.select_one("li li")) == "at night too"


def test_a_field_loses_no_link_and_shows_no_raw_mark(site):
    article = site.article("adr/0004-d")
    assert "[^who]" not in words(article)
    assert article.select_one(".decision-fields a[href='https://example.org/issues/5']")


def test_a_record_is_named_under_one_relation(site):
    assert "Relates to" not in site.fields("adr/0001-a")
    assert " ".join(site.fields("adr/0002-b").values()).count("ADR-0001") == 1
    assert words(site.article("adr/0002-b").select_one(".decision-fields time")) == "2022-10-20"


def test_a_stated_summary_leads(site):
    assert words(site.article("adr/0007-g").select_one("h1 ~ *")) == "We say it first."


def test_a_month_is_due_at_its_end(site):
    assert "2024-02-29" in words(site.article("review"))


def test_a_status_has_the_same_word_everywhere(site):
    for page in ("", "timeline"):
        assert {
            words(badge)
            for badge in site.article(page).select("td .decision-status--other, li .decision-status--other")
        } == {"on hold"}


def test_a_rejected_record_would_supersede_nothing(site):
    graph = site.article("graph")
    assert graph.select(".decision-edge--supersedes")
    assert not graph.select(".decision-edge--proposes")


def test_loose_relations_do_not_bury_the_arrows(repo):
    files = {f"adr/{n:04}-x.md": adr(f"X{n}", relatesTo=1, date=f"{2040 - n}-01-01") for n in range(3, 15)}
    files["adr/0001-a.md"] = adr("A", "superseded", supersededBy=2, date="2021-01-01")
    files["adr/0002-b.md"] = adr("B", supersedes=1, date="2020-01-01")
    graph = repo.write(files).build().article("graph")
    assert len(graph.details.extract().select("decisions-graph .decision-edge--relates")) == 12
    assert not graph.select(".decision-edge--relates")
    assert "Oldest first." in words(graph)
    assert words(graph).rindex("ADR-0002: B") < words(graph).rindex("ADR-0001: A")


def test_a_site_with_no_configuration_names_its_project(repo):
    repo.write({"adr/0001-a.md": adr("A")}).git(
        "remote", "add", "origin", "git@github.com:example/harbour.git"
    )
    site = repo.build()
    assert words(site.page("").title).endswith("harbour decisions")
    assert site.page("").select_one("a.md-source")["href"] == "https://github.com/example/harbour"
    assert "Timeline" not in site.menu("")
