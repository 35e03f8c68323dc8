"""The cache makes a repeated look-up quick, and never changes an answer."""

import os
import random
import sqlite3
import subprocess
import sys
from datetime import date

import msgspec
import pytest

from mkdocs_decisions.core import limits
from mkdocs_decisions.project.loading import cache
from support import ENVIRONMENT, adr, read_one
from support.quick import skip_if_quick

OPTIONS = (
    "We use [queues](0002-b.md) in `src/pay/a.py`.\n\n## Options\n\n- Queues (chosen)\n- Cron (rejected)"
)
LOG = {
    "adr/README.md": "# Log\n\nSee [it](0001-a.md).\n",
    "adr/0001-a.md": adr("Queues", body=OPTIONS, affects="[{pattern: src/pay}]", date="03/04/2021"),
    "adr/0002-b.md": "# 2. Ledger\n\nStatus: Superseded by [ADR-1](0001-a.md)\n\n## Decision\n\nA ledger.\n",
    "src/pay/a.py": "# ADR-0002: the ledger's queues\n",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DECISIONS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/mkdocs-decisions"


def answers(repo):
    log = repo.load()
    found = log.search("cron queues or a ledger?"), log.explain("src/pay/a.py"), log.list(), log.index()
    return msgspec.to_builtins((*found, log.check(today=date(2026, 1, 1))))


def answers_with_it_off(repo):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECISIONS_CACHE", "off")
        return answers(repo)


def in_database(folder, statement):
    database = sqlite3.connect(folder / "values.db", isolation_level=None)
    try:
        return database.execute(statement).fetchall()
    finally:
        database.close()


EDITS = {
    "adr/0001-a.md": [
        LOG["adr/0001-a.md"],
        adr("Cron", "Green", OPTIONS),
        "# 1. Queues\n\nVerdict: rejected\n",
    ],
    "adr/0002-b.md": [LOG["adr/0002-b.md"], "# B\n\nSupersedes: TEP-3\nDate: 25/04/2021\n", "# B\n", None],
    "adr/0001-a.de.md": ["# Warteschlangen\n\nStatus: accepted\n\nKein Cron.\n", "# Ledger\n", None],
    "adr/0003-c.md": [
        "# TEP-003: C\n\nStatus: accepted\n",
        adr("C", amends="web:0001"),
        LOG["adr/0002-b.md"],
        None,
    ],
    "adr/old/0002-b.md": [LOG["adr/0002-b.md"], None],
    "adr/notes.md": [
        "# Notes\n\nStatus: accepted\n",
        "# Die Notizen\n\n" + "der die das und ist " * 90,
        None,
    ],
    "adr/DECISIONS.md": [
        "# Decisions\n\n## D-1: Cron\n\nStatus: accepted\n\nSee [it][a].\n\n[a]: 0001-a.md\n",
        "# Decisions\n\n\n## D-1: Cron\n\nStatus: accepted\n\nSee [it][a].\n\n[a]: 0002-b.md\n",
        None,
    ],
    "web/adr/0001-w.md": [adr("Web")],
    ".decisions.yml": [
        "statuses: {Green: accepted}\n",
        "statuses: {Green: rejected}\n",
        "labels: {Verdict: status}\n",
        "default_status: rejected\n",
        "date_order: mdy\n",
        "dirs: [adr, {path: web/adr, name: web}]\n",
        None,
    ],
}


def test_no_edit_to_a_record_a_setting_or_a_neighbour_leaves_a_stale_answer(repo, folder):
    chance = random.Random(1)
    repo.write({**LOG, "web/adr/0001-w.md": adr("Web")})
    for _ in range(60):
        for path in chance.sample(sorted(EDITS), 2):
            if (text := chance.choice(EDITS[path])) is None:
                (repo.root / path).unlink(missing_ok=True)
            else:
                repo.write({path: text})
        assert answers(repo) == answers_with_it_off(repo), repo.snapshot()
        cache.open_cache([]).flush()
    assert in_database(folder, "SELECT count(*) FROM kept")[0][0] > 100


@pytest.mark.parametrize(
    "command",
    [
        ["search", "cron"],
        ["explain", "src/pay/a.py"],
        ["context", "cron", "--path", "src/pay/a.py"],
        ["list"],
        ["queue"],
    ],
    ids=lambda words: words[0],
)
def test_a_repeated_look_up_imports_no_reader_writer_or_renderer(repo, folder, command):
    def imported():
        words = [sys.executable, "-X", "importtime", "-m", "mkdocs_decisions", *command]
        return repo.run(*words, env={"DECISIONS_CACHE": str(folder.parent)}).stderr

    readers = ["markdown_it", "frontmatter", "reading.header", "reading.meaning", "reading.facts"]
    others = ["reading.options", "reading.one_file", ".writing", "render.pages", "render.markdown", "jinja2"]
    repo.write(LOG)
    first, second = imported(), imported()
    assert [name for name in readers if name not in first] == []
    assert [name for name in (*readers, *others) if name in second] == []


DAMAGE = {
    "not a database": lambda file: file.write_bytes(b"rubbish" * 9000),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:9000]),
    "a changed word": lambda file: file.write_bytes(file.read_bytes().replace(b"accepted", b"rejected")),
    "a folder in its place": lambda file: (file.unlink(), file.mkdir()),
    "another table": lambda file: in_database(file.parent, "ALTER TABLE kept DROP COLUMN data"),
    "text for data": lambda file: in_database(file.parent, "UPDATE kept SET data = 'text'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_changes_nothing(repo, folder, damage):
    repo.write(LOG).run("decisions", "index", env={"DECISIONS_CACHE": str(folder.parent)})
    DAMAGE[damage](folder / "values.db")
    assert answers(repo) == answers(repo) == answers_with_it_off(repo)


def test_a_file_that_is_no_database_is_started_anew(repo, folder):
    folder.mkdir(parents=True)
    DAMAGE["not a database"](folder / "values.db")
    env = {"DECISIONS_CACHE": str(folder.parent)}
    first, second = (repo.write(LOG).run("decisions", "index", env=env).stdout for _ in range(2))
    assert first == second
    assert in_database(folder, "SELECT count(*) FROM kept")[0][0]


def test_a_folder_that_cannot_be_made_changes_nothing(repo, folder):
    folder.parent.write_text("a file")
    assert answers(repo.write(LOG)) == answers_with_it_off(repo)


def test_a_cache_that_another_command_holds_changes_nothing(repo, folder):
    answers(repo.write(LOG))
    other = sqlite3.connect(folder / "values.db", isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    assert answers(repo.write({"adr/0003-c.md": adr("Cron")})) == answers_with_it_off(repo)
    cache.open_cache([]).flush()
    other.close()


def test_commands_that_start_together_agree(repo, folder):
    skip_if_quick()
    repo.write({f"adr/{number:04}-a.md": adr(f"Choice {number}") for number in range(1, 60)})
    env = ENVIRONMENT | {"DECISIONS_CACHE": str(folder.parent)}
    started = [
        subprocess.Popen(["decisions", "index"], cwd=repo.root, env=env, stdout=subprocess.PIPE)
        for _ in range(3)
    ]
    expected = repo.run("decisions", "index", env={"DECISIONS_CACHE": "off"}).stdout.encode()
    assert [(process.communicate()[0], process.returncode) for process in started] == [(expected, 0)] * 3


def test_other_code_finds_nothing_of_ours(tmp_path, monkeypatch):
    first = cache.Cache(tmp_path / "values.db")
    first.put(b"key", b"data")
    first.close()
    assert cache.Cache(tmp_path / "values.db").get(b"key") == b"data"
    monkeypatch.setattr(cache, "_code_version", lambda: b"another")
    assert cache.Cache(tmp_path / "values.db").get(b"key") is None


def test_the_version_follows_the_code(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    (tmp_path / "core").mkdir()
    versions = set()
    for code in ("LIMIT = 1", "LIMIT = 2"):
        (tmp_path / "core/limits.py").write_text(code)
        versions.add(cache._code_version.__wrapped__())
    assert len(versions) == 2


def test_it_is_bounded_and_keeps_the_newest(folder, monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", 200_000)
    store = cache.open_cache([])
    for number in range(300):
        store.put(b"%d" % number, os.urandom(3000))
        store.flush()
    assert (store.get(b"0"), any(store.get(b"%d" % number) for number in (298, 299))) == (None, True)
    store.close()
    assert sum(file.stat().st_size for file in folder.iterdir()) <= 200_000


def test_it_is_private_and_never_in_the_repository(repo, folder, monkeypatch):
    folder.mkdir(0o777, parents=True)
    before = repo.write(LOG).snapshot()
    answers(repo)
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}
    monkeypatch.setenv("DECISIONS_CACHE", str(repo.root / ".cache"))
    answers(repo)
    assert repo.snapshot() == before and not (repo.root / ".cache").exists()


def test_another_users_folder_is_not_used(repo, folder, monkeypatch):
    folder.mkdir(parents=True)
    monkeypatch.setattr(os, "getuid", lambda: folder.stat().st_uid + 1)
    answers(repo.write(LOG))
    assert list(folder.iterdir()) == []


def test_what_was_read_cannot_be_changed():
    record = read_one(adr("A"))
    for value, name in ((record, "status"), (record.facts, "claims"), (record.fields[0], "value")):
        with pytest.raises(AttributeError):
            setattr(value, name, None)
