"""What can be said of a wrong answer with no guess at its reason."""

from typing import NamedTuple


class Observation(NamedTuple):
    #: Wrong answers on one subject are taken for one bug. It is never shown.
    subject: str
    #: What the engine did, to follow "Your engine". Each is true, and the most exact comes first.
    deeds: tuple[str, ...]


#: What an engine did, for each kind of error.
ERRORS = {
    "hang": "gave no reply in time",
    "crash": "crashed",
    "error-reply": "replied with an error",
    "wrong-shape": "gave a reply of the wrong shape",
}

_SET_FAULTS = {
    "too-many-jokers": "a set with more jokers than the box has",
    "group-too-short": "a set of fewer than three tiles",
    "group-too-long": "a group of more than four tiles",
    "group-mixes-numbers": "a set that is neither of one number nor of one colour",
    "group-repeats-colour": "a group that has a colour twice",
    "jokers-together": "a set with both jokers that the rules forbid",
    "run-too-short": "a set of fewer than three tiles",
    "run-mixes-colours": "a set that is neither of one number nor of one colour",
    "run-not-consecutive": "a run whose numbers do not follow one another",
    "run-out-of-order": "a run that does not ascend as it is laid",
    "run-past-the-end": "a run that goes past 13 or starts before 1",
}
_USES_TABLE = "an opening that uses or changes the table's sets when it may not"
_LOST = "a turn after which a table tile is missing"
_BAD_SHEET = "a score sheet that cannot be right"

#: For each other reason to refuse: its subject, and what is refused, the most exact first.
_FAULTS = {
    "tile-not-held": ("rack", "a turn that adds a tile which the player did not hold"),
    "table-tile-taken": ("table", _LOST),
    "joker-taken": ("table", "a turn after which a joker is missing from the table", _LOST),
    "nothing-played": ("laying", "a play that lays no tile from the rack"),
    "opening-too-low": ("opening", "an opening that is worth too little"),
    "opening-set-too-low": ("opening", "an opening in which no single set is worth enough"),
    "opening-has-joker": ("opening", "an opening that has a joker"),
    "opening-ends-turn": ("opener", "an opening that also adds to the table's sets", _USES_TABLE),
    "opening-rearranges": ("opener", "an opening that also rearranges the table", _USES_TABLE),
    "opening-uses-table": ("opener", "an opening whose own new sets are worth too little", _USES_TABLE),
    "opening-moves-joker": ("opener", "an opening that moves a table joker", _USES_TABLE),
    "joker-not-replaced": ("release", "a turn that moves a table joker without its replacement"),
    "not-your-turn": ("out of turn", "a move out of turn"),
    "too-late": ("clock", "a move after the time was up"),
    "time-not-up": ("clock", "a timeout before the time was up"),
    "game-over": ("after the end", "a move after the game was over"),
    "pool-empty": ("waiting", "a draw from an empty pool"),
    "pool-not-empty": ("waiting", "a pass while the pool still had tiles"),
    "scores-do-not-balance": ("sheet", "a game whose scores do not add up to 0", _BAD_SHEET),
    "winner-below-zero": ("sheet", "a game in which a winner has a minus score", _BAD_SHEET),
    "winner-above-zero": ("sheet", "a game in which a winner has a plus score", _BAD_SHEET),
    "loser-above-zero": ("sheet", "a game in which a loser has a plus score", _BAD_SHEET),
}


def allowing(verb: str, reason: str, noun: str) -> Observation:
    """The engine did `verb` to a `noun` that must be refused for this reason."""
    if reason in _SET_FAULTS:
        general = "an invalid run" if (kind := reason.split("-")[0]) == "run" else "an invalid set"
        subject, faults = f"accepts {kind}", [_SET_FAULTS[reason], general]
        if noun != "set":
            subject = "invalid set"
            faults = [f"a turn that leaves {one} on the table" for one in (*faults, "an invalid set")]
    else:
        subject, *faults = _FAULTS.get(reason, (noun, f"a wrong {noun}"))
    return Observation(subject, tuple(f"{verb} {fault}" for fault in faults))
