"""From a right answer to a pattern: its judged fields, and what a reply may leave out or reorder.

No operation's fields are named here. Each part of the reply is changed in turn, and the judge says whether
it still means the same.
"""

from collections.abc import Iterator
from typing import Any

from rummiref import Refusal, Rules
from rummiref.wire.fields import BadMessage, Json

from ..operations.base import REFUSED
from ..spec.scenarios import Case


def pattern_of(case: Case, answer: object, rules: Rules) -> Json:
    """The `reply` of an entry of `right`, with its `any_order` and `optional` if it has any."""
    op = case.op
    if isinstance(answer, Refusal):
        return {"reply": op.write_reply(REFUSED)}
    reply = op.write_reply(answer)

    def may_be(parent: Any, key: str | int, other: object) -> bool:
        value, parent[key] = parent[key], other
        try:
            return not op.differences(case.position, answer, op.read_reply(reply), rules)
        except BadMessage:
            return False
        finally:
            parent[key] = value

    def has_any_order(parent: Any, key: str | int) -> bool:
        items = parent[key]
        if not isinstance(items, list) or not items or isinstance(items[0], dict):
            return False
        return (rotated := [*items[1:], items[0]]) != items and may_be(parent, key, rotated)

    unordered = []
    for _, parent, key in list(_places(reply)):
        if has_any_order(parent, key):
            parent[key].sort()
            unordered.append(id(parent[key]))
        elif isinstance(value := parent[key], int | None) and isinstance(parent, dict):
            another = not value if isinstance(value, bool) else (value or 0) + 1
            if may_be(parent, key, another):
                del parent[key]

    any_order, optional = [], []
    for pointer, parent, key in _places(reply):
        if id(parent[key]) in unordered:
            any_order.append(pointer)
        if isinstance(parent, dict) and parent[key] is not None and may_be(parent, key, None):
            optional.append(pointer)
    pattern = {"reply": reply, "any_order": any_order, "optional": optional}
    return {name: part for name, part in pattern.items() if part}


def _places(parent: Any, pointer: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each value's JSON Pointer, what holds it, and its key there. A value comes after those inside it."""
    for key in parent if isinstance(parent, dict) else range(len(parent)):
        if isinstance(parent[key], dict | list):
            yield from _places(parent[key], f"{pointer}/{key}")
        yield f"{pointer}/{key}", parent, key
