"""What a header means where it says more than one word, and when we are in doubt of it."""

import pytest

from mkdocs_decisions.core.reading.meaning.rules import RULES
from support import adr, read_log
from support.headers import fifth

FORMS = ["* Status: {}\n", "## Status\n\n{}\n"]


def relations(record):
    """As `supersedes 1, amends 2`."""
    kinds = ("supersedes", "superseded_by", "amends", "amended_by", "relates_to")
    return ", ".join(f"{kind} {other.number}" for kind in kinds for other in record.related(kind))


def table(groups):
    return [(expected, text) for expected, texts in groups.items() for text in texts.strip().split("\n")]


SURE = {
    "accepted": """
Accepted (issues #7/#8 retired)
Accepted (TLS 1.0 and 1.1 deprecated)
Accepted (the old endpoint is obsolete)
Accepted (option B rejected)
Accepted (implementation deferred)
Accepted (was rejected)
Accepted (ADR-1 deprecated)
Accepted (replaced MySQL)
Accepted (read-only for now)
Accepted (retroactively)
Accepted (backfilled)
Accepted (v2)
Accepted (Phase 1)
Accepted — implemented in PR #12
Accepted, shipped in v3
Accepted, now live
Accepted, now in production
Accepted but not implemented
Accepted, pending implementation
Accepted, with reservations
Accepted. Rollout starts next week.
Accepted; last reviewed 2024-05-01
Accepted until further notice
Accepted / Implemented
Accepted proposal
accepted-provisional
Accepted → does not affect the weekly flour order
Unanimously accepted
Approved by @ops, @web
[![ADR](https://example.org/badge/ADR/approved/green)](https://example.org)
Rejected, then accepted
Deferred, later approved
Rejected (2020-01-01), accepted (2021-01-01)
Accepted (proposed 2024-01-01)
Accepted (proposed by the platform team)
Accepted, superseded: no
Draft approved
Stabilised
Living document
Angenommen (TLS 1.0 veraltet)
承認済み（旧APIは廃止）
""",
    "draft": "Draft Proposal, 2017-07-26",
    "superseded": "Deprecated (replaced by ADR-7)",
    "proposed": """
In consideration
Provisional
Proposed (partially implemented)
Proposed; may be withdrawn
Proposed (the previous draft was rejected)
""",
    "rejected": """
Accepted, never built, abandoned
Approved, but later dropped
Accepted → Rejected
Rejected (obsolete)
Angenommen, später verworfen
""",
    "deprecated": """
Implemented, then removed in v4
Approved, subsequently rolled back
Accepted and later reverted
Accepted (deprecated 2024-01-01)
Accepted. This decision is no longer in force.
Adopted, no longer used
Deprecated, see ADR-7
""",
    "other": """
Accepted, currently paused
Accepted, later shelved
Approved but on hold
Accepted; suspended since 2024
Aceptada, ahora en pausa
承認されていない
Possibly superseded
Sketching completed
Phase 1 implemented
""",
}
IN_DOUBT = {
    "accepted": """
Accepted but frobnicated
Accepted, mothballed
Accepted, since overtaken
Accepted - not followed anymore
Accepted but never implemented
Accepted, but not followed in practice
Accepted, being reconsidered
Accepted. Supersedes ADRs 1-3.
Accepted (moribund)
Accepted, but see ADR-7
Accepted until 2023-01-01
Accepted (draft)
Accepted. The feature was removed.
Accepted. Rejected for mobile.
Accepted; superseded?
Accepted, replaces ADR-1, now deprecated
Accepted, kept for historical reasons
Mostly obsolete
Accepted, now mothballed
Accepted, then binned
Accepted. This no longer reflects the system.
Accepted, no longer implemented
Accepted → Frobnicated
""",
    "proposed": "Proposed (implemented)",
    "deprecated": "Accepted (deprecated in v2.0)",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("status", "text"), table(SURE))
def test_a_status_that_is_sure(status, text, form):
    record = fifth(form.format(text))
    assert (record.status, record.doubts) == (status, ())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("status", "text"), table(IN_DOUBT))
def test_words_that_no_rule_accounts_for_are_a_doubt(status, text, form):
    record = fifth(form.format(text))
    assert (record.status, [doubt.code for doubt in record.doubts]) == (status, ["doubtful-status"])
    assert text in record.document.lines[record.doubts[0].line - 1]


