"""Two branches that took one number, and how `new` avoids that."""

import pytest

from support import Repo, adr

QUEUE, CACHE, MOVED = "adr/0002-queue.md", "adr/0002-cache.md", "adr/0003-cache.md"
TWINS = {
    QUEUE: "# 2. Queue\n\nStatus: accepted\n",
    CACHE: "# ADR-0002: Cache for 2 days\n\nStatus: accepted\n",
}


@pytest.mark.parametrize(
    ("source", "text", "expected"),
    [
        ("adr/0001-a.md", "[ADR-0002: Cache](./0002-cache.md#why)", "[ADR-0003: Cache](./0003-cache.md#why)"),
        (
            "adr/0001-a.md",
            "[2. Cache](0002-cache.md), [2](0002-queue.md)",
            "[3. Cache](0003-cache.md), [2](0002-queue.md)",
        ),
        ("adr/0001-a.md", "[for 2 days](0002-cache.md)", "[for 2 days](0003-cache.md)"),
        ("adr/0001-a.md", "[ADR-2]\n\n[ADR-2]: 0002-cache.md", "[ADR-3]\n\n[ADR-3]: 0003-cache.md"),
        ("a.md", "[`adr/0002-*`](adr/0002-cache.md)", "[`adr/0003-*`](adr/0003-cache.md)"),
        ("adr/README.md", "| 2 | [Cache](0002-cache.md) |", "| 3 | [Cache](0003-cache.md) |"),
        ("site.yml", "- ADR-2 Cache: adr/0002-cache.md", "- ADR-3 Cache: adr/0003-cache.md"),
        ("src/a.py", "# \udce9 adr/0002-cache.md\r\n", "# \udce9 adr/0003-cache.md\r\n"),
        (
            "a.md",
            "https://github.com/o/r/blob/main/adr/0002-cache.md",
            "https://github.com/o/r/blob/main/adr/0003-cache.md",
        ),
        ("a.md", "https://github.com/o/r/blob/0123abc/adr/0002-cache.md", None),
        ("a.md", "https://github.com/other/repo/blob/main/adr/0002-cache.md", None),
        ("a.md", "0002-cache-more.md", None),
    ],
)
def test_what_surely_means_it_follows(repo, source, text, expected):
    def saved(words):
        return f"# A\n\nStatus: accepted\n\n## Context\n\n{words}\n".encode(errors="surrogateescape")

    repo.git("remote", "add", "origin", "https://github.com/o/r")
    answer = repo.write({**TWINS, source: saved(text)}).json("renumber", CACHE)
    assert (repo.snapshot()[source], answer["mentions"]) == (saved(expected or text), [])
    assert repo.text(MOVED) == "# ADR-0003: Cache for 2 days\n\nStatus: accepted\n"
    assert (repo.text(QUEUE), {CACHE, MOVED} <= set(answer["changed"])) == (TWINS[QUEUE], True)


def test_what_could_mean_either_is_listed_and_left(repo):
    others = {"adr/0001-a.md": adr("A", relatesTo="['0002']"), "src/a.py": "\n# ADR 2 and adr/0002\n"}
    before = repo.write({**TWINS, **others}).snapshot()
    assert (
        repo.json("renumber", CACHE, "--dry-run")["changed"] == [CACHE, MOVED] and repo.snapshot() == before
    )
    mentions = repo.json("renumber", "0002-cache.md", cwd="adr")["mentions"]
    assert [(mention["source"], mention["line"]) for mention in mentions] == [
        ("adr/0001-a.md", 3),
        ("src/a.py", 2),
    ]
    assert all(repo.text(source) == text for source, text in others.items())


def test_with_no_twin_its_number_surely_means_it(repo):
    repo.write(
        {CACHE: adr("Cache", id="'0002'", title="'ADR-2: Cache'"), "adr/0002-cache.de.md": "# 2. Puffer\n"}
    )
    repo.write(
        {"adr/0001-a.md": adr("A", amends="['0002']"), "a.py": "# ADR-2, ADR-20\n", "CHANGELOG.md": "ADR-2"}
    )
    repo.json("renumber", "2", "12")
    assert repo.text("adr/0012-cache.md") == adr("Cache", id="'0012'", title="'ADR-12: Cache'")
    assert (repo.text("adr/0012-cache.de.md"), repo.records()["0001"].amends) == ("# 12. Puffer\n", ["0012"])
    assert (repo.text("a.py"), repo.text("CHANGELOG.md")) == ("# ADR-12, ADR-20\n", "ADR-2")


def test_a_record_takes_its_own_folder_along(repo):
    repo.write({"adr/0002-a/README.md": adr("A", body="![x](x.png)"), "adr/0002-a/x.png": ""})
    repo.write({"adr/0002-b/README.md": adr("B", body="[a](../0002-a/)")}).json(
        "renumber", "adr/0002-a/README.md"
    )
    assert (list(repo.records()), repo.findings()) == (["0002", "0003"], [])


def test_an_entry_of_one_file(repo):
    text = (
        "# Log\n\n## D-1: A\n\nStatus: accepted\n\nSee [it](#d-2-c).\n\n## D-2: B\n\n"
        "Status: accepted\n\n## D-2: C\n\nStatus: draft\n"
    )
    twin = list(repo.write({"DECISIONS.md": text}).records())[-1]
    repo.json("renumber", twin)
    assert repo.text("DECISIONS.md") == text.replace("d-2-c", "d-3-c").replace("D-2: C", "D-3: C")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [([CACHE, "1"], "would-overwrite"), (["adr/x.md"], "usage"), (["2"], "ambiguous-record")],
)
def test_what_is_refused(repo, arguments, code):
    before = repo.write({**TWINS, "adr/0001-a.md": adr("A"), "adr/x.md": adr("X")}).snapshot()
    assert (repo.error("renumber", *arguments)["code"], repo.snapshot()) == (code, before)


def test_numbers_on_other_branches_are_not_taken(repo, tmp_path):
    repo.write({"adr/0001-a.md": adr("A")}).commit().git("switch", "-qc", "theirs")
    repo.write({"adr/0002-b.md": adr("B"), "adr/9999-draft.md": adr("D")}).commit().git(
        "switch", "-q", "main"
    )
    repo.git("clone", "-q", repo.root, tmp_path / "clone")
    clone = Repo(tmp_path / "clone")
    assert [checkout.json("new", "C")["record"]["id"] for checkout in (repo, clone)] == ["0003", "0003"]
    assert repo.json("renumber", "1")["changed"] == ["adr/0001-a.md", "adr/0004-a.md"]


def test_nor_are_those_in_another_branchs_file(repo):
    text = "# Log\n\n## D-1: A\n\nStatus: accepted\n"
    repo.write({"DECISIONS.md": text}).commit().git("switch", "-qc", "theirs")
    repo.write({"DECISIONS.md": f"{text}\n## D-2: B\n\nStatus: draft\n"}).commit().git("switch", "-q", "main")
    assert repo.json("new", "C", "--amends", "1")["record"]["number"] == 3


@pytest.mark.parametrize(
    "text", [adr("A"), "# 1. A\n\n## Status\n\nAccepted\n", "# A\n\n- Statut : Accepté\n"]
)
def test_a_new_record_can_amend_one_and_supersede_another(repo, text):
    repo.write({"adr/0001-a.md": text, "adr/0002-b.md": text.replace("1.", "2.")})
    record = repo.json("new", "C", "--amends", "1", "--supersedes", "2")["record"]
    assert (record["amends"], record["supersedes"], record["status"]) == (["0001"], ["0002"], "proposed")
