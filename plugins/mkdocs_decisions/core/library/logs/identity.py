"""Which record a file is: its name, its number, its id, and what it translates."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Container

from ...model import Name, Record
from ...reading.naming.names import LANGUAGE, parse_name, series_prefixes, split_language, stem_of
from ...reading.naming.titles import Title
from ...reading.sorting import record_or_not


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
        main = record_or_not.main_file(own, originals)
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
    return next((each for each in candidates if each != path and each in paths), None)


def give_number(record: Record, title: Title) -> None:
    """The number in the file's name; failing that, the one in the heading or an `id` field."""
    name = record.name
    stated = re.fullmatch(r"(?i)(?:adr[-_ ]?)?([0-9]{1,6})", record.text_of("id"))
    digits = name.digits or title.digits or (stated[1] if stated else "")
    if digits:
        record.number = name.number if name.digits else int(digits)
        in_heading = title.prefix if title.digits and int(title.digits) == record.number else ""
        prefix = name.prefix.strip("-_ .") if name.series and name.digits else in_heading or "ADR"
        record.prefix = prefix.upper() if prefix.islower() else prefix
        record.code = f"{record.prefix}-{digits}"
    if name.digits and not record.entry:
        _report_other_numbers(record, {"heading": title.digits, "id": stated[1] if stated else ""})


def _report_other_numbers(record: Record, stated: dict[str, str]) -> None:
    """As when a record was copied from another, or its file was renumbered by hand."""
    for place, digits in stated.items():
        if digits and int(digits) != record.number:
            command = shlex.join(["decisions", "renumber", record.source, str(record.number)])
            message = (
                f"Its {place} says {digits}, but its file's name says {record.name.digits}. Run `{command}`."
            )
            in_heading = place == "heading" and record.heading and digits in record.heading.text
            line = record.line_of("" if in_heading else "title" if place == "heading" else "id")
            record.report("mismatched-reference", line, message)


def pair_translations(records: list[Record]) -> None:
    records = [record for record in records if not record.entry]
    by_path = {record.path: record for record in records}
    first: dict[tuple[str, str], Record] = {}
    for record in records:
        base, language = split_language(stem_of(record.path))
        original = by_path.get(_original_of(record.path, by_path) or "")
        dotted = bool(language) and stem_of(record.path)[len(base)] == "."
        if not original and dotted:  # `x.de.md` and `x.fr.md`, with neither `x.md` nor `x.en.md`
            original = first.setdefault((posixpath.dirname(record.path), base), record)
        if original and original is not record and (dotted or not language or record.name.ordered):
            record.translation_of = original
            record.language = language or next(filter(LANGUAGE.fullmatch, record.path.split("/")), "")
    for record in records:
        seen = {record}
        while record.translation_of and (further := record.translation_of.translation_of):
            record.translation_of = None if further in seen else further
            seen.add(further)
        if record.translation_of:
            record.translation_of.translations.append(record)


def give_ids(records: list[Record], prefix: str) -> None:
    """The number as it is spelt, else the stem; and the stem again where two would share a number."""
    groups: dict[tuple[str, str], list[Record]] = defaultdict(list)
    series = Counter(record.name.series for record in records if record.entry and record.name.digits)
    main = "" if "" in series else max(series, key=series.__getitem__, default="")

    def digits(record: Record) -> str:
        """In a log that is one file, `Q-1` beside `D-1` always goes by its stem."""
        return record.name.digits if not record.entry or record.name.series == main else ""

    for record in records:
        if not record.translation_of or record.folder != record.translation_of.folder:
            own = digits(record).lstrip("0") if digits(record) else f"/{record.name.stem}"
            groups[record.folder, own].append(record)
    taken: set[str] = set()

    def assign(record: Record, own: str) -> None:
        record.id = prefix + posixpath.join(record.folder, own)
        if record.id in taken:
            record.id = prefix + record.path + (f"/{record.name.stem}" if record.entry else "")
        taken.add(record.id)

    for group in groups.values():
        for record in group:
            assign(record, record.name.stem if len(group) > 1 else digits(record) or record.name.stem)
        _report_duplicates(group)
    for record in records:
        if not record.id and record.translation_of:
            assign(
                record,
                f"{record.translation_of.id.removeprefix(prefix).rpartition('/')[2]}.{record.language}",
            )


def _report_duplicates(group: list[Record]) -> None:
    """Records that share a number are duplicates, unless they differ in series or version."""
    firsts: dict[tuple[str, str], Record] = {}
    for record in group:
        twin = firsts.setdefault((record.name.series, record.name.version), record)
        for one, other in ((record, twin), (twin, record)) if twin is not record else ():
            where = f"Line {other.line}" if other.entry else other.source
            command = shlex.join(["decisions", "renumber", one.id if one.entry else one.source])
            advice = f"If this is the newer, run `{command}`" if one.code else "Rename one of them"
            message = f"{where} has the same number or name. {advice}."
            one.report("duplicate-id", 1, message)
