"""Answer a case by playing: stack the deck, take legal turns up to its position, and try its action.

The exchange has the position that was really asked. A turn on the way that goes wrong is an exchange of its
own, and the position is then tried by another way.
"""

from collections.abc import Sequence
from dataclasses import replace

from rummiref import Action, Refusal, Rules, Turn
from rummiref.hosting import FEWEST_PLAYERS
from rummiref.scoring import score_game
from rummiref.tiles import Table, without

from ..deck.questions import as_asked, as_played, has_same_point, trial_of
from ..deck.routes import WAYS, Route
from ..model.tables import same_sets, without_sets
from ..operations.base import AnyOperation
from ..operations.check_turn import CheckTurn, Legal
from ..operations.score_game import Ending, Scores
from ..operations.step import Step
from ..operations.step_notation import Move
from ..spec.adapting import ON_THE_WAY
from ..spec.options import other_readings
from ..spec.scenarios import Case
from ..transcript import C, Exchange, Skip, WayIn
from .dealing import Dealing, Stacked, Unstacked
from .session import Session, exchange_of
from .staged_game import StagedGame, Taken

_NO_ROUTE = Skip("not-reached", "the kit found no legal game that reaches it with these deals")
_OTHER_TILES = Skip("not-reached", "the engine reordered the pool of each deck that was tried")
_NO_SUCH_MOVE = Skip("not-reached", "the engine has no such move")
_NO_CLOCK = Skip("not-reached", "in a real game only the player to move can run out of time")
_OWN_ORDER = Skip("not-reached", "the engine puts the tiles in its own order")
_HIDDEN_FLAG = Skip("not-reached", "the engine does not show declined_opening")
_BLOCKED = Skip("blocked", "a turn on the way to it went wrong")
_UNLAID = Skip("blocked", "the engine refused a single move of a legal turn")
_NO_SCORES = Skip("left-out", "the engine gives no scores")


class _OtherTiles(Exception):
    """The engine drew other tiles than the deck was stacked for."""


def answer_by_playing(session: Session, case: C) -> Exchange[C]:
    """Raises `GaveUp`."""
    origin = case.origin or case
    staging, exchange = _Staging(session, origin), Exchange(origin, skip=_NO_ROUTE)
    try:
        for question in as_played(origin, session.profile.rules, session.engine.seats):
            exchange = staging.ask(question)
            if not isinstance(exchange.answer, Legal):
                break
    except Unstacked as error:
        exchange = Exchange(origin, skip=error.skip)
    if case.id.endswith(ON_THE_WAY):
        again = (met for met in staging.met if met.case.position == case.position)
        exchange = next(again, Exchange(case, skip=_NO_ROUTE))
    return replace(exchange, on_the_way=staging.met)  # type: ignore[return-value]


