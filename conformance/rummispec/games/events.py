"""An event of a game as an `Exchange`, so that it is fitted and grouped just as a scenario's answer is.

The question is whether the event may happen, and the engine's answer is that it let it happen.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from rummiref import Rules
from rummiref.options import Value
from rummiref.wire.fields import Json

from ..generating.games import Moment
from ..judge.options_read import Remembered
from ..model.facts import ANSWER, Difference, Facts
from ..operations import LIVE
from ..operations.base import Operation, Part
from ..operations.conditions import Condition
from ..operations.symptoms import Symptom
from ..spec.scenarios import Case
from ..transcript import Exchange
from .faults import Event, Fault

#: Where an event happened. Only the one who watched the game looks inside.
P = TypeVar("P")
#: How often something was tried under each set of conditions.
Tries = Counter[frozenset[Condition]]


class LiveScene(Protocol):
    """What is known of an event in a live game, and a record does not tell."""

    @property
    def game(self) -> int: ...

    def conditions(self, symptom: Symptom) -> frozenset[Condition]: ...

    def tries(self, symptom: Symptom) -> Tries:
        """The moments of all the games at which this symptom could have shown."""

    def questions(self, fault: Fault) -> Iterable[Part]:
        """The scenarios that ask what happened here, the simplest first."""


@dataclass(eq=False, slots=True)
class GameEvent(Generic[P]):
    event: Event
    place: P
    live: LiveScene | None = None
    #: Each result so far, with the options that it read.
    _results: Remembered[tuple[Mapping[str, Value], Fault | None]] = field(default_factory=Remembered)

    def fault(self, rules: Rules) -> Fault | None:
        return self._result(rules)[1]

    def options_read(self, rules: Rules) -> Mapping[str, Value]:
        return self._result(rules)[0]

    def _result(self, rules: Rules) -> tuple[Mapping[str, Value], Fault | None]:
        return self._results.worked_out(rules, lambda watched: (watched.read, self.event(watched.rules)))


@dataclass(frozen=True)
class Happened:
    numbers: Sequence[int] = ()


class InGame(Operation[GameEvent[Any], Happened | Fault]):
    """No engine is sent it."""

    name, area = "game", LIVE

    def reference(self, position: GameEvent[Any], rules: Rules) -> Happened | Fault:
        return position.fault(rules) or Happened()

    def differences(
        self, position: GameEvent[Any], expected: object, actual: object, rules: Rules
    ) -> list[Difference]:
        due, given = (answer.why if isinstance(answer, Fault) else "" for answer in (expected, actual))
        return [] if due == given else [Difference(ANSWER, due, given)]

    def details(self, answer: Happened | Fault, position: GameEvent[Any], rules: Rules) -> Facts:
        return {}

    def canonical(self, position: GameEvent[Any]) -> Json:
        return {}

    def write_reply(self, answer: Any) -> Json:
        return {"numbers": list(answer.numbers)}

    def symptom(
        self, position: GameEvent[Any], expected: Any, actual: Any, topics: list[str], rules: Rules
    ) -> Symptom:
        fault: Fault = expected
        return fault.symptom

    def conditions(self, position: GameEvent[Any], answer: object, rules: Rules) -> Iterable[Condition]:
        return position.live.conditions(answer.symptom) if position.live and isinstance(answer, Fault) else ()

    def parts(self, position: GameEvent[Any], expected: object, actual: object) -> Iterable[Part]:
        return position.live.questions(expected) if position.live and isinstance(expected, Fault) else ()

    def generate(self, random: Random, moment: Moment, rules: Rules) -> GameEvent[Any]:
        raise NotImplementedError


IN_GAME = InGame()


def as_exchange(event: GameEvent[Any], fault: Fault | None) -> Exchange[Case]:
    """`fault` is what the event is under some rules, if it is one."""
    return Exchange(Case(IN_GAME, event, IN_GAME.name), Happened(fault.numbers if fault else ()))


def event_of(exchange: Exchange[Case]) -> GameEvent[Any] | None:
    position = exchange.case.position
    return position if isinstance(position, GameEvent) else None
