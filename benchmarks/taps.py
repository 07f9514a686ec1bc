"""The server's time for a tap against a bare view's, and the size of its reply."""

from collections.abc import Callable, Mapping
from functools import partial
from statistics import mean, median
from time import process_time

from benchmarks.phone import Phone, call, long_game

_ROUNDS = 25
_CALLS = 10


def _times(calls: Mapping[str, Callable[[], object]]) -> dict[str, float]:
    """Median processor milliseconds. The calls take turns, so that noise falls on all alike."""
    samples: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(_ROUNDS):
        for name, run in calls.items():
            began = process_time()
            for _ in range(_CALLS):
                run()
            samples[name].append(1000 * (process_time() - began) / _CALLS)
    return {name: median(each) for name, each in samples.items()}


def main() -> None:
    """Print the figures."""
    moves = long_game()
    phone = Phone()
    requests = [phone.play(move) for move in moves]
    last = {f"{action} {at}": body for at, (action, body) in enumerate(requests[-1])}

    # A board holds no more than 100 tiles, so the long sheet has typed points before the moves.
    long = Phone()
    long.stored["sheet"]["lines"] = [{"line": "play", "move": {"points": 24}}] * 270
    longer = {f"long {action}": body for move in moves for action, body in long.play(move)}

    calls = {name: partial(call, "/tap/", body, "gzip") for name, body in (last | longer).items()}
    times = _times({"bare": partial(call, "/health/", None, "gzip"), **calls})
    print(f"A bare view through the same middleware: {times['bare']:.2f} ms")
    for action in ("square", "key", "add"):
        short = mean(times[name] for name in last if name.startswith(action))
        print(
            f"{action:>6} at move 30: {short:.2f} ms, {short / times['bare']:.1f} × bare; "
            f"with ten times the lines, {times[f'long {action}'] / short:.1f} × that"
        )
    typical = median(times[name] for name in last)
    print(f"The median tap of move 30: {typical / times['bare']:.1f} × bare")
    sizes = [len(call("/tap/", body, "gzip")) for move in requests for _, body in move]
    print(f"Replies, compressed: median {median(sizes):.0f} bytes, largest {max(sizes)} bytes")


if __name__ == "__main__":
    main()
