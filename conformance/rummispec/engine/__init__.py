"""Talking to an engine, however it behaves."""
