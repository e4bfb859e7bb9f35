"""From the position on which an engine was wrong to a small one on which it is wrong in the same way."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from random import Random

from rummiref.wire.fields import Json

from ..engine.exam import Asked, ask_cases
from ..engine.session import GaveUp, Session
from ..errors import KitError
from ..operations.chores import FROM_NOWHERE
from ..spec.scenarios import Case
from .edits import Edit, drop_empty_sets, edits_of
from .questions import Question
from .workers import Connect

#: What one finding may cost: requests, and restarts after a crash or a hang.
MOST_REQUESTS, MOST_RESTARTS = 3_000, 30


class Spent(Exception):
    """The budget for one finding is used up."""


class Witness:
    """A copy of the engine to put single questions to. It is started when it is needed, within a budget."""

    def __init__(self, connect: Connect, timeout: float = math.inf) -> None:
        self._connect, self._timeout, self._stack = connect, timeout, ExitStack()
        self._session: Session | None = None
        self.renew_budget()

    def renew_budget(self) -> None:
        self._requests = self._restarts = 0

    def close(self) -> None:
        self._session = None
        self._stack.close()

    def ask(self, question: Case) -> Asked:
        self._requests += 1
        if self._requests > MOST_REQUESTS or self._restarts > MOST_RESTARTS:
            raise Spent
        try:
            if self._session is None:
                session = self._connect()
                session.limits = replace(session.limits, timeout=min(self._timeout, session.limits.timeout))
                self._session = self._stack.enter_context(session)
            asked = next(ask_cases(self._session, [question], lambda done, area: None, []))
        except (GaveUp, KitError):
            raise Spent from None
        if asked.status == "error" and not asked.line:
            self._restarts += 1
            self.close()
        return asked


def shrink(op: str, position: Json, still_wrong: Callable[[Json], bool]) -> None:
    """Call `still_wrong` with smaller and smaller positions, until no edit helps or the budget is spent.

    Hypothesis shrinks one byte for each edit. A zero applies the edit, so nearly any bytes give the position
    as it is, and the simplest bytes give the smallest position.
    """
    from hypothesis import HealthCheck, Phase, Verbosity, find, settings, strategies

    search = settings(
        database=None,
        deadline=None,
        max_examples=500,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    known = {json.dumps(position): True}
    spent = False

    def holds(candidate: Json) -> bool:
        nonlocal spent
        if (key := json.dumps(candidate)) not in known:
            try:
                known[key] = not spent and still_wrong(candidate)
            except Spent:
                known[key], spent = False, True
        return known[key]

    while not spent and (edits := edits_of(op, position)):
        trial = _Round(position, edits, holds)
        choices = strategies.binary(min_size=len(edits), max_size=len(edits)).map(_zeros)
        smaller = trial.edited(find(choices, trial.works, settings=search, random=Random(0)))
        if smaller == position:
            return
        position = smaller


def _zeros(choices: bytes) -> frozenset[int]:
    return frozenset(index for index, byte in enumerate(choices) if byte == 0)


class _Round:
    """One position, and which choices of its edits keep the engine wrong."""

    def __init__(self, position: Json, edits: list[Edit], holds: Callable[[Json], bool]) -> None:
        self._start, self._edits, self._holds = json.dumps(position), edits, holds
        self._best: frozenset[int] = frozenset()
        self._tried: dict[frozenset[int], bool] = {}

    def edited(self, chosen: frozenset[int]) -> Json:
        position: Json = json.loads(self._start)
        for index in sorted(chosen):
            self._edits[index](position)
        drop_empty_sets(position)
        return position

    def works(self, chosen: frozenset[int]) -> bool:
        """Requests are dear, so none is spent on a choice that takes back an edit that worked."""
        if chosen not in self._tried:
            self._tried[chosen] = chosen >= self._best and self._holds(self.edited(chosen))
            if self._tried[chosen]:
                self._best = chosen
        return self._tried[chosen]


def parts_of(asked: Asked) -> Iterator[tuple[str, Json]]:
    """The simpler questions that a question holds, the simplest first. A bug may be in one of those."""
    question = asked.case
    assert isinstance(question, Question)
    position = question.position
    move = position.get("action", position)
    for tiles in move.get("table_after", ()):
        yield "check_set", {"tiles": tiles}
    if question.op.name == "score_game":
        yield from (("rack_value", {"rack": one["rack"]}) for one in position["players"] if one["rack"])
    if question.op.name != "step":
        return
    state = position["state"]
    outcomes = [answer["state"] for answer in (question.expected, asked.answer) if "state" in answer]
    player = state["players"][move["player"]]
    turn = {"opened": player["opened"], "table": state["table"], "rack": player["rack"]}
    turn |= {FROM_NOWHERE: True} if FROM_NOWHERE in position else {}
    if "table_after" in move:
        tables = [move["table_after"], *(after["table"] for after in outcomes)]
        yield from (("check_turn", {**turn, "table_after": table}) for table in tables)
    with suppress(KeyError):
        if question.expected["state"]["result"]:
            yield "score_game", {"players": question.expected["state"]["players"]}
