"""Doubts that come from running text, from a claim that is not bare, and from an end that has not come."""

import json
from datetime import date

import pytest

from mkdocs_decisions.core.library.library import Library
from mkdocs_decisions.core.library.logs.folder import read_folder
from mkdocs_decisions.core.library.logs.log import Log
from mkdocs_decisions.core.reading.reader import Conventions, Reader
from support import adr, read_log
from support.headers import fifth


def lines(text):
    return text.strip().split("\n")


def with_text(text, status="accepted"):
    return fifth(f"Status: {status}\n\n## Decision\n\nWe bake.\n\n## Notes\n\n{text}")


OVER = """
This ADR has been superseded by ADR-7.
This ADR has been superseded by [ADR-7](0007-use-postgres.md), and should not be followed.
This decision is no longer in force.
This record is obsolete.
This decision was reversed on 2024-03-01.
This ADR was replaced by the plan for the new mill.
This ADR was accepted in 2020 but is now deprecated.
The mill closed. This decision no longer applies.
**Update 2024-03-01: superseded by ADR-7.**
Update: obsolete.
Heads up: this ADR is deprecated.
As of 2024, this decision is obsolete.
- Superseded by ADR-7
> This ADR is superseded by ADR-7. Do not follow it.
ADR-7 supersedes this decision.
Diese Entscheidung gilt nicht mehr, siehe ADR-7.
Dieses ADR wurde durch ADR-7 ersetzt.
Cette décision a été remplacée par l'ADR-7.
Cette décision ne s'applique plus.
Esta decisión ha sido reemplazada por ADR-7.
Esta decisión ya no aplica.
Esta decisão foi substituída pela ADR-7.
Questa decisione è stata sostituita da ADR-7.
Dit besluit is vervangen door ADR-7.
Ta decyzja została zastąpiona przez ADR-7.
Это решение заменено ADR-7.
Это решение больше не действует.
Це рішення замінено ADR-7.
この決定は ADR-7 により置き換えられました。
本ADRは廃止されました。
本决策已被 ADR-7 取代。
本决策不再适用。
이 결정은 ADR-7에 의해 대체되었습니다.
"""
REPLACES = """
This decision supersedes ADR-1.
Supersedes [0001](0001-use-mysql.md).
Coins jam. This replaces ADR-1.
This ADR moves the till and supersedes ADR-1.
This ADR moves the till. It supersedes ADR-1.
ADR-1 is superseded by this decision.
Diese Entscheidung ersetzt ADR-1.
Cette décision remplace l'ADR-1.
Esta decisión sustituye a ADR-1.
Esta decisão substitui a ADR-1.
Questa decisione sostituisce ADR-1.
Dit besluit vervangt ADR-1.
Ta decyzja zastępuje ADR-1.
Это решение заменяет ADR-1.
Це рішення замінює ADR-1.
この決定は ADR-1 を置き換える。
本决策取代 ADR-1。
이 결정은 ADR-1을 대체한다.
"""
NEITHER = """
This ADR may one day be superseded.
This ADR should be superseded by ADR-7.
This ADR may be amended or superseded by ADR-7.
This ADR is not superseded by ADR-7.
This ADR is superseded once ADR-7 lands.
If the mill closes, this ADR is obsolete.
Is this decision obsolete?
This ADR is partly superseded by ADR-7.
Parts of this ADR were superseded by ADR-7.
This ADR's time limit is superseded by ADR-7.
This ADR deprecated the old scales.
This decision replaced it.
This approach is deprecated.
The old driver was superseded by a new one.
The old driver was slow. It was replaced by ADR-7.
ADR-1 was superseded by ADR-2.
ADR-2 came first. It supersedes ADR-1.
This decision does not supersede ADR-1.
This decision would supersede ADR-1.
This decision supersedes the time limit in ADR-1.
We hope that this decision replaces ADR-1.
Write "This ADR is superseded by ADR-7." at the top.
Write `Supersedes ADR-1` at the top.
<!-- This ADR is superseded by ADR-7. -->
~~This ADR is superseded by ADR-7.~~
**Deprecated:**
- superseded,
Diese Entscheidung wird möglicherweise durch ADR-7 ersetzt.
Diese Entscheidung ersetzt ADR-1 nicht.
Wenn die Mühle schließt, gilt diese Entscheidung nicht mehr.
Cette décision ne remplace pas l'ADR-1.
Esta decisión podría ser reemplazada por ADR-7.
この決定は ADR-1 を置き換えない。
この決定は ADR-7 により置き換えられる可能性がある。
如果磨坊关闭，本决策不再适用。
"""


