"""The commands, with a module for each heading of the help.

A command is declared once, by `@job.command`; the help and `decisions schema` follow from that. Its function
imports what only it needs, so that a look-up loads neither MkDocs nor anything that writes.
"""

from . import asking, changing, programs, publishing, reviewing

JOBS = (publishing.job, asking.job, reviewing.job, changing.job, programs.job)
