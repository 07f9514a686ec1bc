"""A player's taps while other people search for tops on the same process."""

import json
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from benchmarks.hosting import replay
from benchmarks.phone import Phone, call, long_game
from tools.server import Server

_SECONDS = 5
_HARD_RACK = "AEINS??"


def main() -> None:
    """Print a tap's round trip with nobody searching, and with searches that never pause."""
    phone, searcher, moves = Phone(), Phone(), long_game()
    taps = [body for move in moves for _, body in phone.play(move)]
    for move in moves[:12]:
        searcher.play(move)
    searcher.tap("find")
    typed = [{"action": "find-rack", "value": _HARD_RACK}]
    search = json.dumps(searcher.stored | {"taps": typed}).encode()
    game, searches = ([(body, call("/tap/", body)) for body in each] for each in (taps, [search]))
    if b"draft-found" not in searches[0][1]:
        raise SystemExit("The search found no move.")
    with Server() as server, ThreadPoolExecutor() as pool:
        replay(server.port, game + searches, 2)
        for people in (0, 1, 3):
            others = [pool.submit(replay, server.port, searches, _SECONDS) for _ in range(people)]
            times = [1000 * each.seconds for each in replay(server.port, game, _SECONDS)]
            searched = sum(len(other.result()) for other in others)
            print(
                f"{people} searching ({searched} searches): median {median(times):.1f} ms, "
                f"95% within {quantiles(times, n=20)[-1]:.1f} ms"
            )


if __name__ == "__main__":
    main()
