"""A whole game, step by step. With JavaScript, the controls appear and show one step at a time."""

from itertools import groupby
from typing import cast

from rummiref import Refusal
from rummispec.operations.step_notation import Move
from rummispec.render.markup import Html, html, tag
from rummispec.spec.scenarios import Scenario

from ..drawing.parts import rows
from ..drawing.steps import state_rows
from ..drawing.voice import Voice
from .examples import folded, full_card, yaml_block


def whole_game(game: Scenario, voice: Voice) -> Html:
    """The deal, and then each action. One that is refused changes nothing, so it is not counted as a move."""
    actions = [list(cases) for _, cases in groupby(game.cases, key=lambda case: case.place)]
    refused = [isinstance(cases[0].answers[0].answer, Refusal) for cases in actions]
    steps = [_deal(game, voice)]
    for index, cases in enumerate(actions):
        number = refused[:index].count(False) + 1
        name = voice("refused-attempt") if refused[index] else voice("move-number", number=number)
        step = voice("attempt") if refused[index] else f"{number} / {refused.count(False)}"
        steps.append(full_card(game, cases, html(name, ": ", cases[0].title[voice.language]), voice, step))
    controls = tag(
        "div.stepper",
        tag("button", voice("previous"), type="button"),
        tag("input", type="range", min="0", max=str(len(actions)), aria_label=voice.plain("choose-step")),
        tag("span.counter", aria_hidden="true"),
        tag("button", voice("next"), type="button"),
        tag("span.said", aria_live="polite"),
        hidden=True,
    )
    return html(tag("div.game", controls, steps), folded("YAML", yaml_block(game, voice)))


def _deal(game: Scenario, voice: Voice) -> Html:
    state = cast(Move, game.cases[0].position).state
    title = voice("the-deal", count=len(state.players[0].rack), player=voice.player(state.turn))
    return tag(
        "figure.example",
        tag("figcaption", tag("span.title", title)),
        rows(*state_rows(state, voice)),
        id=game.id,
        data_step=voice("deal"),
    )
