"""What changed while a reader was away: the timeline, and the feed as a feed reader sees it."""

import feedparser
import pytest

from support import Repo, adr, words
from support.sites import serving

URL = "https://example.org/log/"
MYSQL, SIGNING, CARTS, POSTGRES = (
    f"adr/{name}.md" for name in ("0001-mysql", "0002-signing", "0003-carts", "0004-postgres")
)
START = {MYSQL: adr("Use MySQL"), SIGNING: adr("Sign builds", body="With a key."), CARTS: adr("Keep carts")}


def land(repo, time, files):
    """Commits `files` at an exact time, and returns the commit."""
    repo.write(files).git("add", "-A")
    repo.git("commit", "-qm", "Change", env={"GIT_AUTHOR_DATE": time, "GIT_COMMITTER_DATE": time})
    return repo.git("rev-parse", "HEAD").strip()


def read(repo):
    """Builds the site, and returns it with the entries of its feed."""
    site = repo.build("--site-url", URL)
    feed = feedparser.parse(site.text("feed.xml").encode())
    assert (feed.bozo, feed.version) == (False, "atom10")
    assert len({entry.id for entry in feed.entries}) == len(feed.entries)
    return site, feed.entries


def timeline(site):
    return [words(entry) for entry in site.article("timeline").select(".decision-event")]


@pytest.fixture(scope="module")
def away(tmp_path_factory):
    """A log in which one commit replaced a record, removed one, and amended one."""
    repo = Repo(tmp_path_factory.mktemp("away"))
    land(repo, "2024-01-02T09:00:00Z", START)
    repo.git("rm", "-q", SIGNING)
    amended = START[CARTS] + "\n## Amendment, 2024-12-08\n\nGuests have <b>no</b> cart & no list.\n"
    land(repo, "2024-12-08T17:45:10+02:00", {POSTGRES: adr("Use Postgres", supersedes=1), CARTS: amended})
    return read(repo)


def test_the_feed_has_one_entry_for_each_thing(away):
    news = [entry for entry in away[1] if entry.updated == "2024-12-08T17:45:10+02:00"]
    assert sorted(entry.title for entry in news) == [
        "Added as accepted: ADR-0004: Use Postgres — Replaced ADR-0001: Use MySQL",
        "Note added: ADR-0003: Keep carts",
        "Removed: ADR-0002: Sign builds",
    ]
    summaries = " ".join(entry.summary for entry in news)
    assert "Amendment, 2024-12-08: Guests have no cart & no list." in summaries
    assert "With a key" not in summaries


def test_the_timeline_has_the_same(away):
    news = " ".join(entry for entry in timeline(away[0]) if entry.startswith("2024-12-08"))
    assert news.count("2024-12-08 ADR-") + news.count("2024-12-08 first commit") == 3
    assert "ADR-0002: Sign builds Removed" in news and "Replaced ADR-0001: Use MySQL" in news
    assert "Guests have no cart" in news
    assert away[0].dead_links("/log/") == []


def test_pages_announce_the_feed(away):
    for path, href in {"": "feed.xml", "adr/0003-carts": "../../feed.xml"}.items():
        (link,) = away[0].page(path).select('head link[rel=alternate][type="application/atom+xml"]')
        assert link["href"] == href


def test_a_day_of_one_record_is_one_entry(repo):
    land(repo, "2024-03-05T09:00:00Z", {MYSQL: adr("Use MySQL", "proposed", date="2024-03-01")})
    accepted = land(repo, "2024-03-05T11:00:00Z", {MYSQL: adr("Use MySQL", date="2024-03-01")})
    land(repo, "2024-03-05T15:00:00Z", {MYSQL: adr("Use MySQL", body="On two hosts.", date="2024-03-01")})
    site, (entry,) = read(repo)
    assert (entry.title, entry.id) == ("Accepted: ADR-0001: Use MySQL", f"{URL}adr/0001-mysql/#{accepted}")
    (shown,) = timeline(site)
    assert shown.startswith("2024-03-05") and "Proposed" in shown and "Dated 2024-03-01" in shown


def test_an_old_record_stands_at_its_date_and_is_news_once(repo):
    land(repo, "2024-03-05T09:00:00Z", {MYSQL: adr("Use MySQL", date="2019-01-01")})
    site, (entry,) = read(repo)
    assert entry.updated == "2024-03-05T09:00:00Z"
    assert [shown[:10] for shown in timeline(site)] == ["2024-03-05", "2019-01-01"]


