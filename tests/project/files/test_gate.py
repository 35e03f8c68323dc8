"""What gets out of the repository, into a site or an export, and what does not."""

import shutil

import pytest

from support import BIN, MATERIAL, Repo, Site, adr, words

MARK = "PRIVATE-MARK"
SITE = {
    "docs/index.md": "# Home\n",
    "mkdocs.yml": f"{MATERIAL}plugins: [search, decisions]\nmarkdown_extensions: [pymdownx.snippets]\n",
}
PRIVATE = [".env", "src/a.py", "src/b.py", "build/chart.png", ".secrets/key.png", "vendor/lib/out.png"]


def leaks(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files if MARK.encode() in path.read_bytes())


def outputs(repo, **options):
    repo.run(BIN / "decisions", "build", "--site-dir", "../out/site", **options)
    repo.run(BIN / "decisions", "export", "../out/export", **options)
    return repo.root.parent / "out"


@pytest.mark.parametrize("folder", ["adr", "docs/adr"])
def test_nothing_private_gets_out(repo, folder):
    up = "../" * len(folder.split("/"))
    Repo(repo.root / "vendor/lib").write({".gitignore": "out.png\n", "logo.png": "public"}).commit()
    links = ["code/a.py", "b.png", ".notes/a.txt", *(up + path for path in PRIVATE)]
    public = ["data.csv", "pictures/a.png", f"{up}.github/banner.png", f"{up}vendor/lib/logo.png"]
    body = "\n\n".join(f"[link]({link})" for link in links + public)
    repo.write(dict.fromkeys([*PRIVATE, f"{folder}/.notes/a.txt"], MARK) | (SITE if "docs" in folder else {}))
    repo.write(dict.fromkeys([f"{folder}/data.csv", "img/a.png", ".github/banner.png"], "public"))
    repo.write({".gitignore": ".env\nbuild/\n", f"{folder}/0001-a.md": adr("A", body=body)})
    symlinks = {
        "code": "src",
        "b.png": "src/b.py",
        "pictures": "img",
        "0002-b.md": ".env",
        "0003-c.md": "src/a.py",
    }
    for name, target in symlinks.items():
        (repo.root / folder / name).symlink_to(up + target)
    out = outputs(repo.commit())
    assert leaks(out) == [] and list(repo.records()) == ["0001"]
    for output in ("site", "export"):
        assert {"data.csv", "a.png", "banner.png", "logo.png"} <= {
            path.name for path in (out / output).rglob("*")
        }


@pytest.mark.parametrize("lacks", ["the program", "the repository"])
def test_ignore_rules_hold_without_git(repo, lacks):
    body = "![a](../a.png) ![b](../img/b.png) ![c](../img/kept.png)"
    rules = {".gitignore": "*.png\n!\n0002-*\n", "img/.gitignore": "!kept.png\n", "img/kept.png": "public"}
    repo.write({"adr/0001-a.md": adr("A", body=body), "adr/0002-b.md": adr(MARK), **rules})
    repo.write({"a.png": MARK, "img/b.png": MARK})
    if lacks == "the repository":
        shutil.rmtree(repo.root / ".git")
    out = outputs(repo, env={"PATH": str(BIN)} if lacks == "the program" else {})
    assert leaks(out) == [] and len(list(out.rglob("kept.png"))) == 2


def test_an_ignored_record_stays_out_of_an_export(repo):
    repo.write(
        {**SITE, ".gitignore": "0002-*\n", "docs/adr/0001-a.md": adr("A"), "docs/adr/0002-b.md": adr(MARK)}
    )
    repo.json("export", "out")
    assert leaks(repo.root / "out") == [] and (repo.root / "out/adr/0001-a.md").exists()


