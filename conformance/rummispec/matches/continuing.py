"""Going on with a saved match, which must be the same match."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS

from ..errors import KitError
from ..files.places import STDOUT, is_shared
from ..model.match_report import MatchReport
from ..model.report import EngineName
from ..settings import Settings
from ..stored.files import read_match_report
from ..wording import command_line, counted, printable
from .deals import seatings
from .standings import without_cut_deal


def read_earlier(path: Path) -> MatchReport:
    """A saved match that holds enough to be continued."""
    report = read_match_report(path)
    if report.readings is None:
        raise KitError(
            f"{path}: this match of {counted(len(report.games), 'game')} cannot be continued: kit "
            f"{report.kit.version} did not record its readings, so further games might follow other rules. "
            f"A new match with --seed {report.seed} plays the same deals."
        )
    if fault := next(_damage(report), None):
        raise KitError(f"{path}: this report is damaged: {fault}")
    return report


def _damage(report: MatchReport) -> Iterator[str]:
    players = len(report.bots)
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        yield f"it has {counted(players, 'bot')}"
    if len(report.games) % players:
        yield "its last deal is not whole"
    for place, game in enumerate(report.games):
        deal, turn = divmod(place, players)
        if (game.game, game.seats) != (place + 1, seatings(deal, players)[turn]):
            yield f"games[{place}] is not game {place + 1} with its seats"
        if len(game.scores) != players or not set(game.winners) <= set(range(players)):
            yield f"games[{place}] has no result for {players} seats"
    for place, bot in enumerate(report.bots):
        hands = (fault.position.get(part) for fault in bot.faults for part in ("table", "rack"))
        if not all(isinstance(tiles, str) for tiles in hands):
            yield f"a fault of bots[{place}] has no position"


def file_digests(command: Sequence[str]) -> dict[str, str]:
    """The SHA-256 of each file that a command names, by its name without the folder."""
    digests = {}
    for path in Settings(engine=command).inputs:
        with suppress(OSError), path.open("rb") as file:
            digests[printable(path.name)] = hashlib.file_digest(file, "sha256").hexdigest()
    return digests


def carry_over(earlier: MatchReport, report: MatchReport) -> None:
    """Give a new report the games and counts of an earlier one. Another match raises `KitError`."""
    if changes := "; ".join(_differences(earlier, report)):
        raise KitError(f"the match cannot be continued, since {changes}. Undo that, or start a new match.")
    report.games = list(earlier.games)
    report.bots = [without_cut_deal(bot, len(earlier.games)) for bot in earlier.bots]


def _differences(old: MatchReport, new: MatchReport) -> Iterator[str]:
    if old.seed != new.seed:
        yield f"its seed was {old.seed}, not {new.seed}"
    if old.profile.hash != new.profile.hash:
        yield f"its profile, {old.profile.source}, had other rules than {new.profile.source} has now"
    elif old.turn_seconds != new.turn_seconds:
        yield f"it had {old.turn_seconds:g} s a turn, not {new.turn_seconds:g} s"
    if (old.preferred, old.readings) != (new.preferred, new.readings):
        yield f"its readings were {_readings(old)}, not {_readings(new)}"
    if len(old.bots) != len(new.bots):
        yield f"it had {len(old.bots)} bots, not {len(new.bots)}"
        return
    for number, (was, now) in enumerate(zip(old.bots, new.bots, strict=True), start=1):
        names = [f"{EngineName(bot.name, bot.version)} with {bot.asked_with}" for bot in (was, now)]
        if was.command != now.command:
            yield f"its bot {number} was `{command_line(was.command)}`, not `{command_line(now.command)}`"
        elif names[0] != names[1]:
            yield f"its bot {number} said in hello that it was {names[0]}, and now says {names[1]}"
        elif changed := [name for name, digest in was.files.items() if now.files.get(name) != digest]:
            yield f"{' and '.join(changed)} of its bot {number} changed after the match began"


def _readings(report: MatchReport) -> str:
    flags = [f"--reading {ruling}={reading}" for ruling, reading in (report.readings or {}).items()]
    return " ".join(["--preferred", *flags] if report.preferred else flags) or "all that the profile allows"


def earlier_records(path: Path | None, earlier: MatchReport) -> str:
    """The records in this file, which the new ones follow. They must end where the match did."""
    if not (earlier.games and path and path.is_file()) or path == STDOUT or is_shared(path):
        return ""
    with suppress(OSError, ValueError, LookupError, TypeError):
        if not (text := path.read_text("utf-8")):
            return ""
        line, game = json.loads(text.rstrip().rpartition("\n")[2]), earlier.games[-1]
        if (line["game"], line.get("scores")) == (game.game, list(game.scores)):
            return text.rstrip() + "\n"
    raise KitError(
        f"{path}: these records do not end with the last game of the match, so they are not added to. "
        "Give --records another name for the further games."
    )
