"""The pages of a site, with their templates and assets."""
