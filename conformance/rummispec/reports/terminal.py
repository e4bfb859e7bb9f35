"""The report for a terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from rummiref.wire.fields import Json

from ..wording import counted
from . import reading
from .console import draw_rows
from .reading import ClauseGroup

#: One bug can fail a hundred cases, so only this many are drawn, and this many more of a clause named.
DRAWN, NAMED = 6, 2

STYLES = {"pass": "green", "certified": "green", "fail": "red", "failed": "red", "untested": "dim"}


def print_report(console: Console, report: Json, everything: bool = False) -> None:
    console.print(Text.assemble((reading.engine_name(report), "bold"), f" {reading.terms(report)}\n"))
    console.print(_areas(report))
    console.print()
    console.print(draw_rows(reading.fitted(report), indent=0))
    _print_explanations(console, report)

    failures = [case for case in report["cases"] if reading.is_failure(case)]
    everything = everything or (report["narrowed"] and len(failures) <= DRAWN)
    shown = failures if everything else [case for case in reading.likely_bugs(report) if "known" not in case]
    if shown:
        heading = "Failures" if everything or not report["explanations"] else "Likely bugs"
        console.print(
            f"\n{heading} ({len(shown):,}), simplest first. + marks a tile just played.", style="bold"
        )
        _print_groups(console, reading.failure_groups(report, shown), everything or len(shown) <= DRAWN)
    if not everything and (len(shown) > DRAWN or len(shown) < len(failures)):
        console.print("\nAdd --all to see every failure drawn, or --clause to see one clause's.", style="dim")

    console.print()
    for note in reading.remarks(report):
        console.print(f"Note: {note}")
    word, sentence = reading.headline(report)
    console.print(Text.assemble((word.upper(), f"bold {STYLES.get(word, 'yellow')}"), "  ", sentence))
    if word == "certified":
        console.print(reading.DISCLAIMER, style="dim")
    for problem in reading.other_problems(report):
        console.print(problem, style="red")


def _areas(report: Json) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for name in ("area", "result", "passed", "failed", "untested", ""):
        table.add_column(
            name, justify="right" if name.endswith("ed") else "left", no_wrap=bool(name), overflow="fold"
        )
    for area in report["areas"]:
        counts = [area["passed"], area["failed"], area["untested"]]
        if any(counts):
            name = area["name"] + ("" if area["required"] else " (optional)")
            result = Text(area["status"], STYLES.get(area["status"], "yellow"))
            why = Text(reading.untested_reasons(report, area["name"])[:200], "dim")
            table.add_row(name, result, *(f"{count:,}" if count else "-" for count in counts), why)
    return table


def _print_explanations(console: Console, report: Json) -> None:
    if not report["explanations"]:
        return
    console.print("\nA different rulebook would explain these", style="bold")
    for explanation in report["explanations"]:
        console.print(
            f"  {counted(explanation['failures'], 'failure')}: {explanation['text']}", soft_wrap=True
        )
    advice, given = reading.profile_advice(report)
    if "\n" in given:
        given = "\n" + "".join(f"\n    {line}" for line in given.splitlines())
    console.print(Text.assemble(f"  {advice} ", (given, "cyan")))


def _examples(cases: list[Json]) -> list[Json]:
    """The simplest failure. A set wrongly accepted, one refused and one misvalued are three bugs, so each."""
    symptoms: dict[object, Json] = {}
    for case in cases:
        if case["op"] == "check_set":
            symptoms.setdefault((case["area"], case["expected"].get("valid")), case)
    return list(symptoms.values()) or cases[:1]


def _print_groups(console: Console, groups: list[ClauseGroup], everything: bool) -> None:
    most_sets = max(groups, key=lambda group: sum(case["op"] == "check_set" for case in group.cases))
    for rank, group in enumerate(groups):
        examples = _examples(group.cases) if group is most_sets else group.cases[:1]
        drawn = group.cases if everything else examples if rank < DRAWN else []
        count = counted(len(group.cases), "failure")
        console.print(
            Text.assemble(
                "\n" if rank <= DRAWN or drawn else "",
                (f"{group.clause} {group.title}", "bold red"),
                f"  ({count})",
            )
        )
        if drawn:
            console.print(Padding.indent(group.statement, 2))
        for case in drawn:
            print_failure(console, case)
        rest = [case for case in group.cases if case not in drawn]
        if rest:
            more = f" and {len(rest) - NAMED:,} more" if len(rest) > NAMED else ""
            names = ", ".join(case["id"] for case in rest[:NAMED])
            console.print(f"  {'also ' if drawn else ''}{names}{more}", style="dim", soft_wrap=True)


def print_failure(console: Console, case: Json) -> None:
    console.print(Text.assemble("\n  ", (case["title"], "bold"), (f"  [{case['id']}]", "dim")))
    console.print(draw_rows(reading.failure_rows(case)))
    for stream, line in reading.last_lines(case):
        console.print(f"    {stream}: {line}", style="dim", soft_wrap=True)
    if "rerun" in case:
        console.print(f"    $ {case['rerun']}", style="cyan", soft_wrap=True)
