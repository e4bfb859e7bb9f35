"""What the scenes of several operations are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from rummiref import Refusal, Turn
from rummiref.wire.shapes import write_table, write_tiles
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
    #: For a refused turn: its sets and tiles.
    refusal: Refusal | None = None

    @property
    def badge(self) -> Html:
        return tag(f"span.verdict.{_TONES[self.accepted]}", self.verdict)


def rows(*labelled: tuple[Content, Content]) -> Html:
    items = [(tag("dt", label), tag("dd", cell)) for label, cell in labelled]
    return tag("dl.rows", items) if items else html()


def table_before(turn: Turn, voice: Voice, refusal: Refusal | None) -> Html:
    """With a ring round the tiles that a refusal says have left it."""
    table = write_table(turn.table)
    if refusal and not refusal.sets:
        changed = [place for place in range(len(table)) if place not in turn.origins]
        table = _ringed(table, changed, refusal)
    return tiles_html(table, voice.language)


def table_after(turn: Turn, voice: Voice, refusal: Refusal | None = None) -> Html:
    """With the tiles that came from the rack marked, and a ring round those that a refusal is about."""
    table = _ringed(marked_table(turn), refusal.sets, refusal) if refusal else marked_table(turn)
    return tiles_html([tiles for tiles in table if tiles], voice.language)


def _ringed(table: list[list[str]], places: Sequence[int], refusal: Refusal) -> list[list[str]]:
    wrong = write_tiles(refusal.tiles)
    return [
        [f"!{name}" if place in places and name.removeprefix("+") in wrong else name for name in names]
        for place, names in enumerate(table)
    ]


def standing(opened: bool, declined: bool, voice: Voice) -> Content:
    """A note on a player who has not opened."""
    return None if opened else html(" ", tag("small", voice("declined" if declined else "not-opened")))


def winners(seats: Sequence[int], voice: Voice) -> Html:
    return voice({0: "nobody-wins", 1: "wins"}.get(len(seats), "share-the-win"), players=voice.players(seats))
