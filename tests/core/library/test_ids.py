"""Ids as teams write them: with letters, of several numbers, and as slugs."""

from datetime import date

import pytest

from support import adr, read_log


def record(heading, more=""):
    return f"# {heading}\n\n- Status: accepted\n{more}\n## Decision\n\nWe do so.\n"


def entries(*headings):
    return "# Decisions\n" + "".join(f"\n## {heading}\n\n- **Status:** Accepted\n" for heading in headings)


def files(*stems):
    return {
        f"adr/{stem}.md": record(f"{stem.rpartition('-')[0]}: {stem.rpartition('-')[2]}") for stem in stems
    }


AREAS = files("ARCH-001-Layers", "ARCH-002-Queues", "SEC-001-Keys")
SERIALS = files("ADR-002-01-Bake", "ADR-002-02-Cool", "ADR-530-02-Slice")
DAYS = files("ADR-20250301-01-Bake", "ADR-20250301-02-Cool")
SLUGS = {"DECISIONS.md": entries("adr-brass-keys: Cut keys from brass", "adr-one-lock: One lock a door")}
PLAIN = {"adr/0001-cache.md": record("1. Use a write-back cache"), "adr/0002-b.md": record("2. B")}


@pytest.mark.parametrize(
    ("stems", "ids"),
    [
        ("ARCH-001-a ARCH-002-b", "001 002"),
        ("ARCH-001-a ARCH-002-b SEC-001-c", "ARCH-001 SEC-001 ARCH-002"),
        ("adr-001-a 002-b", "001 002"),
        ("ADR-412-01-a ADR-412-02-b ADR-412-10-c", "412-01 412-02 412-10"),
        ("DEC-250301-01-a DEC-250301-02-b", "250301-01 250301-02"),
        ("ADR-20250301-01-a ADR-20250301-02-b", "20250301-01 20250301-02"),
        ("ADR-2025-001-a ADR-2025-002-b", "2025-001 2025-002"),
        ("0007-12-factors 0008-2024-01-05-b 0009-05-03-2024-c", "0007 0008 0009"),
        ("0018-a 0019-04-storage", "0018 0019"),
        ("2025-03-01-10-things", "2025-03-01-10-things"),
        ("0003-a 0003-a.v2", "0003-a 0003-a.v2"),
    ],
)
def test_ids_of_files(stems, ids):
    library = read_log({f"{stem}.md": record("Racks") for stem in stems.split()})
    assert [record.id for record in library.records] == ids.split()
    assert not any(record.findings for record in library.records)


@pytest.mark.parametrize("code", ["ADR-7-1", "ADR-7.1", "7-1", "DEC-007-12"])
def test_a_title_shows_that_a_second_number_is_part_of_the_id(code):
    (found,) = read_log({f"{code}-racks.md": record(f"{code}: Racks")}).records
    assert (found.id, found.title, found.number, found.findings) == (code.lstrip("ADREC-"), "Racks", 7, ())


@pytest.mark.parametrize(
    "stems", ["ADR-412-01-a ADR-412-01-b", "0003-api-v2 0003-b", "A-001-a A-001-b B-001-c"]
)
def test_true_duplicates_are_still_reported(stems):
    library = read_log({f"{stem}.md": record("Racks") for stem in stems.split()})
    assert [found.code for record in library.records for found in record.findings] == ["duplicate-id"] * 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SLUGS["DECISIONS.md"], {"adr-brass-keys": "Cut keys from brass", "adr-one-lock": "One lock a door"}),
        (entries("brass-keys: Brass", "one-lock — Lock"), {"brass-keys": "Brass", "one-lock": "Lock"}),
        (entries("build-tools: Make", "Lock"), {"build-tools-make": "build-tools: Make", "lock": "Lock"}),
        (entries("Brass\n\n- **ID:** dec-keys", "Lock"), {"dec-keys": "Brass", "lock": "Lock"}),
        (entries("D-1: Brass", "D-2: Lock", "Q-1: Why"), {"D-1": "Brass", "D-2": "Lock", "Q-1": "Why"}),
        (entries("ADR-412-01: Brass", "ADR-412-02: Lock"), {"412-01": "Brass", "412-02": "Lock"}),
        (
            "# Decisions\n\n|ID|Decision|\n|-|-|\n|adr-keys|Brass|\n|adr-door|Lock|\n",
            {"adr-keys": "Brass", "adr-door": "Lock"},
        ),
    ],
)
def test_ids_of_entries(text, expected):
    assert {record.id: record.title for record in read_log({"DECISIONS.md": text}).records} == expected


