"""What `build`, `export`, `new` and `init` may change on the disk, and what happens when a write fails."""

import json
import os
import resource
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import interrupt
import pytest

from support import BIN, ENVIRONMENT, MATERIAL, adr
from support.quick import skip_if_quick

LOG = {"adr/0001-files.md": adr("Use files"), "adr/0002-queues.md": adr("Use queues")}
WITH_MKDOCS = {"docs/index.md": "# Home\n", "mkdocs.yml": f"{MATERIAL}plugins: [search, decisions]\n"}


def test_another_site_is_not_taken_for_a_build(repo):
    names = ("sitemap.xml", "sitemap.xml.gz", "404.html", "index.html", "shop.php")
    before = repo.write({**LOG, **{f"www/{name}": "theirs" for name in names}}).snapshot()
    for folder in ("www", "adr", "www/shop.php"):
        assert repo.error("build", "--site-dir", folder)["code"] == "would-overwrite"
    assert repo.snapshot() == before


def test_a_build_deletes_its_stale_pages_and_nothing_else(repo):
    site = repo.write(LOG).build()
    mine = {"site/CNAME": "example.org", "site/adr/0002-queues/notes.txt": "mine", "site/.nojekyll": ""}
    (repo.write(mine).root / "adr/0002-queues.md").unlink()
    assert "CNAME" in repo.run("decisions", "build").stderr
    assert not site.has("adr/0002-queues/index.html") and not site.has("0002")
    assert {name: repo.text(name) for name in mine} == mine


def test_a_new_page_does_not_displace_a_file_of_the_users(repo):
    repo.write(LOG).build()
    before = repo.write({"site/adr/0003-c/index.html": "mine", "adr/0003-c.md": adr("C")}).snapshot()
    assert "adr/0003-c/index.html" in repo.error("build")["message"]
    assert repo.snapshot() == before


def test_a_build_writes_through_no_symlink(repo):
    repo.write({**LOG, "mine/index.html": "mine"}).build()
    shutil.rmtree(repo.root / "site/timeline")
    (repo.root / "site/timeline").symlink_to("../mine")
    assert repo.error("build")["code"] == "would-overwrite" and repo.text("mine/index.html") == "mine"


def test_a_failed_build_leaves_the_site_as_it_was(repo):
    repo.write(LOG).build()
    before = repo.write({"adr/0001-twin.md": adr("Twin")}).snapshot()
    assert repo.error("build", "--strict")["code"] == "build-failed" and repo.snapshot() == before


def test_we_and_mkdocs_take_turns_in_one_folder(repo):
    repo.write({**LOG, **WITH_MKDOCS})
    for number in (3, 4):
        repo.write({f"adr/000{number}-more.md": adr("First")}).run("mkdocs", "build")
        site = repo.write({f"adr/000{number}-more.md": adr("Second")}).build()
        assert "Second" in site.text(f"adr/000{number}-more/")


@pytest.mark.parametrize("killed", [False, True])
def test_over_the_output_of_the_last_release(repo, killed):
    """Its manifest has no digests, and is empty while it builds."""
    site = repo.write(LOG).build()
    names = [] if killed else json.loads(site.text(".decisions-build.json"))
    repo.write({"site/.decisions-build.json": json.dumps(dict.fromkeys(names, ())), "site/CNAME": "mine"})
    (repo.root / "adr/0002-queues.md").unlink()
    repo.build()
    assert len(site.index()["records"]) == 1 and site.has("CNAME") and site.has("adr/0002-queues") == killed


def test_a_manifest_claims_nothing_outside_its_folder(repo):
    claims = {"../adr/0001-files.md": [], str(repo.root / "adr/0002-queues.md"): []}
    repo.write({**LOG, "site/.decisions-build.json": json.dumps(claims)}).build()
    assert list(repo.records()) == ["0001", "0002"]


def test_an_export_replaces_only_what_it_wrote(repo):
    repo.write({**LOG, "out/mine.md": "Mine"}).json("export", "out")
    (repo.root / "adr/0001-files.md").unlink()
    repo.json("export", "out")
    assert not (repo.root / "out/adr/0001-files.md").exists() and repo.text("out/mine.md") == "Mine"
    assert len(json.loads(repo.text("out/decisions.json"))["records"]) == 1
    before = repo.write({"out/index.md": "Edited"}).snapshot()
    assert repo.error("export", "out")["code"] == "would-overwrite"
    assert repo.snapshot() == before


