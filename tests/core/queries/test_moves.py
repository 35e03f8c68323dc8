"""Paths that a record names, and that git shows were since moved or deleted."""

import subprocess

import pytest

from mkdocs_decisions.core.queries.moves.telling import line_that_relies_on
from support import Repo, adr, read_log, words

A, OLD, NEW = "adr/0001-a.md", "src/oven/timer.py", "src/kitchen/clock.py"
CODE = "".join(f"minute_{number} = {number}\n" for number in range(20))


@pytest.fixture
def oven(repo):
    files = {A: adr("A", body=f"The timer is `{OLD}`."), OLD: CODE, "src/oven/door.py": "shut = True\n"}
    return repo.write(files).commit()


def move(repo, old, new):
    (repo.root / new).parent.mkdir(parents=True, exist_ok=True)
    (repo.root / old).rename(repo.root / new)
    return repo


def delete(repo, path=OLD):
    (repo.root / path).unlink()
    return repo


def messages(repo, **options):
    return [finding.message for finding in repo.load().check(**options) if finding.code == "moved-path"]


def mentioned(repo, path):
    (explained,) = repo.load().explain([path])
    return [(why.kind, why.text) for bearing in explained.mentioned for why in bearing.evidence]


@pytest.mark.parametrize(
    ("body", "is_relied_on"),
    [
        ("The timer is `a/b.py`.", True),
        ("We delete the cron job. The timer is a/b.py.", True),
        ("`a/b.py` removes stale entries.", True),
        ("`a/b.py` calls `remove()` and `old/drop.py`.", True),
        ("We move the timer to `a/b.py`.", True),
        ("We replace `c.py` with `a/b.py`.", True),
        ("| Part | File |\n|---|---|\n| Timer | `a/b.py` |", True),
        ("Wir verschieben den Timer nach `a/b.py`.", True),
        ("Cron.\n\n## Consequences\n\n- Each timer goes through `a/b.py`.", True),
        ("We delete `a/b.py`.", False),
        ("We delete all that is in `a/b.py`.", False),
        ("We delete `c.py` along with `a/b.py`.", False),
        ("This removes `a/b.py`.", False),
        ("`a/b.py` is\nremoved.", False),
        ("`a/b.py` becomes `c.py`.", False),
        ("We move `a/b.py` to `c.py`.", False),
        ("`a/b.py` → `c.py`", False),
        ("~~`a/b.py`~~", False),
        ("The timer used to be in `a/b.py`.", False),
        ("The timer was in `a/b.py`.", False),
        ("It is `a/b.py` for now.\n\nLater we drop `a/b.py`.", False),
        ("We delete these:\n\n- `c.py`\n- `a/b.py`", False),
        ("### Removed files\n\n- `a/b.py`", False),
        ("| File | Fate |\n|---|---|\n| `a/b.py` | deleted |", False),
        ("Cron.\n\n## Context\n\nThe timer is `a/b.py`.", False),
        ("Cron.\n\n## Files touched\n\n- `a/b.py`", False),
        ("Cron.\n\n## Alternatives considered\n\n- **A loop.** It would be `a/b.py`.", False),
        ("`a/b.py` wird gelöscht.", False),
        ("Nous supprimons `a/b.py`.", False),
        ("Eliminamos `a/b.py`.", False),
        ("Removemos `a/b.py`.", False),
        ("Rimuoviamo `a/b.py`.", False),
        ("We verwijderen `a/b.py`.", False),
        ("Usuwamy `a/b.py`.", False),
        ("Удаляем `a/b.py`.", False),
        ("Видаляємо `a/b.py`.", False),
        ("`a/b.py`を削除する。", False),
        ("删除`a/b.py`。", False),
        ("`a/b.py`를 삭제한다.", False),
    ],
)
def test_what_a_record_says_of_a_path(body, is_relied_on):
    library = read_log({"0001-a.md": adr("A", body=body)})
    (record,) = library.records
    assert bool(line_that_relies_on(record, library.options(record), "a/b.py")) == is_relied_on


