"""From a file's rows to the lines of its games. What the judge does not expect is refused, with its place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from rummiref.hosting import FEWEST_PLAYERS, MOST_PLAYERS
from rummiref.tiles import Tiles
from rummiref.wire.fields import MAX_ITEMS, BadMessage, Json, boolean, integer, integers, optional, wrong

from ..errors import FileError, KitError
from ..files.schemas import newer_format
from ..games.records import Line
from ..wording import literal, printable
from .piles import read_table, read_tiles
from .rows import EMPTY_CELL, FIELDS, REQUIRED, Rows, read_rows, scalar

#: So many labels of earlier games are remembered, to notice games whose lines are mixed.
MOST_LABELS = 1_000
#: Of the fields and of the rows that are not read, so many are named.
_MOST_UNREAD = 20
#: The characters of a label, those that are kept of an action or a note, and the actions of one turn.
_MOST_CHARACTERS, _MOST_SHOWN, _MOST_ACTIONS = 200, 500, 500
_POSITION = ("player", "racks", "pool_size", "scores", "winners")
_RARE_FIELDS = frozenset(Line._field_defaults) - {"racks", "pool_size"}


class Recorded(NamedTuple):
    """A line of a game, where it stands."""

    path: Path
    number: int
    #: The game's label, or without one its number in the file.
    game: str
    #: The number of the game's first line.
    start: int
    line: Line
    #: The game's line before this one, unfinished turns apart. None for its first.
    before: Line | None


@dataclass
class Unread:
    """What the files hold besides games: unknown fields, and rows that are remarks or totals."""

    fields: set[str] = field(default_factory=set)
    rows: list[tuple[Path, int]] = field(default_factory=list)
    row_count: int = 0


def read_records(paths: Sequence[Path], unread: Unread | None = None) -> Iterator[Recorded]:
    return chain.from_iterable(_RecordReader(path, unread or Unread()) for path in paths)


class _RecordReader:
    """The lines of one file."""

    def __init__(self, path: Path, unread: Unread) -> None:
        self._path, self._unread = path, unread
        self._labels: dict[str, None] = {}
        self._games, self._label = 0, ""
        #: The racks of this game, and its highest seat so far.
        self._seats = self._highest = 0
        #: The last line, and its table and racks as written. Most stay as they are, and are not read again.
        self._line: Line | None = None
        self._table: object = None
        self._racks: dict[int, tuple[object, Tiles | None]] = {}

    def __iter__(self) -> Iterator[Recorded]:
        start, before = 0, None
        for number, row in self._without_remarks():
            try:
                line = self._read(row)
                if self._starts_game(_label_of(row), line):
                    before, start, self._seats, self._highest = None, number, 0, 0
                self._require_seats(line)
            except BadMessage as error:
                raise FileError(self._path, number, str(error)) from None
            self._line = line
            yield Recorded(self._path, number, self._label or str(self._games), start, line, before)
            before = before if before and line.unfinished else line
        if not self._games:
            raise KitError(f"{self._path}: the file has a header and no game")

    def _without_remarks(self) -> Rows:
        """A row with no player and no position is a game's start, a remark or a footer. The next tells."""
        blank: tuple[int, Json] | None = None
        for number, row in read_rows(self._path, self._skip):
            if row.get("table") is EMPTY_CELL and all(row.get(name) is None for name in _POSITION):
                # Of several such rows, the last one with a new label is the likeliest start.
                if blank and self._has_new_label(blank[1]) and not self._has_new_label(row):
                    self._skip(number)
                    continue
                if blank:
                    self._skip(blank[0])
                blank = number, row
                continue
            if blank and row.get("player") is not None and self._is_start(blank[1], row):
                yield blank
            elif blank:
                self._skip(blank[0])
            blank = None
            yield number, row
        if blank:
            self._skip(blank[0])

    def _skip(self, number: int) -> None:
        self._unread.row_count += 1
        if self._unread.row_count <= _MOST_UNREAD:
            self._unread.rows.append((self._path, number))

    def _has_new_label(self, row: Json) -> bool:
        return _label_of(row) not in ("", self._label)

    def _is_start(self, blank: Json, following: Json) -> bool:
        label, next_label = _label_of(blank), _label_of(following)
        if next_label and next_label != (label or self._label):
            return False
        if self._has_new_label(blank) or self._line is None or self._line.is_last:
            return True
        if not self._line.table:
            return not any(value for name, value in blank.items() if name not in ("game", "format", "by"))
        with suppress(BadMessage):  # It is reported with its own line.
            before = Counter(chain(*self._line.table))
            kept = before & Counter(chain(*read_table(following.get("table"))))
            return kept.total() * 2 <= before.total()
        return False

    def _read(self, row: Json) -> Line:
        if "format" in row and (cause := newer_format(optional(row, "format", integer))):
            raise BadMessage(cause)
        for name in REQUIRED:
            if name not in row:
                raise BadMessage(f"is missing. Every line has {' and '.join(REQUIRED)}", name)
        if len(self._unread.fields) < _MOST_UNREAD and not FIELDS.issuperset(row):
            self._unread.fields.update(sorted(row.keys() - FIELDS)[:_MOST_UNREAD])
        if self._line and row["table"] == self._table:
            table = self._line.table
        else:
            table, self._table = read_table(row["table"]), row["table"]
        racks = None if row.get("racks") is None else self._read_racks(row["racks"])
        line = Line(_count(row, "player"), table, racks, _count(row, "pool_size"))
        return line if _RARE_FIELDS.isdisjoint(row) else _with_rare_fields(line, row)

    def _read_racks(self, value: object) -> tuple[Tiles | None, ...]:
        if isinstance(value, str):
            value = [None if text.strip() == "?" else text for text in value.split("|")]
        if not isinstance(value, list):
            raise wrong("a list with a rack for each seat", value).within("racks")
        if not FEWEST_PLAYERS <= len(value) <= MOST_PLAYERS:
            cause = f"must have a rack for each of {FEWEST_PLAYERS} to {MOST_PLAYERS} seats, not {len(value)}"
            raise BadMessage(f"{cause}. Write null for one that is not known, or in text ?", "racks")
        racks = []
        for seat, written in enumerate(value):
            if not (last := self._racks.get(seat)) or last[0] != written:
                try:
                    last = self._racks[seat] = written, None if written is None else read_tiles(written)
                except BadMessage as error:
                    raise error.within(seat).within("racks") from None
            racks.append(last[1])
        return tuple(racks)

    def _starts_game(self, label: str, line: Line) -> bool:
        """A line without a label belongs to the game before it. A game without one ends with its scores."""
        if len(label) > _MOST_CHARACTERS:
            raise BadMessage(f"is longer than the limit of {_MOST_CHARACTERS} characters", "game")
        is_over = not self._label and self._line and self._line.is_last
        if self._games and line.player is not None and not is_over:
            if not label or label == self._label:
                return False
            if label in self._labels:
                raise BadMessage(
                    f"game {label:.40} comes back after another game. Keep the lines of each game together,"
                    " or start a new one with a line whose player is null"
                )
        self._games, self._label = self._games + 1, label
        self._labels[self._label] = None
        if len(self._labels) > MOST_LABELS:
            del self._labels[next(iter(self._labels))]
        return True

    def _require_seats(self, line: Line) -> None:
        if line.racks and len(line.racks) != self._seats:
            if self._seats:
                raise BadMessage(f"has {len(line.racks)} racks, and this game had {self._seats}", "racks")
            self._seats = len(line.racks)
        self._highest = max(self._highest, line.player or 0)
        if self._seats and self._highest >= self._seats:
            raise BadMessage(f"seat {self._highest} has no rack: the seats are 0 to {self._seats - 1}")
        if self._highest > MOST_PLAYERS:
            raise wrong(f"a seat from 0 to {MOST_PLAYERS}", self._highest).within("player")
        if line.is_last:
            self._require_result(line)

    def _require_result(self, line: Line) -> None:
        if line.player is None:
            raise BadMessage("scores and winners belong on the last turn's line, which has a player")
        fewest, most = self._seats or max(FEWEST_PLAYERS, self._highest), self._seats or MOST_PLAYERS
        if line.scores and not fewest <= len(line.scores) <= most:
            raise BadMessage(f"must have a number for each seat, not {len(line.scores)}", "scores")
        for seat in line.winners or ():
            if not 0 <= seat < (self._seats or MOST_PLAYERS + 1):
                raise wrong("seats of this game", seat).within("winners")


