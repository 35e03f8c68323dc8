"""Header styles: where a title, a status and a date are found, and where they are not."""

import pytest

from support import read_one
from support.headers import BODY, STYLES


@pytest.mark.parametrize("style", STYLES)
def test_each_style_reads_the_same(style):
    record = read_one(STYLES[style] + BODY)
    assert (record.title, record.status, str(record.date)) == ("Use queues", "accepted", "2024-03-05")
    assert record.findings == ()
    assert record.summary == "We queue."


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("# [DEPRECATED] A\n\nStatus: accepted\n", "deprecated"),
        ("# ADR-1: [Rejected] A\n", "rejected"),
        ("# 1. A - SUPERSEDED\n\nStatus: accepted\n", "superseded"),
        ("---\ntitle: 'ADR001: [superseded] A'\nstatus: accepted\n---\n", "superseded"),
        ("# A (superseded by ADR-2)\n\nStatus: accepted\n", "superseded"),
        (
            "# A\n\n> **Note:** This ADR is deprecated and kept for history.\n\nStatus: accepted\n",
            "deprecated",
        ),
        ("---\nstatus: accepted\ndeprecated: true\n---\n# A\n", "deprecated"),
        ("---\nstatus: accepted\ndeprecated: false\n---\n# A\n", "accepted"),
        ("---\nstatus: accepted\nlinks: [{kind: supersededby, target: 2}]\n---\n# A\n", "superseded"),
        (
            '# A\n\n{% hint style="warning" %}\nThis ADR is superseded by ADR-2.\n{% endhint %}\n',
            "superseded",
        ),
        ("# Deprecated APIs go after a year\n\nStatus: accepted\n", "accepted"),
        ("# Drop A (deprecated upstream)\n\nStatus: accepted\n", "accepted"),
        ("# A\n\n> Deprecated APIs are listed below.\n\nStatus: accepted\n", "accepted"),
    ],
)
def test_marks_and_warnings_at_the_top(text, status):
    assert read_one(text + BODY).status == status


@pytest.mark.parametrize(
    "guidance", ["{Proposed | Accepted | Rejected}", "> Write here how far the team has come with this."]
)
def test_a_templates_guidance_does_not_hide_the_status(guidance):
    assert read_one(f"# A\n\n## Status\n\n{guidance}\n\nProposed\n{BODY}").status == "proposed"


def test_a_status_section_may_come_last():
    assert read_one(f"# A\n{BODY}\n## Consequences\n\nSome.\n\n## Status\n\nRejected\n").status == "rejected"