RELATIONS = {
    "supersedes 1": """
Accepted. Supersedes ADR-1 immediately.
Accepted. Supersedes ADR-1 outright.
Accepted. Supersedes ADR-1 in its entirety.
Accepted. Fully and finally replaces ADR-1.
Accepted, superseding ADR-1 as of 2024-03-05
Accepted. Supersedes ADR-1 because it was slow.
Accepted. Supersedes ADR-1 (which only covered reads).
Accepted. Supersedes ADR-1: Use MySQL
Accepted. Supersedes the MySQL decision in ADR-1.
Accepted. Supersedes the earlier decision (ADR-1).
Accepted. Supersedes ADR-1, as agreed in ADR-3.
Accepted. Supersedes ADR-1 but not ADR-2.
Accepted. ADR-1 is superseded by this record.
Accepted (supersedes ADR-1)
Accepted. Deprecates ADR-1.
Accepted. Supersedes ADR-1 right away.
Accepted. Supersedes ADR-1 once approved.
Accepted. Supersedes the Use MySQL ADR.
採用（ADR-0001 の後継）
Accepted（ADR-0001 を supersede）
Angenommen, ersetzt ADR-1
Angenommen. Löst ADR-1 vollständig ab.
Accepté, remplace ADR-1 définitivement
Aceptada. Sustituye a ADR-1 completamente.
Принято. Заменяет ADR-1
承認済み（ADR-0001 を置き換える）
承認済み。ADR-0001 は本ADRにより置き換えられた
承認済み。ADR-0001 をこの決定で置き換える
已接受，取代 ADR-0001
已接受。ADR-0001 已被本决策取代
승인됨 (ADR-0001을 대체함)
""",
    "supersedes 1, supersedes 2": """
Accepted. Supersedes ADR-1 and ADR-2.
Accepted. Supersedes ADR-1/ADR-2.
Accepted. Supersedes ADR-0001/0002
Accepted. Supersedes 0001, 0002
Accepted. Supersedes ADR-1 (Use MySQL), ADR-2 (Retry with jitter)
承認済み。ADR-0001、ADR-0002 を置き換える
""",
    "superseded_by 7": """
Superseded on 2024-03-05 by ADR-7
Superseded (2024-03-05) by ADR-7
Superseded entirely by ADR-7
Superseded (by ADR-7)
Superseded (see ADR-7)
Superseded: ADR-7
Superseded → ADR-7
Superseded. See ADR-7 for the new design.
Superseded by the new design (ADR-7)
Superseded by ADR-7 — Deprecated APIs go
Superseded by ADR-7 (which amends ADR-2)
Superseded by decision 7
Accepted; ADR-7 supersedes this record
ADR-5 was superseded by ADR-7
Deprecated in favour of ADR-7
Merged into ADR-7
Deprecated. Use ADR-7 instead.
Ersetzt, siehe ADR-7
Wurde durch ADR-7 vollständig ersetzt
Remplacé : ADR-7
Заменено ADR-7
置換済み（ADR-0007）
廃止（ADR-0007 により置き換え）
ADR-0007에 의해 대체됨
""",
    "amends 2": """
Accepted. Refines ADR-2 (which superseded ADR-1).
Accepted. Supersedes the jitter section of ADR-2.
Accepted. Supersedes sections 2 and 3 of ADR-2.
Accepted. Supersedes ADR-2, section 3.
Accepted. Supersedes ADR-2 (storage only).
Accepted. Supersedes ADR-2, but only in part.
Accepted. Amendment to ADR-2.
Accepted. Supersedes the time limit in ADR-2.
Accepted. Supersedes ADR-2's time limit.
Accepted. Supersedes ADR-2 time limit.
Accepted. Supersedes ADR-2 for new services.
Accepted. Supersedes ADR-2#3.
Accepted. Supersedes ADR-2 §3.
Accepted. Supersedes [ADR-2 §3](0002-retry-with-jitter.md).
Angenommen, ersetzt ADR-2 teilweise
承認済み（ADR-0002 の一部を置き換える）
已接受，部分取代 ADR-0002
""",
    "amends 1, amends 2": """
Accepted. Deprecates the night shift set up in ADR-1 and ADR-2.
Accepted. Supersedes the time limit of ADR-1 (Use MySQL) and of ADR-2.
""",
    "amended_by 7": """
Accepted (amended by ADR-7)
Accepted (amended by ADR-7; pending)
Accepted, amended 2024-03-05 by ADR-7
Accepted (revised, see ADR-7)
Accepted; the retry policy is superseded by ADR-7
Superseded by ADR-7 (in part)
Teilweise ersetzt durch ADR-7
承認済み（一部 ADR-0007 により置き換え）
""",
    "amended_by 7, amended_by 8": "Superseded partly by ADR-7 and ADR-8",
    "supersedes 1, superseded_by 7": "Supersedes ADR-1, superseded by ADR-7",
    "supersedes 1, amends 2": "Accepted. Supersedes ADR-1 and section 2 of ADR-2.",
    "": """
Accepted (updated to agree with ADR-3)
Accepted. Does not supersede ADR-1.
Angenommen, ersetzt ADR-1 nicht
Accepted. ADR-1 was superseded by ADR-2.
Accepted; will be superseded by ADR-7 next year
承認済み。ADR-0001 を置き換えない
""",
}
UNSURE_RELATIONS = {
    "relates_to 1": """
Accepted. Superseded ADR-1.
Accepted. Amended ADR-1.
Accepted. Overrides ADR-1.
承認済み。置き換え: ADR-0001
""",
    "relates_to 7": "Angenommen, ersetzt ADR-7",
    "amends 1": """
Accepted. Supersedes ADR-1 (driver removal).
Accepted. Supersedes ADR-1 — driver removal.
Accepted. Supersedes [ADR-1](0001-use-mysql.md#drivers).
Accepted. Supersedes [ADR-1 (drivers)](0001-use-mysql.md).
Accepted. Supersedes ADR-1 once deployed.
Accepted. Supersedes the design of ADR-1.
Accepted. Supersedes ADR-1 MySQL use path.
""",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("expected", "text"), table(RELATIONS))
def test_a_relation_that_is_sure(expected, text, form):
    record = fifth(form.format(text))
    assert (relations(record), record.doubts) == (expected, ())
    assert record.in_force is ("superseded_by" not in expected)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "text",
    [
        "Accepted, may be superseded by ADR-7",
        "Accepted, possibly superseded by ADR-7",
        "Accepted. Might be replaced by ADR-7",
        "Accepted (could be superseded by ADR-7)",
        "Accepted. Will be superseded by ADR-7",
        "Accepted, not superseded by ADR-7",
        "Accepted, previously superseded by ADR-7",
        "Accepted. This decision may supersede ADR-1",
        "Accepted; might amend ADR-1",
        "Angenommen, möglicherweise ersetzt durch ADR-7",
        "Accepté, peut-être remplacé par ADR-7",
        "Aceptada, posiblemente sustituida por ADR-7",
        "Aceito, talvez substituído por ADR-7",
        "Accettato, forse sostituito da ADR-7",
        "Geaccepteerd, mogelijk vervangen door ADR-7",
        "Zaakceptowany, prawdopodobnie zastąpiony przez ADR-7",
        "Принято, возможно заменено ADR-7",
        "Прийнято, можливо замінено ADR-7",
        "承認済み。おそらく ADR-7 により置き換え",
        "已接受，也许被 ADR-7 取代",
        "승인됨, 아마 ADR-7에 의해 대체됨",
        "承認済み。ADR-1 を置き換える予定",
        "承認済み。ADR-1 を置き換えない",
    ],
)
def test_a_relation_that_is_only_possible_denied_or_past_is_none(text, form):
    record = fifth(form.format(text))
    assert (record.status, relations(record)) == ("accepted", "")


