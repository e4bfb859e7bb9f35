"""The id finder, and the list of results that it shares with the search box. See ``docs/assets/search/``."""

from rummispec.render.markup import Html, tag

from ..drawing.voice import Voice


def finder(voice: Voice) -> Html:
    field = tag(
        "input", type="search", placeholder="opening-three-eights", autocapitalize="none", spellcheck="false"
    )
    label = tag("label", voice("case-id"), field)
    return tag("form.finder", label, results(voice, "no-such-case"), data_search_exclude=True)


def results(voice: Voice, none: str = "found-none") -> Html:
    phrases = {f"data_{key}": voice.plain(f"found-{key}") for key in ("all", "some", "failed")}
    return tag(
        "div.results",
        tag("p", role="status", data_none=voice.plain(none), **phrases),
        tag("ol"),
        tag("button.show-all", voice("show-all"), type="button", hidden=True),
    )
