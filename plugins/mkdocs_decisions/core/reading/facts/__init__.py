"""Works out a record's status, claims, dates and patterns from its fields."""
