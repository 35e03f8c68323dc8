"""Header styles. Each one extracts located fields; none classifies a file, as real records mix them.

One rule of precedence: where two fields share a key, the one from the earlier extractor counts.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ....model import Field
from . import front_matter, history, lines, notes, notices, sections, tables
from .outline import Outline

EXTRACTORS: tuple[Callable[[Outline], Iterable[Field]], ...] = (
    front_matter.extract,
    lines.extract,
    tables.extract,
    sections.extract,
    notices.extract,
    notes.extract,
    history.extract,
)
