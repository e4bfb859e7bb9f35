"""How to start an engine, and how long to wait for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rummiref.wire.fields import Json

from ..settings import Settings
from .links import CallableLink, Log, ProcessLink, Trace


@dataclass(frozen=True)
class Launch:
    command: Sequence[str] = ()
    #: In place of a command: an engine in this process, from a request to its reply.
    function: Callable[[Json], Json] | None = None
    directory: str | None = None
    #: Seconds to wait for a reply, and for the reply to ``hello``.
    timeout: float = Settings.timeout
    start_timeout: float = Settings.start_timeout
    trace: Trace | None = None
    #: True if a bare ``rummispec run`` would find the command in the settings file.
    in_settings: bool = False

    @classmethod
    def of(cls, settings: Settings, trace: Trace | None = None) -> "Launch":
        limits = settings.timeout, settings.start_timeout
        return cls(settings.engine, None, settings.directory, *limits, trace, "engine" in settings.from_file)

    def connect(self, log: Log) -> CallableLink | ProcessLink:
        if self.function:
            return CallableLink(self.function)
        return ProcessLink(self.command, log, self.trace, self.directory)

    @property
    def flags(self) -> list[str] | None:
        """The last words of a later command that starts this engine in the same way."""
        words = []
        for name in ("timeout", "start_timeout"):
            if (seconds := getattr(self, name)) != getattr(Settings, name):
                words += [f"--{name.replace('_', '-')}", f"{seconds:g}"]
        return None if self.function else words if self.in_settings else [*words, "--", *self.command]
