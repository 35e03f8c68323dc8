"""Reads rules: ours from front matter or the settings, and those of other tools from a record's body."""
