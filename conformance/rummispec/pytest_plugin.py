"""The pytest plugin. pytest loads it in every suite, so the kit is imported only once a suite uses it."""

import sys
from collections.abc import Callable, Generator, Sequence
from types import FunctionType
from typing import Any

import pytest

__all__ = ["conformance"]


def conformance(
    engine: str | Sequence[Any] | Callable[[dict[str, Any]], dict[str, Any]] | None = None, **settings: Any
) -> Callable[[], None]:
    """One test for each scenario. Give the result a test's name in a test module::

        test_rules = conformance("python adapter.py", profile="boxed")

    `engine` is a command, or a function from a request to its reply. The keywords are those of
    ``rummispec.toml``, with ``_`` for ``-``, and that file supplies whatever is not given here.
    """

    def placeholder() -> None:
        pytest.fail("The rummispec plugin is not loaded: add -p rummispec.pytest_plugin", pytrace=False)

    vars(placeholder)["rummispec"] = {"engine": engine, **settings}, sys._getframe(1).f_lineno
    return placeholder


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: pytest.Module | pytest.Class, name: str, obj: object) -> object:
    if type(obj) is not FunctionType or "rummispec" not in vars(obj) or not collector.funcnamefilter(name):
        return None
    from .integrations.pytest_tests import Scenarios

    arguments, line = vars(obj)["rummispec"]
    scenarios = Scenarios.from_parent(collector, name=name, arguments=arguments, line=line)
    scenarios.own_markers += vars(obj).get("pytestmark", ())
    return scenarios


def pytest_collection_finish(session: pytest.Session) -> None:
    """After an error in any module, pytest runs no test."""
    option, is_worker = session.config.option, hasattr(session.config, "workerinput")  # Those of xdist go on.
    if session.testsfailed and not (option.collectonly or option.continue_on_collection_errors or is_worker):
        for item in {item.parent: item for item in session.items}.values():
            _cannot_start(item)


def _cannot_start(item: pytest.Item) -> None:
    """A badge must not keep the verdict of an earlier run."""
    if withdraw_reports := getattr(item.parent, "rummispec_cannot_start", None):
        withdraw_reports()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    """A failed test carries the list of causes, so that the list also comes back from pytest-xdist."""
    report = (yield).get_result()
    if report.failed and report.when == "setup":
        _cannot_start(item)
    if report.failed and (overview := getattr(item.parent, "rummispec_overview", None)):
        report.rummispec_causes = [report.nodeid.rpartition("::")[0], *overview()]


def pytest_terminal_summary(terminalreporter: Any) -> None:
    lists = (getattr(report, "rummispec_causes", ()) for report in terminalreporter.stats.get("failed", ()))
    for name, *lines in dict.fromkeys(tuple(causes) for causes in lists if causes[1:]):
        terminalreporter.section(f"causes in {name}")
        terminalreporter.line("\n".join(lines))
