"""Which edits put the "text changed" banner on an accepted record."""

from datetime import datetime

import pytest

from mkdocs_decisions.core.queries.history import Stamp, events, last_rewording, seen_together
from support import read_one

TEXT = """# 1. Keep logs

Date: 2024-01-02
Deciders: Platform, Security

## Status

Accepted

## Context

Audits of Acme ask for them (note: since 2019).

## Decision

Acme must keep seperate logs for 30 days at https://logs.example.org/a, in MySQL.

### Positive consequences

Audits pass.

## Exceptions

None.

## Consequences

It costs 5 euros.

## Links

- https://example.org/policy
"""


def last_events(*edits, text=TEXT):
    """Returns the event of each of several records that one commit edits, each by its own replacements."""
    histories = {}
    for replacements in edits:
        edited = text
        for old, new in replacements.items():
            assert old in edited
            edited = edited.replace(old, new)
        versions = [
            (Stamp(str(order), datetime(2024, 3 - order, 1), ("test",), order=order), read_one(version))
            for order, version in ((1, text), (0, edited))
        ]
        histories[versions[-1][1]] = events(versions)
    return [history[-1] for history in seen_together(histories, lambda *_: None).values()]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("30 days", "3 days"),
        ("30 days", "3.0 days"),
        ("logs.example.org", "logs.example.com"),
        ("MySQL", "MSSQL"),
        ("must keep", "must not keep"),
        ("Keep logs", "Drop logs"),
        ("2024-01-02", "2023-01-02"),
        ("Date: 2024-01-02\n", ""),
        ("Platform, Security", "Platform"),
        ("MySQL.\n", "MySQL.\n\nNote: not in the EU.\n"),
        ("None.", "The EU."),
        ("Acme", "Zenith"),
    ],
)
@pytest.mark.parametrize("text", [TEXT, TEXT.replace("## Decision", "Decision\n--------")], ids=["#", "-"])
def test_a_change_to_what_was_decided(old, new, text):
    (event,) = last_events({old: new}, text=text)
    assert last_rewording([event]) is event


@pytest.mark.parametrize(
    ("old", "new", "is_reworded"),
    [
        ("ask for", "demand", True),
        ("since 2019", "since 2009", True),
        ("5 euros", "50 euros", True),
        ("Audits pass", "Audits are quick", True),
        ("seperate", "separate", True),
        ("MySQL", "Mysql", True),
        ("Keep logs", "Keep Logs", True),
        ("example.org/policy", "example.com/rules", False),
        ("https://logs.example.org/a", "<https://logs.example.org/a>", False),
        ("Platform, Security", "Security, Platform", False),
        ("2024-01-02", "2 January 2024", False),
        ("Accepted\n", "Replaced\n\nWe moved off that platform.\n\nThis is kept for history.\n", False),
        (
            "02\nDeciders: Platform, Security\n\n## Status\n\nAccepted",
            "09\nDeciders: Platform, Security\n\n## Status\n\nDeprecated",
            False,
        ),
        ("## Links", "## Amendments\n\nNot in the EU.\n\n## Links", False),
    ],
)
def test_the_rest_belongs_in_history(old, new, is_reworded):
    (event,) = last_events({old: new})
    assert (event.changes_the_decision, event.reworded) == (False, is_reworded)


@pytest.mark.parametrize("written", ["Approved by: Legal\n", "\n## Approvers\n\n- Legal\n"])
def test_an_approver_is_a_decider(written):
    (event,) = last_events({"Legal": "Sales"}, text=TEXT.replace("\n## Status", f"{written}\n## Status"))
    assert event.changes_the_decision


def test_without_a_decision_section_all_the_text_decides():
    (event,) = last_events({"MySQL": "Redis"}, text="# 1. Store\n\nStatus: accepted\n\nWe use MySQL.\n")
    assert event.changes_the_decision


def test_a_sweep_excuses_only_what_it_did_everywhere():
    renamed = {"Acme": "Zenith"}
    found = last_events(renamed, {"Acme": "The Zenith"}, renamed | {"MySQL": "Redis"})
    assert [(event.is_sweep, event.changes_the_decision) for event in found] == [
        (True, False),
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize(
    "edit",
    [{"30": "90"}, {"logs.example.org": "logs.example.com"}, {"must": "may"}, {"Security": "Sales"}],
)
def test_no_sweep_excuses_a_number_an_address_an_obligation_or_a_decider(edit):
    assert all(event.changes_the_decision for event in last_events(edit, edit, edit))
