"""``python -m tools.live.by_deck``: measure default runs of engines that offer only start, act and a deck.

It exits with 1 if a mistake is missed, if too few come back as one cause, or if a right engine is accused.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rummispec.engine.asking import ask_each
from rummispec.engine.launch import Launch
from rummispec.engine.session import Session
from rummispec.judge.marking import Marker, is_answered
from rummispec.mistakes import MISTAKES
from rummispec.mistakes.entries import Mistake
from rummispec.model.report import Report
from rummispec.plan import Plan
from rummispec.run import certify
from rummispec.spec.profiles import SHIPPED, load_profile
from tools.engines.behaviours import BEHAVIOURS, DEALERS, TableEngine, with_deck
from tools.engines.planting import mistaken_table

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}
OF_SETS_TURNS_AND_SCORING = [
    mistake.name
    for mistake in MISTAKES
    if mistake.op in ("check_set", "check_turn", "rack_value", "score_game")
]
LEAST_AS_ONE_CAUSE = 0.9
HOUSE_RULES = (
    "{opening_points: 50, opening_turn: continues}",
    "{after_thirteen: one, two_jokers: never, winner_score: zero}",
    "{rack_size: 10, box_jokers: 1, timeout_tiles: 1}",
    "{opening_sets: one, opening_joker: barred, empty_pool: until-all-pass}",
    "{opening_points: 0, box_jokers: 0, empty_pool_charge: whole-rack}",
)
#: Each way to take a turn, with each way to deal.
RIGHT_ENGINES = list(product(BEHAVIOURS, DEALERS))


class Trial(NamedTuple):
    what: str
    causes: list[str]
    #: For a mistake: whether a stacked case failed. For a right engine: whether sets, turns and scoring pass.
    is_hit: bool


def with_mistake(mistake: Mistake) -> TableEngine:
    return mistaken_table([mistake], with_deck(BEHAVIOURS["turns"]))


def try_mistake(name: str) -> Trial:
    report = certify(Launch(function=with_mistake(BY_NAME[name])), _plan())
    return Trial(name, _causes(report), any(case.by_play for case in report.failures))


def fails_by_play(name: str) -> bool:
    """Whether a stacked case is wrong under every allowed reading. It asks the likeliest first, and stops."""
    mistake, plan = BY_NAME[name], _plan()
    cases = sorted(
        plan.cases, key=lambda case: (case.op.name != mistake.op, mistake.clause not in case.clauses)
    )
    rules, allowed = plan.profile.rules, plan.profile.allowed
    with Session(Launch(function=with_mistake(mistake)), plan.profile) as session:
        for exchange in ask_each(session, cases):
            if is_answered(exchange) and not Marker(rules).escapes(exchange, rules, allowed):
                return True
    return try_mistake(name).is_hit  # Each answer may fit some reading, and none of them all.


@cache
def _plan() -> Plan:
    return Plan()


def try_right_engine(number: int) -> Trial:
    """The number decides the behaviour, the profile and the readings."""
    behaviour, dealer = RIGHT_ENGINES[number % len(RIGHT_ENGINES)]
    rulebooks = (*SHIPPED, *SHIPPED, *HOUSE_RULES)
    random, rulebook = Random(number), rulebooks[(number + number // len(rulebooks)) % len(rulebooks)]
    with TemporaryDirectory() as folder:
        path = Path(folder, "house.yaml")
        path.write_text(f"format: 1\nextends: boxed\nrules: {rulebook}\n")
        source = rulebook if rulebook in SHIPPED else str(path)
        readings = {ruling: random.choice(values) for ruling, values in load_profile(source).allowed.items()}
        engine = TableEngine(with_deck(BEHAVIOURS[behaviour], dealer), number, **readings)  # type: ignore[arg-type]
        report = certify(Launch(function=engine), Plan(source))
    passed = {area.name for area in report.areas if area.status == "pass"}
    return Trial(
        f"{number}: {behaviour}; {dealer}; {rulebook}",
        _causes(report),
        passed >= {"sets", "turns", "scoring"},
    )


def _causes(report: Report) -> list[str]:
    return [f"{cause.id}: {cause.summary} ({len(cause.cases)})" for cause in report.causes]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.live.by_deck", description=__doc__)
    parser.add_argument(
        "--mistakes", nargs="*", choices=BY_NAME, metavar="NAME", default=OF_SETS_TURNS_AND_SCORING
    )
    parser.add_argument("--right", type=int, default=len(RIGHT_ENGINES), help="how many right engines")
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="count causes for every Nth mistake"
    )
    parser.add_argument("--jobs", type=int)
    options, found, as_one, sound = parser.parse_args(), 0, 0, 0
    sample = options.mistakes[:: options.every]
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, is_found in zip(options.mistakes, pool.map(fails_by_play, options.mistakes), strict=True):
            found += is_found
            if not is_found:
                print("missed", name, flush=True)
        for trial in pool.map(try_mistake, sample):
            as_one += len(trial.causes) == 1
            if len(trial.causes) != 1:
                print("not one cause", trial.what, *trial.causes, sep="\n  ", flush=True)
        for trial in pool.map(try_right_engine, range(options.right)):
            sound += trial.is_hit and not trial.causes
            if trial.causes or not trial.is_hit:
                print(
                    "accused" if trial.causes else "not passed",
                    trial.what,
                    *trial.causes,
                    sep="\n  ",
                    flush=True,
                )
    print(f"mistakes: {found} of {len(options.mistakes)} found, and {as_one} of {len(sample)} as one cause")
    print(f"right engines: {sound} of {options.right} pass sets, turns and scoring, with no accusation")
    return int(
        found < len(options.mistakes) or as_one < LEAST_AS_ONE_CAUSE * len(sample) or sound < options.right
    )


if __name__ == "__main__":
    sys.exit(main())
