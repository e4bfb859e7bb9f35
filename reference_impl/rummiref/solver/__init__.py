"""Questions that need a search."""

from .openings import can_open

__all__ = ["can_open"]
