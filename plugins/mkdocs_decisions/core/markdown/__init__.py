"""A file's front matter, blocks and spans, with their places."""
