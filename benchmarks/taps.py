"""The server's time for a tap against a bare view's, and the size of its reply."""

import socket
from collections.abc import Callable, Mapping
from functools import partial
from http.client import HTTPConnection
from statistics import mean, median
from threading import Thread
from time import process_time, thread_time

from benchmarks.phone import Phone, call, long_game
from scorekeeper.commands.serve import server_on

_ROUNDS = 25
_CALLS = 10

_Send = Callable[[str, bytes | None], object]
_Requests = Mapping[str, bytes]


def times(send: _Send, clock: Callable[[], float], taps: _Requests) -> dict[str, float]:
    """Median processor milliseconds. The requests take turns, so that noise falls on all alike."""
    calls = {name: partial(send, "/tap/", body) for name, body in taps.items()}
    calls["bare"] = partial(send, "/health/", None)
    samples: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(_ROUNDS):
        for name, run in calls.items():
            began = clock()
            for _ in range(_CALLS):
                run()
            samples[name].append(1000 * (clock() - began) / _CALLS)
    return {name: median(each) for name, each in samples.items()}


def _served() -> _Send:
    """Waitress runs in other threads, so its time is the process's less this thread's."""
    listener = socket.create_server(("127.0.0.1", 0))
    Thread(target=server_on(listener).run, daemon=True).start()
    connection = HTTPConnection(*listener.getsockname())
    headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}

    def send(path: str, body: bytes | None) -> bytes:
        connection.request("POST" if body else "GET", path, body, headers)
        return connection.getresponse().read()

    return send


def _report(title: str, times: Mapping[str, float], move: _Requests) -> None:
    bare = times["bare"]
    print(f"{title}: a bare view takes {bare:.2f} ms")
    for action in ("square", "key", "add"):
        short = mean(times[name] for name in move if name.startswith(action))
        print(
            f"  {action:>6} at move 30: {short:.2f} ms, {short / bare:.1f} × bare; "
            f"with ten times the lines, {times[f'long {action}'] / short:.1f} × that"
        )
    print(f"  the mean tap of that move: {mean(times[name] for name in move) / bare:.1f} × bare")


def main() -> None:
    """Print the figures."""
    moves = long_game()
    phone = Phone()
    requests = [phone.play(move) for move in moves]
    last = {f"{action} {at}": body for at, (action, body) in enumerate(requests[-1])}

    # A board holds no more than 100 tiles, so the long sheet has typed points before the moves.
    long = Phone()
    long.stored["sheet"]["lines"] = [{"line": "play", "move": {"points": 24}}] * 270
    taps = last | {f"long {action}": body for move in moves for action, body in long.play(move)}

    _report("The server", times(_served(), lambda: process_time() - thread_time(), taps), last)
    _report("Django alone", times(partial(call, encoding="gzip"), process_time, taps), last)
    sizes = [len(call("/tap/", body, "gzip")) for move in requests for _, body in move]
    print(f"Replies, compressed: median {median(sizes):.0f} bytes, largest {max(sizes)} bytes")


if __name__ == "__main__":
    main()
