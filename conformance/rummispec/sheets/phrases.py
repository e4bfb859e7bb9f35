"""What is said about a sheet, as a key and its values, so that the site can say it in Korean too."""

from dataclasses import dataclass, field

#: How a score came about.
WORKINGS = {
    "went-out": "went out: {sum}",
    "lowest-rack": "lowest rack, {total}: {sum}",
    "rack": "{sum}",
    "rack-total": "rack of {total}",
    "unopened": "never opened: {sum}",
    "declined": "declined to open: {sum}",
    "nobody-opened": "nobody opened",
    "as-written": "as written",
    "absent": "did not play",
}
#: The sheet cannot be read or scored: exit status 2.
UNREADABLE = {
    "no-names": "no row names the players: start with one such as Game,A,B,C",
    "no-games": "there is no game under the players' names",
    "no-labels": "the first column is for the games' labels: head it Game, and number the games in it",
    "turned-round": "the games run across: put the players' names across, and a game in each row",
    "player-count": "a sheet is for {fewest} to {most} players, and this row names {count}",
    "two-tables": "there are two tables side by side: give each a file or a worksheet of its own",
    "other-names": "this row looks like the start of another table: give that a file of its own."
    " To change seats, write Game and each of the same names once. Start a note with Note",
    "unclear-row": "this row holds scores, and its label “{cell}” does not say what they are."
    " Start it with the game's number, or with Total, Wins, Rank or Note",
    "unclear-column": "the column “{cell}” could be a player's or not. Head it Note if it is not."
    " Put a player after the games' labels, under a name that is no heading, as with an initial added",
    "one-cell": "this game is all in one cell: give each player a cell, as in the other rows",
    "two-rules": "another row names other rules: keep one of them",
    "stray-rules": "give the rules a row of their own, such as Rules,boxed",
    "unknown-profile": "“{cell}” is not a profile: write one of {known}",
    "unknown-reading": "“{cell}” is not a reading of these rules",
    "too-large": "a sheet holds at most {rows} rows and {columns} columns",
    "formula": "“{cell}” is a formula with no result: type the value, or save the file from a spreadsheet",
    "too-many-games": "a sheet holds at most {limit} games",
    "long-cell": "a cell is longer than the limit of {limit} characters",
    "newer-format": "the sheet has format {cell}, and this release reads {format}: upgrade rummispec",
    "nameless": "“{cell}” is in a column with no name above it",
    "empty-cell": "nothing is entered. Give the tiles left or their total, or out, unopened or declined",
    "bad-cell": "“{cell}” is not tiles (1 to 13, or J), one total, out, unopened, declined or absent",
    "bad-total": "“{cell}” is not a number",
    "mixed-row": "“{cell}” is not a score, and the signs in this game show that it holds finished scores",
    "rack-needed": "these rules count this player's rack, so give its tiles or total after the mark",
}
#: The sheet cannot be right: exit status 1.
WRONG = {
    "two-out": "only one player can go out",
    "out-with-tiles": "a player who went out has no tiles left",
    "absent-with-tiles": "a player who did not play has no tiles and no score",
    "too-few-played": "a game needs at least {fewest} players",
    "unopened-without-tiles": "a player who never opened still has tiles",
    "too-many-jokers": "the racks hold {count} jokers, and the box has {most}",
    "too-many-tiles": "the racks hold {count} tiles numbered {number}, and the box has {most}",
    "more-than-the-box": "the racks come to {total}, and the whole box to only {most}",
    "scores-do-not-balance": "the scores add up to {total}, not to zero (clause 6.3)",
    "winner-below-zero": "the winner has a minus score (clause 6.3)",
    "winner-above-zero": "the winner has a plus score, which these rules never give (clause 6.3)",
    "loser-above-zero": "a player who did not win has a plus score (clause 6.3)",
    "wrong-points": "the total is written as {written}, and the games come to {right} (clause 6.2)",
    "wrong-wins": "the wins are written as {written}, and the games give {right} (clause 6.2)",
    "wrong-ranks": "the rank is written as {written}, and the games give {right} (clause 6.2)",
}
#: Why written totals were not checked.
UNCHECKED = {
    "other-rules": "The totals on line {lines} were not checked: the sheet names other rules.",
    "after-a-fault": "The totals on line {lines} were not checked: a game above them has a fault.",
    "above-the-games": "The totals on line {lines} were not checked: put them under the games.",
    "no-result": "The formulas on line {lines} were not checked: the file does not hold their results.",
    "sum-of-racks": "The totals on line {lines} were not checked as scores: they only add up the racks.",
}
ENGLISH = WORKINGS | UNREADABLE | WRONG | UNCHECKED


@dataclass(frozen=True)
class Phrase:
    key: str
    values: dict[str, str | int] = field(default_factory=dict)

    def __str__(self) -> str:
        return ENGLISH[self.key].format_map(self.values)


class SheetFault(Exception):
    """`seat` is the player whom it is about, if it is about one. `line` is in the file, if there is one."""

    def __init__(self, key: str, seat: int | None = None, line: int = 0, **values: str | int) -> None:
        super().__init__(phrase := Phrase(key, values))
        self.phrase, self.seat, self.line = phrase, seat, line
