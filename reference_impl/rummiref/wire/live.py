"""``start`` and ``act``: the only operations with a memory."""

from ..game import step
from ..hosting import FEWEST_PLAYERS, MOST_PLAYERS, new_game
from ..position import State
from ..refusals import Refusal
from ..rules import Rules
from . import shapes
from .fields import BadMessage, Json, field, integer, optional, tiles
from .possible import require_box


class Host:
    """The reference in live games. It keeps one game, and takes whole turns."""

    def __init__(self) -> None:
        self._state: State | None = None

    def start(self, request: Json, rules: Rules) -> Json:
        players = field(request, "players", integer)
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise BadMessage(f"must be from {FEWEST_PLAYERS} to {MOST_PLAYERS}", "players")
        if (deck := optional(request, "deck", tiles)) is not None:
            require_box(deck, rules, "deck")
        self._state = new_game(players, optional(request, "seed", integer), rules, deck=deck)
        return {"state": shapes.write_state(self._state)}

    def act(self, request: Json, rules: Rules) -> Json:
        if self._state is None:
            raise BadMessage("there is no game: send start first")
        outcome = step(self._state, field(request, "action", shapes.read_action), rules)
        if isinstance(outcome, Refusal):
            return {"legal": False, **shapes.write_refusal(outcome), "state": shapes.write_state(self._state)}
        self._state = outcome
        return {"legal": True, "state": shapes.write_state(outcome)}
