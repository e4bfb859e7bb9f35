"""The public functions, given lists and wrong values."""

import ast
import inspect
import pickle
import random
import sys
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import TypeVar

import pytest

import rummiref as rk
from rummiref import BOX, BOXED, Action, Player, Result, State, Tile, Turn
from rummiref import parse_table as table
from rummiref import parse_tiles as tiles

RUN, RACK = table("R1 R2 R3"), tiles("K9 K10 J R4")
STATE = State((Player(RACK, True), Player(tiles("O7"))), RUN, tiles("B4 B5"))
GAMES = (Result((0,), (7, -7)),)
#: A right call of each function. Those that take rules get them too.
CALLS = {
    "parse_tiles": ("R1 J",),
    "parse_table": ("R1 J",),
    "format_tiles": (RACK,),
    "format_table": (RUN,),
    "check_set": (RACK,),
    "set_value": RUN,
    "check_turn": (Turn(True, RUN, RACK, table("R1 R2 R3 R4")),),
    "step": (STATE, Action("play", 0, table("R1 R2 R3 R4"), 1.5)),
    "can_open": (RACK,),
    "best_play": (True, RUN, RACK),
    "rack_value": (RACK,),
    "score_game": (STATE.players,),
    "check_sheet": (GAMES,),
    "standings": (GAMES,),
    "shuffle": (random.Random(),),
    "first_player": (RACK,),
    "deal": (BOX, ((0, 1), (2, 3))),
    "may_redeal": (RACK, False),
    "new_game": (2, 7),
    "player_view": (STATE, 1),
    "require_possible": (rk.player_view(STATE, 0),),
    "to_json": (Action("play", 0, RUN),),
    "from_json": (rk.Tile, "R1"),
}
#: What no argument takes, and what only some do.
NEVER = (object(), Tile("R", 14), Tile("X", []), {"R1": 1}, b"R1")
SELDOM = (None, "R1", "", -1, 99, 1.5, float("nan"), float("inf"), True, (), [None], [[]], ["R1"], RACK, RUN)
STANDARD = ("typing", "collections", "random", "dataclasses")


def keywords(name):
    names = inspect.signature(getattr(rk, name)).parameters
    return dict(zip(names, CALLS[name], strict=False)) | ({"rules": BOXED} if "rules" in names else {})


def is_record(value):
    return is_dataclass(value) and not isinstance(value, rk.Rules)


def with_lists(value):
    if is_record(value):
        return replace(value, **{one.name: with_lists(getattr(value, one.name)) for one in fields(value)})
    return list(map(with_lists, value)) if type(value) is tuple else value


def spoiled(value, wrong):
    """With each field in turn, at any depth, replaced. Of a tuple, the first item."""
    yield wrong
    if is_record(value):
        for one in fields(value):
            yield from (replace(value, **{one.name: new}) for new in spoiled(getattr(value, one.name), wrong))
    elif type(value) is tuple and value:
        yield from ((new, *value[1:]) for new in spoiled(value[0], wrong))


def test_every_public_function_is_tried():
    assert set(CALLS) == {name for name in rk.__all__ if inspect.isfunction(getattr(rk, name))}


@pytest.mark.parametrize("name", sorted(CALLS.keys() - {"shuffle"}))
def test_lists_give_what_tuples_give(name):
    function, given = pickle.loads(pickle.dumps(getattr(rk, name))), keywords(name)
    listed, expected = {key: with_lists(value) for key, value in given.items()}, function(**given)
    assert function(**listed) == function(*listed.values()) == expected


@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_value_anywhere_raises_only_a_value_error(name):
    function, given = getattr(rk, name), keywords(name)
    for key, right in given.items():
        for value in (one for wrong in NEVER for one in spoiled(right, wrong)):
            with pytest.raises(ValueError, match=f"^({key}|Action|Tile).* must be "):
                function(**given | {key: value})
        for value in (one for wrong in SELDOM for one in spoiled(right, wrong)):
            with suppress(ValueError):
                function(*(given | {key: value}).values())


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (rk.step, (STATE, Action("Play", 0)), "action.type must be 'play' or .*, not 'Play'"),
        (rk.step, (STATE, Action("draw", "0")), "action.player must be a whole number, not '0'"),
        (rk.step, (STATE, Action("draw", 0, seconds=-1)), "action.seconds cannot be negative"),
        (rk.step, (replace(STATE, turn=-1), Action("draw", -1)), "state.turn must be a seat from 0 to 1"),
        (rk.deal, (BOX, [(0, 1), (0, 1)]), "picks must give each seat two stacks of its own"),
        (rk.deal, (BOX, [(0, 1), (2, 14)]), "picks must give each seat two stacks of its own"),
        (rk.deal, (BOX[1:], [(0, 1), (2, 3)]), "row must be the whole box of 106 tiles"),
        (rk.check_set, ([Tile(colour, 14) for colour in "KRB"],), r"tiles\[0\] must be .* not \('K', 14\)"),
        (rk.check_set, ("R1 R2 R3",), "tiles must be a list or a tuple, not a string: parse_tiles"),
        (rk.check_set, (RACK, "boxed"), "rules must be of type Rules, not 'boxed'"),
        (rk.check_turn, (Turn(True, RUN, RACK, RACK),), r"turn.table_after\[0\] must be a list .*, not K9"),
        (rk.may_redeal, (RACK, "false"), "started must be True or False"),
        (rk.standings, ([],), "games cannot be empty"),
        (rk.standings, ([*GAMES, Result((0,), (0,))],), r"games\[1\] must have 2 scores"),
        (rk.check_sheet, ([Result((-1,), (-7, 7))],), r"games\[0\] names .* one who has no seat"),
        (rk.score_game, ([Player(()), Player(())],), "players has more than one empty rack"),
        (rk.can_open, (RACK * 3,), "more than 2 copies"),
        (rk.best_play, (True, table("R1 R2"), RACK), r"table\[0\] is not a valid set"),
        (rk.new_game, (5,), "players must be from 2 to 4, not 5"),
        (rk.player_view, (STATE, -1), "seat must be from 0 to 1, not -1"),
    ],
)
def test_the_error_names_the_argument_and_the_cause(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


def test_what_already_had_a_right_answer_keeps_it():
    assert rk.format_tiles(tile for tile in RACK) == "K9 K10 J R4"
    assert sorted(rk.shuffle(random)) == sorted(BOX)
    assert rk.check_set(tiles("R1 R1 R1")).clause == "0.2"
    assert rk.check_sheet([]) is None
    alone = State((Player(RACK, opened=1),), pool=tiles("B4 B5"))
    assert rk.step(alone, Action("draw", 0)).pool == tiles("B5")
    assert rk.step(STATE, Action("draw", 9)).reason == "not-your-turn"


def types_named_by(thing):
    """Each name in the annotations of a function, or of a class's fields and members, with what it means."""
    namespace = vars(sys.modules[thing.__module__])
    for node in ast.walk(ast.parse(inspect.getsource(thing))):
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            names = (name.id for name in ast.walk(annotation) if isinstance(name, ast.Name))
            yield from ((name, namespace[name]) for name in names if name in namespace)


def test_every_type_in_a_public_signature_is_exported():
    public = [inspect.unwrap(getattr(rk, name)) for name in rk.__all__]
    defined = [one for one in public if inspect.isfunction(one) or inspect.isclass(one)]
    ours = {
        name
        for thing in defined
        for name, meant in types_named_by(thing)
        if not isinstance(meant, TypeVar) and not any(name in vars(sys.modules[one]) for one in STANDARD)
    }
    assert {"Table", "Tiles", "View"} <= ours <= set(rk.__all__)
