"""What the playground's page asks in the browser: a form in, and the verdict as HTML out."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from rummiref import JOKER, Refusal, Rules, Turn, check_set, parse_table, parse_tiles, to_json
from rummiref.jokers import moves_a_joker
from rummiref.notation import NotationError
from rummiref.sets import nearer_kind
from rummiref.tiles import Table, Tiles, count_tiles, format_table
from rummiref.wire.fields import Json
from rummiref.wire.possible import surplus
from rummispec.operations import OPERATIONS
from rummispec.operations.best_play import Hand
from rummispec.operations.check_set import LaidSet
from rummispec.operations.open_questions import Doubt
from rummispec.render.markup import Content, Html, html, tag
from rummispec.spec.options import other_readings

from .parts import Scene
from .scenes import scene
from .statements import statement
from .voice import Phrasebook, Voice

#: The longest text in a field: twice the length of all 106 tiles written out.
MAX_CHARACTERS = 1_000

#: The page's name for each question, which its address holds.
QUESTIONS = {"turn": "check_turn", "set": "check_set", "best": "best_play"}
#: Each field of tiles, and the questions that use it.
FIELDS = {"tiles": ["set"], "table": ["turn", "best"], "rack": ["turn", "best"], "after": ["turn"]}


class Unanswerable(Exception):
    """The form holds no position, or an impossible one. The argument says so, as `Html`."""


class Playground:
    def __init__(self, facts: Json, language: str) -> None:
        """`facts` is what `tools.site.bundle` took from the specification."""
        self.facts = facts
        self.voice = Voice(language, Phrasebook(*facts["phrasebook"]))

    def answer_json(self, form: str) -> str:
        """The answer, and each field that can be read as ``[its text, the same in our notation]``."""
        asked, readings = json.loads(form), {}
        for field in FIELDS.keys() & asked.keys():
            with suppress(Unanswerable):
                readings[field] = [asked[field], format_table(self._sets(asked, field))]
        verdict, refusal = self.answer(asked)
        return json.dumps({"html": verdict, "refusal": to_json(refusal), "readings": readings})

    def answer(self, form: dict[str, str]) -> tuple[Html, Refusal | None]:
        """The verdict, and for a refused turn what to highlight."""
        profile = self.facts["profiles"][form["profile"]]
        chosen: Json = {
            key: form[key] for key, allowed in profile["allowed"].items() if form.get(key) in allowed
        }
        rules = replace(Rules(**profile["rules"]), **chosen)
        try:
            answer, drawn, doubt = self._ask(form, rules)
        except Unanswerable as problem:
            return tag("p.problem", problem.args[0]), None
        others = [] if form["ask"] == "best" else list(self._other_verdicts(form, rules, drawn))
        clause = answer.clause if isinstance(answer, Refusal) else _clause_behind(form, rules)
        verdict = html(
            tag("p.headline", drawn.badge),
            (drawn.position, drawn.outcome) if form["ask"] == "best" else (drawn.outcome, drawn.position),
            self._doubt(doubt) if doubt else None,
            tag("ul.otherwise", others) if others else None,
            self._clause(clause, form["profile"], rules),
        )
        return verdict, drawn.refusal

    def _ask(self, form: dict[str, str], rules: Rules) -> tuple[object, Scene, Doubt | None]:
        op = OPERATIONS[QUESTIONS[form["ask"]]]
        position: object
        if form["ask"] == "set":
            self._require_copies(tiles := self._pile(form, "tiles", needed=True))
            position = LaidSet(tiles)
        else:
            turn = self._turn(form, rules)
            position = Hand(turn.opened, turn.table, turn.rack) if form["ask"] == "best" else turn
        answer = op.reference(position, rules)
        return (
            answer,
            scene(op, position, answer, rules, self.voice),
            op.open_question(position, answer, rules),
        )

    def _doubt(self, doubt: Doubt) -> Html:
        why = self.voice(f"doubt-{doubt.name.lower().replace('_', '-')}")
        return tag("p.doubt", tag("strong", self.voice("in-doubt")), " ", why)

    def _turn(self, form: dict[str, str], rules: Rules) -> Turn:
        best = form["ask"] == "best"
        table, rack = self._sets(form, "table"), self._pile(form, "rack", needed=best)
        for tiles in table:
            if refusal := check_set(tiles, rules):
                raise Unanswerable(self.voice("bad-table", reason=self.voice.refusal(refusal)))
        after = () if best else self._sets(form, "after", needed=True)
        if after and after == table:
            raise Unanswerable(self.voice("nothing-moved"))
        turn = Turn(form.get("opened") == "yes", table, rack, after)
        if not rack:
            turn = replace(turn, rack=tuple(turn.played.elements()))
        self._require_copies(*table, turn.rack)
        return turn

    def _sets(self, form: dict[str, str], field: str, needed: bool = False) -> Table:
        text, name = form.get(field, ""), self.voice(f"field-{field}")
        if len(text) > MAX_CHARACTERS:
            raise Unanswerable(self.voice("too-long", field=name, limit=f"{MAX_CHARACTERS:,}"))
        try:
            sets = _read(text, field)
        except NotationError as error:
            word = tag("code", error.word)
            raise Unanswerable(self.voice(error.reason, field=name, word=word)) from None
        if needed and not sets:
            raise Unanswerable(self.voice("field-is-empty", field=name))
        return sets

    def _pile(self, form: dict[str, str], field: str, needed: bool) -> Tiles:
        return sum(self._sets(form, field, needed), ())

    def _require_copies(self, *piles: Tiles) -> None:
        for tile in surplus(chain(*piles)):
            count = count_tiles(piles)[tile]
            raise Unanswerable(self.voice("too-many", tile=self.voice.inline_tiles(str(tile)), count=count))

    def _other_verdicts(self, form: dict[str, str], rules: Rules, drawn: Scene) -> Iterator[Html]:
        """The readings and the profiles under which the verdict is different."""
        voice, profiles = self.voice, self.facts["profiles"]
        rivals: list[tuple[Content, Rules]] = []
        for option, reading, other in other_readings(rules, profiles[form["profile"]]["allowed"]):
            says = voice.link(f"disputes/#{option}", self.facts["readings"][option][reading][voice.language])
            rivals.append((voice("under-reading", reading=says), other))
        for name in profiles.keys() - {form["profile"]}:
            rivals.append((voice(f"under-{name}"), Rules(**profiles[name]["rules"])))
        for label, other in rivals:
            try:
                _, rival, _ = self._ask(form, other)
            except Unanswerable:  # The table is impossible under those rules.
                continue
            if rival.verdict != drawn.verdict:
                yield tag("li", label, " ", rival.badge)

    def _clause(self, number: str, profile: str, rules: Rules) -> Html:
        clause, voice = self.facts["clauses"][number], self.voice
        source = "boxed" if profile == "boxed" else clause["source"]
        return html(
            tag(
                "p.clause-title", voice.link(f"rules/#{number}", number, " ", clause["title"][voice.language])
            ),
            statement(clause["sentences"], source, rules, self.facts["profiles"][profile]["allowed"], voice),
        )


def _read(text: str, field: str) -> Table:
    """A rack may be typed in sets, but is one pile. Two sets are never joined to be judged as one."""
    if field == "rack":
        try:
            tiles = parse_tiles(text)
        except NotationError:
            tiles = sum(parse_table(text), ())
        return (tiles,) if tiles else ()
    sets = parse_table(text)
    if field == "tiles" and len(sets) > 1:
        raise NotationError("several-sets", format_table(sets[:2]))
    return sets


def _clause_behind(form: dict[str, str], rules: Rules) -> str:
    """The clause that allows an accepted set or play."""
    if form["ask"] != "set" and form.get("opened") != "yes":
        return "2.1"
    if form["ask"] == "best":
        return "0.4"
    if form["ask"] == "turn":
        table, after = (parse_table(form.get(field, "")) for field in ("table", "after"))
        return "3.3" if moves_a_joker(Turn(True, table, (), after), rules) else "0.4"
    tiles = sum(parse_table(form["tiles"]), ())
    if JOKER in tiles:
        return "3.2"
    return "0.2" if nearer_kind(tiles) == "group" else "0.3"
