"""Finds a file's title and its header fields, with their places."""
