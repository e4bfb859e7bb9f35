"""Engines with chosen mistakes, for measuring the suite and the diagnosis."""

from collections.abc import Callable, Sequence
from random import Random

from rummiref import Action, Refusal, Rules, State, shuffle
from rummiref.game import step
from rummiref.wire.fields import Json
from rummiref.wire.server import Engine
from rummiref.wire.shapes import write_tiles
from rummispec.mistakes.entries import Mistake
from rummispec.mistakes.imitation import Imitation
from rummispec.operations import LIVE_OPS, OPERATIONS, codec
from rummispec.spec.options import with_values

from .behaviours import Behaviour, TableEngine


def mistaken_engine(
    mistakes: Sequence[Mistake], ops: Sequence[str], **options: object
) -> Callable[[Json], Json]:
    """An engine that offers `ops`, and plays by `options` whatever it is sent."""
    reference, imitation, random = Engine(), Imitation(mistakes), Random(1)

    def engine(request: Json) -> Json:
        if request["op"] == "hello":
            greeting = reference(request)
            reference.rules = with_values(reference.rules, options)
            return {**greeting, "ops": list(ops)}
        if request["op"] == "shuffle":
            return {"tiles": write_tiles(imitation.call(shuffle, [random, reference.rules], mistakes).answer)}  # type: ignore[arg-type]
        op = OPERATIONS[request["op"]]
        answer = imitation.answer(op, codec.read(op.position_type, request), reference.rules, mistakes).answer
        return {"error": "its mistakes made it crash"} if answer is None else op.write_reply(answer)

    return engine


def with_live_games(engine: Callable[[Json], Json], games: Callable[[Json], Json]) -> Callable[[Json], Json]:
    """One engine that answers scenarios as `engine` does, and plays as `games` does."""

    def both(request: Json) -> Json:
        if request["op"] != "hello":
            return (games if request["op"] in LIVE_OPS else engine)(request)
        greeting, live = engine(request), games(request)
        return {**greeting, **live, "ops": [*greeting["ops"], *live["ops"]]}

    return both


def mistaken_table(mistakes: Sequence[Mistake], behaviour: Behaviour, seed: int = 0) -> TableEngine:
    """An engine for live games, whose rules have these mistakes."""
    imitation = Imitation()

    def mistaken_step(state: State, action: Action, rules: Rules) -> State | Refusal:
        after = imitation.call(step, (state, action, rules), mistakes).answer
        if not isinstance(after, State | Refusal):
            raise RuntimeError("its mistakes made it crash")
        return after

    return TableEngine(behaviour, seed, mistaken_step)
