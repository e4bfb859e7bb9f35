"""A run whose command line cannot be parsed still takes back the earlier verdict of its badges."""

from collections.abc import Container, Sequence
from itertools import pairwise

from ..files.places import named_output
from ..render.formats import BADGES, report_outputs
from ..settings import reports_named_in_settings

#: With one of these, a run leaves the settings' reports alone.
_NARROWING = ("--clause", "--area", "--id", "--no-suite")


def withdraw_badges(words: Sequence[str], commands: Container[str]) -> list[str]:
    """`words` follow ``rummispec``. Only a file that is a badge is touched. Return a sentence about each."""
    own, engine = list(words), list[str]()
    if "--" in own:
        own, engine = own[: own.index("--")], own[own.index("--") + 1 :]
    own = [part for word in own for part in (word.split("=", 1) if word.startswith("--") else [word])]
    command = next((word for word in own if word in commands), None)
    if command not in ("run", "report", None):
        return []
    badges = {}
    if command == "run" and not any(flag in own for flag in _NARROWING):
        badges = {name: path for name, path in reports_named_in_settings(engine).items() if name in BADGES}
    for flag, value in pairwise(own):
        if flag.startswith("--") and flag[2:] in BADGES and value and not value.startswith("--"):
            badges[flag[2:]] = named_output(value)
    return report_outputs(badges).withdraw()
