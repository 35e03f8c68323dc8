"""What may run on the site: nothing that a record wrote, in its page or in a file that it links to."""
