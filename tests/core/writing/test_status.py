"""`decisions status`: a header changes in its own style, and no other byte does."""

import os
import re
from datetime import date
from pathlib import Path

import pytest

from mkdocs_decisions import DecisionsError
from mkdocs_decisions.api import editing
from mkdocs_decisions.core.words.languages import LANGUAGES
from mkdocs_decisions.core.words.phrases import word_for
from support import adr
from support.headers import BODY, STYLES

A, B, C = "adr/0001-a.md", "adr/0002-b.md", "adr/0003-c.md"
LINK = "[ADR-0002](0002-b.md)"


def set_status(repo, id, status, by=None):
    found = repo.load()._workspace
    plan = editing.plan_status(found, id, status, by, date(2025, 6, 7))
    return editing.carry_out(found, plan, dry_run=False).changed


@pytest.mark.parametrize("style", STYLES)
def test_each_style_goes_through_a_life_and_keeps_its_body_and_line_ends(repo, style):
    def saved(text):
        return "\ufeff" + text.replace("\n", "\r\n")

    second = re.sub(r"(?<![\d:-])(ADR-)?(0*)1\b", r"\g<1>\g<2>2", STYLES[style])
    repo.write({A: saved(STYLES[style] + BODY), B: saved(second + BODY)})
    titles = {record.id: record.title for record in repo.records().values()}
    before = {(finding.code, finding.source) for finding in repo.load().check()}
    assert set_status(repo, "1", "superseded", by="2") == [A, B]
    old, new = repo.records().values()
    assert (old.status, old.current, new.supersedes, new.in_force) == ("superseded", ["0002"], ["0001"], True)
    set_status(repo, "2", "deprecated")
    for record in repo.records().values():
        text = repo.text(record.source)
        day = (
            "2025-06-07" if style in ("history", "history, newest first") else "2024-03-05"
        )  # that of its latest entry
        assert (record.title, str(record.date), record.in_force) == (titles[record.id], day, False)
        assert "2024-03-05" in text or "2024-03-05" not in STYLES[style]
        assert (
            text.startswith("\ufeff")
            and text.endswith(saved(BODY)[1:])
            and text.count("\n") == text.count("\r\n")
        )
    assert {(finding.code, finding.source) for finding in repo.load().check()} <= before


@pytest.mark.parametrize(
    ("header", "status", "expected"),
    [
        ("Status: proposed", "accepted", "Status: accepted"),
        (
            "**Status:** PROPOSED | **Date:** 2024-01-02",
            "accepted",
            "**Status:** ACCEPTED | **Date:** 2024-01-02",
        ),
        ("Status: ✅ Accepted (see the notes)", "deprecated", "Status: Deprecated (see the notes)"),
        (
            "Status: Accepted by the board",
            "deprecated",
            "Status: Deprecated; previously Accepted by the board",
        ),
        ("Status: Proposed", "Withdrawn", "Status: Withdrawn"),
        ("Status: TBD", "accepted", "Status: Accepted"),
        ("Status: Proposed (awaiting review)", "rejected", "Status: Rejected"),
        ("Estado: Propuesta", "accepted", "Estado: Aceptada"),
        ("Statut : Proposé", "accepted", "Statut : Accepté"),
        ("状态：已接受", "deprecated", "状态：已废弃"),
        (f"Status: Superseded by {LINK}", "accepted", "Status: Accepted"),
        (f"- Status: Superseded\n- Superseded by: {LINK}", "accepted", "- Status: Accepted"),
        ("Status: Draft / **Proposed** / Accepted", "accepted", "Status: Draft / Proposed / **Accepted**"),
        (
            "## Status\n\n- [x] Proposed\n- [ ] Accepted",
            "accepted",
            "## Status\n\n- [ ] Proposed\n- [x] Accepted",
        ),
        (
            "Date: 2024-01-02\n\n## Status\n\n- 2024-01-02: Draft\n- 2024-02-03: Proposed",
            "accepted",
            "Date: 2024-01-02\n\n## Status\n\n- 2024-01-02: Draft\n- 2024-02-03: Proposed\n"
            "- 2025-06-07: Accepted",
        ),
        ("Status: draft\n\n## Status\n\nProposed", "accepted", "Status: accepted\n\n## Status\n\nAccepted"),
        ("- Date: 2024-01-02", "accepted", "- Date: 2024-01-02\n- Status: accepted"),
        ("## Status", "accepted", "## Status\n\naccepted"),
    ],
)
def test_what_is_written(repo, header, status, expected):
    body = "\n\n## Decision\n\nAccepted wisdom.\n"
    set_status(repo.write({A: f"# 1. A\n\n{header}{body}", B: adr("B")}), "1", status)
    assert repo.text(A) == f"# 1. A\n\n{expected}{body}"


