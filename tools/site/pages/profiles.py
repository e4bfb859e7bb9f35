"""The tournament's rules compared with the boxed game's, and the house rules that a profile can add."""

from dataclasses import replace

from rummiref import TOURNAMENT
from rummiref.rules import OPTIONS
from rummiref.wire.fields import Json
from rummispec.render.markup import Content, Html, html, joined, tag
from rummispec.spec.options import spell, with_values
from rummispec.spec.profiles import Profile, shipped_profile, shipped_values
from rummispec.spec.prose import PLACEHOLDER
from rummispec.spec.suite import load_suite

from ..drawing.voice import Voice

_NAMES = ("tournament", "boxed")


def boxed_differences() -> list[str]:
    """The options on which the two profiles differ."""
    tournament, boxed = (shipped_profile(name).rules for name in _NAMES)
    return [option for option in OPTIONS if getattr(tournament, option) != getattr(boxed, option)]


def comparison(voice: Voice) -> Html:
    suite, different = load_suite(), boxed_differences()
    in_order = sorted(different, key=lambda option: main_clause(option))
    same = [option for option in suite.parameters if option not in different]
    return tag(
        "table.comparison",
        tag("thead", tag("tr", (tag("th", voice(name), scope="col") for name in _NAMES))),
        (_option(option, _NAMES, voice) for option in in_order),
        tag("tbody", tag("tr", tag("th.divider", voice("same-in-both"), colspan="2"))),
        (_option(option, _NAMES[:1], voice) for option in same),
    )


def in_the_box(options: list[str], voice: Voice) -> Content:
    """A line on what the boxed rules hold on these options."""
    suite, boxed = load_suite(), shipped_profile("boxed").rules
    says = [sentence_case(suite.describe_option(option, boxed, voice.language)) for option in options]
    label = voice.link("tournament-and-boxed/", voice("in-the-box"))
    return tag("p.in-the-box", label, ": ", ". ".join(says), ".") if says else None


def house_rules(voice: Voice) -> Html:
    """Each choice of a parameter that neither rulebook makes."""
    suite, items = load_suite(), []
    for option in suite.parameters:
        for value in (
            choice for choice in OPTIONS[option].choices if (option, choice) not in shipped_values()
        ):
            said = suite.describe_option(option, with_values(TOURNAMENT, {option: value}), voice.language)
            code = tag("code", spell({option: value}))
            items.append(
                tag(
                    "li", sentence_case(said), " ", tag("small", voice.clause(main_clause(option)), " ", code)
                )
            )
    return tag("ul", items)


def with_numbers(text: str) -> str:
    """With the tournament's value in place of each {option}."""
    return PLACEHOLDER.sub(lambda option: str(getattr(TOURNAMENT, option[1])), text)


def sentence_case(phrase: str) -> str:
    return phrase[0].upper() + phrase[1:]


def main_clause(option: str) -> str:
    return (load_suite().parameters.get(option) or load_suite().rulings[option])["clauses"][0]


def _option(option: str, names: tuple[str, ...], voice: Voice) -> Html:
    if entry := load_suite().parameters.get(option):
        subject = html(entry["title"][voice.language])
    else:
        subject = voice.link(f"disputes/#{option}", load_suite().rulings[option]["question"][voice.language])
    subject = tag("p", subject, " ", tag("small", voice.clause(main_clause(option))))
    heading = tag("th", subject, colspan="2", scope="rowgroup")
    span = "2" if len(names) == 1 else None
    cells = (tag("td", tag("p", _held(option, shipped_profile(name), voice)), colspan=span) for name in names)
    return tag("tbody", tag("tr", heading), tag("tr", cells), id=option)


def _held(option: str, profile: Profile, voice: Voice) -> Html:
    """A parameter's value, or every reading of a ruling that the profile allows."""
    changes: list[Json] = [{option: reading} for reading in profile.allowed.get(option, ())] or [{}]
    first, *others = (
        load_suite().describe_option(option, replace(profile.rules, **change), voice.language)
        for change in changes
    )
    if not others:
        return html(sentence_case(first))
    return html(sentence_case(first), " ", tag("small.ours", voice("or-else", readings=joined(others, "; "))))
