"""YAML, read as plain data.

Values are built from the parser's events, because PyYAML's own loader reads ``4.10`` as 4.1 and ``no`` as
false, lets a repeated key overwrite the first, and expands aliases without limit.
"""

import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from ..errors import FileError
from .document import MAX_DEPTH, TOO_DEEP, Document, Place
from .text import read_text

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONSTANTS: dict[str, bool | None] = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.(?:0|[0-9]{0,8}[1-9]))?")
_COLON = re.compile(r"\s*:")
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


def read_yaml(path: Path) -> Document:
    text = read_text(path)
    tree = cache(lambda: yaml.compose(text, _Loader))
    return Document(path, _Builder(path, text).document(), lambda place: _line(tree(), place))


def dump_yaml(data: object, flow: bool | None = None) -> str:
    """YAML that `read_yaml` reads back the same: no aliases, and keys in the order given."""
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=120
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text

    def document(self) -> Any:
        try:
            self.next: Any = _Loader(self.text).get_event
            self.next()
            if type(self.next()) is yaml.StreamEndEvent:
                raise FileError(self.path, 1, "the file is empty")
            data = self.value(self.next(), 1)
            self.next()
            if type(event := self.next()) is not yaml.StreamEndEvent:
                raise self.error(event, "a file holds one YAML document, and a second starts here")
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self.text.count("\n", 0, max(0, self.text.find(chr(error.character)))) + 1
            raise FileError(self.path, line, "this line has a control character: is the file text?") from None
        return data

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            raise self.error(event, "aliases (*name) are not allowed: write the value out")
        if event.tag is not None:
            raise self.error(event, "tags (!name) are not allowed")
        if kind is yaml.ScalarEvent:
            return event.value if event.style else _plain(event.value)
        if depth > MAX_DEPTH:
            raise self.error(event, TOO_DEEP)
        if kind is yaml.MappingStartEvent:
            return self.mapping(depth, event.flow_style)
        items = []
        while type(event := self.next()) not in _ENDS:
            items.append(self.value(event, depth + 1))
        return items

    def mapping(self, depth: int, flow: bool) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        last = ""
        while type(key := self.next()) not in _ENDS:
            if type(key) is not yaml.ScalarEvent or key.tag is not None:
                self.value(key, depth + 1)
                raise self.error(key, "a key must be plain text")
            value = self.value(self.next(), depth + 1)
            text = pairs.get(last)
            if (
                flow
                and value is None
                and isinstance(text, str)
                and len(text) < 2_000
                and not self.has_colon(key)
            ):
                # In {rack: R1, R2, R3} YAML sees three keys. The writer meant one value with commas in it.
                pairs[last] += f", {key.value}"
            elif key.value in pairs:
                raise self.error(key, f"the key {key.value[:40]!r} is repeated")
            else:
                pairs[last := key.value] = value
        return pairs

    def has_colon(self, key: Any) -> bool:
        end = key.end_mark
        return end.line < len(self.lines) and bool(_COLON.match(self.lines[end.line], end.column))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()

    def error(self, event: Any, cause: str) -> FileError:
        return FileError(self.path, event.start_mark.line + 1, cause)

    def syntax_error(self, error: yaml.MarkedYAMLError) -> FileError:
        line = min(error.problem_mark.line if error.problem_mark else 0, max(0, len(self.lines) - 1))
        if "nesting depth" in str(error.problem):  # The parser looks ahead, so it may hit its limit first.
            return FileError(self.path, line + 1, TOO_DEEP)
        cause = f"this is not valid YAML: {error.problem}"
        if error.context_mark and error.context_mark.line != line:
            cause += f", {error.context} from line {error.context_mark.line + 1}"
        if self.lines and re.match(r" *\t", self.lines[line]):
            cause += ". Indent with plain spaces, not tabs"
        return FileError(self.path, line + 1, cause)


def _plain(text: str) -> Any:
    """An unquoted value. A decimal that a number would not keep as written, such as 4.10, stays text."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return text


def _line(node: Any, place: Place) -> int:
    line = node.start_mark.line
    for step in place:
        if isinstance(node, yaml.MappingNode):
            found = [(key, value) for key, value in node.value if key.value == step]
        else:
            items = node.value if isinstance(node, yaml.SequenceNode) and isinstance(step, int) else []
            found = [(item, item) for item in items[int(step) :][:1]] if items else []
        if not found:
            break
        line, node = found[0][0].start_mark.line, found[0][1]
    return int(line) + 1
