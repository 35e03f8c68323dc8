"""Which record a file is: its name, its number, its id, and what it translates."""

from __future__ import annotations

import posixpath
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterator

from msgspec.structs import replace

from ...model import Name, Record, joined
from ...problems import Finding
from ...reading.naming.names import LANGUAGE, parse_name, series_prefixes, split_language, stem_of
from ...words.folding import squeezed


def names_of(paths: list[str]) -> tuple[dict[str, Name], set[str]]:
    """Each file's name, or its folder's where it has one of its own; and the files that do."""
    folders: dict[str, list[str]] = defaultdict(list)
    for path in sorted(paths):
        folders[posixpath.dirname(path)].append(path)
    prefixes = series_prefixes(stem_of(path) for path in (*paths, *folders))
    names = {path: parse_name(stem_of(path), prefixes) for path in paths}
    parents = {
        parent for path in paths if names[path].ordered for parent in _ancestors(posixpath.dirname(path))
    }
    mains = set()
    for folder, files in folders.items():
        if not folder or folder in parents:
            continue
        own = parse_name(stem_of(folder), prefixes)
        siblings = set(files)
        originals = {path: names[path] for path in files if not _original_of(path, siblings)}
        main = _main_file(own, originals)
        for path in files if main else ():
            if main in (path, _original_of(path, siblings)):
                language = split_language(stem_of(path))[1] if path != main else ""
                names[path] = own._replace(stem=f"{own.stem}.{language}") if language else own
                mains.add(path)
    return names, mains


def _ancestors(folder: str) -> list[str]:
    parts = folder.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def _original_of(path: str, paths: Container[str]) -> str | None:
    """The file that `path` translates: `x.md` for `x.zh.md`, `zh/x.md` or, with no `x.md`, `x.en.md`."""
    folder, file = posixpath.split(path)
    stem, suffix = posixpath.splitext(file)
    base, language = split_language(stem)
    candidates = []
    if language:
        joiner = stem[len(base)]
        candidates += [posixpath.join(folder, f"{base}{ending}{suffix}") for ending in ("", f"{joiner}en")]
    parts = path.split("/")
    for index, part in enumerate(parts[:-1]):
        if LANGUAGE.fullmatch(part):
            candidates += [
                "/".join([*parts[:index], *instead, *parts[index + 1 :]]) for instead in ([], ["en"])
            ]
    return next((candidate for candidate in candidates if candidate != path and candidate in paths), None)


def _main_file(folder: Name, files: dict[str, Name]) -> str | None:
    """The file that speaks for a folder which is one record's own. `files` are its Markdown files."""
    others = [
        name
        for name in files.values()
        if name.ordered and (name.number, name.date) != (folder.number, folder.date)
    ]
    if others or (folder.number and 1900 < folder.number < 2100 and not folder.rest):
        return None
    if folder.ordered and sum(name.ordered for name in files.values()) > 1:
        return None
    preferred: Collection[str] = (
        "readme",
        "index",
        "adr",
        "decision",
        "record",
        squeezed(folder.stem),
        squeezed(folder.rest),
    )
    for wanted in preferred if folder.ordered else ("readme", "index"):
        for path, name in files.items():
            if squeezed(name.stem) == wanted:
                return path
    if folder.ordered and len(files) == 1:
        return next(iter(files))
    return next((path for path, name in files.items() if name.ordered and folder.ordered), None)


def identified(records: list[Record], prefix: str) -> list[Record]:
    """Returns the records with their ids, and with each translation joined to its original."""
    translated = _translations([record for record in records if not record.entry])
    originals = {record: original for record, (original, _) in translated.items()}
    groups = _by_number(records, originals)
    ids = _ids(groups, translated, prefix)
    duplicates: dict[Record, list[Finding]] = defaultdict(list)
    for record, finding in (found for group in groups for found in _duplicates(list(group), ids)):
        duplicates[record].append(finding)
    versions: dict[Record, list[str]] = defaultdict(list)
    for record, original in originals.items():
        versions[original].append(record.key)
    made = (
        replace(
            record,
            id=ids[record],
            original_key=originals[record].key if record in originals else "",
            language=translated[record][1] if record in translated else "",
            translation_keys=tuple(versions.get(record, ())),
            findings=(*record.findings, *duplicates.get(record, ())),
        )
        for record in records
    )
    return list(joined(made).values())


