"""Two processes behind nginx on loopback, one of them killed in mid-game."""

import gzip
import shutil
import socket
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Timer
from time import monotonic, sleep
from typing import NamedTuple

from benchmarks.phone import Phone, call, long_game
from tools.server import Server

_SECONDS = 10
_CLIENTS = 8
_SECONDS_A_MOVE = 60
_CONFIGURATION = """
daemon off; pid nginx.pid; error_log /dev/null; events {}
http {
  access_log off;
  client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  upstream scorekeeper { server 127.0.0.1:%d; server 127.0.0.1:%d; keepalive 16; }
  server {
    listen 127.0.0.1:%d;
    location / {
      proxy_pass http://scorekeeper;
      proxy_http_version 1.1;
      proxy_set_header Connection "";
      proxy_next_upstream error timeout non_idempotent;
    }
  }
}
"""


class Answer(NamedTuple):
    """When a tap was answered, how long that took, and whether the reply was the right one."""

    at: float
    seconds: float
    right: bool


@contextmanager
def _nginx(first: int, second: int) -> Iterator[int]:
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        raise SystemExit("This benchmark needs nginx: apt-get install nginx-light")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder:
        (Path(folder) / "nginx.conf").write_text(_CONFIGURATION % (first, second, port))
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf"]) as process:
            try:
                sleep(1)
                yield port
            finally:
                process.terminate()


def replay(port: int, game: Sequence[tuple[bytes, bytes]], seconds: float) -> list[Answer]:
    """Send a game's requests one after another, again and again, for a fixed time."""
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
    answers = []
    began = monotonic()
    for request, expected in cycle(game):
        if (sent := monotonic()) - began > seconds:
            break
        connection.request("POST", "/tap/", request, headers)
        response = connection.getresponse()
        body = response.read()
        if response.getheader("Content-Encoding"):
            body = gzip.decompress(body)
        answers.append(Answer(monotonic() - began, monotonic() - sent, body == expected))
    return answers


def main() -> None:
    """Print the taps a second that were held before and after the kill."""
    phone, moves = Phone(), long_game()
    game = [(body, call("/tap/", body)) for move in moves for _, body in phone.play(move)]
    with Server() as one, Server() as other, _nginx(one.port, other.port) as port:
        replay(port, game, 2)
        Timer(_SECONDS, other.process.kill).start()
        with ThreadPoolExecutor(_CLIENTS) as pool:
            runs = pool.map(lambda _: replay(port, game, 2 * _SECONDS), range(_CLIENTS))
            answers = [answer for run in runs for answer in run]
    taps_a_table = len(game) / len(moves) / _SECONDS_A_MOVE
    for name, after in (("Two processes", False), ("One killed", True)):
        times = [each.seconds for each in answers if (each.at > _SECONDS) == after]
        rate = len(times) / _SECONDS
        print(
            f"{name}: {rate:.0f} taps a second, 95% within {1000 * quantiles(times, n=20)[-1]:.0f}"
            f" ms; {rate / taps_a_table:.0f} tables at {60 * taps_a_table:.1f} taps a minute"
        )
    print(f"Wrong or failed replies: {sum(not each.right for each in answers)} of {len(answers)}")


if __name__ == "__main__":
    main()