class _Staging:
    def __init__(self, session: Session, origin: Case) -> None:
        self._session, self._origin, self._rules = session, origin, session.profile.rules
        #: The turns on the way that went wrong.
        self.met: list[Exchange[Case]] = []

    def ask(self, case: Case) -> Exchange[Case]:
        """`case` is from `as_played`. Raises `Unstacked`."""
        if why := self._why_not_tried(case):
            return Exchange(self._origin, skip=why)
        seats = case.op.players(case.position) or min(self._session.engine.seats or [FEWEST_PLAYERS])
        dealing, skip = Dealing.of(self._session, seats), _NO_ROUTE
        for way in WAYS:
            goal, action = trial_of(case, way, seats, dealing.first, dealing.rules)
            for stacked in dealing.games(goal, way):
                self._stacked, self._game = stacked, StagedGame(self._session, stacked)
                self._logged = self._session.log.count
                try:
                    outcome = self._walk(stacked, plays_out=not action) or self._try(case, action)
                except _OtherTiles:
                    skip = _OTHER_TILES if skip is _NO_ROUTE else skip
                    continue
                if isinstance(outcome, Exchange):
                    return outcome
                skip = skip if outcome is _NO_ROUTE else outcome
                break
        return Exchange(self._origin, skip=skip)

    def _why_not_tried(self, case: Case) -> Skip | None:
        position = case.position
        if case.op.ruled_out(position, self._rules):  # Only another reading lets its table be laid.
            return _NO_ROUTE
        if isinstance(position, Move) and position.action.type == "timeout":
            is_running = position.action.player == position.state.turn and not position.state.result
            if not is_running:
                return _NO_CLOCK
        is_movable = not case.op.is_forged(position) and all(case.op.laid(position))
        return None if is_movable or self._session.engine.moves == "turns" else _NO_SUCH_MOVE

    def _walk(self, stacked: Stacked, plays_out: bool) -> Skip | None:
        """Take the route's turns, or say why not. If it `plays_out`, it may end before its last passes."""
        game, route, drawn = self._game, stacked.route, 0
        seats, racks = len(route.deal.players), list(map(sorted, stacked.snapshot.racks))
        turns_left = seats
        if game.snapshot.table or game.snapshot.is_over or game.snapshot.pool_size != len(stacked.pool):
            raise Unstacked(Skip("unstacked", "a new game does not start with just the tiles of the deck"))
        for number, planned in enumerate(route.turns, start=1):
            seat, laid = planned.player, planned.table_after or ()
            table = game.snapshot.table + laid
            taken = game.take(replace(planned, table_after=table) if laid else planned)
            if planned.type == "draw":
                racks[seat], drawn = sorted([*racks[seat], stacked.pool[drawn]]), drawn + 1
            elif planned.type == "play":
                racks[seat] = list(without(racks[seat], sum(laid, ())))
            snapshot, is_drained = game.snapshot, drawn == len(stacked.pool)
            is_last = not racks[seat] or (route.state.turns_left == 0 and number == len(route.turns))
            has_passed = (
                snapshot.is_over if is_last else not snapshot.is_over and snapshot.turn == (seat + 1) % seats
            )
            ends_early = plays_out and is_drained and snapshot.is_over
            is_usual = taken.was_accepted and (has_passed or ends_early) and same_sets(snapshot.table, table)
            if is_usual and snapshot.pool_size == len(stacked.pool) - drawn:
                if racks == list(map(sorted, snapshot.racks)):
                    if ends_early:
                        return None
                    turns_left -= planned.type == "pass"
                    continue
                if planned.type == "draw" and _drew_another(game, seat):
                    raise _OtherTiles
            return self._meet(taken, turns_left, route.turns[: number - 1])
        return None

    def _meet(self, taken: Taken, turns_left: int, turns: Sequence[Action]) -> Skip:
        """Note a turn on the way that did not do what it should."""
        game = self._game
        if not taken.was_made and not game.response.error:
            return _UNLAID if taken.action.type == "play" else game.response.skip or _BLOCKED
        move, op = Move(game.state_before(turns_left), taken.action), Step()
        question: tuple[AnyOperation, object] = op, move
        if taken.action.type == "play" and not taken.was_accepted:
            question = CheckTurn(), move.attempt
        clause = "2.3" if taken.action.type == "draw" else "5.2" if taken.action.type == "pass" else "2.1"
        title = {"en": f"A legal turn on the way to {self._origin.id}"}
        case = Case(*question, self._origin.id + ON_THE_WAY, (clause,), title)
        self.met.append(self._exchange(case, game.answer(taken), turns))
        return _BLOCKED

    def _try(self, case: Case, planned: Action | None) -> Exchange[Case] | Skip:
        """Put the question, in a game that has reached its position. A `Skip` leaves other ways open."""
        game, route, rules = self._game, self._stacked.route, self._rules
        state = game.state(route.state.turns_left)
        if not planned:
            if game.snapshot.scores is None or any(map(game.may_have_declined, range(len(state.players)))):
                return Exchange(
                    self._origin, skip=_NO_SCORES if game.snapshot.scores is None else _HIDDEN_FLAG
                )
            scores = Scores(game.snapshot.scores, game.snapshot.winners)
            return self._exchange(as_asked(case, Ending(state.players)), scores, route.turns)

        def position_of(action: Action) -> object:
            move = Move(replace(state, result=state.result and score_game(state.players, rules)), action)
            return move if isinstance(case.position, Move) else move.attempt

        action = _placed(planned, case, route, state.table)
        if not has_same_point(case, position_of(action), rules):
            return _NO_ROUTE
        taken = game.take(action, getattr(case.op, "from_nowhere", False))
        state = game.state_before(route.state.turns_left)
        position = position_of(taken.action)
        if skip := self._why_unanswered(case, position, taken, action):
            return Exchange(self._origin, skip=skip)
        answer = game.answer(taken)
        if isinstance(position, Turn) and taken.was_accepted:
            answer = Legal()
        return self._exchange(as_asked(case, position), answer, route.turns)

    def _why_unanswered(self, case: Case, position: object, taken: Taken, planned: Action) -> Skip | None:
        game, rules = self._game, self._rules
        if game.response.error:
            return None
        if taken.action != planned and not has_same_point(case, position, rules):
            return _OWN_ORDER
        if not taken.was_made and planned.type == "play" and game.request["type"] == "move":
            # To refuse one of its moves is to refuse a turn, if every reading refuses it too.
            readings = [
                rules,
                *(other for _, _, other in other_readings(rules, self._session.profile.allowed)),
            ]
            refusals = [_is_refused(case.op, position, reading) for reading in readings]
            return None if all(refusals) else _NO_SUCH_MOVE if any(refusals) else _UNLAID
        if not taken.was_made:
            is_optional = game.request["type"] == "move" or (planned.type == "pass" and not _is_due(position))
            return _NO_SUCH_MOVE if is_optional else game.response.skip or _BLOCKED
        if isinstance(position, Move) and taken.was_accepted:
            scored = range(len(game.snapshot.racks)) if game.snapshot.is_over else ()
            if any(map(game.may_have_declined, (planned.player, *scored))):
                return _HIDDEN_FLAG
        return None

    def _exchange(self, case: Case, answer: object, turns: Sequence[Action]) -> Exchange[Case]:
        game, session = self._game, self._session
        op = case.op.in_play() if case.op.name in session.engine.ops else case.op
        case = replace(case, op=op, origin=self._origin)
        exchange = exchange_of(case, answer, game.response, session, self._logged)
        drawn = None if isinstance(case.position, Ending) else game.before.pool_size - game.snapshot.pool_size
        exchange.way_in = WayIn(self._stacked.deck, turns, {"op": "act", "action": game.request}, drawn)
        return exchange


