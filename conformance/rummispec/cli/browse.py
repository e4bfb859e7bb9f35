"""``rummispec list``, ``show`` and ``export``: the specification without an engine."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from rummiref import Rules
from rummiref.rules import OPTIONS

from ..errors import KitError, suggest
from ..export import export_cases
from ..files.outputs import Outputs
from ..files.places import STDOUT
from ..judge.captions import caption
from ..judge.marking import expect
from ..judge.options_read import Watched
from ..model.facts import ANSWER, Shown, as_text
from ..operations import LIVE
from ..operations.base import why_refused
from ..plan import Plan
from ..render.blocks import Block, Card, Example, Facts, Paragraph, Row, Span
from ..render.text import show
from ..spec.checks import Check, check_of
from ..spec.options import spell
from ..spec.profiles import SHIPPED, shipped_profile
from ..spec.prose import RulingEntry
from ..spec.scenarios import Case
from ..spec.suite import Suite
from ..wording import counted, literal
from . import options as shared


@click.command("list")
@click.argument("what", type=click.Choice(["scenarios", "clauses", "rulings"]), default="scenarios")
@shared.profile_option
@shared.filter_options
def list_command(what: str, **options: Any) -> None:
    """List the scenarios (the default), the clauses or the rulings, one a line."""
    plan = shared.preferred_plan(options)
    suite, rules, chosen = plan.suite, plan.held_profile.rules, set(plan.cases)
    scenarios = [scenario for scenario in suite.scenarios.values() if not chosen.isdisjoint(scenario.cases)]
    rows: list[tuple[str, ...]]
    if what == "scenarios":
        rows = [
            (scenario.id, scenario.clauses[0], scenario.operation, _title(scenario.id, rules, suite))
            for scenario in scenarios
        ]
        rows += [(check.id, check.clauses[0], LIVE, check.title) for check in plan.checks]
    elif what == "clauses":
        counts = Counter(name for scenario in scenarios for name in set(scenario.clauses))
        clauses = [clause for clause in suite.clauses.values() if counts[clause.id]]
        rows = [(clause.id, counted(counts[clause.id], "scenario"), clause.title["en"]) for clause in clauses]
    else:
        named = {ruling for scenario in scenarios for ruling in scenario.rulings}
        rows = [(name, ruling["question"]["en"]) for name, ruling in suite.rulings.items() if name in named]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _title(name: str, rules: Rules, suite: Suite) -> str:
    scenario = suite.scenarios[name]
    return caption(replace(scenario.cases[0], title=scenario.title), rules, suite).title


@click.command("show")
@click.argument("name", metavar="ID")
@shared.profile_option
def show_command(name: str, **options: Any) -> None:
    """Show a clause (2.1), a scenario or one of its cases, a ruling (run_order) or a parameter."""
    plan = shared.preferred_plan(options)
    suite, rules = plan.suite, plan.profile.rules
    cases = [case for case in suite.cases if case.id == name]
    if name in suite.clauses:
        _show_clause(name, rules, suite)
    elif name in suite.rulings:
        _show_ruling(suite.rulings[name], plan)
    elif name in suite.parameters:
        _show_parameter(name, plan)
    elif section := [clause for clause in suite.clauses if clause.startswith(f"{name}.")]:
        show(Facts([Row(clause, suite.clauses[clause].statement(rules)) for clause in section]))
    elif cases or name in suite.scenarios:
        shown = cases or suite.scenarios[name].cases
        show(*(block for case in shown for block in _case_blocks(case, rules, suite, in_full=bool(cases))))
    elif check := check_of(name):
        rows = [("tested by", f"live games, when they reach {check.situation.value}")]
        rows += [(f"clause {clause}", suite.clauses[clause].statement(rules)) for clause in check.clauses]
        show(_titled(check.title, check.id, rows))
    elif retirement := suite.retirement(name):
        show(Paragraph(retirement))
    else:
        known = [*suite.clauses, *suite.rulings, *suite.parameters, *suite.scenarios]
        known += [check.id for check in Check]
        raise KitError(f"there is no clause, scenario or ruling {name:.80}.{suggest(name, known)}")


def _titled(title: str, name: str, rows: Iterable[Row | tuple[str, Shown]]) -> Example:
    return Example([Span(title, "strong"), Span(name, "id")], [Facts([Row(*row) for row in rows])])


def _show_clause(name: str, rules: Rules, suite: Suite) -> None:
    clause = suite.clauses[name]
    english, korean = (Paragraph(clause.statement(rules, language)) for language in ("en", "ko"))
    rulings = ", ".join(ruling["id"] for ruling in suite.rulings.values() if name in ruling["clauses"])
    own = [scenario.id for scenario in suite.scenarios.values() if scenario.clauses[0] == name]
    show(
        Card(f"{name} {clause.title['en']}  ({clause.title['ko']})", [english, Paragraph(""), korean]),
        Paragraph(rulings and f"Rulings: {rulings}"),
        Card("Scenarios", [Facts([Row(scenario, _title(scenario, rules, suite)) for scenario in own])]),
    )


def _show_parameter(name: str, plan: Plan) -> None:
    suite, parameter = plan.suite, plan.suite.parameters[name]
    profiles = {profile.label: profile.rules for profile in (*map(shipped_profile, SHIPPED), plan.profile)}
    rows = [("clauses", ", ".join(parameter["clauses"])), ("takes", OPTIONS[name].takes)]
    for label, rules in profiles.items():
        rows.append((label, f"{literal(getattr(rules, name))}: {suite.describe_option(name, rules)}"))
    show(_titled(parameter["title"]["en"], name, rows))


def _show_ruling(ruling: RulingEntry, plan: Plan) -> None:
    rows = [("clauses", ", ".join(ruling["clauses"]))]
    for reading in ruling.get("readings", ()):
        allowed = plan.profile.allowed[ruling["id"]]
        value = reading["value"]
        standing = "preferred" if value == allowed[0] else "allowed" if value in allowed else "forbidden"
        rows += [(f"{value} ({standing})", reading["detail"]["en"]), ("  held by", reading["held_by"]["en"])]
    if "answer" in ruling:
        rows.append(("answer", ruling["answer"]["en"]))
    rows += [("why", ruling["why"]["en"]), ("shown by", ruling["shown_by"])]
    show(_titled(ruling["question"]["en"], ruling["id"], rows))


def _case_blocks(case: Case, rules: Rules, suite: Suite, in_full: bool) -> list[Block]:
    title, catches = caption(case, rules, suite)
    op, answer = case.op, expect(case, Watched(rules)).answer
    facts = op.facts(answer, case.position, rules) if answer else {ANSWER: "open: the case is not judged"}
    rows = [Row(*row) for row in op.describe(case.position).items()]
    rows += [Row(f"expected {topic}", fact, "expected") for topic, fact in facts.items()]
    if answer:
        if why := why_refused(op.reference(case.position, rules)):
            rows.append(Row("why", why))
        rows += [Row("also right", words) for words in op.also_right(case.position, answer, rules)]
    if suite.scenario_of(case).has_invented_tiles:
        rows.append(Row("source", "The rulebook's example gives the numbers. The tiles are ours."))
    if in_full:
        rows += [Row(f"clause {name}", suite.clauses[name].statement(rules)) for name in case.clauses]
        if catches:
            rows.append(Row("catches", catches))
        for other in case.answers[1:] if rules == case.baseline else ():
            changed = op.differences(case.position, other.answer, case.answers[0].answer, rules)
            said = "; ".join(f"{difference.about} {as_text(difference.expected)}" for difference in changed)
            rows.append(Row(f"with {spell(other.conditions)}", said))
    request = json.dumps({"id": 1, **case.request(rules)}) if in_full else ""
    return [_titled(title, case.id, rows), Paragraph(Span(request, "quiet"), wraps=False)]


@click.command("export")
@shared.profile_option
@shared.reading_option
@shared.filter_options
@click.option(
    "--json",
    "-o",
    "--output",
    "output",
    cls=shared.Respelled,
    type=shared.OUTPUT,
    metavar="FILE",
    help="Write here, not to stdout.",
)
def export_command(output: Path | None, **options: Any) -> None:
    """Write every request and its right replies as JSON, to use the cases without the kit."""
    settings = shared.settings_in(options)
    with Outputs("export", {"json": output or STDOUT}, settings.inputs) as outputs:
        if not (plan := shared.preferred_plan(options)).cases:
            raise KitError("live games have no fixed requests, so there is nothing to export")
        outputs.write("json", json.dumps(export_cases(plan)) + "\n")
