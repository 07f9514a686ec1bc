"""Logging that cannot hold a game."""

import logging
import traceback


class WithoutContent(logging.Formatter):
    """Says where a request failed, but not its address or the exception's text.

    A shared move's address holds the move, and an exception may quote the request.
    """

    def format(self, record: logging.LogRecord) -> str:
        """The level, the logger, the status and the frames of the traceback."""
        status = getattr(record, "status_code", "")
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name} {status}\n"]
        if record.exc_info and record.exc_info[0]:
            lines += [*traceback.format_tb(record.exc_info[2]), record.exc_info[0].__name__]
        return "".join(lines).rstrip()
