"""The fuzzer's report for a terminal."""

from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from ..model.fuzz_report import COLUMNS, FuzzReport
from ..reports.console import draw_rows, print_table
from ..reports.content import Row, fitted, profile_words
from ..reports.terminal import print_failure
from ..wording import counted


def print_results(console: Console, report: FuzzReport) -> None:
    shards = report.shards
    part = f", shard {' + '.join(map(str, shards.done))} of {shards.of}" if shards.of > 1 else ""
    heading = f" under {profile_words(report.profile.name, report.profile.label)}, seed {report.seed}{part}\n"
    console.print(Text.assemble((str(report.engine), "bold"), heading))
    if report.operations:
        counts: list[list[Text | int]] = [
            [Text(op), *(row[one] for one in COLUMNS)] for op, row in report.operations.items()
        ]
        print_table(console, ("operation", "answered", "of them to refuse", "untested"), counts)
        console.print()
    corners = report.corners.items()
    reached = ", ".join(f"{name} ({count:,})" for name, count in corners if count)
    missed = ", ".join(name for name, count in corners if not count)
    rows = fitted(report.readings, report.undetermined)
    rows += [Row("reached", reached), Row("not reached", missed)]
    console.print(draw_rows([row for row in rows if row.shown], indent=0))

    if report.findings:
        console.print("\nFindings. + marks a tile just played.", style="bold")
    for finding in report.findings:
        title = f"{finding.title}: clause {finding.clauses[0]}, {counted(finding.count, 'case')}"
        if finding.cause:
            console.print(f"\n{finding.cause}", style="bold red", soft_wrap=True)
        print_failure(console, replace(finding, title=title))
        if not finding.recurs:
            console.print(
                "    Another copy of the engine did not repeat this, so that command may pass.",
                style="yellow",
            )
    console.print()
    for note in report.notes:
        console.print(f"Note: {note}")
    console.print(_last_line(report))
    for problem in report.problems[bool(report.findings) :]:
        console.print(problem, style="red")


def _last_line(report: FuzzReport) -> Text:
    cases, findings = counted(report.cases, "case"), report.findings
    ending = ", before the run was interrupted." if report.stopped == "interrupted" else "."
    if not findings:
        style = "bold yellow" if report.exit_status else "bold green"
        return Text.assemble(("NO FINDINGS", style), f"  No disagreement in {cases}{ending}")
    wrong = counted(sum(finding.count for finding in findings), "disagreement")
    return Text.assemble(
        (counted(len(findings), "finding").upper(), "bold red"), f"  {wrong} in {cases}{ending}"
    )
