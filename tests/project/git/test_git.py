"""Git as people have it set up, and links to each kind of host."""

import json
import os
import shutil

import pytest

from mkdocs_decisions.project.files.repository import Repository
from mkdocs_decisions.project.git.remotes import web_address
from mkdocs_decisions.render.links.forge import forge_of
from support import BIN, ENVIRONMENT, Repo, adr

LOG = {"adr/0001-a.md": adr("A", "deprecated"), "src/a.py": "# ADR-0001\n"}
STALE = [("stale-citation", "src/a.py")]
AZURE = "https://dev.azure.com/org/proj/_git/app?path=/a.md&version=GBtrunk"
GITHUB = "https://github.com/org/app/blob/trunk/a.md"
BITBUCKET = "https://code.example.org/projects/KEY/repos/app/browse/a.md?at=trunk"


def findings(repo, **options):
    return [(finding["code"], finding["source"]) for finding in repo.json("check", **options)["findings"]]


@pytest.mark.parametrize(
    ("remote", "link"),
    [
        ("git@ssh.dev.azure.com:v3/org/proj/app", AZURE),
        ("org@vs-ssh.visualstudio.com:v3/org/proj/app", AZURE),
        ("https://org@dev.azure.com/org/proj/_git/app", AZURE),
        (
            "https://org.visualstudio.com/proj/_git/app",
            AZURE.replace("dev.azure.com/org", "org.visualstudio.com"),
        ),
        ("https://me:secret@code.example.org/scm/key/app.git", BITBUCKET),
        ("ssh://git@code.example.org:7999/key/app.git", BITBUCKET),
        ("ssh://git@code.example.org:7999/~me/app.git", BITBUCKET.replace("projects/KEY", "users/me")),
        ("git@bitbucket.org:org/app.git", "https://bitbucket.org/org/app/src/trunk/a.md"),
        (
            "ssh://git@gitea.example.org:2222/org/app.git",
            "https://gitea.example.org/org/app/src/branch/trunk/a.md",
        ),
        ("git@altssh.gitlab.com:org/sub/app.git", "https://gitlab.com/org/sub/app/-/blob/trunk/a.md"),
        ("https://gitlab.com/scm/sub/app.git", "https://gitlab.com/scm/sub/app/-/blob/trunk/a.md"),
        ("git@github.com-work:org/app.git", GITHUB),
        ("work.github.com:org/app", GITHUB),
        ("ssh://git@ssh.github.com:443/org/app.git", GITHUB),
        ("git@github-work:org/app.git", None),
        ("git@github.work:org/app.git", None),
        ("git@git.example.org:org/app.git", None),
        ("https://git.example.org/github/app.git", None),
        ("/srv/git/app.git", None),
        ("file:///srv/git/app.git", None),
    ],
)
def test_a_remote_gives_the_right_link_or_none(remote, link):
    assert forge_of(web_address(remote) or "", "", None, lambda: "trunk").view("a.md") == link


@pytest.mark.parametrize(
    ("written", "view", "edit"),
    [
        ("_edit/dev/docs/{path}", "/src/branch/dev/x/a%20b.md", "/_edit/dev/x/a%20b.md"),
        ("-/edit/rel/2/docs/{path}", "/-/blob/rel/2/x/a%20b.md", "/-/edit/rel/2/x/a%20b.md"),
        ("edit/dev/manual/{path}", "/blob/dev/x/a%20b.md", "/edit/dev/x/a%20b.md"),
        ("?file=docs%2F{path!q}", None, "?file=x%2Fa%20b.md"),
        ("wiki/docs/{path_noext}/_edit", None, "/wiki/x/a%20b/_edit"),
    ],
)
def test_a_written_edit_uri_tells_the_host_and_the_branch(written, view, edit):
    url = "https://git.example.org/org/app"
    forge = forge_of(url, written, "docs", lambda: "main")
    assert (forge.view("x/a b.md"), forge.edit("x/a b.md")) == (view and url + view, url + edit)


@pytest.mark.parametrize(
    ("steps", "branch"),
    [
        (["update-ref refs/remotes/origin/master HEAD"], "master"),
        (["symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/rel/2"], "rel/2"),
        (["branch -m feature"], "HEAD"),
        (["remote set-url origin gh:org/app", "config url.git@github.com:.insteadOf gh:"], "main"),
    ],
)
def test_the_branch_is_the_remotes_default(repo, steps, branch):
    repo.write(LOG).commit().git("remote", "add", "origin", "git@github.com:org/app.git")
    for step in steps:
        repo.git(*step.split())
    repo.json("export", "out")
    assert f'"https://github.com/org/app/blob/{branch}/adr/0001-a.md"' in repo.text("out/adr/0001-a.md")


