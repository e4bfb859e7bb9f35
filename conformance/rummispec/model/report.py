"""The report of a run. ``schemas/report.schema.json`` describes each field."""

from typing import Literal, NamedTuple

from msgspec import UNSET, Struct, UnsetType, field

from rummiref.wire.fields import Json

from .facts import Rows, Shown

RunResult = Literal["certified", "partial", "failed", "no-certificate", "no-verdict"]
Verdict = Literal["certified", "partial", "failed"]
CauseKind = Literal["house-rule", "mistake", "symptom", "unstable"]
Stopped = Literal["interrupted", "gave-up"]

_EXCUSES = ("moves-only", "seats", "ruled-out", "open-question", "undetermined", "not-reached")


class Mismatch(Struct):
    label: str
    expected: Shown
    actual: Shown


class Outcome(Struct, kw_only=True, omit_defaults=True):
    """What came of one case."""

    id: str
    op: str
    area: str = ""
    clauses: list[str] = field(name="rules")
    status: Literal["pass", "fail", "error", "untested"] = field(name="outcome")
    untested: str = ""
    message: str = ""
    supplied_by_reference: bool = False

    @property
    def is_excused(self) -> bool:
        """Whether it is untested for a reason that does not keep its area from passing."""
        return self.untested in _EXCUSES


class Failure(Outcome, kw_only=True):
    """A wrong answer or an error."""

    title: str
    catches: str
    position: Rows
    differences: list[Mismatch]
    request: Json = {}
    expected: Json = {}
    #: The other right answers, in words.
    also_right: list[str] = []
    why: str = ""
    said: str = ""
    explained_by: str = ""
    other_readings: dict[str, object] = {}
    #: The readings that the expected answer depends on, where they are not the preferred ones.
    expected_under: dict[str, object] = {}
    known: str = ""
    reply: str = ""
    stderr: list[str] = []
    log: list[str] = []
    rerun: str = ""
    #: Whose answer it is: the rulebook's, ours or the profile's. The schema lists the words.
    source: str = ""
    ruling: str = ""
    #: For live games: how often it was seen, and the file with the game that is shown.
    times: int = 0
    game: str = ""


class Cause(Struct, omit_defaults=True):
    kind: CauseKind
    summary: str
    #: The ids of its failures. The first shows it best.
    cases: list[str]
    option: str = ""
    value: int | str | bool | UnsetType | None = UNSET
    mistake: str = ""
    #: A further question that shows it more simply, and an unstable engine's other reply to the first case.
    smaller: Failure | None = None
    other_reply: str = ""


class Kit(Struct):
    version: str


class EngineName(Struct):
    name: str
    version: str | None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.name, self.version)))


class EngineRecord(EngineName):
    command: list[str]
    ops: list[str]
    moves_only: bool
    claims: bool = False
    #: The numbers of players that it can seat. Empty if it seats every number that the rules allow.
    seats: list[int] = []
    goal: Literal["tiles", "points"] = "tiles"
    moves: Literal["turns", "tiles"] = "turns"
    restarts: int = 0
    log_lines: int = 0
    log: list[str] = []
    stderr: list[str] = []


class SuiteRecord(Struct):
    version: str
    hash: str
    own_cases: int


class OwnRule(Struct):
    option: str
    value: object
    text: str


class ProfileRecord(Struct):
    name: str
    hash: str
    parameters: dict[str, object]
    preferred_only: bool
    #: These are empty in a report of release 1.0.0.
    label: str = ""
    base: str = ""
    house_rules: list[OwnRule] = []
    waived_areas: list[str] = []


class Area(Struct):
    name: str
    status: Literal["pass", "fail", "incomplete", "untested"]
    required: bool
    passed: int
    failed: int
    untested: int


class HouseRule(Struct):
    option: str
    value: object
    failures: int
    text: str


class Suggestion(Struct):
    profile: str
    yaml: str


class Sweep(Struct):
    sets: int
    groups: dict[str, int]


class Reached(Struct):
    name: str
    text: str
    times: int


class LiveRecord(Struct):
    games: int
    unfinished: int
    turns: int
    actions: int
    situations: list[Reached]


class ClauseText(Struct):
    title: str
    statement: str


class RunProblem(NamedTuple):
    """A reason for exit status 1. A stored report has the texts and the kinds in two lists."""

    #: "failures", "new-failures" (beside known ones), or any other word.
    kind: str
    text: str


class Report(Struct, kw_only=True, omit_defaults=True):
    format: int
    kit: Kit
    result: RunResult
    verdict: Verdict
    narrowed: bool
    stopped: Stopped | None
    engine: EngineRecord
    suite: SuiteRecord
    profile: ProfileRecord
    readings: dict[str, str]
    undetermined: list[str]
    areas: list[Area]
    #: None in a report of release 1.0.0.
    causes: list[Cause] | None = None
    explanations: list[HouseRule]
    suggestion: Suggestion | None
    supplied_by_reference: int
    stale_known_failures: list[str]
    notes: list[str]
    sweep: Sweep | None = None
    live: LiveRecord | None = None
    clauses: dict[str, ClauseText]
    problems: list[RunProblem]
    exit_status: int
    cases: list[Outcome]

    @property
    def failures(self) -> list[Failure]:
        return [case for case in self.cases if isinstance(case, Failure)]

    @property
    def is_whole(self) -> bool:
        return not self.narrowed and self.stopped != "interrupted"
