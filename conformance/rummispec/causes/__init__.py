"""From an engine's failures to their causes. ``docs/causes.md`` describes the method."""
