"""Which record a file is: its name, its number, its id, and what it translates."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence

from msgspec.structs import replace

from ...model import Name, Record, code_key, joined
from ...problems import Finding
from ...reading.naming.codes import is_a_records_slug
from ...reading.naming.names import (
    LANGUAGE,
    parse_name,
    series_prefixes,
    split_language,
    stem_of,
    with_more_numbers,
    with_one_number,
)
from ...words.folding import squeezed

_OPENING = 2000  # characters of a file, in which its title stands


def names_of(texts: Mapping[str, str]) -> tuple[dict[str, Name], set[str]]:
    """Each file's name, or its folder's where it has one of its own; and the files that do."""
    paths = list(texts)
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
    return _with_serials_settled(names, texts, prefixes), mains


def _with_serials_settled(
    names: dict[str, Name], texts: Mapping[str, str], prefixes: Collection[str]
) -> dict[str, Name]:
    """Decides for each name whether a second number is part of its id, or opens its words.

    It is part if the title spells the id so, if `412-01` is beside `412-12`, or if most names have a padded
    one. So `0007-12-factors` and a lone `0019-04-storage` keep their first numbers.
    """
    padded = {name.digits: name.lead for name in names.values() if name.lead}
    leads = Counter(padded.values())
    is_usual = len(padded) > 1 and 2 * len(padded) > sum(name.ordered for name in names.values())

    def settled(name: Name, text: str) -> Name:
        longer = name if name.lead else with_more_numbers(name)
        if not longer or (name.lead and is_usual) or leads[longer.lead] > bool(name.lead):
            return longer or name
        in_the_title = rf"(?im)^(?:#|title|id)[^\d\n]{{0,40}}{re.escape(longer.digits)}(?![\w-])"
        if re.search(in_the_title, text[:_OPENING].lstrip("\ufeff")):
            return longer
        return with_one_number(name.stem, prefixes)

    return {path: settled(name, texts[path]) for path, name in names.items()}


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
    """Groups the records that would have one id, each with that id, unless it has only its stem.

    Where a log has several series, an id has its letters: `ARCH-002`.
    """
    has_letters = len({record.name.series for record in records if record.name.digits}) > 1
    groups: dict[tuple[str, str], dict[Record, str]] = defaultdict(dict)
    for record in records:
        if record not in originals or record.folder != originals[record].folder:
            name = record.name
            letters = name.prefix.replace(" ", "-") if has_letters else ""
            own = letters + name.digits if name.digits else slug_of(record)
            key = f"{name.series}:{code_key(name.digits or own)}" if own else f"/{name.stem}"
            groups[record.folder, key][record] = own
    return list(groups.values())


def slug_of(record: Record) -> str:
    """Returns the slug that an entry with no number gives itself, in its heading or in an `id` field."""
    in_a_field = record.text_of("id") if record.entry and not record.name.digits else ""
    is_a_slug = is_a_records_slug(in_a_field) or re.fullmatch(r"[a-z]+(?:-[a-z][a-z0-9]*)+", in_a_field)
    return record.name.slug or (in_a_field if is_a_slug else "")


def former_ids(records: Sequence[Record]) -> Iterator[tuple[str, Record]]:
    """Yields the other ids that a log's records have had, in a release or before another record came.

    Those are a stem and a first number. Among the entries of a file, only the main series had its numbers.
    """
    by_file: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        by_file[record.path].append(record)
    for in_one_file in by_file.values():
        series = Counter(record.name.series for record in in_one_file if record.name.number is not None)
        main = "" if "" in series else max(series, key=series.__getitem__, default="")
        for record in in_one_file:
            name, place = record.name, record.id_in("").removesuffix(record.own_id)
            yield place + name.stem, record
            if name.number is not None and name.series == main:
                number = re.split("[-_]", name.digits)[0]
                yield place + (f"{number}.{record.language}" if record.translation_of else number), record


def _ids(
    groups: list[dict[Record, str]], translated: dict[Record, tuple[Record, str]], prefix: str
) -> dict[Record, str]:
    """Gives each its own id, else its stem; and the stem again where two would have one id."""
    ids: dict[Record, str] = {}
    taken: set[str] = set()

    def assign(record: Record, own: str) -> None:
        ids[record] = prefix + posixpath.join(record.folder, own)
        if ids[record] in taken:
            ids[record] = prefix + record.path + (f"/{record.name.stem}" if record.entry else "")
        taken.add(ids[record])

    for group in groups:
        for record, own in group.items():
            assign(record, record.name.stem if len(group) > 1 else own or record.name.stem)
    for record, (original, language) in translated.items():
        if record not in ids:
            assign(record, f"{ids[original].removeprefix(prefix).rpartition('/')[2]}.{language}")
    return ids


def sharing_a_number(records: list[Record]) -> Iterator[tuple[Record, Record]]:
    """Yields, both ways round, the pairs that would be duplicates if `records` were one log."""
    translated = _translations([record for record in records if not record.entry])
    for group in _by_number(records, {record: original for record, (original, _) in translated.items()}):
        yield from _twins(list(group))


def _twins(group: list[Record]) -> Iterator[tuple[Record, Record]]:
    """Pairs the records that share a number, unless they differ in version. A day is no number."""
    firsts: dict[str, Record] = {}
    for record in group if len(group) > 1 else ():
        name = record.name
        twin = firsts.setdefault(name.stem if name.number is None else name.version, record)
        if twin is not record:
            yield from ((record, twin), (twin, record))


def _duplicates(group: list[Record], ids: dict[Record, str]) -> Iterator[tuple[Record, Finding]]:
    """Reports the records that share a number."""
    for record, other in _twins(group):
        where = f"Line {other.line}" if other.entry else other.source
        command = shlex.join(["decisions", "renumber", ids[record] if record.entry else record.source])
        advice = f"If this is the newer, run `{command}`" if record.code else "Rename one of them"
        yield record, record.finding("duplicate-id", 1, f"{where} has the same number or name. {advice}.")
