"""What holds in every game, under any rules."""

from collections import Counter
from dataclasses import replace
from itertools import chain

from hypothesis import given, settings
from hypothesis import strategies as st

import rummiref
from rummiref import BOX, JOKER, Action, Player, Refusal, Rules, State, Tile, Turn
from rummiref.rules import OPTIONS
from rummiref.tiles import COLOURS
from rummispec.generating.games import some_play

any_rules = st.builds(
    Rules,
    opening_points=st.sampled_from([0, 25, 30]),
    timeout_tiles=st.integers(1, 5),
    joker_penalty=st.sampled_from([30, 50]),
    never_opened_penalty=st.sampled_from([None, 100]),
    declined_opening_penalty=st.sampled_from([None, 200]),
    **{name: st.sampled_from(option.choices) for name, option in OPTIONS.items() if option.choices},
)
randoms = st.randoms(use_true_random=True)


def choose_action(state, rules, random):
    """A best play, a fumbled one, a timeout in the middle of one, or a draw."""
    player, seat = state.players[state.turn], state.turn
    table = some_play(player.opened, state.table, player.rack, rules) if random.random() < 0.5 else None
    if table is None:
        kind = "timeout" if random.random() < 0.2 else "draw" if state.pool else "pass"
        return Action(kind, seat, state.table)
    if random.random() < 0.6:
        return Action("play", seat, table)
    *others, last = table
    cut = random.randrange(1, len(last))
    return Action(random.choice(["play", "timeout"]), seat, (*others, last[:cut], last[cut:]))


def play_game(rules, seats, random):
    """Each state, the action taken in it, and the outcome. No game needs as many turns as the bound."""
    dealt = rummiref.deal(rummiref.shuffle(random), [(2 * n, 2 * n + 1) for n in range(seats)], rules)
    state = State(tuple(map(Player, dealt.racks)), pool=dealt.pool)
    for _ in range(1_000):
        action = choose_action(state, rules, random)
        outcome = rummiref.step(state, action, rules)
        yield state, action, outcome
        if isinstance(outcome, State):
            state = outcome
            if state.result:
                return
    raise AssertionError("the game did not end")


@settings(max_examples=25)
@given(any_rules, st.integers(2, 4), randoms)
def test_every_game_ends_with_its_tiles_conserved_and_a_valid_sheet(rules, seats, random):
    for _, _, state in play_game(rules, seats, random):
        if isinstance(state, State):
            racks = (player.rack for player in state.players)
            assert Counter(chain(state.pool, *state.table, *racks)) == Counter(BOX)
            assert not any(rummiref.check_set(tiles, rules) for tiles in state.table)
    assert sum(state.result.scores) == 0 or rules.winner_score != "losses"
    assert rummiref.check_sheet([state.result], rules) is None
    assert rummiref.step(state, Action("pass", state.turn), rules).reason == "game-over"


@settings(max_examples=15)
@given(any_rules, st.permutations(COLOURS), randoms)
def test_colours_are_interchangeable(rules, colours, random):
    swap = dict(zip(COLOURS, colours, strict=True))

    def paint(tiles):
        return tuple(tile if tile == JOKER else Tile(swap[tile.colour], tile.number) for tile in tiles)

    for state, action, _ in play_game(rules, 3, random):
        player = state.players[state.turn]
        turn = Turn(player.opened, state.table, player.rack, action.table_after)
        painted = Turn(
            turn.opened, tuple(map(paint, turn.table)), paint(turn.rack), tuple(map(paint, turn.table_after))
        )
        verdicts = [rummiref.check_turn(one, rules) for one in (turn, painted)]
        assert len({verdict and verdict.reason for verdict in verdicts}) == 1
        assert rummiref.can_open(turn.rack, rules) == rummiref.can_open(painted.rack, rules)


@settings(max_examples=15)
@given(any_rules, randoms)
def test_the_order_of_the_sets_on_the_table_means_nothing(rules, random):
    for state, action, outcome in play_game(rules, 2, random):
        if action.type == "play":
            mixed = replace(
                action, table_after=tuple(random.sample(action.table_after, len(action.table_after)))
            )
            assert isinstance(rummiref.step(state, mixed, rules), Refusal) == isinstance(outcome, Refusal)


@given(
    any_rules,
    st.lists(st.tuples(st.integers(1, 6), st.sampled_from([0, 1, 2])), min_size=2, max_size=4),
    randoms,
)
def test_scores_sum_to_zero_on_an_empty_pool(rules, seats, random):
    tiles = iter(rummiref.shuffle(random))
    players = [Player(tuple(next(tiles) for _ in range(size)), flag == 0, flag == 2) for size, flag in seats]
    result = rummiref.score_game(players, rules)
    assert sum(result.scores) == 0 or rules.winner_score != "losses"
    assert rummiref.check_sheet([result], rules) is None
