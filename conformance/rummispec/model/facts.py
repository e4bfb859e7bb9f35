"""Positions and answers as people are shown them, and the ways in which an answer is wrong."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rummiref.tiles import JOKER, Tiles
from rummiref.wire.shapes import write_tiles

#: Words, or sets of tiles in which ``+`` marks a tile that was just played. It is only ever drawn.
Shown = str | list[list[str]]
#: A position: labels, in order, each with what it shows.
Rows = dict[str, Shown]

ANSWER, VALUE, RACK = "answer", "value", "rack"


class OfSeat(NamedTuple):
    """A topic on which each seat has a fact of its own."""

    seat: int
    topic: str = RACK

    def __str__(self) -> str:
        return f"seat {self.seat}" + ("" if self.topic == RACK else f" {self.topic}")


#: An answer, by topic.
Facts = dict[str | OfSeat, Shown]


class Difference(NamedTuple):
    about: str | OfSeat
    expected: Shown
    actual: Shown

    @property
    def topic(self) -> str:
        return self.about.topic if isinstance(self.about, OfSeat) else self.about


def as_text(shown: Shown, empty: str = "(empty)") -> str:
    return shown if isinstance(shown, str) else " | ".join(map(" ".join, shown)) or empty


def yes_no(flag: bool) -> str:
    return "yes" if flag else "no"


def numbers(values: Iterable[int]) -> str:
    return ", ".join(map(str, values)) or "none"


def signed(scores: Iterable[int]) -> str:
    return ", ".join(f"{score:+}" if score else "0" for score in scores) or "none"


def pile(tiles: Tiles) -> list[list[str]]:
    """Loose tiles, such as a rack."""
    return [write_tiles(tiles)] if tiles else []


@lru_cache(maxsize=4_096)
def in_order(tiles: Tiles) -> Tiles:
    return tuple(sorted(tiles, key=lambda tile: (tile == JOKER, tile)))
