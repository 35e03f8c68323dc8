"""Second stage: finds the record or file that an id, a number, a name or a link stands for."""