def after(repo, header, *change, second="Status: Accepted"):
    """The first record's header after a change of status."""
    body = "\n\n## Decision\n\nText.\n"
    set_status(repo.write({A: f"# 1. A\n\n{header}{body}", B: f"# 2. B\n\n{second}{body}"}), *change)
    return repo.text(A).removeprefix("# 1. A\n\n").removesuffix(body)


@pytest.mark.parametrize(
    "old",
    [
        "Accepted by the board on 2022-04-28",
        "Accepted (2022-04-28)",
        "Accepted. Vote: 5-2",
        "Accepted with conditions",
        "Unanimously accepted",
        "Accepted\nby the board",
        "Accepted\n\n5 votes to 2.",
        "Proposed on 2022-04-28",
        "Green light (board)",
        "Superseded by ADR-2 (2022-04-28)",
    ],
)
def test_what_was_said_of_the_old_status_is_not_said_of_the_new(repo, old):
    assert after(repo, f"## Status\n\n{old}", "1", "rejected") == f"## Status\n\nRejected; previously {old}"
    record = repo.records()["0001"]
    assert (record.status, record.doubts) == ("rejected", [])
    assert str(record.date) == ("2022-04-28" if "2022" in old else "None")


@pytest.mark.parametrize(
    ("old", "added"),
    [
        ("Draft → Proposed → Accepted", "; later Deprecated"),
        ("- 2024-01-02: Proposed\n- 2024-02-02 (board): Accepted", "\n- 2025-06-07: Deprecated"),
        ("- Proposed on 2024-01-02\n- Accepted by ops on 2024-02-02", "\n- Deprecated (2025-06-07)"),
    ],
)
def test_a_history_goes_on_with_no_name_copied(repo, old, added):
    assert after(repo, f"## Status\n\n{old}", "1", "deprecated") == f"## Status\n\n{old}{added}"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Proposed — pending board approval", "Accepted"),
        ("Pending board approval", "Accepted"),
        ("Draft *(under review)*", "Accepted"),
        ("Vorschlag (wartet auf Freigabe)", "Angenommen"),
        ("Proposed, awaiting the budget", "Accepted; previously Proposed, awaiting the budget"),
        ("Proposed (pending ADR-2)", "Accepted; previously Proposed (pending ADR-2)"),
        ("Rejected after review", "Accepted; previously Rejected after review"),
    ],
)
def test_a_note_that_waited_for_the_verdict_goes_and_no_other(repo, old, new):
    assert after(repo, f"Status: {old}", "1", "accepted") == f"Status: {new}"


