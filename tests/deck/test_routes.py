"""A route is legal play that ends in its goal, however the engine deals."""

from dataclasses import replace

import pytest

from rummiref import TOURNAMENT, Player, State, parse_table, parse_tiles
from rummiref.game import step
from rummiref.tiles import BOX, without
from rummispec.deck.routes import WAYS, Goal, route_by
from rummispec.engine.dealing import DEALS_DIFFER, DRAWS_DIFFER, Dealing, Unstacked
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.games.tally import Tally
from rummispec.live.notebook import Notebook
from rummispec.live.reaching import reach
from rummispec.spec.profiles import shipped_profile
from tools.engines.behaviours import BEHAVIOURS, DEALERS, TableEngine, with_deck

PROFILE = shipped_profile("tournament")


def state(*racks, table="", pool="", **more):
    players = tuple(Player(parse_tiles(rack.lstrip("!")), not rack.startswith("!")) for rack in racks)
    return State(players, parse_table(table), parse_tiles(pool), **more)


GOALS = {
    "a small rack": Goal(state("R4 J", "!", table="R1 R2 R3", pool="K5 K6"), exact={0}),
    "not opened": Goal(state("!K9 K10 K11", "B1", table="B5 J B7"), may_rotate=True),
    "the last tile": Goal(state("R4", "K1", "B2", pool="O9", turn=1), drains=True),
    "an empty pool": Goal(state("R5 J", "K2", turns_left=1), exact={0, 1}, drains=True),
}


@pytest.mark.parametrize(
    "rules", [TOURNAMENT, replace(TOURNAMENT, opening_joker="barred", opening_sets="one")]
)
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", GOALS)
def test_a_route_is_legal_and_ends_in_its_goal(name, way, rules):
    goal = GOALS[name]
    route = route_by(way, goal, 1, rules)
    now = route.deal
    assert now.turn == 1
    assert sorted(sum((player.rack for player in now.players), now.pool)) == sorted(BOX)
    for turn in route.turns:
        now = step(now, replace(turn, table_after=now.table + (turn.table_after or ())), rules)
    seats = len(now.players)
    assert (now.turn, now.turns_left) == ((goal.state.turn + route.rotation) % seats, goal.state.turns_left)
    assert set(goal.state.table) <= set(now.table)
    assert now.pool[: None if goal.drains else len(goal.state.pool)] == goal.state.pool
    for seat, wanted in enumerate(goal.state.players):
        player = now.players[(seat + route.rotation) % seats]
        assert player.opened == wanted.opened and not without(wanted.rack, player.rack)
        assert seat not in goal.exact or len(player.rack) == len(wanted.rack)


@pytest.mark.parametrize(("dealer", "behaviour"), list(zip(DEALERS, BEHAVIOURS, strict=False)))
def test_a_live_game_reaches_a_goal_however_the_engine_deals(dealer, behaviour):
    engine, notebook = (
        TableEngine(with_deck(BEHAVIOURS[behaviour], dealer), seed=1),
        Notebook(Tally(PROFILE), PROFILE.rules),
    )
    with Session(Launch(function=engine), PROFILE) as session:
        assert reach(session, notebook, GOALS["a small rack"])
        assert sorted(engine.rack) == sorted(parse_tiles("R4 J"))
        assert engine.state.pool[:2] == parse_tiles("K5 K6")
        assert reach(session, notebook, GOALS["an empty pool"])
        assert sorted(len(player.rack) for player in engine.state.players) == [1, 2]
    assert not any(event.case.position.fault(PROFILE.rules) for event in notebook.tally.exchanges)


class IgnoresTheDeck(TableEngine):
    def deal(self, players):
        self._deck = None
        return super().deal(players)


class DrawsByChance(TableEngine):
    def deal(self, players):
        dealt = super().deal(players)
        return replace(dealt, pool=tuple(self._random.sample(dealt.pool, len(dealt.pool))))


@pytest.mark.parametrize(("kind", "skip"), [(IgnoresTheDeck, DEALS_DIFFER), (DrawsByChance, DRAWS_DIFFER)])
def test_no_deck_is_stacked_for_an_engine_that_does_not_follow_it(kind, skip):
    launch = Launch(function=kind(with_deck(BEHAVIOURS["turns"]), seed=1))
    with Session(launch, PROFILE) as session, pytest.raises(Unstacked) as error:
        Dealing.of(session, 2).pool  # noqa: B018
    assert error.value.skip == skip
