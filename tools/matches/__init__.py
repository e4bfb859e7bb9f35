"""Measures of `rummispec match`."""
