"""Run tests on Windows's Python under Wine: ``tox -e windows``. The arguments go to pytest.

The kit is installed there from its wheel. Everything but Wine itself is kept in tox's environment.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler

HOME = Path(sys.prefix, "windows")
PYTHON = HOME / "python/python.exe"

#: Debian 12 has Wine 8, which cannot run the pip of Python 3.12 or load a newer rpds-py.
PYTHON_VERSION, PACKAGES = "3.11", ["rpds-py==0.18.0", "pip", "pytest", "pytest-xdist"]

WINE_SETTINGS = {
    "WINEPREFIX": str(HOME / "wine"),
    "WINEDEBUG": "-all",
    # No offer to download .NET or a browser, no entries in the desktop's menu, and no device drivers.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedevice.exe=",
    "WINEPATH": f"Z:{PYTHON.parent};Z:{PYTHON.parent / 'Scripts'}".replace("/", "\\"),
    "LC_ALL": "C.UTF-8",  # File names may be in any script, and the code page is 1252.
}


def install_wine() -> None:
    if not shutil.which("apt-get"):
        sys.exit("Install Wine, for 64-bit programs, and run this again.")
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    print("Wine is missing, so apt-get installs it.", flush=True)
    subprocess.run([*apt, "update", "-qq"], check=True)
    subprocess.run([*apt, "install", "-y", "-qq", "--no-install-recommends", "wine", "wine64"], check=True)


async def install_python() -> None:
    packages = await rattler.solve(
        ["conda-forge"], [f"python={PYTHON_VERSION}"], platforms=["win-64", "noarch"]
    )
    await rattler.install(packages, PYTHON.parent, platform=rattler.Platform("win-64"), show_progress=False)


def install_kit() -> None:
    target = ["--python-platform", "windows", "--python-version", PYTHON_VERSION]
    target += ["--target", str(PYTHON.parent / "Lib/site-packages")]
    subprocess.run(["uv", "pip", "install", "-q", *target, "-r", "pyproject.toml", *PACKAGES], check=True)
    with TemporaryDirectory() as folder:
        subprocess.run(["uv", "build", "-q", "--wheel", "--out-dir", folder], check=True)
        (wheel,) = Path(folder).glob("*.whl")
        # Only a pip on Windows writes rummispec.exe and rummiref.exe.
        flags = ["--isolated", "--no-index", "--no-deps", "--no-compile", "--force-reinstall"]
        python("-m", "pip", "install", "-q", *flags, f"Z:{wheel}")


@contextmanager
def wine_running() -> Iterator[None]:
    """Wine's services hold the output of whichever command starts them, so they are started first."""
    Path(WINE_SETTINGS["WINEPREFIX"]).mkdir(exist_ok=True)
    try:
        for command in (["wineserver", "--persistent"], ["wineboot"]):
            subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], check=False)


def python(*arguments: str) -> None:
    """Exit if it fails. Its streams are pipes, since Python under Wine cannot start with a file as one."""
    command = ["wine", str(PYTHON), *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as child:
        assert child.stdout
        while chunk := os.read(child.stdout.fileno(), 4096):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    if child.returncode:
        sys.exit(child.returncode)


def main() -> None:
    os.environ.update(WINE_SETTINGS)
    if not shutil.which("wine"):
        install_wine()
    asyncio.run(install_python())
    with wine_running():
        install_kit()
        python("-m", "pytest", *sys.argv[1:])


if __name__ == "__main__":
    main()
