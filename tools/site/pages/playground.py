"""The playground's form. ``docs/assets/playground/`` makes it interactive."""

import json

from rummiref import JOKER
from rummiref.tiles import COLOURS, NUMBERED
from rummispec.render.markup import Html, html, tag
from rummispec.render.tiles import WORDS
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.suite import load_suite

from ..drawing.playground import FIELDS, QUESTIONS
from ..drawing.voice import Voice
from .examples import folded
from .profiles import sentence_case

#: What the scripts say.
_PHRASES = (
    *("loading", "load-stalled", "load-failed", "retry"),
    *("too-slow", "copied", "holding", "moved", "moved-to-rack", "removed"),
    *("tap-to-add", "new-set", "add-at-end", "put-at-end", "add-to-rack", "put-on-rack"),
    *("in-front-of", "tile-in-set", "tile-spent", "tile-taken"),
)


def playground(voice: Voice) -> Html:
    form = tag(
        "form",
        _choice("ask", {question: voice(f"ask-{question}") for question in QUESTIONS}, voice),
        (_field(name, voice) for name in FIELDS),
        tag("div.history", _button("undo", voice), _button("start-over", voice, data_for="turn")),
        _dock(voice),
        tag(
            "label.opened",
            tag("input", type="checkbox", name="opened", value="yes"),
            " ",
            voice("opened"),
            data_for="turn best",
        ),
        _choice("profile", {name: voice(name) for name in SHIPPED}, voice),
        folded(voice("readings"), (_readings(ruling, voice) for ruling in _rulings_of_play())),
        tag("p.said", aria_live="polite"),
        autocomplete="off",
    )
    result = tag(
        "div.result",
        tag("div", tag("noscript", voice("needs-script")), id="verdict", role="status"),
        tag("button", voice("copy-link"), type="button", id="copy-link"),
    )
    assets = voice.home + ("" if voice.language == "en" else "../") + "assets"
    phrases = json.dumps({key: voice.plain(key) for key in _PHRASES}, ensure_ascii=False)
    return html(
        tag("section", form, result, id="playground", data_phrases=phrases, data_search_exclude=True),
        tag("script", type="module", src=f"{assets}/playground/page.js"),
    )


def _button(action: str, voice: Voice, **attributes: str) -> Html:
    return tag("button", voice(action), type="button", data_action=action, **attributes)


def _choice(name: str, labels: dict[str, Html], voice: Voice) -> Html:
    buttons = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=value, checked=index == 0),
            tag("span", label),
        )
        for index, (value, label) in enumerate(labels.items())
    )
    return tag("div.choice", buttons, role="radiogroup", aria_label=voice.plain(name))


def _field(name: str, voice: Voice) -> Html:
    title = voice(f"field-{name}")
    label = tag("label", title, **{"for": f"field-{name}"})
    return tag(
        "div.field",
        tag("div.heading", label, None if name == "after" else _button("clear", voice, data_field=name)),
        tag("div.tray.rk-tiles", data_field=name, role="toolbar", aria_label=voice("tray", field=title)),
        tag(
            "textarea",
            name=name,
            id=f"field-{name}",
            rows="1",
            placeholder=voice.plain("or-type"),
            autocapitalize="characters",
            spellcheck="false",
        ),
        tag("small", voice("rack-is-optional"), data_for="turn") if name == "rack" else None,
        data_for=" ".join(FIELDS[name]),
    )


def _dock(voice: Voice) -> Html:
    """At the bottom of the screen: the verdict in a line, over the keys or a held tile's buttons."""
    holding = tag(
        "div.holding",
        tag("p", aria_hidden="true"),
        tag(
            "div.commands",
            (_button(action, voice) for action in ("add-in-front", "split", "remove", "cancel")),
        ),
        hidden=True,
    )
    return tag("div.dock", tag("div", id="glance", aria_hidden="true"), holding, _keyboard(voice))


def _keyboard(voice: Voice) -> Html:
    """The keyboard shows one colour at a time, so that each key is as wide as a finger."""
    colours = (
        tag(
            f"button.colour-{colour}",
            WORDS[voice.language][colour],
            type="button",
            data_colour=colour,
            aria_pressed=str(colour == COLOURS[0]).lower(),
        )
        for colour in COLOURS
    )
    keys = (
        tag(
            "div.keys",
            (
                tag("button", voice.tiles([tile]), type="button", data_tile=str(tile))
                for tile in (*NUMBERED, JOKER)
                if tile.colour == colour or tile == JOKER
            ),
            data_of=colour,
            hidden=colour != COLOURS[0],
        )
        for colour in COLOURS
    )
    return tag(
        "div.keyboard",
        tag("div.commands.colours", colours),
        keys,
        tag("div.commands", (_button(action, voice) for action in ("new-set", "delete", "done"))),
        role="group",
        aria_label=voice.plain("keyboard"),
        hidden=True,
    )


def _rulings_of_play() -> list[str]:
    """The rulings that change the answer of some set, turn or best play in the suite."""
    suite = load_suite()
    deciding = {
        option for case in suite.cases if case.op.name in QUESTIONS.values() for option in case.options
    }
    return [name for name in suite.rulings if name in deciding]


def _readings(name: str, voice: Voice) -> Html:
    """Radio buttons, since a menu would cut a long reading short."""
    ruling = load_suite().rulings[name]
    choices = (
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=name,
                value=reading["value"],
                data_profiles=" ".join(
                    profile
                    for profile in SHIPPED
                    if reading["value"] in shipped_profile(profile).allowed[name]
                ),
            ),
            sentence_case(reading["says"][voice.language]),
        )
        for reading in ruling["readings"]
    )
    return tag("fieldset.reading", tag("legend", ruling["question"][voice.language]), choices)
