"""Positions, verdicts and clauses as HTML.

The playground runs this package in the browser, so it may import only the standard library and the modules
that `tools.site.bundle` packs.
"""
