"""Engines that only the tests and the measures use: right ones of many behaviours, and faulty ones."""
