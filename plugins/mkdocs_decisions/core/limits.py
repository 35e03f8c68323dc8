"""How much input we take."""

RECORD_BYTES = 2 * 1024 * 1024
INDEX_BYTES = 50 * 1024 * 1024  # of one that is imported
FRONT_MATTER_BYTES = 64 * 1024
FRONT_MATTER_VALUES = 10_000
HISTORY_BYTES = 8 * 1024 * 1024  # of all the versions of one file
CACHE_BYTES = 256 * 1024 * 1024
RULE_FILE_BYTES = 32 * 1024 * 1024  # of a file that a rule is run on
RULE_SECONDS = 2.0  # of CPU time that one rule may overrun by, on all files together
HOOK_SECONDS = 4  # from the start of its work, after which the hook says nothing
REPEATS = 200_000  # the copies that the counts in a rule's pattern may come to
NESTING = 50
BRACE_EXPANSIONS = 256
DOUBTS = 10  # kept for one record; `check` still reports the rest
OPTIONS = 40  # in one list, and such lists in one record. More is a catalogue of something.
# A header field is a line or a few. Past this length, it is shown as typed.
FIELD_CHARACTERS = 8_000
# Python-Markdown's time grows with the square of a paragraph's markup. Past this, it is shown as typed.
PARAGRAPH_MARKS = 4_000


class LimitExceeded(Exception):
    """Input is past a limit. The reader turns this into a finding."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line
