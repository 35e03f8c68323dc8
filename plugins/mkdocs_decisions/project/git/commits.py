"""The commits that may tie a file to a record. They are the same whichever paths are asked for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...core.queries.ties import Commit
from ..files.repository import Repository

_LATEST = 1500  # of each kind
_FORMAT = ("-z", "--name-only", "--no-renames", "--no-merges", "--no-notes", "--format=%x01%H%x02%B%x02")


def commits_about(
    repository: Repository, places: Iterable[str], words: Sequence[str], hashes: Sequence[str]
) -> list[Commit]:
    """Finds the commits that change `places`, have one of `words` in their message, or are in `hashes`."""
    latest = f"--max-count={_LATEST}"
    pathspecs = [f":(literal){place}" for place in places]
    questions = [
        *([(latest, repository.tip, "--full-diff", "--", *pathspecs)] if pathspecs else []),
        (latest, "-i", "-F", *(f"--grep={word}" for word in words), repository.tip, "--"),
        *([("--no-walk", "--ignore-missing", *hashes[:_LATEST], "--")] if hashes else []),
    ]
    found: dict[str, Commit] = {}
    for question in questions:
        for entry in (repository.git("log", *_FORMAT, *question) or "").split("\x01"):
            name, _, rest = entry.partition("\x02")
            message, _, paths = rest.rpartition("\x02")
            found[name] = Commit(name, message, [path for path in paths.lstrip("\0\n").split("\0") if path])
    return [commit for commit in found.values() if commit.paths]