@pytest.mark.parametrize(
    ("texts", "written", "expected"),
    [
        (AREAS, "002 2 arch-2 ARCH-002-Queues adr:ARCH-002-Queues adr:002", "ARCH-002"),
        (SERIALS, "002-02 ADR-002-02 adr-2-2 ADR-002-02-Cool", "002-02"),
        (SERIALS, "530 ADR-530 adr:530", "530-02"),
        (DAYS, "ADR-20250301-02 ADR-20250301-02-Cool adr:ADR-20250301-02-Cool", "20250301-02"),
        (SLUGS, "adr-brass-keys cut-keys-from-brass adr:cut-keys-from-brass", "adr-brass-keys"),
        ({"DECISIONS.md": entries("D-1: A", "D-2: B", "Q-1: C")}, "d-1 adr:1", "D-1"),
    ],
)
def test_each_way_to_write_an_id_works_as_input_and_in_a_relation(texts, written, expected):
    texts = {path.removeprefix("adr/"): text for path, text in texts.items()}
    for spelling in written.split():
        library = read_log({**texts, "later.md": adr("Later", amends=[spelling])})
        assert library.find(spelling).id == expected
        assert [other.id for other in library.find("later").related("amends")] == [expected], spelling


@pytest.mark.parametrize(
    ("texts", "code", "cited", "missing"),
    [
        (AREAS, "SEC-001", "SEC-001", "SEC-002"),
        (SERIALS, "ADR-002-02", "002-02", "ADR-530-03"),
        (DAYS, "ADR-20250301-02", "20250301-02", "ADR-20250301-03"),
        (SLUGS, "adr-one-lock", "adr-one-lock", ""),
    ],
)
def test_citations(repo, texts, code, cited, missing):
    repo.write({**texts, "a.py": f"# See {code}.\n", "b.py": f"# See {missing}, and adr-tools.\n"})
    entries = repo.json("explain", "a.py", "b.py")["paths"]
    assert [[found["id"] for found in entry["governing"]] for entry in entries] == [[cited], []]
    assert repo.findings() == [("unknown-citation", "b.py", 1)] * bool(missing)


@pytest.mark.parametrize(
    ("texts", "old", "new", "heading"),
    [
        (AREAS, "SEC-001", "SEC-002", "# SEC-002: Rye"),
        (SERIALS, "002-01", "002-03", "# ADR-002-03: Rye"),
        (DAYS, "20250301-01", f"{date.today():%Y%m%d}-01", f"# ADR-{date.today():%Y%m%d}-01: Rye"),
        (SLUGS, "adr-brass-keys", "adr-rye", "## adr-rye: Rye"),
        (
            {"DECISIONS.md": entries("ADR-412-01: A", "ADR-412-02: B")},
            "412-01",
            "412-03",
            "## ADR-412-03: Rye",
        ),
    ],
)
def test_new_and_status(repo, texts, old, new, heading):
    added = repo.write(texts).json("new", "Rye", "--supersedes", old)["record"]
    assert added["id"] == new
    assert heading in repo.text(added["source"]).splitlines()
    repo.json("status", new, "accepted")
    assert repo.records()[old].superseded_by == [new]
    assert {finding[:2] for finding in repo.findings()} <= {("unfilled-template", added["source"])}


