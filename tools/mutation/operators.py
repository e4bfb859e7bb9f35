"""The ways to mutate code: cosmic-ray's, and two more for mistakes that it does not cover."""

import re
from collections.abc import Iterator
from typing import Any

from cosmic_ray import plugins
from cosmic_ray.ast import get_ast
from cosmic_ray.operators.operator import Example, Operator

#: Whether equal values are one object depends on the interpreter, and the variable operators need settings.
_UNUSED = re.compile(r"_(Eq|NotEq|LtE?|GtE?)_Is|Variable")
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}

Span = tuple[tuple[int, int], tuple[int, int]]


class OppositeFunction(Operator):  # type: ignore[misc]
    def mutation_positions(self, node: Any) -> Iterator[Span]:
        if node.type == "name" and node.value in _OPPOSITES:
            yield node.start_pos, node.end_pos

    def mutate(self, node: Any, index: int) -> Any:
        node.value = _OPPOSITES[node.value]
        return node

    @classmethod
    def examples(cls) -> tuple[Example, ...]:
        return (Example("min(x)", "max(x)"),)


class ForgetCondition(Operator):  # type: ignore[misc]
    """Drop one side of an ``and`` or an ``or``, or never take a branch."""

    def mutation_positions(self, node: Any) -> Iterator[Span]:
        for place in self._conditions(node):
            yield node.children[place].start_pos, node.children[place].end_pos

    def mutate(self, node: Any, index: int) -> Any:
        place = self._conditions(node)[index]
        if node.type in ("and_test", "or_test"):
            space = node.children[place].get_first_leaf().prefix
            node.children[place] = get_ast(f"{space}{node.type == 'and_test'}")
        else:
            node.children[place] = get_ast(f" False and ({node.children[place].get_code().strip()})")
        return node

    @staticmethod
    def _conditions(node: Any) -> range:
        if node.type in ("and_test", "or_test"):
            return range(0, len(node.children), 2)
        return {"if_stmt": range(1, 2), "test": range(2, 3)}.get(node.type, range(0))

    @classmethod
    def examples(cls) -> tuple[Example, ...]:
        return (Example("x and y", "True and y"), Example("if x: y", "if False: y"))


def operators() -> list[Operator]:
    names = sorted(name for name in plugins.operator_names() if not _UNUSED.search(name))
    return [*(plugins.get_operator(name)() for name in names), OppositeFunction(), ForgetCondition()]
