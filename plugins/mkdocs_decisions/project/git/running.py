"""Running git so that neither the user's settings nor the hook that we run in changes its answer."""

from __future__ import annotations

import os
import re
import subprocess
import weakref
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...core.problems import DecisionsError

SYMLINK, SUBMODULE = "120000", "160000"  # the modes that git lists
_SETTINGS = (
    "color.ui=false",
    "color.grep=false",
    "color.diff=false",
    "core.fsmonitor=",  # before 2.35, `false` is the name of a program to run
    f"core.hooksPath={os.devnull}",
    "core.quotepath=off",
    "core.splitIndex=false",
    "diff.autoRefreshIndex=true",
    "diff.ignoreSubmodules=none",
    f"diff.orderFile={os.devnull}",
    "diff.renameLimit=1000",
    "i18n.logOutputEncoding=UTF-8",
    "log.date=short",  # for `%ad` and `%cd`, as `%as` and `%cs` need 2.25
    "log.diffMerges=first-parent",
    "log.follow=false",
    "log.showRoot=true",
    "log.showSignature=false",
)
# A hook gets these for its own repository and folder. We ask from other folders, and of submodules.
_OF_THE_CALLER = frozenset(
    {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX", "GIT_NAMESPACE"}
    | {f"GIT_{kind}_PATHSPECS" for kind in ("LITERAL", "GLOB", "NOGLOB", "ICASE")}
)
_NO_CHECKOUT = ("not a git repository", "must be run in a work tree")


class Answer(NamedTuple):
    """What git printed, on standard output and on standard error."""

    text: str | None  # None if git failed
    complaint: str = ""


def _program() -> str:
    """Finds git in a folder that PATH names in full.

    Windows would first try the working directory, which is the repository.
    """
    name = "git.exe" if os.name == "nt" else "git"
    for file in (Path(folder, name) for folder in os.get_exec_path()):
        if file.is_absolute() and os.access(file, os.X_OK) and file.is_file():
            return str(file)
    raise FileNotFoundError("git is not on PATH")


def _command(*arguments: str) -> list[str]:
    settings = (word for setting in _SETTINGS for word in ("-c", setting))
    return [_program(), "--no-optional-locks", *settings, *arguments]


def _environment() -> dict[str, str]:
    """Returns git's environment: without a calling hook's variables, and with no network.

    A partial clone would else fetch what it lacks.
    """
    kept = {key: value for key, value in os.environ.items() if key not in _OF_THE_CALLER}
    return kept | {"LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}


def run(folder: Path, *arguments: str) -> Answer:
    """Ask git something. Use only what git 2.15 has: it prints a format that it lacks as it stands."""
    return _run_on_a_copy(folder, arguments) if arguments[0] == "diff" else _run(folder, arguments)


def _run_on_a_copy(folder: Path, arguments: tuple[str, ...]) -> Answer:
    """Give git a copy of the index, as `diff` saves it even with `--no-optional-locks`.

    With `diff.autoRefreshIndex` off it would not, but would call each file with a new time changed.
    """
    import shutil
    import tempfile

    index = run(folder, "rev-parse", "--git-path", "index")
    if index.text is None:
        return index
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "index")
        with suppress(FileNotFoundError):  # nothing was added yet
            shutil.copy2(folder / index.text.rstrip("\n"), copy)  # git goes by its time too
        return _run(folder, arguments, GIT_INDEX_FILE=str(copy))


def _run(folder: Path, arguments: tuple[str, ...], **variables: str) -> Answer:
    try:
        done = subprocess.run(
            _command(*arguments),
            cwd=folder,
            env=_environment() | variables,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            check=False,
        )
    except OSError:  # it is not installed
        return Answer(None)
    nothing_found = arguments[0] == "grep" and done.returncode == 1
    text = os.fsdecode(done.stdout) if done.returncode == 0 or nothing_found else None
    return Answer(text, " ".join(done.stderr.decode(errors="replace").split()))


def _failure(folder: Path, answer: Answer) -> DecisionsError:
    return DecisionsError("git-failed", f"git cannot read {folder}: {answer.complaint}", received=str(folder))


def listed(folder: Path, *arguments: str) -> list[str]:
    """Returns the paths that a command with `-z` prints. Raises if it fails, as an empty list misleads."""
    answer = run(folder, *arguments)
    if answer.text is None:
        raise _failure(folder, answer)
    return answer.text.split("\0")[:-1]


def top_level(folder: Path) -> Path | None:
    """Finds the top of the checkout that holds `folder`. None where there is none, or no git.

    Raises if git refuses the checkout, as for `safe.directory`.
    """
    answer = run(folder, "rev-parse", "--show-toplevel")
    if answer.text:
        return Path(answer.text.rstrip("\n")).resolve()
    if "--no-optional-locks" in answer.complaint:
        raise _failure(folder, Answer(None, "it is too old. Install git 2.15 or later."))
    if answer.complaint and not any(words in answer.complaint.lower() for words in _NO_CHECKOUT):
        raise _failure(folder, answer)
    return None


def ignored(folder: Path) -> list[str]:
    """Lists what a checkout ignores. A folder, which ends in `/`, stands for all that it holds.

    Before 2.32, `--directory` hides the ignored files of a folder that is not yet tracked.
    """
    listing = "ls-files", "-z", "-oi", "--exclude-standard"
    version = [int(number) for number in re.findall(r"\d+", run(folder, "version").text or "")]
    return listed(folder, *listing, "--directory") + (listed(folder, *listing) if version < [2, 32] else [])


def has_commit(folder: Path, name: str) -> bool:
    return run(folder, "cat-file", "-e", f"{name}^{{commit}}").text is not None


class Objects:
    """Any number of git's objects, read through one process. It starts when the first is asked for."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _process(self) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            _command("cat-file", "--batch"),
            cwd=self._folder,
            env=_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        weakref.finalize(self, process.communicate)
        return process

    def find(self, name: str) -> tuple[str, bytes] | None:
        """Returns the id and content of an object such as `main:docs/adr`, or None if git lacks it."""
        asking, answers = self._process.stdin, self._process.stdout
        assert asking and answers
        with suppress(BrokenPipeError):
            os.write(asking.fileno(), os.fsencode(name) + b"\n")
        found = re.fullmatch(rb"(\w+) \w+ (\d+)\n", answers.readline())
        return (found[1].decode(), answers.read(int(found[2]) + 1)[:-1]) if found else None

    def read(self, name: str) -> bytes:
        """Returns the content of an object that must be there."""
        if found := self.find(name):
            return found[1]
        raise _failure(self._folder, Answer(None, f"it lacks the object {name}. Is this a partial clone?"))
