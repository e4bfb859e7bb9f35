"""A clause's statement, with the project's interpretations set apart from the rule itself."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from rummiref import Rules
from rummiref.wire.fields import Json
from rummispec.spec.prose import say

from .markup import Html, html, joined, tag
from .voice import Voice

#: For each ruling, the readings that a profile allows.
Allowed = Mapping[str, Sequence[str]]


def statement(sentences: list[Json], source: str, rules: Rules, allowed: Allowed, voice: Voice) -> Html:
    """The sentences of the `source` first, and then those of each ruling, each part under its own label."""
    applying = [sentence for sentence in sentences if say([sentence], rules)]
    own, ours = [], []
    for ruling, run in groupby(applying, key=lambda sentence: ruling_behind(sentence, rules, allowed)):
        said = [voice.prose(say([sentence], rules, voice.language)) for sentence in run]
        if ruling:
            why = tag("a.why", voice("why"), href=f"{voice.home}disputes/#{ruling}")
            ours.append(tag("p", joined(said, " "), " ", why))
        else:
            own += [tag("p", sentence) for sentence in said]
    return html(passage(source, voice, *own), passage("interpretation", voice, *ours) if ours else None)


def passage(source: str, voice: Voice, *paragraphs: Html) -> Html:
    label = tag("p.source", voice(f"source-{source}"), data_search_exclude=True)
    return tag(f"div.passage.{source}", label, paragraphs)


def ruling_behind(sentence: Json, rules: Rules, allowed: Allowed) -> str | None:
    """The ruling that a sentence names, or one with an allowed reading under which it does not apply."""
    deciding = (option for option, _, other in other_readings(rules, allowed) if not say([sentence], other))
    return sentence.get("ruling") or next(deciding, None)


def other_readings(rules: Rules, allowed: Allowed) -> Iterator[tuple[str, str, Rules]]:
    """Each allowed reading that these rules do not follow: its ruling, itself, and the rules with it."""
    for option, readings in allowed.items():
        for reading in readings:
            if reading != getattr(rules, option):
                change: Json = {option: reading}
                yield option, reading, replace(rules, **change)
