"""A record's status as a word and as a badge, the same wherever a page shows it."""

from __future__ import annotations

from markupsafe import Markup, escape

from ...core.markdown.body import shorten
from ...core.model import Record
from ..markdown.emoji import with_emoji
from .messages import Messages

_LONGEST_WORD = 24


def status_word(record: Record, say: Messages) -> str:
    """Returns the site's word for a record's status, or its own if we cannot map that: `on hold`."""
    own = record.status_text if record.standing == "other" else None
    return (
        shorten(with_emoji(own), _LONGEST_WORD).rstrip(".") if own else say.text(f"status_{record.standing}")
    )


def pill(kind: str, label: str) -> Markup:
    """Returns a label on the colour of its kind."""
    return Markup(f'<span class="decision-status decision-status--{kind}">{escape(label)}</span>')


def badge(record: Record, say: Messages) -> Markup:
    """Returns a record's status as a pill, with a second one if it is in doubt."""
    status = pill(record.standing, status_word(record, say))
    return Markup(f"{status} {pill('doubt', say.text('in_doubt'))}") if record.doubts else status
