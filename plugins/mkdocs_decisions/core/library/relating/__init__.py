"""Third stage: completes the relations between records, and follows their chains."""
