"""``rummispec audit``: judge games that were only written down."""
