"""The report of the fuzzer. ``schemas/fuzz-report.schema.json`` describes each field."""

from msgspec import Struct

from rummiref.wire.fields import Json

from .report import EngineName, Failure, Kit, Stopped


class FuzzFinding(Failure, kw_only=True):
    """One bug, as far as the fuzzer can tell, with its smallest example."""

    symptom: str
    corners: list[str]
    count: int
    recurs: bool
    readings: dict[str, str]
    scenario: Json
    file: str = ""
    #: The kind and the summary of its cause, as in a run. A missed best play has neither.
    kind: str = ""
    cause: str = ""


class ProfileSource(Struct):
    name: str
    hash: str
    source: str
    label: str = ""


class SuiteRun(Struct):
    version: str
    hash: str
    passed: int
    failed: int


class Budget(Struct):
    cases: int | None
    seconds: float | None


class Shards(Struct):
    of: int
    done: list[int]


class FuzzReport(Struct):
    format: int
    kit: Kit
    engine: EngineName
    profile: ProfileSource
    suite: SuiteRun
    readings: dict[str, str]
    undetermined: list[str]
    seed: int
    budget: Budget
    shards: Shards
    replay_ending: list[str]
    notes: list[str]
    stopped: Stopped | None = None
    cases: int = 0
    operations: dict[str, dict[str, int]] = {}
    corners: dict[str, int] = {}
    reasons: dict[str, int] = {}
    findings: list[FuzzFinding] = []
    problems: list[str] = []
    exit_status: int = 0
