"""What records are to each other: logs, ids, relations and look-up."""
