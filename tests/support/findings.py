"""A small repository for each finding of `decisions check`."""

from datetime import date

from support import adr

A, B = "adr/0001-a.md", "adr/0002-b.md"
# For each code: files, and the places where it is the only finding.
CASES = {
    "unreadable-file": ({A: b"# A\n\xe9\n"}, [(A, 2)]),
    "limit-exceeded": ({A: "# A\n\n" + ">" * 51 + " deep\n"}, [(A, 3)]),
    "invalid-front-matter": ({A: adr("A", owner="@ops")}, [(A, 3)]),
    "invalid-date": ({A: adr("A", date="2024-13-01")}, [(A, 3)]),
    "duplicate-id": ({"adr/0002-a.md": adr("A")}, [("adr/0002-a.md", 1), (B, 1)]),
    "broken-reference": ({A: adr("A", relatesTo="[9]")}, [(A, 3)]),
    "supersession-cycle": (
        {A: adr("A", supersededBy=2, supersedes=2), B: adr("B", supersededBy=1, supersedes=1)},
        [(A, 3), (B, 3)],
    ),
    "ratification-missing": ({A: adr("A", provenance="{authoredBy: agent}")}, [(A, 3)]),
    "review-tier-too-low": ({A: adr("A", reversibility="one-way-door", review="{tier: auto}")}, [(A, 4)]),
    "missing-status": ({A: "\n# A\n"}, [(A, 2)]),
    "unknown-status": ({A: adr("A", "on hold")}, [(A, 2)]),
    "conflicting-status": ({A: adr("A", "proposed") + "\n## Status\n\nAccepted\n"}, [(A, 12)]),
    "ambiguous-date": ({A: adr("A", date="03/04/2021")}, [(A, 3)]),
    "one-sided-supersession": ({A: adr("A", supersedes=2)}, [(B, 2)]),
    "broken-link": (
        {A: adr("A", body="[a](gone.md)\n[b](0002-b.md#nope)\n<img src='x.png'>\n\n`[c](code.md)`")},
        [(A, 8), (A, 9), (A, 10)],
    ),
    "dead-path": ({A: adr("A", affects="\n  - src/**\n  - lib/**"), "src/a.py": ""}, [(A, 5)]),
    "stale-citation": ({A: adr("A", "deprecated"), "src/a.py": "\n# ADR-1\n# ADR-2\n"}, [("src/a.py", 2)]),
    "conflicting-decisions": ({A: adr("A", conflictsWith="[2]")}, [(A, 3)]),
    "doubtful-status": ({A: "# A\n\n## Status\n\nAccepted\nbut frobnicated\n"}, [(A, 6)]),
    "doubtful-relation": ({A: "# A\n\nStatus: accepted\nSupersedes: ADR-2 (cache keys)\n"}, [(A, 4)]),
    "mismatched-reference": ({A: "# A\n\nStatus: accepted\nAmends: [ADR-3](0002-b.md)\n"}, [(A, 4)]),
    "unknown-citation": (
        {"src/a.py": "# ADR-2, ADR-9\n# https://example.org/adr-007-x.md, JIRA-9, other:ADR-9, adr9\n"},
        [("src/a.py", 1)],
    ),
    "stale-index": ({"adr/README.md": "# Log\n\n- [B](0002-b.md) (proposed)\n"}, [("adr/README.md", 3)]),
    "unfilled-template": ({A: adr("A", body="{The decision}")}, [(A, 6)]),
    "rule-violation": ({A: adr("A", rules="[{forbid: eval}]"), "src/a.py": "\neval(a)\n"}, [("src/a.py", 2)]),
    "invalid-rule": ({A: adr("A", rules="[{forbid: 'eval('}]"), "src/a.py": ""}, [(A, 3)]),
    "review-overdue": ({A: adr("A", reviewBy="2024-05-31")}, [(A, 3)]),
}
TODAY = date(2024, 6, 1)
OF_A_CHANGE = (
    "moved-path",
    "accepted-record-edited",
    "record-removed",
    "ruled-out-dependency",
    "unreadable-manifest",
)
