"""The packages that a project's manifests declare, and the names that people call them by."""
