"""Working with some of the option values in `Rules`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rummiref import Rules
from rummiref.options import Value

from ..wording import literal

#: Some options, each with a value.
Values = Mapping[str, Value]
#: Some rulings, each with the readings that count.
Allowed = Mapping[str, Sequence[str]]


def with_values(rules: Rules, values: Mapping[str, Any]) -> Rules:
    return replace(rules, **values)


def changes(values: Values, baseline: Rules) -> dict[str, Value]:
    return {} if values == (usual := vars(baseline)) else dict(values.items() - usual.items())


def other_readings(rules: Rules, allowed: Allowed) -> Iterator[tuple[str, str, Rules]]:
    """Each allowed reading that these rules do not follow: its ruling, itself, and the rules with it."""
    for option, readings in allowed.items():
        for reading in readings:
            if reading != getattr(rules, option):
                yield option, reading, with_values(rules, {option: reading})


def spell(values: Mapping[str, object]) -> str:
    return " and ".join(f"{option}: {literal(value)}" for option, value in values.items())
