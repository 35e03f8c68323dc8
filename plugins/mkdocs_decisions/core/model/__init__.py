"""The private model, which is free to change; we promise only `render.data.published`.

Every value is frozen, and each stage makes new ones from those before it:

    Text + Header → Page;  Page + Facts → Record;  the records of all logs → the same, related
"""

from .notes import Notes
from .pages import Page, Text
from .reasons import Reason
from .records import ImportedRecord, Record, joined
from .values import (
    INVERSE,
    ONCE_ACCEPTED,
    PENDING,
    RETIRED,
    SUPERSESSION,
    Affects,
    Claim,
    Doubt,
    Entry,
    Facts,
    Field,
    Header,
    Limit,
    Name,
    Option,
    Outcome,
    Reference,
    Style,
    WrittenDates,
    code_key,
    series_of,
)

__all__ = [
    "INVERSE",
    "ONCE_ACCEPTED",
    "PENDING",
    "RETIRED",
    "SUPERSESSION",
    "Affects",
    "Claim",
    "Doubt",
    "Entry",
    "Facts",
    "Field",
    "Header",
    "ImportedRecord",
    "Limit",
    "Name",
    "Notes",
    "Option",
    "Outcome",
    "Page",
    "Reason",
    "Record",
    "Reference",
    "Style",
    "Text",
    "WrittenDates",
    "code_key",
    "joined",
    "series_of",
]
