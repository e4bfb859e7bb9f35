"""A position and its answer, as a player would be shown them. Each operation has one function."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

import rummiref
from rummiref import Deal, FirstDraw, Refusal, Result, Rules, Standings, Turn
from rummispec.operations.base import AnyOperation
from rummispec.operations.best_play import Found, FoundForEach, Hand
from rummispec.operations.check_set import LaidSet, Valid
from rummispec.operations.choose import BotView
from rummispec.operations.claims import CheckClaim
from rummispec.operations.deal import Picks
from rummispec.operations.first_player import Draws
from rummispec.operations.may_redeal import Demand, Permission
from rummispec.operations.rack_value import FinalRack, Total
from rummispec.operations.score_game import Ending, Scores
from rummispec.operations.shuffle import Shuffle
from rummispec.operations.standings import Sheet
from rummispec.render.markup import Content, Html, html, joined, tag

from .parts import Scene, rows, standing, table_after, table_before, winners
from .sheets import game_sheet, match_sheet
from .steps import step
from .voice import Voice


def scene(op: AnyOperation, position: object, answer: object, rules: Rules, voice: Voice) -> Scene:
    drawn = SCENES[op.name](position, answer, rules, voice)
    if isinstance(op, CheckClaim) and isinstance(position, Turn):
        drawn = drawn._replace(position=html(drawn.position, _claim(op, position, voice)))
    if not isinstance(answer, Refusal):
        return drawn
    refusal = op.reference(position, rules)
    return drawn._replace(outcome=tag("p.reason", voice.refusal(refusal), " ", voice.clause(refusal.clause)))


def check_set(position: LaidSet, answer: Valid | Refusal, rules: Rules, voice: Voice) -> Scene:
    verdict = voice("valid-set", value=answer.value) if isinstance(answer, Valid) else voice("not-a-set")
    return Scene(tag("p", voice.tiles(position.tiles)), isinstance(answer, Valid), verdict)


def check_turn(position: Turn, answer: object, rules: Rules, voice: Voice) -> Scene:
    legal = not isinstance(answer, Refusal)
    refusal = None if legal else rummiref.check_turn(position, rules)
    before = [(voice("table"), table_before(position, voice, refusal))] if position.table else []
    after = voice("table-after"), table_after(position, voice, refusal)
    verdict = ("legal" if position.opened else "opens") if legal else "not-allowed"
    return Scene(rows(*before, _rack(position, voice), after), legal, voice(verdict), refusal=refusal)


def best_play(position: Hand, answer: Found, rules: Rules, voice: Voice) -> Scene:
    before, turn = rows(*_table_and_rack(position, voice)), position.turn(answer)
    if turn is None:
        return Scene(before, None, voice("no-play"))
    laid, after = turn.played.total(), [(voice("table-after"), table_after(turn, voice))]
    if isinstance(answer, FoundForEach):
        after.append((voice("for-points"), table_after(replace(turn, table_after=answer.for_points), voice)))
    return Scene(before, True, voice("lays-one" if laid == 1 else "lays", count=laid), rows(*after))


def choose(position: BotView, answer: Found, rules: Rules, voice: Voice) -> Scene:
    turn = position.hand.turn(answer)
    example = rows((voice("one-legal-play"), table_after(turn, voice))) if turn else None
    return Scene(rows(*_table_and_rack(position.hand, voice)), None, voice("any-legal"), example)


def rack_value(position: FinalRack, answer: Total, rules: Rules, voice: Voice) -> Scene:
    return Scene(rows((voice("rack"), voice.tiles(position.rack))), None, voice("points", count=answer.value))


def score_game(position: Ending, answer: Scores, rules: Rules, voice: Voice) -> Scene:
    result = Result(answer.winners or (), answer.scores)
    sheet = game_sheet(position.players, result, rules, voice)
    return Scene(html(), None, winners(result.winners, voice), sheet)


def standings(position: Sheet, answer: Standings | Refusal, rules: Rules, voice: Voice) -> Scene:
    if isinstance(answer, Refusal):
        return Scene(match_sheet(position.games, None, voice), False, voice("sheet-wrong"))
    first = voice.players([seat for seat, rank in enumerate(answer.ranks) if rank == 1])
    return Scene(match_sheet(position.games, answer, voice), True, voice("sheet-right", players=first))


def first_player(position: Draws, answer: FirstDraw, rules: Rules, voice: Voice) -> Scene:
    draws = (tag("span", voice.tiles([tile]), voice.player(seat)) for seat, tile in enumerate(position.draws))
    verdict = voice("draw-again" if answer.redraw else "starts", players=voice.players(answer.seats))
    return Scene(tag("p.draws", draws), None, verdict)


def deal(position: Picks, answer: Deal, rules: Rules, voice: Voice) -> Scene:
    """Stacks are named by letter, in the order of the row."""

    def stacks(numbers: Iterable[int]) -> Html:
        return joined((tag("span.stack", ascii_uppercase[number]) for number in numbers), " ")

    *racks, pool = (stacks(position.stack_numbers(tiles)) for tiles in (*answer.racks, answer.pool))
    seats = (
        (voice.player(seat), voice("picks-and-gets", picks=stacks(picks), gets=racks[seat]))
        for seat, picks in enumerate(position.picks)
    )
    first_rack = (voice("rack-of", player=voice.player(0)), voice.tiles(answer.racks[0]))
    return Scene(html(), None, voice("dealt"), rows(*seats, (voice("pool"), pool), first_rack))


def may_redeal(position: Demand, answer: Permission, rules: Rules, voice: Voice) -> Scene:
    label = html(voice("rack"), tag("small", voice("play-has-begun")) if position.started else None)
    verdict = voice("new-deal" if answer.allowed else "no-new-deal")
    return Scene(rows((label, voice.tiles(position.rack))), answer.allowed, verdict)


def shuffle(position: object, answer: object, rules: Rules, voice: Voice) -> Scene:
    return Scene(tag("p", voice("shuffles", count=f"{Shuffle.calls:,}")), None, voice("statistical-test"))


def _claim(op: CheckClaim, position: Turn, voice: Voice) -> Html:
    faces = (
        (voice("says-face", tile=voice.inline_tiles(str(tile))), voice.tiles([face]))
        for tile, face in op.faces
    )
    return rows((voice("says-played"), voice.tiles(op.claimed(position))), *faces)


def _rack(position: Turn | Hand, voice: Voice) -> tuple[Content, Content]:
    return html(voice("rack"), standing(position.opened, False, voice)), voice.tiles(position.rack)


def _table_and_rack(position: Hand, voice: Voice) -> list[tuple[Content, Content]]:
    rack = _rack(position, voice)
    return [(voice("table"), voice.tiles(*position.table)), rack] if position.table else [rack]


SCENES: dict[str, Callable[[Any, Any, Rules, Voice], Scene]] = {
    draw.__name__: draw
    for draw in (
        check_set,
        check_turn,
        choose,
        best_play,
        rack_value,
        score_game,
        standings,
        first_player,
        deal,
        may_redeal,
        shuffle,
        step,
    )
}