@pytest.mark.parametrize(
    "old",
    [
        "Accepted (to be superseded by ADR-2)",
        f"Accepted; will be superseded by {LINK} once that is accepted",
        "Accepted (supersession pending)",
        "Accepted — supersession proposed in ADR-2",
        f"Superseded by {LINK} (pending)",
        f"Accepted\n\nProposed to be superseded by {LINK}.",
        "Accepted\n\n> **Note:** This will be superseded by ADR-2 if accepted.",
        "Accepted\n\nProposed successor: ADR-2",
    ],
)
@pytest.mark.parametrize("claim", ["Supersedes: ADR-1 (if accepted)", "Will supersede ADR-1"])
def test_a_note_that_foretold_the_supersession_goes_on_both_sides(repo, old, claim):
    header = after(repo, f"## Status\n\n{old}", "2", "accepted", second=f"## Status\n\nProposed\n\n{claim}")
    assert header == f"## Status\n\nSuperseded by {LINK}"
    assert not re.search("if accepted|Will", repo.text(B)) and repo.findings() == []


@pytest.mark.parametrize("note", ["will be superseded by ADR-2 for mobile", "may be replaced by ADR-3"])
def test_a_note_that_says_more_stays(repo, note):
    assert note in after(
        repo.write({C: adr("C", "proposed")}), f"Status: Accepted ({note})", "1", "superseded", "2"
    )


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "template.md",
            "# NNNN. Title\n\nStatus: Proposed | Approved | Replaced with ADR-XXXX\n",
            "Replaced with",
        ),
        ("template.md", "# NNNN. Title\n\nStatus: Proposed <!-- or: Approved, Replaced -->\n", "Replaced by"),
        (
            "README.md",
            "# Log\n\n- **Approved**: in force\n- **Replaced**: it has a successor\n",
            "Replaced by",
        ),
        ("README.md", "# Log\n\nA record can be replaced later.\n", "Superseded by"),
        ("0003-c.md", "# 3. C\n\nStatus: Replaced by ADR-2\n", "Replaced by"),
    ],
)
def test_words_come_from_the_template_the_readme_and_the_records(repo, name, text, expected):
    repo.write({f"adr/{name}": text})
    assert after(repo, "Status: Accepted", "1", "superseded", "2") == f"Status: {expected} {LINK}"


@pytest.mark.parametrize(("status", "other"), [("Accepted", "Implemented"), ("Rejected", "Withdrawn")])
def test_a_word_that_tells_more_is_not_taken(repo, status, other):
    assert after(repo, "Status: Proposed", "1", status, second=f"Status: {other}") == f"Status: {status}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_supersession_in_each_language(repo, language):
    label = word_for(language, "labels", "status")
    header = f"# A\n\n- {label}: {word_for(language, 'statuses', 'accepted')}\n"
    set_status(repo.write({A: header, B: header}), "1", "superseded", by="2")
    assert (repo.records()["0001"].current, repo.findings()) == (["0002"], [])
    assert word_for(language, "statuses", "superseded") in repo.text(A)
    assert ("Supersede" in repo.text(A) + repo.text(B)) == (language == "en")


def test_the_logs_own_words_and_keys_are_used(repo):
    repo.write({".decisions.yml": "statuses: {Green light: accepted}\n", A: adr("A", "Green light")})
    repo.write(
        {
            B: adr("B", "Proposed", reviewBy="2999-01-01", supersedes="[]"),
            C: adr("C", "Superseded", **{"superseded-by": "['1']"}),
        }
    )
    set_status(repo, "2", "accepted")
    set_status(repo, "1", "superseded", by="2")
    assert repo.text(A) == adr("A", "Superseded", **{"superseded-by": '["0002"]'})
    assert repo.text(B) == adr("B", "Green light", reviewBy="2999-01-01", supersedes='["0001"]')