def _translations(records: list[Record]) -> dict[Record, tuple[Record, str]]:
    """Returns the original and the language of each translation."""
    by_path = {record.path: record for record in records}
    first: dict[tuple[str, str], Record] = {}
    found: dict[Record, tuple[Record, str]] = {}
    for record in records:
        base, language = split_language(stem_of(record.path))
        original = by_path.get(_original_of(record.path, by_path) or "")
        dotted = bool(language) and stem_of(record.path)[len(base)] == "."
        if not original and dotted:  # `x.de.md` and `x.fr.md`, with neither `x.md` nor `x.en.md`
            original = first.setdefault((posixpath.dirname(record.path), base), record)
        if original and original is not record and (dotted or not language or record.name.ordered):
            found[record] = original, language or next(filter(LANGUAGE.fullmatch, record.path.split("/")), "")
    for record in list(found):  # a translation of a translation is one of the original
        seen = {record}
        while record in found and found[record][0] in found:
            further = found[found[record][0]][0]
            found[record] = further, found[record][1]
            if further in seen:
                del found[record]
            seen.add(further)
    return found


def _by_number(records: list[Record], originals: dict[Record, Record]) -> list[dict[Record, str]]:
    """Groups the records that would have one id, each with its digits if it may go by those.

    In a log that is one file, `Q-1` beside `D-1` always goes by its stem.
    """
    series = Counter(record.name.series for record in records if record.entry and record.name.digits)
    main = "" if "" in series else max(series, key=series.__getitem__, default="")
    groups: dict[tuple[str, str], dict[Record, str]] = defaultdict(dict)
    for record in records:
        if record not in originals or record.folder != originals[record].folder:
            digits = record.name.digits if not record.entry or record.name.series == main else ""
            groups[record.folder, digits.lstrip("0") if digits else f"/{record.name.stem}"][record] = digits
    return list(groups.values())


def _ids(
    groups: list[dict[Record, str]], translated: dict[Record, tuple[Record, str]], prefix: str
) -> dict[Record, str]:
    """Gives each the number as it is spelt, else the stem; and the stem again where two share a number."""
    ids: dict[Record, str] = {}
    taken: set[str] = set()

    def assign(record: Record, own: str) -> None:
        ids[record] = prefix + posixpath.join(record.folder, own)
        if ids[record] in taken:
            ids[record] = prefix + record.path + (f"/{record.name.stem}" if record.entry else "")
        taken.add(ids[record])

    for group in groups:
        for record, digits in group.items():
            assign(record, record.name.stem if len(group) > 1 else digits or record.name.stem)
    for record, (original, language) in translated.items():
        if record not in ids:
            assign(record, f"{ids[original].removeprefix(prefix).rpartition('/')[2]}.{language}")
    return ids


def _duplicates(group: list[Record], ids: dict[Record, str]) -> Iterator[tuple[Record, Finding]]:
    """Reports the records that share a number, unless they differ in series or version."""
    firsts: dict[tuple[str, str], Record] = {}
    for record in group if len(group) > 1 else ():
        twin = firsts.setdefault((record.name.series, record.name.version), record)
        for one, other in ((record, twin), (twin, record)) if twin is not record else ():
            where = f"Line {other.line}" if other.entry else other.source
            command = shlex.join(["decisions", "renumber", ids[one] if one.entry else one.source])
            advice = f"If this is the newer, run `{command}`" if one.code else "Rename one of them"
            yield one, one.finding("duplicate-id", 1, f"{where} has the same number or name. {advice}.")
