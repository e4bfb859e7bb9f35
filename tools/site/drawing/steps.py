"""One action in a game: the position, the move, and only what the move changes."""

from collections import Counter
from dataclasses import replace
from itertools import chain

import rummiref
from rummiref import Refusal, Rules, State
from rummispec.operations.step_notation import Move, Next
from rummispec.render.markup import Content, Html, html, joined, tag

from .parts import Scene, rows, standing, table_after, winners
from .sheets import game_sheet
from .voice import Voice

_POOL_SHOWN = 5


def step(position: Move, answer: Next | Refusal, rules: Rules, voice: Voice) -> Scene:
    state, action = position.state, position.action
    before = state_rows(state, voice)
    seconds = voice("after-seconds", seconds=str(action.seconds)) if action.seconds is not None else None
    move = voice(f"action-{action.type}", player=voice.player(action.player))
    before.append((voice("attempt" if isinstance(answer, Refusal) else "move"), tag("strong", move, seconds)))
    if turn := position.turn:
        label = voice("table-after" if action.type == "play" else "table-as-it-lay")
        refusal = rummiref.step(state, action, rules) if isinstance(answer, Refusal) else None
        before.append((label, table_after(turn, voice, refusal if isinstance(refusal, Refusal) else None)))
    if isinstance(answer, Refusal):
        return Scene(rows(*before), False, voice("not-allowed"))
    outcome = _after_step(position, answer.state, rules, voice)
    if result := answer.state.result:
        return Scene(rows(*before), None, winners(result.winners, voice), outcome)
    if action.type == "timeout":
        return Scene(rows(*before), None, voice("time-is-up"), outcome)
    return Scene(rows(*before), True, voice("legal"), outcome)


def state_rows(state: State, voice: Voice) -> list[tuple[Content, Content]]:
    racks = [
        (
            html(voice.player(seat), standing(player.opened, player.declined_opening, voice)),
            voice.tiles(player.rack),
        )
        for seat, player in enumerate(state.players)
    ]
    table = [(voice("table"), voice.tiles(*state.table))] if state.table else []
    return [*racks, (voice("pool"), _pool(state, voice)), *table]


def _after_step(position: Move, after: State, rules: Rules, voice: Voice) -> Html:
    state, action = position.state, position.action
    seat, changes = state.turn, []
    was, player = state.players[seat], after.players[seat]
    drawn = list((Counter(state.pool) - Counter(after.pool)).elements())
    if action.type == "timeout":
        kept = replace(position.attempt, table_after=after.table)
        changes.append((voice("table-that-stands"), table_after(kept, voice)))
        if back := Counter(chain(*action.table_in(state))) - Counter(chain(*after.table)):
            changes.append((voice("takes-back"), voice.tiles(list(back.elements()))))
    if drawn or action.type == "timeout":
        changes.append((voice("draws"), voice.tiles(drawn)))
    if after.result:
        return html(rows(*changes), game_sheet(after.players, after.result, rules, voice))
    news = [
        voice(f"now-{flag}", player=voice.player(seat))
        for flag in ("opened", "declined_opening")
        if getattr(player, flag) and not getattr(was, flag)
    ]
    news.append(voice("next-turn", player=voice.player(after.turn)))
    if after.turns_left:
        news.append(voice("turns-left", count=after.turns_left))
    return rows(*changes, (voice("then"), joined(news, " ")))


def _pool(state: State, voice: Voice) -> Html:
    pool, note = state.pool, None
    if len(pool) > _POOL_SHOWN:
        note = voice("more-tiles", count=len(pool) - _POOL_SHOWN)
    elif state.turns_left:
        note = voice("turns-left", count=state.turns_left)
    return html(voice.tiles(pool[:_POOL_SHOWN]), note and html(" ", tag("small", note)))
