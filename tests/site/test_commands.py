"""Getting the kit from the site, and copying the manual's commands."""

import os
import shlex
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rummiref import __version__
from rummispec.spec.suite import load_suite
from tools.site.pages.downloads import WHEEL

WHAT_IS_INSTALLED = """
import rummiref, rummispec.spec.suite as suite
print(suite.__file__, rummiref.__version__, suite.load_suite().hash, sep="\\n")
"""


def copied(page, block):
    page.evaluate("navigator.clipboard.writeText('')")
    block.get_by_role("button").click()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("name", ["", "ko/", "tutorial/", "ko/tutorial/", "downloads/"])
def test_the_install_command_has_the_address_at_which_the_site_is_served(page, address, name):
    page.goto(name)
    command = f'pip install "{address}{WHEEL}"'
    expect(page.locator(".install code")).to_have_text(f"$ {command}")
    assert copied(page, page.locator(".install")) == command


def test_the_copied_command_installs_the_kit(page, tmp_path):
    page.goto("")
    command = shlex.split(copied(page, page.locator(".install")))
    flags = [
        "--isolated",
        "--no-deps",
        "--no-index",
        "--no-cache-dir",
        "--no-compile",
        f"--target={tmp_path}",
    ]
    subprocess.run([sys.executable, "-m", *command, *flags], check=True, capture_output=True)
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path)}}
    said = subprocess.check_output([sys.executable, "-c", WHAT_IS_INSTALLED], text=True, **outside)
    place, version, suite_hash = said.splitlines()
    assert place.startswith(str(tmp_path)) and (version, suite_hash) == (__version__, load_suite().hash)


def test_a_copy_button_takes_the_commands_without_prompt_output_or_comment(page):
    def block(text):
        return page.locator(".highlight", has_text=text).first

    page.goto("tutorial/")
    assert copied(page, block("$ rummispec init python")) == "rummispec init python"
    assert "\ndef set_value(tiles):\n" in copied(page, block("def set_value"))  # A file is copied whole.
    page.goto("contributing/")
    assert copied(page, block("$ tox")).splitlines()[:2] == ["pip install tox", "tox"]
    page.goto("python-api/")
    session = block(">>> ")
    typed = [line[4:] for line in session.inner_text().splitlines() if line.startswith((">>> ", "... "))]
    assert copied(page, session).splitlines() == [line.partition("  # ")[0].rstrip() for line in typed]
