"""Each language's words and grammar, as data, and look-ups in them."""
