"""What a sentence of running text plainly says: that this record is over, or that it replaces another.

A sentence counts if its subject is this record, its verb is an end, and nothing makes it a wish, a
condition or a denial. All else is passed over in silence.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...model import RETIRED, SUPERSESSION, Claim, Reference
from ...words.languages import Role
from ...words.vocabulary import section
from .claiming import claim_each
from .clauses import Clause
from .cutting import clauses_of
from .direction import relation_in
from .objects import with_numbers_read
from .statement import Statement
from .status_phrase import StatusPhrase
from .tokens import (
    Token,
    content,
    denies_its_object,
    flattened,
    has,
    names_this_record,
    opener,
    points_here,
    references,
)

_UNREAL: tuple[Role, ...] = ("not", "hedge", "will", "formerly")


def claims_in(sentence: list[Token], said: Statement, opens_paragraph: bool, is_of_this: bool) -> None:
    """Adds the sentence's claims to `said`. An end with no successor is a `superseded_by` of nothing.

    `is_of_this` says that the sentence before was about this record, so that `it` is the record too.
    """
    whole, sentence = sentence, _without_label(sentence)
    is_an_update = opens_paragraph and any(map(_heads_a_note, whole[: len(whole) - len(sentence)]))
    if not sentence or _is_conditional(sentence):
        return
    for at, clause in enumerate(_clauses(sentence)):
        word = clause.verb or clause.status
        lead = clause.around(word)[0] if word else clause.tokens
        takes_the_subject = is_of_this and not has(lead, "noun") and not clause.follows
        is_of_this = opens_with_this_record(lead) or (takes_the_subject and not content(lead))
        is_implied = not at and not content(lead) and not has(lead, "pronoun", "noun")
        if word and not _is_unreal(clause, word):
            _replacement(clause, said, is_of_this, is_implied, opens_paragraph)
            if is_of_this or (is_implied and is_an_update and len(content(sentence)) == 1):
                _end(clause, said, is_of_this)
        if has(lead, *_UNREAL):
            return  # `may be amended or superseded`


def opens_with_this_record(tokens: list[Token]) -> bool:
    """Whether the subject is `this ADR`, and no part of it or thing in it."""
    words = [token for token in tokens if token.kind == "word"][:4]
    subject = words[: next((at for at, token in enumerate(words) if token.is_content), len(words))]
    return names_this_record(subject) and not has(subject[:1], "link", "of", "by_first")


def _without_label(sentence: list[Token]) -> list[Token]:
    """Drops what only introduces a sentence: `Update (2024-03-01):`, `As of 2024,`."""
    start = 0
    for at, token in enumerate(sentence[:12]):
        if token.stop in ("colon", "dash", "comma"):
            start = at + 1
        elif token.reference or token.plays("self", "if", *_UNREAL) or _says_something(token):
            break
    return sentence[start:]


def _says_something(token: Token) -> bool:
    return token.is_content and not _heads_a_note(token)


def _heads_a_note(token: Token) -> bool:
    return token.kind in ("word", "verb") and (token.plays("note") or bool(section(token.text, "notes")))


def _clauses(sentence: list[Token]) -> Iterator[Clause]:
    """Yields the clauses. A colon before `this ADR` starts anew, whatever the label: `Heads up: this …`."""
    colon = next((at for at, token in enumerate(sentence[:8]) if token.stop == "colon"), None)
    if colon is not None and opens_with_this_record(sentence[colon + 1 :]):
        sentence = sentence[colon + 1 :]
    start = 0
    for at, (token, following) in enumerate(pairwise(sentence)):
        if token.plays("and") and following.relations == {"supersedes"} and opens_with_this_record(sentence):
            yield from clauses_of(sentence[start:at])  # `This ADR moves the till` `supersedes ADR-1`
            start = at + 1
    yield from clauses_of(sentence[start:])


def _is_conditional(sentence: list[Token]) -> bool:
    """`If it fails, this ADR is superseded`, `… is superseded once ADR-5 lands`, or a question."""
    return any(token.plays("if") or token.stop == "question" for token in sentence)


def _is_unreal(clause: Clause, word: Token) -> bool:
    """Whether a hedge or a denial governs the verb: before it, or right after it where verbs come last."""
    before, after = clause.around(word)
    if denies_its_object(after):
        return True
    return has(before, *_UNREAL) or has(after[:4] if word.plays("verb_last") else after[:1], *_UNREAL)


def _replacement(clause: Clause, said: Statement, is_of_this: bool, is_implied: bool, is_first: bool) -> None:
    """`This decision supersedes ADR-2`, `ADR-2 is replaced by this`, `Superseded by ADR-5`.

    With no subject, an end must open its paragraph, as it may else be of what came before.
    """
    if not clause.verb or clause.verb.relations.isdisjoint(SUPERSESSION):
        return
    before, after = (list(with_numbers_read(side, False, True)) for side in clause.around(clause.verb))
    relation = relation_in(before, clause.verb, after, said.number)
    if not relation or content(relation.subject) or not references(relation.others):
        return
    is_named = is_of_this or (bool(references(before)) and points_here([*before, *after]))
    if (relation.kind == "supersedes" and (is_named or is_implied)) or (
        relation.kind == "superseded_by" and (is_named or (is_implied and is_first))
    ):
        claim_each(relation, clause, said)


def _end(clause: Clause, said: Statement, is_of_this: bool) -> None:
    """`This ADR is obsolete`, `Diese Entscheidung gilt nicht mehr`. Not `This ADR deprecated the API`."""
    word = clause.status
    if not word or not word.status or word.status not in RETIRED or said.claims:
        return
    lead, rest = clause.around(word)
    if not is_of_this and (word.status == "rejected" or word.plays("vague")):
        return
    following = opener(rest)
    has_an_object = has(rest[:1], "self", "which", "object_after") or has(lead, "object_after")
    is_limited = has(flattened(clause.tokens), "partly", "only") or (following and following.plays("part"))
    is_stated = StatusPhrase(clause, lead, word, word.status, rest).is_a_statement
    if is_stated and not (content(lead) or references(lead) or has_an_object or is_limited):
        said.claims.append(Claim("superseded_by", Reference(""), word.place))
