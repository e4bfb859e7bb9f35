"""The report of the fuzzer, from which ``schemas/fuzz-report.schema.json`` is generated."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rummiref.wire.fields import Json

from .report import Cause, Count, EngineName, Failure, Kit, ProfileIdentity, Stopped

MOST_SHARDS = 10_000
Shard = Annotated[int, Meta(ge=1, le=MOST_SHARDS)]
Column = Literal["answered", "refused", "untested"]
COLUMNS: tuple[Column, ...] = ("answered", "refused", "untested")


class FuzzFinding(Failure, kw_only=True):
    """One bug, as far as the fuzzer can tell, with its smallest example."""

    #: The id of its scenario, which also names the file.
    id: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$(?!\n)", max_length=100)]
    symptom: str  #: How the answer is wrong.
    corners: list[str]  #: What is special about the position.
    count: Count  #: The disagreements put down to it.
    recurs: bool  #: False if another copy of the engine did not repeat it.
    readings: dict[str, str]  #: The readings that a replay names.
    #: As in scenarios.schema.json, without its id. Its profile is the one that expect is written for: a
    #: shipped name, or the contents of a profile file.
    scenario: Json
    file: str = ""  #: Where the scenario was saved. It is left out, as is rerun, if it could not be written.
    kind: str = ""  #: The kind of its cause, as in a run. A missed best play has none.
    cause: str = ""  #: The summary of that cause.

    def __post_init__(self) -> None:
        if not isinstance(self.scenario.get("profile"), str | dict):
            raise ValueError("the scenario has no profile")


class SuiteRun(Struct):
    """The run of the suite that the readings were fitted to."""

    version: str  #: The suite's version.
    hash: str  #: SHA-256 of its questions and answers.
    passed: Count  #: Cases passed.
    failed: Count  #: Cases failed.


class Budget(Struct):
    """When to stop."""

    cases: int | None  #: For all shards together.
    seconds: float | None  #: For each shard.


class Shards(Struct):
    """The part of the run that this report holds."""

    of: Shard  #: The number of shards.
    done: Annotated[list[Shard], Meta(min_length=1)]  #: Those that are in it.


class FuzzReport(Struct):
    """What `rummispec fuzz --json` and `rummispec merge --json` write."""

    format: int  #: The version of the file's format.
    kit: Kit
    engine: EngineName
    profile: ProfileIdentity
    suite: SuiteRun
    readings: dict[str, str]  #: The readings that the engine was held to.
    undetermined: list[str]  #: Rulings on which more than one reading was accepted.
    seed: int  #: It gives the same run again.
    budget: Budget
    shards: Shards
    replay_ending: list[str]  #: The last words of a replay command.
    notes: list[str]  #: Things worth knowing.
    fixed_rulings: list[str] = []  #: The rulings on which the run allowed only one reading.
    merged: bool = False  #: Whether `rummispec merge` wrote it.
    stopped: Stopped | None = None  #: Why the budget was not used up.
    cases: Count = 0  #: The cases asked.
    #: For each operation: the cases that were judged, those of them whose right answer is a refusal, and
    #: those answered with unsupported.
    operations: dict[str, Annotated[dict[Column, Count], Meta(min_length=len(COLUMNS))]] = {}
    corners: dict[str, Count] = {}  #: The cases that reached each corner.
    reasons: dict[str, Count] = {}  #: The cases for each reason code.
    findings: list[FuzzFinding] = []  #: One for each bug.
    causes: list[Cause] = []  #: The cause of each finding that has one, as in a run. Its case is the finding.
    problems: list[str] = []  #: Each reason for an exit status other than 0, except an interruption.
    exit_status: int = 0  #: The command's exit status.
