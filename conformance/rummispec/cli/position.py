"""``rummispec judge`` and ``solve``: one position, in the one-line notation."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from rummiref import NotOffered, Refusal, Rules, Turn
from rummiref.notation import NotationError, parse_table
from rummiref.solver import Goal
from rummiref.wire.fields import BadMessage, Json

from ..errors import KitError
from ..model.facts import ANSWER, Rows
from ..operations.base import A, AnyOperation, Operation, P, why_refused
from ..operations.best_play import BestPlay
from ..operations.check_set import CheckSet, Valid
from ..operations.check_turn import CheckTurn
from ..render.blocks import Facts, Paragraph, Row, Section, Span, Verdict
from ..render.text import show, verdict_line
from ..spec.options import other_readings
from . import options as shared

_START = ("table", "rack", "opened")


_position_options: Callable[[Any], Any] = shared.together(
    click.option("--table", metavar="'SET | SET'", help="The table before the turn. Empty if left out."),
    click.option("--rack", metavar="TILES", help="The player's rack."),
    click.option(
        "--opened/--unopened",
        default=None,
        help="Whether the player has opened. By default, yes if there is a table.",
    ),
    shared.profile_option,
    shared.reading_option,
)


@click.command("judge")
@click.argument("after", metavar="SETS...", nargs=-1, required=True)
@_position_options
def judge_command(after: tuple[str, ...], **options: Any) -> None:
    """Say whether a set or a turn is legal, and by which clause.

    SETS is the table at the end of the turn, or one set alone. K is black, R red, B blue, O orange and J a
    joker; "red 5" and "5R" are read too. Without --rack, the player is taken to have held the new tiles.
    The exit status is 0 for legal and 1 for refused.

    \b
      rummispec judge R12 R13 J
      rummispec judge --unopened "K7 R7 B7 | R4 R5 R6"
      rummispec judge --table "R1 J R3" --rack "R2 K9 B9" "R1 R2 R3 | K9 B9 J"
    """
    plan, laid = shared.preferred_plan(options), _joined(after)
    rules, is_set = plan.held_profile.rules, _is_one_set(laid) and all(options[key] is None for key in _START)
    op: AnyOperation = CheckSet() if is_set else CheckTurn()
    position = _read(op, {"tiles": laid} if is_set else {**_start(options), "table_after": laid})
    if isinstance(position, Turn) and options["rack"] is None:
        position = replace(position, rack=tuple(position.played.elements()))
    answer = _answer(op, position, rules)

    refused, word = isinstance(answer, Refusal), str(op.facts(answer, position, rules)[ANSWER])
    detail = f"It is worth {answer.value}." if isinstance(answer, Valid) else why_refused(answer)
    lines = [verdict_line(Verdict(word, "fail" if refused else "pass", detail))]
    if isinstance(answer, Refusal):
        clause = plan.suite.clauses[answer.clause]
        lines.append(Paragraph(f"Clause {clause.id}, {clause.title['en']}: {clause.statement(rules)}"))
    for option, reading, other in other_readings(rules, plan.profile.allowed):
        found = op.differences(position, _answer(op, position, other, answer), answer, other)
        if found and option not in options["readings"]:
            said = f"Under {option}={reading}, the {found[0].about} is: {found[0].expected}."
            lines.append(Paragraph(Span(f"A ruling decides this. {said}", "partial")))
    _show(op.describe(position), lines, op.open_question(position, answer, rules))
    sys.exit(1 if refused else 0)


@click.command("solve")
@click.argument("tiles", metavar="[RACK...]", nargs=-1)
@click.option(
    "--goal",
    type=click.Choice(["tiles", "points"]),
    default="tiles",
    help="Lay the most tiles (the default), or the most points as they count on a rack.",
)
@_position_options
def solve_command(tiles: tuple[str, ...], goal: Goal, **options: Any) -> None:
    """Find the play that lays the most tiles, or the most points.

    K is black, R red, B blue, O orange and J a joker; "red 5" and "5R" are read too.

    \b
      rummispec solve R6 R7 R8 J K2
      rummispec solve --table "R4 R5 R6 R7 R8" --rack "R6 K8 B8"
    """
    if bool(tiles) == bool(options["rack"]):
        raise click.UsageError("give the rack once: as arguments, or with --rack")
    op, rules = BestPlay(), shared.preferred_plan(options).held_profile.rules
    position = _read(op, _start({**options, "rack": options["rack"] or " ".join(tiles)})).aimed_at(goal)
    facts = op.facts(play := _answer(op, position, rules), position, rules)
    best = Paragraph(Span(f"Best: {facts.pop(ANSWER)}.", "strong"))
    rows = op.describe(position) | {str(topic): fact for topic, fact in facts.items()}
    _show(rows, [best], op.open_question(position, play, rules))


def _joined(arguments: tuple[str, ...]) -> str:
    """Arguments that each hold several words are read as lines: ``'R1 R2 R3' 'K5 B5 O5'`` is two sets."""
    are_lines = all(len(argument.replace(",", " ").split()) > 1 for argument in arguments)
    return ("\n" if are_lines else " ").join(arguments)


def _is_one_set(text: str) -> bool:
    try:
        return "|" not in text and len(parse_table(text)) <= 1
    except NotationError as error:
        raise KitError(f"SETS cannot be read: {error}") from None


def _show(position: Rows, lines: list[Paragraph], doubt: object) -> None:
    if doubt:
        said = f"Right engines may differ here, so the kit never asks about it: {doubt}."
        lines = [*lines, Paragraph(Span(said, "partial"))]
    show(Facts([Row(*row) for row in position.items()]), Section("", lines))


def _start(options: dict[str, Any]) -> Json:
    opened = bool(options["table"]) if options["opened"] is None else options["opened"]
    return {"opened": opened, "table": options["table"], "rack": options["rack"]}


def _read(op: Operation[P, A], written: Json) -> P:
    try:
        return op.read_position(written)
    except BadMessage as error:
        raise KitError(str(error)) from None


def _answer(op: Operation[P, A], position: P, rules: Rules, otherwise: A | None = None) -> A | Refusal:
    try:
        return op.reference(position, rules)
    except BadMessage as error:
        if otherwise is None:
            raise KitError(f"the position is impossible: {error}") from None
        return otherwise
    except NotOffered as error:
        raise KitError(str(error)) from None
