"""The listing in a log's README: `stale-index` and `decisions toc`."""

import pytest

from support import adr

README = "adr/README.md"
LOG = {
    "adr/0001-a.md": adr("Use files", "superseded", date="2024-01-01", supersededBy=3),
    "adr/0002-b.md": adr("Sign builds", date="2024-02-02"),
    "adr/0003-c.md": adr("Use a | b", date="2024-03-03", supersedes=1),
}
A, B, C = "[Use files](0001-a.md)", "[Sign builds](0002-b.md)", "[Use a \\| b](0003-c.md)"
BY = "by [ADR-0003](0003-c.md)"
HEAD = "| No. | Title | Status | Owner |\n|--:|---|---|---|\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            f"{HEAD}| 1 | {A} | Accepted | ops |\n| 2 | {B} | Approved  | sec |",
            f"{HEAD}| 1 | {A} | Superseded {BY} | ops |\n| 2 | {B} | Approved  | sec |\n"
            f"| 3 | {C} | Approved  |  |",
        ),
        (  # newest first, with a wrong number, a renamed file, and a record that is gone
            f"{HEAD}| 07 | [X](0007-x.md) | Draft | |\n| 04 | [Sign builds](0002-sign-builds.md) | | x |\n"
            f"| 01 | {A} | Superseded | |",
            f"{HEAD}| 03 | {C} | Accepted |  |\n| 02 | {B} | Accepted | x |\n| 01 | {A} | Superseded | |",
        ),
        (
            "ADR | Decision | Date\n---|---|---\n[ADR-001](./0001-a.md) | Use files | 2024-01-01\n"
            "[ADR-002](./0002-b.md) | Stamp releases | 2023-02-02",
            "ADR | Decision | Date\n---|---|---\n[ADR-001](./0001-a.md) | Use files | 2024-01-01\n"
            "[ADR-002](./0002-b.md) | Stamp releases | 2024-02-02\n"
            "[ADR-003](./0003-c.md) | Use a \\| b | 2024-03-03",
        ),
        (
            "* [ADR-0001](0001-a.md) - Use files (accepted)\n* [ADR-0002](0002-b.md) - Sign (accepted)",
            f"* [ADR-0001](0001-a.md) - Use files (superseded {BY})\n"
            "* [ADR-0002](0002-b.md) - Sign (accepted)\n"
            "* [ADR-0003](0003-c.md) - Use a \\| b (accepted)",
        ),
        (
            f"- ⌛ {A}: where we began\n- ✅ {B}: for the audit\n\nThe end.",
            f"- ⌛ {A}: where we began\n- ✅ {B}: for the audit\n- ✅ {C}\n\nThe end.",
        ),
        (
            f"## Accepted\n\n- {A} (ours)\n- {B}\n\n## Superseded\n\n- {C}",
            f"## Accepted\n\n- {B}\n- {C}\n\n## Superseded\n\n- {A} (ours)",
        ),
        (  # links and remarks stay, and are not copied
            f"{HEAD}| 1 | {A} | Accepted by ops | |\n"
            f"| 2 | {B} | ⏳ Proposed ([vote](https://example.org)) | |",
            f"{HEAD}| 1 | {A} | Superseded {BY}; previously Accepted by ops | |\n"
            f"| 2 | {B} | Accepted ([vote](https://example.org)) | |\n| 3 | {C} | Accepted | |",
        ),
        (
            f"{HEAD}| 1 | {A} | Accepted (to be replaced by ADR-3) | |\n| 2 | {B} | Accepted by ops | |",
            f"{HEAD}| 1 | {A} | Superseded {BY} | |\n| 2 | {B} | Accepted by ops | |\n"
            f"| 3 | {C} | Accepted | |",
        ),
        (
            f"Title | Date\n---|---\n[Use files](0001-old.md#use-files) | 2024-01-01\n"
            f"~~{B}~~ | 2024-02-02 (board)",
            f"Title | Date\n---|---\n[Use files](0001-a.md#use-files) | 2024-01-01\n"
            f"~~{B}~~ | 2024-02-02 (board)\n"
            f"{C} | 2024-03-03",
        ),
        (
            f"- {A} (accepted, by ops)\n- {B} - Draft, sign and ship\n- {C}",
            f"- {A} (superseded {BY}; previously accepted, by ops)\n- {B} - Draft, sign and ship\n- {C}",
        ),
        (  # no heading to move it to
            f"## Accepted ADRs\n\n### Storage\n\n- {A} (ours)\n- {B}\n- {C}\n\n## Help\n\nAsk.",
            f"## Accepted ADRs\n\n### Storage\n\n- {B}\n- {C}\n\n## Superseded ADRs\n\n- {A} (ours)\n\n"
            "## Help\n\nAsk.",
        ),
        (
            f"## Accepted\n\n- {B}\n- {C}",
            f"## Accepted\n\n- {B}\n- {C}\n\n## Superseded\n\n- {A}",
        ),
        (
            f"## Accepted\n\n- {A}\n- {B}\n- {C}\n\n## Deprecated / Superseded\n\n_None yet._",
            f"## Accepted\n\n- {B}\n- {C}\n\n## Deprecated / Superseded\n\n- {A}",
        ),
        (  # a cell does not move under another label
            f"## Accepted\n\nTitle | Owner\n-|-\n{B} | sec\n\n"
            f"## Superseded\n\nTitle | Heir\n-|-\n{A} | 3\n{C} | x",
            f"## Accepted\n\nTitle | Owner\n-|-\n{B} | sec\n\nTitle | Heir\n-|-\n{C} | x\n\n"
            f"## Superseded\n\nTitle | Heir\n-|-\n{A} | 3",
        ),
        (
            HEAD.strip(),
            f"{HEAD}| 0001 | {A} | Superseded {BY} |  |\n| 0002 | {B} | Accepted |  |\n"
            f"| 0003 | {C} | Accepted |  |",
        ),
    ],
)
@pytest.mark.parametrize(("newline", "last"), [("\n", "\n"), ("\r\n", "")])
def test_a_listing_is_brought_up_to_date(repo, before, after, newline, last):
    def saved(text):
        return f"# Log\n\nSee {B}.\n\n{text}{last}".replace("\n", newline)

    repo.write({**LOG, README: saved(before)})
    assert "stale-index" in {code for code, _, _ in repo.findings()}
    assert repo.json("toc", "--dry-run")["changed"] == [README] and repo.text(README) == saved(before)
    repo.json("toc")
    assert (repo.text(README).rstrip(), repo.findings(), repo.json("toc")["changed"]) == (
        saved(after).rstrip(),
        [],
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}| 1 | {A} | Retired | |\n| 2 | [Stamp it](0002-b.md) | Accepted | |\n"
        f"| 3 | {C} | Accepted | |\n",
        f"## Active\n\n- {B}\n- {C}\n\n## Deprecated\n\n- {A}\n",
        f"## RFC\n\n- {A}\n- {B}\n- {C}\n",
        f"Start with:\n\n- {C}\n",
        f"1. Copy the template.\n2. Read {A} first.\n3. Ask.\n",
        f"- [Files]({A[12:]}\n- [Signing, as the auditors want](0002-b.md)\n- [Pipes](0003-c.md)\n",
        f"{HEAD}| 1 | {A} | Replaced | |\n| 2 | {B} | Implemented | |\n| 3 | {C} | Live | |\n"
        "| 4 | Reserved | | |\n",
    ],
)
def test_what_is_no_drift(repo, text):
    assert repo.write({**LOG, README: f"# Log\n\n{text}"}).findings() == []


def test_with_no_listing_one_is_added_in_the_logs_language(repo):
    repo.write({"adr/0001-ä.md": "# 1. Größe <b>\n\n- Status: Angenommen\n- Datum: 2024-01-02\n"}).json("toc")
    table = (
        "| # | Titel | Status | Datum |\n|---|---|---|---|\n"
        "| 0001 | [Größe](0001-ä.md) | Angenommen | 2024-01-02 |\n"
    )
    assert repo.text(README) == f"# Entscheidungen\n\n{table}"
    repo.write({README: "# Unsere"}).json("toc")
    assert (repo.text(README), repo.findings()) == (f"# Unsere\n\n## Entscheidungen\n\n{table}", [])


def test_a_row_that_tells_why_a_record_went_is_kept(repo):
    row = "| 4 | [X](0004-x.md) | Withdrawn, as the vendor left | |\n"
    repo.write({**LOG, README: f"# Log\n\n{HEAD}| 1 | {A} | Superseded | |\n{row}"}).json("toc")
    assert row in repo.text(README) and C in repo.text(README)