def test_a_snippet_passes_the_gate(repo):
    body = '--8<-- ".env"\n\n--8<--\n.git/description\nlocal.txt\n--8<--\n\n--8<-- "part.txt"\n'
    repo.write(dict.fromkeys([".env", ".git/description", "local.txt"], MARK))
    repo.write({**SITE, ".gitignore": "local.txt\n", "part.txt": 'Shared\n\n--8<-- ".env"\n'})
    out = outputs(repo.write({"adr/0001-a.md": adr("A", body=body)}))
    repo.write(
        {"host.yml": "site_name: x\ndocs_dir: ../out/export\nmarkdown_extensions: [pymdownx.snippets]\n"}
    )
    repo.run("mkdocs", "build", "-f", "host.yml", "-d", out / "host")
    assert leaks(out) == []
    assert all("Shared" in Site(out / folder).text("adr/0001-a/") for folder in ("site", "host"))
    assert "The snippet .env is not published" in repo.run("mkdocs", "build", "--strict", status=1).stderr


@pytest.mark.parametrize(("setting", "folder"), [("exclude_docs", "docs/adr"), ("draft_docs", "adr")])
def test_a_record_that_is_off_the_site_is_there_for_the_commands(repo, setting, folder):
    records = {
        "README.md": f"# {MARK if 'docs' in folder else 'Log'}\n",
        "0001-a.md": adr("A", body="See ADR-0003."),
        "0002-b.md": adr(MARK, supersedes=1),
        "0003-c.md": adr(MARK, "proposed", affects="[src]", date="2024-02-31"),
    }
    repo.write({**SITE, **{f"{folder}/{name}": text for name, text in records.items()}})
    site = repo.mkdocs(f"{SITE['mkdocs.yml']}{setting}: |\n  README.md\n  000[23]-*\n")
    repo.json("export", "out")
    assert [entry["id"] for entry in repo.json("queue")["queue"]] == ["0003"]
    assert repo.json("new", "D")["record"]["id"] == "0004"
    assert leaks(site.root) == leaks(repo.root / "out") == [] and site.dead_links() == []
    assert (
        "0003-c" not in site.text("decisions.json")
        and site.index()["records"] == repo.json("index")["records"][:1]
    )
    assert "no longer in force" in words(site.article("adr/0001-a/"))


def test_a_whole_log_can_be_off_the_site(repo):
    repo.write({**SITE, "docs/adr/0001-a.md": adr(MARK)})
    site = repo.mkdocs(f"{SITE['mkdocs.yml']}exclude_docs: adr/\n")
    assert leaks(site.root) == [] and len(repo.json("list")["records"]) == 1
    for command in (["index"], ["export", "out"]):
        error = repo.error(*command)
        assert (
            error["code"] == "no-records"
            and "docs/adr" in error["message"]
            and "exclude_docs" in error["message"]
        )
    assert "exclude_docs" in repo.run("decisions", "build", "--strict").stderr


def test_the_index_says_which_of_several_logs_is_off_the_site(repo):
    repo.write({**SITE, "docs/adr/0001-a.md": adr("A"), "docs/decisions/0001-b.md": adr(MARK)})
    done = repo.write({"mkdocs.yml": f"{MATERIAL}draft_docs: decisions/\n"}).run("decisions", "index")
    assert MARK not in done.stdout and "Every record of docs/decisions is kept off" in done.stderr


@pytest.mark.parametrize("rule", [".gitignore", "exclude_docs"])
def test_the_name_of_a_private_file_is_not_published(repo, rule):
    names = [f"0002-{MARK}.md", f"0003-{MARK}.adoc", f"{MARK}/0004-d.md", f"0005-{MARK}-left-out.md"]
    repo.write({f"adr/{name}": adr("B") for name in ["0001-a.md", "0006-public.adoc", *names]})
    repo.write({**SITE, ".decisions.yml": "exclude: ['*-left-out.md']"})
    if rule == ".gitignore":
        repo.write({rule: f"*{MARK}*\n"})
    else:
        repo.write({"mkdocs.yml": f"{MATERIAL}{rule}: '*{MARK}*'\n"})
    assert leaks(outputs(repo)) == []
    skipped = [skipped["source"] for skipped in repo.json("index")["skipped"]]
    assert skipped == ["adr/0006-public.adoc", *["adr"] * (rule == ".gitignore")]
