"""``rack_value``, ``score_game`` and ``standings``."""

from rummiref import Rules
from rummiref.wire import fields
from rummiref.wire.fields import Json

from .base import Facts, Operation, numbers, pile, signed
from .chores import Copies

DEALT_TILES = 14


class RackValue(Operation):
    name = "rack_value"
    area = "racks"

    def request(self, position: Json, rules: Rules) -> Json:
        return {"rack": Copies()(position["rack"])}

    def read_reply(self, reply: Json) -> Json:
        return {"value": fields.field(reply, "value", fields.integer)}

    def describe(self, position: Json) -> Facts:
        return {"rack": pile(position["rack"])}

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return {"value": str(answer["value"])}


class ScoreGame(Operation):
    name = "score_game"
    area = "scoring"

    def read_position(self, written: Json) -> Json:
        return {"players": seated(super().read_position(written)["players"])}

    def write_position(self, position: Json) -> Json:
        return super().write_position({"players": unseated(position["players"])})

    def unfit(self, position: Json, in_suite: bool) -> str | None:
        return unfit_players(position["players"], in_suite)

    def request(self, position: Json, rules: Rules) -> Json:
        copies = Copies()
        return {"players": [{**player, "rack": copies(player["rack"])} for player in position["players"]]}

    def read_reply(self, reply: Json) -> Json:
        answer = {"scores": list(fields.field(reply, "scores", fields.integers))}
        if (winners := fields.optional(reply, "winners", fields.integers)) is not None:
            answer["winners"] = list(winners)
        return answer

    def describe(self, position: Json) -> Facts:
        went_out = not all(player["rack"] for player in position["players"])
        return {
            "ending": "a player went out" if went_out else "the pool ran out",
            **describe_players(position["players"]),
        }

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        return result_facts(answer)


class Standings(Operation):
    name = "standings"
    area = "match"
    verdict = "valid"
    COLUMNS = ("wins", "points", "ranks")

    def request(self, position: Json, rules: Rules) -> Json:
        return position

    def read_reply(self, reply: Json) -> Json:
        if not fields.field(reply, "valid", fields.boolean):
            return {"valid": False}
        return {
            "valid": True,
            **{name: list(fields.field(reply, name, fields.integers)) for name in self.COLUMNS},
        }

    def describe(self, position: Json) -> Facts:
        return {
            f"game {number}": f"{signed(game['scores'])} (winning seats: {numbers(game['winners'])})"
            for number, game in enumerate(position["games"], start=1)
        }

    def facts(self, answer: Json, position: Json, rules: Rules) -> Facts:
        columns: Facts = {name: numbers(answer[name]) for name in self.COLUMNS if name in answer}
        return {"sheet": "valid" if answer["valid"] else "invalid", **columns}


def seated(players: list[Json]) -> list[Json]:
    return [{"rack": [], "opened": True, "declined_opening": False, **player} for player in players]


def unseated(players: list[Json]) -> list[Json]:
    """The reverse of `seated`: without the flags that go without saying."""
    usual = seated([{}])[0]
    return [{key: one[key] for key in usual if key == "rack" or one[key] != usual[key]} for one in players]


def unfit_players(players: list[Json], in_suite: bool) -> str | None:
    for seat, player in enumerate(players):
        if player["opened"] and player["declined_opening"]:
            return f"seat {seat} has opened, so cannot still be declining to"
        if not player["opened"] and len(player["rack"]) < (DEALT_TILES if in_suite else 1):
            return f"seat {seat} has not opened, so holds at least the {DEALT_TILES} dealt tiles"
    return None


def describe_players(players: list[Json]) -> Facts:
    def label(seat: int, player: Json) -> str:
        if player["opened"]:
            return f"seat {seat}"
        return f"seat {seat} ({'declined' if player['declined_opening'] else 'not opened'})"

    return {label(seat, player): pile(player["rack"]) for seat, player in enumerate(players)}


def result_facts(result: Json) -> Facts:
    facts: Facts = {"scores": signed(result["scores"])}
    if "winners" in result:
        facts["winning seats"] = numbers(sorted(result["winners"]))
    return facts