def test_the_users_settings_change_nothing(repo):
    def answers():
        repo.json("export", "../out")
        changed = repo.json("explain", "--diff", "HEAD")["paths"]
        return findings(repo), changed, repo.text("../out/timeline.md")

    repo.write(LOG).commit("2020-02-02").write({"src/b.py": ""})
    os.utime(repo.root / "src/a.py", (1, 1))
    before = answers()
    settings = "color.grep=always color.diff=always log.showRoot=false log.follow=true grep.patternType=perl"
    for (
        setting
    ) in f"{settings} diff.orderFile=gone diff.autoRefreshIndex=false i18n.logOutputEncoding=UTF-16".split():
        repo.git("config", *setting.split("="))
    assert answers() == before and before[0] == STALE and "2020-02-02" in before[2]


@pytest.mark.parametrize("rule", [{".gitignore": "*.py\n"}, {".gitattributes": "*.py -diff\n"}])
def test_a_tracked_file_counts(repo, rule):
    repo.write(LOG).commit().write({**rule, "logo.png": b"\0 ADR-0001"})
    assert findings(repo) == STALE


def test_in_a_hook(repo):
    hook = {"GIT_DIR": str(repo.root / ".git"), "GIT_INDEX_FILE": ".git/index", "GIT_LITERAL_PATHSPECS": "1"}
    assert findings(repo.write(LOG).commit(), cwd="src", env=hook) == STALE


@pytest.mark.parametrize("command", ["check", "build"])
def test_a_repository_that_git_refuses_is_an_error(repo, command):
    stranger = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1", "GIT_CONFIG_NOSYSTEM": "1"}
    error = repo.write(LOG).error(command, env=stranger)
    assert error["code"] == "git-failed" and "safe.directory" in error["message"]


def test_a_shallow_clone_with_no_merge_base_says_so(repo):
    repo.write(LOG).commit().git("branch", "feature")
    repo.write({"src/theirs.py": ""}).commit().git("switch", "feature")
    repo.write({"src/ours.py": ""}).commit()
    repo.git("clone", "--depth=1", "--no-single-branch", repo.root.as_uri(), "../clone")
    clone = Repo(repo.root.parent / "clone")
    for ref in ("origin/main", "HEAD~1"):
        assert "shallow" in clone.error("explain", "--diff", ref)["message"]


def test_letter_case_on_a_disk_that_ignores_it(repo, monkeypatch):
    """The disk is played by `os.stat`. A link must break there as it does in CI, and dodge no ignore rule."""
    repo.write({".gitignore": "secret.png\n", "img/secret.png": ""})
    stat, root = os.stat, str(repo.root)

    def ignoring_case(path, **options):
        return stat(root + str(path)[len(root) :].lower() if str(path).startswith(root) else path, **options)

    monkeypatch.setattr(os, "stat", ignoring_case)
    disk = Repository(repo.root, has_git=True)
    assert (repo.root / "IMG/Secret.png").exists() and disk.existing("IMG/Secret.png") is None
    assert disk.relative(repo.root / "IMG") == "img" and disk.ignores("IMG/Secret.png")


def test_each_sarif_rule_has_what_github_requires(repo):
    report = json.loads(repo.write(LOG).run("decisions", "check", "--format", "sarif").stdout)
    for rule in report["runs"][0]["tool"]["driver"]["rules"]:
        assert all(
            0 < len(rule[key]["text"]) < 1024 for key in ("shortDescription", "fullDescription", "help")
        )


def with_git(folder, script):
    """An environment whose `git` runs a shell script, in which `$GIT` is the real one."""
    folder.mkdir(exist_ok=True)
    (folder / "git").write_text(f"#!/bin/sh\nGIT='{shutil.which('git')}'\n{script}\n")
    (folder / "git").chmod(0o755)
    return {"PATH": f"{folder}:{ENVIRONMENT['PATH']}"}


@pytest.mark.parametrize("entry", [".", "", "../repo"])
def test_a_git_in_the_repository_is_never_run(repo, entry):
    """A relative entry of PATH plays Windows, which looks in the working directory first."""
    with_git(repo.write(LOG).commit().root, "echo > ran")
    for path in (f"{entry}:{ENVIRONMENT['PATH']}", f"{entry}:{BIN}"):
        assert findings(repo, env={"PATH": path}) == STALE
    repo.json("list", "--at", "HEAD", env={"PATH": f"{entry}:{ENVIRONMENT['PATH']}"})
    assert not (repo.root / "ran").exists()


