"""The report for a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..model.report import Failure, Report
from ..wording import counted
from . import content
from .console import draw_rows
from .content import ClauseGroup

#: One bug can fail a hundred cases, so only this many are drawn, and this many more of a clause named.
DRAWN, NAMED = 6, 2


def style_of(status: str) -> str:
    colour = {"pass": "green", "fail": "red"}.get(content.tone(status), "yellow")
    return "dim" if status == "untested" else colour


def print_report(console: Console, report: Report, everything: bool = False) -> None:
    console.print(Text.assemble((str(report.engine), "bold"), f" {content.terms(report)}\n"))
    console.print(_areas(report))
    console.print()
    console.print(draw_rows(content.fitted(report.readings, report.undetermined), indent=0))
    _print_explanations(console, report)

    failures = report.failures
    everything = everything or (report.narrowed and len(failures) <= DRAWN)
    shown = [case for case in failures if everything or not (case.explained_by or case.known)]
    if shown:
        heading = "Failures" if everything or not report.explanations else "Likely bugs"
        console.print(
            f"\n{heading} ({len(shown):,}), simplest first. + marks a tile just played.", style="bold"
        )
        _print_groups(console, content.failure_groups(report, shown), everything or len(shown) <= DRAWN)
    if not everything and (len(shown) > DRAWN or len(shown) < len(failures)):
        console.print("\nAdd --all to see every failure drawn, or --clause to see one clause's.", style="dim")

    console.print()
    for note in content.remarks(report):
        console.print(f"Note: {note}")
    word = content.word(report.result).upper(), f"bold {style_of(report.result)}"
    console.print(Text.assemble(word, "  ", content.headline(report)))
    if report.result == "certified":
        console.print(content.DISCLAIMER, style="dim")
    for problem in content.other_problems(report):
        console.print(problem, style="red")


def _areas(report: Report) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for place, name in enumerate(("area", "result", "passed", "failed", "untested", "")):
        table.add_column(
            name, justify="right" if 2 <= place <= 4 else "left", no_wrap=bool(name), overflow="fold"
        )
    for area in content.asked_areas(report):
        counts = [area.passed, area.failed, area.untested]
        name = area.name + ("" if area.required else " (optional)")
        result = Text(area.status, style_of(area.status))
        why = Text(content.untested_reasons(report, area), "dim")
        table.add_row(name, result, *(f"{count:,}" if count else "-" for count in counts), why)
    return table


def _print_explanations(console: Console, report: Report) -> None:
    if not report.explanations:
        return
    console.print("\nA different rulebook would explain these", style="bold")
    for count, said in content.explanations(report):
        console.print(f"  {count}: {said}", soft_wrap=True)
    advice, given = content.profile_advice(report)
    if "\n" in given:
        given = "\n" + "".join(f"\n    {line}" for line in given.splitlines())
    console.print(Text.assemble(f"  {advice} ", (given, "cyan")))


def _examples(cases: list[Failure]) -> list[Failure]:
    """The simplest failure. A set wrongly accepted, one refused and one misvalued are three bugs, so each."""
    symptoms: dict[object, Failure] = {}
    for case in cases:
        if case.op == "check_set":
            symptoms.setdefault((case.area, case.expected.get("valid")), case)
    return list(symptoms.values()) or cases[:1]


def _print_groups(console: Console, groups: list[ClauseGroup], everything: bool) -> None:
    most_sets = max(groups, key=lambda group: sum(case.op == "check_set" for case in group.cases))
    for rank, group in enumerate(groups):
        examples = _examples(group.cases) if group is most_sets else group.cases[:1]
        drawn = group.cases if everything else examples if rank < DRAWN else []
        count = counted(len(group.cases), "failure")
        gap = "\n" if rank <= DRAWN or drawn else ""
        console.print(Text.assemble(gap, (f"{group.clause} {group.title}", "bold red"), f"  ({count})"))
        if drawn:
            console.print(Padding.indent(group.statement, 2))
        for case in drawn:
            print_failure(console, case)
        rest = [case for case in group.cases if case not in drawn]
        if rest:
            more = f" and {len(rest) - NAMED:,} more" if len(rest) > NAMED else ""
            names = ", ".join(case.id for case in rest[:NAMED])
            console.print(f"  {'also ' if drawn else ''}{names}{more}", style="dim", soft_wrap=True)


def print_failure(console: Console, case: Failure) -> None:
    console.print(Text.assemble("\n  ", (case.title, "bold"), (f"  [{case.id}]", "dim")))
    console.print(draw_rows(content.failure_rows(case)))
    for stream, line in content.last_lines(case):
        console.print(f"    {stream}: {line}", style="dim", soft_wrap=True)
    if case.rerun:
        console.print(f"    $ {case.rerun}", style="cyan", soft_wrap=True)
