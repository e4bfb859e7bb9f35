"""The exported cases, and right and wrong ways in which an engine may write its replies."""

import json
from functools import cache

from rummispec.export import export_cases
from rummispec.plan import Plan


@cache
def exported(profile):
    return json.loads(json.dumps(export_cases(Plan(profile))))


def each_value(change):
    """Makes a function that passes each value of a reply through `change`, with the name of its field."""

    def changed(value, name=""):
        if isinstance(value, dict):
            value = {key: changed(part, key) for key, part in value.items()}
            value = {key: part for key, part in value.items() if part is not None}
        elif isinstance(value, list):
            value = [changed(item, f"in {name}") for item in value]
        return change(name, value)

    return changed


def turned(*names):
    return each_value(lambda name, value: value[::-1] if name in names else value)


def left_out(*names):
    return each_value(lambda name, value: None if name in names else value)


def is_group(value):
    return len({tile[1:] for tile in value if tile != "J"}) == 1


#: No engine is wrong for these.
HABITS = {
    "lists in another order": turned("rack", "in racks", "table", "winners", "seats"),
    "groups in another order": each_value(
        lambda name, value: value[::-1] if name == "in table" and is_group(value) else value
    ),
    "copy letters": each_value(
        lambda name, value: f"{value}b" if name.startswith("in ") and isinstance(value, str) else value
    ),
    "no turns_left": left_out("turns_left", "reason"),
    "no false declined_opening": each_value(
        lambda name, value: None if name == "declined_opening" and not value else value
    ),
    "no scores in a state": each_value(
        lambda name, value: {"winners": value["winners"]} if name == "result" and value else value
    ),
}
#: These are wrong in some cases, under some rules.
SLIPS = {
    "sets backwards": turned("in table"),
    "the pool backwards": turned("pool"),
    "seats backwards": turned("players", "racks", "scores", "ranks"),
    "a tile more": each_value(lambda name, value: [*value, "K1"] if name == "rack" else value),
    "a tile less": each_value(lambda name, value: value[1:] if name == "pool" else value),
    "no winners": left_out("winners"),
    "no value": left_out("value"),
    "a value of 0": each_value(lambda name, value: 0 if name == "value" else value),
    "an error": lambda reply: {"error": "it crashed"},
    "no turn": left_out("turn"),
    "no declined_opening": left_out("declined_opening"),
    "a count from the start": each_value(lambda name, value: value or 2 if name == "turns_left" else value),
}
