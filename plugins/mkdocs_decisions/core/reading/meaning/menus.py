"""What a template leaves behind: a row of statuses to choose from."""

from __future__ import annotations

from collections.abc import Collection

from .tokens import Token, content, flattened, opener, split


def _choices(tokens: list[Token]) -> list[Token]:
    """The statuses that stand alone between separators, if there are enough of them to be a menu.

    `Proposed, accepted, deprecated` is a history. It is a menu if it is longer, or has one word in bold.
    """
    if any(token.date for token in flattened(tokens)):
        return []
    is_choice = any(token.stop == "choice" or token.plays("or") for token in tokens)
    parts = _between_separators(tokens)
    alone = [first for part in parts if (first := opener(part)) and first.status and len(content(part)) < 2]
    offered = {token.status for token in alone}
    if is_choice:
        return alone if len(offered) > 1 and not _is_a_statement(parts, offered) else []
    exclusive = {"accepted", "rejected"} <= offered or {"deprecated", "superseded"} <= offered
    is_no_history = exclusive or len(alone) > 3 or sum(token.bold for token in alone) == 1
    return alone if len(offered) > 2 and is_no_history and not any(map(_names_a_record, parts)) else []


def _between_separators(tokens: list[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.stop in ("choice", "comma", "line") or token.plays("or"):
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _names_a_record(part: list[Token]) -> bool:
    return any(token.reference for token in flattened(part))


def _is_a_statement(parts: list[list[Token]], offered: Collection[object]) -> bool:
    """`Accepted | Superseded by ADR-2` is no menu, though a longer one may end in such an example."""
    return len(offered) == 2 and any(map(_names_a_record, parts))


def _chosen(tokens: list[Token]) -> list[Token]:
    """`tokens` if they are no menu; else the one choice that is in bold, if any."""
    choices = _choices(tokens)
    bold = [token for token in choices if token.bold]
    return tokens if not choices else bold if len(bold) == 1 else []


def without_menus(tokens: list[Token]) -> list[Token]:
    """`Proposed / **Accepted** / Rejected` as `Accepted`, and `{proposed | accepted}` as nothing."""
    for token in tokens:
        if token.inside:
            token.inside = without_menus(token.inside)
    breaks = [token for token in tokens if token.stop == "line"]
    kept = []
    for line, following in zip(split(tokens, "line"), [*breaks, None], strict=True):
        kept += _chosen(line) + ([following] if following else [])
    return _chosen(kept) if breaks else kept
