"""Every word that the reader knows, and each language's grammar. Data only, a file to a language.

Alternatives are separated by commas; case does not matter, and accents only where they tell two
verbs apart. The first word of a list is the one that `decisions new` writes.

    labels      header fields, by key. A verb is a label too, alone or with its `by` word.
    sections    headings, by what they introduce
    log         headings and file names in a log that is one file. names: of the log itself.
                guidance: of what is no decision. reasons: of why one was taken.
                proposals: of a folder of RFCs.
    notes       later: words that open a note which is added to a record after its acceptance
    prompts     what a template has in place of a decision. opening: how such a sentence starts.
                about: words that are about deciding, and name no subject.
    paths       what a sentence says of a path: see `queries/moves/telling.py`. leaving: it is to go, or is
                of the past. before, after: the same, but only just before or just after the path.
                arriving: before the place that something goes to. dated: in a heading over how things
                stood, or over a list of work. A `*` stands for any ending.
    search      stemmer: Snowball's name for the language. stop: words that say nothing, parted by spaces.
                alike: groups of words for much the same thing. scopes: labels of a team's own field
                for what a record is about. upkeep: words that mark a chore. routine: words that any task
                may have, and that say little of its subject.
    choices     how a record sets out options: see `Kind` in `reading/options/wording.py`.
                counting: the words for option 1, 2 and so on.
    packages    the words around a package's name: see `Kind` in `reading/options/subjects.py`
    statuses    words for each of our statuses. Those under `other` stop a record without ending it.
    writing     more: words that tell more than their status, as `implemented` does, so that we never
                choose them. waiting, verdict: the two halves of a note such as `awaiting review`.
                succession: nouns for that, as in `replacement pending`.
    verbs       by what they say when this record is their subject. A verb that is spelt alike in
                both voices is listed under both, and the `grammar` settles which is meant.
    grammar     small words, by the part that they play: see `Role`
    endings     of words that we do not know. adverb: it changes nothing. event: it may tell of one.
                neither: it only looks so, as `assembly` does.
    order       `verb: last` where the other record is named before the verb
    calendar    the months, in order, separated by semicolons
"""

from typing import Literal

from . import de, en, es, fr, it, ja, ko, nl, pl, pt, ru, uk, zh

LANGUAGES: dict[str, dict[str, dict[str, str]]] = {
    module.__name__.rpartition(".")[2]: module.WORDS
    for module in (en, de, fr, es, pt, it, nl, pl, ru, uk, ja, zh, ko)
}
NAMES = {
    "en": "English",
    "de": "German",
    "fr": "French",
    "es": "Spanish",
    "pt": "Portuguese",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "ru": "Russian",
    "uk": "Ukrainian",
    "ja": "Japanese",
    "zh": "Chinese",
    "ko": "Korean",
}

Role = Literal[
    "filler",  # means nothing here: `has been`
    "self",  # stands for this record: `this decision`
    "noun",  # is only the noun of that: `decision`
    "record",  # is all of that in one word: `本決定`
    "pronoun",  # may do so, or stand for anything else: `it`
    "link",  # opens a remark: `on`, `with`
    "reason",  # opens a reason: `because`
    "since",  # may open a reason, or mark a later event: `since overtaken`
    "by",  # after the verb, before the record that acts: `superseded by X`
    "by_first",  # before that record and the verb: `durch X ersetzt`
    "by_after",  # after that record: `X により`
    "object_after",  # after the record that is acted on: `X を`
    "subject_after",  # after what the sentence is about: `X は`
    "of",  # ties a part to its record: `the limit of X`
    "see",  # points at a record: `see X`
    "instead",  # makes that record a successor: `use X instead`
    "which",  # opens a clause about the record before it
    "to",  # makes a range: `X to Y`
    "and",
    "or",
    "but",
    "not",
    "later",  # marks a later event: `then`
    "formerly",  # marks an earlier one: `previously`
    "was",  # does so too, in an aside: `(was proposed)`
    "another",  # shows that the subject is some other thing: `the old API`
    "partly",  # limits a replacement
    "only",  # may limit one
    "part",  # names a piece of a record: `section`
    "whole",  # may name all that a record decides: `the design of X`
    "stays",  # says that something is not replaced: `remains`
    "hedge",  # makes a statement a mere possibility: `may`
    "if",  # opens or closes a condition: `once`
    "will",  # makes it depend on acceptance: `would`
    "until",  # gives a status an end
    "maybe_active",  # a passive verb that is also a past tense: `superseded X`
    "vague",  # a status only where it stands alone: `final`
    "manner",  # a status that may only say how one was accepted: `provisional`
    "progress",  # names the work, which has statuses of its own: `implementation`
    "note",  # an event that is no status: `reworded`, `shipped`
    "stale",  # hints that the record is history: `no longer`
    "nothing",  # a value that says nothing: `n/a`
    "template",  # names a template
    "adverb",  # from `endings`
    "event",  # from `endings`
    "verb_last",  # from `order`
]
