"""Tells records from templates, indexes and other files."""
