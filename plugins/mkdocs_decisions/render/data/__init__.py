"""What programs read: the index, the answers of commands, and `llms.txt`."""
