"""What is special about a question. It shows what a run reached, and tells one bug from another."""

from collections.abc import Iterator
from itertools import chain

from rummiref import Rules, rack_value
from rummiref.jokers import moves_a_joker
from rummiref.wire import fields
from rummiref.wire.fields import Json

from ..operations.check_turn import CheckTurn
from .questions import Question

LONG_RUN, FULL_TABLE, SHORT_POOL = 8, 50, 3

CORNERS = (
    *("a joker", "two jokers", "a long run", "an opening", "a rearrangement", "a joker moved", "twin sets"),
    *("a full table", "going out", "a timeout", "a timeout that keeps tiles", "the clock", "a short pool"),
    *("the last tile drawn", "the last round", "a game ending", "a player who never opened", "a tie"),
)


def corners_of(question: Question, rules: Rules) -> frozenset[str]:
    find = _FINDERS.get(question.op.name)
    return frozenset(find(question.position, question.expected, rules) if find else ())


def _in_sets(sets: list[list[str]]) -> Iterator[str]:
    tiles = list(chain.from_iterable(sets))
    yield from CORNERS[: min(tiles.count("J"), 2)]
    if len(tiles) >= FULL_TABLE:
        yield "a full table"
    if max(map(len, sets), default=0) >= LONG_RUN:
        yield "a long run"


def _in_set(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    return _in_sets([position["tiles"]])


def _in_rack(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    yield from CORNERS[: position["rack"].count("J")]


def _in_turn(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    table, after = position["table"], position["table_after"]
    yield from _in_sets(after)
    if not position["opened"]:
        yield "an opening"
    piles = list(map(frozenset, after))
    if len(set(piles)) < len(piles) or len(set(map(frozenset, table))) < len(table):
        yield "twin sets"
    changed = [tiles for tiles in table if tiles not in after]
    if not all(any(pile.issuperset(tiles) for pile in piles) for tiles in changed):
        yield "a rearrangement"
    if answer["legal"] and sum(map(len, after)) - sum(map(len, table)) == len(position["rack"]):
        yield "going out"
    if (
        (answer["legal"] or "joker" in answer["reason"])
        and any("J" in tiles for tiles in changed)
        and moves_a_joker(CheckTurn().turn(position), rules)
    ):
        yield "a joker moved"


def _in_best_play(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    yield from _in_rack({"rack": [*position["rack"], *chain(*position["table"])]}, answer, rules)
    if not position["opened"]:
        yield "an opening"


def _in_ending(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    players = position["players"]
    yield from CORNERS[: sum(player["rack"].count("J") for player in players)]
    if not all(player["opened"] for player in players):
        yield "a player who never opened"
    totals = sorted(rack_value(fields.tiles(player["rack"]), rules) for player in players)
    if totals[0] == 0:
        yield "going out"
    elif totals[0] == totals[1] or len(answer["winners"]) > 1:
        yield "a tie"


def _in_sheet(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    if len(set(ranks := answer.get("ranks", ()))) < len(ranks):
        yield "a tie"


def _in_first_draw(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    yield from CORNERS[: position["draws"].count("J")]
    if len(answer["seats"]) > 1:
        yield "a tie"


def _in_step(position: Json, answer: Json, rules: Rules) -> Iterator[str]:
    state, action, after = position["state"], position["action"], answer.get("state")
    if "table_after" in action:
        turn = {**state["players"][action["player"]], "table": state["table"]}
        yield from _in_turn({**turn, "table_after": action["table_after"]}, answer, rules)
    if "seconds" in action:
        yield "the clock"
    if not state["pool"]:
        yield "the last round"
    if after is None:
        return
    if state["pool"] and not after["pool"]:
        yield "the last tile drawn"
    if action["type"] == "timeout":
        yield "a timeout"
        if after["table"] not in (state["table"], action["table_after"]):
            yield "a timeout that keeps tiles"
        if 0 < len(state["pool"]) < SHORT_POOL:
            yield "a short pool"
    if after["result"]:
        yield "a game ending"
        yield from _in_ending(after, after["result"], rules)


_FINDERS = {
    "check_set": _in_set,
    "check_turn": _in_turn,
    "rack_value": _in_rack,
    "may_redeal": _in_rack,
    "score_game": _in_ending,
    "standings": _in_sheet,
    "first_player": _in_first_draw,
    "step": _in_step,
    "best_play": _in_best_play,
}
