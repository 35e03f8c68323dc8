"""Cutting tokens into clauses, each with one status or one verb of relation at most."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from ...words.folding import is_unspaced
from .clauses import Clause, describes
from .tokens import Stop, Token, content, flattened, has, opener, opens_with, references


def _is_wrap(before: Token | None, after: Token | None, only_a_status: bool) -> bool:
    """Whether a line break only wraps a sentence. `only_a_status` is of the line before it."""
    if before is None or after is None or before.kind == "stop":
        return before is not None and before.stop == "comma"
    if after.kind == "aside" and after.text == "(":
        return True
    if before.kind == "word" and before.plays("link", "filler", "by", "and", "of") and before.text.islower():
        return True
    if before.plays("subject_after", "object_after", "by_after", "of") and is_unspaced(before.text[-1]):
        return True  # no sentence ends on such a particle
    starts_anew = after.status or after.relations or after.plays("later", "partly")
    return after.text[:1].islower() and before.kind != "aside" and not (only_a_status and starts_anew)


def _unwrapped(tokens: list[Token]) -> Iterator[Token]:
    """Yields the tokens without the line breaks that only wrap a sentence."""
    line: list[Token] = []  # the words of the line so far
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1] if at else None, tokens[at + 1] if at + 1 < len(tokens) else None
        if token.stop != "line":
            line += content([token])
            yield token
        elif not _is_wrap(before, after, _is_only_a_status(line[:8])):
            line = []
            yield token


def _is_only_a_status(words: list[Token]) -> bool:
    """Whether a line's words are statuses and verbs; or a status, and one word that may be an adverb."""
    others = [word for word in words if not (word.status or word.relations)]
    return not others or (len(others) == 1 and bool(words[0].status))


def _pieces(tokens: list[Token]) -> Iterator[Clause]:
    """Cut at each stop and joining word, and between two statements that nothing separates."""
    piece = Clause()
    stated = None  # where the piece's status ends, while only idle words have followed it
    for token in _unwrapped(tokens):
        if token.stop not in (None, "colon", "question") or (
            token.kind == "word" and token.plays("and", "but")
        ):
            yield piece
            stays = not piece.tokens and piece.opens_sentence and piece.joint and token.stop != "line"
            piece, stated = Clause(joint=piece.joint if stays and not token.plays("but") else token), None
            continue
        if stated is not None and _starts_anew(token, piece.tokens[stated - 1]):
            carried = _lead_of_next(piece.tokens[stated:])
            yield Clause(piece.tokens[: len(piece.tokens) - len(carried)], piece.joint)
            piece, stated = Clause(carried, Token("stop", token.start, token.start, "")), None
        piece.tokens.append(token)
        if token.status and opener(piece.tokens[-8:]) is token:
            stated = len(piece.tokens)
        elif not (token.is_idle or token.plays("partly")):
            stated = None
    yield piece


def _starts_anew(token: Token, status: Token) -> bool:
    """`Proposed then accepted`, `Draft superseding ADR-2`. `Superseded` waits for its `by`."""
    if describes(status, token):
        return False
    if token.status or (token.relations and not token.plays("verb_last")):
        return not (status.plays("self") and token.status and not token.relations - {"superseded_by"})
    return token.plays("later") and not status.relations


def _lead_of_next(between: list[Token]) -> list[Token]:
    """Returns the words at the end of `between`, which belong to the next statement."""
    last = max((at for at, token in enumerate(between) if token.kind != "word"), default=-1)
    return between[last + 1 :]


