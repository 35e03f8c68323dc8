"""Whether the words beside a status would be untrue of another."""

from __future__ import annotations

from collections.abc import Sequence

from ..markdown.document import Place
from ..model import Field, Record
from ..reading.meaning.menus import without_menus
from ..reading.meaning.places import locate
from ..reading.meaning.tokenizer import Tokenizer
from ..reading.meaning.tokens import Token, flattened, has, references, split


def tokens_of(record: Record, field: Field, tokenizer: Tokenizer) -> list[Token]:
    """Returns the tokens of a field's value, with their places."""
    tokens = without_menus(tokenizer.read(field.value))
    locate(tokens, field.value, record.document, field.start)
    return tokens


def has_a_remark(tokens: Sequence[Token], word: Place, names_a_successor: bool) -> bool:
    """Whether anything is said of the status at `word`: by whom, when, how or why.

    `Accepted (5 votes to 2)` and `Unanimously accepted` have a remark. `Accepted (see the notes)`,
    `Accepted, amends ADR-2` and `Deprecated; previously accepted by the board` have none.
    """
    for sentence in split([token for token in tokens if token.place.line >= word.line], "line", "end"):
        for at, token in enumerate(sentence):
            if token.kind != "aside" and word.start <= token.place.start < word.end:
                continue
            if token.plays("formerly"):
                return False
            if token.plays("see") or (token.relations and references(flattened(sentence[at:]))):
                break
            if has_a_remark(token.inside, word, names_a_successor) or _tells(token, names_a_successor):
                return True
    return False


def is_glossed_below(record: Record, field: Field, tokenizer: Tokenizer) -> bool:
    """Whether a Status section goes on with a paragraph such as `By the board` or `5 votes to 2`."""
    below = enumerate(record.document.lines[field.line :], field.line) if field.style == "section" else ()
    line = next((line for at, line in below if line.strip() and at not in record.header.lifted), "")
    tokens = [] if line.startswith("#") else list(flattened(tokenizer.read(line[:200])))
    has_figures = any(token.kind in ("date", "number") for token in tokens)
    return not references(tokens) and (has_figures or has(tokens[:1], "link"))


def _tells(token: Token, names_a_successor: bool) -> bool:
    """Whether a token says something of the status, and is no mere filler or link to a successor."""
    if token.plays("by", "by_first", "by_after"):
        return not names_a_successor
    is_small = token.plays("filler", "self", "and", "partly", "instead")
    return not is_small and token.kind not in ("stop", "aside", "reference")
