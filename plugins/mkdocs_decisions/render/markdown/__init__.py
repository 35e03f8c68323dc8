"""A record's Markdown, rewritten for the place where it is published."""
