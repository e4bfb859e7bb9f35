"""The report as JUnit XML. It holds a failure or an error just when the exit status is not 0."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..model.report import Failure, Outcome, Report
from .blocks import DISCLAIMER
from .pages import causes
from .pages.run import coverage_rows, remarks
from .pages.verdicts import run_problems, verdict_of


def as_junit(report: Report) -> str:
    root = Element("testsuites", name=f"rummispec: {report.engine}")
    _add_run(SubElement(root, "testsuite", name="rummispec.run"), report)
    suites: dict[str, Element] = {}
    groups = causes.by_case(report)
    for case in report.cases:
        name = f"rummispec.{case.area}"
        if name not in suites:
            suites[name] = SubElement(root, "testsuite", name=name)
        test = SubElement(suites[name], "testcase", classname=name, name=case.id)
        _add_outcome(test, case, report, groups.get(case.id))
    for element in (*root, root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    for suite in root:  # The schema that Jenkins checks has no such attribute on the root.
        suite.set("skipped", str(len(suite.findall(".//skipped"))))
    for element in root.iter():  # A report has no timings, but some readers show NaN without one.
        if element.tag in ("testsuites", "testsuite", "testcase"):
            element.set("time", "0")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add_outcome(test: Element, case: Outcome, report: Report, group: causes.Group | None) -> None:
    if case.status == "untested":
        why = case.message
        SubElement(test, "skipped", message=why).text = why
    elif isinstance(case, Failure):
        if case.known:
            tag, message = "skipped", f"known failure: {case.known}"
        else:
            tag = "error" if case.status == "error" else "failure"
            message = group.cause.summary if group else case.title
            if case.status == "error":
                message = f"{message} Error: {case.message}"
        SubElement(test, tag, message=message).text = causes.failure_text(report, case, group)


def _add_run(suite: Element, report: Report) -> None:
    """One more test carries the verdict, and fails for what no single case shows."""
    word, _, sentence, _ = verdict_of(report)
    properties = SubElement(suite, "properties")
    values = {"verdict": word, "profile": report.profile.label, "suite": report.suite.version}
    for name, value in values.items():
        SubElement(properties, "property", name=name, value=value)
    test = SubElement(suite, "testcase", classname="rummispec.run", name="whole_run")
    if problems := run_problems(report):
        SubElement(test, "failure", message=problems[0]).text = "\n".join(problems)
    lines = [
        *causes.overview(report),
        f"{word.upper()}  {sentence}",
        *(f"{row.label}: {row.shown}" for row in coverage_rows(report)),
        *remarks(report),
        DISCLAIMER,
    ]
    SubElement(test, "system-out").text = "\n".join(lines)
