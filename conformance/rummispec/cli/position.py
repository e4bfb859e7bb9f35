"""``rummispec judge`` and ``solve``: one position, in the one-line notation."""

import sys
from collections.abc import Callable
from typing import Any

import click
from rich.text import Text

from rummiref import Rules
from rummiref.wire.fields import BadMessage, Json

from ..errors import KitError
from ..operations import OPERATIONS
from ..operations.base import Operation
from ..plan import Plan
from ..reports.console import draw_rows, open_console
from ..settings import find_settings
from . import options as shared

_TILES = "TILES"
_SETS = "'SET | SET'"


def _position_options(function: Callable[..., None]) -> Callable[..., None]:
    return shared.together(
        click.option("--table", metavar=_SETS, help="The table before the turn. Empty if left out."),
        click.option("--rack", metavar=_TILES, help="The player's rack."),
        click.option(
            "--opened/--unopened",
            default=None,
            help="Whether the player has opened. By default, yes if there is a table.",
        ),
        shared.profile_option,
        shared.reading_option,
    )(function)


@click.command("judge")
@click.argument("after", metavar="SETS...", nargs=-1, required=True)
@_position_options
def judge_command(after: tuple[str, ...], **options: Any) -> None:
    """Say whether a set or a turn is legal, and by which clause.

    SETS is the table at the end of the turn, or one set alone. Without --rack, the player is taken to
    have held the new tiles. The exit status is 0 for legal and 1 for refused.

    \b
      rummispec judge R12 R13 J
      rummispec judge --unopened 'K7 R7 B7 | R4 R5 R6'
      rummispec judge --table 'R1 J R3' --rack 'R2 K9 B9' 'R1 R2 R3 | K9 B9 J'
    """
    plan, laid = _plan(options), " ".join(after)
    rules = plan.held_profile.rules
    if "|" not in laid and all(options[key] is None for key in ("table", "rack", "opened")):
        op = OPERATIONS["check_set"]
        position = _read(op, {"tiles": laid})
    else:
        op = OPERATIONS["check_turn"]
        position = _read(op, {**_start(options), "table_after": laid})
        if options["rack"] is None:
            position["rack"] = [
                tile[1:] for tiles in op.describe(position)["table after"] for tile in tiles if tile[0] == "+"
            ]
    answer = _answer(op, position, rules)

    console, refused = open_console(), op.is_refusal(answer)
    console.print(draw_rows(op.describe(position).items(), indent=0))
    verdict = op.facts(answer, position, rules)["answer"]
    detail = answer["message"] if refused else f"It is worth {answer['value']}." if "value" in answer else ""
    console.print(
        Text.assemble("\n", (str(verdict).upper(), "bold red" if refused else "bold green"), "  ", detail)
    )
    if refused:
        clause = plan.suite.clauses[answer["clause"]]
        console.print(f"Clause {clause.id}, {clause.title['en']}: {clause.statement(rules)}")
    for option, readings in plan.profile.allowed.items():
        for reading in readings if option not in options["readings"] else ():
            other = plan.held_profile.held_to({option: reading}).rules
            if differences := op.differences(position, _answer(op, position, other, answer), answer, other):
                label, fact, _ = differences[0]
                console.print(
                    f"A ruling decides this. Under {option}={reading}, the {label} is: {fact}.",
                    style="yellow",
                )
    sys.exit(1 if refused else 0)


@click.command("solve")
@click.argument("tiles", metavar="[RACK...]", nargs=-1)
@_position_options
def solve_command(tiles: tuple[str, ...], **options: Any) -> None:
    """Find the play that lays the most tiles.

    \b
      rummispec solve R6 R7 R8 J K2
      rummispec solve --table 'R4 R5 R6 R7 R8' --rack 'R6 K8 B8'
    """
    if bool(tiles) == bool(options["rack"]):
        raise click.UsageError("give the rack once: as arguments, or with --rack")
    op, rules = OPERATIONS["best_play"], _plan(options).held_profile.rules
    position = _read(op, _start({**options, "rack": options["rack"] or " ".join(tiles)}))
    facts = op.facts(_answer(op, position, rules), position, rules)
    console, answer = open_console(), facts.pop("answer")
    console.print(draw_rows((op.describe(position) | facts).items(), indent=0))
    console.print(f"\nBest: {answer}.", style="bold")


def _plan(options: dict[str, Any]) -> Plan:
    return Plan(shared.profile_in(options, find_settings()), preferred=True, readings=options["readings"])


def _start(options: dict[str, Any]) -> Json:
    opened = bool(options["table"]) if options["opened"] is None else options["opened"]
    return {"opened": opened, "table": options["table"], "rack": options["rack"]}


def _read(op: Operation, written: Json) -> Json:
    try:
        return op.read_position(written)
    except BadMessage as error:
        raise KitError(str(error)) from None


def _answer(op: Operation, position: Json, rules: Rules, otherwise: Json | None = None) -> Json:
    try:
        return op.reference(position, rules)
    except BadMessage as error:
        if otherwise is None:
            raise KitError(f"the position is impossible: {error}") from None
        return otherwise
