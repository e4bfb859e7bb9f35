"""The score sheet's controls. ``docs/assets/sheet/`` makes them work."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from rummiref.tiles import HIGHEST, LOWEST
from rummiref.wire.possible import FEWEST_PLAYERS, MOST_PLAYERS
from rummispec.files.yaml_files import read_yaml
from rummispec.render.markup import Content, Html, html, tag
from rummispec.sheets.cells import MARKS
from rummispec.sheets.games import SCORING_RULINGS
from rummispec.sheets.phrases import ENGLISH
from rummispec.sheets.sheet import MAX_CELL, MAX_SHEET_BYTES
from rummispec.spec.profiles import SHIPPED
from rummispec.spec.prose import ReadingEntry, Words
from rummispec.spec.suite import load_suite

from ..drawing.voice import Phrasebook, Voice
from ..pages.examples import folded
from ..pages.profiles import sentence_case
from ..phrasebook import load_phrasebook
from .scorer import MOST_GAMES

#: The site's phrases that the scripts say, besides the sheet's own.
_SHARED = ("player", "game", "retry")


@cache
def _own_words() -> dict[str, Words]:
    return dict(read_yaml(Path(__file__).with_name("words.yaml")).data)


@cache
def sheet_phrasebook() -> Phrasebook:
    """The site's phrases, with the sheet's own over them."""
    site, own = load_phrasebook(), _own_words()
    from_kit = {key: {"en": english, **own[key]} for key, english in ENGLISH.items()}
    return site._replace(words=site.words | own | from_kit)


def score_sheet(voice: Voice) -> Html:
    voice = replace(voice, phrasebook=sheet_phrasebook())
    facts = {
        "words": {key: voice.plain(key) for key in (*_SHARED, *_own_words()) if key not in ENGLISH},
        "marks": MARKS[voice.language],
        "profiles": list(SHIPPED),
        "rulings": {name: [reading["value"] for reading in _readings(name)] for name in SCORING_RULINGS},
        "limits": {
            **{"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS, "games": MOST_GAMES},
            **{"cell": MAX_CELL, "bytes": MAX_SHEET_BYTES},
        },
    }
    assets = voice.home + ("" if voice.language == "en" else "../") + "assets"
    section = tag(
        "section",
        tag("noscript", voice("needs-script")),
        _setup(voice),
        tag("div", id="scores"),
        tag("div.adding", (_button(action, voice) for action in ("add-game", "undo", "redo"))),
        tag(
            "div.notices",
            tag("div", id="loading", role="status"),
            tag("p.fault", voice("not-kept"), id="not-kept", role="alert", hidden=True),
            tag("div", id="sheet-notice", role="status"),
        ),
        tag("div.actions", (_button(action, voice) for action in ("share", "print", "save", "open", "new"))),
        tag("input", type="file", id="sheet-file", accept=".csv,.tsv,.txt,text/csv", hidden=True),
        (
            tag("div.list", folded(voice(name), tag("ul")), id=name, hidden=True)
            for name in ("history", "earlier")
        ),
        tag("p", tag("small", voice("offline-ready")), data_offline=True, hidden=True),
        _editor(voice),
        id="score-sheet-form",
        data_facts=json.dumps(facts, ensure_ascii=False),
        data_search_exclude=True,
    )
    return html(section, tag("script", type="module", src=f"{assets}/sheet/page.js"))


def _button(action: str, voice: Voice) -> Html:
    return tag("button", voice(action), type="button", data_action=action)


def _choice(name: str, labels: dict[str, Content], voice: Voice) -> Html:
    buttons = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=value, checked=not place, autocomplete="off"),
            tag("span", label),
        )
        for place, (value, label) in enumerate(labels.items())
    )
    return tag("div.switch", buttons, role="radiogroup", aria_label=voice.plain(name))


def _readings(ruling: str) -> list[ReadingEntry]:
    return load_suite().rulings[ruling]["readings"]


def _ruling(name: str, voice: Voice) -> Html:
    choices = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=reading["value"]),
            sentence_case(reading["says"][voice.language]),
        )
        for reading in _readings(name)
    )
    return tag("fieldset", tag("legend", load_suite().rulings[name]["question"][voice.language]), choices)


def _setup(voice: Voice) -> Html:
    form = tag(
        "form",
        tag("div.names", role="group", aria_label=voice.plain("players")),
        _button("add-player", voice),
        _choice("profile", {name: voice(name) for name in SHIPPED}, voice),
        tag("label.title", voice("title"), tag("input", type="text", name="title")),
        folded(voice("readings"), (_ruling(name, voice) for name in SCORING_RULINGS)),
        autocomplete="off",
    )
    return tag("details.more", tag("summary", voice("setup")), form, id="setup")


def _editor(voice: Voice) -> Html:
    def key(value: object, label: Content = None, said: str = "") -> Html:
        name = voice.plain(said) if said else None
        return tag("button", label or str(value), type="button", data_key=str(value), aria_label=name)

    erase = key("erase", "⌫", "erase")
    tiles = *map(key, range(LOWEST, HIGHEST + 1)), key("J", said="joker"), erase
    digits = *map(key, "123"), erase, *map(key, "456"), key("sign", "±", "sign"), *map(key, "7890")
    pads = tag("div.pad", tiles, data_pad="tiles"), tag("div.pad", digits, data_pad="total", hidden=True)
    marks = (tag("button", voice(f"mark-{mark}"), type="button", data_mark=mark) for mark in MARKS["en"])
    return tag(
        "dialog",
        tag("div.top", tag("strong", id="editing"), _button("remove-game", voice), _button("cancel", voice)),
        tag("div.racks"),
        tag("div.keys", tag("div.marks", marks), pads, role="group"),
        _choice("entry", {"tiles": voice("by-tiles"), "total": voice("by-total")}, voice),
        tag("div.bottom", _button("next-player", voice), _button("finish", voice)),
        tag("p", id="game-status", role="status"),
        tag("p.unseen", id="echo", aria_live="polite"),
        aria_labelledby="editing",
    )