STATUSES = {
    "accepted": [
        "Approved",
        "Adopted by the board",
        "IMPLEMENTED",
        "Active",
        "🟢 Accepted",
        ":white_check_mark: accepted",
        "Accepted (not implemented)",
        "Accepted, implementation pending",
        "Accepted. The earlier proposal was rejected.",
        "Partly superseded by ADR-2",
        "Superseded in part by ADR-2",
        "Superseded (partially) by ADR-2",
        "Accepted (Proposed / Accepted / Deprecated)",
        "_Proposed, **Accepted**, Obsolete_",
        "Accepted (section 3 superseded by ADR-2)",
        "Accepted, supersedes ADR-2",
        "Accepted; may be superseded by ADR-2",
        "Accepted, amended by ADR-2",
        "Proposed → Accepted",
        "Accepted (was: proposed)",
        "Accepted - deprecated the old API",
        "Accepted with conditions",
        "The proposal has been accepted",
        "Vorschlag angenommen",
        "Final decision",
        "Proposed, then accepted",
        "Previously rejected, now accepted",
        "Accepted. The old API is now deprecated.",
        "Accepted, replaces ADR-2 (now deprecated)",
        "Accepted; option B: rejected",
        "Accepted. The previous decision is obsolete.",
        "Partially implemented",
        "Accepted (2024-01-01), not superseded",
    ],
    "proposed": [
        "Pending",
        "In review",
        "Not yet accepted",
        "Proposed (to be accepted in May)",
        "PROPOSED Not Implemented",
        "Proposed, would supersede ADR-2",
        "Pending approval",
        "Final review",
        "under_review",
        "Review complete",
        "Proposal is accepted once the audit ends",
        "Proposed - accepted once the audit ends",
        "noch nicht angenommen",
    ],
    "draft": [
        "Draft",
        "WIP",
        "DRAFT Not Implemented",
        "Draft (pending review)",
        "Entwurf",
        "Entwurf ersetzt ADR-2",
        "Final draft",
        "草案",
    ],
    "rejected": [
        "Withdrawn",
        "Declined",
        "Not accepted",
        "Rejected in favour of ADR-2",
        "~~Accepted~~ Rejected",
        "Abandoned",
        "This proposal was rejected by the board.",
        "Accepted, later withdrawn",
        "Decided against",
        "Approved but abandoned",
        "Accepté puis abandonné",
        "NotAccepted",
        "nicht angenommen",
        "не принято",
        "却下",
        "不採用",
    ],
    "deprecated": [
        "Obsolete",
        "No longer valid",
        "Accepted, now deprecated",
        "Accepted (deprecated in v2.0)",
        "Accepted but obsolete since we moved",
        "Deprecated (was accepted)",
    ],
    "superseded": [
        "Superseded",
        "Superceded by 0002",
        "superseded-by-0002",
        "Replaced by [ADR-2](0002-other.md)",
        "Accepted, superseded by ADR-2",
        "Accepted (superseded by ADR-0002)",
        "Accepted → Superseded",
        "~~Accepted~~ Superseded by ADR-2",
        "Accepted, but later superseded by ADR-2",
        "[Superseded by ADR-2](0002-other.md)",
        "Ersetzt durch ADR-2",
        "durch ADR-2 ersetzt",
        "Remplacé par ADR-2",
        "ADR-0002により置き換え",
        "已被 ADR-0002 取代",
        "ADR-0002로 대체됨",
    ],
    "other": [
        "On hold",
        "Deferred",
        "Unaccepted",
        "Inactive",
        "Accepted?",
        "Not implemented",
        "Postponed",
        "Previously: accepted",
        "Complete rewrite needed",
    ],
    "unknown": [
        "proposed | accepted | rejected",
        "Proposed, Accepted, Implemented, Obsolete",
        "[Proposed / Accepted / Deprecated / Superseded]",
        "{proposed | rejected | accepted | deprecated | … | superseded by ADR-0123}",
        "N/A",
        "<!-- accepted -->",
    ],
}


@pytest.mark.parametrize(("status", "text"), [(key, text) for key in STATUSES for text in STATUSES[key]])
@pytest.mark.parametrize("form", ["* Status: {}\n", "## Status\n\n{}\n"])
def test_status_words(status, text, form):
    assert read_one(f"# A\n\n{form.format(text)}{BODY}").status == status


@pytest.mark.parametrize(
    "header",
    [
        "## Status\n\nAccepted\n\nSuperseded by [2. Other](0002-other.md)\n",
        "## Status\n\nAccepted\n\n**Update 2024-05-01:** superseded by ADR-0002.\n",
        "## Status\n\nAccepted\n\n> This decision has been superseded by ADR-0002.\n",
        "> **Superseded** by ADR-0002.\n\n## Status\n\nAccepted\n",
        "> [!WARNING]\n> This ADR is superseded by ADR-0002.\n\nStatus: accepted\n",
        "> ⚠️ **SUPERSEDED** — see [ADR-0002](0002-other.md)\n\nStatus: accepted\n",
        "Status: accepted\nSuperseded-by: 0002\n",
        "Status: accepted, effectively superseded by ADR-2\n",
        'Status: accepted\n\n!!! warning "Superseded by ADR-0002"\n',
        "| | |\n|-|-|\n| Status | Approved |\n| Superseded by | [0002](0002-other.md) |\n",
        "Status: accepted\n\n## Links\n\n* Superseded by [ADR-0002](0002-other.md)\n",
        "## Status\n\nSuperseded by:\n\n- [ADR-0002](0002-other.md)\n",
        "## Status\n\nAccepted\n\n## Superseded by\n\nADR-0002\n",
    ],
)
def test_a_records_own_word_that_it_was_replaced_stands(header):
    record = read_one(f"# A\n\n{header}{BODY}")
    assert (record.status, record.in_force) == ("superseded", False)
    assert [successor.id for successor in record.related("superseded_by")] == ["0002"]


