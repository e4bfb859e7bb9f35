"""From answers to outcomes: what is right, which readings fit, and what explains the failures."""
