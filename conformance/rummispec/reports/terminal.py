"""The report for a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from ..model.report import Failure, Report
from ..wording import some_ids
from . import causes, content
from .causes import Group
from .console import draw_rows, print_table
from .content import Row

#: The most causes that are drawn, the most failures of a narrowed run, and the further ids named for a cause.
CAUSES_DRAWN, DRAWN, NAMED = 20, 6, 2


def style_of(status: str) -> str:
    colour = {"pass": "green", "fail": "red"}.get(content.tone(status), "yellow")
    return "dim" if status == "untested" else colour


def print_report(console: Console, report: Report, everything: bool = False) -> None:
    console.print(Text.assemble((str(report.engine), "bold"), f" {content.terms(report)}\n"))
    everything = everything or (report.narrowed and len(report.failures) <= DRAWN)
    if groups := causes.groups(report):
        _print_overview(console, report, groups)
        drawn = groups if everything else [group for group in groups if not group.is_known][:CAUSES_DRAWN]
        for group in drawn:
            _print_cause(console, report, group, everything)
    _print_advice(console, report)
    _print_missed(console, report, everything)
    if report.failures:
        more = "" if everything else " Add --all to see every failure."
        console.print(f"\n+ marks a tile just played.{more}\n", style="dim")
    _print_areas(console, report)
    console.print()
    console.print(draw_rows(content.rules_rows(report), indent=0))
    console.print()
    for note in content.remarks(report):
        console.print(f"Note: {note}")
    word = content.word(report.result).upper(), f"bold {style_of(report.result)}"
    console.print(Text.assemble(word, "  ", content.headline(report)))
    if report.result == "certified":
        console.print(content.DISCLAIMER, style="dim")
    for problem in content.other_problems(report):
        console.print(problem, style="red")


def _print_areas(console: Console, report: Report) -> None:
    rows: list[list[Text | int]] = [
        [
            Text(area.name + ("" if area.required else " (optional)")),
            Text(area.status, style_of(area.status)),
            *(area.passed, area.failed, area.untested),
            Text(content.untested_reasons(report, area), "dim"),
        ]
        for area in content.asked_areas(report)
    ]
    print_table(console, ("area", "result", "passed", "failed", "untested", ""), rows)


def _print_overview(console: Console, report: Report, groups: list[Group]) -> None:
    console.print(causes.opening(report), style="bold")
    for group in groups:
        console.print(group.line, soft_wrap=True)


def _print_cause(console: Console, report: Report, group: Group, everything: bool) -> None:
    colour, example = "yellow" if group.cause.option else "red", group.example
    console.print(Text(f"\n{group.line}", f"bold {colour}"), soft_wrap=True)
    rule = causes.rule_of(report, example)
    for line in (Text.assemble((f"{rule.heading}. ", "bold"), rule.statement), Text(rule.source, "dim")):
        if line:
            console.print(Padding.indent(line, 2))
    print_failure(console, example, group.more_rows())
    if group.cause.smaller:
        console.print(f"  {causes.SMALLER}")
        console.print(draw_rows(content.failure_rows(group.cause.smaller)))
    _print_rest(console, [case for case in group.cases if case is not example], everything)


def _print_rest(console: Console, cases: list[Failure], everything: bool) -> None:
    for case in cases if everything else ():
        print_failure(console, case)
    if cases and not everything:
        console.print(f"  also {some_ids([case.id for case in cases], NAMED)}", style="dim", soft_wrap=True)


def _print_advice(console: Console, report: Report) -> None:
    if any(cause.option for cause in report.causes):
        advice, given = content.profile_advice(report)
        if "\n" in given:
            given = "\n" + "".join(f"\n    {line}" for line in given.splitlines())
        console.print(Text.assemble(f"\n{advice} ", (given, "cyan")))


def _print_missed(console: Console, report: Report, everything: bool) -> None:
    heading, note, cases = causes.missed_plays(report)
    if cases := [case for case in cases if everything or not case.known]:
        console.print(Text.assemble((f"\n{heading} ({len(cases):,}). ", "bold"), note))
        print_failure(console, cases[0])
        _print_rest(console, cases[1:], everything)


def print_failure(console: Console, case: Failure, more: Iterable[Row] = ()) -> None:
    console.print(Text.assemble("\n  ", (case.title, "bold"), (f"  [{case.id}]", "dim")))
    console.print(draw_rows((*content.failure_rows(case), *more)))
    for stream, line in content.last_lines(case):
        console.print(f"    {stream}: {line}", style="dim", soft_wrap=True)
    if case.rerun:
        console.print(f"    $ {case.rerun}", style="cyan", soft_wrap=True)
