"""Which output of which command a file holds, by its contents. Every release's outputs must be recognised."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import KitError
from .yaml_files import dump_yaml, read_yaml

#: A larger file is taken for somebody else's, unless it holds games, which are read line by line.
MAX_BYTES = 256 << 20


class Output(NamedTuple):
    command: str
    #: The option that names the file, without its dashes.
    option: str


_FIRST_LINE_OF_GAMES = re.compile(rb'\{"game": \d+, "format": \d+, "player": null, "table": \[')
_LINE_OF_GAMES = re.compile(rb'\{"game": \d+, .*"pool_size": \d+')
_LINE_OF_A_FINDING = re.compile(rb'"(?:note|actions|unfinished)":')

#: The keys that a JSON result has, and no other result has together.
_JSON_KEYS = {
    Output("run", "json"): {"format", "kit", "verdict", "areas", "cases"},
    Output("fuzz", "json"): {"format", "kit", "shards", "findings"},
    Output("match", "json"): {"format", "kit", "bots", "games"},
    Output("audit", "json"): {"format", "kit", "files", "turns"},
    Output("score", "json"): {"format", "valid", "players", "games", "faults"},
    Output("export", "json"): {"format", "suite", "rules", "cases"},
}

_PAGE = r"<!doctype html>(?=.*<footer>Written by rummispec )"
_LAST_LINE = r"<sub>Rummikub is a trademark[^\n]*</sub>\s*\Z"
#: The first that matches counts.
_TEXTS = {
    Output("run", "badge"): r'<svg [^>]*aria-label="rummispec[ ,]',
    Output("run", "junit"): r'<\?xml [^>]*>\s*<testsuites name="rummispec:',
    Output("compare", "markdown"): rf"(?:\| |## rummispec: comparison\s).*{_LAST_LINE}",
    Output("run", "markdown"): rf"## rummispec: .*{_LAST_LINE}",
    Output("compare", "html"): rf'{_PAGE}.*<p class="brand">rummispec comparison</p>',
    Output("audit", "html"): rf'{_PAGE}.*<section id="replay"',
    Output("run", "html"): _PAGE,
}


def holds(path: Path, output: Output) -> bool:
    """Whether this file is an earlier such output, or is empty."""
    if not path.stat().st_size:
        return True
    if output.option == "records":
        return _holds_games(path, output.command)
    if path.stat().st_size > MAX_BYTES:
        return False
    if output.option == "write-profile":
        return _holds_written_profile(path)
    command = "run" if output.command == "report" else output.command  # They write the same files.
    return _output_in(path.read_bytes()) == (command, output.option)


def _output_in(data: bytes) -> Output | None:
    try:
        return _json_output(json.loads(data))
    except (ValueError, RecursionError):
        text = data.decode(errors="replace")
    return next((output for output, pattern in _TEXTS.items() if re.match(pattern, text, re.DOTALL)), None)


def _json_output(data: Any) -> Output | None:
    if not isinstance(data, dict):
        return None
    if "schemaVersion" in data and str(data.get("label")).startswith("rummispec"):
        return Output("run", "badge-json")
    output = next((output for output, keys in _JSON_KEYS.items() if keys <= data.keys()), None)
    return Output("merge", "json") if output == ("fuzz", "json") and _is_merged(data) else output


def _is_merged(report: dict[str, Any]) -> bool:
    """Reports up to kit 1.2.0 do not say so, but only `merge` holds several shards, or misses any."""
    match report:
        case {"merged": bool(merged)}:
            return merged
        case {"shards": {"done": [_, _, *_]}}:
            return True
    return "Missing from the " in str(report.get("problems"))


def _holds_games(path: Path, command: str) -> bool:
    """Kits up to 1.2.0 did not name the command. A game with a note was saved for a failure, as a finding."""
    with path.open("rb") as file:
        first = file.readline(10_000)
        writer = re.search(rb'"by": "(\w+)"', first)
        if not _FIRST_LINE_OF_GAMES.match(first) or (writer and writer[1].decode() != command):
            return False
        file.seek(0)
        return all(_LINE_OF_GAMES.match(line) and not _LINE_OF_A_FINDING.search(line) for line in file)


def _holds_written_profile(path: Path) -> bool:
    """A comment or another layout shows that a person has worked on it."""
    try:
        data = read_yaml(path).data
    except KitError:
        return False
    is_profile = isinstance(data, dict) and list(data)[:2] == ["format", "extends"]
    return is_profile and path.read_bytes().splitlines() == dump_yaml(data, flow=False).encode().splitlines()
