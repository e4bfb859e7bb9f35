"""Engines for the diagnosis: with mistakes of the catalogue, and with bugs that it has no name for."""

from tests.support import QUICK_OPS, bent
from tools.engines.catalogue import BY_NAME
from tools.engines.planting import mistaken_engine


def planted(*names, ops=QUICK_OPS, **options):
    return mistaken_engine([BY_NAME[name] for name in names], ops, **options)


def sets_in(request):
    return (
        [request["tiles"]]
        if request["op"] == "check_set"
        else request.get("action", request).get("table_after", [])
    )


def refusing_long_runs(engine):
    """No mistake of the catalogue stops at five tiles."""

    def bend(request, reply):
        if (
            any(len(tiles) > 5 for tiles in sets_in(request))
            and request.get("action", {}).get("type") != "timeout"
        ):
            return {"valid": False, "legal": False}
        return None

    return bent(engine, bend)


def staying_opened(engine):
    """Once it has seen a player who has opened, every player has, until it is greeted again."""
    seen = set()

    def answer(request):
        if request["op"] == "hello":
            seen.clear()
        if "opened" in request:
            seen.add(request["opened"])
            request["opened"] = True in seen
        return engine(request)

    return answer


def told(report):
    return [(cause.kind, cause.summary) for cause in report.causes]
