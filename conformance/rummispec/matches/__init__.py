"""Matches between bots, refereed by the reference engine."""
