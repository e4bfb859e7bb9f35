"""The part of a report that says which other rules the engine plays, and the profile that has them."""

from rummiref import Rules
from rummiref.rules import OPTIONS
from rummiref.wire.fields import Json

from ..files.schemas import FORMAT
from ..files.yaml_files import dump_yaml
from ..model.report import Suggestion
from ..plan import Plan
from ..spec.options import with_values
from ..spec.profiles import CUSTOM, SHIPPED, Profile, shipped_profile
from ..wording import literal
from .diagnosis import Diagnosis
from .fitting import Fit


def describe_house_rule(
    option: str, played: Rules, judged: Rules, plan: Plan, margin: str, is_sure: bool
) -> str:
    """`margin` follows a number that is not the only one to fit."""
    value = getattr(played, option)
    yours, ours = (plan.suite.describe_option(option, rules) for rules in (played, judged))
    profile = "your profile" if plan.profile.name == CUSTOM else plan.profile.name
    if _allows(plan.profile, option, value):
        holder = (
            "its own hello declares" if _allows(plan.held_profile, option, value) else "this run asks for"
        )
        held = getattr(judged, option)
        return f"in your engine {yours}, which {profile} allows, but {holder} {held} ({option}: {value})"
    if not is_sure:
        setting = f"{option}: {literal(value)} {margin}".rstrip()
        return f"your engine answers as if {yours}; under {profile} {ours} ({setting})"
    return f"in your engine {yours}; under {profile} {ours} ({option}: {literal(value)})"


def suggest_profile(diagnosis: Diagnosis, profile: Profile) -> Suggestion | None:
    """The profile that the engine really plays: a shipped one, or else the nearest with what differs."""
    values = {
        option: value
        for option, value in diagnosis.house_rules.items()
        if not _allows(profile, option, value)
    }
    if not values:
        return None
    if profile.name != CUSTOM and (shipped := _as_good(diagnosis, profile)):
        return _suggestion(shipped, {"extends": shipped})

    # A user's own choices are kept, also where this engine could not show them.
    wanted = {**_values(profile), **values}
    own = {
        option
        for option in OPTIONS
        if profile.name == CUSTOM and wanted[option] != _values_of(profile.base)[option]
    }

    def needed(name: str) -> Json:
        base = _values_of(name)
        return {
            option: wanted[option]
            for option in OPTIONS
            if wanted[option] != base[option]
            and (option in values or option in own or _matters(option, name, diagnosis))
        }

    names = (
        [profile.base] if profile.name == CUSTOM else sorted(SHIPPED, key=lambda name: name != profile.name)
    )
    name = min(names, key=lambda name: len(needed(name)))
    requires = {"requires": list(profile.requires)} if profile.name == CUSTOM else {}
    return _suggestion(CUSTOM, {"extends": name, "rules": needed(name), **requires})


def _as_good(diagnosis: Diagnosis, profile: Profile) -> str | None:
    """Another shipped profile that fits the engine at least as well as its house rules do."""
    answers, marker = diagnosis.fit.answered, diagnosis.fit.marker

    def failures(rules: Rules) -> int:
        return sum(answer.times for answer in answers if not marker.is_lawful(answer, rules))

    names = (name for name in SHIPPED if name != profile.name)
    fits = ((name, Fit(answers, shipped_profile(name), marker)) for name in names)
    return next((name for name, fit in fits if failures(fit.rules) <= failures(diagnosis.played)), None)


def _suggestion(name: str, content: Json) -> Suggestion:
    return Suggestion(name, dump_yaml({"format": FORMAT, **content}, flow=False))


def _allows(profile: Profile, option: str, value: object) -> bool:
    return value in profile.allowed.get(option, ())


def _values(profile: Profile) -> Json:
    """Each option as a profile's file writes it."""
    readings = {
        option: values[0] if len(values) == 1 else list(values) for option, values in profile.allowed.items()
    }
    return {**vars(profile.rules), **readings}


def _values_of(name: str) -> Json:
    return _values(shipped_profile(name))


def _matters(option: str, name: str, diagnosis: Diagnosis) -> bool:
    """Whether any of the engine's right answers would be wrong with a shipped profile's value."""
    base, played, fit = shipped_profile(name), diagnosis.played, diagnosis.fit
    if _allows(base, option, getattr(played, option)):
        return False
    undone, marker = with_values(played, {option: getattr(base.rules, option)}), fit.marker
    return any(
        marker.is_lawful(answer, played) and not marker.is_lawful(answer, undone) for answer in fit.answered
    )