@pytest.mark.parametrize("text", lines(OVER))
def test_a_record_whose_text_says_that_it_is_over_is_in_doubt(text):
    record = with_text(text)
    (doubt,) = record.doubts
    assert (record.in_force, record.relations, doubt.reason) == (True, {}, "text")
    assert doubt.quote[:12] in text
    assert record.document.lines[doubt.line - 1] == text


@pytest.mark.parametrize("text", lines(REPLACES))
def test_a_record_that_another_s_text_replaces_is_in_doubt(text):
    record = with_text(text)
    older = record.peers["adr/0001-use-mysql.md"]
    assert (record.doubts, older.in_force) == ((), True)
    assert [(doubt.reason, doubt.other) for doubt in older.doubts] == [("claimed", "0005")]


@pytest.mark.parametrize(
    "text",
    [
        *lines(NEITHER),
        "```\nThis ADR is superseded by ADR-7.\n```",
        "## Alternatives\n\n### Start again\n\nThis decision supersedes ADR-1.",
    ],
)
def test_a_wish_a_condition_or_a_remark_on_something_else_raises_no_doubt(text):
    assert [(record.id, record.doubts) for record in with_text(text).peers.values() if record.doubts] == []


@pytest.mark.parametrize(
    "status", ["proposed", "rejected", "accepted, supersedes ADR-1", "accepted, amends ADR-1"]
)
def test_a_sentence_adds_nothing_to_a_header_that_settles_the_matter(status):
    assert not with_text("This decision supersedes ADR-1.", status).peers["adr/0001-use-mysql.md"].doubts


def test_a_wrapped_sentence_is_quoted_whole():
    (doubt,) = with_text("> [!WARNING]\n> This ADR has been\n> **superseded** by ADR-7.").doubts
    assert doubt.quote.endswith("This ADR has been superseded by ADR-7")


def test_a_record_with_no_status_puts_in_doubt_what_it_claims_to_replace():
    older, _ = read_log({"0001-a.md": adr("A"), "0002-b.md": "# B\n\nSupersedes: ADR-1\n"}).records
    assert (older.in_force, [doubt.text for doubt in older.doubts]) == (
        True,
        ["0002 may replace this: “ADR-1”."],
    )


@pytest.mark.parametrize(
    ("newer", "in_doubt"),
    [
        (adr("B", supersedes="['ADR-0001#2']"), False),
        (adr("B", supersedes="['0001#2']"), False),
        (adr("B", supersedes="['ADR-1 (drop the mixer)']"), True),
        (
            adr("B", supersedes=1) + "\n## Status\n\nAccepted\n\nSupersedes:\n\n- The van parts of ADR 1\n",
            False,
        ),
        (adr("B", supersedes=1, body="This ADR partly supersedes ADR-1."), True),
        (adr("B", "Accepted. Supersedes ADR-1 and ADR-3 in part."), True),
    ],
)
def test_only_a_bare_claim_retires_a_record(newer, in_doubt):
    files = {"0001-a.md": adr("Split the ovens; drop the mixer"), "0002-b.md": newer, "0003-c.md": adr("C")}
    older, amender, _ = read_log(files).records
    assert (older.in_force, older.related("amended_by"), bool(older.doubts)) == (True, [amender], in_doubt)


@pytest.mark.parametrize(
    ("claim", "codes"),
    [("the original 0001", []), ("ADR-1 v1.0 (draft)", []), ("ADR-1", ["supersession-cycle"])],
)
def test_a_record_does_not_replace_itself(claim, codes):
    (record,) = read_log({"0001-a.md": f"# A\n\nStatus: accepted\nSupersedes: {claim}\n"}).records
    assert (record.in_force, [finding.code for finding in record.findings]) == (True, codes)


def read_on(day, header):
    files = {"0001-a.md": adr("A"), "0002-b.md": f"# B\n\n{header}\n", "0003-c.md": adr("C")}
    return Library([read_folder(Log("adr", "adr"), files, Reader(Conventions(), today=day))]).records


