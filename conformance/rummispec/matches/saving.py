"""A bot's faults as a file of scenarios, with the command that asks them again."""

import hashlib
from pathlib import Path

from rummiref.wire.fields import Json

from ..engine.launch import Launch
from ..files.findings import save_scenarios
from ..judge.report import run_command
from ..model.match_report import BotFault, BotResult, MatchReport
from ..operations.choose import Choose
from ..plan import Plan
from ..spec.options import changes
from ..spec.profiles import Profile, shipped_profile
from ..wording import printable

_COMMENT = "Positions from rummispec match in which a bot was at fault. Any legal answer is right."
_TITLES = {"illegal": "An illegal play", "late": "A late answer", "broke": "No usable answer"}


def save_faults(bot: BotResult, launch: Launch, report: MatchReport, plan: Plan, folder: Path) -> None:
    """The bot is asked again under the match's own rules, with the time for a turn that it had there."""
    profile = _profile_file(plan.profile, int(report.turn_seconds))
    scenarios = {f"-{number}": _scenario(fault) for number, fault in enumerate(bot.faults, start=1)}
    digest = hashlib.sha256(repr([plan.profile.base, profile, scenarios]).encode()).hexdigest()[:8]
    path = save_scenarios(folder, f"match-{digest}", _COMMENT, profile or plan.profile.base, scenarios)
    source = str(path.with_suffix(".profile.yaml")) if profile else plan.profile_source
    timeout = report.turn_seconds / Choose.patience  # A run waits several timeouts for a bot.
    again = Launch(launch.command, timeout=timeout, start_timeout=launch.start_timeout)
    flags = "--scenarios", str(path), "--no-suite", *(again.flags or ())
    bot.file = printable(str(path))
    bot.rerun = run_command(source, plan.readings, *flags, preferred=plan.preferred)


def _profile_file(profile: Profile, turn_seconds: int) -> Json | None:
    """None where a shipped profile has these rules."""
    base = shipped_profile(profile.base)
    rules: Json = dict(changes({**vars(profile.rules), "turn_seconds": turn_seconds}, base.rules))
    for ruling, readings in profile.allowed.items():
        if readings != base.allowed[ruling]:
            rules[ruling] = list(readings)
    return {"extends": profile.base, "rules": rules} if rules else None


def _scenario(fault: BotFault) -> Json:
    title = f"{_TITLES[fault.kind]} in game {fault.game}, turn {fault.turn}"
    return {"title": title, "clauses": [fault.clause], Choose.name: fault.position, "expect": {}}