@pytest.mark.parametrize(("expected", "text"), table(UNSURE_RELATIONS))
def test_an_unsure_relation_retires_nothing_and_puts_in_doubt_each_record_that_may_be_over(expected, text):
    record = fifth(f"Status: {text}")
    (other,) = record.related(expected.split()[0])
    assert (relations(record), record.in_force, other.in_force) == (expected, True, True)
    assert [doubt.code for doubt in other.doubts] == ["doubtful-relation"]
    assert bool(record.doubts) is expected.startswith("relates_to")
    assert [finding.code for finding in record.findings] == ["doubtful-relation"]


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ("Supersedes (partial): ADR-1", "amends 1"),
        ("Partially supersedes: ADR-1", "amends 1"),
        ("Superseded in part by: ADR-7", "amended_by 7"),
        ("Supersedes (in full): ADR-1", "supersedes 1"),
        ("Supersedes: [1, 2]", "supersedes 1, supersedes 2"),
        ("Supersedes: none. See ADR-1.", "relates_to 1"),
        ("Supersedes: ADR-1. ADR-2 remains in force.", "supersedes 1, relates_to 2"),
        ("Status: Done[^1]\n\n## More\n\n[^1]: Supersedes ADR-1", "supersedes 1"),
        ("Superseded: ADR-7", "superseded_by 7"),
        ("Related: ADR-1 (superseded by this record)", "supersedes 1"),
        ("Related: ADR-1 (replaced here), ADR-2", "supersedes 1, relates_to 2"),
        ("Related: ADR-1 (superseded)", "relates_to 1"),
        ("Related: ADR-1 — superseded by ADR-2", "relates_to 1, relates_to 2"),
        ("Related: supersedes ADR-1; builds on ADR-2", "supersedes 1, relates_to 2"),
        ("関連: [ADR-0001](0001-use-mysql.md)（本ADRで置き換える）", "supersedes 1"),
        ("関連: ADR-0001（ADR-0002 により置き換え）", "relates_to 1"),
        ("관련: ADR-0001 (이 결정으로 대체)", "supersedes 1"),
        ("\n## Links\n\n* ADR-1 - superseded by ADR-2", ""),
        ("\n## Links\n\n* ADR-1 (replaced by this ADR)", "supersedes 1"),
        ("\nThe first cache was slow, and replaced by ADR-7.", ""),
        ("\n## Decision\n\n> **Amended by ADR-7 (2024-05-06).** Ten now.", "amended_by 7"),
        ('\n## Decision\n\n!!! note "Amended by ADR-7"\n\n    Ten now.', "amended_by 7"),
        ("\n## Decision\n\n> [!NOTE]\n> Amended by [ADR-7](0007-use-postgres.md).", "amended_by 7"),
        ("\n## Decision\n\n```\n> Amended by ADR-7\n```", ""),
    ],
)
def test_relations_outside_the_status(field, expected):
    record = fifth(f"Status: accepted\n{field}")
    assert (relations(record), record.doubts) == (expected, ())


