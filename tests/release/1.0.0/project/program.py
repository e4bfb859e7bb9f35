"""Uses every public name of release 1.0.0, with each argument by its keyword."""

from dataclasses import astuple, replace
from random import Random

from hypothesis import find, settings

import rummiref as rk
from rummispec import strategies
from rummispec.pytest_plugin import conformance

rules = rk.Rules(
    opening_points=30,
    opening_turn="ends",
    pass_stacks=True,
    draw_order="stacks",
    turn_seconds=40,
    timeout_table="keep-finished",
    timeout_tiles=3,
    joker_penalty=50,
    never_opened_penalty=100,
    declined_opening_penalty=200,
    empty_pool="one-round",
    redeal_pairs=3,
    ranking="wins-then-points",
    run_order="as-laid",
    two_way_set="highest",
    joker_release="replace",
    idle_timeout="penalty",
    lowest_tie="shared",
    unopened_at_empty_pool="flat",
    declining="detected",
    joker_first_draw="highest",
    joker_pair="not-a-double",
)
assert {rules} == {rk.TOURNAMENT} != {replace(rules, joker_penalty=30)}
assert rk.__version__.count(".") == 2

# Tiles and sets.
rack, table = rk.parse_tiles(text="K9 K10 J B2"), rk.parse_table(text="K9 K10 J")
assert rack[:3] == table[0] == (rk.Tile(colour="K", number=9), rk.Tile("K", 10), rk.JOKER)
assert (rk.format_tiles(tiles=rack), rk.format_table(table=table * 2)) == (
    "K9 K10 J B2",
    "K9 K10 J | K9 K10 J",
)
assert (len(rk.BOX), rk.format_tiles(rk.BOX[51:55])) == (106, "O13 J K1 K2")
assert rk.check_set(tiles=table[0], rules=rules) is None
assert rk.set_value(tiles=table[0], rules=rules) == 30
refusal = rk.check_set(rack[:2])
assert refusal == rk.Refusal(reason="run-too-short", clause="0.3", message=refusal.message)
assert astuple(refusal) == ("run-too-short", "0.3", refusal.message)

# A turn and a game.
turn = rk.Turn(opened=False, table=(), rack=rack, table_after=table)
assert rk.check_turn(turn=turn, rules=rules) is None
assert (turn.played.total(), turn.taken, turn.moved) == (3, (), ((), table))
assert rk.can_open(rack=rack, rules=rules)
assert rk.best_play(opened=False, table=(), rack=rack, rules=rules, tidy=True) == table
players = (rk.Player(rack=rack[:3], opened=False, declined_opening=False), rk.Player(rack[3:], True))
state = rk.State(players=players, table=(), pool=rk.BOX[:2], turn=0, turns_left=None, result=None)
after = rk.step(
    state=state, action=rk.Action(type="play", player=0, table_after=table, seconds=3), rules=rules
)
assert (
    after.result
    == rk.score_game(players=after.players, rules=rules)
    == rk.Result(winners=(0,), scores=(2, -2))
)
assert rk.step(state, rk.Action("draw", 1)).reason == "not-your-turn"

# Scores, and setting up.
assert rk.rack_value(rack=rack, rules=rules) == 71
assert rk.check_sheet(games=[after.result]) is None
assert rk.standings(games=[after.result], rules=rules) == rk.Standings(
    wins=(1, 0), points=(2, -2), ranks=(1, 2)
)
assert sorted(row := rk.shuffle(random=Random(1))) == sorted(rk.BOX)
assert rk.first_player(draws=rack[:2], rules=rules) == rk.FirstDraw(seats=(1,), redraw=False)
assert rk.deal(row=row, picks=[[0, 1], [2, 3]], rules=rules) == rk.Deal(
    racks=(row[14:28], row[:14]), pool=row[28:]
)
assert rk.may_redeal(rack=rk.BOX[:7] * 2, started=False, rules=rules)

# The kit.
for strategy, kind in [
    (strategies.tiles(), rk.Tile),
    (strategies.racks(min_size=1, max_size=3), tuple),
    (strategies.valid_sets(), tuple),
    (strategies.near_sets(), tuple),
    (strategies.tables(max_sets=2), tuple),
    (strategies.turns(rules=rules, legal=True), rk.Turn),
    (strategies.game_states(), rk.State),
]:
    assert type(find(strategy, lambda _: True, settings=settings(database=None, phases=["generate"]))) is kind

test_rules = conformance(
    engine="python adapter.py",
    profile="profile.yaml",
    preferred=False,
    readings={"run_order": "as-laid"},
    scenarios=[],
    known_failures="known-failures.yaml",
    require=["sets"],
    timeout=20,
    start_timeout=60,
    reports={"badge": "from-pytest.svg"},
)
