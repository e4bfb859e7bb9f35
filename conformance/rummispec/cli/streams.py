"""stdout and stderr that never raise, so that a command ends its work whatever becomes of its reader."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

#: What a write to a pipe gives when its reader has left, as `| head` does. Windows says EINVAL.
_READER_LEFT = (errno.EPIPE, errno.EINVAL)


class _Guarded:
    """A stream that notes its first failure, and drops all that follows."""

    def __init__(self, stream: Any, failures: list[OSError]) -> None:
        self._stream, self._failures = stream, failures

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._stream, name)
        return _Guarded(value, self._failures) if name == "buffer" else value

    def write(self, data: str | bytes) -> int:
        with self._guard():
            self._stream.write(data)
        return len(data)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failures.append(error)
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[None]:
    """A reader that leaves changes no exit status. Output that is lost in another way makes it 2."""
    streams, failures = (sys.stdout, sys.stderr), list[OSError]()
    for stream in streams:
        if hasattr(stream, "reconfigure"):
            # Windows would give a file or a pipe its legacy code page. A terminal may lack some characters.
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
    stdout: Any = sys.stdout and _Guarded(sys.stdout, failures)
    stderr: Any = sys.stderr and _Guarded(sys.stderr, [])
    sys.stdout, sys.stderr = stdout, stderr
    try:
        yield
    finally:
        if stdout:
            stdout.flush()
        sys.stdout, sys.stderr = streams
        if failures and failures[0].errno not in _READER_LEFT:
            print(f"error: stdout cannot be written: {failures[0].strerror}", file=stderr, flush=True)
            sys.exit(2)
