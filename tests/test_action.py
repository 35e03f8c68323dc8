"""The GitHub action: its own step, read from `action.yml`, with real git and a stand-in for `gh`."""

import json
import os
import re
import shlex
import shutil
import sys

import github_action
import pytest
import yaml

from support import ROOT, Repo, adr

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
SCRIPTS = {step["name"]: step for step in ACTION["runs"]["steps"] if "run" in step}
A, B = "adr/0001-a.md", "adr/0002-b.md"
BASE = "$(touch${IFS}hit)`touch${IFS}hit`;'\"#"
PULL_REQUEST = {"pull_request": {"number": 7, "title": BASE, "base": {"ref": BASE}}}
# An old error, and files that Python would import from its working directory.
OLD = {A: adr("A", relatesTo="[9]"), "json.py": "1/0", "mkdocs_decisions.py": "1/0"}
NEW = {B: adr("Queues", affects="[src]", body="[x](gone.md)"), "src/a.py": ""}
MARKER = "<!-- mkdocs-decisions . -->"


class Runner:
    """Does for the action what GitHub does. `origin` has a base branch with an old finding, and `work`."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.state = folder, folder / "gh.json"
        self.origin = Repo(folder / "origin").write(OLD).commit()
        self.origin.git("branch", BASE)
        self.origin.git("switch", "-qc", "work")
        self.set_up_github()
        # The tests' own Python stands in for the one that the step `Install` makes.
        gh = shlex.join([sys.executable, "-IS", str(ROOT / "tests/support/gh.py")])
        for name, command in {"python": shlex.quote(sys.executable), "gh": gh}.items():
            program = folder / "decisions/bin" / name
            program.parent.mkdir(parents=True, exist_ok=True)
            program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            program.chmod(0o755)
        monkeypatch.setenv("PATH", str(folder / "decisions/bin"), prepend=":")

    def set_up_github(self, comments=(), read_only=False):
        self.state.write_text(json.dumps({"comments": list(comments), "read_only": read_only, "writes": []}))

    def github(self, key):
        return json.loads(self.state.read_text())[key]

    def check_out(self):
        """Makes a checkout as actions/checkout does: one commit, and no branch."""
        shutil.rmtree(self.folder / "checkout", ignore_errors=True)
        self.checkout = Repo(self.folder / "checkout")
        self.checkout.git("remote", "add", "origin", self.origin.root.as_uri())
        self.checkout.git("fetch", "-q", "--depth=1", "origin", "+work:refs/remotes/pull/7/merge")
        self.checkout.git("checkout", "-q", "--detach", "refs/remotes/pull/7/merge")
        return self.checkout

    def push(self, files):
        self.origin.write(files).commit()
        self.check_out()
        return self

    def run(self, status, kind="pull_request", event=PULL_REQUEST, **inputs):
        """Runs the step `Check`. Returns what it printed, and the job's summary."""
        values = {
            f"inputs.{name}": inputs.get(name, spec["default"]) for name, spec in ACTION["inputs"].items()
        }
        values["github.token"] = "the-token"
        (self.folder / "event.json").write_text(json.dumps(event))
        (self.folder / "summary.md").write_text("")
        env = {key: values[text.strip("${ }")] for key, text in SCRIPTS["Check"]["env"].items()} | {
            "PATH": os.environ["PATH"],
            "GH_STATE": str(self.state),
            "RUNNER_TEMP": str(self.folder),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_REPOSITORY": "team/shop",
            "GITHUB_EVENT_NAME": kind,
            "GITHUB_EVENT_PATH": str(self.folder / "event.json"),
            "GITHUB_STEP_SUMMARY": str(self.folder / "summary.md"),
        }
        done = self.checkout.run(
            "bash", "-eo", "pipefail", "-c", SCRIPTS["Check"]["run"], env=env, status=status
        )
        assert not list(self.folder.rglob("hit"))
        return done.stdout, (self.folder / "summary.md").read_text(encoding="utf-8")


@pytest.fixture
def runner(tmp_path, monkeypatch):
    return Runner(tmp_path.resolve(), monkeypatch)


def test_no_expression_is_pasted_into_a_script():
    assert [name for name, step in SCRIPTS.items() if "${{" in step["run"]] == []


