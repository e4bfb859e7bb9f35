"""Statements that stay true under every profile: sentences tied to option values."""

import re
from collections.abc import Sequence

from rummiref import Rules
from rummiref.wire.fields import Json

#: One text in each language, by its code: ``en``, and in the suite ``ko`` too.
Words = dict[str, str]

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def say(sentences: Sequence[Json], rules: Rules, language: str = "en") -> str:
    """The sentences that apply under these rules, with their numbers filled in."""
    text = " ".join(
        sentence[language].strip()
        for sentence in sentences
        if _holds(sentence.get("when", {}), rules)
        and not ("unless" in sentence and _holds(sentence["unless"], rules))
    )
    return PLACEHOLDER.sub(lambda match: str(getattr(rules, match[1])), text)


def _holds(conditions: Json, rules: Rules) -> bool:
    return all(
        getattr(rules, option) in (wanted if isinstance(wanted, list) else [wanted])
        for option, wanted in conditions.items()
    )
