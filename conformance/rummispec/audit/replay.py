"""The part of an audit's page on which the games can be stepped through. ``replay.js`` shows each step."""

import json
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby, zip_longest
from pathlib import Path

from rummiref.tiles import format_tiles
from rummiref.wire.fields import Json

from ..games.faults import Fault
from ..games.tiles import difference
from ..model.audit_report import AuditReport, RecordFault
from ..model.facts import Shown
from ..render.html import as_html
from ..render.markup import Html, tag
from ..render.pages.audit import audit_page, explanation
from ..render.tiles import tiles_html
from ..wording import printable
from .auditing import Audit
from .positions import TurnRows
from .reading import Recorded, read_records

#: The games on a page, the first lines of each, and the further lines on each side of a fault or a note.
MOST_GAMES, FIRST_LINES, AROUND = 50, 300, 5

#: A file, and a line's number in it.
Place = tuple[str, int]


def replay_page(audit: Audit, report: AuditReport) -> str:
    """Reads the files once more, since only the end of an audit tells which games have faults."""
    faults: dict[Place, list[RecordFault]] = {}
    for fault in chain.from_iterable(cause.faults for cause in report.causes):
        faults.setdefault((fault.file, fault.line), []).append(fault)
    games = list(_chosen_games(audit, faults))
    anchors = {
        _place(recorded): f"game-{number}-line-{recorded.number}"
        for number, game in enumerate(games, start=1)
        for recorded, _ in game
    }
    page = audit_page(report, lambda place: anchors.get((place.file, place.line), ""))
    data = json.dumps(_data(games, faults, audit), separators=(",", ":")).replace("<", "\\u003c")
    ending = _player(report, len(games)), Html(f'<script type="application/json" id="data">{data}</script>')
    style, script = (Path(__file__).with_suffix(end).read_text(encoding="utf-8") for end in (".css", ".js"))
    return as_html(page, report.kit.version, ending, style, script)


def _place(recorded: Recorded) -> Place:
    return str(recorded.path), recorded.number


def _chosen_games(audit: Audit, faults: Collection[Place]) -> Iterator[list[tuple[Recorded, int]]]:
    """In the order of the files: games with faults, with some for every cause, and then the first others."""
    by_turns = chain.from_iterable(zip_longest(*(found for _, found in audit.causes)))
    places = [*(found.place for found in by_turns if found), *filter(None, [audit.first_noted])]
    wanted = set(list(dict.fromkeys((place.path, place.start) for place in places))[:MOST_GAMES])
    spare = MOST_GAMES - len(wanted)
    for start, lines in groupby(read_records(audit.paths), lambda line: (line.path, line.start)):
        if start in wanted:
            wanted.remove(start)
        elif spare:
            spare -= 1
        elif wanted:
            continue
        else:
            return
        yield _kept_lines(lines, faults)


def _kept_lines(lines: Iterable[Recorded], faults: Collection[Place]) -> list[tuple[Recorded, int]]:
    """A game's first and last lines, and those around its faults, each with its place in the game."""
    kept: list[tuple[Recorded, int]] = []
    passed_over: deque[tuple[Recorded, int]] = deque(maxlen=AROUND + 1)
    keep_until = FIRST_LINES
    for place, recorded in enumerate(lines):
        passed_over.append((recorded, place))
        if _place(recorded) in faults or (recorded.line.note and len(kept) < 2 * FIRST_LINES):
            keep_until = max(keep_until, place + AROUND + 1)
        if place < keep_until:
            kept += passed_over
            passed_over.clear()
    return [*kept, *passed_over]


def _player(report: AuditReport, shown: int) -> Html:
    keys = "Keys: ← and → for a turn, P and N for a fault. A plus marks a tile just laid or drawn."
    keys += " A red ring marks a wrong set, or a tile that is lost or should not be there."
    if shown < report.games:
        keys = f"The page holds {shown:,} of the {report.games:,} games. {keys}"
    buttons = {"back": "← Back", "next": "Next →"}
    if report.causes:
        buttons |= {"last-fault": "Previous fault", "next-fault": "Next fault"}
    step = (
        tag("div", id="said", aria_live="polite"),
        tag("dl", id="position"),
        tag("ol", id="actions", aria_label="The moves of this turn"),
    )
    return tag(
        "section",
        tag("h2", "Replay"),
        tag("noscript", "The replay needs JavaScript."),
        tag(
            "div.controls",
            tag("select", id="game", aria_label="Game"),
            (tag("button", label, id=name) for name, label in buttons.items()),
            tag("input", type="range", id="turn", min="0", aria_label="Turn"),
            tag("div", id="marks", aria_hidden="true"),
        ),
        tag("article", step, id="step"),
        tag("p.quiet.keys", keys),
        id="replay",
    )


def _data(
    games: Sequence[Sequence[tuple[Recorded, int]]], faults: Mapping[Place, list[RecordFault]], audit: Audit
) -> Json:
    """Most sets and racks lie for many turns, so each is drawn once, and a step has its number."""
    piles: dict[tuple[str, ...], int] = {}
    judged: dict[Place, list[Fault]] = {}
    for finding in chain.from_iterable(findings for _, findings in audit.causes):
        judged.setdefault(_place(finding.place), []).append(finding.fault)

    def cell(shown: Shown) -> str | list[int]:
        if isinstance(shown, str):
            return shown
        return [piles.setdefault(tuple(names), len(piles)) for names in shown]

    def step(recorded: Recorded, left_out: int) -> Json:
        found = faults.get(_place(recorded), [])
        rows = TurnRows(recorded, judged.get(_place(recorded), []), audit.diagnosis.fit.rules).position()
        return {
            "line": recorded.number,
            "title": _title(recorded),
            "leftOut": left_out,
            "faults": list(map(explanation, found)),
            "rows": [(label, cell(shown)) for label, shown in rows],
            "note": recorded.line.note,
            "actions": recorded.line.actions or (),
        }

    replayed = []
    for game in games:
        first, previous, steps = game[0][0], -1, []
        for recorded, place in game:
            steps.append(step(recorded, place - previous - 1))
            previous = place
        name = f"Game {printable(first.game, 40)}"
        if len(audit.paths) > 1:
            name += f" of {printable(first.path.name, 60)}"
        replayed.append({"name": name, "steps": steps})
    return {"games": replayed, "piles": [tiles_html([list(names)]) for names in piles]}


def _title(recorded: Recorded) -> str:
    line, before = recorded.line, recorded.before
    if line.player is None:
        return "The start"
    if line.unfinished:
        return f"Seat {line.player} is in the middle of the turn"
    lost, gained = difference(tuple(chain(*before.table)) if before else (), tuple(chain(*line.table)))
    parts = [f"lays {format_tiles(gained) or 'nothing'}"]
    if line.penalty:
        parts.append("gets a penalty")
    if lost:
        parts.append(f"the table loses {format_tiles(lost)}")
    return f"Seat {line.player} {', and '.join(parts)}"
