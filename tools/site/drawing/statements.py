"""A clause's statement, with the project's interpretations set apart from the rule itself."""

from itertools import groupby

from rummiref import Rules
from rummispec.render.markup import Html, html, joined, tag
from rummispec.spec.options import Allowed, other_readings
from rummispec.spec.prose import Sentence, say

from .voice import Voice


def statement(sentences: list[Sentence], source: str, rules: Rules, allowed: Allowed, voice: Voice) -> Html:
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


def ruling_behind(sentence: Sentence, rules: Rules, allowed: Allowed) -> str | None:
    """The ruling that a sentence names, or one with an allowed reading under which it does not apply."""
    deciding = (option for option, _, other in other_readings(rules, allowed) if not say([sentence], other))
    return sentence.get("ruling") or next(deciding, None)
