"""A result becomes blocks in ``pages/``, and `text`, `markdown` and `html` lay any blocks out."""
