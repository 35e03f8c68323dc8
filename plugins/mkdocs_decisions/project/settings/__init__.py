"""Reads our settings, and those of the site that bear on them."""
