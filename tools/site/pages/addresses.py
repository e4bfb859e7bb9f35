"""Where things are, from a language's home page."""

from urllib.parse import urlencode

from rummispec.operations.check_turn import CheckTurn
from rummispec.operations.step_notation import Move
from rummispec.spec.choices import for_bots
from rummispec.spec.scenarios import Case, Scenario

from ..drawing.playground import QUESTIONS


def page_of(scenario: Scenario) -> str:
    """A scenario's page under ``suite/``: a game has its own, and the others share their file's."""
    path = scenario.document.path
    if scenario.operation == "game":
        return scenario.id
    return scenario.clauses[0] if path.parent.name == "clauses" else f"{path.parent.name}-{path.stem}"


def cases_of(scenario: Scenario) -> list[Case]:
    """Every case that has its anchor on the scenario's page."""
    return [*scenario.cases, *for_bots(scenario.cases)]


def scenario_address(scenario: Scenario) -> str:
    return f"suite/{page_of(scenario)}/#{scenario.id}"


def playground_address(case: Case) -> str | None:
    """The playground with this case's set, turn or rack, if it has one to judge."""
    op, position = case.op, case.position
    if isinstance(position, Move):
        state, action = position.state, position.action
        if action.type != "play" or action.seconds is not None or action.player != state.turn or state.result:
            return None
        op, position = CheckTurn(), position.turn
    if (question := next((key for key, name in QUESTIONS.items() if name == op.name), None)) is None:
        return None
    written = op.write_position(position)
    if question == "turn" and (
        not written.get("table_after") or written["table_after"] == written.get("table")
    ):
        return None  # The playground would ask for a move.
    names = {"tiles": "tiles", "table": "table", "rack": "rack", "table_after": "after"}
    fields = {name: written[key] for key, name in names.items() if written.get(key)}
    opened = {"opened": "yes"} if written.get("opened") else {}
    return f"try/?{urlencode({'ask': question, **fields, **opened})}"
