"""The rules site: Markdown generated from ``spec/``, then built by MkDocs."""
