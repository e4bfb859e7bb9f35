"""The playground's form. ``docs/assets/playground/`` makes it interactive."""

import json
from itertools import groupby

from rummiref.tiles import FACES
from rummispec.reports.markup import Content, Html, html, tag
from rummispec.spec.profiles import SHIPPED, shipped_profile
from rummispec.spec.suite import load_suite

from ..drawing.playground import QUESTIONS
from ..drawing.voice import Voice
from .examples import folded
from .profiles import sentence_case

#: Each field, and the questions that use it.
_FIELDS = {"tiles": "set", "table": "turn best", "rack": "turn best", "after": "turn"}
_MESSAGES = ("loading", "load-failed", "too-slow", "copied")


def playground(voice: Voice) -> Html:
    form = tag(
        "form",
        _choice("ask", {question: voice(f"ask-{question}") for question in QUESTIONS}, voice),
        (_field(name, voice) for name in _FIELDS),
        _keyboard(voice),
        tag(
            "label.opened",
            tag("input", type="checkbox", name="opened", value="yes"),
            " ",
            voice("opened"),
            data_for="turn best",
        ),
        _choice("profile", {name: voice(name) for name in SHIPPED}, voice),
        folded(voice("readings"), (_readings(ruling, voice) for ruling in _rulings_of_play())),
        tag("a", href="#verdict", id="glance", aria_hidden="true", tabindex="-1"),
        autocomplete="off",
    )
    result = tag(
        "div.result",
        tag("div", tag("noscript", voice("needs-script")), id="verdict", role="status"),
        tag("button", voice("copy-link"), type="button", id="copy-link"),
    )
    assets = voice.home + ("" if voice.language == "en" else "../") + "assets"
    messages = json.dumps({key: voice.plain(key) for key in _MESSAGES}, ensure_ascii=False)
    return html(
        tag("section", form, result, id="playground", data_messages=messages, data_search_exclude=True),
        tag("script", type="module", src=f"{assets}/playground/page.js"),
    )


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
    def button(action: str) -> Html:
        return tag("button", voice(action), type="button", data_action=action)

    label = tag("label", voice(f"field-{name}"), **{"for": f"field-{name}"})
    return tag(
        "div.field",
        tag("div.heading", label, button("copy-table") if name == "after" else None, button("clear")),
        tag("div.tray", data_hint=voice.plain("tap-to-add"), aria_hidden="true"),
        tag(
            "input",
            type="text",
            name=name,
            id=f"field-{name}",
            placeholder=voice.plain("or-type"),
            autocapitalize="characters",
            spellcheck="false",
        ),
        tag("small", voice("rack-is-optional"), data_for="turn") if name == "rack" else None,
        data_for=_FIELDS[name],
    )


def _keyboard(voice: Voice) -> Html:
    def key(value: str, label: Content) -> Html:
        return tag("button", label, type="button", data_key=value)

    *colours, joker = (
        [key(str(tile), voice.tiles([tile])) for tile in tiles]
        for _, tiles in groupby(FACES, key=lambda tile: tile.colour)
    )
    commands = (key("|", voice("new-set")), key("delete", voice("delete")), key("done", voice("done")))
    return tag(
        "div.keyboard",
        (tag("div.keys", keys) for keys in colours),
        tag("div.commands", joker, commands),
        role="group",
        aria_label=voice.plain("keyboard"),
        hidden=True,
    )


def _rulings_of_play() -> list[str]:
    """The rulings that change the answer of some set, turn or best play in the suite."""
    suite = load_suite()
    deciding = {one for case in suite.cases if case.op.name in QUESTIONS.values() for one in case.options}
    return [name for name in suite.rulings if name in deciding]


def _readings(name: str, voice: Voice) -> Html:
    ruling = load_suite().rulings[name]
    options = (
        tag(
            "option",
            sentence_case(reading["says"][voice.language]),
            value=reading["value"],
            data_profiles=" ".join(
                one for one in SHIPPED if reading["value"] in shipped_profile(one).allowed[name]
            ),
        )
        for reading in ruling["readings"]
    )
    return tag("label.reading", ruling["question"][voice.language], tag("select", options, name=name))
