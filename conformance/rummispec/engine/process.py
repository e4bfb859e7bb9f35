"""An engine's process: starting it, keeping the end of its stderr, and killing it and its descendants."""

import locale
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import IO

import psutil

from ..errors import KitError
from ..wording import join_windows_command, printable
from . import pipes

#: Every descendant inherits this variable, so it is found even after it has left its parent and its group.
MARK = "RUMMISPEC_ENGINE_ID"
GRACE_SECONDS = 2.0
STDERR_BYTES, STDERR_LINES, LINE_CHARACTERS = 1 << 17, 16, 300
#: A line of a stack trace is indented, or in Go names a call. So many stay at each end of a long trace.
_FRAME, _FRAMES_KEPT = re.compile(r"\s|[\w./()*]+\.\w+\(.*\)$"), 3
#: On Windows, ``./gradlew`` means the ``gradlew.bat`` that lies beside the shell script.
_PROGRAM_ENDINGS = (".exe", ".cmd", ".bat") if sys.platform == "win32" else ()


class Process:
    def __init__(self, command: Sequence[str], directory: str | None = None) -> None:
        self._mark = os.urandom(8).hex()
        try:
            self._child = subprocess.Popen(
                _arguments(command, directory),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                cwd=directory,
                env={**os.environ, MARK: self._mark},
                # Ctrl-C must reach the kit alone, or it would look like a crash of the engine.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except (OSError, ValueError) as error:
            raise KitError(_start_failure(command[0], error)) from None
        assert self._child.stdin and self._child.stdout and self._child.stderr
        self.pipes = pipes.open_pipes(self._child.stdin, self._child.stdout)
        self._stderr = b""
        self._listener = threading.Thread(target=self._listen, args=(self._child.stderr,), daemon=True)
        self._listener.start()

    def _listen(self, stderr: IO[bytes]) -> None:
        with stderr:
            while chunk := stderr.read(pipes.CHUNK_BYTES):
                self._stderr = (self._stderr + chunk)[-STDERR_BYTES:]

    def stderr_tail(self) -> list[str]:
        return last_lines("\n".join(map(decoded, self._stderr.split(b"\n"))))

    def exit_status(self, wait: float = 0) -> int | None:
        # `Popen.wait` doubles its pauses, so it can take twice as long as the child does.
        deadline = time.monotonic() + wait
        while self._child.poll() is None and time.monotonic() < deadline:
            time.sleep(0.001)
        return self._child.returncode

    def stop(self, gently: bool) -> None:
        """Close its stdin, give it time to finish if `gently` is set, and kill any process that is left."""
        family: list[psutil.Process] = []
        try:
            with suppress(psutil.Error):
                family = psutil.Process(self._child.pid).children(recursive=True)
            self.pipes.close_input()
            if gently:
                self.exit_status(GRACE_SECONDS)
        finally:
            self._kill(family)
            self.pipes.close()
            self._listener.join(1)

    def _kill(self, family: list[psutil.Process]) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process in family or process.environ().get(MARK) == self._mark:
                    process.kill()


def how_it_ended(status: int) -> str:
    if status < 0:
        return f"was killed by signal {-status}"
    # Only Windows has such large ones, and its documentation lists them in hexadecimal.
    return f"exited with status 0x{status:08X}" if status >= 1 << 30 else f"exited with status {status}"


def decoded(line: bytes) -> str:
    """A line of an engine's logging. On Windows, most languages write it in the system's code page."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(locale.getencoding(), errors="replace")


def last_lines(text: str) -> list[str]:
    """The middle of a long stack trace is left out, since most languages name the error above it."""

    def backwards() -> Iterator[str]:
        for is_trace, run in groupby(filter(str.strip, reversed(text.splitlines())), _is_frame):
            lines = list(islice(run, None if is_trace else STDERR_LINES))
            if is_trace and (left_out := len(lines) - 2 * _FRAMES_KEPT) > 1:
                lines[_FRAMES_KEPT:-_FRAMES_KEPT] = [f"    ... {left_out:,} more lines"]
            yield from lines

    lines = [printable(line.expandtabs(4), LINE_CHARACTERS) for line in islice(backwards(), STDERR_LINES)]
    return lines[::-1]


def _is_frame(line: str) -> bool:
    return bool(_FRAME.match(line[:LINE_CHARACTERS]))


def _arguments(command: Sequence[str], directory: str | None) -> list[str] | str:
    """Windows has cmd run a batch file, so its words need a shell's quotes."""
    words = [_locate(command[0], directory), *command[1:]]
    is_batch = sys.platform == "win32" and words[0].lower().endswith((".cmd", ".bat"))
    return join_windows_command(words) if is_batch else words


def _locate(program: str, directory: str | None) -> str:
    """Find ``npx.cmd`` for ``npx`` on Windows, and ``rummiref`` beside the kit though it is not on PATH."""
    if Path(program).name != program:
        path = str(Path(directory or "", program).absolute())
        return next(filter(None, (shutil.which(path + ending) for ending in _PROGRAM_ENDINGS)), path)
    return shutil.which(program) or shutil.which(program, path=Path(sys.executable).parent) or program


def _start_failure(program: str, error: OSError | ValueError) -> str:
    cause = getattr(error, "strerror", None) or str(error)
    if isinstance(error, FileNotFoundError) and " " in program:
        advice = "Give the command and its arguments as separate words, without quotes around them all."
    elif program.endswith((".py", ".js", ".mjs", ".ts", ".jar")):
        advice = "Name its interpreter too, as in: -- python adapter.py"
    else:
        advice = "Check the command after --, and that it runs from this folder."
    return f"cannot start the engine {printable(program, 200)}: {cause}. {advice}"
