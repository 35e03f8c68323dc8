"""Writes files: records, edits, set-up, exports and copies of indexes."""
