"""The real `scorekeeper` command on a free loopback port."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

_CHECKOUT = Path(__file__).resolve().parent.parent
_COMMAND = (sys.executable, "-m", "scorekeeper")


class Server:
    """Runs inside a `with`. Killed and started again, it comes back on the same port."""

    def __init__(
        self, command: Sequence[str] = _COMMAND, cwd: Path = _CHECKOUT, **environment: str
    ) -> None:
        self.command, self.cwd, self.environment = command, cwd, environment
        self.port = 0

    @property
    def url(self) -> str:
        """Its address."""
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        """Return once it is listening."""
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            cwd=self.cwd,
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        found = self.process.stdout and re.search(r":(\d+)/", self.process.stdout.readline())
        if not found:
            self.kill()
            raise RuntimeError("The server did not start.")
        self.port = int(found[1])
        return self

    def kill(self) -> None:
        """End it with no warning, as a crash would."""
        self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            self.kill()
