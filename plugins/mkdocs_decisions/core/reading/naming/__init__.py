"""Reads the ways in which a record is named: by its file, in its title, and in other text."""
