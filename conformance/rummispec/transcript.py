"""What was put to an engine, and what came back. The engine stage writes it, and judging needs no more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from rummiref import Action
from rummiref.tiles import Tiles
from rummiref.wire.fields import Json

from .model.report import EngineRecord, Stopped, Sweep
from .spec.profiles import Profile
from .spec.scenarios import Case

C = TypeVar("C", bound=Case)
C_co = TypeVar("C_co", bound=Case, covariant=True)


class Error(NamedTuple):
    """Why a request got no usable reply."""

    kind: Literal["hang", "crash", "error-reply", "wrong-shape"]
    message: str
    #: The heart of it: the engine's own words, or what is wrong with the shape of its reply.
    said: str = ""

    @property
    def ends_process(self) -> bool:
        return self.kind in ("hang", "crash")


class Skip(NamedTuple):
    """Why a case is untested."""

    kind: Literal[
        "not-offered",
        "unsupported",
        "moves-only",
        "no-claims",
        "seats",
        "ruled-out",
        "left-out",
        "open-question",
        "undetermined",
        "not-reached",
        "unstacked",
        "blocked",
        "stopped",
    ]
    message: str


class WayIn(NamedTuple):
    """The deck and the turns that led to a position, and the last request that was sent there."""

    deck: Tiles
    #: A play's `table_after` has only the sets that it adds.
    turns: Sequence[Action]
    request: Json
    #: How many tiles the pool lost in the turn that was asked. None if the turns themselves ended the game.
    drawn: int | None = None


@dataclass(eq=False, slots=True)
class Exchange(Generic[C_co]):
    """A case, with either an answer, an error or a reason to skip it."""

    case: C_co
    answer: object = None
    error: Error | None = None
    skip: Skip | None = None
    #: The reply as it came, and the reason that it gave, if any. Both are only shown.
    line: str = ""
    said: str = ""
    stderr: Sequence[str] = ()
    log: Sequence[str] = ()
    #: More than 1 for an event of a game that also stands for others of its kind.
    times: int = 1
    #: For a case that was asked by playing: how it was reached, and the turns that went wrong on other ways.
    way_in: WayIn | None = None
    on_the_way: Sequence["Exchange[Case]"] = ()


@dataclass(frozen=True)
class Transcript:
    #: What the engine was greeted with, and what the derived fields of its requests followed.
    profile: Profile
    engine: EngineRecord
    exchanges: Sequence[Exchange[Case]]
    #: The readings that the engine declared.
    declared: Sequence[tuple[str, object]] = ()
    stopped: Stopped | None = None
    notes: Sequence[str] = ()
    sweep: Sweep | None = None
    #: The last words of a command that starts this engine in the same way, if one can.
    rerun_flags: Sequence[str] | None = None
