"""What an author wrote around a status: pointers, bare words, and a link alone under the heading."""

import pytest

from support import Repo, adr, words

ONE = "[ADR-1](0001-a.md)"
TO_ONE = "ADR-0001: Queues"
WHY = "The warehouse closed its old interface, and nothing calls this service any longer."
POINTERS = {
    "Status: Deprecated. See ADR-1": TO_ONE,
    "---\nstatus: deprecated, see ADR-1\n---": TO_ONE,
    "Status: Rejected in favour of ADR-1": TO_ONE,
    "Status: Rejected, see ADR-1 and ADR-2": f"{TO_ONE}, ADR-0002: Files",
    "Status: Deprecated (see [the guide](https://example.org/guide))": "the guide",
    "Status: Superseded by [RFC 9.](https://example.org/9)": "RFC 9",
    "Status: Deprecated\nSee also: ADR-1": TO_ONE,
    "Status: Veraltet, siehe ADR-1": TO_ONE,
    f"> **Deprecated.** See {ONE}.": TO_ONE,
    f"## Status\n\nDeprecated\n\nSee {ONE}": TO_ONE,
    f"## Status\n\nDeprecated\n\n{ONE}": TO_ONE,
    f"## Status\n\nDeprecated\n\n{WHY} See ADR-1 for what we do now.": TO_ONE,
    "## Status\n\nAccepted in [the review](https://example.org/3)\n\nDeprecated": None,
    "Status: Deprecated. Amends ADR-1": None,
    "Status: Deprecated\nRelated: ADR-1": None,
    "Status: Proposed, see ADR-1": None,
}
REMARKS = {
    "Proposed\n\nAccepted\n\nSuperseded by ADR-1": [],
    "Proposed (2020-01-01)\n\nAccepted (2020-02-01)\n\nReplaced (2021-01-01) by ADR-1": [],
    f"Replaced\n\nSuperseded by ADR-1. {WHY}": [f"Superseded by ADR-1. {WHY}"],
    f"Proposed\n{WHY}": [WHY],
    f"Replaced\n{WHY}": [WHY],
    f"Proposed\nAccepted\n{WHY}": [WHY],
    f"Accepted. {WHY}\n\nDeprecated": [f"Its own header says: Accepted. {WHY}"],
    f"Rejected\nby the board. {WHY}": [f"Rejected by the board. {WHY}"],
}
LONE_LINKS = [
    "<https://example.org/why>",
    "See [the thread](https://example.org/why).",
    f"[{WHY}](https://example.org/why)",
    "[The thread][why]\n\n[why]: https://example.org/why",
]
HEADERS = [
    *POINTERS,
    *(f"## Status\n\n{status}" for status in REMARKS),
    *(f"## Status\n\nAccepted\n\n{link}" for link in LONE_LINKS),
    f"## Status\n\nAccepted\n\n{WHY} See {ONE}.",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"adr/0001-a.md": adr("Queues"), "adr/0002-b.md": adr("Files"), ".decisions.yml": "language: en"}
    for number, header in enumerate(HEADERS, 10):
        opening = f"{header}\n# X" if header.startswith("---") else f"# X\n\n{header}"
        files[f"adr/00{number}-x.md"] = f"{opening}\n\n## Context\n\nX.\n"
    return Repo(tmp_path_factory.mktemp("remarks")).write(files).build()


def article(site, header):
    return site.article(f"adr/00{HEADERS.index(header) + 10}-x")


@pytest.mark.parametrize(("header", "target"), POINTERS.items())
def test_banner_and_notice_give_the_authors_pointer(site, header, target):
    page = article(site, header)
    for place in (page.select_one(".decision-banner"), page.select_one("decisions-notice")):
        assert ", ".join(map(words, place.select("a[href]"))) == (target or "")
        assert ("Its author points to" in words(place)) == bool(target)


@pytest.mark.parametrize(("status", "remarks"), REMARKS.items())
def test_a_banner_quotes_no_bare_status(site, status, remarks):
    assert list(map(words, article(site, f"## Status\n\n{status}").select(".decision-remark"))) == remarks


def test_a_history_of_bare_statuses_stays_on_the_page(site):
    page = article(site, f"## Status\n\n{list(REMARKS)[1]}")
    assert "Accepted (2020-02-01)" in words(page.select_one(".decision-fields"))


@pytest.mark.parametrize("link", LONE_LINKS)
def test_a_link_alone_under_status_joins_the_status(site, link):
    page = article(site, f"## Status\n\nAccepted\n\n{link}")
    assert page.find(id="status").name != "h2"
    assert len(page.select("a[href='https://example.org/why']")) == 1


def test_prose_under_status_keeps_its_heading(site):
    assert WHY in words(article(site, HEADERS[-1]).select_one("h2#status + p"))
