"""Two logs in one repository."""

import pytest

from support import MATERIAL, Repo, adr, words

LOGS = {
    ".decisions.yml": "dirs: [adr, {path: billing/adr, name: billing}]\n",
    "adr/0001-start.md": adr("Start"),
    "adr/0002-sign.md": adr("Sign builds"),
    "adr/0003-queue.md": adr("Queue"),
    "billing/adr/0001-start.md": adr("Start billing"),
    "billing/adr/0002-ledger.md": adr("Use a ledger"),
    "billing/adr/0003-cents.md": adr("Count cents"),
}


def nygard(status):
    return f"# 1. Start\n\nStatus: {status}\n\n## Decision\n\nWe start.\n"


@pytest.mark.parametrize(
    ("written", "cited"),
    [
        ("billing:ADR-0002", ["billing:0002"]),
        ("Billing:ADR 2", ["billing:0002"]),
        ("billing:0002 and ADR-3", ["0003", "billing:0002"]),
        ("billing:ADR-0009", []),
        ("the host billing:2", []),
        ("Note:ADR-0002", ["0002"]),
    ],
)
def test_a_mention_names_its_log(repo, written, cited):
    repo.write({**LOGS, "adr/0001-start.md": adr("Start", body=f"See {written}.")})
    assert repo.records()["0001"].cites == cited


@pytest.mark.parametrize(
    "name",
    [
        "billing:ADR-2",
        "billing:0002",
        "billing:ADR-0002",
        "https://github.com/o/r/blob/main/billing/adr/0002-ledger.md",
    ],
)
def test_a_header_names_its_log(repo, name):
    repo.git("remote", "add", "origin", "https://github.com/o/r")
    repo.write({**LOGS, "adr/0001-start.md": nygard(f"Superseded by {name}")})
    assert repo.records()["0001"].superseded_by == ["billing:0002"]


@pytest.mark.parametrize(
    "url",
    ["https://github.com/o/r/blob/main/billing/adr/0001-start.md", "https://o.example/billing/0001-start/"],
)
def test_a_url_goes_by_its_whole_path(repo, url):
    repo.git("remote", "add", "origin", "https://github.com/o/r")
    repo.write({**LOGS, "adr/0002-sign.md": nygard(f"Accepted, supersedes [the start]({url})")})
    assert [id for id, record in repo.records().items() if not record.in_force] == ["billing:0001"]


def test_a_sub_folder_is_of_the_log_that_names_it(repo):
    both = {f"{log}/api/0002-x.md": adr("X") for log in ("adr", "billing/adr")}
    repo.write({**LOGS, **both, "billing/adr/0003-cents.md": adr("Cents", supersedes="api/0002")})
    repo.write({"adr/api/0004-y.md": adr("Y", supersedes="billing:0002")})
    retired = [id for id, record in repo.records().items() if not record.in_force]
    assert retired == ["billing:0002", "billing:api/0002"]


def test_a_number_that_the_named_log_lacks_is_reported(repo):
    repo.write({**LOGS, "adr/0009-x.md": adr("X"), "adr/0001-start.md": adr("A", supersedes="billing:0009")})
    repo.write({"a.py": "# billing:ADR-0009\n# billing:8080\n"})
    assert repo.findings() == [("unknown-citation", "a.py", 1), ("broken-reference", "adr/0001-start.md", 3)]
    assert repo.records()["0009"].in_force


def test_following_the_advice_retires_no_other_record(repo):
    repo.write({**LOGS, "billing/adr/0001-start.md": nygard("Superseded by adr:0002")})
    (finding,) = repo.load().check()
    assert "Add `Supersedes: billing:ADR-0001` here" in finding.message
    repo.write({finding.source: "# 2. Sign\n\nStatus: accepted\n\nSupersedes: billing:ADR-0001\n"})
    assert repo.findings() == []
    assert [id for id, record in repo.records().items() if not record.in_force] == ["billing:0001"]


def test_what_we_write_names_the_log(repo):
    repo.write(LOGS).run("decisions", "status", "billing:0002", "superseded", "--by", "0003")
    assert "adr:ADR-0003" in repo.text("billing/adr/0002-ledger.md")
    assert "billing:ADR-0002" in repo.text("adr/0003-queue.md")
    assert [id for id, record in repo.records().items() if not record.in_force] == ["billing:0002"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    retired = {"adr/0001-start.md": adr("Start", "superseded", supersededBy="['0003', 'billing:0003']")}
    return Repo(tmp_path_factory.mktemp("logs")).write({**LOGS, **retired}).build()


def test_a_banner_tells_two_records_of_one_number_apart(site):
    banner = words(site.article("adr/0001-start").select_one(".decision-banner"))
    assert "Follow ADR-0003: Queue, billing:ADR-0003: Count cents instead." in banner
    assert site.fields("billing/0003-cents")["Supersedes"].startswith("adr:ADR-0001")
    assert site.fields("billing/0003-cents")["Log"] == "billing"
    assert site.page("billing/0003-cents").title.text.startswith("billing:ADR-0003")


def test_the_home_page_lists_every_log_and_old_addresses_stay(site):
    home = site.article("")
    assert [words(badge) for badge in home.select(".decision-log")] == ["adr"] * 3 + ["billing"] * 3
    assert [words(option) for option in home.select("[name=log] option")] == ["Any", "adr", "billing"]
    assert all(map(site.has, ["timeline", "0002", "llms.txt", "adr/index.html", "billing/timeline"]))
    assert site.dead_links() == []


def test_a_teams_own_home_page_stays(repo):
    site = repo.write({**LOGS, "docs/index.md": "# Ours\n"}).mkdocs(MATERIAL + "plugins: [decisions]\n")
    assert words(site.article("").h1) == "Ours"
    assert len(site.article("all-decisions").select(".decision-log")) == 6
