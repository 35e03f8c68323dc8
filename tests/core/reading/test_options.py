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
    (
        NUMBERED + "Option B. Although option A came close, it is not free.",
        "-Option A: Kafka|+Option B: NATS",
    ),
    (NUMBERED + "Option B. Although it costs, option A serves audit.", "?Option A: Kafka|+Option B: NATS"),
    (LISTED + 'Chosen option: "NATS". It suits a schema-first approach.', "-Kafka|+NATS|-Cron jobs"),
    ("## Options\n\n- Buy it\n- Write it\n\nWe decided to write it.\n\n" + DECIDED, "-Buy it|+Write it"),
    ("## Options\n\n- Buy it\n- Write it\n\nWe decided not to write it.\n\n" + DECIDED, "?Buy it|?Write it"),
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
    ("## Positions\n\n1. Use Kafka\n2. Use NATS\n\n" + DECIDED, "-Use Kafka|+Use NATS"),
    (
        "## Options\n\n- NATS\n- NATS behind a proxy that hides each broker\n\n"
        "## Decision\n\nNATS with a proxy.",
        "?NATS|?NATS behind a proxy that hides each broker",
    ),
    ('## Options\n\n* [option 1]\n* [option 2]\n\n## Decision\n\nChosen option: "[option 1]"', ""),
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
OTHERS = DECIDED + "## Alternatives\n\n"
BEFORE = "## Considered Alternatives\n\n- Kafka\n- NATS\n- Do nothing\n\n## Decision\n\n"
NOTE = "Anyone who wants a broker of their own can still run it beside the one that we ship"
NO_OPTIONS = [
    (OTHERS + "**Kafka** was considered but rejected because:\n\n- It is big.\n- It is slow.", "-Kafka"),
    (OTHERS + "**Kafka** lost for these reasons:\n\n1. **Size.** Big.\n2. **Speed.** Slow.", "-Kafka"),
    (OTHERS + "We tried Kafka, with these drawbacks:\n\n### 1. It is big\n\n### 2. It is slow", ""),
    (OTHERS + "A broker of our own could:\n\n- Retry\n- Keep order", ""),
    (OTHERS + "### Kafka\n\nReason rejected: It is big.\n\n**Why not:** It is slow.", "-Kafka"),
    (OTHERS + "### Kafka (rejected)\n\n- big\n- slow", "-Kafka (rejected)"),
    (OTHERS + "### Kafka\n\n**Discarded**: big.\n\n### Redis\n\n**Discarded**: lossy.", "-Kafka|-Redis"),
    (OTHERS + "### Kafka\n\n- **Upkeep:** much\n\n### Redis\n\n- **Upkeep:** some", "-Kafka|-Redis"),
    (OTHERS + "**Kafka**\n\n**Upkeep:** much\n\n**Redis**\n\n**Upkeep:** some", "-Kafka|-Redis"),
    (OTHERS + "### Brokers\n\n- **Kafka.** Big.\n\n### Formats\n\n- **XML.** Long.", "-Kafka|-XML"),
    (OTHERS + "**Brokers**\n\n- **Kafka.** Big.\n\n**Formats**\n\n- **XML.** Long.", "-Kafka|-XML"),
    (OTHERS + "### Brokers\n\n#### Kafka\n\nBig.\n\n#### Redis\n\nLossy.", "-Kafka|-Redis"),
    (OTHERS + "- Brokers\n  - Option A: Kafka\n  - Option B: Redis", "-Option A: Kafka|-Option B: Redis"),
    (OTHERS + "- Who runs it?\n- Kafka", "-Kafka"),
    (OTHERS + "- No other alternatives were weighed, as time was short.", ""),
    (DECIDED + "**Alternatives:** Kafka; it is too big", "-Kafka; it is too big"),
    ("These commands are possible:\n\n- Use NATS\n- Stop the queue\n\n" + DECIDED, ""),
    ("## Proposed changes\n\n### Use NATS\n\n### Train the team\n\n" + DECIDED, ""),
    (DECIDED + "### Technology choices\n\n- NATS\n- Protobuf", ""),
    (DECIDED + "## Tests\n\n### Scenario 1: NATS is up\n\n### Scenario 2: A disk fills", ""),
    (DECIDED + "## Builds\n\n### Variant 1: NATS\n\n### Variant 2: Embedded", ""),
]
NOT_REJECTED = [
    (OTHERS + "- ~~Redis~~ - now the main design\n- Kafka", "?Redis - now the main design|-Kafka"),
    (OTHERS + "### ~~Redis~~\n\n### Kafka", "?Redis|-Kafka"),
    (OTHERS + "- **Redis.** Rejected at first. Later adopted for the cache.", "?Redis"),
    (OTHERS + "- **Redis** (not rejected)", "?Redis (not rejected)"),
    (OTHERS + "### Redis\n\n**Partially adopted**: for the cache.", "?Redis"),
    (OTHERS + "- **Only NATS** - not enough\n- **Kafka** - big", "?Only NATS|-Kafka"),
    (OTHERS + f"- {NOTE}", f"?{NOTE}"),
    (BEFORE + "* Chosen Alternative: *Kafka*", "+Kafka|-NATS|-Do nothing"),
    (BEFORE + "Chosen alternative: Do nothing, for now.", "-Kafka|-NATS|+Do nothing"),
    (BEFORE + "Chosen alternative: the light broker.", "?Kafka|?NATS|?Do nothing"),
    (BEFORE + "A light broker will do.", "?Kafka|?NATS|?Do nothing"),
    (LISTED + "Kafka is not fit for us.", "?Kafka|?NATS|?Cron jobs"),
    (DECIDED + "## Options\n\n- NATS CLI\n- Kafka", "?NATS CLI|?Kafka"),
    (LISTED + "Choose 2) as it is small.", "-Kafka|+NATS|-Cron jobs"),
]
CASES += NO_OPTIONS + NOT_REJECTED
REASONS = [
    (OTHERS + "### Kafka\n\nIt is well known. Rejected because it is big.", ["Rejected because it is big."]),
    (OTHERS + "### Kafka\n\nA log.\n\n**Rejected because**:\n\n- big\n- slow\n\nSee above.", ["big; slow"]),
    (OTHERS + "**Kafka:** Rejected. It is big.\n\n**Redis:** Rejected.", ["It is big.", None]),
    (OTHERS + "- Kafka (rejected: big)\n- Redis — rejected: lossy\n- Files", ["big", "lossy", None]),
    (OTHERS + "- **Kafka.** Too big.\n- Redis - lossy", ["Too big.", "lossy"]),
    (OTHERS + "| Option | Pros | Why not |\n|-|-|-|\n| Kafka | known | big |", ["big"]),
    (OTHERS + "### Kafka\n\n**Pros:** known\n**Cons:** big\n\n### Redis\n\n**Pros:** quick", ["big", None]),
    (OTHERS + "### Kafka\n\n#### Cons\n\n- big\n\n#### Pros\n\n- known", ["big"]),
    (OTHERS + "### Kafka\n\nA log.\n\nIt is known, but big.", ["It is known, but big."]),
    (OTHERS + "### Kafka\n\nRun a cluster of three.", [None]),
    (OTHERS + "- **Kafka.** We dismissed this option early.", [None]),
    (OTHERS + "- **Redis** (deferred). Too early.", [None]),
    (OTHERS + "- **Kafka.** Too big.\n\nAll were tried in May, but briefly.", ["Too big."]),
    (LISTED + 'Chosen option: "NATS", because it is small.', [None, "it is small.", None]),
    (LISTED + 'Chosen option: "NATS", because of its size.', [None, "because of its size.", None]),
    (DECIDED + "## Options\n\n- **Kafka** - a log\n- **NATS** - a broker", [None, None]),
    (
        LISTED + 'Chosen option: "NATS", because it comes out best (see below).\n\n'
        "## Pros and Cons of the Options\n\n### Kafka\n\n- Good, because it is known\n"
        "- Bad, because it is big\n\n### NATS\n\n- Good, because it is small\n- Bad, because it is new",
        ["it is big", "it is small", None],
    ),
    (DECIDED + "## Alternativen\n\n### Kafka\n\nVorteile: bekannt\n\nNachteile: groß", ["groß"]),
]