@pytest.mark.parametrize(
    ("header", "ends"),
    [
        ("Status: Accepted, deprecated from 2040-06-01", 1),
        ("Status: Accepted (sunset on 1 June 2040)", 1),
        ("Status: Deprecated, effective 2040-06-01", 1),
        ("Status: Deprecated (2040-06-01)", 1),
        ("Status: Accepted, deprecated from 2040-06", 1),
        ("Status: Superseded by ADR-3 as of 2040-06-01", 1),
        ("Status: Angenommen, veraltet ab 2040-06-01", 1),
        ("Status: accepted\nDeprecated: 2040-06-01", 1),
        ("Status: accepted\nSuperseded by: ADR-3 (from 2040-06-01)", 1),
        ("Status: accepted\nSupersedes: ADR-1 from 2040-06-01", 0),
    ],
)
def test_an_end_happens_on_its_day(header, ends):
    before, after = (read_on(day, header)[ends] for day in (date(2040, 5, 31), date(2040, 6, 1)))
    assert (before.in_force, len(before.doubts), after.in_force) == (True, 1, False)


@pytest.mark.parametrize(
    "header",
    [
        "Status: Deprecated (removal on 2040-06-01)",
        "Status: Deprecated, will be removed on 2040-06-01",
        "Status: Deprecated since 2020-01-01, sunset on 2040-06-01",
        "Status: Deprecated on 2040-06-01\nDate: 2039-01-01",  # the clock is older than the record
    ],
)
def test_another_day_in_the_future_revives_nothing(header):
    assert read_on(date(2030, 1, 1), header)[1].in_force is False


def test_the_day_is_the_build_s_or_the_check_s_and_no_kept_value_outlives_it(repo):
    repo.write({"adr/0001-a.md": adr("A", "accepted, deprecated from 2040-06-01"), "a.py": "# ADR-0001\n"})
    for epoch, in_force in ((2_200_000_000, True), (2_300_000_000, False), (2_200_000_000, True)):
        index = repo.run("decisions", "index", env={"SOURCE_DATE_EPOCH": str(epoch)}).stdout
        assert json.loads(index)["records"][0]["in_force"] is in_force
    for day, codes in ((date(2040, 5, 31), []), (date(2040, 6, 1), ["stale-citation"])):
        assert [finding.code for finding in repo.load().check(today=day)] == codes


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_sentence_in_japanese_may_wrap_after_its_subject(gap):
    record = fifth(f"Status: accepted\n\n## Links\n\n保存期間の項は{gap}ADR-7 により廃止された。")
    assert (record.status, record.in_force) == ("accepted", True)


@pytest.mark.parametrize(
    ("row", "quotes"),
    [
        ("* ⌛ [1. FTP](0001-ftp.md) (superseded)", ["superseded"]),
        ("| 1 | [FTP](./0001-ftp.md) | **Deprecated** | 2020-01-01 |", ["Deprecated"]),
        ("| [1](0001-ftp.md) | FTP | Superseded by [2](0002-ssh.md) |", ["Superseded by"]),
        ("| [1](0001-ftp.md) | Accepted | superseded [2](0002-ssh.md) |", []),
        ("- [1](0001-ftp.md): Deprecated APIs go", []),
        ("- [1](0001-ftp.md) (proposed)", []),
        ("- [2](0002-ssh.md) (superseded), once like [1](0001-ftp.md)", []),
    ],
)
def test_a_live_record_that_the_readme_lists_as_over_is_in_doubt(row, quotes):
    files = {
        "0001-ftp.md": adr("FTP"),
        "0002-ssh.md": adr("SSH", "rejected"),
        "README.md": f"# Log\n\n{row}\n",
    }
    first, second = read_log(files).records
    assert ([doubt.quote for doubt in first.doubts], first.in_force, second.doubts) == (quotes, True, ())


@pytest.mark.parametrize(
    "value", ["n/a (amended by ADR-7: more sites)", "None (see ADR-7)", "none yet (ADR-7 may)"]
)
def test_an_aside_after_none_retires_nothing(value):
    record = fifth(f"- **Status**: Accepted\n- **Superseded-by**: {value}")
    assert (record.status, record.in_force) == ("accepted", True)


@pytest.mark.parametrize(("text", "doubts"), [("8. Use Postgres", 0), ("ADR-8", 1)])
def test_a_link_with_a_stale_number_leaves_no_doubt_if_it_has_the_title(text, doubts):
    record = fifth(f"Status: Superseded by [{text}](0007-use-postgres.md)")
    assert ([finding.code for finding in record.findings], len(record.doubts)) == (
        ["mismatched-reference"],
        doubts,
    )


@pytest.mark.parametrize(
    ("status", "successors"),
    [
        ("Deprecated, was introduced with ADR-2", []),
        ("Superseded (introduced by ADR-2)", []),
        ("Superseded, overtaken by ADR-7", [7]),
        ("Superseded by ADR-2", [2]),
    ],
)
def test_the_record_that_brought_it_in_is_no_successor(status, successors):
    assert [record.number for record in fifth(f"Status: {status}").current] == successors
