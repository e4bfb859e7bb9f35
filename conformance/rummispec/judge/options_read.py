"""Learn which options a result depends on, and reuse it under all rules that agree on those."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar, cast

from rummiref import Rules
from rummiref.options import Value

T = TypeVar("T")


class Watched:
    """Stands in for `Rules`, and notes each option that is read."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.read: dict[str, Value] = {}

    def __getattr__(self, option: str) -> Value:
        self.read[option] = getattr(self._rules, option)
        setattr(self, option, self.read[option])
        return self.read[option]

    @property
    def rules(self) -> Rules:
        return cast(Rules, self)


class _Fork(NamedTuple):
    """The option that is read next, and what follows each value: another fork, or the result."""

    option: str
    branches: dict[object, object]


class Remembered(Generic[T]):
    """The results of one question, as a decision tree."""

    def __init__(self) -> None:
        self._top: dict[object, object] = {}

    def under(self, rules: Rules) -> T | None:
        node = self._top.get(None)
        while type(node) is _Fork:
            node = node.branches.get(getattr(rules, node.option))
        return cast("T | None", node)

    def worked_out(self, rules: Rules, work_out: Callable[[Watched], T]) -> T:
        """The result under these rules. `work_out` is called only if no earlier result holds under them."""
        if (known := self.under(rules)) is not None:
            return known
        result = work_out(watched := Watched(rules))
        branches, key = self._top, cast(object, None)
        for option, value in watched.read.items():
            branches, key = cast(_Fork, branches.setdefault(key, _Fork(option, {}))).branches, value
        branches[key] = result
        return result
