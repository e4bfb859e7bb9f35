"""Engines with chosen mistakes, for measuring the suite and the diagnosis."""

from collections.abc import Callable, Sequence
from random import Random

from rummiref import shuffle
from rummiref.wire.fields import Json
from rummiref.wire.server import Engine
from rummiref.wire.shapes import write_tiles
from rummispec.mistakes.entries import Mistake
from rummispec.mistakes.imitation import Imitation
from rummispec.operations import OPERATIONS, codec
from rummispec.spec.options import with_values


def mistaken_engine(
    mistakes: Sequence[Mistake], ops: Sequence[str], **options: object
) -> Callable[[Json], Json]:
    """It offers `ops`, and plays by `options` whatever it is sent."""
    reference, imitation, random = Engine(), Imitation(), Random(1)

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
