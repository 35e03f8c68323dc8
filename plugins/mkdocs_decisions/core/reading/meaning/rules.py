"""The one table of rules. A clause goes to the first rule that takes it, among those of its setting."""

from __future__ import annotations

from collections.abc import Callable

from . import relation_rules as relations
from . import status_rules as statuses
from .clauses import Clause, clauses_of
from .statement import Setting, Statement
from .tokens import Token, content, references

Rule = Callable[[Clause, Statement], bool]

_OPENING_BRACKET = Token("stop", 0, 0, "(", stop="comma")
_STATUS: set[Setting] = {"status"}
_ANY_STATUS: set[Setting] = {"status", "history", "notice", "prose"}
_ANYWHERE: set[Setting] = {*_ANY_STATUS, "relation", "note"}

RULES: tuple[tuple[Rule, set[Setting]], ...] = (
    (relations.under_a_label, {"relation"}),
    (relations.verb_of_relation, _ANYWHERE),
    (relations.glossed_reference, {"status", "notice", "prose"}),
    (statuses.lone_date, _ANY_STATUS),
    (statuses.former_status, _ANY_STATUS),
    (statuses.denied_or_possible, _ANY_STATUS),
    (statuses.something_else, _ANY_STATUS),
    (statuses.partial_status, _ANY_STATUS),
    (statuses.opening_status, _STATUS),
    (statuses.later_status, _ANY_STATUS),
    (statuses.unknown_opening, _STATUS),
    (statuses.unknown_event, _STATUS),
    (relations.unknown_verb, _STATUS),
    (statuses.warning, {"status", "notice", "prose"}),
    (statuses.remark, _STATUS),
    (statuses.unaccounted, _STATUS),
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
    """The brackets of a clause that speaks of this record. One after a reference is about that record."""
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
