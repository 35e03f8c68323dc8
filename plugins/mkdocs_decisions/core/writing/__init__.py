"""Writing new records and editing old ones, in the style of their log."""

from __future__ import annotations

from collections.abc import Iterator

from ..library.logs.log import Log
from ..reading.naming.names import stem_of
from .planning import Draft, plan
from .scratch import from_scratch
from .template import from_template

__all__ = ["Draft", "candidates", "plan"]


def candidates(draft: Draft, log: Log) -> Iterator[str]:
    """Yields texts for a new record, best first. The caller takes the first that reads back."""
    templates = sorted(log.templates, key=lambda template: (len(stem_of(template.path)), template.path))
    for template in templates[:1]:
        yield from_template(draft, template)
    if draft.model:
        yield from_scratch(draft, draft.model)
    draft.language, draft.proposed = "en", "Proposed"
    yield from_scratch(draft, None)
