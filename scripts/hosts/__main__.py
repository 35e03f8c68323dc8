"""Run Claude Code, Codex and Copilot CLI against a scripted model, and check what they send it.

    python scripts/hosts [FOLDER]

The hosts are installed from npm into FOLDER, where a later run finds them, or else into a temporary folder.
Each gets an empty home, no account, and a proxy that refuses everything. This shows what reaches a model,
not what a model does with it. It needs Linux or macOS, Node.js 22, and our `mcp` extra.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import scratch
from programs import HOSTS, install, require_node
from running import converse

WORDS = {True: "yes", False: "FAILED", None: "no such tool"}


def check(host, program):
    """Returns whether each check holds for a host. If one does not, shows what the host printed."""
    usual, missing, old = (
        converse(host, program, installed)
        for installed in (scratch.THIS_CHECKOUT, scratch.MISSING, scratch.TOO_OLD)
    )
    start, read, edit = usual.at_the_start, usual.after_reading, usual.after_editing
    results = {
        "The team's `AGENTS.md` loads": scratch.TEAM_TEXT in start,
        "The prompt brings its decision": scratch.FOR_THE_PROMPT in start,
        "A read brings the file's decision": None
        if read is None
        else is_new(scratch.FOR_THE_FILE, start, read),
        "By the edit's result it has come once": edit.count(scratch.FOR_THE_FILE) == 1,
        "A broken rule follows the edit": is_new(f"{scratch.FILE}:2", read or start, edit)
        and scratch.RULE in edit,
        "MCP answers `get_context`": is_new(scratch.FOR_THE_TASK, edit, usual.at_the_end),
        "The edit goes through": usual.was_edited,
        "It does without `decisions`": missing.was_edited,
        "It does with a release that has no `hook`": old.was_edited,
    }
    if False in results.values():
        print(f"{host.name} printed:", usual.printed, missing.printed, old.printed, sep="\n", file=sys.stderr)
    return results


def is_new(words, before, after):
    return words in after and words not in before


def print_table(columns):
    """Prints each host's results as a column of a Markdown table."""
    rows = [["", *columns], ["---"] * (len(columns) + 1)]
    for name in next(iter(columns.values())):
        rows.append([name, *(WORDS[results[name]] for results in columns.values())])
    for row in rows:
        print("|", " | ".join(row), "|")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, help="where to keep the hosts")
    folder = parser.parse_args().folder
    require_node()
    columns = {}
    with tempfile.TemporaryDirectory() as temporary:
        for host in HOSTS:
            program, version = install(host, (folder or Path(temporary)).resolve())
            columns[f"{host.name} {version}"] = check(host, program)
    print_table(columns)
    return any(False in results.values() for results in columns.values())


if __name__ == "__main__":
    sys.exit(main())
