"""What the pragmas say: the players, the tile set and the variant."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scoring.editions import EDITIONS, Edition
from scoring.gcg.reasons import Fault, Problem
from scoring.sheet import PLAYERS, Kind

_MOST_REMARKS = 20
_PLAYER_PRAGMAS = {f"player{seat}": seat for seat in range(1, PLAYERS[Kind.CLASSIC].stop)}
# A letter of UTF-8 as Windows-1252 reads it. No name is spelt so.
_GARBLED = re.compile("[ÂÃÄÅÎÏÐÑ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]")
_AFTER_THE_NAME = re.compile(r"^( ?[\w-]+) ?[:=]", re.ASCII)
_FREE_TEXT = {"note", "title", "description", "comment", "-"}
_STANDARD = {
    "game-type": {"classic"},
    "board-layout": {"crosswordgame", "standard15", "standard"},
}
_LETTERED_ROWS = "lettered-rows"
# Other values of these would change what the moves mean, in ways that we do not know.
_UNDERSTOOD = {
    "orientation": {_LETTERED_ROWS, "lettered-columns", "numbered-rows", "standard"},
    "game-board": _STANDARD["board-layout"],
}
_LEXICONS = {
    "en": "NWL CSW TWL OWL OTCWL OSW OSPD SOWPODS COLLINS ECWL CEL NSWL WOW",
    "fr": "FRA ODS",
    "es": "FILE FISE",
    "de": "RD",
    "pl": "OSPS",
    "ca": "DISC",
    "no": "NSF",
    "nl": "DSW",
    "sl": "SLV",
}
_BY_LEXICON = {name: EDITIONS[key] for key, names in _LEXICONS.items() for name in names.split()}
_DISTRIBUTIONS = {"sl": "slovene", "ro-frsc": "romanian_frsc"}


class Player(NamedTuple):
    """The nick that events go by, and the name in full."""

    nick: str
    name: str


@dataclass(slots=True)
class Header:
    """The pragmas of a file, wherever in it they stand."""

    players: dict[int, Player] = field(default_factory=dict)
    by_distribution: Edition | None = None
    by_lexicon: Edition | None = None
    brackets: bool = False
    """Whether the file puts its tiles of several letters in square brackets."""
    problems: list[Problem] = field(default_factory=list)
    lettered_rows: bool = False
    by_tile_set: Edition | None = None

    @property
    def edition(self) -> Edition | None:
        """The edition, if the file names one that we have."""
        unknown = any(each.reason is Fault.UNKNOWN_TILE_SET for each in self.problems)
        return None if unknown else self.by_distribution or self.by_lexicon or self.by_tile_set


def distribution_name(edition: Edition) -> str:
    """The edition's name in `#tile-distribution`, which is macondo's where it has one."""
    return _DISTRIBUTIONS.get(edition.id, edition.name.split()[0].lower())


_BY_DISTRIBUTION: Mapping[str, Edition] = {
    name: edition
    for edition in EDITIONS.values()
    if edition.standard_board
    for name in (edition.id, edition.name.lower(), distribution_name(edition))
}

KEYWORDS = frozenset(_BY_DISTRIBUTION).union(
    map(str.lower, _BY_LEXICON), *_STANDARD.values(), *_UNDERSTOOD.values()
)
"""Every value of a pragma that means something here, in lower case. Any other is free text."""


def read_header(lines: Sequence[str]) -> Header:
    """Gather the pragmas, and flag text that is neither pragma, event nor part of a comment."""
    header = Header()
    in_text = False
    for number, line in enumerate(lines, 1):
        if line.startswith("#"):
            name, *words = _AFTER_THE_NAME.sub(r"\1 ", line[1:]).split() or [""]
            in_text = name.lower() in _FREE_TEXT
            if words:
                _take_pragma(header, number, name.lower(), words)
        elif line.startswith(">"):
            in_text = False
        elif line and not in_text and len(header.problems) < _MOST_REMARKS:
            in_text = True
            header.problems.append(Problem(number, Fault.STRAY_TEXT))
    return header


def _take_pragma(header: Header, number: int, name: str, words: Sequence[str]) -> None:
    value = " ".join(words)
    if name in _PLAYER_PRAGMAS:
        player = Player(words[0], " ".join(words[1:]) or words[0])
        header.players.setdefault(_PLAYER_PRAGMAS[name], player)
        if _GARBLED.search(value):
            header.problems.append(Problem(number, Fault.GARBLED_NAME))
    elif _is_variant(name, value.lower()):
        header.problems.append(Problem(number, Fault.VARIANT, value, stops=True))
    elif name in _UNDERSTOOD:
        header.lettered_rows |= value.lower() == _LETTERED_ROWS
        if value.lower() not in _UNDERSTOOD[name]:
            header.problems.append(Problem(number, Fault.UNKNOWN_HEADER, value))
    elif name == "tile-distribution":
        header.by_distribution = _BY_DISTRIBUTION.get(value.lower())
        if not header.by_distribution:
            header.problems.append(Problem(number, Fault.UNKNOWN_TILE_SET, value))
    elif name == "tile-set":
        # Some programs name the look of their tiles here.
        header.by_tile_set = _BY_DISTRIBUTION.get(value.lower())
    elif name == "lexicon":
        header.by_lexicon = _BY_LEXICON.get(re.split("[^A-Z]", value.upper())[0])
    elif name == "tile":
        header.brackets |= "[" in value


def _is_variant(name: str, value: str) -> bool:
    if name in _STANDARD:
        return value not in _STANDARD[name]
    return name == "tile-distribution" and value.endswith("super")
