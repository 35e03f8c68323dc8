"""The preview server."""

import json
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


def test_a_commit_shows_in_the_history(repo):
    with serving(repo.write(log("adr")), "decisions", "serve") as (fetch, _):
        repo.commit("2024-03-05")
        eventually(lambda: "2024-03-05" in fetch("adr/0001-files/"), 30)
        repo.git("commit", "--amend", "-qm", "Again", env={"GIT_COMMITTER_DATE": "2024-04-06T12:00:00Z"})
        eventually(lambda: "2024-04-06" in fetch("adr/0001-files/"), 30)


@pytest.mark.parametrize("command", [("decisions", "serve"), ("mkdocs", "serve", "--livereload")])
def test_a_settings_file_is_followed_from_when_it_is_made_until_it_goes(repo, command):
    site = {**HOME, "mkdocs.yml": MATERIAL + PLUGINS} if "mkdocs" in command else {}
    with serving(repo.write({**log("adr"), **site, "notes/0001-b.md": adr("B")}), *command) as (fetch, _):
        repo.write({".decisions.yml": "layout: sideways\n"})
        eventually(lambda: "sideways" in fetch(""), 30)
        repo.write({".decisions.yml": "dirs: [adr]\nlayout: inline\n"})
        eventually(lambda: 'class="decision-inline"' in fetch("adr/0001-files/"), 30)
        repo.write({".decisions.yml": "dirs: [adr, notes]\nlayout: inline\n"})
        eventually(lambda: fetch("notes/0001-b/"), 30)
        (repo.root / ".decisions.yml").unlink()
        eventually(lambda: 'class="decision-fields"' in fetch("adr/0001-files/"), 30)


def test_the_settings_that_serve_started_with_can_change_their_logs_and_go(repo):
    repo.write({**log("adr"), "notes/0001-b.md": adr("B"), ".decisions.yml": "title: Old\ndirs: [adr]\n"})
    with serving(repo, "decisions", "serve") as (fetch, _):
        repo.write({".decisions.yml": "title: Old\ndirs: [adr, notes]\n"})
        eventually(lambda: fetch("notes/0001-b/"), 30)
        (repo.root / ".decisions.yml").unlink()
        eventually(lambda: "Old" not in (fetch("adr/0001-files/") or "Old"), 30)


def test_a_tab_on_an_error_page_comes_back_with_its_record(repo, browser):
    with serving(repo.write(log("adr")), "decisions", "serve") as (_, messages):
        tab = browser.new_page()
        tab.goto(re.search(r"Serving on (\S+)", messages())[1] + "adr/0002-queues/")
        for gone, error in (("adr/0002-queues.md", "404"), ("adr", "No site yet")):
            (repo.root / gone).rename(repo.root.parent / "away")
            tab.wait_for_selector(f"h1:has-text('{error}')")
            (repo.root.parent / "away").rename(repo.root / gone)
            tab.wait_for_selector("h1.decision-title")


FILLS_CONFIG = """
import json, pathlib
from mkdocs.plugins import event_priority

def on_config(config):
    values = json.loads(pathlib.Path("docs/values.json").read_text())
    config.copyright = values["copyright"]
    config.mdx_configs["toc"] = {"permalink": values["permalink"]}

@event_priority(-1000)
def on_page_markdown(markdown, page, **_):
    page.meta["length"] = len(markdown)

@event_priority(1000)
def on_page_content(html, page, **_):
    for heading in page.toc:
        heading.title += "!"
    return f"{html}<p>Saw {page.meta['length'] > 0} {len(html) > 0}</p>"
"""


def test_no_page_is_stale_when_a_hook_fills_the_config_from_a_file(repo):
    def values(copyright, permalink):
        return {"docs/values.json": json.dumps({"copyright": copyright, "permalink": permalink})}

    config = f"{MATERIAL}{PLUGINS}hooks: [hook.py]\n"
    repo.write({**HOME, **log("adr"), **values("First", "§"), "hook.py": FILLS_CONFIG, "mkdocs.yml": config})
    repo.write({"adr/0001-files.md": adr("Use files")})
    with serving(repo, "mkdocs", "serve", "--livereload") as (fetch, _):
        for words in ("Second", "Third"):  # the Markdown is kept, and the theme is applied anew
            repo.write(values(words, "§"))
            page = eventually(lambda words=words: words in (text := fetch("adr/0001-files/")) and text, 30)
            assert "Saw True True" in page and "Decision!" in page and "Decision!!" not in page
        repo.write(values("Fourth", "‡"))
        page = eventually(lambda: "Fourth" in (text := fetch("adr/0001-files/")) and text, 30)
        assert "‡" in page and "§" not in page


COUNTS_RENDERINGS = """
import logging, markdown

convert = markdown.Markdown.convert

def counted(self, source):
    if "We choose" in source:
        logging.getLogger("counter").warning("Rendered %s", source.split()[-1])
    return convert(self, source)

markdown.Markdown.convert = counted
"""


@pytest.mark.parametrize(
    ("extension", "times"),
    [
        ("toc: {slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}", 1),
        ("toc: {slugify: !!python/name:posixpath.join }", 2),
        ("wikilinks", 2),
    ],
)
def test_markdown_is_kept_only_if_all_that_it_depends_on_is_known(repo, extension, times):
    config = f"{MATERIAL}{PLUGINS}hooks: [hook.py]\nmarkdown_extensions:\n  - {extension}\n"
    records = {"adr/0001-files.md": adr("Files"), "adr/0002-b.md": adr("B")}
    repo.write({**HOME, **records, "hook.py": COUNTS_RENDERINGS, "mkdocs.yml": config})
    with serving(repo, "mkdocs", "serve", "--livereload") as (fetch, messages):
        repo.write({"adr/0002-b.md": adr("Other")})
        eventually(lambda: "We choose other" in fetch("adr/0002-b/"), 30)
        assert min(messages().count("Rendered files."), 2) == times
