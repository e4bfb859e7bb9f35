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


class Witness:
    def __init__(
        self, engine: EngineCopy, ops: Iterable[str], advance: Advance = lambda done, label: None
    ) -> None:
        self.engine, self.ops, self._advance = engine, set(ops), advance
        self.heard: dict[tuple[AnyOperation, object], Exchange[Case] | None] = {}

    def ask(self, op: AnyOperation, position: object, rules: Rules) -> Exchange[Case] | None:
        """None if the question is unfair under these rules, or cannot be asked."""
        if (op, position) not in self.heard and op.name in self.ops and not self.engine.is_spent:
            question = pose(op, position, rules)
            self.heard[op, position] = self.repeat(question) if question else None
        return self.heard.get((op, position))

    def repeat(self, case: Case) -> Exchange[Case] | None:
        self._advance(1, "causes")
        return self.engine.ask(case)

    def answers(self) -> list[Exchange[Case]]:
        return [one for one in self.heard.values() if one and is_answered(one)]