class _Joiner:
    """Puts back together the pieces that make one clause: `Supersedes A, B and the limit of C`."""

    def __init__(self, labelled: bool) -> None:
        self.clauses: list[Clause] = []
        self._labelled = labelled  # the field's label is the verb
        # Of the last clause so far:
        self._opener: Token | None = None
        self._verb: Token | None = None
        self._named = False

    def add(self, piece: Clause) -> None:
        """Joins `piece` to the last clause if it continues that, and else starts a clause with it."""
        names = bool(references(flattened(piece.tokens)))
        if self.clauses and piece.joint and self._continues(piece, names):
            self.clauses[-1].tokens += [piece.joint, *piece.tokens]
        else:
            follows = "" if piece.opens_sentence else self._subject()
            sentence = self.clauses[-1].sentence + piece.opens_sentence if self.clauses else 0
            self.clauses.append(Clause(list(piece.tokens), piece.joint, follows=follows, sentence=sentence))
            self._opener, self._verb, self._named = None, None, False
        self._opener = self._opener or opener(piece.tokens)
        self._verb = self._verb or piece.verb
        self._named = self._named or names

    def _subject(self) -> Literal["", "record", "thing"]:
        """Returns what the last clause is about, which the next may take as its own subject."""
        first = self._opener
        if first and first.is_content and first.kind == "word" and not first.plays("note", "stale"):
            return "thing"
        return "record" if self._named else self.clauses[-1].follows if self.clauses else ""

    def _continues(self, piece: Clause, names: bool) -> bool:
        """Whether `piece` belongs to the last clause. `names` says that it names a record."""
        last = self.clauses[-1]
        if self._opener is None and not self._labelled:  # `2024-03-05 - Accepted`
            starts_a_line = last.joint is None or last.opens_line
            return starts_a_line and not piece.opens_line and last.tokens[0].kind in ("date", "number")
        if piece.opens_sentence:
            return self._names_the_object(piece)
        if self._verb or self._labelled:
            return self._qualifies(piece, names)
        if self._subject() == "thing" and not any(token.status for token in last.tokens[-20:]):
            lists = bool(piece.joint and (piece.joint.plays("and") or piece.joint.text == "/"))
            return lists or piece.tokens[0].kind == "number"  # `TLS 1.0 and 1.1 deprecated`
        is_subject = bool(self._opener and self._opener.reference)  # `ADR-3, replaced by ADR-5`
        return is_subject and (names or piece.verb is not None)

    def _names_the_object(self, piece: Clause) -> bool:
        """Whether a new sentence or line names the record that the last verb acts on.

        As in `Superseded. See ADR-5`, or the next item of a list.
        """
        first = opener(piece.tokens)
        if first is None or piece.verb or not self._verb:
            return False
        if piece.opens_line and self._heads_a_list() and references(piece.tokens):
            return bool(first.reference) or has(piece.tokens, "of")
        if self._named:
            return bool(first.reference) and (piece.opens_line or not content(piece.tokens))
        return bool(first.reference) or (first.plays("see", "by") and bool(references(piece.tokens)))

    def _heads_a_list(self) -> bool:
        """Whether the last clause opens with `Supersedes:` on a line of its own."""
        stops = [token.stop for token in self.clauses[-1].tokens[1:3]]
        return self._verb is self.clauses[-1].tokens[0] and stops in (["colon"], ["colon", "line"])

    def _qualifies(self, piece: Clause, names: bool) -> bool:
        """Whether `piece`, within a sentence, only adds to the clause and makes no statement of its own."""
        first = opener(piece.tokens)
        if opens_with(piece.tokens, "which") or (self._labelled and self._named and not self._verb):
            return not (piece.verb is first and names and _follows(piece, "choice"))
        if piece.verb and (names or has(piece.tokens, "self")):
            return False
        if _turns(piece):
            return _limits(piece, names)
        if first and first.status:  # only as the start of a title: `ADR-5 — Deprecated APIs go`
            return self._named and _follows(piece, "dash") and len(content(piece.tokens)) > 1
        return self._named or names or not has([self._verb] if self._verb else [], "note")


def _follows(piece: Clause, stop: Stop) -> bool:
    """Whether `piece` comes right after that kind of stop."""
    return piece.joint is not None and piece.joint.stop == stop


def _turns(piece: Clause) -> bool:
    """Whether `piece` opens with a contrast or a later event: `but …`, `then …`."""
    return piece.contrasts or (has(piece.tokens[:2], "later") and not piece.tokens[0].reference)


def _limits(piece: Clause, names: bool) -> bool:
    """`but only section 3`, `but not ADR-2`"""
    return has(piece.tokens, "only", "partly", "part", "stays") or (names and has(piece.tokens, "not"))


def clauses_of(tokens: list[Token], labelled: bool = False) -> list[Clause]:
    """Cuts tokens into clauses.

    `labelled` says that the value stands under a relation's label, such as `Supersedes:`.
    """
    joiner = _Joiner(labelled)
    for piece in _pieces(tokens):
        if piece.tokens:
            joiner.add(piece)
    return joiner.clauses
