"""A repository joined with the other checkouts that its logs are in. Each answers for its own paths."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from ...core.checkouts import holder_of, inner, outer
from ..git.running import top_level
from .repository import Repository


def other_checkout(path: Path, root: Path) -> Path | None:
    """Finds the top of the checkout that holds `path`, unless that is ours or only a symlink leads there."""
    real = Path(os.path.realpath(path))
    top = next((folder for folder in (real, *real.parents) if os.path.lexists(folder / ".git")), None)
    if top is None or top == root or (root.is_relative_to(top) and real.is_relative_to(root)):
        return None
    is_named = real.is_relative_to(root) or not Path(os.path.normpath(path)).is_relative_to(root)
    return top if is_named and top_level(top) == top else None


class Hub(Repository):
    """A repository that passes each question about a path on to the checkout that holds it.

    git itself, and the lists of files, are those of our own checkout.
    """

    def __init__(self, own: Repository, others: Mapping[str, Repository]) -> None:
        super().__init__(own.root, own.has_git, None, own.source)
        self.docs_dir, self.tip, self.is_committed = own.docs_dir, own.tip, own.is_committed
        self._checkouts = {"": own, **others}

    def _holder(self, path: str) -> tuple[Repository, str]:
        """Returns the checkout that holds a path, and the path from that checkout's root."""
        name = holder_of(path, self._checkouts)
        return self._checkouts[name], inner(path, name)

    def relative(self, path: Path) -> str | None:
        deepest_first = sorted(self._checkouts.items(), key=lambda named: -len(named[1].root.parts))
        found = ((name, checkout.relative(path)) for name, checkout in deepest_first)
        return next((outer(place, name) for name, place in found if place is not None), None)

    def existing(self, path: str) -> str | None:
        name = holder_of(path, self._checkouts)
        found = self._checkouts[name].existing(inner(path, name))
        return None if found is None else outer(found, name)

    def walk(self, folder: str) -> Iterator[str]:
        name = holder_of(folder, self._checkouts)
        return (outer(path, name) for path in self._checkouts[name].walk(inner(folder, name)))

    def holding(self, words: Iterable[str], folders: Iterable[str] = ()) -> Collection[str]:
        words, folders = list(words), list(folders)
        found: set[str] = set()
        for name, checkout in self._checkouts.items():
            own = [
                inner(folder, name) or "." for folder in folders if holder_of(folder, self._checkouts) == name
            ]
            if own or not folders:
                paths = (outer(path, name) for path in checkout.holding(words, own))
                found.update(path for path in paths if holder_of(path, self._checkouts) == name)
        return found

    def read(self, path: str, most: int = -1) -> bytes:
        checkout, path = self._holder(path)
        return checkout.read(path, most)

    def text_of(self, path: str) -> str:
        checkout, path = self._holder(path)
        return checkout.text_of(path)

    def whole_text(self, path: str) -> str | None:
        checkout, path = self._holder(path)
        return checkout.whole_text(path)

    def is_file(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.is_file(path)

    def is_folder(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.is_folder(path)

    def is_symlink(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.is_symlink(path)

    def is_generated(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.is_generated(path)

    def is_exported(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.is_exported(path)

    def ignores(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.ignores(path)

    def ignores_as_spelt(self, path: str) -> bool:
        checkout, path = self._holder(path)
        return checkout.ignores_as_spelt(path)
