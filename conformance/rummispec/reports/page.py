"""The report as one HTML page that needs no other file and runs no script."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from rummiref.wire.fields import Json

from ..wording import counted, literal
from . import reading
from .tiles import STYLESHEET, tiles_html

#: How many clauses have their simplest failure unfolded.
UNFOLDED = 6

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_TONES = {"certified": "pass", "pass": "pass", "failed": "fail", "fail": "fail", "error": "fail"}
_TONES |= {"partial": "partial", "incomplete": "partial"}


class Html(str):
    """Text that is markup already. `tag` escapes any other."""


def tag(name: str, *children: str, **attributes: str | bool) -> Html:
    """``tag("p.note", "text")`` is ``<p class="note">text</p>``."""
    name, *classes = name.split(".")
    written = "".join(
        f" {key}" if value is True else f' {key}="{escape(str(value))}"'
        for key, value in {"class": " ".join(classes), **attributes}.items()
        if value
    )
    inside = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    return Html(f"<{name}{written}>{inside}</{name}>")


def render(report: Json) -> str:
    word, _ = reading.headline(report)
    sheets = (Path(__file__).with_name("page.css"), STYLESHEET)
    sections = "\n".join(_sections(report))
    return f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="icon" href="data:,">
{tag("title", f"{reading.engine_name(report)}: {word} · rummispec")}
<style>
{"".join(sheet.read_text(encoding="utf-8") for sheet in sheets)}</style>
</head>
<body>
{_header(report)}
<main>
{sections}
</main>
{tag("footer", f"Written by rummispec {report['kit']['version']}. {reading.DISCLAIMER}")}
</body>
</html>
"""


def _tone(word: str) -> str:
    return _TONES.get(word, "none")


def _anchor(heading: str) -> str:
    return heading.lower().replace(" ", "-")


def _header(report: Json) -> Html:
    word, sentence = reading.headline(report)
    links = (
        tag("a", f"{heading} ({len(cases):,})", href=f"#{_anchor(heading)}")
        for heading, cases in reading.failure_sections(report)
    )
    return tag(
        "header",
        tag("p.brand", "rummispec conformance report"),
        tag("h1", reading.engine_name(report)),
        tag("p.quiet", reading.terms(report)),
        tag(
            f"div.verdict.{_tone(word)}",
            tag("strong", word),
            tag("div", *(tag("p", line) for line in (sentence, *reading.other_problems(report)))),
        ),
        tag("nav", *links),
    )


def _sections(report: Json) -> Iterator[Html]:
    areas = (_area(report, area) for area in reading.asked_areas(report))
    yield tag("section", tag("h2", "Areas"), tag("ul.areas", *areas))
    if notes := reading.remarks(report):
        yield tag("section", tag("h2", "Notes"), tag("ul", *(tag("li", note) for note in notes)))
    if report["explanations"]:
        advice, given = reading.profile_advice(report)
        causes = (f"{counted(one['failures'], 'failure')}: {one['text']}" for one in report["explanations"])
        yield tag(
            "section",
            tag("h2", "A different rulebook would explain these"),
            tag("ul", *(tag("li", cause) for cause in causes)),
            tag("p", advice),
            tag("pre", given),
        )
    for heading, cases in reading.failure_sections(report):
        groups = enumerate(reading.failure_groups(report, cases))
        yield tag(
            "section",
            tag("h2", heading, " ", tag("span.quiet", f"{len(cases):,}"), id=_anchor(heading)),
            tag("p.quiet", "By clause, simplest first. A raised tile with a plus was just played."),
            *(_group(report, group, rank < UNFOLDED and heading == reading.BUGS) for rank, group in groups),
        )
    yield tag("section", tag("h2", "This run"), *_particulars(report))


def _area(report: Json, area: Json) -> Html:
    counts = {key: area[key] for key in ("passed", "failed", "untested") if area[key]}
    return tag(
        f"li.{_tone(area['status'])}",
        tag("h3", area["name"], "" if area["required"] else tag("small", " optional")),
        tag("span.status", area["status"]),
        tag("div.bar", *(tag(f"i.{key}", style=f"flex-grow:{count}") for key, count in counts.items())),
        tag("p", ", ".join(f"{count:,}\N{NO-BREAK SPACE}{key}" for key, count in counts.items())),
        tag("p.quiet", reading.untested_reasons(report, area["name"])[:200]),
    )


def _group(report: Json, group: reading.ClauseGroup, unfolded: bool) -> Html:
    return tag(
        "article",
        tag("h3", tag("span.clause", group.clause), " ", group.title),
        tag("p.statement", group.statement),
        *(_failure(report, case, unfolded and not rank) for rank, case in enumerate(group.cases)),
    )


def _failure(report: Json, case: Json, unfolded: bool) -> Html:
    rows = [_row(label, Html(tiles_html(cell))) for label, cell in reading.failure_rows(case)]
    if explanation := reading.explanation_of(report, case):
        rows.append(_row("other rulebook", explanation))
    if lines := reading.last_lines(case):
        rows.append(_row("last lines", tag("pre", "\n".join(f"{stream}: {line}" for stream, line in lines))))
    if "rerun" in case:
        rows.append(_row("rerun", tag("pre.command", case["rerun"])))
    return tag(
        "details.failure",
        tag("summary", case["title"], " ", tag("code.quiet", case["id"])),
        tag("dl", *rows, id=f"case-{case['id']}"),  # A link to something inside unfolds the details.
        open=unfolded,
    )


def _row(label: str, value: str) -> Html:
    side = ".expected" if label.startswith("expected") else ""
    side = ".actual" if label.startswith(("actual", "error")) else side
    return tag(f"div{side}", tag("dt", label), tag("dd", value))


def _particulars(report: Json) -> Iterator[Html]:
    engine, suite, profile = report["engine"], report["suite"], report["profile"]
    readings = {**report["readings"], **dict.fromkeys(report["undetermined"], "not determined")}
    identity = {
        "command": " ".join(engine["command"]) or "a Python callable",
        "operations": ", ".join(engine["ops"]),
        "suite": f"{suite['version']}, hash {suite['hash']}",
        "profile": f"{profile['name']}, hash {profile['hash']}",
        "own cases": suite["own_cases"],
    }
    for title, values in (
        ("The engine's readings of the rulings", readings),
        ("The profile's parameters", profile["parameters"]),
        ("Engine, suite and profile", identity),
    ):
        rows = (_row(key, literal(value)) for key, value in values.items())
        yield tag("details", tag("summary", title), tag("dl.wide", *rows))
    for title, lines in (("stdout that were not replies", engine["log"]), ("stderr", engine["stderr"])):
        if lines:
            yield tag("details", tag("summary", f"The last lines on {title}"), tag("pre", "\n".join(lines)))
    cases = tag("ul.cases", *map(_listed, report["cases"]))
    yield tag("details", tag("summary", f"Every case ({len(report['cases']):,})"), cases)


def _listed(case: Json) -> Html:
    name = tag("a", case["id"], href=f"#case-{case['id']}") if reading.is_failure(case) else case["id"]
    return tag("li", tag(f"b.{_tone(case['outcome'])}", case["outcome"]), " ", name)
