"""The report of an audit, from which ``schemas/audit.schema.json`` is generated."""

from msgspec import UNSET, Struct, UnsetType

from .facts import Rows
from .report import CauseKind, ClauseText, Kit, ProfileIdentity


class RecordPlace(Struct):
    """A line of a record."""

    file: str  #: One of the files.
    line: int  #: Counted from 1.
    game: str  #: The game's label as text, or without one its number in the file.
    player: int | None  #: The line's player.


class RecordFault(RecordPlace, omit_defaults=True):
    """One broken rule."""

    check: str  #: What was broken: the id of a live case, without live-.
    clause: str  #: The clause's id.
    why: str  #: What is wrong on this line.
    #: An allowed reading under which this line is right, but other lines are wrong.
    right_under: dict[str, object] = {}


class RecordNote(RecordPlace):
    """A line with a note. A game that the kit saved for a failure has one, which says what was wrong."""

    note: str  #: Its text.


class RecordCause(Struct, kw_only=True, omit_defaults=True):
    """Faults that one house rule explains, or faults of one kind."""

    id: str  #: As in the report of a run.
    kind: CauseKind  #: As in the report of a run.
    option: str = ""  #: For a house rule, the option.
    value: int | str | bool | UnsetType | None = UNSET  #: For a house rule, the value that is played.
    summary: str  #: One sentence about the engine.
    position: Rows  #: What the turn of the first fault changed, as labelled rows.
    faults: list[RecordFault]  #: In the order of their lines.


class Unchecked(Struct):
    """Something that the records do not allow to be checked."""

    id: str  #: A permanent id.
    count: int  #: In so many turns, lines or games.
    summary: str  #: What, and why.


class AuditReport(Struct, kw_only=True):
    """What `rummispec audit --json` writes."""

    format: int  #: The version of the file's format.
    kit: Kit
    profile: ProfileIdentity
    files: list[str]  #: The records, as they were named.
    games: int  #: The games in all the files.
    turns: int  #: Their finished turns.
    fault_count: int  #: All faults, also those past the most that the causes list.
    #: For each ruling on which the profile leaves a choice, the one reading that fits best or was asked for.
    readings: dict[str, str]
    undetermined: list[str]  #: Rulings on which several readings fit as well.
    fixed_rulings: list[str]  #: The rulings on which the audit allowed only one reading.
    causes: list[RecordCause]  #: The one with the most faults first.
    clauses: dict[str, ClauseText]  #: The clause of each cause's first fault, by id.
    unchecked: list[Unchecked]  #: What was not judged.
    first_note: RecordNote | None  #: Notes are shown, and are not judged.
    notes: list[str]  #: Things worth knowing.
    exit_status: int  #: 0 or 1. With exit status 2, nothing is written.