def test_a_chain_of_moves_is_followed_into_the_working_tree(oven):
    move(oven, OLD, "src/timer.py").commit()
    move(oven, "src/timer.py", "lib/bell.py").commit()
    move(oven, "lib/bell.py", NEW)
    assert oven.findings() == [("moved-path", A, 8)]
    assert f"is now `{NEW}`" in messages(oven)[0]
    assert mentioned(oven, NEW) == [("moved", OLD)]
    assert "is now `src/timer.py`" in oven.load(at="HEAD~1").check()[0].message
    assert messages(oven, since="HEAD") == []


@pytest.mark.parametrize("is_staged", [False, True])
def test_the_change_that_moves_a_file_is_flagged(oven, is_staged):
    move(oven, OLD, "lib/timer.py").write({"lib/timer.py": CODE + "more = 1\n"})
    oven.git("add", "-A" if is_staged else "adr")
    (message,) = messages(oven, since="HEAD")
    assert message.startswith(f"`{OLD}` was moved in the working tree, and is now `lib/timer.py`.")


def test_a_folder_gives_one_finding_and_is_followed(oven):
    oven.write(
        {A: adr("A", body=f"All is in `src/oven/*.py`.\n\nSo are `{OLD}` and src/oven/door.py.")}
    ).commit()
    move(oven, "src/oven", "lib/stove").commit()
    (message,) = messages(oven)
    assert ("is now `lib/stove`. Say so" in message, OLD in message) == (True, False)
    assert mentioned(oven, "lib/stove/new.py") == [("moved", "src/oven/*.py")]
    oven.write({A: oven.text(A).replace(" and src/oven/door.py", "")})
    assert messages(oven, since="HEAD") == []


@pytest.mark.parametrize(
    "fields", [{"affects": "[src/oven, '!src/oven/door.py']"}, {"rules": "[{forbid: x, paths: [src/oven]}]"}]
)
def test_a_pattern_is_followed_but_does_not_govern_the_new_place(oven, fields):
    oven.write({A: adr("A", **fields)}).commit()
    move(oven, "src/oven", "lib/stove").commit()
    assert mentioned(oven, "lib/stove/timer.py") == [("moved", "src/oven")]
    assert ("moved", "src/oven/door.py") not in mentioned(oven, "lib/stove/door.py")


def test_a_path_that_many_name_in_passing_is_told_for_few(oven):
    oven.write(
        {f"adr/000{number}-x.md": adr(f"X{number}", body=f"Also run `{OLD}`.") for number in range(2, 8)}
    )
    oven.write({"adr/0008-y.md": adr("Y", body=f"`{OLD}` rings. Only `{OLD}` may.")}).commit()
    assert [source for _, source, _ in delete(oven).findings()] == [A, "adr/0008-y.md"]


def test_a_folder_that_was_split_has_no_one_place(oven):
    oven.write({A: adr("A", body="All is in `src/oven/`.")}).commit()
    move(move(oven, OLD, NEW), "src/oven/door.py", "src/hall/door.py").commit()
    assert messages(oven)[0].startswith("`src/oven` was moved or deleted in ")


def test_a_record_is_followed_through_its_own_move(oven):
    move(delete(oven).commit(), "adr", "docs/adr").commit()
    assert messages(oven)[0].startswith(f"`{OLD}` was deleted in ")


def test_an_entry_of_a_log_in_one_file(repo):
    entries = (
        f"## ADR-{number}: Part {number}\n\nStatus: accepted\n\nIt is `{path}`.\n\n"
        for number, path in enumerate(["x/y.py", OLD], 1)
    )
    delete(repo.write({"DECISIONS.md": "# Decisions\n\n" + "".join(entries), OLD: CODE}).commit()).commit()
    assert repo.findings() == [("moved-path", "DECISIONS.md", 13)]


@pytest.mark.parametrize(
    "files",
    [
        {OLD: CODE},
        {".gitignore": "timer.py\n"},
        {A: adr("A", "deprecated", f"The timer is `{OLD}`.")},
        {A: adr("A", body=f"The timer is `{OLD}`.\n\n## Amendments\n\nWe can do without `{OLD}`.")},
        {"adr/0002-b.md": adr("B", body=f"We can do without `{OLD}`.", amends=1)},
        {A: adr("A"), "adr/0002-b.md": adr("B", body=f"Written later: the timer is `{OLD}`.")},
    ],
)
def test_what_has_been_dealt_with_is_no_finding(oven, files):
    assert messages(delete(oven).commit().write(files)) == []


