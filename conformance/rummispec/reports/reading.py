"""What every renderer needs from a JSON report, so that all formats say the same."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rummiref.wire.fields import Json

from ..operations import OPERATIONS, SOLVER
from ..operations.base import Cell
from ..spec.profiles import CUSTOM
from ..wording import counted, literal

#: Reasons for an untested case that do not keep its area from passing.
EXCUSED = ("moves-only", "open-question")

DISCLAIMER = "Rummikub is a trademark of its owner. This result is not the publisher's or an organiser's."

BUGS = "Likely bugs"


class ClauseGroup(NamedTuple):
    clause: str
    title: str
    statement: str
    cases: list[Json]


def is_failure(case: Json) -> bool:
    return case["outcome"] in ("fail", "error")


def engine_name(report: Json) -> str:
    return " ".join(filter(None, (report["engine"]["name"], report["engine"]["version"])))


def terms(report: Json) -> str:
    return f"under the {report['profile']['name']} profile, suite {report['suite']['version']}"


def asked_areas(report: Json) -> list[Json]:
    """The areas that have a case in this run."""
    return [area for area in report["areas"] if area["passed"] or area["failed"] or area["untested"]]


def fitted(report: Json) -> list[tuple[str, str]]:
    """The readings that the engine follows, and the rulings on which its answers do not tell."""
    rows = [
        ("readings", ", ".join(f"{option}={value}" for option, value in report["readings"].items())),
        ("not determined", ", ".join(report["undetermined"])),
    ]
    return [row for row in rows if row[1]]


def areas_with(report: Json, *statuses: str) -> list[str]:
    """The rules areas that have one of these statuses."""
    return [area["name"] for area in report["areas"] if area["status"] in statuses and area["name"] != SOLVER]


def is_whole(report: Json) -> bool:
    return not report["narrowed"] and report["stopped"] != "interrupted"


def headline(report: Json) -> tuple[str, str]:
    """The verdict in a word or two, and a sentence. Only an engine that failed a case is called failed."""
    outcomes = Counter(case["outcome"] for case in report["cases"] if case["area"] != SOLVER)
    failed = outcomes["fail"] + outcomes["error"]
    tested = counted(failed + outcomes["pass"], "rules case")
    if failed:
        word, sentence = "failed", f"{failed:,} of {tested} failed."
    elif report["verdict"] == "certified":
        word, sentence = "certified", f"All {tested} passed."
    elif not is_whole(report):
        word, sentence = "no verdict", f"{tested} passed, and none failed." if outcomes["pass"] else ""
    elif report["verdict"] == "partial":
        lacking = [area["name"] for area in report["areas"] if area["required"] and area["status"] != "pass"]
        passed = ", ".join(areas_with(report, "pass"))
        word, sentence = "partial", f"Passes {passed}. A certificate also needs {', '.join(lacking)}."
    else:
        word, sentence = "no certificate", "No rules case failed, but no rules area was tested in full."
    solver = next(area for area in report["areas"] if area["name"] == SOLVER)
    if asked := solver["passed"] + solver["failed"]:
        sentence += f" Solver: {solver['passed']} of {asked} best plays found."
    if not is_whole(report):
        sentence += f" {'A narrowed' if report['narrowed'] else 'An interrupted'} run certifies nothing."
    return word, sentence.strip()


def claim(report: Json) -> str:
    """The verdict where it stands without its sentence, as on a badge. Only a whole run has one."""
    return headline(report)[0] if is_whole(report) else "no verdict"


def other_problems(report: Json) -> list[str]:
    """The reasons for exit status 1 that the headline does not give already."""
    repeated = f"{counted(sum(map(is_failure, report['cases'])), 'case')} failed."
    return [problem for problem in report["problems"] if problem != repeated]


def run_problems(report: Json) -> list[str]:
    """Why the exit status is not 0, apart from the cases that failed."""
    new = sum(is_failure(case) and "known" not in case for case in report["cases"])
    problems = [one for one in report["problems"] if not one.startswith(f"{counted(new, 'case')} failed")]
    return problems + ["The run was interrupted."] * (report["stopped"] == "interrupted")


def failure_sections(report: Json) -> list[tuple[str, list[Json]]]:
    """Every failure under one heading, the most pressing heading first."""
    sections: dict[str, list[Json]] = {
        BUGS: [],
        "Explained by a different rulebook": [],
        "Known failures": [],
    }
    bugs, explained, known = sections.values()
    for case in filter(is_failure, report["cases"]):
        (known if "known" in case else explained if "explained_by" in case else bugs).append(case)
    return [(heading, cases) for heading, cases in sections.items() if cases]


def explanation_of(report: Json, case: Json) -> str:
    return next(
        (one["text"] for one in report["explanations"] if one["option"] == case.get("explained_by")), ""
    )


def profile_advice(report: Json) -> tuple[str, str]:
    """How to be judged by the rules that the engine plays: a sentence, and the option or file."""
    suggestion = report["suggestion"]
    if not suggestion:
        return (
            "If you mean those readings, leave out whichever of these names another:",
            "--preferred, --reading, readings in hello",
        )
    if suggestion["profile"] != CUSTOM:
        return "If you mean those rules, run with:", f"--profile {suggestion['profile']}"
    return "If you mean those rules, save this and run with --profile FILE:", suggestion["yaml"].rstrip()


def failure_groups(report: Json, cases: list[Json]) -> list[ClauseGroup]:
    """Failed cases by their main clause. The simplest comes first, in a group and among the groups."""
    groups: dict[str, list[Json]] = {}
    for case in sorted(cases, key=_complexity):
        groups.setdefault(case["rules"][0], []).append(case)
    words = {clause: report["clauses"].get(clause, {"title": "", "statement": ""}) for clause in groups}
    return [ClauseGroup(one, words[one]["title"], words[one]["statement"], groups[one]) for one in groups]


def likely_bugs(report: Json) -> list[Json]:
    """The failures that no other rulebook explains."""
    return [case for case in report["cases"] if is_failure(case) and "explained_by" not in case]


def _complexity(case: Json) -> tuple[int, int]:
    order = list(OPERATIONS)
    cells = case.get("position", {}).values()
    tiles = sum(len(one) for cell in cells if not isinstance(cell, str) for one in cell)
    return order.index(case["op"]) if case["op"] in order else len(order), tiles


def failure_rows(case: Json) -> Iterator[tuple[str, Cell]]:
    """A failure from top to bottom: the position, expected against actual, and what to make of it."""
    yield from case["position"].items()
    for difference in case["differences"]:
        what = "" if difference["label"] == "answer" else f" {difference['label']}"
        yield f"expected{what}", difference["expected"]
        yield f"actual{what}", difference["actual"]
    if case["outcome"] == "error":
        yield "error", case["message"]
        if "reply" in case:
            yield "reply", case["reply"][:300]
    else:
        if "why" in case:
            yield "why", case["why"]
        if "said" in case:
            yield "engine said", case["said"]
        if case["catches"]:
            yield "likely mistake", case["catches"]
    if readings := case.get("other_readings"):
        named = " and ".join(f"{option}: {literal(value)}" for option, value in readings.items())
        yield "note", f"{named} would allow this answer, but the engine follows another reading elsewhere"
    if "known" in case:
        yield "known failure", case["known"]


def last_lines(case: Json) -> list[tuple[str, str]]:
    """What the engine wrote around an error: each line with the name of its stream."""
    streams = ("log", "stderr") if case["outcome"] == "error" else ()
    return [(stream, line) for stream in streams for line in case.get(stream, ())]


def cell_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else " | ".join(map(" ".join, cell)) or "(empty)"


def untested_reasons(report: Json, area: str) -> str:
    """The commonest reason why an area's cases went untested."""
    reasons = Counter(
        case["message"]
        for case in report["cases"]
        if case["area"] == area and case["outcome"] == "untested" and case["untested"] not in EXCUSED
    )
    return "; ".join(reason for reason, _ in reasons.most_common(3))


def remarks(report: Json) -> list[str]:
    """Things worth knowing that are not failures."""
    notes = list(report["notes"])
    if supplied := report["supplied_by_reference"]:
        notes.append(
            f"The reference engine supplied the answer to {counted(supplied, 'case')}, "
            "whose scenarios do not spell out this combination of rules."
        )
    if known := sum("known" in case for case in report["cases"]):
        notes.append(f"Known failures: {known:,}. They keep CI green, and still count against the verdict.")
    if restarts := report["engine"]["restarts"]:
        notes.append(f"The engine was restarted {counted(restarts, 'time')}.")
    return notes
