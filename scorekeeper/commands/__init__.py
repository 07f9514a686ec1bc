"""The sub-commands of `scorekeeper`. Each module has `run(options) -> exit status`."""

import io
import sys


def print_any_letter() -> None:
    """Not every terminal can show every edition's letters, or every name."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
