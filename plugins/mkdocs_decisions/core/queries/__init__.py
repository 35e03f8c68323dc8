"""Questions put to a library: what governs a path, what is wrong, what waits."""
