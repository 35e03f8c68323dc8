"""Runs git, and answers questions about commits, branches and remotes."""
