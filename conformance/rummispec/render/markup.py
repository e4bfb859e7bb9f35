"""HTML in which text stays text: only an `Html` value is taken for markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = ("br", "input")


class Html(str):
    """Markup that needs no escaping."""


#: None stands for nothing, so that a part can be left out in place.
Content: TypeAlias = "str | int | Iterable[Content] | None"


def html(*parts: Content) -> Html:
    return Html("".join(map(_markup, parts)))


def tag(name: str, /, *children: Content, **attributes: str | bool | None) -> Html:
    """An element. `name` may end in classes (``p.note``), and ``data_x`` is the attribute ``data-x``."""
    name, *classes = name.split(".")
    start = name + "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
        for key, value in {"class": " ".join(classes), **attributes}.items()
        if value
    )
    return Html(f"<{start}>" if name in _VOID else f"<{start}>{html(children)}</{name}>")


def joined(parts: Iterable[Content], between: str = ", ") -> Html:
    return Html(escape(between).join(map(_markup, parts)))


def _markup(part: Content) -> str:
    if part is None or isinstance(part, Html):
        return part or ""
    return escape(str(part), quote=False) if isinstance(part, str | int) else html(*part)
