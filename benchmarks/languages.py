"""What translation adds to the server's time for a tap: `python -m benchmarks.languages`."""

import os
from multiprocessing import get_context
from multiprocessing.connection import Connection
from statistics import median
from time import process_time

from sheets.wording.languages import LANGUAGES

_OFF = "off"
_ROUNDS = 200
_CALLS = 2
_ACTIONS = ("square", "key", "add")


def _time_taps(language: str, pipe: Connection) -> None:
    """Time each action that is asked for. Django settles once for a process if it translates."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
    from scorekeeper import settings

    if language == _OFF:
        vars(settings)["USE_I18N"] = False
        settings.MIDDLEWARE.remove("scorekeeper.middleware.in_readers_language")
    from benchmarks.phone import Phone, call, long_game

    phone = Phone(language)
    requests = dict([phone.play(move) for move in long_game()][-1])
    while action := pipe.recv():
        began = process_time()
        for _ in range(_CALLS):
            call("/tap/", requests[action], "gzip", language)
        pipe.send(1000 * (process_time() - began) / _CALLS)


def main() -> None:
    """Print the figures. The languages take turns, so that noise falls on all alike."""
    context = get_context("spawn")
    pipes = {}
    for language in (_OFF, *LANGUAGES):
        pipes[language], theirs = context.Pipe()
        context.Process(target=_time_taps, args=(language, theirs), daemon=True).start()
    for action in _ACTIONS:
        samples: dict[str, list[float]] = {language: [] for language in pipes}
        for _ in range(_ROUNDS):
            for language, pipe in pipes.items():
                pipe.send(action)
                samples[language].append(pipe.recv())
        off = samples.pop(_OFF)
        more = (
            f"{language} {median(a / b for a, b in zip(own, off, strict=True)) - 1:+.1%}"
            for language, own in samples.items()
        )
        print(f"{action}: {median(off):.2f} ms with translation off; {', '.join(more)}")
    for pipe in pipes.values():
        pipe.send(None)


if __name__ == "__main__":
    main()
