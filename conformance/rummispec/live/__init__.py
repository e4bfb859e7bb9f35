"""Play whole games through an engine's own shuffles and moves."""