@pytest.mark.parametrize(
    "header",
    [
        "Status: accepted\nSuperseded by: N/A\n",
        "Status: accepted\nSuperseded by: —\n",
        "Status: accepted\nSuperseded by: none yet\n",
        "Status: accepted\nSuperseded by: [ADR-XXXX]\n",
        "Status: accepted\nSuperseded by: (leave empty)\n",
        "Status: accepted\nRelated: ADR-3 (superseded by ADR-2)\n",
        "## Status\n\nAccepted\n\nADR-0003 was superseded by ADR-0002.\n",
        "## Status\n\nAccepted\n\nRejected options are listed below.\n",
    ],
)
def test_what_does_not_retire_a_record(header):
    assert read_one(f"# A\n\n{header}{BODY}").in_force is True


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nstatus: accepted\ndate: 2024-03-05\n```\n",
        "    Status: accepted\n",
        "<!--\nStatus: accepted\n-->\n",
        "The plan was accepted on 2024-03-05.\n",
        "## Options\n\n### Kafka\n\nStatus: rejected\n",
        "## Options\n\n### Kafka\n\n#### Status\n\nRejected\n",
        "## Context\n\n| Status | Meaning |\n|-|-|\n| Accepted | 202 |\n",
        "## HTTP status\n\nAccepted\n",
    ],
)
def test_no_status_comes_from_code_comments_options_or_prose(text):
    record = read_one(f"# A\n\n{text}{BODY}")
    assert (record.status, record.date) == ("unknown", None)
    assert [finding.code for finding in record.findings] == ["missing-status"]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("ADR-0001 — Use `queues`", "Use queues"),
        ("0001 Use queues", "Use queues"),
        ("1 - Use queues", "Use queues"),
        ("ADR #1: Use *queues*", "Use queues"),
        ("TEAM-ADR-API-0001: Use queues", "Use queues"),
        ("Decision 001: Use queues", "Use queues"),
        ("ADR: Use queues", "Use queues"),
        ("2FA for all", "2FA for all"),
        ("12 factors", "12 factors"),
        ("ADRs are public", "ADRs are public"),
        ("Return `Result<T>` &amp; more", "Return Result<T> & more"),
        ("Use snake_case_names", "Use snake_case_names"),
        ("Status page", "Status page"),
    ],
)
def test_titles(heading, title):
    assert read_one(f"# {heading}\n\nStatus: accepted\n").title == title


def test_broken_front_matter_is_reported_and_what_can_be_read_is_kept():
    record = read_one("---\nstatus: accepted\ntitle: Queues: yes\ndeciders: @ops\n---\nText.\n")
    assert (record.status, record.title, record.facts.deciders) == ("accepted", "Queues: yes", ("@ops",))
    assert [(finding.code, finding.line) for finding in record.findings] == [("invalid-front-matter", 3)]


def test_front_matter_is_never_typed():
    record = read_one("---\nstatus: accepted\nticket: 0010\nowner: no\nversion: 1.10\n---\n# A\n")
    assert [record.text_of(key) for key in ("ticket", "owner", "version")] == ["0010", "no", "1.10"]


def test_two_statuses_are_reported_and_the_retired_one_counts():
    record = read_one("---\nstatus: accepted\n---\n# A\n\n## Status\n\nDeprecated\n")
    assert record.status == "deprecated"
    assert [(finding.code, finding.line) for finding in record.findings] == [("conflicting-status", 2)]
