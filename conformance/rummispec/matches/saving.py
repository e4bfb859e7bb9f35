"""A bot's faults as a file of scenarios, with the command that asks them again."""

import hashlib
from pathlib import Path

from rummiref.wire.fields import Json

from ..engine.launch import Launch
from ..files.findings import save_finding_files
from ..files.schemas import FORMAT
from ..files.yaml_files import dump_yaml
from ..judge.report import run_command
from ..model.match_report import BotFault, BotResult, MatchReport
from ..operations.choose import Choose
from ..plan import Plan
from ..spec.options import changes
from ..spec.profiles import Profile, shipped_profile
from ..wording import printable

_HEADER = "# Positions from rummispec match in which a bot was at fault. Any legal answer is right.\n"
_PROFILE_HEADER = "# The rules of a match, for the saved positions beside this file.\n"
_TITLES = {"illegal": "An illegal play", "late": "A late answer", "broke": "No usable answer"}


def save_faults(bot: BotResult, launch: Launch, report: MatchReport, plan: Plan, folder: Path) -> None:
    """The bot is asked again under the match's own rules, with the time for a turn that it had there."""
    profile, scenarios = (
        _profile_file(plan.profile, int(report.turn_seconds)),
        list(map(_scenario, bot.faults)),
    )

    def files_for(name: str) -> dict[str, str]:
        files, rules = {}, plan.profile.base
        if profile:
            rules = f"{name}.profile.yaml"
            files[rules] = _PROFILE_HEADER + dump_yaml(profile)
        numbered = [
            {"id": f"{name}-{number}", **scenario} for number, scenario in enumerate(scenarios, start=1)
        ]
        files[f"{name}.yaml"] = _HEADER + dump_yaml(
            {"format": FORMAT, "profile": rules, "scenarios": numbered}
        )
        return files

    digest = hashlib.sha256(repr([plan.profile.base, profile, scenarios]).encode()).hexdigest()[:8]
    name = save_finding_files(folder, f"match-{digest}", files_for)
    path = folder / f"{name}.yaml"
    source = str(folder / f"{name}.profile.yaml") if profile else plan.profile_source
    # A run waits several timeouts for a bot.
    again = Launch(
        launch.command, timeout=report.turn_seconds / Choose.patience, start_timeout=launch.start_timeout
    )
    flags = "--scenarios", str(path), "--no-suite", *(again.flags or ())
    bot.file = printable(str(path))
    bot.rerun = run_command(source, plan.readings, *flags, preferred=plan.preferred)


def _profile_file(profile: Profile, turn_seconds: int) -> Json | None:
    """None where a shipped profile has these rules."""
    base = shipped_profile(profile.base)
    rules: Json = dict(changes({**vars(profile.rules), "turn_seconds": turn_seconds}, base.rules))
    rules |= {
        ruling: list(readings)
        for ruling, readings in profile.allowed.items()
        if readings != base.allowed[ruling]
    }
    return {"format": FORMAT, "extends": profile.base, "rules": rules} if rules else None


def _scenario(fault: BotFault) -> Json:
    title = f"{_TITLES[fault.kind]} in game {fault.game}, turn {fault.turn}"
    return {"title": title, "clauses": [fault.clause], Choose.name: fault.position, "expect": {}}
