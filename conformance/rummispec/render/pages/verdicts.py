"""A run's result in words, which the report, the badge and JUnit XML share."""

from ...model.report import Report, RunResult
from ...operations import BOT, COMMON_AREAS, PLAYING, SOLVER
from ...wording import counted
from ..blocks import Span, Tone, Verdict

#: The colour of each result, and of each status of an area or a case. Any other has none.
_TONES: dict[str, Tone] = {"certified": "pass", "pass": "pass", "partial": "partial", "incomplete": "partial"}
_TONES |= {"failed": "fail", "fail": "fail", "error": "fail"}


def tone(status: str) -> Tone:
    return _TONES.get(status, "none")


def status_span(status: str) -> Span:
    return Span(status.replace("-", " "), tone(status))


def verdict_of(report: Report) -> Verdict:
    word, problems = status_span(report.result).text, _problems_but(report, "failures")
    return Verdict(word, tone(report.result), headline(report), problems)


def coverage(report: Report) -> str:
    """How much a certificate covers, in few words. Passing more never makes it read worse."""
    passed = [area.name for area in report.areas if area.status == "pass"]
    common = sum(name in COMMON_AREAS for name in passed)
    more = "".join(f" + {name}" for name in passed if name not in (*COMMON_AREAS, SOLVER))
    return f"{common} of {len(COMMON_AREAS)} areas{more}{terms(report)}"


def terms(report: Report) -> str:
    """What a reader must know about how the engine was tested."""
    seats = report.engine.seats
    only = f", {' or '.join(map(str, seats))} players only" if seats else ""
    return f"{only}, by real play" if report.is_by_play else only


def _uncovered(report: Report) -> str:
    lacking = [area.name for area in report.areas if area.name in COMMON_AREAS and area.status != "pass"]
    return f" Not covered: {', '.join(lacking)}." if lacking else ""


def passed_areas(report: Report) -> str:
    passed = (area.name for area in report.areas if area.status == "pass" and area.name != SOLVER)
    return ", ".join(f"{BOT}: plays legally" if name == BOT else name for name in passed)


def headline(report: Report) -> str:
    """The sentence that goes with the result."""
    passed = sum(area.passed for area in report.areas if area.name != SOLVER)
    failed = sum(area.failed for area in report.areas if area.name != SOLVER)
    tested = counted(passed + failed, "rules case")
    lacking = ", ".join(area.name for area in report.areas if area.required and area.status != "pass")
    sentence = {
        "failed": f"{failed:,} of {tested} failed.",
        "certified": f"All {tested} passed. It covers {coverage(report)}.{_uncovered(report)}",
        "no-verdict": f"{tested} passed, and none failed." if passed else "",
        "partial": f"Passes {passed_areas(report)}{terms(report)}. A certificate also needs {lacking}.",
        "no-certificate": "No rules case failed, but no rules area was tested in full.",
    }[report.result]
    if report.result == "partial" and all(area.name in PLAYING for area in report.areas if area.passed):
        sentence = (
            f"The bot plays legally in all {counted(passed, 'position')}{terms(report)}. "
            "Only an engine that also judges the rules can have a certificate."
        )
    solver = next(area for area in report.areas if area.name == SOLVER)
    if asked := solver.passed + solver.failed:
        sentence += f" Solver: {solver.passed} of {asked} best plays found."
    if not report.is_whole:
        sentence += f" {'A narrowed' if report.narrowed else 'An interrupted'} run certifies nothing."
    return sentence.strip()


def claim(report: Report) -> RunResult:
    """The result where it stands without its sentence, as on a badge. Only a whole run shows one there."""
    return report.result if report.is_whole else "no-verdict"


def run_problems(report: Report) -> list[str]:
    """Why the exit status is not 0, apart from the cases that failed."""
    problems = _problems_but(report, "failures", "new-failures")
    return [*problems, "The run was interrupted."] if report.stopped == "interrupted" else problems


def _problems_but(report: Report, *kinds: str) -> list[str]:
    problems = zip(report.problem_kinds, report.problems, strict=True)
    return [text for kind, text in problems if kind not in kinds]
