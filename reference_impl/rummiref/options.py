"""What is known about an option, apart from its rule. The table of them is `rules.Rules`."""

from dataclasses import field, fields
from typing import Any, NamedTuple, TypeVar, get_args

T = TypeVar("T")

#: What an option can be set to.
Value = str | bool | int | None


class Span(NamedTuple):
    """The whole numbers that an option takes."""

    least: int
    most: int
    #: True if None switches its rule off.
    optional: bool = False
    #: True if the number shows as it is in a score.
    scored: bool = False


class Option(NamedTuple):
    default: Value
    meaning: str
    #: A ruling is a point that the rulebook leaves open. Any other option is a parameter.
    is_ruling: bool
    #: A number has a span, and any other option has choices.
    span: Span | None
    choices: tuple[Value, ...] = ()

    def accepts(self, value: object) -> bool:
        if self.span is None:
            return type(value) is type(self.default) and value in self.choices
        least, most = self.span[:2]
        return self.span.optional if value is None else type(value) is int and least <= value <= most

    @property
    def takes(self) -> str:
        """The values that the option takes, in words."""
        if self.span is None:
            return " or ".join(str(choice).lower() for choice in self.choices)
        or_null = ", or null" if self.span.optional else ""
        return f"a whole number from {self.span.least} to {self.span.most}{or_null}"


def parameter(default: T, meaning: str, span: Span | None = None) -> T:
    return field(default=default, metadata={"meaning": meaning, "is_ruling": False, "span": span})


def ruling(preferred: T, meaning: str) -> T:
    return field(default=preferred, metadata={"meaning": meaning, "is_ruling": True, "span": None})


def options_of(table: Any) -> dict[str, Option]:
    """Each field of a dataclass as an option. Its choices are those of its type."""
    options = {}
    for row in fields(table):
        if not row.metadata:
            raise TypeError(f"declare {row.name} with parameter() or ruling()")
        choices = () if row.metadata["span"] else get_args(row.type) or (True, False)
        default: Any = row.default
        options[row.name] = Option(default, choices=choices, **row.metadata)
    return options
