"""What a user would write in each template to connect the tiny engine."""

import re
from typing import NamedTuple


class Filling(NamedTuple):
    first_line: str
    #: The answers to check_set and check_turn.
    for_sets: str
    for_turns: str
    #: What the examples' calls start with, and the entries that list the examples before check_turn.
    engine: str
    listed: tuple[str, str]
    changes: dict[str, str] = {}  # noqa: RUF012


NODE = {"first_line": 'import * as tiny from "./tiny.mjs";', "engine": "tiny."}
NODE["listed"] = "check_turn: checkTurn", "score_game: scoreGame, best_play: bestPlay, "

FILLINGS = {
    "python": Filling(
        "import tiny",
        '{"valid": True, "value": tiny.value(request["tiles"])}',
        '{"legal": tiny.is_legal(*map(request.get, ["table", "table_after", "rack", "opened"]))}',
        "tiny.",
        ('"check_turn": check_turn', '"score_game": score_game, "best_play": best_play, '),
    ),
    "javascript": Filling(
        for_sets="{ valid: true, value: tiny.value(tiles) }",
        for_turns="Promise.resolve({ legal: tiny.isLegal(table, table_after, rack, opened) })",
        **NODE,
    ),
    "typescript": Filling(
        for_sets="{ valid: true, value: tiny.value(request.tiles) }",
        for_turns="{ legal: tiny.isLegal(request.table, request.table_after, request.rack, request.opened) }",
        **NODE,
    ),
    "java": Filling(
        "",
        'Map.of("valid", true, "value", Tiny.value(tiles))',
        'Map.of("legal", Tiny.isLegal(table, tableAfter, rack, opened))',
        "Tiny.",
        (
            'Map.entry("check_turn"',
            'Map.entry("score_game", Adapter::scoreGame), Map.entry("best_play", Adapter::bestPlay), ',
        ),
        {
            "WireTile myTile": "Tiny.Tile myTile",
            "return tile;": "return new Tiny.Tile(tile.colour(), tile.number(), tile.copy(), tile.joker());",
        },
    ),
    "rust": Filling(
        '#[path = "../../tiny.rs"] mod tiny;',
        'json!({"valid": true, "value": tiny::value(&tiles)})',
        'json!({"legal": tiny::is_legal(&table, &table_after, &rack, opened)})',
        "tiny::",
        ('("check_turn", check_turn)', '("score_game", score_game), ("best_play", best_play), '),
        {
            "MyTile = WireTile": "MyTile = tiny::Tile",
            "    tile\n": "let WireTile { colour, number, copy, joker, .. } = tile;\n"
            "tiny::Tile { colour, number, copy, joker }\n",
        },
    ),
    "csharp": Filling(
        "",
        "new { valid = true, value = Tiny.Value(tiles) }",
        "new { legal = Tiny.IsLegal(table, tableAfter, rack, opened) }",
        "Tiny.",
        ('["check_turn"]', '["score_game"] = ScoreGame, ["best_play"] = BestPlay, '),
        {
            "MyTile = Rummispec.WireTile": "MyTile = Tile",
            "return tile;": "return new(tile.Colour, tile.Number, tile.Copy, tile.Joker);",
        },
    ),
    "cpp": Filling(
        '#include "tiny.h"',
        '{{"valid", true}, {"value", tiny::value(tiles)}}',
        '{{"legal", tiny::is_legal(table, table_after, rack, opened)}}',
        "tiny::",
        ('{"check_turn"', '{"score_game", score_game}, {"best_play", best_play}, '),
        {
            "MyTile = WireTile": "MyTile = tiny::Tile",
            "return tile;": "return {tile.colour, tile.number, tile.copy, tile.joker};",
        },
    ),
    "go": Filling(
        "",
        'wire{"valid": true, "value": tiny.Value(r.tiles("tiles"))}',
        'wire{"legal": tiny.IsLegal(r.sets("table"), r.sets("table_after"), r.tiles("rack"), '
        'r["opened"] == true)}',
        "tiny.",
        ('"check_turn": wire', '"score_game": wire.scoreGame, "best_play": wire.bestPlay, '),
        {
            "import (": 'import ("tiny"',
            "myTile = wireTile": "myTile = tiny.Tile",
            "return tile\n": "return myTile{tile.Colour, tile.Number, tile.Copy, tile.Joker}\n",
        },
    ),
}


def replaced(text, changes):
    for old, new in changes.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def filled_in(text, filling):
    for op, answer in (("check_set", filling.for_sets), ("check_turn", filling.for_turns)):
        placeholder = rf'(?:(?<=return )|(?=json!)).*unsupported.*"{op} is not filled in yet" ?[}})]+'
        text, count = re.subn(placeholder, answer, text)
        assert count == 1
    return f"{filling.first_line}\n{replaced(text, filling.changes)}"


def with_examples(text, filling):
    """The examples without their comment marks, and listed as operations."""
    [comment] = re.findall(r"(?m)For example:(\n(?: *(?:#|//).*\n)+)", text)
    code = re.sub(r"(?m)^( *)(?:#|//) ?", r"\1", comment)
    code = re.sub(r"\b(?:(?:my_)?[Ee]ngine|crate)(?:\.|::)", filling.engine, code)
    last, entries = filling.listed
    return replaced(text, {comment: code, last: entries + last})
