"""A scored sheet, from which ``schemas/score.schema.json`` is generated."""

from msgspec import Struct


class PlayerStanding(Struct):
    """A player's results. A game with a fault counts for nobody."""

    name: str  #: As on the sheet.
    wins: int  #: The games won.
    points: int  #: The sum of the player's scores.
    rank: int  #: From 1. Players who are level share a rank.


class SheetGame(Struct):
    """A game that has no fault."""

    label: str  #: As on the sheet.
    line: int  #: Its line in the file.
    winners: tuple[int, ...]  #: Places in `players`, from 0.
    scores: tuple[int, ...]  #: In the order of `players`.
    title: str  #: What the output calls it.
    workings: list[str]  #: How each score comes about, with its clauses.
    check: str  #: How the scores add up.
    rulings: list[str]  #: The rulings that decide it.


class SheetError(Struct):
    """A reason why the sheet cannot be right."""

    line: int  #: The line in the file.
    reason: str  #: The kind of fault, as a permanent id.
    message: str  #: The fault in words.


class ScoreReport(Struct):
    """What `rummispec score --json` writes."""

    format: int  #: The version of the file's format.
    profile: str  #: The rules by which it was scored.
    valid: bool  #: False if the sheet cannot be right.
    players: list[PlayerStanding]  #: In the sheet's order.
    games: list[SheetGame]  #: In the sheet's order.
    faults: list[SheetError]  #: Empty if it is valid.
    notes: list[str]  #: The rows and columns that were left out, and the totals that were not checked.
