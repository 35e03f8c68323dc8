"""Whose word retires a record."""

import pytest

from mkdocs_decisions.core.queries.one_sided import one_sided_supersessions
from support import adr, read_log


def related(record, kind):
    return [other.id for other in record.related(kind)]


def library_of(header):
    return read_log({"0001-old.md": adr("Use files"), "0002-new.md": f"# New\n\n{header}\n"})


def pair(header):
    return library_of(header).records


@pytest.mark.parametrize(
    "claim",
    [
        "Supersedes: 1",
        "Supersedes: ADR-0001",
        "Supersedes: ADR 1 Use files",
        "Supersedes: 0001-old.md",
        "Replaces: [the old one](./0001-old.md)",
        "Ersetzt: ADR-0001",
        "\nThis decision supersedes [ADR-0001][old].\n\n[old]: 0001-old.md",
    ],
)
def test_an_accepted_record_replaces_another(claim):
    library = library_of(f"Status: accepted\n{claim}")
    old, new = library.records
    assert (old.status, old.in_force, old.current) == ("accepted", False, [new])
    assert (old.findings, [found.source for found in one_sided_supersessions(library)]) == ((), [old.source])


@pytest.mark.parametrize(
    ("status", "in_force", "proposed"),
    [
        ("deprecated", False, []),
        ("proposed", True, ["0002"]),
        ("draft", True, ["0002"]),
        ("rejected", True, []),
        ("", True, []),
    ],
)
def test_only_a_record_that_was_accepted_can_replace(status, in_force, proposed):
    old, _ = pair(f"Status: {status}\nSupersedes: ADR-1")
    assert (old.in_force, related(old, "proposed_successors")) == (in_force, proposed)


@pytest.mark.parametrize(
    "claim",
    [
        "Amends: ADR-1",
        "Supersedes: ADR-1 (in part)",
        "Supersedes: section 2 of ADR-1",
        "Supersedes: ADR-1 decision 5",
        "Supersedes: ADR-1's retry policy",
        "\nPartially supersedes ADR-1.",
        "\nSupersedes some aspects of ADR-1.",
    ],
)
def test_replacing_a_part_is_an_amendment(claim):
    old, new = pair(f"Status: accepted\n{claim}")
    assert (old.in_force, related(old, "amended_by"), related(new, "supersedes")) == (True, ["0002"], [])


def test_current_is_the_live_end_of_a_chain_of_any_length():
    files = {f"{at:04}-a.md": adr("A", "superseded", supersededBy=at + 1) for at in range(1, 1500)}
    records = read_log({**files, "1500-z.md": adr("Z")}).records
    assert records[0].current == records[-2].current == [records[-1]]
    assert records[-1].current == []


def test_a_record_can_be_split_in_two():
    files = {
        "0001-a.md": adr("A", "superseded by 0002 and 0003"),
        "0002-b.md": adr("B"),
        "0003-c.md": adr("C"),
    }
    assert [record.id for record in read_log(files).records[0].current] == ["0002", "0003"]


def test_a_range_names_each_record_in_it():
    files = {f"000{at}-a.md": adr("A") for at in (1, 3, 4)}
    new = read_log({**files, "0005-z.md": adr("Z", "accepted, supersedes ADR-1 to ADR-4")}).records[-1]
    assert (related(new, "supersedes"), new.findings) == (["0001", "0003", "0004"], ())


def test_loose_relations_go_both_ways():
    old, _ = pair("Status: accepted\nRelated: ADR-1\nConflicts with: ADR-1")
    assert related(old, "relates_to") == related(old, "conflicts_with") == ["0002"]


def test_a_relation_in_free_words_is_no_error():
    assert pair("Status: accepted\nSupersedes: the wiki page from 2019")[1].findings == ()
