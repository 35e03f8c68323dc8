"""The records that only other branches have, so that their numbers are not taken twice."""

from __future__ import annotations

from collections.abc import Iterator

from ..core.checkouts import inner
from ..core.library.log import Log
from ..core.library.versions import Versions
from ..core.model import Record
from ..core.reading.names import is_markdown
from . import git
from .repository import Repository


def records_elsewhere(repository: Repository, log: Log, like: Record, versions: Versions) -> list[Record]:
    """On local and remote-tracking branches, as last fetched. `repository` is the log's checkout."""
    objects = git.Objects(repository.root)
    place = inner(like.source if like.entry else log.folder, log.checkout)
    tips = (
        repository.git("for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes") or ""
    ).split()
    names = {found[0] for tip in set(tips) if (found := objects.find(f"{tip}:{place}"))}
    if like.entry:
        blobs = {(like.source, name) for name in names}
    else:
        blobs = {
            each
            for tree in names
            for each in _files_in(repository, log, tree)
            if not repository.existing(inner(each[0], log.checkout))
        }
    texts = ((source, objects.find(name) or ("", b"")) for source, name in sorted(blobs))
    return [
        each
        for source, (_, data) in texts
        for each in versions.read(source, data.decode(errors="replace"), like)
    ]


def _files_in(repository: Repository, log: Log, tree: str) -> Iterator[tuple[str, str]]:
    """The source and blob of each Markdown file."""
    for entry in (repository.git("ls-tree", "-rz", "--full-tree", tree) or "").split("\0"):
        facts, _, path = entry.partition("\t")
        if is_markdown(path):
            yield log.source(path), facts.split()[-1]
