"""What the scenes of several operations are made of."""

from typing import NamedTuple

from rummiref.wire.fields import Json
from rummiref.wire.shapes import read_turn
from rummispec.operations.moves import marked_table

from .markup import Content, Html, html, tag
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


def table_after(turn: Json, voice: Voice) -> Html:
    """With the tiles that came from the rack marked."""
    return voice.tiles(marked_table(read_turn(turn)))


def standing(player: Json, voice: Voice) -> Content:
    """A note on a player who has not opened."""
    if player["opened"]:
        return None
    return html(" ", tag("small", voice("declined" if player.get("declined_opening") else "not-opened")))


def winners(seats: list[int], voice: Voice) -> Html:
    return voice({0: "nobody-wins", 1: "wins"}.get(len(seats), "share-the-win"), players=voice.players(seats))