@pytest.mark.parametrize(
    ("texts", "old", "new", "others"),
    [
        (AREAS, "SEC-001", "SEC-002", "ARCH-001"),
        (SERIALS, "ADR-002-02", "ADR-002-03", "ADR-530-02, ADR-002-01"),
        (DAYS, "ADR-20250301-01", "ADR-20250301-03", "ADR-20250301-02"),
    ],
)
def test_renumber_changes_the_serial_alone(repo, texts, old, new, others):
    (path,) = (path for path in texts if old in path)
    name = path.removeprefix("adr/")
    citing = {
        "a.md": f"See {old}, [{old}]({path}), {others}.\n",
        "adr/later.md": record("Later", f"- Amends: {old}\n"),
    }
    before = texts | citing | {"adr/README.md": f"# Log\n\n| Id | Title |\n|-|-|\n| {old} | [It]({name}) |\n"}
    repo.write(before).json("renumber", path)
    assert repo.snapshot() == {
        path.replace(old, new): text.replace(old, new).encode() for path, text in before.items()
    }


@pytest.mark.parametrize(
    ("texts", "rows", "added"),
    [
        (AREAS, "| ARCH-001 | Layers |\n| ARCH-002 | Queues |\n", "| SEC-001 | Keys |"),
        (SERIALS, "| ADR-002-01 | Bake |\n| ADR-002-02 | Cool |\n", "| ADR-530-02 | Slice |"),
        (
            DAYS,
            "| [ADR-20250301-01](ADR-20250301-01-Bake.md) | Bake |\n",
            "| [ADR-20250301-02](ADR-20250301-02-Cool.md) | Cool |",
        ),
    ],
)
def test_toc(repo, texts, rows, added):
    before = f"# Log\n\n| Id | Title |\n|-|-|\n{rows}"
    repo.write({**texts, "adr/README.md": before}).json("toc")
    assert sorted(repo.text("adr/README.md").splitlines()) == sorted([*before.splitlines(), added])
    assert repo.findings() == []


@pytest.mark.parametrize(
    ("texts", "page", "short"),
    [
        (AREAS, "adr/ARCH-002-Queues/", "ARCH-002 002 2"),
        (SERIALS, "adr/ADR-530-02-Slice/", "530-02 530"),
        (SLUGS, "decisions/cut-keys-from-brass/", "adr-brass-keys"),
    ],
)
def test_old_and_new_short_addresses(repo, texts, page, short):
    site = repo.write(texts).build()
    assert site.has(page)
    assert all(page in site.text(address) for address in short.split())


@pytest.mark.parametrize(
    ("texts", "written", "expected"),
    [
        (AREAS, "ARCH-002 002 ARCH-002-Queues", "ARCH-002"),
        (SERIALS, "002-02 ADR-002-02 ADR-002-02-Cool", "002-02"),
        (DAYS, "ADR-20250301-02 ADR-20250301-02-Cool", "20250301-02"),
        (SLUGS, "adr-brass-keys cut-keys-from-brass", "adr-brass-keys"),
        ({"DECISIONS.md": entries("D-1: A", "D-2: B", "Q-1: C")}, "1 D-1", "D-1"),
    ],
)
def test_imported(repo, tmp_path, texts, written, expected):
    index = type(repo)(tmp_path / "org").write(texts).run("decisions", "index", "--json").stdout
    repo.write({"org.json": index, ".decisions.yml": "imports: [{name: org, path: org.json}]\n"})
    for spelling in written.split():
        repo.write({"adr/0001-a.md": record("1. A", f"- Amends: org:{spelling}\n")})
        assert repo.records()["0001"].amends == [f"org:{expected}"], spelling


@pytest.mark.parametrize(
    ("text", "is_ours"),
    [
        ("mill-infra ADR-0001", False),
        ("As `mill-infra` ADR-0001 says", False),
        ("(acme/mill-infra's ADR-0001)", False),
        ("ADR-0001 in the mill repo", False),
        ("see ADR-0001", True),
        ("the cache ADR-0001 chose", True),
        ("Re-read ADR-0001", True),
        ("a follow-up ADR-0001", True),
        ("ADR-0001 of this repository", True),
        ("ADR-0002 ADR-0001", True),
        ("write-back ADR-0001", True),
        ("bakery-web ADR-0001", True),
    ],
)
def test_another_projects_number_is_not_ours(repo, text, is_ours):
    repo.git("remote", "add", "origin", "https://github.com/acme/bakery-web")
    repo.write({**PLAIN, "a.py": f"# {text}\n"})
    assert (
        "0001" in [found["id"] for found in repo.json("explain", "a.py")["paths"][0]["governing"]]
    ) == is_ours
    answer = repo.json("renumber", "0001", "7")
    assert ("ADR-0007" in repo.text("a.py"), bool(answer["mentions"])) == (is_ours, not is_ours)


