"""The report as one HTML page that needs no other file and runs no script."""

from collections.abc import Iterable, Iterator

from ..model.report import Area, Failure, Outcome, Report
from ..wording import counted, literal
from . import causes, content
from .causes import Group
from .document import document
from .markup import Html, tag
from .tiles import tiles_html


def render(report: Report) -> str:
    body = "\n".join((_header(report), "<main>", *_sections(report), "</main>"))
    return document(f"{report.engine}: {content.word(report.result)}", body, report.kit.version)


def _header(report: Report) -> Html:
    return tag(
        "header",
        tag("p.brand", "rummispec conformance report"),
        tag("h1", str(report.engine)),
        tag("p.quiet", content.terms(report)),
        tag(
            f"div.verdict.{content.tone(report.result)}",
            tag("strong", content.word(report.result)),
            tag(
                "div",
                *(tag("p", line) for line in (content.headline(report), *content.other_problems(report))),
            ),
        ),
    )


def _sections(report: Report) -> Iterator[Html]:
    if groups := causes.groups(report):
        links = (
            tag(
                "li",
                tag("a", one.cause.summary, href=f"#cause-{one.number}"),
                " ",
                tag("span.quiet", one.tally),
            )
            for one in groups
        )
        yield tag("section", tag("h2", causes.opening(report)), tag("ol.causes", *links))
        hint = tag("p.quiet", "A raised tile with a plus was just played.")
        yield tag("section", tag("h2", "What to fix"), hint, *(_cause(report, group) for group in groups))
    if any(cause.option for cause in report.causes):
        advice, given = content.profile_advice(report)
        yield tag("section", tag("h2", "House rules"), tag("p", advice), tag("pre", given))
    heading, note, missed = causes.missed_plays(report)
    if missed:
        plays = tag("article", _failure(missed[0], unfolded=True), _others(missed[1:]))
        yield tag(
            "section", tag("h2", heading, " ", tag("span.quiet", f"{len(missed):,}")), tag("p", note), plays
        )
    areas = (_area(report, area) for area in content.asked_areas(report))
    yield tag("section", tag("h2", "Areas"), tag("ul.areas", *areas))
    if notes := list(content.remarks(report)):
        yield tag("section", tag("h2", "Notes"), tag("ul", *(tag("li", note) for note in notes)))
    yield tag("section", tag("h2", "This run"), *_particulars(report))


def _area(report: Report, area: Area) -> Html:
    counts = {key: count for key in ("passed", "failed", "untested") if (count := getattr(area, key))}
    return tag(
        f"li.{content.tone(area.status)}",
        tag("h3", area.name, "" if area.required else tag("small", " optional")),
        tag("span.status", area.status),
        tag("div.bar", *(tag(f"i.{key}", style=f"flex-grow:{count}") for key, count in counts.items())),
        tag("p", ", ".join(f"{count:,}\N{NO-BREAK SPACE}{key}" for key, count in counts.items())),
        tag("p.quiet", content.untested_reasons(report, area)),
    )


def _cause(report: Report, group: Group) -> Html:
    rule, smaller = causes.rule_of(report, example := group.example), group.cause.smaller
    return tag(
        "article",
        tag("h3", tag("span.number", str(group.number)), " ", group.cause.summary),
        tag("p.statement", tag("b", f"{rule.heading}."), " ", rule.statement, " ", tag("i", rule.source)),
        _failure(example, not group.is_known, group.more_rows()),
        tag("details.failure", tag("summary", causes.SMALLER), tag("dl", *_rows(smaller)), open=True)
        if smaller
        else "",
        _others([case for case in group.cases if case is not example]),
        id=f"cause-{group.number}",
    )


def _others(cases: list[Failure]) -> str:
    summary = tag("summary", counted(len(cases), "more failure"))
    return (
        tag("details.others", summary, *(_failure(case, unfolded=False) for case in cases)) if cases else ""
    )


def _rows(case: Failure, more: Iterable[content.Row] = ()) -> list[Html]:
    return [
        _row(label, tiles_html(shown), side) for label, shown, side in (*content.failure_rows(case), *more)
    ]


def _failure(case: Failure, unfolded: bool, more: Iterable[content.Row] = ()) -> Html:
    rows = _rows(case, more)
    if lines := content.last_lines(case):
        rows.append(_row("last lines", tag("pre", "\n".join(f"{stream}: {line}" for stream, line in lines))))
    if case.rerun:
        rows.append(_row("rerun", tag("pre.command", case.rerun)))
    return tag(
        "details.failure",
        tag("summary", case.title, " ", tag("code.quiet", case.id)),
        tag("dl", *rows, id=f"case-{case.id}"),  # A link to something inside unfolds the details.
        open=unfolded,
    )


def _row(label: str, value: str, side: str = "") -> Html:
    return tag(f"div.{side}", tag("dt", label), tag("dd", value))


def _particulars(report: Report) -> Iterator[Html]:
    engine, suite, profile = report.engine, report.suite, report.profile
    readings = {**report.readings, **dict.fromkeys(report.undetermined, "not determined")}
    identity = {
        "command": " ".join(engine.command) or "a Python callable",
        "operations": ", ".join(engine.ops),
        "suite": f"{suite.version}, hash {suite.hash}",
        "profile": f"{content.profile_label(report)}, hash {profile.hash}",
        "own cases": suite.own_cases,
    }
    if own := content.house_rules(report):
        rows = (_row(label, str(shown)) for label, shown, _ in own)
        yield tag(
            "details",
            tag("summary", f"How the profile differs from {profile.base}"),
            tag("dl.wide", *rows),
            open=True,
        )
    for title, values in (
        ("The engine's readings of the rulings", readings),
        ("The profile's parameters", profile.parameters),
        ("Engine, suite and profile", identity),
    ):
        rows = (_row(key, literal(value)) for key, value in values.items())
        yield tag("details", tag("summary", title), tag("dl.wide", *rows))
    for title, lines in (("stdout that were not replies", engine.log), ("stderr", engine.stderr)):
        if lines:
            yield tag("details", tag("summary", f"The last lines on {title}"), tag("pre", "\n".join(lines)))
    cases = tag("ul.cases", *map(_listed, report.cases))
    yield tag("details", tag("summary", f"Every case ({len(report.cases):,})"), cases)


def _listed(case: Outcome) -> Html:
    name = tag("a", case.id, href=f"#case-{case.id}") if isinstance(case, Failure) else case.id
    return tag("li", tag(f"b.{content.tone(case.status)}", case.status), " ", name)
