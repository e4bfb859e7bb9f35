"""The shells of Windows leave ``~`` and wildcards to the program. Click would expand the engine's too."""

import os
from collections.abc import Sequence

import click


def expanded(words: Sequence[str], command: click.Command) -> list[str]:
    """Words from ``--`` on stay as they are. Wildcards count only if the command's arguments are files."""
    end = words.index("--") if "--" in words else len(words)
    own = [os.path.expanduser(word) for word in words[:end]]  # noqa: PTH111 - it leaves other words alone
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    if any(isinstance(argument.type, click.Path) for argument in arguments):
        own = [name for word in own for name in _files_matching(word) or [word]]
    return [*own, *words[end:]]


def _files_matching(word: str) -> list[str]:
    from glob import glob

    pattern = word.replace("[", "[[]")  # A bracket is no wildcard on Windows.
    return sorted(glob(pattern, recursive=True))  # noqa: PTH207 - Path.glob takes no absolute pattern