def test_dates_need_no_recent_git(repo, tmp_path):
    """Before 2.25, git printed `%as` and `%cs` as they stand."""
    old = (
        'for word; do shift; set -- "$@" "$(printf %s "$word" | sed "s/%[ac]s/%&/g")"; done; exec "$GIT" "$@"'
    )
    env = with_git(tmp_path / "old", old)
    repo.write(LOG).commit("2020-01-01").write({"adr/0002-b.md": adr("B")}).commit("2022-01-01")
    repo.git("config", "log.date", "relative")
    assert [row["id"] for row in repo.json("list", "--at", "2021-01-01", env=env)["records"]] == ["0001"]
    assert [event["date"] for event in repo.json("show", "2", env=env)["record"]["history"]] == ["2022-01-01"]


def test_a_git_that_is_too_old_is_named(repo, tmp_path):
    env = with_git(tmp_path / "old", 'echo "Unknown option: $1" >&2; exit 129')
    error = repo.write(LOG).error("list", "--at", "2021-01-01", env=env)
    assert error["code"] == "git-failed" and "2.15 or later" in error["message"]


@pytest.mark.parametrize("ref", ["--all", "--since=2020", "-q"])
def test_a_ref_is_never_an_option(repo, ref):
    assert repo.write(LOG).commit().error("list", f"--at={ref}")["code"] == "unknown-ref"


QUERIES = [
    *("index", "list", "search a", "show 2", "queue", "check", "check --since HEAD", "diff HEAD"),
    *("explain src/a.py", "explain --diff HEAD", "list --at HEAD", "export ../out", "toc --dry-run"),
    "renumber adr/0002-b.md 9 --dry-run",
]


@pytest.mark.parametrize("split_index", ["false", "true"])
def test_no_query_writes_in_the_git_folder(repo, split_index):
    """`git diff` would save the index, as a file has a new time and its old content."""

    def git_folder():
        return {path: path.read_bytes() for path in (repo.root / ".git").rglob("*") if path.is_file()}

    repo.git("config", "core.splitIndex", split_index)
    repo.write({**LOG, "src/gone.py": "# ADR-0001\n"}).commit().write({"adr/0002-b.md": adr("B")})
    hook = repo.root / ".git/hooks/post-index-change"
    repo.write({hook: "#!/bin/sh\necho > .git/ran\n"})
    hook.chmod(0o755)
    (repo.root / "src/gone.py").unlink()
    os.utime(repo.root / "src/a.py", (1, 1))
    before = git_folder()
    for query in QUERIES:
        repo.json(*query.split())
        assert git_folder() == before, query
    changed = repo.json("explain", "--diff", "HEAD")["paths"]
    assert [entry["path"] for entry in changed] == ["adr/0002-b.md", "src/gone.py"]


@pytest.mark.parametrize("autocrlf", ["true", "input"])
def test_an_export_survives_a_checkout_that_converts_line_ends(repo, autocrlf):
    picture = '<svg xmlns="http://www.w3.org/2000/svg">\r\n<g/>\n</svg>\r\n'
    repo.git("config", "core.autocrlf", autocrlf)
    repo.write({**LOG, "adr/0002-b.md": adr("B", body="![B](b.svg)"), "adr/b.svg": picture}).commit()
    repo.json("export", "out")
    repo.commit()
    for folder in ("adr", "out"):
        shutil.rmtree(repo.root / folder)
    repo.git("checkout", ".")
    before = repo.snapshot()
    assert (b"\r\n" in before["out/adr/0002-b.md"]) == (autocrlf == "true")
    repo.json("export", "out")
    assert repo.snapshot() == before
    (repo.root / "adr/0002-b.md").unlink()
    repo.write({"adr/0001-a.md": adr("Retitled")}).json("export", "out")
    assert "Retitled" in repo.text("out/adr/0001-a.md") and not list(repo.root.glob("out/adr/*b.*"))
    assert repo.write({"out/adr/0001-a.md": "Mine\r\n"}).error("export", "out")["code"] == "would-overwrite"


def test_an_older_git_hides_no_ignored_record_in_a_new_folder(repo, tmp_path):
    """Before 2.32, `ls-files -oi --directory` listed what it now does with `--no-empty-directory`."""
    old = """case "$*" in
    *" version") echo "git version 2.30.1 (Apple Git-130)";;
    *--directory) "$GIT" "$@" --no-empty-directory;;
    *) exec "$GIT" "$@";;
    esac"""
    repo.write({**LOG, "adr/0002-secret.md": adr("Buy the rival"), ".gitignore": "*secret*\n"})
    repo.json("export", "out", env=with_git(tmp_path / "old", old))
    assert "adr/0001-a.md" in repo.text("out/decisions.json") and "rival" not in repo.text(
        "out/decisions.json"
    )
