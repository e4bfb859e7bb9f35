"""One function for each operation of the protocol: a request and the rules in, a reply out."""

from collections.abc import Callable
from random import Random

from .. import dealing, game, match, scoring, sets, solver, turns
from ..refusals import Refusal
from ..rules import Rules
from ..solver.bot import some_play
from . import possible, shapes
from .fields import Json, boolean, field, integers, list_of, optional, tiles, wrong

_RANDOM = Random()


def check_set(request: Json, rules: Rules) -> Json:
    laid = field(request, "tiles", tiles)
    if refusal := sets.check_set(laid, rules):
        return {"valid": False, **shapes.write_refusal(refusal)}
    return {"valid": True, "value": sets.set_value(laid, rules)}


def check_turn(request: Json, rules: Rules) -> Json:
    turn = shapes.read_turn(request)
    possible.require_table(turn.table, rules, turn.rack)
    if refusal := turns.check_turn(turn, rules):
        return {"legal": False, **shapes.write_refusal(refusal)}
    return {"legal": True}


def rack_value(request: Json, rules: Rules) -> Json:
    rack = field(request, "rack", tiles)
    possible.require_copies(rules, rack)
    return {"value": scoring.rack_value(rack, rules)}


def score_game(request: Json, rules: Rules) -> Json:
    players = field(request, "players", list_of(shapes.read_player))
    possible.require_players(players, rules)
    return shapes.write_result(scoring.score_game(players, rules))


def standings(request: Json, rules: Rules) -> Json:
    games = field(request, "games", list_of(shapes.read_result))
    possible.require_sheet(games)
    if refusal := match.check_sheet(games, rules):
        return {"valid": False, **shapes.write_refusal(refusal)}
    table = match.standings(games, rules)
    return {"valid": True, "wins": list(table.wins), "points": list(table.points), "ranks": list(table.ranks)}


def shuffle(request: Json, rules: Rules) -> Json:
    return {"tiles": shapes.write_tiles(dealing.shuffle(_RANDOM, rules))}


def first_player(request: Json, rules: Rules) -> Json:
    draws = field(request, "draws", tiles)
    possible.require_seats(draws, "draws")
    possible.require_copies(rules, draws)
    first = dealing.first_player(draws, rules)
    return {"seats": list(first.seats), "redraw": first.redraw}


def deal(request: Json, rules: Rules) -> Json:
    row, picks = field(request, "tiles", tiles), field(request, "picks", list_of(integers))
    possible.require_deal(row, picks, rules)
    dealt = dealing.deal(row, picks, rules)
    return {"racks": shapes.write_table(dealt.racks), "pool": shapes.write_tiles(dealt.pool)}


def may_redeal(request: Json, rules: Rules) -> Json:
    rack = field(request, "rack", tiles)
    possible.require_copies(rules, rack)
    return {"allowed": dealing.may_redeal(rack, field(request, "started", boolean), rules)}


def step(request: Json, rules: Rules) -> Json:
    state, action = field(request, "state", shapes.read_state), field(request, "action", shapes.read_action)
    possible.require_state(state, rules)
    outcome = game.step(state, action, rules)
    if isinstance(outcome, Refusal):
        return {"legal": False, **shapes.write_refusal(outcome)}
    return {"legal": True, "state": shapes.write_state(outcome)}


def best_play(request: Json, rules: Rules) -> Json:
    opened = field(request, "opened", boolean)
    table, rack = field(request, "table", list_of(tiles)), field(request, "rack", tiles)
    possible.require_table(table, rules, rack)
    after = solver.best_play(
        opened, table, rack, rules, tidy=True, goal=optional(request, "goal", _goal) or "tiles"
    )
    return {"table_after": after and shapes.write_table(after)}


def choose(request: Json, rules: Rules) -> Json:
    view = shapes.read_view(request)
    possible.require_view(view, rules)
    after = some_play(view.opened, view.table, view.rack, rules, tidy=True)
    return {"table_after": after and shapes.write_table(after)}


def _goal(value: object) -> solver.Goal:
    if value == "tiles" or value == "points":
        return value
    raise wrong('"tiles" or "points"', value)


OPERATIONS: dict[str, Callable[[Json, Rules], Json]] = {
    operation.__name__: operation
    for operation in (
        check_set,
        check_turn,
        rack_value,
        score_game,
        standings,
        shuffle,
        first_player,
        deal,
        may_redeal,
        step,
        choose,
        best_play,
    )
}
