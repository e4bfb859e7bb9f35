"""The report of a match. ``schemas/match.schema.json`` describes each field."""

from typing import Literal

from msgspec import Struct

from rummiref.wire.fields import Json

from ..model.facts import Rows
from ..model.fuzz_report import ProfileSource
from ..model.report import Kit, Stopped

FaultKind = Literal["illegal", "late", "broke"]


class Estimate(Struct):
    """A mean for one game, and its confidence interval."""

    mean: float
    low: float
    high: float


class Seconds(Struct):
    mean: float
    median: float
    longest: float


class BotFault(Struct):
    kind: FaultKind
    game: int
    turn: int
    message: str
    #: The position as a scenario has it, and the clause that was broken.
    position: Json
    clause: str
    shown: Rows
    reply: str
    stderr: list[str]


class BotResult(Struct, kw_only=True):
    name: str
    version: str | None
    command: list[str]
    asked_with: str
    wins: int = 0
    points: int = 0
    rank: int = 1
    win_rate: Estimate | None = None
    points_a_game: Estimate | None = None
    moves: int = 0
    seconds: Seconds | None = None
    illegal: int = 0
    late: int = 0
    broke: int = 0
    faults: list[BotFault] = []
    file: str = ""
    rerun: str = ""

    @property
    def fault_count(self) -> int:
        return self.illegal + self.late + self.broke


class Lead(Struct):
    """The first bot's results minus the second's."""

    bots: tuple[int, int]
    win_rate: Estimate
    points_a_game: Estimate
    stronger: int | None


class GameResult(Struct):
    """`seats` has the bot in each seat, and the other lists are by seat."""

    game: int
    deal: int
    seats: tuple[int, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    turns: int


class MatchReport(Struct, kw_only=True):
    format: int
    kit: Kit
    profile: ProfileSource
    seed: int
    turn_seconds: float
    ranking: str
    confidence: float
    games_planned: int
    stopped: Stopped | None = None
    notes: list[str] = []
    exit_status: int = 0
    bots: list[BotResult]
    differences: list[Lead] = []
    games: list[GameResult] = []

    def label(self, bot: int) -> str:
        """A bot's name, with its place among the bots if another has that name too."""
        name = self.bots[bot].name
        return name if [one.name for one in self.bots].count(name) == 1 else f"{name} ({bot + 1})"
