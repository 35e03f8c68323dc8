"""The preview server."""

import os
import random
import re
import shutil

import pytest

from support import MATERIAL, adr, eventually
from support.sites import HOME, PLUGINS, log, serving


def test_serve_needs_no_configuration_and_sees_a_new_record(repo):
    with serving(repo.write(log("adr")), "decisions", "serve") as (fetch, _):
        repo.write({"adr/0003-streams.md": adr("Use streams", supersedes=2)})
        eventually(lambda: "Status: superseded." in fetch("adr/0002-queues/"))


def test_a_rebuild_gives_the_bytes_and_warnings_of_a_cold_build(repo):
    def articles(fetch):
        pages = ["adr/", "adr/0001-files/", "adr/0002-queues/", "adr/0003-c/", "adr/0004-d/"]
        return [fetch(page).partition("<main")[2].partition("</main>")[0] for page in pages]

    config = f"{MATERIAL}{PLUGINS}markdown_extensions: [pymdownx.snippets]\nvalidation: {{anchors: warn}}\n"
    more = {
        "adr/0003-c.md": adr("C", body='--8<-- "part.txt"'),
        "adr/0004-d.md": adr("D", body="See [the guide](../docs/guide.md#gone)."),
    }
    repo.write({**HOME, **log("adr"), **more, "part.txt": "First", "mkdocs.yml": config})
    with serving(repo, "mkdocs", "serve", "--livereload") as (fetch, messages):
        repo.write({"part.txt": "Second", "adr/0001-files.md": adr("Use disks", "superseded")})
        eventually(lambda: "Use disks" in fetch("adr/0002-queues/"))
        warm = articles(fetch)
        assert messages().count("#gone'") >= 2 * messages().count("Documentation built") >= 4
    with serving(repo, "mkdocs", "serve") as (fetch, _):
        assert articles(fetch) == warm
    assert "Second" in warm[3]


@pytest.mark.parametrize("folder", ["adr", "docs/adr"])
def test_a_branch_switch_takes_the_log_away_and_brings_it_back(repo, folder):
    repo.write({**log(folder), **({**HOME, "mkdocs.yml": MATERIAL + PLUGINS} if "docs" in folder else {})})
    with serving(repo, "decisions", "serve") as (fetch, _):
        shutil.rmtree(repo.root / folder)
        eventually(lambda: "no decision log" in fetch(""), 30)
        repo.write(log(folder))
        eventually(lambda: fetch("adr/0001-files/"), 30)
        repo.write({f"{folder}/0003-streams.md": adr("Use streams", supersedes=2)})
        eventually(lambda: "Status: superseded." in fetch("adr/0002-queues/"), 30)


def test_markdown_is_sent_with_its_charset_and_a_setting_is_followed(repo):
    with serving(repo.write({**log("adr"), ".decisions.yml": "title: Old\n"}), "decisions", "serve") as (
        fetch,
        _,
    ):
        assert fetch("adr/0001-files.md").startswith("text/markdown; charset=utf-8")
        assert fetch("llms.txt").startswith("text/plain; charset=utf-8")
        repo.write({".decisions.yml": "title: Renamed\n"})
        eventually(lambda: "Renamed" in fetch(""), 30)


EVERY_OTHER = " ".join(f"See ADR-{number:04}." for number in range(2, 9))


def edited(rng, files, keeps_names):
    """One save. After a new title or file every page is made anew, which would hide a stale one."""
    number, other = rng.sample(range(2, 9), 2)
    name = rng.choice(sorted(files)) if keeps_names else f"adr/{number:04}-x.md"
    title = re.search(r"# (.*)", files[name])[1] if keeps_names else f"Title {rng.randrange(3)}"
    status = rng.choice(["accepted", "proposed", "rejected", "superseded"])
    fields = rng.choice([{}, {"supersedes": other}, {"amends": other}, {"tags": f"[t{other}]"}])
    text = adr(title, status, EVERY_OTHER, date=f"202{other}-01-01", **fields)
    may_go = name in files and not keeps_names
    return name, rng.choice([text, text, files.get(name, text) + "\nMore.\n", None if may_go else text])


@pytest.mark.parametrize("seed", [1, 2])
def test_after_any_edits_the_pages_served_are_those_of_a_cold_build(repo, seed):
    def every_page(fetch):
        pages = ["", "timeline/", "graph/", "review/", "ruled-out/", "search/search_index.json"]
        pages += ["decisions.json", "adr/0001-files/", *(f"adr/{n:04}-x/" for n in range(2, 9))]
        return {page: re.sub(r"livereload\(\d+, \d+\)|127.0.0.1:\d+", "", fetch(page)) for page in pages}

    rng, files = (
        random.Random(seed),
        {f"adr/{n:04}-x.md": adr(f"X{n}", body=EVERY_OTHER) for n in range(2, 7)},
    )
    with serving(repo.write({**files, "adr/0001-files.md": adr("A")}), "decisions", "serve") as (fetch, _):
        for step in range(8):
            name, text = edited(rng, files, keeps_names=step > 3)
            if text:
                files[name] = text
                repo.write({name: text})
            else:
                del files[name]
                (repo.root / name).unlink()
            mark = f"Step{step}"
            repo.write({"adr/0001-files.md": adr("A") + f"\n{mark}\n"})
            eventually(lambda mark=mark: mark in fetch("adr/0001-files/"))
        warm = every_page(fetch)
    with serving(repo, "decisions", "serve") as (fetch, _):
        assert every_page(fetch) == warm


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="only Linux builds on several cores")
def test_several_cores_give_the_bytes_of_one(repo):
    def built(**options):
        repo.run("decisions", "build", env={"SOURCE_DATE_EPOCH": "1700000000"}, **options)
        return repo.snapshot()

    repo.write({f"adr/{n:04}-x.md": adr(f"X{n}", body=f"See ADR-{n // 2 + 1:04}.") for n in range(1, 206)})
    one = {min(os.sched_getaffinity(0))}
    assert built() == built(preexec_fn=lambda: os.sched_setaffinity(0, one))
