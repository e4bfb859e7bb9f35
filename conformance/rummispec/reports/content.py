"""What a report says, apart from its layout, so that all formats say the same."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..model.facts import ANSWER, Shown, Symptom
from ..model.report import Area, Failure, Report, RunResult
from ..operations import BOT, COMMON_AREAS, PLAYING, SOLVER
from ..operations.base import AnyOperation
from ..spec.options import spell
from ..spec.profiles import CUSTOM, SHIPPED
from ..wording import counted

DISCLAIMER = "Rummikub is a trademark of its owner. This result is not the publisher's or an organiser's."

Tone = Literal["pass", "fail", "partial", "none"]
#: The colour of each result, and of each status of an area or a case. Any other has none.
_TONES: dict[str, Tone] = {"certified": "pass", "pass": "pass", "partial": "partial", "incomplete": "partial"}
_TONES |= {"failed": "fail", "fail": "fail", "error": "fail"}

_SYMPTOMS = {
    "hangs": "hangs",
    "too-slow": "is too slow",
    "no-answer": "gives no answer",
    "accepts": "accepts a wrong {noun} ({detail})",
    "refuses": "refuses a right {noun}",
    "wrong": "gives a wrong answer ({detail})",
    "illegal-play": "makes an illegal play",
    "missed-play": "misses the best play",
}


class Row(NamedTuple):
    label: str
    shown: Shown
    side: Literal["expected", "actual", ""] = ""


def tone(status: str) -> Tone:
    return _TONES.get(status, "none")


def word(status: str) -> str:
    return status.replace("-", " ")


def symptom_words(symptom: Symptom, op: AnyOperation) -> str:
    """What follows "the engine"."""
    return _SYMPTOMS[symptom.kind].format(noun=op.decision and op.decision.noun, detail=symptom.detail)


def terms(report: Report) -> str:
    return f"under {profile_words(report.profile.name, report.profile.label)}, suite {report.suite.version}"


def profile_words(name: str, label: str) -> str:
    """A report of release 1.0.0 has no label."""
    return label if label not in ("", *SHIPPED) else f"the {label or name} profile"


def profile_label(report: Report) -> str:
    return report.profile.label or report.profile.name


def rules_rows(report: Report) -> list[Row]:
    return house_rules(report) + fitted(report.readings, report.undetermined) + live_rows(report)


def live_rows(report: Report) -> list[Row]:
    """How far the live games got."""
    if not (live := report.live):
        return []
    unfinished = f" ({live.unfinished:,} not played to the end)" * bool(live.unfinished)
    never = [one.text for one in live.situations if not one.times]
    played = f"{counted(live.games, 'game')}{unfinished} and {counted(live.turns, 'turn')}"
    played += f" reached {len(live.situations) - len(never)} of {len(live.situations)} situations"
    return [Row("live games", played)] + [Row("never reached", "; ".join(never))] * bool(never and live.turns)


def house_rules(report: Report) -> list[Row]:
    """How the profile differs from its base."""
    profile = report.profile
    rows = [
        Row("house rule", f"{one.text} ({spell({one.option: one.value})})") for one in profile.house_rules
    ]
    return rows + [Row("not required", ", ".join(profile.waived_areas))] * bool(profile.waived_areas)


def coverage(report: Report) -> str:
    """How much a certificate covers, in few words. Passing more never makes it read worse."""
    passed = [area.name for area in report.areas if area.status == "pass"]
    common = sum(name in COMMON_AREAS for name in passed)
    more = "".join(f" + {name}" for name in passed if name not in (*COMMON_AREAS, SOLVER))
    return f"{common} of {len(COMMON_AREAS)} areas{more}{seating(report)}"


def seating(report: Report) -> str:
    seats = report.engine.seats
    return f", {' or '.join(map(str, seats))} players only" if seats else ""


def _uncovered(report: Report) -> str:
    lacking = [area.name for area in report.areas if area.name in COMMON_AREAS and area.status != "pass"]
    return f" Not covered: {', '.join(lacking)}." if lacking else ""


def asked_areas(report: Report) -> list[Area]:
    """The areas that have a case in this run."""
    return [area for area in report.areas if area.passed or area.failed or area.untested]


def fitted(readings: Mapping[str, str], undetermined: Sequence[str]) -> list[Row]:
    """The readings that the engine follows, and the rulings on which its answers do not tell."""
    named = ", ".join(f"{option}={value}" for option, value in readings.items())
    rows = Row("readings", named), Row("not determined", ", ".join(undetermined))
    return [row for row in rows if row.shown]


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
        "partial": f"Passes {passed_areas(report)}{seating(report)}. A certificate also needs {lacking}.",
        "no-certificate": "No rules case failed, but no rules area was tested in full.",
    }[report.result]
    if report.result == "partial" and all(one.name in PLAYING for one in report.areas if one.passed):
        sentence = (
            f"The bot plays legally in all {counted(passed, 'position')}{seating(report)}. "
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


def other_problems(report: Report) -> list[str]:
    """The reasons for exit status 1 that the headline does not give already."""
    return [
        text for kind, text in zip(report.problem_kinds, report.problems, strict=True) if kind != "failures"
    ]


def run_problems(report: Report) -> list[str]:
    """Why the exit status is not 0, apart from the cases that failed."""
    problems = [
        text
        for kind, text in zip(report.problem_kinds, report.problems, strict=True)
        if kind not in ("failures", "new-failures")
    ]
    return problems + ["The run was interrupted."] * (report.stopped == "interrupted")


def profile_advice(report: Report) -> tuple[str, str]:
    """How to be judged by the rules that the engine plays: a sentence, and the option or file."""
    if not (suggestion := report.suggestion):
        advice = "If you mean those readings, leave out whichever of these names another:"
        return advice, "--preferred, --reading, readings in hello"
    if suggestion.profile != CUSTOM:
        return "If you mean those house rules, run with:", f"--profile {suggestion.profile}"
    advice = (
        "If you mean those house rules, save this profile, which has them all, and run with --profile FILE:"
    )
    return advice, suggestion.yaml.rstrip()


def failure_rows(case: Failure) -> Iterator[Row]:
    """A failure from top to bottom: the position, expected against actual, and what to make of it."""
    yield from (Row(*row) for row in case.position.items())
    for difference in case.differences:
        what = "" if difference.label == ANSWER else f" {difference.label}"
        yield Row(f"expected{what}", difference.expected, "expected")
        yield Row(f"actual{what}", difference.actual, "actual")
    if case.status == "error":
        rows = [Row("error", case.message, "actual"), Row("reply", case.reply[:300])]
    else:
        rows = [Row("why", case.why), Row("engine said", case.said)]
    rows += [Row("also right", words) for words in case.also_right]
    if readings := spell(case.expected_under):
        rows.append(Row("reading", f"expected under {readings}, which fits the engine's other answers best"))
    if readings := spell(case.other_readings):
        note = f"{readings} would allow this answer, but the engine follows another reading elsewhere"
        rows.append(Row("note", note))
    rows += [Row("seen", counted(case.times, "time") * bool(case.times)), Row("saved game", case.game)]
    yield from (row for row in (*rows, Row("known failure", case.known)) if row.shown)


def last_lines(case: Failure) -> list[tuple[str, str]]:
    """What the engine wrote around an error: each line with the name of its stream."""
    streams = {"log": case.log, "stderr": case.stderr} if case.status == "error" else {}
    return [(stream, line) for stream, lines in streams.items() for line in lines]


def untested_reasons(report: Report, area: Area) -> str:
    """The commonest reasons why an area's cases went untested."""
    untested = (case for case in report.cases if case.area == area.name and case.status == "untested")
    reasons = Counter(case.message for case in untested if not case.is_excused)
    return "; ".join(reason for reason, _ in reasons.most_common(3))[:200]


def remarks(report: Report) -> Iterator[str]:
    """Things worth knowing that are not failures."""
    yield from report.notes
    if supplied := report.supplied_by_reference:
        what = "combination of rules" + " and seats" * bool(report.engine.seats)
        yield (
            f"The reference engine supplied the answer to {counted(supplied, 'case')}, "
            f"whose scenarios do not spell out this {what}."
        )
    if known := sum(bool(case.known) for case in report.failures):
        yield f"Known failures: {known:,}. They keep CI green, and still count against the verdict."
    if restarts := report.engine.restarts:
        yield f"The engine was restarted {counted(restarts, 'time')}."
