"""What can be said of a wrong answer, with no guess at its reason."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from .codes import Code
from .conditions import Condition

#: What the engine did. A solver "offered" an illegal play, and a bot "chose" one.
Kind = Literal["accepted", "refused", "offered", "chose", "wrong", "error", "missed"]

_VERBS = {
    "accepted": "accepted ",
    "refused": "refused ",
    "offered": "offered, as its best play, ",
    "chose": "chose ",
}
#: It would tell an author nothing, so the more exact codes are listed in its place.
_TOO_VAGUE = Code.TILES_MISPLACED


class Symptom(NamedTuple):
    kind: Kind
    #: Failures with the same `subject` and `when` are taken for one bug. They make its id, so they stay.
    subject: str
    #: Each code is true, and the most exact comes first.
    codes: tuple[Code, ...]
    when: Condition | None = None
    #: For an error, the request or action that got no answer.
    on: str = ""

    @property
    def key(self) -> str:
        """The same for the symptoms that are taken for one bug."""
        return self.id(()) if self.when else self.subject

    def id(self, conditions: Iterable[Condition]) -> str:
        """Such as ``legal-turn@lone-joker``, with the conditions under which it was found to show."""
        found = {self.when, *conditions}
        names = [condition.name.lower().replace("_", "-") for condition in Condition if condition in found]
        return f"{self.subject}@{'+'.join(names)}" if names else self.subject

    def words(self, code: Code | None = None) -> str:
        """What follows "Your engine", for one of its codes: by default the most exact."""
        code = code or self.codes[0]
        what = code.value
        if self.codes[-1] is Code.INVALID_TABLE and code in _OF_SETS:
            what = f"a turn that leaves {what} on the table"
        return _VERBS.get(self.kind, "") + what


def wrong(subject: str, *codes: Code) -> Symptom:
    return Symptom("wrong", subject, codes)


def refused(subject: str, *codes: Code) -> Symptom:
    return Symptom("refused", subject, codes)


def refused_turn(has_opened: bool) -> Symptom:
    if has_opened:
        return refused("legal-turn", Code.LEGAL_TURN)
    return refused("opening", Code.LEGAL_OPENING, Code.LEGAL_TURN)


def refused_wait(kind: str) -> Symptom:
    """`kind` is draw or pass."""
    return refused("waiting", Code.LEGAL_DRAW if kind == "draw" else Code.LEGAL_PASS, Code.LEGAL_ACTION)


MISSED = Symptom("missed", "missed-play", (Code.MISSED_PLAY,))

_ERRORS = {
    "hang": Code.HANG,
    "crash": Code.CRASH,
    "error-reply": Code.ERROR_REPLY,
    "wrong-shape": Code.WRONG_SHAPE,
}


def no_answer(error: str, request: str, on: str) -> Symptom:
    """`error` is its kind. A crash or a hang is one bug whatever the request, since few can be asked."""
    subject = error if error in ("crash", "hang") else f"{error}-{request}"
    return Symptom("error", subject, (_ERRORS[error],), on=on)


#: For each reason to refuse a set.
_SETS = {
    "too-many-jokers": Code.TOO_MANY_JOKERS,
    "jokers-together": Code.JOKERS_TOGETHER,
    "group-too-short": Code.SHORT_SET,
    "group-too-long": Code.LONG_GROUP,
    "group-mixes-numbers": Code.MIXED_SET,
    "group-repeats-colour": Code.COLOUR_TWICE,
    "run-too-short": Code.SHORT_SET,
    "run-mixes-colours": Code.MIXED_SET,
    "run-not-consecutive": Code.GAP_IN_RUN,
    "run-out-of-order": Code.RUN_OUT_OF_ORDER,
    "run-past-the-end": Code.RUN_PAST_THE_END,
}
_OF_SETS = {*_SETS.values(), Code.INVALID_RUN}

#: For each other reason to refuse: the subject and the codes.
_OTHERS: dict[str, tuple[str, tuple[Code, ...]]] = {
    "tile-not-held": ("forged-tile", (Code.FORGED_TILE,)),
    "table-tile-taken": ("tile-taken", (Code.TILE_TAKEN,)),
    "joker-taken": ("tile-taken", (Code.JOKER_TAKEN, Code.TILE_TAKEN)),
    "nothing-played": ("nothing-laid", (Code.NOTHING_LAID,)),
    "opening-too-low": ("opening", (Code.LOW_OPENING,)),
    "opening-set-too-low": ("opening", (Code.LOW_OPENING_SET,)),
    "opening-has-joker": ("opening", (Code.JOKER_IN_OPENING,)),
    "opening-ends-turn": ("opener-uses-table", (Code.OPENER_ADDS, Code.OPENER_USES_TABLE)),
    "opening-rearranges": ("opener-uses-table", (Code.OPENER_REARRANGES, Code.OPENER_USES_TABLE)),
    "opening-uses-table": ("opener-uses-table", (Code.OPENER_COUNTS_TABLE, Code.OPENER_USES_TABLE)),
    "opening-moves-joker": ("opener-uses-table", (Code.OPENER_MOVES_JOKER, Code.OPENER_USES_TABLE)),
    "joker-not-replaced": ("joker-release", (Code.JOKER_NOT_REPLACED,)),
    "not-your-turn": ("out-of-turn", (Code.OUT_OF_TURN,)),
    "too-late": ("clock", (Code.TOO_LATE,)),
    "time-not-up": ("clock", (Code.EARLY_TIMEOUT,)),
    "game-over": ("after-the-end", (Code.AFTER_THE_END,)),
    "pool-empty": ("waiting", (Code.DRAW_FROM_NOTHING,)),
    "pool-not-empty": ("waiting", (Code.EARLY_PASS,)),
    "scores-do-not-balance": ("sheet", (Code.UNBALANCED_GAME, Code.BAD_SHEET)),
    "winner-below-zero": ("sheet", (Code.WINNER_BELOW_ZERO, Code.BAD_SHEET)),
    "winner-above-zero": ("sheet", (Code.WINNER_ABOVE_ZERO, Code.BAD_SHEET)),
    "loser-above-zero": ("sheet", (Code.LOSER_ABOVE_ZERO, Code.BAD_SHEET)),
}


def accepted(reason: str) -> Symptom:
    """The engine accepted a turn, an action or a sheet that must be refused for this reason."""
    if reason in _SETS:
        return Symptom("accepted", "invalid-table", (*accepted_set(reason).codes[:-1], Code.INVALID_TABLE))
    return Symptom("accepted", *_OTHERS.get(reason, ("forbidden", (Code.FORBIDDEN,))))


def accepted_set(reason: str) -> Symptom:
    if reason.startswith("run-"):
        return Symptom("accepted", "invalid-run", (_SETS[reason], Code.INVALID_RUN, Code.INVALID_SET))
    subject = "invalid-group" if reason.startswith("group-") else "invalid-set"
    exact = [_SETS[reason]] if reason in _SETS else []
    return Symptom("accepted", subject, (*exact, Code.INVALID_SET))


def common_code(symptoms: Sequence[Symptom]) -> Code | None:
    """The most exact code that is true of all these symptoms."""
    codes = (code for code in symptoms[0].codes if all(code in other.codes for other in symptoms))
    return next(codes, None)


def implied_conditions(symptoms: Sequence[Symptom]) -> list[Condition]:
    """The conditions that `describe` gives already."""
    implied = [Condition.GOING_OUT] if common_code(symptoms) is Code.NO_END_GOING_OUT else []
    when = symptoms[0].when
    return [*implied, when] if when and all(symptom.when is when for symptom in symptoms) else implied


def describe(symptoms: Sequence[Symptom]) -> str:
    """The most exact words that are true of all these symptoms, to follow "Your engine"."""
    if common_code(symptoms) not in (None, _TOO_VAGUE):
        return _describe_alike(symptoms)
    alike: dict[Code, list[Symptom]] = {}
    for symptom in symptoms:
        widest = [code for code in symptom.codes if code is not _TOO_VAGUE][-1]
        alike.setdefault(widest, []).append(symptom)
    return ", and ".join(map(_describe_alike, alike.values()))


def _describe_alike(symptoms: Sequence[Symptom]) -> str:
    first = symptoms[0]
    words = first.words(common_code(symptoms))
    if first.on and all(symptom.on == first.on for symptom in symptoms):
        words += f" on {first.on}"
    if first.when and all(symptom.when is first.when for symptom in symptoms):
        words += f" {first.when.words}"
    return words
