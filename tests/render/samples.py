"""Real reports of each kind of run. They are shared between tests, so copy one before changing it."""

from functools import cache

from rummispec.render.formats import FORMATS, render_into, report_outputs
from rummispec.spec.selection import Selection
from tests.support import ROOT, SETS_AND_TURNS, report_on, variant

FORMAT_1 = ROOT / "tests/release/1.0.0/small-report.json"

HOSTILE = "::error::<img src=x>]]>\x1b[2J\n# @me `a|b` ``` \\| [x](y) ##[error]&amp;\ud800\u202e"


def answering(when, reply, engine):
    return lambda request: reply(request) if when(request) else engine(request)


def is_long_set(request):
    return request["op"] == "check_set" and len(request["tiles"]) == 13


def buggy():
    return answering(is_long_set, lambda request: {"valid": False}, variant(SETS_AND_TURNS))


def raising(error):
    def reply(request):
        raise error

    return answering(is_long_set, reply, variant(SETS_AND_TURNS))


def hostile():
    def reply(request):
        if "Ja" in request["tiles"]:
            raise ValueError(HOSTILE)
        return {"valid": False, "reason": HOSTILE} if request["tiles"][0] == "R1a" else {"error": HOSTILE}

    engine = variant([*SETS_AND_TURNS, "rack_value", HOSTILE], hello={"name": HOSTILE, "version": HOSTILE})
    engine = answering(
        lambda request: request["op"] == "rack_value", lambda _: {"unsupported": HOSTILE}, engine
    )
    return answering(is_long_set, reply, engine)


def _known():
    return {case.id: "runs stop at twelve tiles" for case in sample("failing").failures}


_RUNS = {
    "certified": lambda: report_on(variant([*SETS_AND_TURNS, "score_game"]), profile_source="boxed"),
    "partial": lambda: report_on(variant(SETS_AND_TURNS)),
    "failing": lambda: report_on(buggy()),
    "explained": lambda: report_on(variant(["rack_value"], joker_penalty=30)),
    "erroring": lambda: report_on(raising(IndexError("out of range"))),
    "interrupted": lambda: report_on(raising(KeyboardInterrupt())),
    "narrowed": lambda: report_on(variant(), selection=Selection(areas=["sets"])),
    "nothing": lambda: report_on(variant(["hello"])),
    "known": lambda: report_on(buggy(), known_failures=_known()),
    "stale": lambda: report_on(variant(SETS_AND_TURNS), known_failures=_known()),
    "unmet": lambda: report_on(variant(SETS_AND_TURNS), required_areas=["racks"]),
    "hostile": lambda: report_on(hostile(), known_failures={HOSTILE: HOSTILE}),
}
KINDS = list(_RUNS)


@cache
def sample(kind):
    return _RUNS[kind]()


def write_reports(report, paths):
    with report_outputs(paths) as outputs:
        render_into(outputs, report)


def written(report, folder, names=FORMATS):
    """The text of each format, by way of its file."""
    paths = {name: folder / f"out.{name}" for name in names}
    write_reports(report, paths)
    return {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
