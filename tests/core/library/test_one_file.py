"""A log that is one file: reading it, publishing it and adding to it."""

from datetime import date

import pytest

from support import MATERIAL, read_log, status_place, words

CODED = """# Decisions

Newest last. See [the second](#d-002-store-in-postgres).

## How to use this file

Copy the template.

## D-001: Store in SQLite

- **Date:** 2025-01-02
- **Status:** Superseded by D-002

One file is [enough][why].

## D-002: Store in Postgres

- **Date:** 2025-03-04
- **Status:** Accepted

### Decision

Unlike D-001, two writers. See [below](#why).

### Why

Load.

## D-XXX: Title

- **Status:** Proposed

[why]: https://example.org/why
"""
DATED = """# Decision log

## 2025

### 2025-03-04 — Store in Postgres
**Status:** Accepted. Supersedes [SQLite](#2025-01-02--store-in-sqlite).
**Decision:** Two writers.
**Why:** Load.

---

### 2025-01-02 — Store in SQLite
**Status:** Accepted
**Decision:** One file.

---

### YYYY-MM-DD — <title>
"""
ROWS = """# Decisions

| ID | Date | Decision | Why | Status |
|----|------|----------|-----|--------|
| D1 | 2025-01-02 | Store in SQLite | One file | Superseded by D2 |
| D2 | 2025-03-04 | Store in Postgres | Two \\| three writers | Accepted |
| D3 | | | | |
"""
LOGS = {
    "coded": CODED,
    "dated": DATED,
    "rows": ROWS,
    "sections": (
        "# ADR-1: Store in SQLite (2025-01-02)\n\n## Status\n\nAccepted\n\n## Context\n\nA.\n\n"
        "# ADR-2: Store in Postgres (2025-03-04)\n\n## Status\n\nAccepted\n\n"
        "Supersedes ADR-1\n\n## Context\n\nB."
    ),
    "grouped": (
        "# Log\n\n## 2025-01-02\n\n### 1. Store in SQLite\n\nStatus: superseded by 2\n\n"
        "## 2025-03-04\n\n### 2. Store in Postgres\n\nStatus: accepted\n"
    ),
    "titled": (
        "# Log\n\n## Store in SQLite\n\nDate: 2025-01-02\n"
        "Status: superseded by [this](#store-in-postgres)\n\n"
        "## Store in Postgres\n\nDate: 2025-03-04\nStatus: accepted\n\n## Open questions\n\nNone.\n"
    ),
    "title under the code": (
        "# Log\n\n## E-1\n### Store in SQLite\n**Status:** Ersetzt durch E-2 · **Datum:** 2. Januar 2025\n\n"
        "## E-2\n### Store in Postgres\n**Status:** Angenommen · **Datum:** 4. März 2025\n"
    ),
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("style", LOGS)
def test_each_entry_is_a_record(style, newline):
    text = LOGS[style].replace("\n", newline)
    old, new = read_log({"DECISIONS.md": text}).records
    assert [(record.title, str(record.date), record.in_force) for record in (old, new)] == [
        ("Store in SQLite", "2025-01-02", False),
        ("Store in Postgres", "2025-03-04", True),
    ]
    assert (old.current, old.doubts, new.doubts) == ([new], (), ())
    assert text.encode()[slice(*status_place(new)[1:])].lower() in (b"accepted", b"angenommen")


def test_ids_lines_and_findings_are_those_of_the_file(repo):
    repo.write({"DECISIONS.md": CODED.replace("2025-03-04", "2025-02-30"), "a.py": "# D-001, D-009, D3\n"})
    assert [(record.id, record.source, record.line) for record in repo.records().values()] == [
        ("001", "DECISIONS.md", 9),
        ("002", "DECISIONS.md", 16),
    ]
    assert repo.findings() == [
        ("invalid-date", "DECISIONS.md", 18),
        ("one-sided-supersession", "DECISIONS.md", 19),
        ("stale-citation", "a.py", 1),
        ("unknown-citation", "a.py", 1),
    ]
    assert repo.load().show("D-2").markdown.startswith("## D-002")


def test_a_code_is_silenced_for_its_own_entry(repo):
    repo.write({"DECISIONS.md": "## D-1: A\n\n<!-- decisions-ignore: missing-status -->\n\n## D-2: B\n"})
    assert repo.findings() == [("missing-status", "DECISIONS.md", 5)]


@pytest.mark.parametrize(
    "text",
    [
        "## Superseded\n\n### D-1: A\n\nStatus: accepted\n",
        "## ~~D-1: A~~\n\nStatus: accepted\n",
        "| ID | Title | Status |\n|-|-|-|\n| D-1 | A | Rejected |\n\n## D-1: A\n\nStatus: accepted\n",
    ],
)
def test_the_file_around_an_entry_is_a_witness(text):
    (record,) = read_log({"DECISIONS.md": f"# Decisions\n\n{text}"}).records
    assert (record.status, [doubt.code for doubt in record.doubts]) == ("accepted", ["doubtful-status"])


@pytest.mark.parametrize(
    "files",
    [
        {"ADR.md": "# Queues\n\n## Context\n\nA.\n\n## Decision\n\n### 1. B\n### 2. C\n## Consequences"},
        {
            "0001-a.md": "# A\n",
            "decisions.md": "# Index\n\n| No. | Title | Status |\n|-|-|-|\n| 1 | A | ok |\n",
        },
    ],
)
def test_one_record_and_an_index_are_not_split(files):
    assert [record.entry for record in read_log(files).records] == [None]


@pytest.mark.parametrize("style", ["coded", "dated", "rows"])
@pytest.mark.parametrize("path", ["DECISIONS.md", "docs/decisions.md", "docs/adr/README.md"])
def test_each_entry_has_its_page(repo, style, path):
    repo.write({path: LOGS[style], "docs/index.md": "# Home\n"})
    site = repo.mkdocs(f"{MATERIAL}plugins: [search, decisions]\n")
    (log,), (old, new) = site.index()["logs"], site.index()["records"]
    assert log["url"] == ("adr/" if "adr" in path else "decisions/") and old["url"].startswith(log["url"])
    assert "Follow" in words(site.article(old["url"]).select_one(".decision-banner"))
    assert "writers" in words(site.article(new["url"])) and "writers" not in words(site.article(old["url"]))
    assert "Not in force" in site.text(old["markdown_url"])
    assert site.dead_links() == []


def test_guidance_stays_on_the_overview_and_links_follow_the_entries(repo):
    site = repo.write({"DECISIONS.md": CODED}).build("--strict")
    assert "Copy the template." in words(site.article("")) and "Load." not in words(site.article(""))
    hrefs = [
        site.article(page).find("a", string=text)["href"]
        for page, text in (("", "the second"), ("decisions/d-001/", "enough"), ("decisions/d-002/", "D-001"))
    ]
    assert [href.partition("#")[0] for href in hrefs] == [
        "decisions/d-002/",
        "https://example.org/why",
        "../d-001/",
    ]
    assert [words(heading).strip("¶") for heading in site.article("decisions/d-002/").select("h2")[:2]] == [
        "Decision",
        "Why",
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("style", LOGS)
def test_new_adds_an_entry_and_changes_no_other_byte(repo, style, newline):
    before = LOGS[style].replace("\n", newline)
    last = list(repo.write({"DECISIONS.md": before}).records())[-1]
    record = repo.json("new", "Use a | b", "--supersedes", last)["record"]
    assert (record["title"], record["status"], record["date"]) == ("Use a | b", "proposed", str(date.today()))
    assert (record["supersedes"], len(repo.records())) == ([last], 3)
    after = repo.text("DECISIONS.md")
    rest = iter(after)
    assert all(character in rest for character in before) and after.count("\n") == after.count(newline)


@pytest.mark.parametrize(
    ("style", "added", "below"),
    [
        (
            "coded",
            "## D-003: B\n\n- **Date:** {}\n- **Status:** Proposed\n\n### Decision\n\n### Why\n\n",
            "## D-XXX",
        ),
        (
            "dated",
            "### {} — B\n\n**Status:** Proposed\n\n**Decision:**\n\n**Why:**\n\n---\n\n",
            "### 2025-03-04",
        ),
        ("rows", "| D3 | {} | B |  | Proposed |\n", "| D3 | |"),
    ],
)
def test_a_new_entry_is_in_the_files_style_and_order(repo, style, added, below):
    repo.write({"DECISIONS.md": LOGS[style]}).run("decisions", "new", "B")
    assert repo.text("DECISIONS.md") == LOGS[style].replace(below, added.format(date.today()) + below)
