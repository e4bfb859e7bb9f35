"""The judge of whole games. It knows nothing of processes, so live games, matches and records all use it."""
