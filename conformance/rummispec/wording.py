"""Small tools for text that people read."""

import json
import os
import re
import shlex
import subprocess
from collections.abc import Sequence

# Control characters, the marks that reorder text, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)

# What GitHub Actions and Azure Pipelines obey in a log: ::name, ##[name] and ##vso[name].
_LOG_COMMAND = re.compile(r"(?<!\S):(?=:[A-Za-z])|#(?=#(?:vso)?\[)")

# What cmd and PowerShell both leave alone. PowerShell splits -Dkey.name=1 at the dot.
_PLAIN_ON_WINDOWS = re.compile(r"(?!-[^-].*[.:])[\w/\\:=+.-]+")


def printable(text: str, limit: int | None = None) -> str:
    """Outside text as one harmless line: control characters are spelled out, and the rest may be cut."""
    if limit is not None and len(text) > limit:
        text = text[:limit] + "..."
    text = _LOG_COMMAND.sub(lambda match: f"\\x{ord(match[0]):x}", text)
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def command_line(words: Sequence[str]) -> str:
    """As this platform's shell would have it typed."""
    return printable(join_windows_command(words) if os.name == "nt" else shlex.join(words))


def join_windows_command(words: Sequence[str]) -> str:
    """`subprocess.list2cmdline` quotes only for spaces, which leaves ``&``, ``;`` and ``'`` to the shell."""

    def quoted(word: str) -> str:
        return '"' + subprocess.list2cmdline([f" {word}"]).removeprefix('" ')

    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else quoted(word) for word in words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def literal(value: object) -> str:
    """An option's value as YAML writes it."""
    return value if isinstance(value, str) else json.dumps(value)


def some_ids(ids: Sequence[str], most: int) -> str:
    return ", ".join(ids[:most]) + (f" and {len(ids) - most:,} more" if ids[most:] else "")
