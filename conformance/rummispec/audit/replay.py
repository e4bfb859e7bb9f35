"""An audit as one HTML page, on which the games can be stepped through. ``replay.js`` shows each step."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from pathlib import Path

from rummiref import __version__
from rummiref.tiles import format_tiles
from rummiref.wire.fields import Json

from ..games.findings import Finding
from ..games.tiles import difference
from ..model.facts import Shown, in_order, numbers, pile, signed
from ..reports.content import fitted
from ..reports.document import document
from ..reports.markup import Html, tag
from ..reports.tiles import tiles_html
from ..wording import counted, printable
from . import content
from .auditing import Audit, AuditCause, read_records
from .reading import Recorded

#: The games on a page, the lines of each, and the faults that are named for a cause.
MOST_GAMES, MOST_LINES, MOST_NAMED = 50, 300, 100

_HERE = Path(__file__).parent


def render(audit: Audit) -> str:
    """Reads the files once more, since only the end of an audit tells which games have faults."""
    games, script = _chosen_games(audit), (_HERE / "replay.js").read_text(encoding="utf-8")
    anchors = {
        (one.path, one.number): f"#game-{n}-line-{one.number}"
        for n, game in enumerate(games, 1)
        for one in game
    }
    data = json.dumps(_data(games, audit), separators=(",", ":")).replace("<", "\\u003c")
    word, sentence = content.verdict(audit)
    tone = "fail" if audit.causes else "pass"
    header = (
        tag("p.brand", "rummispec audit"),
        tag("h1", content.title(audit)),
        tag("p.quiet", content.terms(audit)),
        tag(f"div.verdict.{tone}", tag("strong", word), tag("div", sentence)),
    )
    body = (
        tag("header", header),
        tag("main", _causes(audit, anchors), _remarks(audit), _player(audit, len(games))),
        f'<script type="application/json" id="data">{data}</script>',
    )
    title = f"{content.title(audit)}: {word}"
    return document(title, "\n".join(body), __version__, _HERE / "replay.css", script=script)


def _chosen_games(audit: Audit) -> list[list[Recorded]]:
    """In the order of the files: games with faults, with some for every cause, and then the first others."""
    by_turns = chain.from_iterable(zip_longest(*(cause.faults for cause in audit.causes)))
    wanted = set(
        list(dict.fromkeys((one.place.path, one.place.start) for one in by_turns if one))[:MOST_GAMES]
    )
    spare, games, is_kept = MOST_GAMES - len(wanted), list[list[Recorded]](), False
    for written in read_records(audit.paths, set()):
        if written.before is None:
            if len(games) == MOST_GAMES:
                break
            is_wanted = (written.path, written.start) in wanted
            if is_kept := is_wanted or spare > 0:
                games.append([])
                spare -= not is_wanted
        if is_kept and len(games[-1]) < MOST_LINES:
            games[-1].append(written)
    return games


def _causes(audit: Audit, anchors: Mapping[tuple[Path, int], str]) -> Html | None:
    def item(one: Finding[Recorded]) -> Html:
        anchor = anchors.get((one.place.path, one.place.number))
        place = tag("a" if anchor else "span", content.place(one.place), href=anchor)
        return tag("li", place, ": ", content.explanation(one))

    def details(cause: AuditCause) -> Html:
        more = len(cause.faults) - MOST_NAMED
        return tag(
            "details",
            tag("summary", cause.summary, " ", tag("span.quiet", content.size(audit, cause))),
            tag("ul", map(item, cause.faults[:MOST_NAMED])),
            tag("p.quiet", f"The JSON report names {more:,} more.") if more > 0 else None,
        )

    return tag("section", tag("h2", "Causes"), map(details, audit.causes)) if audit.causes else None


def _player(audit: Audit, shown: int) -> Html:
    limit = f"The page holds {shown:,} of the {audit.games:,} games. " * (shown < audit.games)
    buttons = (
        ("back", "← Back"),
        ("next", "Next →"),
        ("last-fault", "Previous fault"),
        ("next-fault", "Next fault"),
    )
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
            (tag("button", label, id=name) for name, label in buttons[: 4 if audit.causes else 2]),
            tag("input", type="range", id="turn", min="0", aria_label="Turn"),
            tag("div", id="marks", aria_hidden="true"),
        ),
        tag("article", step, id="step"),
        tag(
            "p.quiet.keys",
            f"{limit}Keys: ← and → for a turn, P and N for a fault. A plus marks a tile just laid or drawn.",
        ),
        id="replay",
    )


def _remarks(audit: Audit) -> Iterator[Html]:
    rows = (f"{row.label.capitalize()}: {row.shown}." for row in fitted(*audit.readings))
    parts = {
        "Not checked": [text for _, text in content.unchecked(audit)],
        "Notes": [*content.notes(audit), *rows],
    }
    for heading, lines in parts.items():
        if lines:
            yield tag("section", tag("h2", heading), tag("ul", (tag("li", line) for line in lines)))


def _data(games: Sequence[Sequence[Recorded]], audit: Audit) -> Json:
    """Most sets and racks lie for many turns, so each is drawn once, and a step has its number."""
    faults: dict[tuple[Path, int], list[str]] = {}
    for one in chain.from_iterable(cause.faults for cause in audit.causes):
        faults.setdefault((one.place.path, one.place.number), []).append(content.explanation(one))
    piles: dict[tuple[str, ...], int] = {}

    def cell(shown: Shown) -> str | list[int]:
        return (
            shown if isinstance(shown, str) else [piles.setdefault(tuple(one), len(piles)) for one in shown]
        )

    def step(written: Recorded) -> Json:
        found = faults.get((written.path, written.number), [])
        rows = chain(_rows_before(written) if found else (), _rows(written))
        return {
            "line": written.number,
            "title": _deed(written),
            "faults": found,
            "rows": [(label, cell(shown)) for label, shown in rows],
            "note": written.line.note,
            "actions": written.line.actions or (),
        }

    steps = [{"name": _name(game, len(audit.paths) > 1), "steps": list(map(step, game))} for game in games]
    return {"games": steps, "piles": [tiles_html([list(names)]) for names in piles]}


def _name(game: Sequence[Recorded], names_file: bool) -> str:
    name = f"Game {printable(game[0].game, 40)}" + f" of {printable(game[0].path.name, 60)}" * names_file
    return name + f", its first {MOST_LINES} lines" * (len(game) == MOST_LINES)


def _rows_before(written: Recorded) -> Iterator[tuple[str, Shown]]:
    """So that a fault can be understood without stepping back."""
    before, seat = written.before, written.line.player
    if before and before.table != written.line.table:
        yield "table before", content.marked_sets(before.table, before.table) or "empty"
    if before and before.racks and seat is not None and (rack := before.racks[seat]):
        yield f"rack {seat} before", pile(in_order(rack))


def _rows(written: Recorded) -> Iterator[tuple[str, Shown]]:
    line, before = written.line, written.before
    old = before.table if before else line.table * (line.player is None)
    yield "table", content.marked_sets(old, line.table) or "empty"
    for seat, rack in enumerate(line.racks or ()):
        label = f"rack {seat}" + " (moved)" * (seat == line.player and not line.unfinished)
        known = before.racks[seat] if before and before.racks else None
        new = [] if known is None or rack is None else list(difference(known, rack)[1])
        yield (
            label,
            "not known" if rack is None else [content.marked(in_order(rack), new)] if rack else "empty",
        )
    if line.pool_size is not None:
        yield "pool", counted(line.pool_size, "tile")
    if line.scores:
        yield "scores", signed(line.scores)
    if line.winners is not None:
        yield "winners", numbers(line.winners)


def _deed(written: Recorded) -> str:
    line, before = written.line, written.before
    if line.player is None:
        return "The start"
    if line.unfinished:
        return f"Seat {line.player} is in the middle of the turn"
    lost, gained = difference(tuple(chain(*before.table)) if before else (), tuple(chain(*line.table)))
    deeds = [f"lays {format_tiles(gained) or 'nothing'}"]
    if line.penalty:
        deeds.append("gets a penalty")
    if lost:
        deeds.append(f"the table loses {format_tiles(lost)}")
    return f"Seat {line.player} {', and '.join(deeds)}"
