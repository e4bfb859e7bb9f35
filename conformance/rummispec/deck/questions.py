"""A case as a question that real play can put: the position to reach, and the action to try there.

Play shows only what an engine does with a turn, and how it scores a game. So a set is asked as the turn that
lays it, its value as an opening at the threshold, and a rack's value as a game that is lost with it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from rummiref import JOKER, Action, Player, Refusal, Rules, State, Tile, Turn
from rummiref.jokers import joker_roles
from rummiref.tiles import NUMBERED, Tiles, box_with, without

from ..operations.base import UNANSWERABLE
from ..operations.check_set import LaidSet, SetValue, Valid
from ..operations.check_turn import CheckTurn, Legal
from ..operations.rack_value import FinalRack
from ..operations.score_game import Ending, ScoreGame
from ..operations.step_notation import Move, Next, with_player
from ..spec.adapting import seatable
from ..spec.options import with_values
from ..spec.scenarios import Case, Written
from .routes import WAYS, Goal, Way
from .spares import Spares

#: The others draw while a player gathers a rack, so the pool would not last for a much larger one.
_LARGEST_RACK = 40
#: With any number of players, a rack can hold this many tiles more than were dealt when the pool runs out.
_MORE = 6


class Trial(NamedTuple):
    """With no action, the route itself ends the game."""

    goal: Goal
    action: Action | None = None


def as_played(case: Case, rules: Rules, seats: Sequence[int]) -> list[Case]:
    """The case as a turn, an ending or a step. A second is asked if the first is accepted."""
    position, filed = case.position, replace(case, filed_under=case.area)
    if isinstance(position, FinalRack):
        players = Player((), opened=True), Player(position.rack, opened=True)
        ending = seatable(op := ScoreGame(), Ending(players), seats)
        return [replace(filed, op=op, position=ending, answers=())] if ending and position.rack else []
    if not isinstance(position, LaidSet):
        return [filed]
    if isinstance(case.op, SetValue):
        valid = case.op.reference(position, rules)
        turns = _openings(position.tiles, valid.value or 0, rules) if isinstance(valid, Valid) else ()
        return [replace(filed, op=CheckTurn(), position=turn, answers=()) for turn in turns]
    kept = next(tile for tile in NUMBERED if tile not in position.tiles)
    answers = tuple(
        written if isinstance(written.answer, Refusal) else written._replace(answer=Legal())
        for written in case.answers
    )
    turn = Turn(True, (), (*position.tiles, kept), (position.tiles,))
    return [replace(filed, op=CheckTurn(), position=turn, answers=answers)]


def _openings(tiles: Tiles, value: int, rules: Rules) -> Iterator[Turn]:
    """With spare sets, the poorest opening that this set makes, and the richest that falls short."""
    lacking = rules.opening_points - value
    for choices in (range(max(lacking, 0), rules.opening_points + 1), range(lacking - 1, -1, -1)):
        stock = Counter(without(box_with(rules.box_jokers), tiles))
        for points in choices:
            if (sets := Spares(stock, tiles, "run").worth(points)) is not None:
                yield Turn(False, (), (*tiles, *chain(*sets)), (tiles, *sets))
                break


def trial_of(case: Case, way: Way, seats: int, first: int, rules: Rules) -> Trial:
    """For a case from `as_played`, in a game that seat `first` starts."""
    position = case.position
    if isinstance(position, Turn):
        return _of_turn(position, way, seats, first, rules)
    if isinstance(position, Ending):
        players = position.players
        if way is not WAYS[0] and all(player.rack for player in players):  # Leave more tiles to open with.
            players = tuple(
                replace(player, rack=player.rack[: rules.rack_size + _MORE]) for player in players
            )
        return Trial(_ended(State(players), range(seats)))
    assert isinstance(position, Move)
    return _of_step(position, case.op.reference(position, rules), rules)


def _of_turn(turn: Turn, way: Way, seats: int, first: int, rules: Rules) -> Trial:
    is_crowded = sum(map(len, turn.table)) + len(turn.rack) > rules.rack_size
    players = [Player((), way.all_open)] * seats
    players[first] = Player(turn.rack, turn.opened)
    if turn.table and (is_crowded or not turn.opened):
        players[first - 1] = Player((), opened=True)
    exact = [first] if _may_go_out(turn) else []
    state = State(tuple(players), turn.table, turn=first)
    goal = Goal(state, exact, may_rotate=True, shunned=_in_play(turn, rules))
    return Trial(goal, Action("play", first, turn.table_after))


def _of_step(move: Move, answer: object, rules: Rules) -> Trial:
    state, action, turn = move.state, move.action, move.attempt
    shunned = _in_play(turn, rules)
    if state.result:
        return Trial(replace(_ended(state, ()), shunned=shunned), action)
    most_drawn = max(rules.timeout_tiles, 1) if action.type == "timeout" else 1
    drains = len(state.pool) <= most_drawn
    if isinstance(answer, Next) and answer.state.result:
        exact = list(range(len(state.players)))
    else:
        exact = [action.player] if _may_go_out(turn) else []
        for seat, player in enumerate(state.players):
            if player.opened and seat != action.player:  # Its rack matters only for a tile that is forged.
                state = with_player(
                    state, seat, rack=tuple(tile for tile in player.rack if tile in turn.forged)
                )
    for seat, player in enumerate(state.players):
        if player.opened and len(player.rack) > (most := rules.rack_size if drains else _LARGEST_RACK):
            laid_first = sorted(player.rack, key=lambda tile: tile not in turn.played)
            state = with_player(state, seat, rack=tuple(laid_first[:most]))
    if drains:
        passes = len(state.players) - (state.turns_left or len(state.players))
        last_drawer = (state.turn - passes - 1) % len(state.players)
        state = _with_two_tiles(state, last_drawer, may_split=last_drawer != action.player or not turn.played)
    else:
        state = replace(state, pool=state.pool[: most_drawn + 1])
    return Trial(Goal(state, exact, drains, may_rotate=True, shunned=shunned), action)


def _ended(state: State, exact: Sequence[int]) -> Goal:
    """A finished game. It is one in which the pool ran out, unless a player went out and the pool is left."""
    seats, sizes = len(state.players), [len(player.rack) for player in state.players]
    if 0 in sizes and (state.pool or not state.result):
        winner = sizes.index(0)
        return Goal(replace(state, turn=(winner + 1) % seats, turns_left=None), [*exact, winner])
    last_drawer = sizes.index(max(sizes))
    state = replace(state, pool=(), turn=(last_drawer + 1) % seats, turns_left=0)
    return Goal(_with_two_tiles(state, last_drawer, may_split=True), exact, drains=True)


def _with_two_tiles(state: State, seat: int, may_split: bool) -> State:
    """Whoever draws the last tile held another before. A lone tile becomes two with its sum, if it can."""
    rack = state.players[seat].rack
    if len(rack) != 1:
        return state
    used = chain(*state.table, state.pool, *(player.rack for player in state.players))
    spare = sorted(without(NUMBERED * 2, used), key=lambda tile: tile.number)
    for tile in spare if may_split else ():
        for other in spare:
            if tile != other and tile.number + other.number == rack[0].number:
                return with_player(state, seat, rack=(tile, other))
    return with_player(state, seat, rack=(*rack, *spare[:1]))


def _may_go_out(turn: Turn) -> bool:
    """Whether the rack is empty after the turn, or could be taken for empty."""
    return bool(turn.played) and set(turn.rack) <= {*turn.played, JOKER}


def _in_play(turn: Turn, rules: Rules) -> set[Tile]:
    """The tiles that could change what is right, if they were added to the table or the rack."""
    tiles = set(chain(*turn.table, *turn.table_after))
    if JOKER in tiles:
        tiles.update(*joker_roles(turn.table, rules))
    return tiles


def has_same_point(case: Case, position: object, rules: Rules) -> bool:
    """Whether the same refusal or the same end of the game is due in this position, and is as certain."""

    def point(position: object) -> object:
        try:
            answer = case.op.reference(position, rules)
        except UNANSWERABLE:
            return None
        reason = answer.reason if isinstance(answer, Refusal) else ""
        is_over = isinstance(answer, Next) and answer.state.result is not None
        return reason, is_over, bool(case.op.open_question(position, answer, rules))

    return point(position) == point(case.position)


def as_asked(case: Case, position: object) -> Case:
    """The case with the position that play reached. It keeps its written answers only if they hold there."""
    ours, written = _final_racks(position), _final_racks(case.position)
    if isinstance(position, Ending) and ours == written:
        return replace(case, position=position)
    if isinstance(position, Ending) or (isinstance(position, Move) and _ends(case) and ours != written):
        title = {"en": f"A position like {case.id}, as near as play comes"}
        return replace(case, position=position, title=title, catches="", answers=())
    holds = not any(isinstance(written.answer, Next) for written in case.answers) and all(
        _is_due(case, position, written) for written in case.answers
    )
    return replace(case, position=position, answers=case.answers if holds else ())


def _is_due(case: Case, position: object, written: Written) -> bool:
    """For a written answer that only accepts or refuses."""
    try:
        answer = case.op.reference(position, with_values(case.baseline, written.conditions))
    except UNANSWERABLE:
        return False
    return isinstance(answer, Refusal) == isinstance(written.answer, Refusal)


def _ends(case: Case) -> bool:
    return any(isinstance(written.answer, Next) and written.answer.state.result for written in case.answers)


def _final_racks(position: object) -> list[Player]:
    holder = position.state if isinstance(position, Move) else position
    players = holder.players if isinstance(holder, State | Ending) else ()
    return [replace(player, rack=tuple(sorted(player.rack))) for player in players]
