"""Scores as tables."""

from collections.abc import Iterable, Sequence

from rummiref import Player, Result, Rules, Standings, rack_value
from rummispec.model.facts import signed
from rummispec.render.markup import Content, Html, tag

from .parts import standing
from .voice import Voice


def game_sheet(players: Sequence[Player], result: Result, rules: Rules, voice: Voice) -> Html:
    """Each player's rack, its total, and the score."""
    body = (
        _row(
            (voice.player(seat), standing(player.opened, player.declined_opening, voice)),
            tag("td.rack", voice.tiles(player.rack)),
            tag("td", rack_value(player.rack, rules)),
            _score(result, seat, voice),
        )
        for seat, player in enumerate(players)
    )
    head = _head(
        tag("td"), tag("th.rack", voice("rack")), tag("th", voice("total")), tag("th", voice("score"))
    )
    return tag("table.sheet", head, tag("tbody", body))


def match_sheet(games: Sequence[Result], standings: Standings | None, voice: Voice) -> Html:
    """A line for each game, and under a valid sheet the standings."""
    seats = range(len(games[0].scores))
    body = (
        _row(voice("game", number=number), (_score(game, seat, voice) for seat in seats))
        for number, game in enumerate(games, start=1)
    )
    foot = (
        _row(voice(f"sheet-{line}"), (tag("td", _signed(n) if line == "points" else n) for n in numbers))
        for line, numbers in (vars(standings).items() if standings else ())
    )
    head = _head(tag("td"), (tag("th", voice.player(seat)) for seat in seats))
    return tag("table.sheet", head, tag("tbody", body), tag("tfoot", foot))


def _head(*cells: Html | Iterable[Html]) -> Html:
    return tag("thead", tag("tr", cells))


def _row(label: Content, *cells: Content) -> Html:
    return tag("tr", tag("th", label, scope="row"), cells)


def _score(result: Result, seat: int, voice: Voice) -> Html:
    score = _signed(result.scores[seat])
    if seat not in result.winners:
        return tag("td", score)
    return tag("td.won", tag("span", "★ ", role="img", aria_label=voice.plain("winner")), score)


def _signed(score: int) -> str:
    return signed([score]).replace("-", "\N{MINUS SIGN}")
