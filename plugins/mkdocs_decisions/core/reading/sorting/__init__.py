"""Tells records from templates, indexes and other files."""

TEMPLATE = "a template"
INDEX = "an index"
