"""The `scorekeeper` command, noting each request that reaches it and spoiling some on demand.

In the folder that $WATCH names, `requests` gains a line for each, and an address that ends with
the text of `spoil` is answered with the wrong bytes.
"""

import os
import sys
from pathlib import Path

from scorekeeper.cli import main
from scorekeeper.commands import serve
from scorekeeper.wsgi import application

FOLDER = Path(os.environ["WATCH"])


def watched(environ, start_response):
    with (FOLDER / "requests").open("a") as log:
        print(environ["REQUEST_METHOD"], environ["REQUEST_URI"], file=log)
    spoil = FOLDER / "spoil"
    if spoil.exists() and environ["PATH_INFO"].endswith(spoil.read_text()):
        start_response("200 OK", [("Content-Type", "text/html")])
        return [b"Please log in to the Wi-Fi."]
    return application(environ, start_response)


serve.application = watched
sys.exit(main())
