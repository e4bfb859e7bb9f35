"""Live games against engines in this process."""

from rummispec.spec.selection import Selection
from tests.support import report_on

LIVE = Selection(areas=["live"])


def played(engine, games=2, **plan):
    return report_on(engine, **{"selection": LIVE, "live_games": games, **plan})


def summaries(report):
    return [cause.summary for cause in report.causes]


def reached(report):
    return {one.name for one in report.live.situations if one.times}


def changed(engine, change):
    """`change` gets each request and its reply, hello too, and may return another reply."""

    def answer(request):
        reply = engine(request)
        return change(request, reply) or reply

    return answer
