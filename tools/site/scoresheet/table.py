"""A scored sheet as HTML."""

from collections.abc import Sequence

from rummispec.model.facts import signed
from rummispec.render.markup import Content, Html, html, joined, tag
from rummispec.sheets.cells import read_entry
from rummispec.sheets.games import ScoredGame
from rummispec.sheets.match import ScoredMatch
from rummispec.sheets.phrases import Phrase, SheetFault
from rummispec.sheets.sheet import SheetRow

from ..drawing.voice import Voice


def score_table(match: ScoredMatch, voice: Voice) -> Html:
    """Each game is a heading across the table, and a row of scores. The standings follow the table."""
    names, profile = match.sheet.names, voice("by-rules", profile=voice(str(match.sheet.profile)))
    if not match.games:
        return tag("p", voice("no-game-yet"))
    table = tag(
        "table.scores",
        tag("caption", tag("strong", match.sheet.title or voice("scores")), " ", tag("small", profile)),
        tag("thead", tag("tr", (tag("th", tag("bdi", name), scope="col") for name in names))),
        (_game(place, row, game, names, voice) for place, (row, game) in enumerate(match.games)),
    )
    return html(table, _standings(match, voice))


def game_status(game: ScoredGame | SheetFault, names: Sequence[str], voice: Voice) -> Html:
    """The check that it sums to zero, or what stops it from being scored."""
    if isinstance(game, SheetFault):
        return tag("span.fault", fault_html(game, names, voice))
    check = tag("span.unseen", voice("sums-to-zero"), " "), _with_minus(game.check)
    return html(
        tag("span.check", check, " ", _clauses(["6.3"], voice)),
        (" ", voice("pool-ran-out")) if any("5.2" in working.clauses for working in game.workings) else None,
        ((" ", voice.link(f"disputes/#{ruling}", voice(f"by-{ruling}"))) for ruling in game.rulings),
    )


def fault_html(fault: SheetFault, names: Sequence[str], voice: Voice) -> Html:
    sentence = said(fault.phrase, voice)
    if fault.seat is None:
        return html(Html(sentence[0].upper() + sentence[1:]), ".")
    return html(tag("bdi", names[fault.seat]), ": ", sentence, ".")


def said(phrase: Phrase, voice: Voice) -> Html:
    return voice(phrase.key, **phrase.values)


def signed_score(score: int) -> str:
    return _with_minus(signed([score]))


def _with_minus(text: str) -> str:
    return text.replace("-", "\N{MINUS SIGN}")


def _clauses(numbers: Sequence[str], voice: Voice) -> Html:
    links = joined(voice.link(f"rules/#{number}", number) for number in numbers)
    return tag("span.clauses", "(", links, ")") if numbers else html()


def _heading(width: int, *parts: Content) -> Html:
    return tag("tr.heading", tag("th", tag("div", parts), colspan=str(width), scope="rowgroup"))


def _game(
    place: int, row: SheetRow, game: ScoredGame | SheetFault, names: Sequence[str], voice: Voice
) -> Html:
    title = voice("game", number=row.label)
    label = str(voice("edit-game", game=title))
    edit = tag("button", voice("edit"), type="button", data_game=str(place), aria_label=label)
    if isinstance(game, SheetFault):
        title = html(title, " ", tag("span.verdict.no", voice("not-counted")))
        cells = [tag("td", tag("small", _as_shown(cell, voice))) for cell in row.cells]
    else:
        cells = [_score(seat, game, voice) for seat in range(len(names))]
    status = tag("small", game_status(game, names, voice))
    return tag("tbody", _heading(len(names), tag("strong", title), status, edit), tag("tr", cells))


def _as_shown(cell: str, voice: Voice) -> str:
    entry = read_entry(cell)
    return entry.written(voice.language) if entry else cell


def _star(voice: Voice) -> Html:
    return tag("span", "★ ", role="img", aria_label=voice.plain("winner"))


def _score(seat: int, game: ScoredGame, voice: Voice) -> Html:
    working, won = game.workings[seat], seat in game.result.winners
    if seat in game.absent:
        return tag("td", tag("small", said(working.phrase, voice)))
    return tag(
        "td.won" if won else "td",
        tag("b", _star(voice) if won else None, signed_score(game.result.scores[seat])),
        " ",
        tag("small", Html(_with_minus(said(working.phrase, voice))), " ", _clauses(working.clauses, voice)),
    )


def _standings(match: ScoredMatch, voice: Voice) -> Html:
    """The players by rank, each with a line that has room for the whole name."""
    games, left_out = [game for _, game in match.games if isinstance(game, ScoredGame)], len(match.faults)
    notes = [
        _clauses(["6.2"], voice),
        tag("span.fault", voice("left-out", count=left_out)) if left_out else None,
        voice("missed-games") if any(game.absent for game in games) else None,
    ]
    seats = sorted(range(len(match.sheet.names)), key=lambda seat: match.standings.ranks[seat])
    return tag(
        "div.standings",
        tag("p", tag("strong", voice("standings")), " ", tag("small", joined(filter(None, notes), " "))),
        tag("ol", (_standing(seat, match, games, voice) for seat in seats)) if games else None,
    )


def _standing(seat: int, match: ScoredMatch, games: Sequence[ScoredGame], voice: Voice) -> Html:
    standings, played = match.standings, sum(seat not in game.absent for game in games)
    rank, wins = standings.ranks[seat], standings.wins[seat]
    missed = (
        (" ", tag("small", voice("played", played=played, games=len(games)))) if played < len(games) else None
    )
    won = tag("span", voice("one-win" if wins == 1 else "win-count", count=wins))
    points = tag("span.points", voice("point-count", points=signed_score(standings.points[seat])))
    parts = (
        tag("b", voice("rank", rank=rank)),
        tag("span.name", tag("bdi", match.sheet.names[seat]), missed),
        tag("span.result", won, " ", points),
    )
    return tag("li.won" if rank == 1 else "li", joined(parts, " "))
