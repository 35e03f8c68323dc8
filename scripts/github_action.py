"""The work of `action.yml`: check a change, annotate it, write the job's summary, and keep one comment.

Refs and titles come from GitHub's event file, and reach other programs only as arguments or as JSON.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import textwrap
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

AUTHOR = "github-actions[bot]"  # who writes with a workflow's own token
NOTHING_LEFT = "The decision log no longer has anything to say about this change.\n"
PAGE_SIZE = 100
# In bytes, and a little under GitHub's limits of 65,536 characters and 1 MiB.
MOST_IN_A_COMMENT, MOST_IN_A_SUMMARY = 64_000, 1_000_000

Event = dict[str, Any]


class CannotCheck(Exception):
    """The workflow is set up in a way that allows no answer. The message names the cure."""


class NoComment(Exception):
    """GitHub could not be asked, or refused."""


class Outcome(NamedTuple):
    status: int  # as `decisions check` exits
    summary: str  # Markdown; empty if there is nothing to say


def say(level: str, text: str) -> None:
    """Prints a message as one workflow command, so that no line of it can be taken for another."""
    escaped = text.strip().replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    print(f"::{level}::{escaped}")


def run(*command: str, **options: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", check=False, **options
    )


def decisions(*arguments: str) -> subprocess.CompletedProcess[str]:
    """Runs our command without the token, which `!ENV` in a settings file could else bring into a message."""
    environment = {key: value for key, value in os.environ.items() if key != "GH_TOKEN"}
    return run(sys.executable, "-P", "-m", "mkdocs_decisions", *arguments, env=environment)


def is_on(name: str) -> bool:
    """Reads an input that is true or false."""
    value = os.environ[name].lower()
    if value not in ("true", "false", ""):
        raise CannotCheck(f"The input `{name.lower()}` is true or false, and not {value!r}.")
    return value == "true"


def has_commit(ref: str) -> bool:
    return run("git", "cat-file", "-e", f"{ref}^{{commit}}").returncode == 0


def fetch(branch: str) -> None:
    """Fetches what the checkout lacks of its own history, and of `branch` if one is given."""
    shallow = run("git", "rev-parse", "--is-shallow-repository")
    if shallow.returncode:
        raise CannotCheck(f"There is no git checkout here. Put actions/checkout first. {shallow.stderr}")
    deepen = ["--unshallow"] if shallow.stdout.strip() == "true" else []
    tracking = f"refs/remotes/origin/{branch}"
    if deepen or (branch and not has_commit(tracking)):
        wanted = f"+refs/heads/{branch}:{tracking}" if branch else "HEAD"
        fetched = run("git", "fetch", "--no-tags", "--no-recurse-submodules", *deepen, "origin", wanted)
        if fetched.returncode:
            raise CannotCheck(
                f"Cannot fetch the history. Give actions/checkout `fetch-depth: 0`.\n{fetched.stderr}"
            )


def fetched_base(kind: str, event: Event) -> str | None:
    """Returns what to compare with, once it is fetched. None means that the whole log is to be checked."""
    if kind == "pull_request_target":
        raise CannotCheck("`pull_request_target` does not check out the change. Use `on: pull_request`.")
    branch, commit = "", ""
    if "pull_request" in event:
        branch = event["pull_request"]["base"]["ref"]
    elif kind == "merge_group":
        commit = event["merge_group"]["base_sha"]
    elif kind == "push" and event["ref"] == f"refs/heads/{event['repository']['default_branch']}":
        commit = event["before"]  # which a first or a forced push does not bring along
    elif kind == "push":
        branch = event["repository"]["default_branch"]
    fetch(branch)
    if branch:
        return f"origin/{branch}"
    return commit if commit and has_commit(commit) else None


def verbatim(lead: str, text: str) -> str:
    """Returns Markdown that shows `text` as it is, after a sentence."""
    return f"{lead}\n\n{textwrap.indent(text.strip(), '    ')}\n"


def check(base: str | None, strict: bool) -> Outcome:
    """Checks what is new since `base`, prints the annotations, and sums it up."""
    since = ["--since", base] if base else []
    checked = decisions("check", "--format", "github", *since, *["--strict"] * strict)
    if checked.returncode and not checked.stdout:
        raise CannotCheck(checked.stderr)
    print(checked.stdout, end="")
    if checked.stderr:
        say("notice", checked.stderr)
    if base is None:
        summary = checked.stdout and verbatim("In the whole decision log:", decisions("check").stdout)
        return Outcome(checked.returncode, summary)
    explained = decisions("explain", "--diff", base, "--format", "markdown")
    if explained.returncode:
        say("warning", explained.stderr)
        return Outcome(checked.returncode, verbatim("The change could not be summed up.", explained.stderr))
    return Outcome(checked.returncode, explained.stdout if explained.stdout.strip() else "")


def fitted(markdown: str, most_bytes: int) -> str:
    """Cuts a text after the last line that fits. It says so first, as the end may be inside a fold."""
    data = markdown.encode()
    if len(data) <= most_bytes:
        return markdown
    kept = data[: data.rfind(b"\n", 0, most_bytes) + 1].decode()
    return f"This is cut short. `decisions explain --diff BASE --format markdown` gives all.\n\n{kept}"


def github(method: str, path: str, body: str | None = None) -> Any:
    """Calls GitHub's API about this repository."""
    address = f"repos/{os.environ['GITHUB_REPOSITORY']}/{path}"
    sending = [] if body is None else ["--input", "-"]
    try:
        answer = run("gh", "api", "--method", method, address, *sending, input=json.dumps({"body": body}))
        if answer.returncode:
            raise NoComment(answer.stderr)
        return json.loads(answer.stdout) if body is None else None
    except (OSError, ValueError) as error:
        raise NoComment(str(error)) from error


