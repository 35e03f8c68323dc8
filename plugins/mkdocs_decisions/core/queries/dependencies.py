"""Finds the packages that a change to a manifest adds, although a record turned them down."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator

from .. import globs
from ..checkouts import code_folder
from ..library.library import Library
from ..markdown.body import shorten
from ..model import Record
from ..packages.manifests import Declared, Dependency, declared_in
from ..packages.names import Refusal, family_of, own_spellings, spellings_of
from ..problems import Finding
from .rules.allowing import allows, name_to_allow

_CODE = "ruled-out-dependency"
_DISPUTES = ("conflict", "place", "text", "listed", "claimed", "relation", "extent")  # reasons for a doubt
_NOT_THE_PRODUCT = re.compile(
    r"(?i)(?:^|/)(?:node_modules|_?vendor(?:ed|s)?|(?:third|3rd)[-_]?party|(?:\w+[-_])?_*fixtures?_*"
    r"|test[-_]?data|_*(?:tests?|specs?)_*/(?:data|resources|cases|files|projects)|(?:\w+[-_])?examples?"
    r"|samples?|demos?|_?templates?|skeleton|bench(?:marks?|es)?|spikes?|experiments?|prototypes?"
    r"|[^/]*\{\{[^/]*)/"
)


def ruled_out_dependencies(
    library: Library, path: str, old: str, new: str, known: Callable[[], Iterable[Dependency]] = tuple
) -> list[Finding]:
    """Returns the findings for one manifest that changed from `old` to `new`.

    `known` gives the packages that the repository used before, or makes itself. It is called only where
    there would be a finding.
    """
    before, after = declared_in(path, old), declared_in(path, new)
    added = _added(before, after, old)
    if not (added or (after.fault and old != new)) or is_a_sample(library, path):
        return []
    refused = [
        (record, refusal)
        for record in reversed(_records_for(library, path))
        if _stands(record)
        for refusal in _refusals(library, record)
    ]
    if after.fault and refused:
        message = (
            f"This manifest does not parse ({after.fault}), so we cannot tell whether it adds a package "
            "that a record ruled out. Mend it, or list it under `scan_exclude`."
        )
        return [Finding(path, after.fault_line, "unreadable-manifest", message)]
    lines = re.split(r"\r\n?|\n", new)
    findings = []
    for package in added:
        spellings, family = spellings_of(package), family_of(package)
        against = [
            (record, refusal)
            for record, refusal in refused
            if (
                name := spellings.intersection(refusal.spellings) or family.intersection(refusal.proper_names)
            )
            and not _is_chosen(library, path, _with_aliases(name, package), record, refusal)
            and not any(
                name & (spellings_of(other) | family_of(other))
                for other in (*before.dependencies, *after.own, *known())
            )
        ]
        nearby = "\n".join(lines[max(package.line - 2, 0) : package.line])
        if against and not any(allows(nearby, path, record, library) for record, _ in against):
            findings.append(_finding(library, path, package, *against[0]))
    return findings


def _added(before: Declared, after: Declared, old: str) -> list[Dependency]:
    """Returns each new package once. Where the old text does not parse, any name in it counts as old."""
    seen = {package.key for package in (*before.dependencies, *before.own)}
    added = []
    for package in after.dependencies:
        if package.key not in seen and not (before.fault and package.name.rpartition(":")[2] in old):
            added.append(package)
        seen.add(package.key)
    return added


def is_a_sample(library: Library, path: str) -> bool:
    """Whether a manifest is vendored, a fixture or an example, unless a log is for that very folder."""
    folders = (code_folder(log.place) for log in library.logs)
    return bool(
        _NOT_THE_PRODUCT.search(path.removeprefix(max(filter(path.startswith, folders), key=len, default="")))
    )


def _records_for(library: Library, path: str) -> list[Record]:
    """Returns the records that speak for a manifest: none of another part's log, or with another scope."""
    logs = library.lookup.logs_near(path)
    above = [log for log in logs if path.startswith(code_folder(log.place))]
    return [
        record
        for log in (logs if len(logs) == 1 or "/" not in path or logs[0].checkout else above)
        for record in log.originals
        if _is_in_scope(record, path)
    ]


