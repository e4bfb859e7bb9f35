"""Where things are, from a language's home page."""

from urllib.parse import urlencode

from rummiref.wire.fields import Json
from rummispec.operations.notation import to_notation
from rummispec.spec.scenarios import Case, Scenario

from ..drawing.playground import QUESTIONS


def page_of(scenario: Scenario) -> str:
    """Its page under ``suite/``: a game has its own, and the others share their file's."""
    path = scenario.document.path
    if scenario.operation == "game":
        return scenario.id
    return scenario.clauses[0] if path.parent.name == "clauses" else f"{path.parent.name}-{path.stem}"


def scenario_address(scenario: Scenario) -> str:
    return f"suite/{page_of(scenario)}/#{scenario.id}"


def playground_address(case: Case) -> str | None:
    """The playground with this case's set, turn or rack, if it has one to judge."""
    name, position = case.op.name, case.position
    if name == "step":
        state, action = position["state"], position["action"]
        if (
            action["type"] != "play"
            or "seconds" in action
            or action["player"] != state["turn"]
            or state["result"]
        ):
            return None
        name, position = "check_turn", {**state["players"][state["turn"]], **state, **action}
    question = next((question for question, op in QUESTIONS.items() if op == name), None)
    return question and f"try/?{urlencode({'ask': question, **_fields(position)})}"


def _fields(position: Json) -> dict[str, str]:
    written = to_notation(position)
    names = {"tiles": "tiles", "table": "table", "rack": "rack", "table_after": "after"}
    fields = {name: written[key] for key, name in names.items() if written.get(key)}
    return fields | ({"opened": "yes"} if position.get("opened") else {})
