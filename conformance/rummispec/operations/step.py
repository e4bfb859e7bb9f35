"""``step``: the game after one action."""

from collections import Counter
from itertools import chain

from rummiref import Rules, Turn, check_turn
from rummiref.sets import set_identity
from rummiref.tiles import without
from rummiref.wire import fields, shapes
from rummiref.wire.fields import BadMessage, Json

from .base import Difference, Facts, pile, sorted_pile, tile_order, yes_no
from .chores import FROM_NOWHERE, Copies, forged_tiles, move_with_chores
from .moves import MoveOperation, legality, marked_table
from .notation import from_notation, to_notation
from .open_questions import open_in_timeout, open_in_turn
from .scoring import describe_players, result_facts, seated, unfit_players, unseated

_STATE = {"players": [], "table": [], "pool": [], "turn": 0, "turns_left": None, "result": None}
_FLAGS = ("opened", "declined_opening")
#: Where the clock is not the point, a move comes after this long, and a timeout after this many limits.
_PROMPT_SECONDS, _LIMITS_LATE = 3, 10
_POOL_SHOWN = 8


class Step(MoveOperation):
    """A scenario writes the state and the action side by side, and for its answer only what changes."""

    name = "step"
    area = "game"

    def read_position(self, written: Json) -> Json:
        state = {**_STATE, **from_notation(written)}
        state["players"] = seated(state["players"])
        return self.position(state, state.pop("action"))

    def position(self, state: Json, action: Json) -> Json:
        return {"state": state, "action": {"type": action["type"], "player": state["turn"], **action}}

    def write_position(self, position: Json) -> Json:
        state = {key: value for key, value in position["state"].items() if value != _STATE[key]}
        return to_notation({**state, "players": unseated(state["players"]), "action": position["action"]})

    def read_answer(self, written: Json, position: Json) -> Json:
        if not written["legal"]:
            return written
        state, action, changes = position["state"], position["action"], from_notation(written)
        seat, draws = int(state["turn"]), changes.get("draws", [])
        if not 0 <= seat < len(state["players"]):
            raise BadMessage(f"there is no seat {seat} to move")
        if not Counter(draws) <= Counter(state["pool"]):
            raise BadMessage("names a tile that is not in the pool", "draws")
        table = changes.get("table", action["table_after"] if action["type"] == "play" else state["table"])
        players = list(state["players"])
        rack = _without([*players[seat]["rack"], *chain(*state["table"]), *draws], list(chain(*table)))
        players[seat] = {
            **players[seat],
            "rack": rack,
            **{key: changes[key] for key in _FLAGS if key in changes},
        }
        after = {
            "players": players,
            "table": table,
            "pool": _without(state["pool"], draws),
            "turn": changes.get("turn", (seat + 1) % len(players)),
            "turns_left": changes.get("turns_left", state["turns_left"]),
            "result": changes.get("result"),
        }
        return {"legal": True, "state": after}

    def write_answer(self, answer: Json, position: Json) -> Json:
        if not answer["legal"]:
            return super().write_answer(answer, position)
        after, usual = answer["state"], self.read_answer({"legal": True}, position)["state"]
        seat, pool = position["state"]["turn"], position["state"]["pool"]
        changes = {
            key: after[key] for key in ("table", "turn", "turns_left", "result") if after[key] != usual[key]
        }
        player, was = after["players"][seat], usual["players"][seat]
        changes |= {key: player[key] for key in _FLAGS if player[key] != was[key]}
        if draws := pool[: len(pool) - len(after["pool"])]:
            changes["draws"] = draws
        return {"legal": True, **to_notation(changes)}

    def area_of(self, position: Json) -> str:
        action = position["action"]
        return "timing" if action["type"] == "timeout" or "seconds" in action else "game"

    def turn(self, position: Json) -> Turn | None:
        state, action = position["state"], position["action"]
        if "table_after" not in action or not 0 <= action["player"] < len(state["players"]):
            return None
        player = state["players"][int(action["player"])]
        return shapes.read_turn({**player, "table": state["table"], "table_after": action["table_after"]})

    def unfit(self, position: Json, in_suite: bool) -> str | None:
        state, action = position["state"], position["action"]
        if not 0 <= action["player"] < len(state["players"]):
            return f"there is no seat {action['player']} to act"
        if state["result"] is None:
            if not all(player["rack"] for player in state["players"]):
                return "a rack is empty, so the game is over and has a result"
            if not state["pool"] and state["turns_left"] is None:
                return "the pool is empty, so turns_left is needed"
            if action["type"] == "draw" and not state["pool"]:
                return "an engine may take a draw on an empty pool as a pass, so it is never asked"
        return unfit_players(state["players"], in_suite)

    def open_question(self, position: Json, answer: Json, rules: Rules) -> str | None:
        state, action, turn = position["state"], position["action"], self.turn(position)
        if turn is None or state["result"] or action["player"] != state["turn"]:
            return None
        if action["type"] == "play":
            return open_in_turn(turn, rules)
        if forged_tiles(turn):
            return "a timeout with a forged tile may be refused, or undone and penalised"
        if "seconds" in action and action["seconds"] == rules.turn_seconds:
            return "at the very limit, time may be up or not"
        if (
            answer["legal"]
            and not answer["state"]["players"][state["turn"]]["rack"]
            and check_turn(turn, rules)
        ):
            return "the player was too late to go out, but is left with no tile and none to draw"
        return open_in_timeout(turn, rules)

    def request(self, position: Json, rules: Rules) -> Json:
        state, action, copies = position["state"], dict(position["action"]), Copies()
        table = [copies(tiles) for tiles in state["table"]]
        # The mover's tiles come next, so that only a forged tile can be a copy b without its copy a.
        seats = sorted(range(len(state["players"])), key=lambda seat: seat != action["player"])
        racks = {seat: copies(state["players"][seat]["rack"]) for seat in seats}
        players = [{**player, "rack": racks[seat]} for seat, player in enumerate(state["players"])]
        late = action["type"] == "timeout"
        limit = rules.turn_seconds
        action.setdefault("seconds", limit * _LIMITS_LATE if late else min(_PROMPT_SECONDS, limit))
        if turn := self.turn(position):
            action |= move_with_chores(turn, table, racks[action["player"]], rules, FROM_NOWHERE in position)
        return {
            "state": {**state, "players": players, "table": table, "pool": copies(state["pool"])},
            "action": action,
        }

    def read_reply(self, reply: Json) -> Json:
        if not fields.field(reply, "legal", fields.boolean):
            return {"legal": False}
        return {"legal": True, "state": shapes.write_state(fields.field(reply, "state", shapes.read_state))}

    def describe(self, position: Json) -> Facts:
        state, action = position["state"], position["action"]
        facts: Facts = {**describe_players(state["players"]), "table": state["table"]}
        if len(state["pool"]) > _POOL_SHOWN:
            facts[f"pool (next of {len(state['pool'])})"] = pile(state["pool"][:_POOL_SHOWN])
        else:
            facts["pool"] = pile(state["pool"])
        if state["result"]:
            facts["game"] = "over"
        elif state["turns_left"]:
            facts["turns left"] = str(state["turns_left"])
        facts["action"] = f"{action['type']} by seat {action['player']}"
        if "seconds" in action:
            facts["action"] = f"{facts['action']}, after {action['seconds']} seconds"
        if action["player"] != state["turn"]:
            facts["seat to move"] = str(state["turn"])
        if turn := self.turn(position):
            facts["table after"] = marked_table(turn)
        return facts

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        facts: Facts = {"answer": legality(answer)}
        if not answer["legal"]:
            return facts
        state = answer["state"]
        facts["players"] = str(len(state["players"]))
        for seat, player in enumerate(state["players"]):
            facts[f"seat {seat}"] = sorted_pile(player["rack"])
            facts[f"seat {seat} opened"] = yes_no(player["opened"])
            if rules.declined_opening_penalty is not None:
                facts[f"seat {seat} declined"] = yes_no(player["declined_opening"])
        facts["table"] = sorted(_in_order(tiles, rules) for tiles in state["table"])
        facts["pool"] = sorted_pile(state["pool"]) if rules.draw_order == "any" else pile(state["pool"])
        facts["game"] = "over" if state["result"] else "goes on"
        if state["result"]:
            return facts | result_facts(state["result"])
        facts["seat to move"] = str(state["turn"])
        facts["turns left"] = "not counting yet" if state["turns_left"] is None else str(state["turns_left"])
        return facts

    def differences(self, position: Json, expected: Json, actual: Json, rules: Rules) -> list[Difference]:
        if expected["legal"] and actual["legal"]:
            if rules.draw_order == "any":
                expected = _drawing_as(expected, actual["state"]["pool"], position["state"])
            if actual["state"]["turns_left"] is None:
                expected = {"legal": True, "state": {**expected["state"], "turns_left": None}}
        return super().differences(position, expected, actual, rules)


def _drawing_as(expected: Json, pool: list[str], before: Json) -> Json:
    """The expected answer with the tiles that the engine drew, if it drew the right number from the pool."""
    state = expected["state"]
    if len(pool) != len(state["pool"]) or not Counter(pool) <= Counter(before["pool"]):
        return expected
    players, seat = list(state["players"]), int(before["turn"])
    players[seat] = {**players[seat], "rack": _without([*players[seat]["rack"], *state["pool"]], pool)}
    return {"legal": True, "state": {**state, "players": players, "pool": pool}}


def _in_order(names: list[str], rules: Rules) -> list[str]:
    """A set as laid if its order matters, and sorted if not."""
    tiles = fields.tiles(names)
    order_is_free = set_identity(tiles, rules) == set_identity(tiles[::-1], rules)
    return sorted(names, key=tile_order) if order_is_free else names


def _without(tiles: list[str], removed: list[str]) -> list[str]:
    return shapes.write_tiles(without(fields.tiles(tiles), fields.tiles(removed)))
