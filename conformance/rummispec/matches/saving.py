"""A bot's faults as a file of scenarios, with the command that asks them again."""

import hashlib
from pathlib import Path

from rummiref.wire.fields import Json

from ..engine.launch import Launch
from ..files.schemas import FORMAT
from ..files.text import write_text
from ..files.yaml_files import dump_yaml
from ..judge.report import run_command
from ..model.match_report import BotFault, BotResult, MatchReport
from ..operations.choose import Choose
from ..plan import Plan
from ..spec.options import changes
from ..spec.profiles import shipped_profile
from ..wording import printable

_HEADER = "# Positions from rummispec match in which a bot was at fault. Any legal answer is right.\n"
_TITLES = {"illegal": "An illegal play", "late": "A late answer", "broke": "No usable answer"}


def save_faults(bot: BotResult, launch: Launch, report: MatchReport, plan: Plan, folder: Path) -> None:
    """A file is named after its contents, so another match never writes over it."""
    base = plan.profile.base
    house_rules = changes(vars(plan.profile.rules), shipped_profile(base).rules)
    scenarios = [_scenario(fault) for fault in bot.faults]
    name = "match-" + hashlib.sha256(repr([base, house_rules, scenarios]).encode()).hexdigest()[:8]
    if house_rules:
        text = dump_yaml({"format": FORMAT, "extends": base, "rules": house_rules})
        write_text(folder / (base := f"{name}.profile.yaml"), text)
    scenarios = [{"id": f"{name}-{number}", **one} for number, one in enumerate(scenarios, start=1)]
    path = folder / f"{name}.yaml"
    write_text(path, _HEADER + dump_yaml({"format": FORMAT, "profile": base, "scenarios": scenarios}))
    # A run waits several timeouts for a bot.
    again = Launch(
        launch.command, timeout=report.turn_seconds / Choose.patience, start_timeout=launch.start_timeout
    )
    flags = "--scenarios", str(path), "--no-suite", *(again.flags or ())
    bot.file = printable(str(path))
    bot.rerun = run_command(plan.profile_source, plan.readings, *flags, preferred=plan.preferred)


def _scenario(fault: BotFault) -> Json:
    title = f"{_TITLES[fault.kind]} in game {fault.game}, turn {fault.turn}"
    return {"title": title, "clauses": [fault.clause], Choose.name: fault.position, "expect": {}}
