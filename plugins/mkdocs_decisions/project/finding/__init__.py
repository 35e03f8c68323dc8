"""Finds the repository and its logs, and says what is missing."""