def _is_in_scope(record: Record, path: str) -> bool:
    """Whether a record's `affects`, if it has paths, reaches into the folder that a manifest is for."""
    scopes = [scope for scope in record.affects if scope.type == "path"]
    local = [scope for scope in scopes if scope.local_path]
    if any(scope.negate and globs.matches(scope.path, globs.tree_of([path])) for scope in local):
        return False
    folder = f"{posixpath.dirname(re.sub(r'(?:requirements|gradle)/(?=[^/]*$)', '', path))}/".lstrip("/")
    patterns = (pattern for scope in local if not scope.negate for pattern in globs.expand(scope.path))
    starts = (re.split(r"[*?\[]", f"{pattern}/")[0] for pattern in patterns)
    reaches = any(start.startswith(folder) or folder.startswith(start) for start in starts)
    return reaches or all(scope.negate for scope in scopes)


def _is_live(record: Record) -> bool:
    """Whether a record is in force, or states no status and is not replaced, as in many plain logs."""
    return bool(record.in_force) or (record.status == "unknown" and not record.replaced)


def _stands(record: Record) -> bool:
    """Whether we can hold a change to what a record turned down. Not if anything says that it is over."""
    is_disputed = any(doubt.reason in _DISPUTES for doubt in record.doubts)
    was_refused = record.status == "rejected" and not record.replaced
    return (_is_live(record) or was_refused) and not is_disputed and _CODE not in record.ignored


def _refusals(library: Library, record: Record) -> tuple[Refusal, ...]:
    def read() -> tuple[Refusal, ...]:
        from ..reading.options.stances import refusals

        return tuple(refusals(record, library.options(record), library.terms))

    return record.kept(tuple[Refusal, ...], read, "refusals", library.terms.language, record.status)


def _names_in_use(library: Library, record: Record) -> frozenset[str]:
    def read() -> frozenset[str]:
        from ..reading.options.stances import names_in_use

        return frozenset(names_in_use(record, library.options(record), library.terms))

    return record.kept(frozenset[str], read, "names in use", library.terms.language, record.status)


def _with_aliases(names: set[str], package: Dependency) -> set[str]:
    """Adds a package's other names to those that a record used. `migrate` is no alias of `golang-migrate`."""
    return names | {alias for alias in own_spellings(package) if not any(alias in name for name in names)}


def _is_chosen(library: Library, path: str, spellings: set[str], refuser: Record, refusal: Refusal) -> bool:
    """Whether a live record says that we use the package, and so outweighs a refusal.

    An earlier one does too, as Redis may lose as a queue and stay the cache. It does not where the refusal
    ends that use, or where its record amends the earlier one.
    """
    for record in filter(_is_live, _records_for(library, path)):
        is_overruled = record in refuser.related("amends") or (
            refusal.ends_a_use and _is_earlier(library, record, refuser)
        )
        is_its_own_ban = record is refuser and refusal.is_a_ban
        if not (is_overruled or is_its_own_ban or spellings.isdisjoint(_names_in_use(library, record))):
            return True
    return False


def _is_earlier(library: Library, record: Record, other: Record) -> bool:
    if record.date and other.date and record.date != other.date:
        return record.date < other.date
    return record.log == other.log and library.places[record] < library.places[other]


def _finding(library: Library, path: str, package: Dependency, record: Record, refusal: Refusal) -> Finding:
    name = name_to_allow(record, path, library)
    is_doubted = any(doubt.code.endswith("-status") for doubt in record.doubts)
    way_out = (
        f"To excuse it, as JSON has no comments, put `<!-- decisions-ignore: {_CODE} -->` in {record.source}."
        if path.lower().endswith(".json")
        else f"To excuse it, end its line with a comment `decisions-allow: {name} REASON`."
    )
    sentences = (
        f"This adds `{package.name}`, which {name} ({record.title}) ruled out.",
        *["Its status is in doubt."] * is_doubted,
        *_grounds(library, record, refusal),
        "Remove it, or accept a record that chooses it.",
        way_out,
    )
    return Finding(path, package.line, _CODE, " ".join(sentences), against=record.id)


def _grounds(library: Library, record: Record, refusal: Refusal) -> Iterator[str]:
    """Yields the record's own words on why the package lost, and on what it chose."""
    from .ruled_out import ruled_out_by

    option = None if refusal.option is None else library.options(record)[refusal.option]
    loser = next((loser for loser in ruled_out_by(library, record) if loser.option == option), None)
    if loser:
        verdict = f"It rejected “{loser.name.rstrip('.:')}”" if option else "That proposal was rejected"
        yield _sentence(f"{verdict}: {loser.reason}" if loser.reason else verdict)
    if loser and loser.instead:
        yield _sentence("It chose " + " and ".join(f"“{shorten(name, 100)}”" for name in loser.instead[:3]))
    elif record.summary and record.status != "rejected":
        yield _sentence(f"It decided: {shorten(record.summary, 160)}")


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "。")) else f"{text.rstrip(',;:')}."
