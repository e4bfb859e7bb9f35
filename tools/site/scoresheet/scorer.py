"""What the score sheet's page asks in the browser: the scores of a sheet, or the sheet in a file."""

import json
from dataclasses import replace
from pathlib import Path

from rummiref import Rules
from rummiref.wire.fields import Json
from rummispec.errors import FileError
from rummispec.render.markup import Content, joined
from rummispec.sheets.cells import read_entry
from rummispec.sheets.games import SCORING_RULINGS, ScoredGame
from rummispec.sheets.match import ScoredMatch, score_sheet
from rummispec.sheets.phrases import SheetFault
from rummispec.sheets.reading import read_sheet
from rummispec.sheets.sheet import MAX_CELL, ScoreSheet, SheetRow
from rummispec.sheets.writing import write_sheet

from ..drawing.voice import Phrasebook, Voice
from .table import fault_html, game_status, said, score_table, signed_score

#: It keeps a link, which holds the whole sheet, to a few thousand characters.
MOST_GAMES = 30


class Scorer:
    def __init__(self, facts: Json, language: str) -> None:
        """`facts` is what `tools.site.bundle` took from the specification."""
        self.profiles = facts["profiles"]
        self.voice = Voice(language, Phrasebook(*facts["sheet_phrasebook"]))

    def answer_json(self, question: str) -> str:
        asked = json.loads(question)
        return json.dumps(self.open(bytes(asked["bytes"])) if "bytes" in asked else self.score(asked))

    def score(self, form: Json) -> Json:
        """`form` is the page's sheet, as ``docs/assets/sheet/address.js`` describes it."""
        voice = self.voice
        names = (name.strip() or str(voice.player(seat)) for seat, name in enumerate(form["names"]))
        rows = (SheetRow(str(number), tuple(cells)) for number, cells in enumerate(form["games"], start=1))
        sheet = ScoreSheet(
            tuple(names), tuple(rows), form["title"].strip(), form["profile"], form["readings"]
        )
        match = self._scored(sheet)
        games = [
            {
                "status": game_status(game, sheet.names, voice),
                "scores": _scores(game) if isinstance(game, ScoredGame) else [],
            }
            for _, game in match.games
        ]
        return {"table": score_table(match, voice), "games": games, "csv": write_sheet(match, voice.language)}

    def open(self, data: bytes) -> Json:
        """A notice, and with it the page's sheet if the file can be read."""
        voice = self.voice
        try:
            match = self._scored(self._with_known_rules(read_sheet(data, Path())))
            if match.games[MOST_GAMES:]:
                raise SheetFault("too-many-games", line=match.games[MOST_GAMES][0].line, limit=MOST_GAMES)
        except FileError as error:
            return {"notice": voice("not-opened-file", line=error.line, cause=error.cause)}
        except SheetFault as fault:
            return {"notice": voice("not-opened-file", line=fault.line, cause=said(fault.phrase, voice))}
        sheet = match.sheet
        notices: list[Content] = [voice("opened-file")]
        notices += (fault_html(fault, sheet.names, voice) for row, fault in match.faults if row.sums_up)
        notices += [voice("skipped", lines=joined(sheet.skipped[:10]))] if sheet.skipped else []
        notices += (voice(reason, lines=joined(lines[:10])) for reason, lines in match.unchecked.items())
        notices += [voice("spare", columns=joined(sheet.spare_columns[:10]))] if sheet.spare_columns else []
        form = {
            "title": sheet.title,
            "names": sheet.names,
            "games": [list(map(_as_entered, row.cells)) for row, _ in match.games],
            "profile": sheet.profile,
            "readings": sheet.readings,
        }
        return {"notice": joined(notices, " "), "sheet": form}

    def _with_known_rules(self, sheet: ScoreSheet) -> ScoreSheet:
        line, profile = sheet.rules_line, self.profiles.get(sheet.profile or next(iter(self.profiles)))
        if profile is None:
            raise SheetFault(
                "unknown-profile", line=line, cell=sheet.profile or "", known=", ".join(self.profiles)
            )
        for ruling, reading in sheet.readings.items():
            if reading not in profile["allowed"].get(ruling, ()):
                raise SheetFault("unknown-reading", line=line, cell=f"{ruling}={reading}")
        return sheet

    def _scored(self, sheet: ScoreSheet) -> ScoredMatch:
        """By the rules that the sheet names, as far as the page offers them."""
        name = sheet.profile if sheet.profile in self.profiles else next(iter(self.profiles))
        profile = self.profiles[name]
        readings = {
            ruling: reading
            for ruling in SCORING_RULINGS
            if (reading := sheet.readings.get(ruling, "")) in profile["allowed"][ruling][1:]
        }
        rules = Rules(**profile["rules"] | readings)
        return score_sheet(replace(sheet, profile=name, readings=readings), rules)


def _scores(game: ScoredGame) -> list[str]:
    return [
        "" if seat in game.absent else signed_score(score) for seat, score in enumerate(game.result.scores)
    ]


def _as_entered(cell: str) -> str:
    entry = read_entry(cell)
    return (entry.written() if entry else cell)[:MAX_CELL]
