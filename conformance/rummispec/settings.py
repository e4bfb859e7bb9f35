"""Settings from ``rummispec.toml``, or from ``[tool.rummispec]`` in ``pyproject.toml``."""

import math
import os
import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rummiref.wire.fields import Json

from .errors import FileError, KitError, suggest
from .files.document import MAX_DEPTH, TOO_DEEP, Document, Place
from .files.places import STDOUT, named_output
from .files.schemas import validate
from .files.text import read_text
from .spec.profiles import DEFAULT, SHIPPED, profiles_named_by

OWN_FILE, PYPROJECT = "rummispec.toml", "pyproject.toml"

# A run of opening brackets, or a key of many dotted parts, which tomllib takes very long over.
_TOO_DEEP = re.compile(rf"""(?:[\[{{]\s*){{{MAX_DEPTH + 1}}}|(?:\.[ \t]*[\w"'-]++[ \t]*){{{MAX_DEPTH}}}""")
# A key of the table of reports, and its value, even if a quote is missing or curly.
_REPORT = re.compile(
    r"""(?<![\w-])(?P<format>json|junit|markdown|html|badge|badge-json)["']?\s*=\s*"""
    r"""["'\u2018\u201c]?(?P<file>[^"'\u2019\u201d\0]*[^"'\u2019\u201d\0\s])"""
)


@dataclass(frozen=True)
class Settings:
    """The keys of the file, with ``_`` for ``-``. Its paths are ready to use from the current folder."""

    engine: Sequence[str] = ()
    profile: str = DEFAULT
    preferred: bool = False
    readings: Mapping[str, str] = field(default_factory=dict)
    scenarios: Sequence[Path] = ()
    known_failures: Path | None = None
    require: Sequence[str] = ()
    sweep: bool = False
    live_games: int | None = None
    timeout: float = 5.0
    start_timeout: float = 30.0
    reports: Mapping[str, Path] = field(default_factory=dict)
    #: Where the engine starts, and the keys whose values come from a settings file.
    directory: str | None = None
    from_file: frozenset[str] = frozenset()
    file: Path | None = None

    @property
    def inputs(self) -> list[Path]:
        """What a run may read, and so must not write over. Any word of the engine's command may be a file."""
        profile = [] if self.profile in SHIPPED else [Path(self.profile)]
        words = [part for word in self.engine for part in (word, word.partition("=")[2])]
        files = [self.file, self.known_failures, *profile, *self.scenarios, *map(self._file, words)]
        return [path for path in (*files, *profiles_named_by(profile)) if path]

    def is_for_another_engine(self, command: Sequence[str]) -> bool:
        """Whether `command` starts another engine than the settings do, however its files are spelled."""
        if not self.engine or not command:
            return False
        given = Settings(command)
        mine, theirs = ([side._file(word) or word for word in side.engine] for side in (self, given))
        return mine != theirs or not (self.directory is None or any(map(self._file, self.engine)))

    def _file(self, word: str) -> Path | None:
        path = Path(self.directory or "", word)
        return path.resolve() if os.path.isfile(path) else None  # noqa: PTH113 - this form never raises

    def overridden(self, given: Mapping[str, Any]) -> "Settings":
        """These settings under a command line's or a call's. A given engine starts in the current folder."""
        directory = None if "engine" in given else self.directory
        return replace(self, **{"directory": directory, **given}, from_file=self.from_file - given.keys())


def parse_settings(written: Json, folder: Path) -> dict[str, Any]:
    """Values for `Settings`, from data that fits the schema. An open quote raises ValueError."""

    def path(name: str) -> Path:
        return folder / name.replace("\\", "/")

    def output(name: str) -> Path:
        return STDOUT if named_output(name) == STDOUT else path(name)

    readers: dict[str, Callable[[Any], object]] = {
        "engine": lambda command: split_command(command) if isinstance(command, str) else command,
        "profile": lambda name: name if name in SHIPPED else str(path(name)),
        "scenarios": lambda names: list(map(path, names)),
        "known-failures": path,
        "reports": lambda names: {kind: output(name) for kind, name in names.items()},
    }
    values = {
        key.replace("-", "_"): readers[key](value) if key in readers else value
        for key, value in written.items()
        if key != "format"
    }
    return values | ({"directory": str(folder)} if "engine" in values and folder != Path() else {})


def split_command(command: str) -> list[str]:
    """Words as the platform's shell would split them. An open quote raises ValueError."""
    return split_windows_command(command) if os.name == "nt" else shlex.split(command)


