"""Names, ids, dates across a folder, and telling records from other files."""

import pytest

from support import adr, read_log


def ids(*names):
    library = read_log({name: adr("Queues") for name in names})
    return {record.path: (record.id, record.number) for record in library.records}


@pytest.mark.parametrize(
    ("name", "id", "number"),
    [
        ("0007-queues.md", "0007", 7),
        ("7_queues.MD", "7", 7),
        ("adr-007-queues.md", "007", 7),
        ("ADR007 use queues.markdown", "007", 7),
        ("TEAM-ADR-XX-0007-queues.md", "0007", 7),
        ("0007-очереди.md", "0007", 7),
        ("20240305-queues.md", "20240305-queues", None),
        ("2024-03-05-queues.md", "2024-03-05-queues", None),
        ("240305-queues.md", "240305-queues", None),
        ("202403-queues.md", "202403-queues", None),
        ("queues.md", "queues", None),
        ("oauth-2-everywhere.md", "oauth-2-everywhere", None),
        ("0007-queues/README.md", "0007", 7),
        ("api/0007-queues.md", "api/0007", 7),
    ],
)
def test_ids_and_numbers(name, id, number):
    assert ids(name) == {name: (id, number)}


def test_series_that_restart_and_translations_are_no_duplicates():
    names = ["api/0001-a.md", "web/0001-b.md", "0002-c.md", "0002-c.zh.md"]
    library = read_log({name: adr("Queues") for name in names})
    assert [record.findings for record in library.records] == [()] * 4
    assert [record.id for record in library.originals] == ["0002", "api/0001", "web/0001"]
    assert library.lookup.page_at("adr/0002-c.zh.md").translation_of.id == "0002"


def test_true_duplicates_go_by_their_stems():
    library = read_log({"0001-a.md": adr("A"), "0001-b.md": adr("B")})
    found = [(record.id, record.findings[0].code) for record in library.records]
    assert found == [("0001-a", "duplicate-id"), ("0001-b", "duplicate-id")]


def test_a_mention_resolves_in_its_own_series_first():
    files = {
        "api/0001-a.md": adr("A"),
        "web/0001-a.md": adr("A"),
        "web/0002-b.md": adr("B", body="See ADR-1."),
    }
    library = read_log(files)
    assert [cited.id for cited in library.cites(library.find("web/0002"))] == ["web/0001"]


def test_files_are_told_apart_by_what_they_are():
    log = read_log(
        {
            "0001-a.md": adr("A"),
            "0002-email-template.md": adr("Email template", date="2024-01-01"),
            "0003-index-orders.md": adr("Index orders"),
            "0004-b/README.md": adr("B"),
            "0004-b/notes.md": "# Notes\n\nMeasurements.\n",
            "unnumbered.md": adr("C"),
            "README.md": "# Our log\n",
            "how-we-write.md": "# How we write\n\nBriefly.\n",
            "template.md": "# Title\n\n## Status\n\nProposed\n",
            "0000-adr-template.md": "# {short title}\n\nStatus: proposed | accepted\n",
        }
    ).logs[0]
    assert [record.id for record in log.records] == ["0001", "0002", "0003", "0004", "unnumbered"]
    assert [page.path for page in log.pages] == ["0004-b/notes.md", "README.md", "how-we-write.md"]
    assert [page.path for page in log.templates] == ["0000-adr-template.md", "template.md"]
    assert len(log.skipped) == 5


def dated(*dates, **reading):
    files = {f"000{at}-a.md": f"# A\n\nStatus: accepted\nDate: {day}\n" for at, day in enumerate(dates, 1)}
    record = read_log(files, **reading).records[0]
    return record.date and str(record.date), [(finding.code, finding.line) for finding in record.findings]


def test_day_and_month_are_never_guessed():
    assert dated("03/04/2021") == dated("03/04/21") == (None, [("ambiguous-date", 4)])
    assert dated("05-Jan-20") == dated("1/5/20", "4/27/21") == ("2020-01-05", [])
    assert dated("03/04/2021", date_order="mdy") == ("2021-03-04", [])
    assert dated("03/04/2021", "25/12/2021") == ("2021-04-03", [])
    assert dated("03/04/2021", "12/25/2021") == ("2021-03-04", [])
    assert dated("03/04/2021", "12/25/2021", "25/12/2021") == (None, [("ambiguous-date", 4)])


def test_only_an_impossible_full_date_is_an_error():
    assert dated("2021-02-30") == (None, [("invalid-date", 4)])
    assert dated("March 2021") == dated("YYYY-MM-DD") == dated("0000-00-00") == (None, [])


def test_the_date_in_a_name_comes_last():
    library = read_log({"20200101-a.md": adr("A"), "20200102-b.md": adr("B", created="2021-05-05")})
    assert [str(record.date) for record in library.records] == ["2020-01-01", "2021-05-05"]


@pytest.mark.parametrize("value", ["on-hold", "On hold", "ON_HOLD", "On-hold (since May)"])
def test_a_teams_word_is_known_in_any_spelling(value):
    library = read_log({"0001-a.md": adr("A", value)}, statuses={"on-hold": "proposed"})
    assert library.records[0].status == "proposed"


def test_a_team_teaches_us_its_words():
    words = {"statuses": {"Green light": "accepted"}, "labels": {"Verdict": "status"}}
    files = {"0001-a.md": "# A\n\nVerdict: GREEN LIGHT\n", "0002-b.md": "# B\n"}
    library = read_log(files, **words, default_status="draft")
    assert [(record.status, record.findings) for record in library.records] == [
        ("accepted", ()),
        ("draft", ()),
    ]


@pytest.mark.parametrize("folder", ["docs/adr", "doc/adr", "adr", "docs/decisions", "docs/architecture/ADRs"])
def test_the_usual_places(repo, folder):
    assert repo.write({f"{folder}/0001-a.md": adr("A")}).records()["0001"].source == f"{folder}/0001-a.md"


@pytest.mark.parametrize(
    ("name", "text"),
    [(".adr-dir", "odd/place\r\n"), (".log4brains.yml", "project:\n  adrFolder: ./odd/place\n")],
)
def test_the_folder_that_another_tool_was_told_of(repo, name, text):
    assert list(repo.write({name: text, "odd/place/0001-a.md": adr("A")}).records()) == ["0001"]


def test_several_logs(repo):
    repo.write(
        {
            "mkdocs.yml": (
                "site_name: x\nplugins:\n- decisions:\n    dirs: [adr, {path: ui/adr, name: web}]\n"
            ),
            "adr/0001-a.md": adr("A"),
            "ui/adr/0001-b.md": adr("B", supersedes="[../../adr/0001-a.md]"),
        }
    )
    records = repo.records()
    assert (records["0001"].superseded_by, records["web:0001"].url) == (["web:0001"], "web/0001-b/")


def test_settings_come_through_inherit_and_tags(repo):
    base = "plugins:\n  decisions:\n    dirs: [!ENV [LOG_FOLDER, nowhere]]\n    exclude: ['*-old.md']\n"
    config = "INHERIT: base.yml\nsite_name: x\nextra: {f: !!python/name:no.such.module.f }\n"
    repo.write({"base.yml": base, "mkdocs.yml": config, "x/0001-a.md": adr("A"), "x/0002-old.md": adr("B")})
    answer = repo.json("index", env={"LOG_FOLDER": "x"})
    assert [record["id"] for record in answer["records"]] == ["0001"]
    assert [skipped["source"] for skipped in answer["skipped"]] == ["x/0002-old.md"]
