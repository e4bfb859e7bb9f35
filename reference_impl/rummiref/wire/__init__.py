"""The reference engine behind the wire protocol."""
