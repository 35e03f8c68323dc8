"""Properties of the reading of meaning. `--hypothesis-profile long` searches further."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import read_one, status_place
from support.headers import ACCIDENTS, BODY, STYLES, fifth

# `_` marks where an aside or an adverb may be added.
HEADERS = [
    "Status: _ Accepted _",
    "Status: _ Proposed _",
    "Status: _ Rejected _",
    "Status: _ Deprecated _",
    "Status: Accepted _, later _ withdrawn _",
    "Status: Proposed _ (2024-01-01), accepted _ (2024-02-01) _",
    "Status: _ Superseded _ by ADR-7 _",
    "Status: Accepted _, _ superseded _ by [ADR-7](0007-use-postgres.md) _",
    "Status: Accepted _. _ Supersedes _ ADR-1 _.",
    "Status: Accepted _, supersedes ADR-1 _ and ADR-2 _",
    "Status: Accepted _. _ Amends _ ADR-1 _.",
    "Status: Accepted _, _ amended _ by ADR-7 _",
    "Status: _ Partly superseded _ by ADR-7 _",
    "Status: Proposed _, supersedes ADR-1 _",
    "## Status\n\nAccepted _\n\n_ Supersedes _ ADR-1 _",
    "Status: accepted _\nSupersedes: ADR-1 _",
    "Status: accepted _\nSuperseded by: ADR-7 _",
    "Status: accepted _\nAmended by: ADR-7 _",
    "Status: accepted\n\n> _ Superseded _ by ADR-7 _",
    "Status: Angenommen _, ersetzt ADR-1 _",
    "Status: _ durch ADR-7 _ ersetzt _",
    "Status: 承認済み _ 。ADR-0001 を _ 置き換える _",
]
ADVERBS = """immediately formally finally unanimously quietly recently already also today happily again hereby
officially promptly swiftly soundly rightly now afterwards straightaway yesterday meanwhile endgültig
définitivement""".split()  # noqa: SIM905
THINGS = ["TLS 1.0", "the old API", "option B", "tickets #41/#42", "ADR-3", "the v1 client", "its cache"]
EVENTS = ["deprecated", "was rejected", "is obsolete", "accepted", "removed", "on hold", "replaced by ADR-8"]
REMARKS = [
    "see the notes",
    "PR #12",
    "after a long debate",
    "for good reasons",
    "v2",
    "phase 1",
    "by the board",
]
REMARKS += [
    "2024-03-05",
    "see ADR-3",
    "as agreed in ADR-3",
    "thanks to all",
    "not urgent",
    "draft 3 of the text",
]
REMARKS += [
    "which superseded ADR-3",
    "no objections",
    "only just",
    "rules apply",
    "in section 2 of the minutes",
]
ASIDES = st.one_of(
    st.sampled_from(REMARKS), st.tuples(st.sampled_from(THINGS), st.sampled_from(EVENTS)).map(" ".join)
).map("({})".format)


@cache
def meaning(header):
    """Returns what must not change without a doubt, of the record and of those that it names."""
    record = fifth(header)
    pairs = {other: set() for others in record.relations.values() for other in others}
    for kind, direction in (("supersedes", 1), ("amends", 1), ("superseded_by", -1), ("amended_by", -1)):
        for other in record.related(kind):
            pairs[other].add(direction)
    others = {
        other.number: (other.in_force, pairs[other])
        for other in pairs
        if other.number in (1, 2, 7) and pairs[other]
    }
    return (record.in_force, others), any(version.doubts for version in (record, *pairs))


def filled(header, additions):
    first, *rest = header.split("_")
    text = first + "".join(additions.get(at, "") + part for at, part in enumerate(rest))
    return "\n".join(
        " ".join(line.split()).replace(" ,", ",").replace(" .", ".") for line in text.split("\n")
    )


@pytest.mark.parametrize("header", HEADERS)
@settings(max_examples=settings().max_examples // 2)
@given(st.data())
def test_an_aside_or_an_adverb_flips_nothing_without_a_doubt(header, data):
    places = st.integers(0, header.count("_") - 1)
    additions = data.draw(st.dictionaries(places, ASIDES | st.sampled_from(ADVERBS), min_size=1, max_size=2))
    (before, was_in_doubt), (after, in_doubt) = (
        meaning(filled(header, {})),
        meaning(filled(header, additions)),
    )
    assert not was_in_doubt
    assert after == before or in_doubt, filled(header, additions)


@pytest.mark.parametrize(
    ("header", "in_force"),
    [
        ("Status: Accepted, later straightaway withdrawn yesterday", False),
        ("Status: Proposed (2024-01-01), accepted straightaway (2024-02-01) yesterday", True),
        ("## Status\n\nAccepted yesterday\n\nnow supersedes ADR-1", True),
    ],
)
def test_an_unknown_adverb_beside_another_addition_flips_nothing_without_a_doubt(header, in_force):
    record = fifth(header)
    assert record.in_force is in_force or record.doubts


def saved(text, accidents):
    for name in [*list(ACCIDENTS)[1:], "byte-order mark"]:
        text = ACCIDENTS[name](text) if name in accidents else text
    return text


@given(
    st.sampled_from(sorted(STYLES.keys() - {"badge", "two languages", "events"})),
    st.sets(st.sampled_from(sorted(ACCIDENTS))),
)
def test_a_status_can_be_changed_through_its_place(style, accidents):
    data = saved(STYLES[style] + BODY, accidents).encode()
    line, start, end = status_place(read_one(data.decode()))
    record = read_one((data[:start] + b"Obsolete" + data[end:]).decode())
    assert (record.title, record.status, record.doubts) == ("Use queues", "deprecated", ())
    assert data.count(b"\n", 0, start) + 1 == line


@given(
    st.sampled_from(["ADR-2", "[é *2*](0002-other.md)", "0002-other.md"]),
    st.sets(st.sampled_from(sorted(ACCIDENTS))),
)
def test_a_reference_keeps_its_place(written, accidents):
    text = f"# Café\n\n> - État: remplacé <!-- {written} --> par\n>   {written}, hélas\n"
    data = saved(text, accidents).encode()
    (claim,) = read_one(data.decode()).claims
    assert data[claim.place.start :].startswith(
        saved(written, accidents & {"decomposed accents"}).encode() + b","
    )
    assert data[claim.place.end :].startswith(b",")