def test_a_number_that_may_be_anothers_is_not_reported_or_changed(repo):
    text = "# mill-infra ADR-0009, and the mill-infra ADR-0008, and the mill-infra ADR-0001\n"
    assert repo.write({**PLAIN, "a.py": text}).findings() == []
    assert repo.json("renumber", "0001", "7")["mentions"]
    assert repo.text("a.py") == text


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Supersedes: mill-infra ADR-0001", "doubtful-relation"),
        ("Supersedes: adr-no-such-thing", "doubtful-relation"),
        ("Supersedes: RFC#49", "doubtful-relation"),
        ("Supersedes: SEC-0001", "doubtful-relation"),
        ("Amends: ADR-0001-07", "doubtful-relation"),
        ("Supersedes: gone.md", "doubtful-relation"),
        ("Supersedes: the old way of working", None),
        ("Related: JIRA-123", None),
        ("Updates: notes/ovens.md", None),
    ],
)
def test_a_reference_that_leads_nowhere_is_reported(repo, line, code):
    repo.write({**PLAIN, "adr/0003-c.md": record("3. C", f"- {line}\n")})
    assert repo.findings() == [(code, "adr/0003-c.md", 4)] * bool(code)
    assert repo.records()["0001"].in_force


def test_a_missing_serial_is_a_broken_reference(repo):
    repo.write({**SERIALS, "adr/later.md": record("Later", "- Supersedes: ADR-530-07\n")})
    assert repo.findings() == [("broken-reference", "adr/later.md", 4)]


def test_the_fields_of_a_proposal_process():
    meta = "# Meta\n\n- Name: {}\n- Introduced: 2025-03-01\n- Status: Approved\n{}\n# Summary\n\nText.\n"
    texts = {"0001-a.md": meta.format("Gas", ""), "0002-b.md": meta.format("Wood", "- Supersedes: RFC#1\n")}
    library = read_log({**texts, "0003-c.md": record("3. Coal", "- Name: the baker\n")})
    assert [record.title for record in library.records] == ["Gas", "Wood", "Coal"]
    assert (library.find("1").date, library.find("1").current) == (date(2025, 3, 1), [library.find("2")])


@pytest.mark.parametrize("path", ["docs/guide/adr.md", "docs/handbook/decisions.md", "docs/adr/README.md"])
@pytest.mark.parametrize(
    "headings",
    [
        ("What is an ADR?", "When to write one", "Tooling"),
        ("1. Copy an ADR", "2. Fill in the record", "3. Merge"),
    ],
)
def test_a_manual_is_no_log(repo, path, headings):
    text = "# Architecture Decision Records\n" + "".join(
        f"\n## {heading}\n\nSome advice.\n" for heading in headings
    )
    assert repo.write({path: text}).error("list")["code"] == "no-records"


def test_a_sub_folder_is_not_taken_for_the_log_that_holds_it(repo):
    proposal = (
        "# Ovens\n\n- Status: accepted\n\n## Summary\n\nA.\n\n## Motivation\n\nB.\n\n## Drawbacks\n\nC.\n"
    )
    decision = (
        "# Racks\n\nStatus: accepted\n\n## Context\n\nA.\n\n## Decision\n\nB.\n\n## Consequences\n\nC.\n"
    )
    repo.write({f"text/000{number}-a.md": proposal for number in (1, 2, 3)})
    repo.write({f"text/shop/000{number}-b.md": decision for number in (4, 5)})
    assert list(repo.records()) == ["0001", "0002", "0003", "shop/0004", "shop/0005"]
