"""The conformance kit: load the specification, question an engine, judge it and report.

Its public surface is the ``rummispec`` command, the pytest plugin, and `rummispec.strategies`. Every other
module may change.
"""
