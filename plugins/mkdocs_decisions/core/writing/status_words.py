"""How a log spells a status: its word, its gender, its letter case and the sign beside it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ..model import Record
from ..words.folding import SIGN, fold
from ..words.lexicon import Lexicon, Status, pieces_of
from ..words.phrases import words_for

_ALIKE = 3  # of a language's words for a status, the first few mean just that. `Implemented` means more.


def status_word(record: Record, status: Status, peers: Sequence[Record], lexicon: Lexicon) -> str:
    """The team's own word, else the one that the log uses, else the language's."""
    words = words_for(record.header_language, "statuses", status)
    alike = {
        pieces_of(word): word for word in words[:_ALIKE] if status == "accepted" or word[:4] == words[0][:4]
    }
    used: Counter[str] = Counter()
    for text in (each.status_text for each in peers if each.status == status and each.status_text):
        if lexicon.is_the_teams(text) and lexicon.status_of(text) == status:
            used[text] += 1
        elif word := alike.get(pieces_of(text)[:1]) or alike.get(pieces_of(text)):
            used[word] += 1
    return used.most_common(1)[0][0] if used else _agreeing(words, record.status_text or "")


def _agreeing(words: list[str], model: str) -> str:
    """`aceptada` after `propuesta`, and `aceptado` after `propuesto`."""
    old = re.search(r"[^\W\d_]+", model)
    forms = [word for word in words[:_ALIKE] if fold(word)[:4] == fold(words[0])[:4]]
    return next((word for word in forms if old and word[-1] == old[0][-1].lower()), words[0])


def sign_for(status: Status, peers: Sequence[Record]) -> str:
    """The emoji that the log puts beside a status, if any."""
    texts = (each.status_text or "" for each in peers if each.status == status)
    signs = Counter(found[0] for text in texts if (found := re.search(SIGN, text[:30])))
    return signs.most_common(1)[0][0] if signs else ""
