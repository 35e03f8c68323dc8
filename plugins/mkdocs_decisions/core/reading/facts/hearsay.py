"""Finds the sentences of a record's text that say that it is over, or that it replaces another."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from ...markdown import inline
from ...markdown.blocks import Block, walk
from ...model import RETIRED, SUPERSESSION, Claim, Page
from ...words.folding import UNSPACED, fold, is_unspaced
from ...words.lexicon import listed, pieces_of
from ...words.vocabulary import introduces_options
from ..meaning.places import locate
from ..meaning.sentences import claims_in, opens_with_this_record
from ..meaning.statement import Statement, quoted
from ..meaning.tokenizer import Tokenizer
from ..meaning.tokens import Token, has, split

_LONGEST = 2000  # characters of a paragraph that are read
_MOST = 200  # paragraphs of one record
_QUOTE, _SHORT = 160, 50  # characters
# A full stop before a capital, or the end of a paragraph, a heading or an item of a list
_BETWEEN_SENTENCES = re.compile(r"(?<=[^\d\s]{4})\.[*_]*\s+(?=[A-Z])|。|\n(?=[ >]*+(?:[-*+#|]+ |\d+\. |\n))")
_NO_SENTENCE = re.compile(r"^[ >]*+(?:#|\||!!!|\?\?\?|:::).*", re.MULTILINE)  # a heading, a row, a box's mark
_CITED = re.compile(r'`[^`]+`|"[^"]+"|“[^”]+”|„[^“”"]+[“”"]|«[^»]+»|「[^」]+」')
_A_REFERENCE = re.compile(r"\][(\[]|\b0\d\d|(?:[A-Z]|adr)[-_ ]?#?\d")
_WORD = re.compile(r"\w+")


@cache
def _words_of_ending() -> tuple[frozenset[str], tuple[str, ...]]:
    """Returns the longest word of each phrase for an end; and those phrases that have no spaces."""
    phrases = [phrase for status in RETIRED for phrase, _ in listed("statuses", status)]
    phrases += [phrase for kind in SUPERSESSION for phrase, _ in listed("verbs", kind)]
    spaced = (max(pieces_of(phrase), key=len) for phrase in phrases if not is_unspaced(phrase[0]))
    return frozenset(spaced), tuple(fold(phrase) for phrase in phrases if is_unspaced(phrase[0]))


def _speaks_of_an_end(text: str) -> bool:
    spaced, unspaced = _words_of_ending()
    folded = fold(text).replace("_", " ")
    return not spaced.isdisjoint(_WORD.findall(folded)) or (
        not text.isascii() and any(phrase in folded for phrase in unspaced)
    )


def hearsay_in(page: Page, tokenizer: Tokenizer) -> Iterator[Claim]:
    """Yields what the text claims outside its header. Code, comments and options say nothing.

    The Markdown is parsed only if some sentence of the raw text could make a claim, which few can.
    """
    lines, lifted = page.document.lines, page.header.lifted
    text = "\n".join("" if at in lifted else line for at, line in enumerate(lines))
    sentences = filter(_may_claim, _BETWEEN_SENTENCES.split(_NO_SENTENCE.sub("", text)))
    if not any(_would_claim(sentence, page, tokenizer) for sentence in islice(sentences, 5 * _MOST)):
        return
    blocks = (block for block in _prose(page) if _speaks_of_an_end(block.text))
    for block in list(blocks)[:_MOST]:
        yield from _claims(block.text, page.document.line_starts[block.start], page, tokenizer)


def _may_claim(sentence: str) -> bool:
    """Whether a sentence speaks of an end, and has a subject or an object that may be a record.

    This is quick to tell, and few sentences pass.
    """
    if not _speaks_of_an_end(sentence):
        return False
    if len(sentence) < _SHORT or _this_record().search(sentence):
        return True
    is_early = _speaks_of_an_end(sentence[:_SHORT]) or sentence.lstrip("-*> \n").startswith("[")
    return is_early and bool(_A_REFERENCE.search(sentence))


@cache
def _this_record() -> re.Pattern[str]:
    """Returns a pattern for `this decision` in any language, and for any text with no spaces."""
    words, nouns = ("|".join(map(re.escape, dict(listed("grammar", role)))) for role in ("self", "noun"))
    return re.compile(rf"(?i)\b(?:{words})[\s>*_]+(?:{nouns})|[{UNSPACED}]")


def _would_claim(sentence: str, page: Page, tokenizer: Tokenizer) -> bool:
    """Whether a sentence makes a claim if all around it is in its favour."""
    text = sentence[:_LONGEST].replace("\n", " ")
    said = Statement(text, "sentence", number=page.header.number)
    for tokens in split(tokenizer.read(text), "end"):
        claims_in(tokens, said, opens_paragraph=True, is_of_this=has(tokens[:2], "pronoun"))
    return bool(said.claims)


def _prose(page: Page) -> Iterator[Block]:
    """Yields the paragraphs of the body, but for those under a heading of options or examples."""
    options_level = 0
    for block in walk(page.body.blocks):
        if block.kind == "heading" and (not options_level or block.level <= options_level):
            options_level = block.level if introduces_options(block.text) else 0
        elif block.kind in ("paragraph", "html") and not options_level:
            yield block


def _claims(text: str, start: int, page: Page, tokenizer: Tokenizer) -> Iterator[Claim]:
    """Yields the claims of one paragraph, each with its sentence as the quote."""
    text = inline.uncommented(text[:_LONGEST])
    unquoted = _CITED.sub(lambda cited: _masked(cited[0]), text).replace("\n", " ")
    opens_paragraph, is_of_this = True, False
    for sentence in filter(None, split(tokenizer.read(unquoted), "end")):
        said = Statement(text, "sentence", number=page.header.number)
        claims_in(sentence, said, opens_paragraph, is_of_this)
        for claim in said.claims:
            locate(sentence, text, page.document, start)
            words = quoted(text[sentence[0].start : sentence[-1].end], _QUOTE)
            yield claim._replace(quote=words, place=sentence[0].place)
        opens_paragraph = opens_paragraph and _is_a_label(sentence)
        is_of_this = opens_with_this_record(sentence)


def _masked(cited: str) -> str:
    """Hides words in quotation marks or code that speak of an end, as the record only cites them."""
    return "x" * len(cited) if _speaks_of_an_end(cited) else cited


def _is_a_label(sentence: list[Token]) -> bool:
    """`**Update 2024-03-01.**`"""
    return all(token.is_idle or token.plays("note") for token in sentence)