@pytest.mark.parametrize(
    ("header", "status", "doubt"),
    [
        (":::warning Rejected\n\nNo.\n\n:::\n\nStatus: decided", "rejected", "doubtful-status"),
        (":::danger[Deprecated]\nNo.\n:::\n\nStatus: accepted", "deprecated", "doubtful-status"),
        (":::note\nThis ADR is obsolete.\n:::\n\nStatus: accepted", "deprecated", "doubtful-status"),
        ('!!! warning "Withdrawn"\n\nStatus: accepted', "rejected", "doubtful-status"),
        ("> [!CAUTION]\n> Rejected by the board.\n\nStatus: accepted", "rejected", "doubtful-status"),
        ("**DEPRECATED: use streams.**\n\nStatus: accepted", "deprecated", "doubtful-status"),
        ("> Kept for historical reasons.\n\nStatus: accepted", "accepted", "doubtful-status"),
        ("Status: proposed\n\n## Changelog\n\n- 2024-01-01: Accepted", "proposed", "doubtful-status"),
        ("Status: accepted\n\n## History\n\n- 2024-01-01: Deprecated", "deprecated", "doubtful-status"),
        ("Status: proposed\n\n## Status\n\nAccepted", "proposed", "conflicting-status"),
        ("Status: accepted\n\n## Changelog\n\n- 2024-01-01: Draft\n- 2024-02-01: Reverted", "accepted", None),
        ("Status: accepted\n\n**Decision:** The bus was removed and replaced with calls.", "accepted", None),
        ("> Superseded by ADR-7.\n\nStatus: accepted", "superseded", None),
        ("## Status\n\nProposed\n\nWas partly implemented last year.", "proposed", None),
        ("## Changelog\n\n- 2024-01-01: First draft\n- 2024-02-01: Reworded", "unknown", None),
        ("## Changelog\n\n- 2024-01-01: First draft", "draft", None),
        ("## Changelog\n\n- [one](https://example.org) - approved (2024-01-01)", "accepted", None),
    ],
)
def test_witnesses(header, status, doubt):
    record = fifth(header)
    assert (record.status, [found.code for found in record.doubts]) == (status, [doubt] if doubt else [])


