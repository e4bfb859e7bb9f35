"""A child's stdin and stdout, with no call that can block for long.

`send` queues bytes and returns at once. `receive` gives the next output: None if none came in time, and empty
at its end. `deaf` is true once the child has closed its stdin. Call `close` when the child is dead.
"""

import os
import queue
import select
import threading
import time
from contextlib import suppress
from typing import IO

CHUNK_BYTES = 1 << 16
#: Waking a sleeping core takes as long as a quick engine does to reply, so the kit first stays awake this
#: long. Each time that this is in vain, as with a slow engine or a busy core, it sleeps through more waits.
_AWAKE_SECONDS, _MOST_WAITS_ASLEEP = 0.0005, 256


class PolledPipes:
    """For POSIX, where pipes can be polled. Replies are read directly, without a thread."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self.deaf = False
        self._stdin, self._stdout, self._unsent = stdin, stdout, b""
        os.set_blocking(stdin.fileno(), False)
        self._poll = select.poll()
        self._poll.register(stdout, select.POLLIN)
        self._waits_asleep, self._next_waits_asleep = 0, 1

    def send(self, data: bytes) -> None:
        self._unsent += data
        try:
            self._unsent = self._unsent[os.write(self._stdin.fileno(), self._unsent) :]
        except BlockingIOError:
            pass  # The pipe is full. `receive` tries again.
        except OSError:
            self.deaf, self._unsent = True, b""

    def receive(self, seconds: float) -> bytes | None:
        if self._unsent:
            self.send(b"")
        has_output = self._has_output_soon() or self._poll.poll(seconds * 1000)
        return os.read(self._stdout.fileno(), CHUNK_BYTES) if has_output else None

    def _has_output_soon(self) -> bool:
        if self._waits_asleep:
            self._waits_asleep -= 1
            return False
        if self._poll.poll(0):  # The engine may have had this same core, so that shows no gain from waiting.
            return True
        deadline = time.perf_counter() + _AWAKE_SECONDS
        while time.perf_counter() < deadline:
            if self._poll.poll(0):
                self._next_waits_asleep = 1
                return True
        self._waits_asleep = self._next_waits_asleep
        self._next_waits_asleep = min(2 * self._waits_asleep, _MOST_WAITS_ASLEEP)
        return False

    def close_input(self) -> None:
        self._unsent = b""
        self._stdin.close()

    def close(self) -> None:
        self._stdout.close()


class ThreadedPipes:
    """For Windows, which cannot poll pipes. A thread blocks on each pipe, and closes it when it is done."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self.deaf = self._closed = False
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._incoming: queue.Queue[bytes] = queue.Queue(maxsize=16)
        threading.Thread(target=self._write, args=(stdin,), daemon=True).start()
        threading.Thread(target=self._read, args=(stdout,), daemon=True).start()

    def _write(self, stdin: IO[bytes]) -> None:
        try:
            with stdin:
                for data in iter(self._outgoing.get, b""):
                    while data:
                        data = data[os.write(stdin.fileno(), data) :]
        except OSError:
            self.deaf = True

    def _read(self, stdout: IO[bytes]) -> None:
        with stdout:
            while not self._closed:
                self._incoming.put(chunk := os.read(stdout.fileno(), CHUNK_BYTES))
                if not chunk:
                    break

    def send(self, data: bytes) -> None:
        self._outgoing.put(data)

    def receive(self, seconds: float) -> bytes | None:
        with suppress(queue.Empty):
            return self._incoming.get(timeout=seconds)
        return None

    def close_input(self) -> None:
        self._outgoing.put(b"")

    def close(self) -> None:
        self._closed = True
        while self.receive(0) is not None:
            pass  # Make room, so that the reader wakes and sees that it is done.


def open_pipes(stdin: IO[bytes], stdout: IO[bytes]) -> PolledPipes | ThreadedPipes:
    return PolledPipes(stdin, stdout) if hasattr(select, "poll") else ThreadedPipes(stdin, stdout)