def test_a_change_that_carries_the_record_out_is_no_finding(oven):
    delete(oven).git("commit", "-qam", "Carry out ADR-0001")
    assert messages(oven) == []
    oven.write({OLD: CODE, A: oven.text(A).replace("accepted", "proposed")}).commit()
    delete(oven).write({A: oven.text(A).replace("proposed", "accepted")}).commit()
    assert messages(oven) == []


def test_a_link_or_a_pattern_says_where_it_went_in_its_own_finding(oven):
    linking = adr("B", body=f"See [`{OLD}`](../{OLD}).")
    oven.write({A: adr("A", body=f"It is `{OLD}`.", affects=f"[{OLD}]"), "adr/0002-b.md": linking}).commit()
    found = move(oven, OLD, NEW).load().check()
    assert [(finding.code, NEW in finding.message) for finding in found] == [
        ("dead-path", True),
        ("broken-link", True),
    ]


def test_a_clone_that_lacks_the_past_says_nothing_false(oven, tmp_path):
    move(oven, OLD, NEW).write({NEW: CODE + "more = 1\n"}).commit().git(
        "config", "uploadpack.allowFilter", "1"
    )
    said = {}
    for flag in ("--depth=1", "--filter=blob:none"):
        oven.git("clone", "-q", flag, oven.root.as_uri(), tmp_path / flag[2:5])
        said[flag] = [message.split(" in ")[0] for message in messages(Repo(tmp_path / flag[2:5]))]
    assert said == {"--depth=1": [], "--filter=blob:none": [f"`{OLD}` was moved or deleted"]}
    oven.git("-C", tmp_path / "dep", "fetch", "-q", "--unshallow")
    assert NEW in messages(Repo(tmp_path / "dep"))[0]


def test_git_is_not_asked_once_for_each_path(repo, monkeypatch):
    paths = [f"src/part{number}/code.py" for number in range(30)]
    repo.write({A: adr("A", body=" ".join(paths)), **{path: path for path in paths}}).commit()
    calls, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda words, **rest: calls.append(words) or run(words, **rest))

    def logs_asked_for():
        calls.clear()
        return len(messages(repo)), sum("log" in words for words in calls)

    assert logs_asked_for() == (0, 0)
    move(repo, "src", "lib").commit()
    found, asked = logs_asked_for()
    assert (found, asked <= 3, logs_asked_for()) == (1, True, (1, 0))


def test_in_a_hub_each_checkout_is_asked(oven, tmp_path):
    move(oven, OLD, NEW).commit()
    hub = Repo(tmp_path.resolve() / "hub").write({".decisions.yml": "dirs: [../repo/adr]\n"})
    assert hub.findings() == [("moved-path", f"../repo/{A}", 8)]
    assert mentioned(hub, f"../repo/{NEW}") == [("moved", OLD)]


def test_the_site_says_that_it_may_be_out_of_date(oven):
    oven.write({"adr/0002-b.md": adr("B", "proposed"), "src/b.py": "# ADR-0002\n"})
    index = oven.load().index()
    move(oven, OLD, NEW).commit()
    assert oven.load().index() == index
    site = oven.build()
    assert f"It may be out of date. {OLD} is now {NEW}." in words(site.article("adr/0001-a"))
    assert (NEW in words(site.article("review")), "src/b.py" in site.text("review")) == (True, False)
    site = oven.write({".decisions.yml": "history: false\npublish_citations: true\n"}).build()
    assert NEW not in site.text("adr/0001-a") + site.text("review")
    assert "Already cited in code: src/b.py" in words(site.article("review"))


def test_the_queue_notes_a_proposal_that_code_cites(repo):
    repo.write(
        {A: adr("A", "proposed"), "src/a.py": "# ADR-1\n# ADR-1\n", "b.go": "// ADR-1", "NOTES.md": "ADR-1"}
    )
    assert repo.load().queue()[0].cited_in == ["b.go", "src/a.py"]
    assert "already cited in b.go and 1 more" in repo.run("decisions", "queue").stdout