@pytest.mark.parametrize(
    ("path", "status", "in_doubt"),
    [
        ("superseded/0001-a.md", "accepted", True),
        ("archive/2020/0001-a.md", "accepted", True),
        ("_rejected/0001-a.md", "proposed", True),
        ("drafts/0001-a.md", "accepted", True),
        ("0001-a.deprecated.md", "accepted", True),
        ("superseded/0001-a.md", "deprecated", False),
        ("accepted/0001-a.md", "accepted", False),
        ("proposals/0001-a.md", "accepted", False),
    ],
)
def test_a_path_retires_nothing_but_may_be_a_doubt(path, status, in_doubt):
    (record,) = read_log({path: adr("A", status)}).records
    assert (record.status, bool(record.doubts)) == (status, in_doubt)


@pytest.mark.parametrize(
    ("link", "successor", "codes"),
    [
        ("[ADR-7](0007-use-postgres.md)", [7], []),
        ("[ADR-7](0007-use-postgres.html)", [7], []),
        ("[ADR-8](0007-use-postgres.md)", [7], ["mismatched-reference"]),
        ("[Cache reads](0007-use-postgres.md)", [7], ["mismatched-reference"]),
        ("[ADR-8](0008-use-postgres.md)", [7], ["broken-reference", "mismatched-reference"]),
        ("[8. Use Postgres](0008-db.md)", [7], ["broken-reference", "mismatched-reference"]),
        ("[ADR-7](0007-postgres.md)", [7], ["broken-reference"]),
        ("[ADR-8](0008-shard-tenants.md)", [], ["broken-reference", "mismatched-reference"]),
        ("[ADR-8](../rfc/0008-shard-tenants.md)", [], []),
        ("[ADR-7](https://github.com/them/theirs/blob/main/adr/0007-use-postgres.md)", [], []),
    ],
)
def test_a_link_never_names_a_successor_by_its_number_alone(link, successor, codes):
    record = fifth(f"Status: Superseded by {link}")
    assert (record.in_force, [live.number for live in record.current]) == (False, successor)
    assert [finding.code for finding in record.findings] == codes


@pytest.mark.parametrize(("owner", "current"), [("us/shop", ["0002"]), ("them/blog", [])])
def test_a_url_names_a_record_only_of_this_repository(repo, owner, current):
    url = f"https://github.com/{owner}/blob/main/adr/0002-b.md"
    repo.write({"adr/0001-a.md": f"# A\n\nStatus: superseded by {url}\n", "adr/0002-b.md": adr("B")})
    repo.write({"a.py": f"# {url}\n"}).git("remote", "add", "origin", "git@github.com:us/shop.git")
    assert repo.records()["0001"].current == current
    assert [record.id for record in repo.load().explain("a.py")[0].governing] == current


@pytest.mark.parametrize("status", ["proposed", "draft", "rejected"])
def test_a_proposed_or_rejected_record_amends_nothing(status):
    old = "# A\n\nStatus: accepted, amended by ADR-2\n"
    records = read_log({"0001-a.md": old, "0002-b.md": adr("B", status, amends=1)}).records
    assert (records[0].related("amended_by"), records[0].related("relates_to")) == ([], [records[1]])


def test_the_older_record_settles_an_unsure_extent():
    new = "# B\n\nStatus: accepted\nSupersedes: ADR-1 (storage layout)\n"
    for status, in_force in (("superseded by ADR-2", False), ("accepted, amended by ADR-2", True)):
        records = read_log({"0001-a.md": adr("A", status), "0002-b.md": new}).records
        assert (records[0].in_force, records[0].doubts, records[1].doubts) == (in_force, (), ())


def test_a_series_is_known_by_the_prefix_in_its_headings():
    old = "---\ntitle: old-way\nstatus: replaced\n---\n# SIP-0001: The old way\n\nSuperseded by SIP 2.\n"
    first, second = read_log({"0001-a.md": old, "0002-b.md": adr("B", body="Unlike SIP-0001.")}).records
    assert (first.full_title, first.current) == ("SIP-0001: The old way", [second])


def test_each_rule_has_an_example():
    assert all(rule.__doc__.startswith("`") for rule, _ in RULES)