@pytest.mark.parametrize("claim", ["Supersedes: ADR-0001", "Will supersede ADR-0001"])
def test_accepting_a_successor_marks_the_old_record_and_its_translation(repo, claim):
    repo.write({A: "# A\n\nStatus: Accepted\n", "adr/0001-a.de.md": "# A\n\nStatus: Angenommen\n"})
    repo.write({B: f"# B\n\n## Status\n\nProposed\n\n{claim}\n"})
    before = repo.snapshot()
    assert (
        len(repo.json("status", "2", "accepted", "--dry-run")["changed"]) == 3 and repo.snapshot() == before
    )
    assert f"+Status: Superseded by {LINK}" in repo.run("decisions", "status", "2", "accepted").stdout
    assert repo.text("adr/0001-a.de.md") == f"# A\n\nStatus: Ersetzt durch {LINK}\n"
    assert (repo.findings(), set_status(repo, "2", "accepted")) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "# Log\n\n## D-1: A\n\nStatus: accepted\n\nÉté.\n\n## D-2: B\n\nStatus: accepted\n",
        "# Log\n\n| Id | Decision | Status |\n|---|---|---|\n| D-1 | Été | accepted |\n"
        "| D-2 | B | accepted |\n",
    ],
)
def test_entries_of_one_file(repo, text):
    set_status(repo.write({"DECISIONS.md": text}), "1", "superseded", by="2")
    assert [(record.status, record.supersedes) for record in repo.records().values()] == [
        ("superseded", []),
        ("accepted", ["1"]),
    ]
    assert "superseded by D-2" in repo.text("DECISIONS.md")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("1 accepted", "cannot-edit"),  # the second would still replace it
        ("2 superseded --by 1", "cannot-edit"),  # a circle
        ("3 accepted", "cannot-edit"),  # its changelog has ended it
        ("2 acepted", "unknown-status"),
        ("2 other", "unknown-status"),
        ("2 accepted --by 1", "usage"),
        ("2 superseded --by 2", "usage"),
        ("9 accepted", "unknown-record"),
    ],
)
def test_what_would_not_read_as_meant_is_refused(repo, arguments, code):
    ended = "# C\n\nStatus: accepted\n\n## Changelog\n\n- 2024-01-02: Deprecated\n"
    before = repo.write(
        {A: adr("A", "superseded", supersededBy=2), B: adr("B", supersedes=1), C: ended}
    ).snapshot()
    assert (repo.error("status", *arguments.split())["code"], repo.snapshot()) == (code, before)


def test_a_failure_half_way_changes_nothing(repo, monkeypatch):
    before = repo.write({A: adr("A"), B: adr("B")}).snapshot()
    replace = Path.replace

    def full_disk(self, target):
        if target.name == "0002-b.md":
            raise OSError(28, "No space left on device")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(OSError, match="No space"):
        set_status(repo, "1", "superseded", by="2")
    assert repo.snapshot() == before


def test_a_read_only_file_is_left_alone(repo, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "0002-b.md")  # root may write any
    before = repo.write({A: adr("A"), B: adr("B")}).snapshot()
    with pytest.raises(PermissionError):
        set_status(repo, "1", "superseded", by="2")
    assert repo.snapshot() == before


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="Only root can give a file away")
@pytest.mark.parametrize("may_give_away", [True, False])
def test_a_file_keeps_its_owner_and_mode(repo, monkeypatch, may_give_away):
    def refuse(*_):
        raise PermissionError

    file = repo.write({A: adr("A")}).root / A
    os.chown(file, 1234, 5678)
    file.chmod(0o664)
    if not may_give_away:
        monkeypatch.setattr(os, "chown", refuse)
    set_status(repo, "1", "deprecated")
    assert (file.stat().st_uid, file.stat().st_gid, file.stat().st_mode & 0o777) == (1234, 5678, 0o664)
    assert repo.text(A) == adr("A", "deprecated") and list(file.parent.iterdir()) == [file]


def test_a_record_outside_the_repository_is_not_written(repo, tmp_path):
    repo.write({A: adr("A")})
    (tmp_path / "b.md").write_text(adr("B"))
    (repo.root / B).symlink_to(tmp_path / "b.md")
    with pytest.raises(DecisionsError):
        set_status(repo, "2", "deprecated")
    assert (tmp_path / "b.md").read_text() == adr("B")