def test_one_comment_follows_a_pull_request(runner):
    others = [{"id": id, "user": {"login": "someone"}, "body": MARKER} for id in range(100)]
    others += [{"id": 100, "user": {"login": "github-actions[bot]"}, "body": f"> {MARKER}"}]
    runner.set_up_github(others)
    printed, summary = runner.push(NEW).run(1, comment="true", strict="true")
    assert re.findall(r"(?m)^::(\w+ file=[^,]*)", printed) == [f"warning file={B}"]
    assert runner.github("comments")[101]["body"] == f"{MARKER}\n\n{summary}"
    assert "Queues" in summary

    runner.origin.git("rm", "-q", *NEW)
    assert runner.push({}).run(0, comment="true") == ("", "")
    *untouched, ours = runner.github("comments")
    assert (untouched, runner.github("writes")) == (others, ["POST", "PATCH"])
    assert github_action.NOTHING_LEFT in ours["body"]


def test_a_forks_token_fails_nothing(runner):
    runner.set_up_github(read_only=True)
    printed, summary = runner.push(NEW).run(0, comment="true")
    assert ("::notice::No comment" in printed, "Queues" in summary) == (True, True)


def test_deleting_the_whole_log_fails_and_says_so(runner):
    (runner.origin.root / A).unlink()
    printed, summary = runner.push({"a.py": ""}).run(2, comment="true")
    assert printed.startswith("::error::") and printed.count("\n") == 1
    assert "could not be checked" in summary and summary in runner.github("comments")[0]["body"]


def test_a_checkout_that_cannot_fetch_is_told_the_cure(runner):
    runner.push({B: adr("B")}).checkout.git("remote", "set-url", "origin", runner.folder / "gone")
    assert "fetch-depth: 0" in runner.run(2)[0]
    assert runner.github("writes") == []  # as no comment was asked for


def test_a_schedule_checks_the_whole_log(runner):
    assert f"    {A}:3: error" in runner.push({B: adr("B")}).run(1, "schedule", {}, comment="true")[1]


def test_the_base_of_each_event(runner, monkeypatch):
    first = runner.origin.git("rev-parse", "main").strip()
    runner.push({B: adr("B")})
    push = {"repository": {"default_branch": "main"}, "ref": "refs/heads/main"}
    for kind, event, base in [
        ("merge_group", {"merge_group": {"base_sha": first}}, first),
        ("push", push | {"before": first}, first),
        ("push", push | {"before": "0" * 40}, None),
        ("push", push | {"before": first, "ref": "refs/heads/work"}, "origin/main"),
    ]:
        monkeypatch.chdir(runner.check_out().root)
        assert github_action.fetched_base(kind, event) == base
        assert runner.checkout.git("merge-base", "HEAD", base or first).strip() == first
    with pytest.raises(github_action.CannotCheck, match="on: pull_request"):
        github_action.fetched_base("pull_request_target", PULL_REQUEST)


def test_a_comment_is_written_only_for_news_and_is_cut_to_fit(runner, monkeypatch):
    given = {
        "GH_STATE": runner.state,
        "GH_TOKEN": "the-token",
        "GITHUB_REPOSITORY": "team/shop",
        "FOLDER": ".",
    }
    for key, value in given.items():
        monkeypatch.setenv(key, str(value))
    for summary in ("", "- é\n" * 30_000, "- é\n" * 30_000):
        github_action.keep_comment(7, summary)
    (comment,) = runner.github("comments")
    assert runner.github("writes") == ["POST"]
    assert "cut short" in comment["body"][:100] and comment["body"].endswith("\n- é\n")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_manuals_workflows_pass_actionlint(repo):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/index.md").read_text("utf-8"), re.DOTALL)
    workflows = [text for text in examples if "jobs:" in text]
    assert len(workflows) == 2
    repo.write({"action.yml": (ROOT / "action.yml").read_text()})
    for number, text in enumerate(workflows):  # as a local action, so that its inputs are checked too
        local = text.replace("uses: OWNER/mkdocs-decisions@COMMIT", "uses: ./")
        repo.write({f".github/workflows/{number}.yml": text, f".github/workflows/{number}-local.yml": local})
    repo.run("actionlint")
