"""The report of a run.

``python -m tools.generate`` writes ``schemas/report.schema.json`` from these types. A docstring and each
``#:`` comment become descriptions there, so write them for the authors of engines.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from rummiref.wire.fields import Json

from .facts import Rows, Shown

RunResult = Literal["certified", "partial", "failed", "no-certificate", "no-verdict"]
Verdict = Literal["certified", "partial", "failed"]
CauseKind = Literal["house-rule", "mistake", "symptom", "unstable"]
Stopped = Literal["interrupted", "gave-up"]
Count = Annotated[int, Meta(ge=0)]

#: The suffix of a case that is asked by real play, where the engine also answers it directly.
PLAYED = "/played"
_EXCUSES = ("moves-only", "seats", "ruled-out", "open-question", "undetermined", "not-reached")


class Mismatch(Struct):
    """One fact on which an answer is wrong. A value is words, or sets of tiles such as R5 and J."""

    label: str  #: The fact's name.
    expected: Shown  #: What is right.
    actual: Shown  #: What the engine gave.


#: Why a case is untested where the rules of the run make it no check at all.
NO_CHECKS = ("open-question", "ruled-out")


class Outcome(Struct, kw_only=True, omit_defaults=True):
    """What came of one case."""

    #: The scenario's permanent id. A further case of the same scenario adds a slash and a suffix.
    id: str
    op: str  #: The operation asked.
    area: str = ""  #: The area that the case counts towards.
    #: The clauses that it tests, the main one first.
    clauses: Annotated[list[str], Meta(min_length=1)] = field(name="rules")
    #: fail is a wrong answer. error is no usable answer: a crash, a timeout, an error reply or a wrong shape.
    status: Literal["pass", "fail", "error", "untested"] = field(name="outcome")
    #: Why it is untested, such as not-offered, unsupported, left-out or stopped. These do not keep an area
    #: from passing: moves-only, seats, ruled-out, open-question, undetermined and not-reached.
    untested: str = ""
    message: str = ""  #: Why it is untested, or what the error was, in words.
    #: The scenario does not spell out these rules, so the reference engine gave the answer.
    supplied_by_reference: bool = False
    by_play: bool = False  #: It was asked by real play, from a stacked deck.

    @property
    def is_excused(self) -> bool:
        """Whether it is untested for a reason that does not keep its area from passing."""
        return self.untested in _EXCUSES


class Failure(Outcome, kw_only=True):
    """A case whose outcome is fail or error."""

    title: str  #: What the case shows.
    catches: str  #: The mistake that the scenario was written to catch. It says nothing about this engine.
    position: Rows  #: Labels, in order, with their words or tiles. A + marks a tile just played.
    differences: list[Mismatch]  #: Where the answer is wrong.
    request: Json = {}  #: The request, without its id. By real play, it is the last of the game.
    expected: Json = {}  #: A right reply, without its id.
    also_right: list[str] = []  #: The other right answers, in words.
    why: str = ""  #: The reference engine's reason.
    said: str = ""  #: The reason that the engine gave.
    #: Readings under which this answer would be right, but which the engine's other answers do not follow.
    other_readings: dict[str, object] = {}
    #: The readings that the expected answer depends on, where they are not the preferred ones.
    expected_under: dict[str, object] = {}
    known: str = ""  #: The reason given in the known-failures file.
    reply: str = ""  #: The engine's line, cut to 4,000 characters.
    stderr: list[str] = []  #: The engine's last lines on stderr.
    log: list[str] = []  #: Lines on stdout during this case that were not replies.
    rerun: str = ""  #: The command that runs this case alone. A Python callable has none.
    #: What the right answer rests on: example, example-numbers, rulebook, assumed, interpretation or profile.
    source: str = ""
    ruling: str = ""  #: For an interpretation, its id in the register of rulings.
    times: Count = 0  #: For live games, how often this failure was seen.
    game: str = ""  #: For live games, the file with the game that is shown.


class Cause(Struct, omit_defaults=True):
    """One reason why the engine failed."""

    #: The same in every run that finds it: mistake:NAME, rule:OPTION=VALUE, unstable, symptom:CODE or
    #: symptom:CODE@CONDITION. It is empty for a symptom that release 1.2.0 or an earlier one found.
    id: str
    #: house-rule: an option's value explains it. mistake: a named misunderstanding, confirmed on fresh
    #: positions. symptom: only what was seen. unstable: the same question got two answers.
    kind: CauseKind
    summary: str  #: One sentence about this engine.
    cases: list[str]  #: The ids of its failures. The first shows it best.
    option: str = ""  #: For a house rule, the option.
    value: int | str | bool | UnsetType | None = UNSET  #: For a house rule, the value that the engine plays.
    mistake: str = ""  #: For a mistake, its name in the kit's catalogue.
    smaller: Failure | None = None  #: A further question that shows it more simply. It is no case of the run.
    other_reply: str = ""  #: For an unstable engine, its reply when the first case was asked again.


class Kit(Struct):
    """What wrote the file."""

    version: str  #: The version of rummispec.


class EngineName(Struct):
    """The engine, as it introduced itself."""

    name: str  #: Its name.
    version: str | None  #: Its version, if it gave one.

    def __str__(self) -> str:
        return " ".join(filter(None, (self.name, self.version)))


class EngineRecord(EngineName):
    """The engine, as it introduced itself and behaved."""

    command: list[str]  #: The words of its command. Empty for a Python callable.
    ops: list[str]  #: The operations that it offers.
    moves_only: bool  #: It can only move tiles, so it was not asked about forged tables.
    claims: bool = False  #: A client tells it which tiles were played, or what they show.
    seats: list[int] = []  #: The numbers of players that it can seat. Empty if it seats 2, 3 and 4.
    goal: Literal["tiles", "points"] = "tiles"  #: What its best_play lays the most of.
    moves: Literal["turns", "tiles"] = "turns"  #: Whether an action of act is a whole turn, or moves a tile.
    deck: bool = False  #: Its start takes the order of the tiles, so cases can be asked by real play.
    timer: bool = False  #: Its act takes the action timeout.
    restarts: Count = 0  #: How often it was started again.
    log_lines: Count = 0  #: How many lines on stdout were not replies.
    log: list[str] = []  #: The last of those lines.
    stderr: list[str] = []  #: Its last lines on stderr.


class SuiteRecord(Struct):
    """The suite that was run."""

    version: str  #: Its version.
    hash: str  #: SHA-256 of its questions and answers.
    own_cases: Count  #: How many cases came from the user's own scenarios.


class OwnRule(Struct):
    """An option on which a profile allows what its base does not."""

    option: str  #: The parameter or ruling.
    value: object  #: The value that the base does not allow.
    text: str  #: The rule, in words.


class ProfileIdentity(Struct):
    """The rules that were played by."""

    name: str  #: A shipped profile's name, or custom.
    hash: str  #: SHA-256 of what the profile demands.
    source: str  #: The name or path that was given.
    label: str  #: The profile as a badge names it.


class ProfileRecord(Struct):
    """The rules that the engine was held to."""

    name: str  #: A shipped profile's name, or custom.
    hash: str  #: SHA-256 of what the profile demands.
    parameters: dict[str, object]  #: Each parameter's value.
    preferred_only: bool  #: Only the preferred readings were allowed.
    label: str  #: The profile as a badge names it, such as boxed + 2 house rules.
    base: str = ""  #: The shipped profile that it is, or that it extends.
    house_rules: list[OwnRule] = []  #: How it differs from its base.
    waived_areas: list[str] = []  #: The areas that its base requires, and that it does not.


class Area(Struct):
    """An area's result. Its counts leave out untested cases that do not keep it from passing."""

    name: str  #: The area.
    #: incomplete: nothing failed, but only some of its cases were tested.
    status: Literal["pass", "fail", "incomplete", "untested"]
    required: bool  #: The profile needs it for a certificate.
    passed: Count  #: Cases answered rightly.
    failed: Count  #: Cases that failed or ended in an error.
    untested: Count  #: Cases not tested.