def own_comment(number: int, marker: str) -> dict[str, Any] | None:
    """Finds the comment that an earlier run wrote. Anyone can copy the marker, so its author counts too."""
    for page in count(1):
        comments = github("GET", f"issues/{number}/comments?per_page={PAGE_SIZE}&page={page}")
        for comment in comments:
            if (comment["user"] or {}).get("login") == AUTHOR and comment["body"].startswith(marker):
                return dict(comment)
        if len(comments) < PAGE_SIZE:
            break
    return None


def keep_comment(number: int, summary: str) -> None:
    """Brings our comment on a pull request up to date. Starts one only if there is something to say."""
    marker = f"<!-- mkdocs-decisions {quote(os.environ['FOLDER'])} -->"
    body = f"{marker}\n\n{fitted(summary or NOTHING_LEFT, MOST_IN_A_COMMENT)}"
    earlier = own_comment(number, marker)
    if earlier and earlier["body"].strip() != body.strip():
        github("PATCH", f"issues/comments/{earlier['id']}", body)
    elif summary and not earlier:
        github("POST", f"issues/{number}/comments", body)


def main() -> int:
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    wants_a_comment = False
    try:
        wants_a_comment = is_on("COMMENT") and "pull_request" in event
        outcome = check(fetched_base(os.environ["GITHUB_EVENT_NAME"], event), is_on("STRICT"))
    except CannotCheck as error:
        say("error", str(error))
        outcome = Outcome(2, verbatim("The decisions could not be checked.", str(error)))
    with Path(os.environ["GITHUB_STEP_SUMMARY"]).open("ab") as summary:
        summary.write(fitted(outcome.summary, MOST_IN_A_SUMMARY).encode())
    if wants_a_comment:
        try:
            keep_comment(event["pull_request"]["number"], outcome.summary)
        except NoComment as error:
            needs = "That needs `gh`, and `pull-requests: write`, which a fork's pull request lacks"
            say("notice", f"No comment was written. {needs}. See the job's summary.\n{error}")
    return outcome.status


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    sys.exit(main())
