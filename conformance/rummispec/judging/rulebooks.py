"""The part of a report that says which other rules the engine plays, and the profile that has them."""

from rummiref.rules import OPTIONS
from rummiref.wire.fields import Json

from ..files.schemas import FORMAT
from ..files.yaml_files import dump_yaml
from ..model.report import HouseRule, Suggestion
from ..plan import Plan
from ..spec.options import with_values
from ..spec.profiles import CUSTOM, DEFAULT, SHIPPED, Profile, shipped_profile
from ..wording import literal
from .explaining import Cause, Explanation
from .fitting import Fit


def describe_cause(cause: Cause, explanation: Explanation, fit: Fit, plan: Plan) -> HouseRule:
    option, value = cause.option, getattr(explanation.rules, cause.option)
    yours, ours = (plan.suite.describe_option(option, rules) for rules in (explanation.rules, fit.rules))
    profile = "your profile" if plan.profile.name == CUSTOM else plan.profile.name
    if _allows(plan.profile, option, value):
        holder = (
            "its own hello declares" if _allows(plan.held_profile, option, value) else "this run asks for"
        )
        held = getattr(fit.rules, option)
        text = f"in your engine {yours}, which {profile} allows, but {holder} {held} ({option}: {value})"
    elif cause.margin:
        text = f"your engine answers as if {yours}; under {profile} {ours} ({option}: {value} {cause.margin})"
    else:
        text = f"in your engine {yours}; under {profile} {ours} ({option}: {literal(value)})"
    return HouseRule(option, value, len(cause.failures), text)


def suggest_profile(explanation: Explanation, fit: Fit, profile: Profile) -> Suggestion | None:
    """The profile that the engine really plays: a shipped one, or else the nearest with what differs."""
    values = {cause.option: getattr(explanation.rules, cause.option) for cause in explanation.causes}
    values = {option: value for option, value in values.items() if not _allows(profile, option, value)}
    if not values:
        return None
    if explanation.profile and profile.name != CUSTOM:
        return _suggestion(explanation.profile, {"extends": explanation.profile})

    # A user's own choices are kept, also where this engine could not show them.
    wanted = {**_values(profile), **values}
    own = {
        option
        for option in OPTIONS
        if profile.name == CUSTOM and wanted[option] != _values_of(DEFAULT)[option]
    }

    def needed(name: str) -> Json:
        base = _values_of(name)
        return {
            option: wanted[option]
            for option in OPTIONS
            if wanted[option] != base[option]
            and (option in values or option in own or _matters(option, name, explanation, fit))
        }

    names = [DEFAULT] if profile.name == CUSTOM else sorted(SHIPPED, key=lambda name: name != profile.name)
    name = min(names, key=lambda name: len(needed(name)))
    requires = {"requires": list(profile.requires)} if profile.name == CUSTOM else {}
    return _suggestion(CUSTOM, {"extends": name, "rules": needed(name), **requires})


def _suggestion(name: str, content: Json) -> Suggestion:
    return Suggestion(name, dump_yaml({"format": FORMAT, **content}, flow=False))


def _allows(profile: Profile, option: str, value: object) -> bool:
    return value in profile.allowed.get(option, ())


def _values(profile: Profile) -> Json:
    """Each option as a profile's file writes it."""
    readings = {option: one[0] if len(one) == 1 else list(one) for option, one in profile.allowed.items()}
    return {**vars(profile.rules), **readings}


def _values_of(name: str) -> Json:
    return _values(shipped_profile(name))


def _matters(option: str, name: str, explanation: Explanation, fit: Fit) -> bool:
    """Whether any of the engine's right answers would be wrong with a shipped profile's value."""
    base, played = shipped_profile(name), explanation.rules
    if _allows(base, option, getattr(played, option)):
        return False
    undone = with_values(played, {option: getattr(base.rules, option)})
    return any(fit.marker.passes(one, played) and not fit.marker.passes(one, undone) for one in fit.answered)
