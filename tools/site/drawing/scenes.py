"""A position and its answer, as a player would be shown them. Each operation has one function."""

from collections.abc import Callable
from string import ascii_uppercase

from rummiref import Rules
from rummiref.wire.fields import Json
from rummispec.operations import OPERATIONS
from rummispec.operations.base import Operation
from rummispec.operations.uniformity import CALLS

from .markup import Content, Html, html, joined, tag
from .parts import Scene, rows, standing, table_after, winners
from .sheets import game_sheet, match_sheet
from .steps import step
from .voice import Voice


def scene(op: Operation, position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    drawn = SCENES[op.name](position, answer, rules, voice)
    if not op.is_refusal(answer):
        return drawn
    refusal = op.reference(position, rules)
    reason = tag("p.reason", voice.refusal(refusal), " ", voice.clause(refusal["clause"]))
    return drawn._replace(outcome=reason)


def check_set(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    verdict = voice("valid-set", value=answer["value"]) if answer["valid"] else voice("not-a-set")
    return Scene(tag("p", voice.tiles([position["tiles"]])), answer["valid"], verdict)


def check_turn(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    verdict = ("legal" if position["opened"] else "opens") if answer["legal"] else "not-allowed"
    after = (voice("table-after"), table_after(position, voice))
    return Scene(rows(*_table_and_rack(position, voice), after), answer["legal"], voice(verdict))


def best_play(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    before = rows(*_table_and_rack(position, voice))
    laid = OPERATIONS["best_play"].write_answer(answer, position)["tiles"]
    if not laid:
        return Scene(before, None, voice("no-play"))
    after = rows((voice("table-after"), table_after({**position, **answer}, voice)))
    return Scene(before, True, voice("lays-one" if laid == 1 else "lays", count=laid), after)


def rack_value(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    rack = rows((voice("rack"), voice.tiles([position["rack"]])))
    return Scene(rack, None, voice("points", count=answer["value"]))


def score_game(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    sheet = game_sheet(position["players"], answer, rules, voice)
    return Scene(html(), None, winners(answer["winners"], voice), sheet)


def standings(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    sheet = match_sheet(position["games"], answer, voice)
    if not answer["valid"]:
        return Scene(sheet, False, voice("sheet-wrong"))
    first = [seat for seat, rank in enumerate(answer["ranks"]) if rank == 1]
    return Scene(sheet, True, voice("sheet-right", players=voice.players(first)))


def first_player(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    draws = (
        tag("span", voice.tiles([[tile]]), voice.player(seat)) for seat, tile in enumerate(position["draws"])
    )
    verdict = voice("draw-again" if answer["redraw"] else "starts", players=voice.players(answer["seats"]))
    return Scene(tag("p.draws", draws), None, verdict)


def deal(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    """Stacks go by letter, in the order of the row."""

    def stacks(numbers: list[int]) -> Html:
        return joined((tag("span.stack", ascii_uppercase[number]) for number in numbers), " ")

    dealt = OPERATIONS["deal"].write_answer(answer, position)
    seats = (
        (voice.player(seat), voice("picks-and-gets", picks=stacks(picks), gets=stacks(rack)))
        for seat, (picks, rack) in enumerate(zip(position["picks"], dealt["racks"], strict=True))
    )
    first_rack = (voice("rack-of", player=voice.player(0)), voice.tiles(answer["racks"][:1]))
    return Scene(
        html(), None, voice("dealt"), rows(*seats, (voice("pool"), stacks(dealt["pool"])), first_rack)
    )


def may_redeal(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    label = html(voice("rack"), tag("small", voice("play-has-begun")) if position["started"] else None)
    verdict = voice("new-deal" if answer["allowed"] else "no-new-deal")
    return Scene(rows((label, voice.tiles([position["rack"]]))), answer["allowed"], verdict)


def shuffle(position: Json, answer: Json, rules: Rules, voice: Voice) -> Scene:
    return Scene(tag("p", voice("shuffles", count=f"{CALLS:,}")), None, voice("statistical-test"))


def _table_and_rack(position: Json, voice: Voice) -> list[tuple[Content, Content]]:
    rack = (html(voice("rack"), standing(position, voice)), voice.tiles([position["rack"]]))
    return [(voice("table"), voice.tiles(position["table"])), rack] if position["table"] else [rack]


SCENES: dict[str, Callable[[Json, Json, Rules, Voice], Scene]] = {
    draw.__name__: draw
    for draw in (
        check_set,
        check_turn,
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
