"""The faults of some games, as a report shows them."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, NamedTuple

from ..judge.diagnosis import Diagnosis
from ..model.report import Cause
from ..spec.options import Values, with_values
from ..spec.scenarios import Case
from ..transcript import Exchange
from .events import P, event_of
from .faults import Fault


class Finding(NamedTuple, Generic[P]):
    place: P
    fault: Fault
    #: More than 1 if it also stands for faults of its kind that were not kept.
    times: int
    #: An allowed reading under which it would be right, and which the other events do not follow.
    other_reading: Values
    #: The readings that it is a fault under, where the games have shown them.
    readings: Values


def findings_among(failures: Iterable[Exchange[Case]], diagnosis: Diagnosis) -> Iterator[Finding[Any]]:
    """For those of these failures that are events of games."""
    rules, allowed, determined = diagnosis.fit.rules, diagnosis.allowed, diagnosis.determined
    for failure in failures:
        if (event := event_of(failure)) and (fault := event.fault(rules)):
            rulings = [option for option in event.options_read(rules) if allowed.get(option, ())[1:]]
            others = ({ruling: reading} for ruling in rulings for reading in allowed[ruling])
            escape = next((other for other in others if not event.fault(with_values(rules, other))), {})
            readings = {ruling: determined[ruling] for ruling in rulings if ruling in determined}
            yield Finding(event.place, fault, failure.times, escape, readings)


def findings_by_cause(diagnosis: Diagnosis) -> list[tuple[Cause, list[Finding[Any]]]]:
    return [(cause, list(findings_among(failures, diagnosis))) for cause, failures in diagnosis.causes]
