"""Deal a game's deck again, and make the same moves."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from rummiref import Rules, Tile, Turn
from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS
from rummiref.tiles import SPELLINGS, Table, Tiles, box_with
from rummiref.wire import fields
from rummiref.wire.fields import BadMessage, Json, field, optional
from rummiref.wire.shapes import write_tiles

from ..engine.dealing import start_with_first
from ..engine.planner import Spot
from ..engine.sender import ActionSender
from ..engine.session import Session
from ..errors import KitError
from ..files.text import read_text
from ..model.tables import without_sets
from .game import LeaveGame, LiveGame, TurnOver
from .notebook import Notebook
from .nowhere import move_to_nowhere
from .players import SCRIPTED, Experience, Mover
from .steps import NOWHERE, WAIT, Step, read_step, write_step


class Replay(NamedTuple):
    players: int
    #: The seat that moves first.
    first: int
    deck: Tiles
    steps: Sequence[Step]


def write_replay(replay: Replay) -> Json:
    """The field of a saved game's first line."""
    written = replay._asdict() | {
        "deck": write_tiles(replay.deck),
        "steps": list(map(write_step, replay.steps)),
    }
    return {"replay": written}


def read_replay(path: Path, rules: Rules) -> Replay:
    try:
        line = json.loads(read_text(path).lstrip().partition("\n")[0])
        replay = optional(line, "replay", _read)
    except (ValueError, RecursionError) as error:
        raise KitError(f"{path}:1: this is not a game that `run` saved: {error}") from None
    if not replay:
        raise KitError(f"{path}: this game has no replay. Only an engine that takes a deck gets one.")
    if sorted(replay.deck) != sorted(box_with(rules.box_jokers)):
        raise KitError(f"{path}:1: the deck is not the box of this profile. Use the report's rerun command.")
    return replay


def _read(replay: Json) -> Replay:
    players, first = field(replay, "players", fields.integer), field(replay, "first", fields.integer)
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise BadMessage(f"must be from {FEWEST_PLAYERS} to {MOST_PLAYERS}", "players")
    steps = field(replay, "steps", lambda steps: steps if isinstance(steps, list) else [steps])
    return Replay(players, first, field(replay, "deck", fields.tiles), list(map(read_step, steps)))


def play_again(
    session: Session, notebook: Notebook, experience: Experience, replay: Replay
) -> LiveGame | None:
    """None if no game starts."""
    snapshot, response = start_with_first(session, replay.deck, replay.players, replay.first)
    if not snapshot:
        return None
    game = LiveGame(session, notebook, snapshot, response, replay.deck)
    with suppress(LeaveGame):
        game.check_deal()
        take_steps(game, experience, replay.steps)
    return game


def take_steps(game: LiveGame, experience: Experience, steps: Iterable[Step]) -> None:
    """They end at the first fault, or at a step whose tiles are not there. Raises `LeaveGame`."""
    mover = Mover(game, SCRIPTED, experience)
    for step in steps:
        try:
            _take(step, game, mover, may_forge=not experience.engine.moves_only)
        except TurnOver:
            mover = Mover(game, SCRIPTED, experience)
        if not game.is_sound:
            return


def _take(step: Step, game: LiveGame, mover: Mover, may_forge: bool) -> None:
    sender, seat = mover.sender, (game.mover + step.seat) % len(game.start.racks)
    is_mover = not game.start.is_over and seat == game.start.turn
    if step.type == NOWHERE and is_mover:
        move_to_nowhere(game, sender)
        raise LeaveGame
    if step.type in (WAIT, NOWHERE):
        mover.wait()
    elif step.type == "move" and step.tile:
        _move(step, step.tile, game, sender, seat, may_forge)
    elif step.type in ("play", "timeout") and not sender.moves_tiles:
        turn = Turn(game.has_opened(seat), game.start.table, game.start.racks[seat], _table_after(step, game))
        if turn.forged and not (may_forge and step.type == "play"):
            raise LeaveGame
        if not is_mover:
            sender.send(sender.play(seat, turn), None)
        elif step.type == "play":
            sender.offer(turn.table_after, from_nowhere=step.new_ids)
        else:
            sender.time_out(turn.table_after)
    elif step.type == "end_turn" and is_mover:
        sender.end_turn(must_accept=step.is_due)
    elif is_mover or step.type != "timeout":
        sender.simply(step.type, seat=seat)


def _table_after(step: Step, game: LiveGame) -> Table:
    try:
        return without_sets(game.start.table, step.gone) + step.come
    except ValueError:
        raise LeaveGame from None


def _move(step: Step, tile: Tile, game: LiveGame, sender: ActionSender, seat: int, may_forge: bool) -> None:
    piles = fields.table(game.snapshot.piles)
    source: Spot = "rack"
    if step.source is not None:
        if (index := _nearest([pile if tile in pile else () for pile in piles], step.source)) is None:
            raise LeaveGame
        source = index, piles[index].index(tile)
    to: Spot = "rack"
    if step.target is not None:
        index = _nearest(piles, step.target)
        to = (len(piles), 0) if index is None else (index, min(step.place, len(piles[index])))
    if source == to == "rack":
        raise LeaveGame

    if source == "rack":
        ids = [held for held in sender.rack if SPELLINGS[held] == tile]
        names = [
            name
            for name in chain(game.snapshot.rack_names[seat], *game.snapshot.rack_names)
            if SPELLINGS[name] == tile
        ]
    else:
        ids, names = [sender.piles[source[0]][source[1]]], [game.snapshot.piles[source[0]][source[1]]]
    if seat == sender.seat and not game.start.is_over:
        if ids:
            sender.move(ids[0], to)
            return
        if not may_forge or tile in chain(*piles):
            raise LeaveGame
        names = []
    sender.send(sender.shift(seat, names[0] if names else str(tile), source, to), None)


def _nearest(piles: Sequence[Tiles], wanted: Tiles) -> int | None:
    """The pile that is most like this one, of those that have any of its tiles."""

    def likeness(index: int) -> tuple[int, int]:
        return (Counter(piles[index]) & Counter(wanted)).total(), -len(piles[index])

    return max((index for index in range(len(piles)) if likeness(index)[0]), key=likeness, default=None)
