"""Where the command and the GitHub Action start. The kit is imported late, to catch a broken import too."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def _owning_up(prefix: str) -> Iterator[None]:
    """Python's own exit status for a crash is 1, which would blame the engine."""
    try:
        yield
    except Exception:
        import traceback

        from .wording import printable

        lines = [
            *map(printable, traceback.format_exc().splitlines()),
            f"{prefix}rummispec itself failed, which says nothing about your engine or your files. "
            "Install it again in a new environment. If that does not help, report the lines above as a bug.",
        ]
        print(*lines, sep="\n", file=sys.stderr)
        sys.exit(2)


def main() -> None:
    with _owning_up("error: "):
        from . import cli

        cli.main(prog_name="rummispec")


def action() -> None:
    with _owning_up("::error title=rummispec::"):
        from .integrations import github_action

        sys.exit(github_action.main())


if __name__ == "__main__":
    main()
