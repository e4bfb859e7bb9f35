"""The JSON report, and everything that is rendered from it."""
