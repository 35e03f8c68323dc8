"""What an option is about: `prisma` of `Option B: Use the Prisma ORM for queries`.

A name that an option merely holds is no subject. `Let Vite inline the pictures` gives all of those words,
and no package is called so.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from ...packages.names import HOSTS
from ...words.folding import fold, squeezed
from ...words.lexicon import listed, phrases_with
from .wording import any_of, label_of, small_words

Kind = Literal[
    "adopting",  # before or after what is taken up: `switch to`
    "keeping",  # likewise, of what is in use already: `stay with`
    "in_use",  # after what is in use: `stays`
    "refusing",  # before such a verb, makes it a ban: `will not`
    "means",  # before what something is done with: `via`
    "purpose",  # ends a name, and opens what is said of it: `for`
    "place",  # may do so too: `on`
    "such_as",  # before examples
    "filler",  # says nothing of which product is meant: `plain`
    "kinds",  # a kind of package: `library`
    "uses",  # what a package may be for: `task queue`
    "whole",  # those of both that leave a framework whole: `django app`
    "home_made",  # says that it is no package: `our own`
    "maker",  # between a product and who makes it: `by`
    "speaker",  # may open a statement: `we will`
    "replacing",  # before what goes: `migrate from`
    "successor",  # and then before what comes: `to`
    "removing",  # before what goes, where nothing need come: `get rid of`
    "in_favour",  # and then before what comes
    "instead",  # between what is taken up and what is not
    "preferring",  # a verb after which `above` says the same: `choose`
    "above",  # `over`
    "dismissing",  # before what lost: `ruled out`
    "dismissed",  # after it: `was ruled out`
    "weighing",  # before what might have won: `looked at`
    "was_weighed",  # after it: `was considered`
    "is_an_alternative",  # likewise, and any words may follow
    "condition",  # limits a statement: `unless`
    "conceding",  # opens a clause on what did not decide it: `although`
    "comparing",  # before what is named, and not thereby used: `similar to`
]
_LONGEST_IN_A_LIST = 2  # words
_ASIDE = re.compile(r"\(([^()]*)(?:\)|$)")
_EXPLANATION = re.compile(r"\s[-–]+\s|—|→|[:;](?:\s|$)|(?<!e\.g)(?<!\bz)(?<!\bb)[.?!](?:\s|$)|。")


@cache
def words(*kinds: Kind) -> str:
    """Returns a pattern for any word of these kinds, in any language."""
    return any_of(phrase for kind in kinds for phrase, _ in listed("packages", kind))


def subjects(name: str) -> list[list[str]]:
    """Returns the folded names that an option may be about, for each part of it.

    `Redux / MobX` is one part with two names. `Celery + Redis` and `Go with Gin` have two parts.
    """
    text = re.sub(r"""["“”„«»「」*`™®]""", "", label_of(name)[1] or fold(name)).strip()
    text = re.sub(r"^(?=[\w-]+/)", "@", text) if re.match(r"\W*@", name) else text  # `label_of` drops it
    text = re.sub(r"^\d+(?:\.\d+)*\.?\s+", "", text)
    end = _EXPLANATION.search(_ASIDE.sub(lambda aside: "_" * len(aside[0]), text))
    opening = text[: end.start()] if end else text
    if end and end[0].startswith(":") and _is_a_kind(opening):  # `Database: MongoDB`
        return subjects(text[end.end() :])
    head, examples = _head_and_examples(opening)
    if examples:
        return [[name for example in examples for name in _names_in(example.partition(" + ")[0])]]
    parts = re.split(rf"\s?\+\s?(?=\w)|\s{words('means')}\s", head)
    found = [[] if _is_a_kind(part) else list(_names_in(part)) for part in parts]
    found[0] += _other_names(parts[0], opening, name)
    return found


def _other_names(head: str, opening: str, written: str) -> Iterator[str]:
    """Yields the name in `Luxon by Moment`, `the Pillow imaging library` and `Query (@tanstack/query)`."""
    if made := re.fullmatch(rf"(\S+) {words('maker')} (\S+)", head):
        yield made[2] + made[1]
        yield from [made[1]] * made[2].startswith(capitalised(written))  # not `Partition by tenant`
    described = re.fullmatch(rf"(?:{words('filler')} )*(\S+)((?: [a-z-]+){{1,2}} {words('kinds')})", head)
    if described and described[1] in capitalised(written) and described[2] in written:
        is_plain = not re.search(words("home_made", "place", "means"), described[2])
        yield from [described[1]] * (is_plain and squeezed(described[1]) not in HOSTS)
    for aside in _ASIDE.findall(opening):
        is_a_longer_spelling = len(head) > 3 and squeezed(head) in squeezed(aside)
        if " " not in aside and (is_a_longer_spelling or aside.startswith("@")):
            yield aside


