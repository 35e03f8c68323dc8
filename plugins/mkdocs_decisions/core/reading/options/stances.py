"""What a record turns down, and what it says that we use, as names that a package may have."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from ...markdown.blocks import Block, walk
from ...markdown.inline import plain
from ...model import Option, Record
from ...packages.names import HOSTS, Refusal, spellings_of_name
from ...words.folding import fold
from ...words.terms import Terms
from ...words.vocabulary import section
from .decision import SENTENCE_END, Decision, affirmed, sentences_of
from .links import linked_packages
from .parts import Part, outline
from .statements import statements
from .subjects import capitalised, subjects, words
from .wording import has, small_words

_LONGEST_NAME = 4  # words
_AFTER_A_VERB = 10  # words in which what is used may be named


def refusals(record: Record, options: Sequence[Option], terms: Terms) -> Iterator[Refusal]:
    """Yields what a record turns down. A rejected record refuses what its title would adopt."""
    root = outline(record.body.blocks)
    decision = Decision(record, root, terms)
    shared, linked = _runs_of_words(_winners(options, decision)), linked_packages(record)
    plain_words, proper_names = _by_letter_case(record)

    def refusal(name: str, spellings: set[str]) -> Refusal:
        return Refusal(tuple(sorted(spellings)), name, proper_names=tuple(sorted(spellings & proper_names)))

    if record.status == "rejected":
        if re.match(words("adopting"), fold(record.title)):
            yield refusal(record.title, _spellings(record.title, (), linked))
        return
    for at, option in enumerate(options):
        if option.outcome == "rejected" and (spellings := _spellings(option.name, shared, linked)):
            is_kept = bool(re.search(words("keeping"), fold(option.name)))
            yield refusal(option.name, spellings)._replace(option=at, ends_a_use=is_kept)
    for form, loser, winner in statements(root, decision):
        spellings = _spellings(loser, _runs_of_words([winner]), linked)
        if form == "ban":
            yield refusal(loser, spellings)._replace(ends_a_use=True, is_a_ban=True)
        elif names := spellings - plain_words:  # not `support` of `we drop support for …`
            yield refusal(loser, names)._replace(ends_a_use=form == "removal")


def _by_letter_case(record: Record) -> tuple[set[str], set[str]]:
    """Returns the words that a record's prose has in small letters, and the others that look like names."""
    prose = "".join(f" {block.text}\n" for block in walk(record.body.blocks) if block.kind == "paragraph")
    plain_words = set(re.findall(r"(?<=\s)[a-z]+(?=[.,]?\s)", prose))
    with_an_inner_capital = re.findall(r"\b[A-Z][a-z]+[A-Z]\w*", "\n".join(record.document.lines))
    return plain_words, {*map(fold, with_an_inner_capital), *capitalised(prose)} - plain_words


def _spellings(name: str, shared: Collection[str], linked: Mapping[str, set[str]]) -> set[str]:
    """Returns the spellings of the first part of an option that may be a product, and is not `shared`.

    `Celery + Redis` lost for Celery's sake. `React + Redux` lost to `React + Zustand` for Redux's.
    """
    parts = [
        {form for subject in part for form in (*spellings_of_name(subject), *linked.get(subject, ()))}
        for part in subjects(name)
    ]
    if len(parts) > 1 and HOSTS.isdisjoint(shared):  # no framework won, so the one in front was not at stake
        parts[0] = set() if parts[0] & HOSTS else parts[0]
    differing = (part for part in parts if part and (len(parts) == 1 or part.isdisjoint(shared)))
    return next(differing, set())


def _winners(options: Sequence[Option], decision: Decision) -> list[str]:
    """Returns what the chosen options' names affirm or, with none, the decision's first sentence."""
    names = [SENTENCE_END.split(fold(option.name))[0] for option in options if option.outcome == "chosen"]
    opening = [sentence for sentence in decision.sentences[:1] if not re.search(words("removing"), sentence)]
    return list(map(affirmed, names or opening))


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
    reasons_start = next(
        (at for at, text in enumerate(decision.sentences, 1) if _leads_to_reasons(text)), None
    )
    sentences = (decision.title, *decision.sentences[:reasons_start])
    outright = list(statements(root, decision))
    said = [_less_comparisons(affirmed(sentence)) for sentence in (*sentences, *paragraphs)]
    names = _runs_of_words(_objects_of_use(said) if lost or outright else [*said, *cells])
    for winner in (*_winners(options, decision), *(statement.winner for statement in outright)):
        name, *tagline = re.split(r"\s[-–—]\s", _less_comparisons(winner), maxsplit=1)
        names |= _runs_of_words([name, *_objects_of_use(tagline)]) | (_runs_of_words(tagline) - HOSTS)
    return names


def _less_comparisons(sentence: str) -> str:
    """Drops what a sentence names without using it: `although x is known,` and `similar to x`."""
    return re.sub(rf"^{words('conceding')}[^,]*,|{words('comparing')}[^,;:()]*", ",", sentence)


def _deciding_blocks(part: Part, is_deciding: bool = False) -> Iterator[Block]:
    """Yields the blocks of the Decision section, less its reasons, its consequences and what lost."""
    if is_deciding:
        pairs = pairwise(part.blocks)
        reasons = [block for above, block in pairs if block.kind == "list" and _leads_to_reasons(above.text)]
        yield from walk([block for block in part.blocks if block not in reasons])
    for child in part.parts:
        is_aside = has(child.title, "others", "plural", "rejected", "cons")
        if not (is_deciding and (is_aside or section(child.title) == "consequences")):
            yield from _deciding_blocks(child, is_deciding or section(child.title) == "decision")


def _leads_to_reasons(text: str) -> bool:
    """Whether a text ends in `because`, so that the list below it holds reasons."""
    return bool(re.search(rf"{small_words('reason').pattern}[:\s]*$", fold(text[-40:])))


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
