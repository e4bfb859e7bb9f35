"""Mutation testing of the reference's rule code, with the scenarios as the only tests: docs/strength.md."""
