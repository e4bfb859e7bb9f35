"""Random games, sets and moves. Each operation makes its own positions from these."""