def test_a_rename_changes_no_id(repo):
    first = land(repo, "2024-01-02T09:00:00Z", START)
    (repo.root / "adr/data").mkdir()
    repo.git("mv", MYSQL, "adr/data/0001-database.md")
    land(repo, "2024-02-02T09:00:00Z", {})
    links = {entry.id: entry.link for entry in read(repo)[1]}
    assert set(links) == {f"{URL}{path.removesuffix('.md')}/#{first}" for path in START}
    assert links[f"{URL}adr/0001-mysql/#{first}"] == f"{URL}adr/data/0001-database/"


def test_ids_are_in_the_logs_folder_though_it_once_stood_elsewhere(repo):
    names = ["0001-mysql", "web/0002-forms"]
    first = land(repo, "2024-01-02T09:00:00Z", {f"notes/old/{name}.md": adr(name) for name in names})
    repo.git("mv", "notes/old", "adr")
    land(repo, "2024-02-02T09:00:00Z", {})
    assert {entry.id for entry in read(repo)[1]} == {f"{URL}adr/{name}/#{first}" for name in names}


def test_a_relation_is_told_when_it_takes_effect(repo):
    land(repo, "2024-01-02T09:00:00Z", START)
    land(repo, "2024-02-02T09:00:00Z", {POSTGRES: adr("Use Postgres", "proposed", supersedes=1)})
    land(repo, "2024-04-02T09:00:00Z", {POSTGRES: adr("Use Postgres", supersedes=1)})
    land(repo, "2024-06-02T09:00:00Z", {POSTGRES: adr("Use Postgres", supersedes=1, amends=3)})
    assert [entry.title.partition("ADR-0004: Use Postgres")[2] for entry in read(repo)[1][:3]] == [
        " — Amended ADR-0003: Keep carts",
        " — Replaced ADR-0001: Use MySQL",
        "",
    ]


def test_a_commit_that_edits_many_is_one_entry_and_upkeep_is_none(repo):
    def log(text):
        return {f"adr/000{number}-a.md": adr(f"A{number}", body=text) for number in range(1, 6)}

    land(repo, "2024-01-02T09:00:00Z", log("Mill runs on [one](https://example.org/a) host."))
    land(repo, "2024-02-02T09:00:00Z", log("Quern runs on [one](https://example.org/a) host."))
    land(repo, "2024-03-02T09:00:00Z", log("Quern runs on [one](https://example.org/b) host."))
    site, entries = read(repo)
    assert (entries[0].title, len(entries), len(timeline(site))) == ("5 records edited together", 6, 6)
    assert "ADR-0005: A5" in entries[0].summary and "ADR-0005" in timeline(site)[0]


def test_a_changed_decision_is_never_lost_among_many(repo):
    for month, hosts in ((1, 2), (2, 3)):
        files = {f"adr/000{number}-a.md": adr(f"A{number}", body=f"{hosts} hosts.") for number in range(1, 6)}
        land(repo, f"2024-0{month}-02T09:00:00Z", files)
    assert sum(entry.title.startswith("Text changed") for entry in read(repo)[1]) == 5


def test_a_removed_translation_is_no_removed_record(repo):
    land(repo, "2024-01-02T09:00:00Z", {**START, "adr/0001-mysql.de.md": adr("MySQL nutzen")})
    repo.git("rm", "-q", "adr/0001-mysql.de.md")
    land(repo, "2024-02-02T09:00:00Z", {})
    assert len(read(repo)[1]) == len(START)


def test_with_no_address_the_build_says_that_there_is_no_feed(repo):
    assert "no feed" in repo.write(START).run("decisions", "build").stderr
    assert "atom+xml" not in repo.text("site/index.html") + repo.text("site/timeline/index.html")
    assert "no feed" not in repo.run("decisions", "build", "--site-url", URL).stderr


@pytest.mark.parametrize("settings", ["title: T", f"site_url: {URL}"])
def test_a_preview_has_a_feed_only_if_the_site_will(repo, settings):
    repo.write({"adr/0001-files.md": adr("Use files"), ".decisions.yml": settings})
    with serving(repo, "decisions", "serve") as (fetch, _):
        shown = ["atom+xml" in fetch("timeline/"), "</feed>" in fetch("feed.xml")]
    assert shown == [URL in settings] * 2
