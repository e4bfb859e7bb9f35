"""A sheet as it is written: nothing in it has been scored or checked."""

from dataclasses import dataclass, field

FORMAT = 1
MAX_SHEET_BYTES, MAX_GAMES, MAX_CELL = 1 << 20, 1_000, 200
MAX_ROWS, MAX_TITLE_ROWS, MAX_COLUMNS = 5_000, 50, 50
#: The fields of `rummiref.Standings`.
SUMMARIES = ("points", "wins", "ranks")


@dataclass(frozen=True)
class SheetRow:
    label: str
    #: One for each player.
    cells: tuple[str, ...]
    #: None for a game. For a row that sums up the games above it, one of `SUMMARIES`.
    sums_up: str | None = None
    line: int = 0


@dataclass(frozen=True)
class ScoreSheet:
    names: tuple[str, ...]
    rows: tuple[SheetRow, ...]
    title: str = ""
    #: The profile and the readings that the sheet names, if it does.
    profile: str | None = None
    readings: dict[str, str] = field(default_factory=dict)
    rules_line: int = 0
    #: Lines of the file, under the names, that hold text and no game.
    skipped: tuple[int, ...] = ()
    #: The headings of the columns that are no player's.
    spare_columns: tuple[str, ...] = ()
