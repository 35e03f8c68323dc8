"""Where each page stands, and links that lead there."""