@pytest.mark.parametrize(
    ("log", "folder"),
    [("adr", "docs/decision-log"), ("adr", "docs"), ("docs/adr", "."), ("docs/team/why/adr", "docs")],
)
def test_an_export_is_never_a_log(repo, log, folder):
    repo.write({name.replace("adr", log): text for name, text in LOG.items()})
    index = repo.json("index")
    repo.json("export", folder)
    exported = repo.snapshot()
    repo.json("export", folder)
    assert repo.snapshot() == exported and repo.json("index") == index
    assert repo.json("new", "Third")["record"]["source"] == f"{log}/0003-third.md"
    assert "decisions export" in repo.error("list", "--dir", f"{folder}/adr")["message"]


@pytest.mark.parametrize("folder", ["adr", "adr/out", "."])
def test_an_export_into_a_log_is_refused(repo, folder):
    before = repo.write(LOG).snapshot()
    assert "into the log adr" in repo.error("export", folder)["message"] and repo.snapshot() == before


@pytest.mark.parametrize(
    "files",
    [LOG, {"DECISIONS.md": "# Log\n\n" + "".join(f"## D-{n}: A\n\nStatus: accepted\n\n" for n in (1, 2))}],
)
def test_records_that_are_written_at_once_get_a_number_each(repo, files):
    repo.write(files)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda title: repo.run("decisions", "new", f"Plan {title}"), "UVWXYZ"))
    assert sorted(record.number for record in repo.load().list()) == list(range(1, 9))


@pytest.mark.parametrize("command", [["new", "Third"], ["init"], ["export", "out"]])
def test_a_full_disk_leaves_no_part_of_a_file(repo, command):
    before = repo.write({**LOG, "AGENTS.md": "Ours\n"}).snapshot()
    error = repo.error(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)))
    assert error["code"] == "io-error" and repo.snapshot() == before


@pytest.mark.parametrize(
    ("link", "target"),
    [("AGENTS.md", "../outside/AGENTS.md"), ("docs", "../outside"), ("CLAUDE.md", ".git/description")],
)
def test_init_follows_no_symlink_out_of_the_repository(repo, link, target):
    (outside := repo.root.parent / "outside").mkdir()
    (repo.root / link).symlink_to(target)
    assert repo.error("init")["code"] == "outside-repository" and list(outside.iterdir()) == []


@pytest.mark.parametrize("command", ["list", "index", "show 9 --json", "--help"])
def test_a_full_standard_output_is_an_error(repo, command):
    done = repo.write(LOG).run("sh", "-c", f"decisions {command} > /dev/full", status=2)
    assert done.stderr.startswith("error: ") and done.stderr.count("\n") == 1


def test_a_closed_standard_output_is_an_error_and_a_closed_standard_error_is_none(repo):
    assert "it is closed" in repo.write(LOG).run("sh", "-c", "decisions list >&-", status=2).stderr
    assert json.loads(repo.run("sh", "-c", "decisions index 2>&-").stdout)["records"]


@pytest.mark.parametrize("read_all", [True, False])
def test_a_pipe_that_takes_a_part_gets_the_rest(repo, read_all):
    skip_if_quick()
    repo.write({"adr/0001-long.md": adr("Long", body="Words. " * 40_000)})
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    process = subprocess.Popen(
        [BIN / "decisions", "show", "1", "--json"],
        cwd=repo.root,
        env={**ENVIRONMENT, "PYTHONUNBUFFERED": "1"},
        stdout=writing,
        stderr=subprocess.PIPE,
    )
    os.close(writing)
    with os.fdopen(reading, "rb") as stream:
        assert json.loads(stream.read()) if read_all else stream.read(1)
    assert (process.communicate()[1], process.returncode) == (b"", 0 if read_all else 2)


@pytest.mark.parametrize("command", interrupt.COMMANDS)
def test_a_killed_command_is_completed_by_the_next_run(tmp_path, command):
    skip_if_quick()
    halfway, faults = interrupt.interrupt(command, 1, tmp_path.resolve(), seed=5)
    assert faults == [] and (halfway or command in ("new", "init"))