def _label_of(row: Json) -> str:
    label = row.get("game")
    return "" if label is None else normalize("NFKC", str(label)).strip()


def _with_rare_fields(line: Line, row: Json) -> Line:
    scores, winners = optional(row, "scores", integers), optional(row, "winners", integers)
    # An empty list is what many programs write for "not yet". With scores, it says that nobody won.
    return line._replace(
        scores=scores or None,
        winners=winners if winners or scores else None,
        penalty=optional(row, "penalty", boolean),
        actions=_actions(row["actions"]) if row.get("actions") else None,
        note=_shown(row["note"]) if row.get("note") else None,
        unfinished=optional(row, "unfinished", boolean),
    )


def _actions(value: object) -> tuple[str, ...]:
    """Text has ``|`` between them."""
    actions = value.split("|") if isinstance(value, str) else value if isinstance(value, list) else [value]
    if len(actions) > _MOST_ACTIONS:
        raise BadMessage(f"has more than the limit of {_MOST_ACTIONS} actions", "actions")
    return tuple(map(_shown, actions))


def _shown(value: object) -> str:
    """Anything will do for a field that is not judged."""
    return printable(literal(value).strip(), _MOST_SHOWN)


def _count(row: Json, name: str) -> int | None:
    value: int | None = row.get(name)
    if value is not None and type(value) is not int:
        value = optional({name: scalar(value) if isinstance(value, str) else value}, name, integer)
    if value and not 0 < value <= MAX_ITEMS:
        raise wrong(f"from 0 to {MAX_ITEMS:,}", value).within(name)
    return value
