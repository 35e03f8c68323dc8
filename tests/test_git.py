"""Git as people have it set up, and links to each kind of host."""

import json
import os

import pytest

from mkdocs_decisions.project.remotes import web_address
from mkdocs_decisions.project.repository import Repository
from mkdocs_decisions.render.links.forge import forge_of
from support import Repo, adr

LOG = {"adr/0001-a.md": adr("A", "deprecated"), "src/a.py": "# ADR-0001\n"}
STALE = [("stale-citation", "src/a.py")]
AZURE = "https://dev.azure.com/org/proj/_git/app?path=/a.md&version=GBtrunk"
GITHUB = "https://github.com/org/app/blob/trunk/a.md"
BITBUCKET = "https://code.example.org/projects/KEY/repos/app/browse/a.md?at=trunk"


def findings(repo, **options):
    return [(each["code"], each["source"]) for each in repo.json("check", **options)["findings"]]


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
        each
    ) in f"{settings} diff.orderFile=gone diff.autoRefreshIndex=false i18n.logOutputEncoding=UTF-16".split():
        repo.git("config", *each.split("="))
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
