"""Paths that a record names, and that have since been moved or deleted."""
