"""What a record turns down, and what it says that we use, as names that a package may have."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate

from ...markdown.blocks import Block, walk
from ...markdown.inline import plain
from ...model import Option, Record
from ...packages.names import HOSTS, Refusal, spellings_of_name
from ...words.folding import fold
from ...words.terms import Terms
from ...words.vocabulary import section
from .decision import SENTENCE_END, Decision, affirmed, sentences_of
from .parts import Part, outline
from .subjects import subjects, words
from .wording import has

_LONGEST_NAME = 4  # words
_AFTER_A_VERB = 10  # words in which what is used may be named


def refusals(record: Record, options: Sequence[Option], terms: Terms) -> Iterator[Refusal]:
    """Yields a record's rejected options and bans. A rejected record refuses what its title would adopt."""
    if record.status == "rejected":
        if re.match(words("adopting"), fold(record.title)):
            yield Refusal(_spellings(record.title), record.title)
        return
    decision = Decision(record, outline(record.body.blocks), terms)
    shared = _runs_of_words(_winners(options, decision))
    for at, option in enumerate(options):
        if option.outcome == "rejected" and (spellings := _spellings(option.name, shared)):
            yield Refusal(spellings, option.name, at, bool(re.search(words("keeping"), fold(option.name))))
    for sentence in (decision.title, *decision.sentences):
        if banned := _banned_by(sentence):
            yield Refusal(_spellings(banned), banned, None, True)


def _spellings(name: str, shared: Collection[str] = ()) -> tuple[str, ...]:
    """Returns the spellings of the first part of an option that may be a product, and is not `shared`.

    `Celery + Redis` lost for Celery's sake. `React + Redux` lost to `React + Zustand` for Redux's.
    """
    parts = [{form for subject in part for form in spellings_of_name(subject)} for part in subjects(name)]
    if len(parts) > 1 and HOSTS.isdisjoint(shared):  # no framework won, so the one in front was not at stake
        parts[0] = set() if parts[0] & HOSTS else parts[0]
    differing = (part for part in parts if part and (len(parts) == 1 or part.isdisjoint(shared)))
    return tuple(sorted(next(differing, ())))


def _winners(options: Sequence[Option], decision: Decision) -> list[str]:
    """Returns what the chosen options' names affirm or, with none, the decision's first sentence."""
    names = [SENTENCE_END.split(fold(option.name))[0] for option in options if option.outcome == "chosen"]
    return list(map(affirmed, names or decision.sentences[:1]))


def _banned_by(sentence: str) -> str:
    """`lombok` of `we will not use lombok`. A ban with a limit, as in `… in the domain layer`, is none."""
    ban = re.fullmatch(
        rf"(?:we (?:have )?)?{words('refusing')} {words('adopting')} ([^:;()]+?)[.\s]*(?:\bbecause\b.*)?",
        " ".join(sentence.split()),
    )
    is_limited = ban and re.search(rf"\s{words('purpose', 'place', 'means')}|\band\b", ban[1])
    return ban[1].rstrip(",") if ban and not is_limited else ""


def names_in_use(record: Record, options: Sequence[Option], terms: Terms) -> set[str]:
    """Returns the spellings of all that a record may be saying that we use. It errs towards too many.

    That is what its chosen options name, and what its title or decision names with a verb such as `use`.
    Where nothing lost, a bare name in the title or the decision is enough.
    """
    root = outline(record.body.blocks)
    decision = Decision(record, root, terms)
    lost = {option.line for option in options if option.outcome == "rejected"}
    blocks = [block for block in _deciding_blocks(root) if record.line_in_file(block.start + 1) not in lost]
    cells = [fold(plain(block.text[:300])) for block in blocks if block.kind == "cell"]
    paragraphs = sentences_of([block for block in blocks if block.kind == "paragraph"])
    said = [affirmed(sentence) for sentence in (decision.title, *decision.sentences, *paragraphs)]
    texts = _winners(options, decision)
    return _runs_of_words([*texts, *(_objects_of_use(said) if lost else [*said, *cells])])


def _deciding_blocks(part: Part, is_deciding: bool = False) -> Iterator[Block]:
    """Yields the blocks of the Decision section, less its parts on what lost."""
    if is_deciding:
        yield from walk(part.blocks)
    for child in part.parts:
        if not (is_deciding and has(child.title, "others", "plural", "rejected", "cons")):
            yield from _deciding_blocks(child, is_deciding or section(child.title) == "decision")


def _objects_of_use(sentences: list[str]) -> Iterator[str]:
    """Yields the words after each `use`, `keep` or `with`, and the subject of `redis stays`."""
    verb = words("adopting", "means")
    for sentence in sentences:
        yield from re.findall(rf"{verb}(?=((?:\s*[^\s—–]+){{1,{_AFTER_A_VERB}}}+))", sentence)
        yield from re.findall(rf"{words('keeping')}(?=((?:\s*\S+){{1,3}}+))", sentence)
        yield from re.findall(rf"(?<!\S)(\S++ (?:\S++ )?){words('in_use')}", sentence)


def _runs_of_words(texts: Iterable[str]) -> set[str]:
    """Returns each run of a few words, with nothing between them, as names are compared."""
    runs: set[str] = set()
    for text in texts:
        found = re.findall(r"[a-z0-9]+", text[:1000])
        for start in range(len(found)):
            runs.update(accumulate(found[start : start + _LONGEST_NAME]))
    return runs
