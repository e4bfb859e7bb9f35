"""Further questions to the engine. Each is asked once, and none counts towards the verdict."""

from collections.abc import Iterable

from rummiref import Rules

from ..engine.asking import Advance
from ..engine.copy import EngineCopy
from ..judge.marking import is_answered
from ..operations.base import AnyOperation
from ..spec.scenarios import Case
from ..transcript import Exchange
from .questions import pose


class Questioner:
    def __init__(self, engine: EngineCopy | None = None, ops: Iterable[str] = ()) -> None:
        """With no engine, as for a record, no question gets an answer."""
        self.engine, self.ops = engine, set(ops)
        self.advance: Advance = lambda done, label: None
        self.heard: dict[tuple[AnyOperation, object], Exchange[Case] | None] = {}

    @property
    def is_spent(self) -> bool:
        return not self.engine or self.engine.is_spent

    def ask(self, op: AnyOperation, position: object, rules: Rules) -> Exchange[Case] | None:
        """None if the question is unfair under these rules, or cannot be asked."""
        if (op, position) not in self.heard and op.name in self.ops and not self.is_spent:
            question = pose(op, position, rules)
            self.heard[op, position] = self.repeat(question) if question else None
        return self.heard.get((op, position))

    def repeat(self, case: Case) -> Exchange[Case] | None:
        self.advance(1, "causes")
        return self.engine.ask(case) if self.engine else None

    def close(self) -> None:
        """The next question goes to a new process."""
        if self.engine:
            self.engine.close()

    def answers(self) -> list[Exchange[Case]]:
        return [exchange for exchange in self.heard.values() if exchange and is_answered(exchange)]
