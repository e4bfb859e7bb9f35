"""What the scenes of several operations are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from rummiref import Turn
from rummispec.operations.derived_fields import marked_table
from rummispec.render.markup import Content, Html, html, tag
from rummispec.render.tiles import tiles_html

from .voice import Voice

_TONES = {True: "yes", False: "no", None: "plain"}


class Scene(NamedTuple):
    position: Html
    #: True for an acceptance, False for a refusal, and None for an answer that is neither.
    accepted: bool | None
    verdict: Html
    #: What follows from the position, or why it is refused.
    outcome: Content = None

    @property
    def badge(self) -> Html:
        return tag(f"span.verdict.{_TONES[self.accepted]}", self.verdict)


def rows(*labelled: tuple[Content, Content]) -> Html:
    items = [(tag("dt", label), tag("dd", cell)) for label, cell in labelled]
    return tag("dl.rows", items) if items else html()


def table_after(turn: Turn, voice: Voice) -> Html:
    """With the tiles that came from the rack marked."""
    return tiles_html([tiles for tiles in marked_table(turn) if tiles], voice.language)


def standing(opened: bool, declined: bool, voice: Voice) -> Content:
    """A note on a player who has not opened."""
    return None if opened else html(" ", tag("small", voice("declined" if declined else "not-opened")))


def winners(seats: Sequence[int], voice: Voice) -> Html:
    return voice({0: "nobody-wins", 1: "wins"}.get(len(seats), "share-the-win"), players=voice.players(seats))