def _drew_another(game: StagedGame, seat: int) -> bool:
    """Whether the latest turn only moved some tile from the pool to this seat."""
    before, after = game.before.racks, game.snapshot.racks
    gained = without(after[seat], before[seat])
    has_one_more = len(gained) == 1 == len(after[seat]) - len(before[seat])
    others_keep = all(
        sorted(before[other]) == sorted(rack) for other, rack in enumerate(after) if other != seat
    )
    return has_one_more and others_keep and gained[0] in game.state_before(None).pool


def _placed(planned: Action, case: Case, route: Route, table: Table) -> Action:
    """The action for the seat where the route put its player, and for the table as the engine shows it."""
    action = replace(planned, player=(planned.player + route.rotation) % len(route.deal.players))
    if planned.type not in ("play", "timeout"):
        return action
    turn = case.position.attempt if isinstance(case.position, Move) else case.position
    assert isinstance(turn, Turn)
    # The sets that the turn leaves alone keep the order that the engine gave them.
    kept = without_sets(table, turn.moved[0])
    spares = len(table) - len(turn.table)
    places = sorted(origin for origin in turn.origins if origin is not None)
    after = list(kept[:spares])
    for tiles, origin in zip(turn.table_after, turn.origins, strict=True):
        after.append(tiles if origin is None else kept[spares + places.index(origin)])
    return replace(action, table_after=tuple(after))


def _is_refused(op: AnyOperation, position: object, rules: Rules) -> bool:
    return bool(op.ruled_out(position, rules)) or isinstance(op.reference(position, rules), Refusal)


def _is_due(position: object) -> bool:
    """For a pass: whether it is the mover's, on an empty pool."""
    assert isinstance(position, Move)
    state = position.state
    return not state.pool and not state.result and position.action.player == state.turn
