"""Works out from a page's fields what it says of itself as a record."""

from __future__ import annotations

from datetime import date

from ...model import Facts, Notes, Page
from ...model.lists import items
from ..meaning.tokenizer import Tokenizer
from .dating import written_dates
from .hearsay import hearsay_in
from .places import statuses_suggested
from .statements import statements_of
from .witnesses import weigh


def read_facts(page: Page, tokenizer: Tokenizer, today: date | None = None) -> Facts:
    notes, statements = Notes(page), list(statements_of(page, tokenizer, today))
    verdict = weigh(page, statements, notes)
    dates = written_dates(page, statements, verdict, notes)
    words = (verdict.field.text.strip("{} ") or None) if verdict.field else None
    return Facts(
        status=verdict.status,
        status_text=words,
        status_field=verdict.field,
        has_the_teams_word=tokenizer.lexicon.is_the_teams(words or ""),
        signs=tuple(statuses_suggested(page, tokenizer.lexicon)),
        notices=verdict.notices,
        claims=verdict.claims,
        hearsay=tuple(hearsay_in(page, tokenizer)),
        last_end=max((said.last_end for _, said in statements if said.last_end), default=None),
        dates=dates,
        tags=_tags(page),
        deciders=tuple(items(page.get("deciders"))),
        doubts=tuple(notes.doubts),
        findings=tuple(notes.findings),
    )


def _tags(page: Page) -> tuple[str, ...]:
    """Returns the items of `tags`, `keywords` and `topics` alike."""
    fields = (field for field in page.fields if field.in_header and field.key in ("tags", "topics"))
    return tuple(dict.fromkeys(tag for field in fields for tag in items(field, spaced=True)))
