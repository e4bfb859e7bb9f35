"""The bots whose matches are measured. Each is the reference with one habit."""

from collections.abc import Callable
from random import Random

from rummiref.wire.fields import Json
from rummiref.wire.server import Engine

#: How often a wavering bot draws without looking for a play.
_WAITING = 0.2


def wavering(seed: int) -> Callable[[Json], Json]:
    """Copies with different seeds are equally strong. Copies that always agreed would tie every deal."""
    reference, random = Engine(), Random(seed)
    return lambda request: (
        {} if request["op"] == "choose" and random.random() < _WAITING else reference(request)
    )


def joker_keeper() -> Callable[[Json], Json]:
    """It lays a joker only to open, to go out, or once the pool is empty."""
    reference = Engine()

    def answer(request: Json) -> Json:
        reply = reference(request)
        if request["op"] != "choose" or not (request["opened"] and request["pool_size"]):
            return reply
        rack = [tile for tile in request["rack"] if not tile.startswith("J")]
        laid = sum(map(len, reply["table_after"] or ())) - sum(map(len, request["table"]))
        if not rack or len(request["rack"]) in (len(rack), laid):
            return reply
        sizes = list(request["rack_sizes"])
        sizes[request["seat"]] = len(rack)
        return reference({**request, "rack": rack, "rack_sizes": sizes})

    return answer
