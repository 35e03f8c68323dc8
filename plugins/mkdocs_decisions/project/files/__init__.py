"""Reads the repository's files, on disk or at a commit, and says whose they are."""
