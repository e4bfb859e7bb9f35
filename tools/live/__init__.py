"""Measure how well live games find mid-turn mistakes, and that they accuse no right engine."""
