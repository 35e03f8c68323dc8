"""How a log spells a status: its word, its gender, its letter case and the sign beside it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..library.listing import index_pages
from ..library.logs.log import Log
from ..model import Page, Record
from ..reading.meaning.tokenizer import Tokenizer
from ..reading.meaning.tokens import Token, flattened
from ..words.folding import SIGN, fold
from ..words.lexicon import Lexicon, Status, listed, pieces_of
from ..words.phrases import by_word, words_for

_FORMS = 3  # of a language's words for a status, the first few may be forms of one word
_LONGEST_LINE = 400


class _Use(NamedTuple):
    """One place where the log uses a word for a status."""

    status: Status
    word: str
    by: str  # what leads from it to a successor, if anything


def tells_more(word: str) -> bool:
    """Whether a word says more than its status does: `Implemented`, `Withdrawn`."""
    return any(pieces_of(word) == pieces_of(phrase) for phrase, _ in listed("writing", "more"))


class Wording:
    """A log's words. Each record, template and README has a vote, and the template breaks a tie."""

    def __init__(self, log: Log, lexicon: Lexicon) -> None:
        self._log = log
        self._lexicon = lexicon
        self._tokenizer = Tokenizer(lexicon)
        self._words: dict[tuple[Status, str], str | None] = {}

    def word(self, status: Status, like: Record | None) -> str:
        """Returns the log's word for a status in the language of `like`, else that language's usual one."""
        language = like.header_language if like else "en"
        if (status, language) not in self._words:
            self._words[status, language] = self._most_used(status, language)
        usual = words_for(language, "statuses", status)
        return self._words[status, language] or _agreeing(usual, (like and like.status_text) or "")

    def by(self, word: str, language: str) -> str | None:
        """Returns what leads from `word` to a successor: the `with` of `Replaced with`."""
        used = Counter(use.by for use in self._uses if use.by and fold(use.word) == fold(word))
        return by_word(language) and (used.most_common(1)[0][0] if used else by_word(language))

    def sign(self, status: Status) -> str:
        """Returns the emoji that the log's records put beside a status, if any."""
        texts = (record.status_text or "" for record in self._log.originals if record.status == status)
        signs = Counter(found[0] for text in texts if (found := re.search(SIGN, text[:30])))
        return signs.most_common(1)[0][0] if signs else ""

    def _most_used(self, status: Status, language: str) -> str | None:
        ours = {pieces_of(word): word for word in words_for(language, "statuses", status)}
        used = Counter(
            use.word if self._lexicon.is_the_teams(use.word) else ours.get(pieces_of(use.word), "")
            for use in self._uses
            if use.status == status
        )
        fitting = (word for word, _ in used.most_common() if word)
        return next(
            (word for word in fitting if self._lexicon.is_the_teams(word) or not tells_more(word)), None
        )

    @cached_property
    def _uses(self) -> list[_Use]:
        uses = [use for template in self._log.templates for use in self._offered(template)]
        for record in self._log.originals:
            text = (record.status_text or "")[:_LONGEST_LINE]
            uses += [use for use in self._in(text, set_apart=False) if use.status == record.status][:1]
            if self._lexicon.signs.get(fold(text)) == record.status:
                uses.append(_Use(record.status, text, ""))
        return uses + [use for page in index_pages(self._log) for use in self._offered(page)]

    def _offered(self, page: Page) -> list[_Use]:
        """Lists the words of a menu, a legend or a table, once each. A heading such as `Proposal` is none."""
        lines = [line for line in page.document.lines if not line.startswith("#")]
        if isinstance(page, Record):  # a template has them in its Status field, or several on a line
            menus = [line for line in lines if len({use.status for use in self._in(line)}) > 1]
            lines = [*page.text_of("status").splitlines(), *menus]
        return list(dict.fromkeys(use for line in dict.fromkeys(lines) for use in self._in(line)))

    def _in(self, line: str, set_apart: bool = True) -> Iterator[_Use]:
        """Yields the status words of a line. With `set_apart`, not one in a sentence: `can be replaced`."""
        uncommented = re.sub("<!--|-->", "|", line[:_LONGEST_LINE])
        tokens = list(flattened(self._tokenizer.read(uncommented)))
        for at, token in enumerate(tokens):
            before, after = tokens[max(at - 1, 0) : at], tokens[at + 1 : at + 3]
            by = _by_in(after)
            beside = [*before, *([] if by else after[:1])]
            is_alone = all(other.kind in ("stop", "reference") or other.plays("or") for other in beside)
            if token.status and (is_alone or not set_apart):
                yield _Use(token.status, token.text, by)


def _by_in(following: list[Token]) -> str:
    """Returns the word that leads on to a successor, which the `in` of `superseded in 2024` does not."""
    leads_on = (
        len(following) == 2 and following[0].plays("by") and following[1].kind not in ("date", "number")
    )
    return following[0].text.lower() if leads_on else ""


def _agreeing(words: list[str], model: str) -> str:
    """Picks the form that agrees with `model`: `aceptada` after `propuesta`, `aceptado` after `propuesto`."""
    old = re.search(r"[^\W\d_]+", model)
    forms = [word for word in words[:_FORMS] if fold(word)[:4] == fold(words[0])[:4]]
    return next((word for word in forms if old and word[-1] == old[0][-1].lower()), words[0])
