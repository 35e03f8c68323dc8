"""explain, list, show and queue."""

from datetime import date

import pytest

from mkdocs_decisions import DecisionsError
from mkdocs_decisions.core.queries.governing import GROUPS
from support import adr


@pytest.fixture
def shop(repo):
    return repo.write(
        {
            "adr/0001-files.md": adr("Store in files", "superseded", supersededBy=2, affects="[src/pay]"),
            "adr/0002-queues.md": adr("Use queues", affects="['!src/pay/old.py', 'src/pay/**']", tags="[IO]"),
            "adr/0003-money.md": adr(
                "Money in cents", body="All of `src/` agrees; files in `src/pay/` round."
            ),
            "adr/0004-streams.md": adr("Use streams", "proposed", affects="['**/*.py']"),
            "adr/0005-logs.md": "# Logs\n\nNo status here, and no queues.\n",
            "src/pay/card.py": "import x\n# @adr 0005\n",
            "src/web.js": "// see adr/0003-money.md\n",
        }
    ).commit()


def groups(explanation):
    return {
        name: [bearing.id for bearing in found] for name in GROUPS if (found := getattr(explanation, name))
    }


def test_explain_sorts_records_by_standing_and_evidence(shop):
    card, old, web, other = shop.load().explain(["src/pay/card.py", "src/pay/old.py", "src/web.js", "src/x"])
    assert groups(card) == {
        "governing": ["0002", "0005"],
        "mentioned": ["0003"],
        "proposed": ["0004"],
        "retired": ["0001"],
    }
    assert (card.retired[0].current, card.governing[1].evidence[0].line) == (["0002"], 2)
    assert "governing" not in groups(old)
    assert (groups(web), groups(other)) == ({"governing": ["0003"]}, {})


def test_a_path_can_be_spelt_in_any_way(shop):
    paths = ["./src/pay/card.py", "src\\pay\\card.py", str(shop.root / "src/pay/card.py")]
    answers = shop.json("explain", *paths)["paths"] + shop.json("explain", "card.py", cwd="src/pay")["paths"]
    assert answers == [answers[0]] * 4 and answers[0]["path"] == "src/pay/card.py"


def test_other_types_and_repositories_match_no_path(repo):
    affects = "[{type: package, pattern: src}, {type: path, pattern: src, repo: other}]"
    log = repo.write({"adr/0001-a.md": adr("A", affects=affects)}).load()
    assert (groups(log.explain(["src/a.py"])[0]), len(log.show("1").affects)) == ({}, 2)


def test_diff_counts_renames_deletions_and_new_files(shop):
    shop.git("switch", "-qc", "change")
    shop.git("mv", "src/pay/card.py", "src/card.py")
    shop.git("rm", "-q", "src/web.js")
    shop.commit().write({"src/new.py": ""})
    found = {answer.path: groups(answer).get("governing") for answer in shop.load().explain(diff="main")}
    assert found == {
        "src/card.py": ["0005"],
        "src/new.py": None,
        "src/pay/card.py": ["0002", "0005"],
        "src/web.js": ["0003"],
    }


def test_the_markdown_form_names_each_decision_once(shop):
    shop.write({"adr/0006-x.md": adr("A | `<b>` @all", affects="[src]")})
    text = shop.run("decisions", "explain", "src/pay/a.py", "src/pay/b.py", "--format", "markdown").stdout
    assert text.count("Use queues") == 1 and "A \\| &lt;b> @&#8203;all" in text
    assert "superseded; follow 0002" in text.partition("### Retired, do not follow")[2]


def test_list_filters_and_ranks(shop):
    def ids(**options):
        return [row.id for row in shop.load().list(**options)]

    assert ids(search="queues") == ["0002", "0005"]
    assert (ids(status="accepted"), ids(tag="io"), ids(search="zebra")) == (["0002", "0003"], ["0002"], [])


def test_list_orders_by_the_ranking_of_search_and_keeps_only_those_with_every_word(repo):
    bodies = [
        "The service, a service, any service and one service use kafka.",
        "The service uses kafka, and kafka, and kafka.",
        "The service has no broker.",
        "The service is plain.",
    ]
    log = repo.write(
        {f"adr/000{number}-x.md": adr("Topic", body=body) for number, body in enumerate(bodies, 1)}
    ).load()
    listed = [row.id for row in log.list(search="service kafka")]
    assert listed == [match.id for match in log.search("service kafka")][:2] == ["0002", "0001"]  # by rarity
    assert [row.id for row in log.list(search="the afk")] == ["0001", "0002"]  # words that nothing ranks by


def test_show_takes_any_spelling_of_a_number(shop):
    log = shop.load()
    assert {log.show(spelling).id for spelling in ("2", "0002", "ADR-2", "adr 002", "0002-queues.md")} == {
        "0002"
    }
    assert log.show("2").markdown == shop.text("adr/0002-queues.md")
    with pytest.raises(DecisionsError, match="no record 9"):
        log.show("9")


def test_the_queue_is_in_order_of_deadline(repo):
    review = (
        "{queuedAt: 2024-05-01, slaDays: 10, quorum: 2, approvals: [a], objections: [{by: b, summary: No}]}"
    )
    repo.write(
        {
            "adr/0001-a.md": adr("Young", "proposed", date="2024-05-20"),
            "adr/0002-a.md": adr("Old", "proposed", date="2023-01-01"),
            "adr/0003-a.md": adr("By date", "proposed", reviewBy="2024-07-01"),
            "adr/0004-a.md": adr("By SLA", "proposed", review=review),
            "adr/0005-a.md": adr("Due", reviewBy="2024-01-01"),
            "adr/0006-a.md": adr("Not due", reviewBy="2025-01-01"),
        }
    )
    queue = repo.load().queue(today=date(2024, 6, 1))
    assert [entry.title for entry in queue] == ["By SLA", "By date", "Old", "Young", "Due"]
    first = queue[0]
    assert (str(first.deadline), first.overdue, first.approvals, first.objections) == (
        "2024-05-11",
        True,
        ["a"],
        ["b: No"],
    )


def test_a_pipe_gets_no_colour_and_a_record_cannot_steer_the_terminal(shop):
    shop.write({"adr/0006-x.md": "# Red \x1b[31m text\n"})
    for command in (["list"], ["show", "6"], ["explain", "src/pay/card.py"], ["queue"], ["check"]):
        text = shop.run("decisions", *command, env={"FORCE_COLOR": "1"}).stdout
        assert text and "\x1b" not in text


def test_look_ups_do_not_import_mkdocs(shop):
    for command in (
        ["list"],
        ["search", "x"],
        ["show", "1"],
        ["explain", "a"],
        ["queue"],
        ["check"],
        ["index"],
    ):
        imports = shop.run(
            "decisions", *command, env={"PYTHONPROFILEIMPORTTIME": "1", "DECISIONS_CACHE": "off"}
        ).stderr
        names = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
        assert "markdown_it" in names and not names & {"mkdocs", "markdown", "jinja2", "rich"}
