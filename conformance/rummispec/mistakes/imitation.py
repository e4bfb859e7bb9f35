"""An engine that makes chosen mistakes.

It runs private copies of the reference's functions. They share their code with the real ones, but find each
other in namespaces of their own. So a mistake spreads as a real bug does (a wrong set check spoils turns and
games too), and no module is ever changed.
"""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from inspect import unwrap
from types import FunctionType
from typing import Any, NamedTuple

from rummiref import Refusal, Rules
from rummiref.sets import Meaning, counted_meaning
from rummiref.tiles import Tiles

from ..operations.base import AnyOperation
from . import MISTAKES
from .entries import Function, Mistake

#: The modules whose functions are copied. Searches are not, since no mistake reaches into one.
_COPIED = (
    *(f"rummiref.{name}" for name in ("sets", "turns", "opening", "jokers", "timeouts", "game", "scoring")),
    *("rummiref.match", "rummiref.dealing", "rummiref.solver.choosing", f"{__package__}."),
)
_REPLACEABLE = {mistake.right for mistake in MISTAKES}
_CHECKS = {function for function in _REPLACEABLE if function.__name__.startswith("check_")}
_WITH_RULES = {function for function in _REPLACEABLE if "rules" in function.__annotations__}

#: For each function that a mistake can stand in for, the arguments and the result of each call.
Calls = dict[Function, dict[int, tuple[tuple[object, ...], object]]]


class Imitated(NamedTuple):
    #: None if the position is impossible, or if the mistakes lead to an exception.
    answer: object
    calls: Calls


class Imitation:
    def __init__(self, uncatalogued: Iterable[Mistake] = ()) -> None:
        self._replaceable = _REPLACEABLE | {mistake.right for mistake in uncatalogued}
        self._namespaces: dict[str, dict[str, Any]] = {}
        self._active: dict[Function, tuple[Mistake, ...]] = {}
        self._record = Imitated(None, {})
        self._copy, self._entrance = cache(self._make_copy), cache(self._make_entrance)

    def answer(
        self, op: AnyOperation, position: object, rules: Rules, mistakes: Sequence[Mistake]
    ) -> Imitated:
        return self.call(type(op).reference, (op, position, rules), mistakes)

    def call(self, function: Function, arguments: Sequence[object], mistakes: Sequence[Mistake]) -> Imitated:
        self._start(mistakes)
        try:
            return self._record._replace(answer=self._linked(unwrap(function))(*arguments))
        except Exception:
            return self._record

    def would_make(self, mistake: Mistake, calls: Calls, rules: Rules, beside: Sequence[Mistake]) -> bool:
        """Whether one more mistake would change any of these calls. It is quicker than answering again."""
        self._start(beside)
        for arguments, result in calls[mistake.right].values():
            if mistake.right in _WITH_RULES:  # The call may have been made under other rules.
                arguments = (*arguments[:-1], rules)
            try:
                if not _same(self._make(mistake, arguments, result), result):
                    return True
            except Exception:
                return True
        return False

    def _start(self, mistakes: Sequence[Mistake]) -> None:
        self._active, self._record = {}, Imitated(None, {})
        for mistake in mistakes:
            self._active[mistake.right] = (*self._active.get(mistake.right, ()), mistake)

    def _make(self, mistake: Mistake, arguments: tuple[object, ...], result: object) -> object:
        """What a mistake returns for a call whose result would otherwise be this."""

        def right(*given: object) -> object:
            return result if given == arguments else self._entrance(mistake.right)(*given)

        return self._copy(mistake.how)(self._copy(mistake.wrong), right, *arguments)

    def _make_entrance(self, function: Function) -> Function:
        copy = self._copy(function) if function.__module__.startswith(_COPIED) else function

        def enter(*arguments: object, **keywords: object) -> object:
            result = right = copy(*arguments, **keywords)
            mistakes = self._active.get(function, ())
            try:
                for place, mistake in enumerate(mistakes):
                    # While a mistake is being made, its function has only the earlier mistakes.
                    self._active[function] = mistakes[:place]
                    # No mistake in a check undoes another.
                    if function not in _CHECKS or _same(result, right):
                        result = self._make(mistake, arguments, result)
            finally:
                self._active[function] = mistakes
            self._record.calls.setdefault(function, {})[id(arguments[0])] = arguments, result
            return result

        return enter

    def _linked(self, function: Function) -> Function:
        if function is counted_meaning:
            return partial(_counted_anyway, self._copy(function))
        return self._entrance(function) if function in self._replaceable else self._copy(function)

    def _make_copy(self, function: Any) -> Function:
        is_new = (module := function.__module__) not in self._namespaces
        namespace = self._namespaces.setdefault(module, {})
        if is_new:
            namespace.update(function.__globals__)
            for name, value in function.__globals__.items():
                if type(value) is FunctionType:
                    own = unwrap(value) if value.__module__ == "rummiref" else value
                    is_linked = own in self._replaceable or own.__module__.startswith(_COPIED)
                    namespace[name] = self._linked(own) if is_linked else own
        copy = FunctionType(function.__code__, namespace, None, function.__defaults__, function.__closure__)
        copy.__kwdefaults__ = function.__kwdefaults__
        return copy


def _counted_anyway(counted: Function, tiles: Tiles, rules: Rules) -> object:
    """An invalid set that a mistake has let through is worth its numbers."""
    try:
        return counted(tiles, rules)
    except ValueError:
        return Meaning("run", sum(tile.number for tile in tiles), ())


def _same(result: object, other: object) -> bool:
    return result == other or (isinstance(result, Refusal) and isinstance(other, Refusal))
