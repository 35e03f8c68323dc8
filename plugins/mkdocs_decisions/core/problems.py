"""The two closed lists of what can go wrong: findings about a log, and errors of a command."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

FINDINGS: dict[str, tuple[Severity, str]] = {
    "unreadable-file": ("error", "A file is not UTF-8 text inside the repository."),
    "limit-exceeded": ("error", "A record is too large, too deep or expands too far."),
    "invalid-front-matter": ("error", "Front matter does not parse."),
    "invalid-date": ("error", "A full date is impossible."),
    "duplicate-id": ("error", "Two records of one series share a number."),
    "broken-reference": ("error", "A relation names a record that does not exist."),
    "supersession-cycle": ("error", "Records replace each other in a circle."),
    "ratification-missing": ("error", "An accepted record was written by an agent and ratified by nobody."),
    "review-tier-too-low": ("error", "A one-way door is on the auto review tier."),
    "rule-violation": ("error", "A file breaks a rule of a record in force. Another tool's rule only warns."),
    "invalid-rule": ("warning", "A rule cannot be read, does not compile, takes too long or covers no file."),
    "missing-status": ("warning", "A record states no status."),
    "unknown-status": ("warning", "A status is not a word that we know."),
    "conflicting-status": ("warning", "A header states two different statuses."),
    "ambiguous-date": ("warning", "A date can be read in more than one way."),
    "one-sided-supersession": ("warning", "Only one of two records mentions a supersession."),
    "broken-link": ("warning", "A link leads to nothing."),
    "dead-path": ("warning", "A pattern of a live record matches no file."),
    "stale-citation": ("warning", "Code cites a retired record."),
    "conflicting-decisions": ("warning", "Two records in force are declared to conflict."),
    "review-overdue": ("warning", "A record in force is past its review date."),
    "doubtful-status": ("warning", "A status goes on in words that we do not know, or is contradicted."),
    "doubtful-relation": (
        "warning",
        "It is not sure which record a relation names, which replaces which, or how much of it.",
    ),
    "mismatched-reference": (
        "warning",
        "A relation's link, or a record's heading, disagrees with the file's name.",
    ),
    "unknown-citation": ("warning", "Code cites a number that the log lacks."),
    "stale-index": ("warning", "The table or list in the log's README disagrees with the records."),
    "moved-path": ("warning", "A record in force names a path that git shows was since moved or deleted."),
    "unfilled-template": ("warning", "The decision of a record in force is empty, or the template's text."),
    "accepted-record-edited": ("warning", "With `--since`: an accepted record was reworded or reversed."),
    "record-removed": ("warning", "With `--since`: a record was deleted, and not a mere proposal."),
    "ruled-out-dependency": (
        "warning",
        "With `--since`: the change adds a package that a record in force turned down.",
    ),
    "unreadable-manifest": (
        "warning",
        "With `--since`: a changed manifest does not parse, so its packages were not checked.",
    ),
}

ERRORS = (
    "usage",
    "no-records",
    "unknown-record",
    "ambiguous-record",
    "unknown-status",
    "unknown-ref",
    "invalid-config",
    "outside-repository",
    "name-clash",
    "would-overwrite",
    "build-failed",
    "missing-extra",
    "io-error",
    "git-failed",
    "cannot-edit",
    "invalid-import",
    "sync-failed",
)


class Finding(NamedTuple):
    """Something wrong at a line of a file. The message says how to mend it."""

    source: str
    line: int
    code: str
    message: str
    about: str = ""  # what it is about, where the message's first sentence says more than that
    level: Literal[Severity, ""] = ""  # its severity, where that is not its code's usual one
    against: str = ""  # the id of the record that the code goes against

    @property
    def subject(self) -> str:
        """What stays the same for as long as the fault does. The advice that follows it may change."""
        return self.about or self.message.partition(". ")[0]

    @property
    def severity(self) -> Severity:
        return self.level or FINDINGS[self.code][0]


class DecisionsError(Exception):
    """A job could not be done. `code` is from a closed list, and `hint` is a command that runs."""

    def __init__(
        self,
        code: str,
        message: str,
        *,
        received: str | None = None,
        allowed: Sequence[str] | None = None,
        hint: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.received = received
        self.allowed = None if allowed is None else list(allowed)
        self.hint = hint
