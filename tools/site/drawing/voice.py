"""One page's language, and its links to the other pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rummiref import Refusal, Tile, parse_table
from rummiref.refusals import REASONS
from rummiref.wire.shapes import write_table
from rummispec.render.markup import Content, Html, html, joined, tag
from rummispec.render.tiles import tiles_html
from rummispec.spec.prose import PLACEHOLDER, Words

_TILE = r"(?:[KRBO][0-9]{1,2}|J)"
TILE_NOTATION = re.compile(rf"{_TILE}(?: (?:\| )?{_TILE})*")
_CODE_OR_CLAUSE = re.compile(r"(`[^`]+`|(?<![\w.])[0-6]\.[1-5][a-e]?(?![0-9a-z])항?)")


class Phrasebook(NamedTuple):
    #: ``words.yaml`` and ``reasons.yaml``.
    words: dict[str, Words]
    reasons: dict[str, Words]


@dataclass(frozen=True)
class Voice:
    language: str
    phrasebook: Phrasebook
    #: From the page up to this language's home page.
    home: str = "../"

    def __call__(self, key: str, /, **values: Content) -> Html:
        """A phrase of the site's own."""
        return _filled(self.phrasebook.words[key][self.language], values)

    def plain(self, key: str) -> str:
        return self.phrasebook.words[key][self.language]

    def prose(self, words: Words | str) -> Html:
        """Text from the specification, with its tiles drawn and its clause numbers linked."""
        parts = _CODE_OR_CLAUSE.split(words if isinstance(words, str) else words[self.language])
        return html(self._special(part) if index % 2 else part for index, part in enumerate(parts))

    def _special(self, part: str) -> Html:
        if not part.startswith("`"):
            return self.link(f"rules/#{part.removesuffix('항')}", part)
        code = part.strip("`")
        return self.inline_tiles(code) if TILE_NOTATION.fullmatch(code) else tag("code", code)

    def link(self, target: str, *text: Content) -> Html:
        return tag("a", text, href=self.home + target)

    def clause(self, clause: str) -> Html:
        return self.link(f"rules/#{clause}", self("clause", id=clause))

    def tiles(self, *sets: Sequence[Tile]) -> Html:
        return tiles_html(write_table(filter(None, sets)), self.language)

    def inline_tiles(self, notation: str) -> Html:
        # Material's search would stop excluding at the first inner </span>, so this is not a span.
        tiles = self.tiles(*parse_table(notation))
        return tag("bdi.inline-tiles", tiles, data_search_exclude=True)

    def player(self, seat: int) -> Html:
        """The wire counts seats from 0, and people count from 1."""
        return self("player", number=seat + 1)

    def players(self, seats: Sequence[int]) -> Html:
        return joined(map(self.player, seats))

    def refusal(self, answer: Refusal) -> Html:
        """The reference engine's sentence in this language, with the details that it gave."""
        english = REASONS[answer.reason][1]
        pattern = "".join(
            f"(?P<{part}>.+)" if index % 2 else re.escape(part)
            for index, part in enumerate(PLACEHOLDER.split(english))
        )
        found = re.fullmatch(pattern, answer.message)
        if found is None:
            raise ValueError(f"{answer.message!r} is not the sentence of {answer.reason}")
        details: dict[str, Content] = dict(found.groupdict())
        if "tiles" in details and TILE_NOTATION.fullmatch(found["tiles"]):
            details["tiles"] = self.inline_tiles(found["tiles"])
        if "seat" in details:
            details["player"] = self.player(int(found["seat"]))
        return _filled({"en": english, **self.phrasebook.reasons[answer.reason]}[self.language], details)


def _filled(sentence: str, values: dict[str, Content]) -> Html:
    return html(values[part] if index % 2 else part for index, part in enumerate(PLACEHOLDER.split(sentence)))
