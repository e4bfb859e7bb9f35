"""Tools for the project itself. They are not part of the distribution."""
