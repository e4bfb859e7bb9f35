"""The benchmarks: ``python -m benchmarks [NAME...]``.

Each module here is one benchmark, found by its name. Its ``run()`` yields `support.rows.Row` values.
"""
