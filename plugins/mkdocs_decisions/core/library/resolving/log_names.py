"""What the word before a colon means. In a hub, that depends on the checkout that it is written in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...words.folding import fold, squeezed
from ..logs.log import Log

# By checkout, each name that it gives a log when it is alone, and the hub's name for that log.
# That is None where the hub does not read the log.
OwnNames = Mapping[str, Mapping[str, str | None]]


class LogNames:
    """Tells which log a name means in each checkout: by its own names first, and then by the hub's."""

    def __init__(self, logs: Sequence[Log], own: OwnNames) -> None:
        self._own = own
        in_the_hub = {fold(log.name): log.name for log in logs}
        self._meanings = {"": dict[str, str | None](in_the_hub)} | {
            checkout: in_the_hub | {fold(name): meant for name, meant in names.items()}
            for checkout, names in own.items()
        }
        # A log that is alone in its checkout is never written with its name there.
        self.written = frozenset(name for names in own.values() if len(names) > 1 for name in names)

    def names_a_log(self, word: str, checkout: str) -> bool:
        return fold(word) in self._in(checkout)

    def meant_by(self, word: str, checkout: str) -> str | None:
        """The hub's name for the log that `word` means there. None if we read no such log."""
        return self._in(checkout).get(fold(word))

    def elsewhere(self, log: str) -> dict[str, str | None]:
        """By checkout, what else a log is called. None where its name is taken, and it has no other."""
        found: dict[str, str | None] = {}
        for checkout, names in self._own.items():
            choices = [*(name for name, meant in names.items() if meant == log), log]
            name = next((name for name in choices if self.meant_by(name, checkout) == log), None)
            if name != log:
                found[checkout] = name
        return found

    def _in(self, checkout: str) -> Mapping[str, str | None]:
        return self._meanings.get(checkout, self._meanings[""])


def is_the_same_log(copy: Log, log: Log) -> bool:
    """Whether an imported index is of `log`. It may be stale, so it is enough that most titles agree."""
    theirs, ours = ({squeezed(record.title) for record in side.originals} for side in (copy, log))
    return 2 * len(theirs & ours) > min(len(theirs), len(ours))
