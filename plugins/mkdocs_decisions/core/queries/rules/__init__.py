"""Holds files to the rules of the records in force. `judging.py` is the way in."""
