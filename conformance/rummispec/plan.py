"""What one run asks, and what it holds the engine to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from .errors import KitError, suggest
from .lint.paths import own_scenarios
from .model.report import ProfileIdentity
from .operations import OPERATIONS
from .settings import Settings
from .spec.checks import Check, check_of
from .spec.known_failures import read_known_failures
from .spec.profiles import DEFAULT, Profile, load_profile
from .spec.scenarios import Case
from .spec.selection import Selection
from .spec.suite import Suite, load_suite
from .spec.swept import swept_cases

EVERYTHING = Selection()
#: Where a live game that shows a failure is saved, unless another folder is named.
GAMES_FOLDER = Path("live-findings")


@dataclass(frozen=True)
class Plan:
    profile_source: str = DEFAULT
    #: Hold the engine to the preferred readings, and to these.
    preferred: bool = False
    readings: Mapping[str, str] = field(default_factory=dict)
    selection: Selection = EVERYTHING
    #: The user's own scenario files and folders, and whether the suite runs beside them.
    scenarios: Sequence[Path] = ()
    with_suite: bool = True
    known_failures: Mapping[str, str] = field(default_factory=dict)
    required_areas: Sequence[str] = ()
    #: Whether every valid set and its near misses are asked too.
    sweep: bool = False
    #: The most live games, and the most seconds for them. With neither, the usual number is played.
    live_games: int | None = None
    live_seconds: float | None = None
    #: Whether the record of every live game is kept, and where those that show a failure are saved.
    keeps_games: bool = False
    games_folder: Path | None = None
    #: A saved live game, which is then the only one that is played.
    replay: Path | None = None

    @classmethod
    def of(cls, settings: Settings, selection: Selection = EVERYTHING, with_suite: bool = True) -> "Plan":
        known = read_known_failures(settings.known_failures) if settings.known_failures else {}
        return cls(
            profile_source=settings.profile,
            preferred=settings.preferred,
            readings=settings.readings,
            selection=selection,
            scenarios=settings.scenarios,
            with_suite=with_suite,
            known_failures=known,
            required_areas=settings.require,
            sweep=settings.sweep,
            live_games=settings.live_games,
        )

    @property
    def suite(self) -> Suite:
        return load_suite()

    @cached_property
    def profile(self) -> Profile:
        return load_profile(self.profile_source)

    @property
    def profile_identity(self) -> ProfileIdentity:
        return ProfileIdentity(self.profile.name, self.profile.hash, self.profile_source, self.profile.label)

    @cached_property
    def held_profile(self) -> Profile:
        """The profile, allowing only the readings that this run does."""
        allowed = self.profile.allowed
        for option, reading in self.readings.items():
            if option not in allowed:
                raise KitError(f"there is no ruling {option:.40}.{suggest(option, allowed)}")
            if reading not in allowed[option]:
                cause = f"the {self.profile.name} profile does not allow {option}={reading:.40}"
                raise KitError(f"{cause}.{suggest(reading, allowed[option])}")
        preferred = {option: readings[0] for option, readings in allowed.items() if self.preferred}
        return self.profile.held_to({**preferred, **self.readings})

    @cached_property
    def own_cases(self) -> list[Case]:
        if not self.scenarios:
            if not self.with_suite:
                raise KitError("--no-suite leaves nothing to run: give your own files with --scenarios")
            return []
        beside = list(self.suite.scenarios.values()) if self.with_suite else []
        return [case for scenario in own_scenarios(self.scenarios, beside) for case in scenario.cases]

    @cached_property
    def cases(self) -> list[Case]:
        """The scenarios' cases, in the order in which they are asked."""
        order = list(OPERATIONS)
        cases = (case for case in self.chosen if isinstance(case, Case))
        return sorted(cases, key=lambda case: order.index(case.op.name))

    @property
    def checks(self) -> list[Check]:
        """The cases of the live games."""
        return [check for check in self.chosen if isinstance(check, Check)]

    @cached_property
    def chosen(self) -> list[Case | Check]:
        swept = swept_cases((*self.selection.ids, *self.known_failures), self.held_profile.rules)
        suite = (*self.suite.cases, *Check) if self.with_suite else ()
        return self.selection.apply([*suite, *self.own_cases, *swept], self.suite)

    def known_reason(self, case_id: str) -> str:
        """In live games, an entry covers every failure of its check, since the deals decide which show."""
        check = check_of(case_id)
        alike = (why for name, why in self.known_failures.items() if check and check_of(name) is check)
        return self.known_failures.get(case_id) or next(alike, "")

    @property
    def narrowed(self) -> bool:
        return bool(self.selection) or not self.with_suite
