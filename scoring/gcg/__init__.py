"""GCG, the game record that Quackle and Woogles use."""

from scoring.gcg.decoding import MAX_BYTES
from scoring.gcg.header import KEYWORDS
from scoring.gcg.reader import Record, read, read_bytes
from scoring.gcg.reasons import Fault, Loss, Omission, Problem
from scoring.gcg.writer import Export, write

__all__ = [
    "KEYWORDS",
    "MAX_BYTES",
    "Export",
    "Fault",
    "Loss",
    "Omission",
    "Problem",
    "Record",
    "read",
    "read_bytes",
    "write",
]
