"""Plan how to reach a position by legal play from a stacked deck. Nothing here talks to an engine."""
