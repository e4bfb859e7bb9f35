"""Fresh positions that tell one model from another."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, islice, zip_longest
from random import Random
from typing import Any

from rummiref import JOKER, Result, Rules, Tile
from rummiref.tiles import COLOURS, HIGHEST, LOWEST

from ..generating.games import Moment, play_game
from ..operations import PLAYING
from ..operations.base import AnyOperation
from ..spec.scenarios import Case
from .questions import Question, pose

#: The most positions that are made up for one operation, and that are made from failed cases for one guess.
MADE_UP, MADE_UP_FOR_SOLVER, NEIGHBOURS = 400, 20, 120
_GAMES = 2


class Probes:
    """The same rules always give the same positions."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._made: dict[tuple[AnyOperation, Rules], tuple[Random, list[Question | None]]] = {}

    @cached_property
    def _moments(self) -> list[Moment]:
        return [moment for game in range(_GAMES) for moment in play_game(Random(game), self._rules)]

    def made_up(self, op: AnyOperation, rules: Rules) -> Iterator[Question]:
        """Positions as the fuzzer makes them."""
        random, made = self._made.setdefault((op, rules), (Random(op.name), []))
        for place in range(MADE_UP_FOR_SOLVER if op.area in PLAYING else MADE_UP):
            if place == len(made):
                made.append(pose(op, op.generate(random, random.choice(self._moments), rules), rules))
            if question := made[place]:
                yield question


@lru_cache(maxsize=2)
def probes_under(rules: Rules) -> Probes:
    """Making positions takes much of a diagnosis's time, so those of one process share them."""
    return Probes(rules)


def neighbours(cases: Sequence[Case], op: AnyOperation, rules: Rules) -> Iterator[Question]:
    """Positions near these, taken from each in turn: in other colours, with other numbers, or smaller."""
    positions = chain.from_iterable(zip_longest(*(_near(case.position, op) for case in cases)))
    known = {case.position for case in cases}
    for position in islice(filter(None, positions), NEIGHBOURS):
        if position not in known and (question := pose(op, position, rules)):
            known.add(position)
            yield question


def renumbered(cases: Sequence[Case], op: AnyOperation, rules: Rules) -> Iterator[Question]:
    """These positions with higher and lower numbers."""
    steps = (
        _moved(case.position, 0, sign * step) for step in range(1, 7) for sign in (1, -1) for case in cases
    )
    return filter(None, (pose(op, position, rules) for position in islice(steps, 2 * NEIGHBOURS)))


def _near(position: object, op: AnyOperation) -> Iterator[object]:
    edits = iter(op.edits(position))
    for turns, step in ((1, 1), (2, -1), (3, 0), (1, 0), (2, 0), (0, 2), (0, -2), (3, 5), (1, -5)):
        yield _moved(position, turns, step)
        yield from (edit(position) for edit in islice(edits, 2))


def _moved(value: Any, turns: int, step: int) -> Any:
    """With every colour turned and every number stepped. A score sheet has no tiles, so its scores grow."""
    if isinstance(value, Tile):
        if value == JOKER:
            return value
        colour = COLOURS[(COLOURS.index(value.colour) + turns) % len(COLOURS)]
        return Tile(colour, (value.number - LOWEST + step) % HIGHEST + LOWEST)
    if isinstance(value, Result):
        return replace(value, scores=tuple(score * (1 + turns) for score in value.scores))
    if isinstance(value, tuple):
        return tuple(_moved(item, turns, step) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **{field.name: _moved(getattr(value, field.name), turns, step) for field in fields(value)}
        )
    return value