def capitalised(written: str) -> tuple[str, ...]:
    """Returns the folded words that have a capital although they follow a word in a sentence."""
    return tuple(map(fold, re.findall(r"(?<=[a-z] )[A-Z][\w.-]*\w", written)))


def _head_and_examples(opening: str) -> tuple[str, list[str]]:
    """`an orm` and `prisma, kysely` of `use an orm (e.g. prisma, kysely) for queries`."""
    bare = " ".join(_ASIDE.sub(" ", opening).split())
    verb = words("adopting", "keeping")
    head = re.sub(rf"^\W*?{verb}|{verb}$", "", bare).strip()
    head, *examples = re.split(rf",?\s{words('such_as')}", _less_its_purpose(head, head != bare), maxsplit=1)
    examples += (re.sub(f"^{words('such_as')}", "", aside) for aside in _ASIDE.findall(opening))
    is_a_choice = any(re.search(r"[,/]| or ", example) for example in examples)  # and not what it is built on
    kind = words("kinds", "uses") if is_a_choice else words("kinds")
    is_any_of_a_kind = re.search(rf"{kind}$", head) and _names_no_product(head, opening)
    return head, examples if is_any_of_a_kind else []


def _less_its_purpose(head: str, has_a_verb: bool) -> str:
    """`redis` of `redis for locks`. With no verb before it, `serve` of `serve from a bucket` is one."""
    head = re.split(rf"(?<!such)\s{words('purpose')}(?!-| example| instance)", head)[0]
    place = rf"\s{words('place')}(?!-).*" if has_a_verb else r"\s(?:in|on) \S+$"
    return re.sub(place, "", head)


def _is_a_kind(text: str) -> bool:
    return bool(re.fullmatch(rf"(?:{words('kinds', 'uses', 'filler', 'adopting')}\s*)++", text))


def _names_no_product(head: str, opening: str) -> bool:
    """Whether names after `head` are examples: after `a form library`, not `prisma orm` or `our own orm`."""
    is_general = _is_a_kind(head) or re.match(words("filler"), head) or re.search(words("such_as"), opening)
    return bool(is_general or len(head.split()) > 2) and not re.search(words("home_made"), head)


def _names_in(text: str) -> Iterator[str]:
    """Yields each name of a list. Where a piece is too long for a name, the whole is a sentence.

    So may `provide patterns and constructs` be, of which only the first piece counts.
    """
    conjunction = any_of([*phrases_with("or"), *phrases_with("and")])
    for choice in text.split(" / "):
        yield from _with_fewer_words(choice)
        pieces = re.split(rf"[,&、]|\s{conjunction}\s|" + ("(?!)" if "@" in choice else "/"), choice)
        names = [list(_with_fewer_words(piece)) for piece in pieces]
        longest = max(len(forms[-1].split()) for forms in names)
        may_be_a_sentence = longest > 1 and "," not in choice and small_words("and").search(choice)
        if len(names) > 1 and longest <= _LONGEST_IN_A_LIST:
            yield from (form for forms in (names[:1] if may_be_a_sentence else names) for form in forms)


def _with_fewer_words(text: str) -> Iterator[str]:
    """Yields `the prisma orm`, `prisma orm` and `prisma`, but never `react` for `react query`."""
    name = text.strip(" ,.…'")
    yield name
    opening = rf"^{words('filler', 'kinds')}(?![-._])"
    ending = rf"(?:(?<![-./@\w])|-(?=based|backed)|(?<=[a-z])(?![ -~])){words('kinds', 'uses', 'filler')}$"
    for padding in (opening, ending):
        while (shorter := re.sub(padding, "", name).strip()) != name:
            if squeezed(shorter) in HOSTS and padding is ending and not re.search(f"{words('whole')}$", name):
                return
            yield (name := shorter)
