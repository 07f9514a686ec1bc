"""The real `scorekeeper` command on a loopback port, which a test can stop and start again."""

import os
import re
import subprocess
import sys

from tests.support import ROOT


class Server:
    def __init__(self, command=(sys.executable, "-m", "scorekeeper"), cwd=ROOT, **environment):
        self.command, self.cwd, self.environment = command, cwd, environment
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            cwd=self.cwd,
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()
