"""Ways to make a position smaller. Any choice of them can be applied one after another.

An edit does nothing if an earlier one removed what it is about. It need not leave the position possible: the
shrinker checks that.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
Edit = Callable[[T], T]


def setting(**values: object) -> Edit[Any]:
    return partial(replace, **values)


def within(name: str, edits: Iterable[Edit[Any]]) -> Iterator[Edit[Any]]:
    """Edits of a dataclass's field, as edits of the dataclass."""

    def apply(edit: Edit[Any], whole: Any) -> Any:
        return replace(whole, **{name: edit(getattr(whole, name))})

    return (partial(apply, edit) for edit in edits)


def at_place(place: int, edit: Edit[T], items: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(edit(item) if index == place else item for index, item in enumerate(items))


def drop_place(place: int, items: tuple[T, ...]) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]


def thinning(items: tuple[T, ...]) -> Iterator[Edit[tuple[T, ...]]]:
    """Cut a tuple down to its first items, or drop any one."""

    def cut(length: int, items: tuple[T, ...]) -> tuple[T, ...]:
        return items[:length]

    def drop(item: T, items: tuple[T, ...]) -> tuple[T, ...]:
        return drop_place(items.index(item), items) if item in items else items

    yield from (partial(cut, length) for length in (1, 4, 14) if length < len(items) - 1)
    yield from (partial(drop, item) for item in items[:20])
