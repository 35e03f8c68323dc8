"""What an agent must know before it starts: which few records, and which of their words."""
