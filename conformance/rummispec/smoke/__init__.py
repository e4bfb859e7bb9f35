"""Tell a broken adapter from wrong rules, and name the cause."""
