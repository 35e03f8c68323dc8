"""Planning `renumber`. Private."""

from __future__ import annotations

from ..core.model import Record
from ..core.problems import DecisionsError
from ..core.writing.editor import refusal
from ..core.writing.planning import next_number
from ..core.writing.renumbering import Mention, Renumbering
from ..core.writing.splices import Plan
from ..project.applying import require_possible
from ..project.branches import records_elsewhere
from .editing import read_back, saved_text
from .workspace import Workspace


def plan_renumbering(workspace: Workspace, record: Record, number: int | None) -> tuple[Plan, list[Mention]]:
    library, repository = workspace.library, workspace.project.repository
    record = record.translation_of or record
    if record.is_imported:
        raise refusal(record, f"{record.id} is imported, so it cannot be renumbered here.")
    number = _free_number(workspace, record, number)
    renumbering = Renumbering(library, record, number, lambda path: repository.existing(path) is not None)
    own = {page.source for page in library.pages}
    others = repository.holding([*renumbering.names, str(record.number)])
    sources = own | {
        path
        for path in others
        if repository.text_of(path) and not repository.is_generated(path) and not repository.ignores(path)
    }
    texts = {source: saved_text(workspace, source) for source in sorted(sources)}
    plan = renumbering.plan(texts, lambda source: source in own or workspace.scanner.is_sought(source))
    require_possible(repository, plan)
    later = read_back(workspace, plan, record)
    for old, new in later.items():
        kept = all(
            later[other] in new.related(kind)
            for kind, others in old.relations.items()
            for other in others
            if not other.is_imported
        )
        if not kept or (old is record and (new.number, new.title) != (number, old.title)):
            raise refusal(old, "After that change, this record would not read as meant. Renumber it by hand.")
    return plan, renumbering.unsure


def _free_number(workspace: Workspace, record: Record, number: int | None) -> int:
    log = next(log for log in workspace.library.logs if log.name == record.log)
    if record.number is None:
        raise DecisionsError("usage", f"{record.source} has no number to change.", received=record.source)
    if number is None:
        return next_number(
            log,
            record,
            records_elsewhere(
                workspace.project.checkout(log.checkout).repository, log, record, workspace.versions
            ),
        )
    for other in log.originals if number != record.number else ():
        if (other.folder, other.name.series, other.number) == (record.folder, record.name.series, number):
            message = f"{other.source} has the number {number}. Give none, to take the next that is free."
            raise DecisionsError("would-overwrite", message, received=str(number))
    return number
