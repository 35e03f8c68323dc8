"""A body, and the options that are read of it: + chosen, - rejected, ? unclear."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import adr, read_log, words

SIGNS = {"chosen": "+", "rejected": "-", "unclear": "?"}
LISTED = "## Considered Options\n\n- Kafka\n- NATS\n- Cron jobs\n\n## Decision\n\n"
NUMBERED = "## Options\n\n### Option A: Kafka\n\nBig.\n\n### Option B: NATS\n\nSmall.\n\n## Decision\n\n"
DECIDED = "## Decision\n\nWe use NATS.\n\n"
CASES = [
    (LISTED + 'Chosen option: "NATS", because Kafka is heavy.', "-Kafka|+NATS|-Cron jobs"),
    (LISTED + "We use NATS rather than Kafka.", "-Kafka|+NATS|-Cron jobs"),
    (LISTED + "Instead of Kafka, we use NATS.", "-Kafka|+NATS|-Cron jobs"),
    (LISTED + "We move from Kafka to NATS.", "-Kafka|+NATS|-Cron jobs"),
    (LISTED + "Since it is cheap, we will not use Kafka.", "?Kafka|?NATS|?Cron jobs"),
    (LISTED + "We use Kafka and NATS.", "?Kafka|?NATS|?Cron jobs"),
    (LISTED + "We take the second option.", "-Kafka|+NATS|-Cron jobs"),
    (LISTED + "A light broker will do.", "?Kafka|?NATS|?Cron jobs"),
    (NUMBERED + "Option B. Option A costs more.", "-Option A: Kafka|+Option B: NATS"),
    (NUMBERED + "Option A costs more. We chose option B.", "-Option A: Kafka|+Option B: NATS"),
    (NUMBERED + "Option B now, with option A for audit.", "?Option A: Kafka|+Option B: NATS"),
    (NUMBERED + "Options A and B.", "+Option A: Kafka|+Option B: NATS"),
    (DECIDED + "## Alternatives\n\n- **Kafka.** Heavy.\n- **Redis** (deferred)", "-Kafka|?Redis (deferred)"),
    (DECIDED + "## Alternatives\n\n- Kafka\n- NATS", "-Kafka|+NATS"),
    (DECIDED + "## Alternatives\n\n**Kafka.** Heavy.\n\n**Cons:** big\n\n**Redis.** Lossy.", "-Kafka|-Redis"),
    (DECIDED + "## Alternatives\n\nNone.", ""),
    (DECIDED + "## Alternatives\n\n- None", ""),
    (DECIDED + "**Alternatives:** Kafka (heavy; slow); Redis", "-Kafka (heavy; slow)|-Redis"),
    (DECIDED + "## Options\n\n| Option | Cost |\n|-|-|\n| Kafka | high |\n| NATS | low |", "-Kafka|+NATS"),
    (DECIDED + "## Options\n\n| Criterion | Kafka | NATS |\n|-|-|-|\n| Cost | high | low |", "-Kafka|+NATS"),
    (DECIDED + "## Notes\n\nWe considered alternatives, and dropped them because:\n\n- cost\n- risk", ""),
    (DECIDED + "## Command-line options\n\n- `--fast`\n- `--slow`", ""),
    ("## Context\n\nWe know two solutions:\n\n- [Kafka]\n- [NATS]\n\n" + DECIDED, "-Kafka|+NATS"),
    ("## Context\n\nAll solutions must be:\n\n- cheap\n- quick\n\n" + DECIDED, ""),
    ("## Alternatives\n\n- Kafka\n- NATS", "?Kafka|?NATS"),
    ("## Options\n\n- Kafka (not chosen)\n- NATS ✅\n- Redis", "-Kafka (not chosen)|+NATS ✅|-Redis"),
    ("## Options\n\n### Kafka\n\nRejected because it is big.\n\n### NATS\n\nSmall.", "-Kafka|?NATS"),
    (
        "## Decision\n\nDo not page, for now.\n\n## Alternatives\n\n- Do not split\n- Cursors",
        "?Do not split|-Cursors",
    ),
    (LISTED + "NATS.\n\n## Pros and Cons of the Options\n\n### Kafka\n\n### Cron", "-Kafka|+NATS|-Cron jobs"),
    ("## Betrachtete Optionen\n\n- Kafka\n- NATS\n\n## Entscheidung\n\nNATS statt Kafka.", "-Kafka|+NATS"),
    ("## Décision\n\nNous prenons NATS.\n\n## Autres pistes explorées\n\n- Kafka", "-Kafka"),
    ("## 候选方案\n\n### A. 轮询\n\n### B. 推送\n\n## 决策\n\n采用 B。", "-A. 轮询|+B. 推送"),
    ("## 検討した選択肢\n\n- Kafka\n- NATS\n\n## 決定\n\nKafkaではなくNATSを採用する。", "-Kafka|+NATS"),
]


def options(body, status="accepted"):
    library = read_log(
        {"0001-a.md": f"# Pass messages\n\nStatus: {status}\n\n## Context\n\nText.\n\n{body}\n"}
    )
    return list(library.options(library.records[0]))


@pytest.mark.parametrize(("body", "expected"), CASES)
def test_options(body, expected):
    assert "|".join(SIGNS[option.outcome] + option.name for option in options(body)) == expected


def test_a_rejected_record_rules_out_none_of_its_alternatives():
    assert options(DECIDED + "## Alternatives\n\n- Kafka", "rejected") == [("Kafka", "unclear", 15, None, 0)]


@given(
    st.lists(
        st.sampled_from([paragraph for body, _ in CASES for paragraph in body.split("\n\n")]), max_size=12
    )
)
def test_any_mix_of_sections_gives_options_that_stand_where_they_say(pieces):
    body = "\n\n".join(pieces)
    for name, _, line, *_ in options(body):
        assert 0 < len(name) <= 200 and name.split()[0].strip(":") in body.split("\n")[line - 9]


def test_the_site_lists_what_was_ruled_out(repo):
    lost = "NATS.\n\n## Alternatives\n\n- `<b>` [Kafka](https://example.org)"
    files = {"adr/0001-a.md": adr("Old", body=lost), "adr/0002-b.md": adr("New", supersedes=1)}
    site = repo.write({**files, "adr/0003-c.md": adr("Poll", "rejected")}).build()
    assert [words(row) for row in site.article("ruled-out/").select("tbody tr")] == [
        "<b> Kafka Rejected in ADR-0001: Old superseded Replaced by ADR-0002: New",
        "Poll Rejected in ADR-0003",
    ]
    listed = site.text("llms.txt").partition("## Ruled out")[2]
    assert "Rejected in ADR-0001, which is superseded, not in force." in listed and "[Poll]" in listed
    assert site.index()["records"][0]["options"] == [
        {"name": "<b> Kafka", "outcome": "rejected", "line": 12, "reason": None}
    ]
