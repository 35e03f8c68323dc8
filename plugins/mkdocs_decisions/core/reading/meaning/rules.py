"""The one table of rules. A clause goes to the first rule that takes it, among those of its setting."""

from __future__ import annotations

from collections.abc import Callable
from itertools import zip_longest

from . import relation_rules as relations
from . import remark_rules as remarks
from . import status_rules as statuses
from .clauses import Clause
from .cutting import clauses_of
from .future import put_off
from .statement import Setting, Statement
from .tokens import Token, content, references

Rule = Callable[[Clause, Statement], bool]

_OPENING_BRACKET = Token("stop", 0, 0, "(", stop="comma")
_STATUS: set[Setting] = {"status"}
_ANY_STATUS: set[Setting] = {"status", "history", "notice", "prose"}
_ANYWHERE: set[Setting] = {*_ANY_STATUS, "relation", "note"}

RULES: tuple[tuple[Rule, set[Setting]], ...] = (
    # Relations
    (relations.under_a_label, {"relation"}),
    (relations.verb_of_relation, _ANYWHERE),
    (relations.glossed_reference, {"status", "notice", "prose"}),
    # A word for a status that is not the record's
    (statuses.not_asserted, _ANY_STATUS),
    (statuses.something_else, _ANY_STATUS),
    (statuses.mention, _ANY_STATUS),
    # The record's own statuses
    (statuses.partial_status, _ANY_STATUS),
    (statuses.opening_status, _STATUS),
    (statuses.later_status, _ANY_STATUS),
    # Other words
    (remarks.lone_date, _ANY_STATUS),
    (relations.unknown_verb, _STATUS),
    (remarks.warning, {"status", "notice", "prose"}),
    (remarks.other_words, _STATUS),
)


def apply_rules(tokens: list[Token], said: Statement, host: Clause | None = None) -> None:
    """Gather in `said` what `tokens` say. `host` gives its marks to each clause of an aside."""
    clauses = clauses_of(tokens, labelled=said.setting == "relation")
    for clause, following in zip_longest(clauses, clauses[1:]):
        if host:
            clause.aside, clause.follows = host.aside, clause.follows or host.follows
            clause.joint, clause.sentence = clause.joint or host.joint, host.sentence
        events, claims = len(said.events), len(said.claims)
        any(rule(clause, said) for rule, settings in RULES if said.setting in settings)
        put_off(clause, following, said, events, claims)
        if said.setting != "relation" and (len(said.events) > events or not content(clause.tokens)):
            _read_asides(clause, said)


def _read_asides(clause: Clause, said: Statement) -> None:
    """Applies the rules to what stands in the brackets of a clause that speaks of this record.

    Brackets after a reference are about that record.
    """
    is_wrapper = len(clause.tokens) == 1 and not said.events  # `[accepted]`
    host = Clause(
        [], clause.joint if is_wrapper else _OPENING_BRACKET, not is_wrapper, sentence=clause.sentence
    )
    for token in clause.tokens:
        if token.reference and said.setting != "history":
            return
        if token.is_content and token is not clause.status:
            host.follows = "thing"
        names_the_object = clause.verb and references(token.inside) and not Clause(token.inside).verb
        if token.inside and not names_the_object:
            apply_rules(token.inside, said, host)
