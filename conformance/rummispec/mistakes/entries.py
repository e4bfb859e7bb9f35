"""What a mistake is, and how one is entered in the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass, field
from inspect import unwrap
from typing import Any, cast

from rummiref import Rules

Function = Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Mistake:
    name: str
    #: The clause that the mistake breaks, and the simplest operation that can show it.
    clause: str
    op: str
    #: False where the boxed rules allow it, or never meet it.
    boxed: bool = field(repr=False)
    #: The function of the reference that it stands in for, as ``how(wrong, right, *arguments)``.
    right: Function = field(repr=False)
    wrong: Function = field(repr=False)
    how: Function = field(repr=False)

    def sentence(self, rules: Rules) -> str:
        return " ".join((self.wrong.__doc__ or self.name).split()).format_map(vars(rules))


MISTAKES: list[Mistake] = []


def _plainly(wrong: Function, *arguments: object) -> object:
    return wrong(*arguments)


def kind_of_mistake(
    op: str, right: Function, how: Function = _plainly, catalogue: list[Mistake] = MISTAKES
) -> Callable[..., Callable[[Function], None]]:
    """A decorator that takes a clause, and enters a mistake in the catalogue."""
    right = unwrap(right)  # A public function is the rule's own behind a check of its arguments.

    def decorator(clause: str, boxed: bool = True) -> Callable[[Function], None]:
        return lambda wrong: catalogue.append(Mistake(wrong.__name__, clause, op, boxed, right, wrong, how))

    return decorator


class _Changed:
    def __init__(self, rules: Rules, values: dict[str, object]) -> None:
        vars(self).update(values, _rules=rules)

    def __getattr__(self, option: str) -> object:
        return getattr(self._rules, option)


def changed(rules: Rules, **values: object) -> Rules:
    """The rules with other values. Unlike `replace`, this reads no option before the option is needed."""
    return cast(Rules, _Changed(rules, values))
