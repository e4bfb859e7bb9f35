"""An audit for a terminal."""

from collections.abc import Iterator

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from ..games.turns import changed_sets
from ..model.facts import in_order, numbers, pile, signed
from ..reports.console import draw_rows
from ..reports.content import Row, fitted
from ..spec.checks import Check
from ..wording import counted
from . import content
from .auditing import Audit, AuditCause
from .reading import Recorded

#: The faults of each cause that are named without ``--all``.
NAMED = 5
_ACTIONS_SHOWN = 8
_ABOUT_EVERY_RACK = (Check.DEAL, Check.TILES, Check.END, Check.SCORES)


def print_audit(console: Console, audit: Audit, everything: bool) -> None:
    console.print(Text.assemble((content.title(audit), "bold"), f": {content.terms(audit)}"), soft_wrap=True)
    for number, cause in enumerate(audit.causes, start=1):
        heading = f"\n{number}. {cause.summary} ({content.size(audit, cause)})"
        console.print(heading, style="bold yellow" if cause.option else "bold red", soft_wrap=True)
        _print_faults(console, audit, cause, None if everything else NAMED)
    if audit.causes:
        console.print("\n+ marks a tile just played.", style="dim")
    if audit.gaps:
        console.print("\nNot checked", style="bold")
    for _, sentence in content.unchecked(audit):
        console.print(f"  {sentence}", soft_wrap=True)
    console.print()
    console.print(draw_rows(fitted(*audit.readings), indent=0))
    console.print()
    for note in content.notes(audit):
        console.print(f"Note: {note}", soft_wrap=True)
    word, sentence = content.verdict(audit)
    console.print(
        Text.assemble((word.upper(), "bold red" if audit.causes else "bold green"), f"  {sentence}")
    )


def _print_faults(console: Console, audit: Audit, cause: AuditCause, most: int | None) -> None:
    first = cause.faults[0]
    clause = audit.plan.suite.clauses[first.fault.clause]
    heading = f"Clause {clause.id}, {clause.title['en']}. "
    console.print(Padding.indent(Text.assemble((heading, "bold"), clause.statement(audit.findings.rules)), 2))
    console.print()
    for one in cause.faults[:most]:
        line = Text.assemble("  ", (content.place(one.place), "cyan"), f": {content.explanation(one)}")
        console.print(line, soft_wrap=True)
        if one is first:
            console.print(draw_rows(_rows(one.place, one.fault.check in _ABOUT_EVERY_RACK)))
    if more := len(cause.faults) - len(cause.faults[:most]):
        console.print(f"  and {more:,} more, which --all names", style="dim")


def _rows(written: Recorded, has_every_rack: bool) -> Iterator[Row]:
    """What the turn changed."""
    line, before = written.line, written.before
    gone, come = changed_sets(before.table if before else (), line.table)
    actions = line.actions or ()
    if earlier := len(actions[:-_ACTIONS_SHOWN]):
        yield Row("first", f"{counted(earlier, 'action')}, which --html shows")
    for number, action in enumerate(actions[earlier:], start=earlier + 1):
        yield Row(f"action {number}", action)
    if line.note:
        yield Row("note", line.note)
    if gone:
        yield Row("sets before", content.marked_sets(gone, gone))
    yield Row("sets after", content.marked_sets(gone, come)) if gone or come else Row("table", "not changed")
    for seat in range(len(line.racks or (before and before.racks) or ())):
        racks = [one.racks[seat] if one and one.racks else None for one in (before, line)]
        racks = [rack and in_order(rack) for rack in racks]
        if seat == line.player or has_every_rack:
            whens = [""] if racks[0] == racks[1] else [" before", " after"]
            shown = zip(whens, racks, strict=False)
            yield from (Row(f"rack {seat}{when}", pile(rack)) for when, rack in shown if rack is not None)
    if line.pool_size is not None and has_every_rack:
        yield Row("pool after", counted(line.pool_size, "tile"))
    if line.scores:
        yield Row("scores", signed(line.scores))
    if line.winners is not None:
        yield Row("winners", numbers(line.winners))
