"""Reads the logs that were found into a library."""
