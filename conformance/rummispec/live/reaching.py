"""Bring a live game to a position, by a stacked deck and legal turns that are judged like any others."""

from contextlib import suppress
from dataclasses import replace

from ..deck.routes import WAYS, Goal, Route
from ..engine.dealing import Dealing, Unstacked
from ..engine.sender import ActionSender
from ..engine.session import Session
from ..model.tables import same_sets
from .game import LeaveGame, LiveGame, TurnOver
from .notebook import Notebook


def reach(session: Session, notebook: Notebook, goal: Goal) -> LiveGame | None:
    """The game at the start of the goal's turn. None if no route leads there with this engine."""
    with suppress(Unstacked):
        dealing = Dealing.of(session, len(goal.state.players))
        for way in WAYS:
            for route, deck, _, snapshot, response in dealing.games(goal, way):
                game = LiveGame(session, notebook, snapshot, response, deck)
                try:
                    _walk(game, route)
                except LeaveGame:
                    break
                if _has_arrived(game, route):
                    return game
    return None


def _walk(game: LiveGame, route: Route) -> None:
    """Raises `LeaveGame`."""
    game.check_deal()
    for turn in route.turns:
        table = game.start.table
        if game.start.turn != turn.player or game.start.is_over:
            raise LeaveGame
        if turn.table_after:
            turn = replace(turn, table_after=table + turn.table_after)
        with suppress(TurnOver):
            ActionSender(game).take(turn)
            raise LeaveGame
    if not same_sets(game.start.table, route.state.table) or game.start.pool_size != len(route.state.pool):
        raise LeaveGame


def _has_arrived(game: LiveGame, route: Route) -> bool:
    """False if the engine's draw for the first turn has changed the order of the pool."""
    return list(map(sorted, game.start.racks)) == [sorted(player.rack) for player in route.state.players]
