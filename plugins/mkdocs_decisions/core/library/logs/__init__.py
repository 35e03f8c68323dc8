"""First stage: makes a log of the files in one folder, and gives its records their ids."""
