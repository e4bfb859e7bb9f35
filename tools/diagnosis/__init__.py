"""Measure the diagnosis on engines whose mistakes are known. ``docs/strength.md`` has the method."""
