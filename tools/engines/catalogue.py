"""What can be planted in an engine: the kit's mistakes, those that it never names, and house rules."""

from rummiref.options import Value
from rummiref.rules import OPTIONS
from rummispec.mistakes import MISTAKES
from rummispec.spec.profiles import SHIPPED, shipped_profile

from .bots import BOT_MISTAKES
from .shuffles import SHUFFLE_MISTAKES

ALL_MISTAKES = (*BOT_MISTAKES, *SHUFFLE_MISTAKES, *MISTAKES)
BY_NAME = {mistake.name: mistake for mistake in ALL_MISTAKES}


def telling_values(option: str) -> tuple[Value, ...]:
    """All the choices of an option, or for a number, those that a shipped profile has."""
    shipped = (getattr(shipped_profile(name).rules, option) for name in SHIPPED)
    return OPTIONS[option].choices or tuple(dict.fromkeys(shipped))
