"""What `explain` infers, and what it says to read first."""

import pytest

from support import adr

LOG = {
    "adr/0001-money.md": adr("Money", body="An invoice has a `netAmount` in cents, rounded by the ledger."),
    "adr/0002-wire.md": adr("Wire", applies_to="[transport, src]", topics="[framing]", tags="[io]"),
    "adr/0003-jobs.md": adr("Jobs", body="All of it is in `sync.ts`, and none in `index.ts`."),
    "adr/0004-old.md": adr("Old", "superseded", supersededBy=5, affects="[legacy]"),
    "adr/0005-new.md": adr("New"),
    "adr/0006-teil.md": "# 6. Teil\n\nStatus: Angenommen\nBetrifft: Mahnwesen, tools/*.sh\n",
}


def inferred(repo, path):
    (found,) = repo.load().explain([path])
    assert not found.governing
    return found.read_first, {record.id: record.evidence[0].kind for record in found.related}


@pytest.mark.parametrize(
    ("path", "text", "id", "kind"),
    [
        ("src/x.py", "def total(invoice):\n    return round(invoice.net_amount)\n", "0001", "words"),
        ("src/ledger/invoices.py", None, "0001", "words"),
        ("crates/transport/src/lib.rs", "", "0002", "scope"),
        ("app/mahnwesen.go", "", "0006", "scope"),
        ("tools/x.sh", "", "0006", "scope"),
        ("worker/sync.ts", "", "0003", "name"),
        ("legacy/x.py", "", "0005", "successor"),
    ],
)
def test_each_kind_of_evidence(repo, path, text, id, kind):
    repo.write(LOG | ({} if text is None else {path: text}))
    assert inferred(repo, path) == ([id], {id: kind})


def test_topics_are_tags(repo):
    assert repo.write(LOG).records()["0002"].tags == ["framing", "io"]


def test_commits_and_neighbours(repo):
    repo.write({**LOG, **{f"many/{at}": "" for at in range(101)}, "q/gone.c": "// ADR-1"}).commit()
    repo.write({"a.c": ""}).git("add", "a.c")
    repo.git("commit", "-m", "Follow ADR-3")
    repo.write({"b.c": "", "adr/0005-new.md": adr("Newer")}).commit().write({"c.c": ""}).commit()
    header = adr("Money", implemented_in=repo.git("rev-parse", "HEAD").strip())
    repo.write({"adr/0001-money.md": header, "p/x.c": "// ADR-2", "p/y.c": "", "q/gone.c": ""})
    assert [inferred(repo, path)[1] for path in ("a.c", "b.c", "c.c", "p/y.c", "many/1", "q/gone.c")] == [
        {"0003": "commit"},
        {"0005": "commit"},
        {"0001": "commit"},
        {"0002": "neighbour"},
        {},
        {},
    ]


@pytest.mark.parametrize(("cited", "evidence"), [(6, {"commit"}), (7, set())])
def test_a_commit_that_cites_many_records_is_a_sweep_and_ties_none(repo, cited, evidence):
    repo.write({f"adr/000{number}-a.md": adr(f"Topic {number}") for number in range(1, 9)}).commit()
    message = "Follow " + ", ".join(f"ADR-{number}" for number in range(1, cited + 1))
    for turn in range(3):
        repo.write({"a.c": "\n" * turn}).git("add", "a.c")
        repo.git("commit", "-m", message)
    assert set(inferred(repo, "a.c")[1].values()) == evidence


def test_what_a_file_cites_comes_first_and_a_veto_holds(repo):
    vetoing = adr("Money", body="An invoice in cents.", affects="['!pay/invoice.py']")
    repo.write({**LOG, "adr/0001-money.md": vetoing, "transport/sync.ts": "// ADR-5"})
    assert repo.load().explain(["transport/sync.ts"])[0].read_first == ["0005", "0003", "0002"]
    assert inferred(repo, "pay/invoice.py") == ([], {})


def test_each_path_is_judged_alone(repo):
    paths = [f"d{at}/x.c" for at in range(60)]
    log = repo.write({**LOG, **{f"d{at}/y.c": f"// ADR-{at % 3 + 1}" for at in range(60)}}).load()
    assert log.explain(paths)[:3] == [log.explain([path])[0] for path in paths[:3]]


def test_an_empty_answer_says_what_was_looked_at(repo):
    tide = "moon tide harbour buoy lighthouse anchor keel mast rudder sail hull deck cabin round"
    repo.write({**LOG, "sea.py": tide})
    for flags in ([], ["--brief"], ["--format", "markdown"]):
        text = repo.run("decisions", "explain", "sea.py", *flags).stdout
        assert "we found no" in text.lower() and "We looked at" in text
    assert "6 records" in repo.json("explain", "sea.py")["looked_at"]


def test_brief_gives_each_record_once(repo):
    answer = repo.write(LOG).json("explain", "legacy/a", "legacy/b", "--brief")
    assert answer["paths"] == [{"path": f"legacy/{name}", "read_first": ["0005"]} for name in "ab"]
    assert [(record["id"], record["in_force"]) for record in answer["records"]] == [("0005", True)]


def test_the_words_of_any_program_tie_a_file_to_no_record(repo):
    code = "func (s *%s) Close(ctx context.Context, size int64) error {\n\treturn close(ctx, size)\n}\n"
    repo.write(
        {"adr/0001-a.md": adr("Ovens", body=f"```go\n{code % 'Oven'}```"), "adr/0002-b.md": adr("Tills")}
    )
    repo.write({"adr/0003-c.md": adr("Vans"), "x/a.go": code % "Zebra", "x/b.go": code % "Oven"})
    assert [answer.read_first for answer in repo.load().explain(["x/a.go", "x/b.go"])] == [[], ["0001"]]


def test_a_replaced_record_with_no_successor_never_leads(repo):
    repo.write({"adr/0001-a.md": adr("A", "superseded"), "adr/0002-b.md": adr("B", affects="[x/b.py]")})
    repo.write({"x/a.py": "# ADR-0001\n", "x/b.py": "# ADR-0001\n"})
    alone, beside = repo.load().explain(["x/a.py", "x/b.py"])
    assert (alone.read_first, [found.id for found in alone.retired]) == ([], ["0001"])
    assert beside.read_first == ["0002", "0001"]


def test_a_brief_answer_says_what_is_declared_and_what_is_inferred(repo):
    repo.write({"adr/0001-a.md": adr("A", affects="[x/a.py]", body="See `y/b.py`.")})

    def basis(*paths):
        return [record["basis"] for record in repo.json("explain", *paths, "--brief")["records"]]

    assert [basis("x/a.py"), basis("y/b.py"), basis("x/a.py", "y/b.py")] == [
        ["declared"],
        ["inferred"],
        ["mixed"],
    ]
    assert "  declared  " in repo.run("decisions", "explain", "x/a.py", "--brief").stdout