class Suggestion(Struct):
    """The profile that the engine really plays."""

    profile: str  #: A shipped profile's name, or custom.
    yaml: str  #: The text of a profile file.


class Sweep(Struct):
    """A sweep of sets."""

    sets: Count  #: The sets that it tested.
    groups: dict[str, Count]  #: For the id of each failed case that it added, how many sets failed that way.


class Reached(Struct):
    """A situation that live games try to reach."""

    name: str  #: Its id.
    text: str  #: The situation, in words.
    times: Count  #: How often it was reached.


class LiveRecord(Struct):
    """How far the live games got."""

    games: Count  #: The games that were dealt by chance.
    unfinished: Count  #: Of those, the games that were not played to the end.
    turns: Count  #: The turns that passed.
    actions: Count  #: The act requests.
    situations: list[Reached]  #: Each situation that can arise with this engine.
    scripted: Count = 0  #: The short games that a stacked deck led to a chosen situation.


class ClauseText(Struct):
    """A clause of the rules."""

    title: str  #: Its title.
    statement: str  #: What it says under this profile.


class Report(Struct, kw_only=True, omit_defaults=True):
    """What `rummispec run --json` writes. Every other format is rendered from it."""

    format: int  #: The version of the file's format.
    kit: Kit
    #: What every format shows. failed: a rules case failed. Otherwise no-verdict: the run was narrowed or
    #: interrupted. certified: the required areas pass. partial: some rules area does. no-certificate: none.
    result: RunResult
    verdict: Verdict  #: The result in three values: no-verdict is partial, and no-certificate is failed.
    narrowed: bool  #: Only some of the suite's cases were chosen.
    stopped: Stopped | None  #: Why the run ended early.
    engine: EngineRecord
    suite: SuiteRecord
    profile: ProfileRecord
    readings: dict[str, str]  #: For each ruling that was settled, the reading that the engine was judged by.
    undetermined: list[str]  #: The rulings on which the engine's answers do not tell its reading.
    fixed_rulings: list[str] = []  #: The rulings on which the run allowed only one reading.
    areas: list[Area]  #: Every area, in the suite's order.
    #: In the order in which to fix them. Every failed rules case is in one, and a missed best play in none.
    causes: list[Cause]
    suggestion: Suggestion | None  #: Null unless another profile would explain some failures.
    supplied_by_reference: Count  #: How many answers the reference engine supplied.
    stale_known_failures: list[str]  #: Entries of the known-failures file that no longer fail.
    notes: list[str]  #: Things worth knowing that are not failures.
    sweep: Sweep | None = None  #: Present after a sweep of sets.
    live: LiveRecord | None = None  #: Present after live games.
    clauses: dict[str, ClauseText]  #: The main clause of each failure, by id.
    problems: list[str]  #: Each reason for exit status 1, as a sentence.
    #: What each of those is: failures, new-failures (beside known ones), nothing-tested, stale, gave-up,
    #: required or other.
    problem_kinds: list[str]
    exit_status: int  #: 0 or 1, or 2 for an interrupted run.
    cases: list[Outcome]  #: In the order asked. One whose outcome is fail or error has a Failure's fields.

    @property
    def failures(self) -> list[Failure]:
        return [case for case in self.cases if isinstance(case, Failure)]

    @property
    def is_by_play(self) -> bool:
        """Whether some case was tested by real play alone."""
        return any(case.by_play and PLAYED not in case.id for case in self.cases)

    @property
    def is_whole(self) -> bool:
        return not self.narrowed and self.stopped != "interrupted"