def split_windows_command(command: str) -> list[str]:
    """The reverse of `join_windows_command`. A backslash is part of a path unless a quote follows."""
    words: list[str] = []
    word, quoted = None, False
    for found in re.finditer(r'(\\*)"|\\+|.', command + " ", re.DOTALL):
        text = found[0]
        if text.isspace() and not quoted:
            if word is not None:
                words.append(word)
            word = None
            continue
        if found[1] is not None:
            pairs, escaped = divmod(len(found[1]), 2)
            text = "\\" * pairs
            if escaped:
                text += '"'
            else:
                quoted = not quoted
        word = (word or "") + text
    if quoted:
        raise ValueError("No closing quotation")
    return words


def find_settings(start: Path = Path()) -> Settings:
    """The nearest settings, from this folder up to the top of its repository."""
    return next(filter(None, map(_settings_in, _settings_files(start))), Settings())


def reports_named_in_settings(engine: Sequence[str]) -> dict[str, Path]:
    """The nearest settings' reports for this engine, as far as can be told even if the file has an error."""
    for path in _settings_files(Path()):
        try:
            if found := _settings_in(path):
                return {} if found.is_for_another_engine(engine) else dict(found.reports)
        except KitError:
            return _reports_in_broken_file(path)
    return {}


def _reports_in_broken_file(path: Path) -> dict[str, Path]:
    try:
        text = read_text(path)
    except KitError:
        return {}
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    names = {found["format"]: found["file"] for line in lines for found in _REPORT.finditer(line)}
    reports: dict[str, Path] = parse_settings({"reports": names}, path.parent)["reports"]
    return reports


def _settings_files(start: Path) -> Iterator[Path]:
    folder = start
    for absolute in (start.resolve(), *start.resolve().parents):
        yield from (folder / name for name in (OWN_FILE, PYPROJECT) if (folder / name).is_file())
        if (absolute / ".git").exists():
            return
        folder /= ".."


def _settings_in(path: Path) -> Settings | None:
    return read_settings(path) if path.name == OWN_FILE or "rummispec" in read_text(path) else None


def read_settings(path: Path) -> Settings | None:
    """None for a ``pyproject.toml`` without a section for the kit."""
    import tomllib

    text = read_text(path)
    if deep := _TOO_DEEP.search(text):
        raise FileError(path, text.count("\n", 0, deep.end()) + 1, TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _syntax_error(path, text, error) from None
    if path.name == PYPROJECT:
        tools = data.get("tool")
        if not isinstance(tools, dict) or "rummispec" not in tools:
            return None
        data = tools["rummispec"]
    document = Document(path, data, lambda place: _line(text, place))
    validate(document, "settings")
    for key, value in data.items():
        if isinstance(value, float) and math.isnan(value):  # It is neither below nor above a schema's bounds.
            raise document.error([key], f"{key} must be a number of seconds, not nan")
    try:
        settings = Settings(**parse_settings(data, path.parent), from_file=frozenset(data), file=path)
    except ValueError:
        raise document.error(["engine"], "engine has a quote that is not closed") from None
    named = [("scenarios", *pair) for pair in zip(data.get("scenarios", ()), settings.scenarios, strict=True)]
    if settings.profile not in SHIPPED:
        named.append(("profile", data["profile"], Path(settings.profile)))
    for key, name, file in named:
        if not os.path.exists(file):  # noqa: PTH110 - this form never raises
            advice = suggest(name, SHIPPED) if key == "profile" else ""
            raise document.error([key], f"{key} names {name:.80}, and there is no such file.{advice}")
    return settings


def _syntax_error(path: Path, text: str, error: Exception) -> FileError:
    lines = text.splitlines() or [""]
    if isinstance(error, RecursionError):
        deepest = max(lines, key=lambda line: line.count("[") + line.count("{"))
        return FileError(path, lines.index(deepest) + 1, TOO_DEEP)
    found = re.search(r"at line (\d+)", str(error))
    number = min(int(found[1]), len(lines)) if found else len(lines)
    cause = f"this is not valid TOML: {str(error).partition(' (at ')[0]}"
    if "overwrite" in cause or "twice" in cause:
        cause += ". A key is repeated"
    elif re.search("[\u2018\u2019\u201c\u201d]", lines[number - 1]):
        cause += '. Use straight quotes ("), not curly ones'
    elif "\\" in lines[number - 1]:
        cause += ". Write a Windows path with / or between single quotes"
    return FileError(path, number, cause)


def _line(text: str, place: Place) -> int:
    """tomllib keeps no lines, so look for each key in turn, from the kit's own section on."""
    start = max(0, text.find("[tool.rummispec"))
    for key in place:
        pattern = rf"""(?m)^[^#\n]*?(?<![\w-]){re.escape(str(key))}["']?[ \t]*[=.\]]"""
        if isinstance(key, str) and (found := re.compile(pattern).search(text, start)):
            start = found.start()
    return text.count("\n", 0, start) + 1
