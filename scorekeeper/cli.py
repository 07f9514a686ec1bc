"""The `scorekeeper` command: it serves the app, unless a sub-command is named."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

import django

_COMMANDS = ("check", "words", "top")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    name = arguments.pop(0) if arguments and arguments[0] in _COMMANDS else "serve"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
    django.setup()
    status: int = import_module(f"scorekeeper.commands.{name}").main(arguments)
    return status
