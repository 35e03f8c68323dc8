"""The one table of rules. A clause goes to the first rule that takes it, among those of its setting."""

from __future__ import annotations

from collections.abc import Callable

from . import relation_rules as relations
from . import remark_rules as remarks
from . import status_rules as statuses
from .clauses import Clause
from .cutting import clauses_of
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
    # A word for a status that is not the record's, or not yet
    (statuses.former_status, _ANY_STATUS),
    (statuses.no_longer, _ANY_STATUS),
    (statuses.question, _ANY_STATUS),
    (statuses.denial, _ANY_STATUS),
    (statuses.possibility, _ANY_STATUS),
    (statuses.status_after_other_words, _STATUS),
    (statuses.something_else, _ANY_STATUS),
    (statuses.adjective, _ANY_STATUS),
    (statuses.noun, _ANY_STATUS - {"history"}),
    # The record's own statuses
    (statuses.partial_status, _ANY_STATUS),
    (statuses.opening_status, _STATUS),
    (statuses.note_on_the_text, {"history"}),
    (statuses.passing_mention, {"notice", "prose"}),
    (statuses.unclear_end, _ANY_STATUS),
    (statuses.later_end, _ANY_STATUS),
    (statuses.further_status, _ANY_STATUS),
    # Other words
    (remarks.lone_date, _ANY_STATUS),
    (remarks.unknown_opening, _STATUS),
    (remarks.unknown_event, _STATUS),
    (relations.unknown_verb, _STATUS),
    (remarks.warning, {"status", "notice", "prose"}),
    (remarks.note, _STATUS),
    (remarks.remark, _STATUS),
    (remarks.unaccounted, _STATUS),
)


def apply_rules(tokens: list[Token], said: Statement, host: Clause | None = None) -> None:
    """Gather in `said` what `tokens` say. `host` gives its marks to each clause of an aside."""
    for clause in clauses_of(tokens, labelled=said.setting == "relation"):
        if host:
            clause.aside, clause.follows = host.aside, clause.follows or host.follows
            clause.joint, clause.sentence = clause.joint or host.joint, host.sentence
        events = len(said.events)
        any(rule(clause, said) for rule, settings in RULES if said.setting in settings)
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