def options(body, status="accepted"):
    library = read_log(
        {"0001-a.md": f"# Pass messages\n\nStatus: {status}\n\n## Context\n\nText.\n\n{body}\n"}
    )
    return list(library.options(library.records[0]))


@pytest.mark.parametrize(("body", "expected"), CASES)
def test_options(body, expected):
    assert "|".join(SIGNS[option.outcome] + option.name for option in options(body)) == expected


@pytest.mark.parametrize(("body", "expected"), REASONS)
def test_reasons(body, expected):
    assert [option.reason for option in options(body)] == expected


@pytest.mark.parametrize("words", ["It is big. " * 99, "big " * 99, "大" * 999])
def test_a_long_reason_is_cut(words):
    [option] = options(f"{OTHERS}- **Kafka.** Rejected: {words}")
    assert 200 < len(option.reason) <= 300


def test_options_that_answer_one_question_share_a_group():
    topics = "### Brokers\n\n- **Kafka.** Big.\n- **Redis.** Lossy.\n\n### Formats\n\n- **XML.** Long."
    kafka, redis, xml = options(OTHERS + topics)
    assert kafka.group == redis.group != xml.group


def test_a_rejected_record_rules_out_none_of_its_alternatives():
    assert options(DECIDED + "## Alternatives\n\n- Kafka", "rejected") == [("Kafka", "unclear", 15, None, 0)]


@given(
    st.lists(
        st.sampled_from([paragraph for body, _ in CASES + REASONS for paragraph in body.split("\n\n")]),
        max_size=12,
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
        "Rejected in ADR-0001: Old superseded Replaced by ADR-0002: New Its decision: NATS. <b> Kafka",
        "Rejected in ADR-0003 Poll",
    ]
    listed = site.text("llms.txt").partition("## Ruled out")[2]
    assert "Rejected in ADR-0001, which is superseded, not in force." in listed and "[Poll]" in listed
    assert site.index()["records"][0]["options"] == [
        {"name": "<b> Kafka", "outcome": "rejected", "line": 12, "reason": None}
    ]
