"""Results as JSON files: writing them, reading them back, and upgrading those of earlier releases."""
