"""The stored form of a club night's event, as JSON values. docs/storage.md describes it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from scoring.event.errors import EventError
from scoring.event.rounds import Event, Game, Missed, NoGame, Round
from sheets.formats.codecs import Document, of_type
from sheets.formats.document import DocumentError
from sheets.wording.event import explain_fault

VERSION = 1

_T = TypeVar("_T")


def write_event(event: Event) -> Document:
    """The document for an event."""
    return {
        "version": VERSION,
        "players": event.players,
        "bye_spread": event.bye_spread,
        "seed": event.seed,
        "away": _write_missed(event.away),
        "rounds": [_write_round(each) for each in event.rounds],
    }


def read_event(document: Any) -> Event:
    """The event in a document. Raises `DocumentError` for anything that is not one."""
    try:
        if of_type(document["version"], int) > VERSION:
            raise DocumentError(_("This night was saved by a newer version of Scorekeeper."))
        return _read_event(**document)
    except EventError as error:
        message = _("This night is damaged. %(cause)s")
        raise DocumentError(message % {"cause": explain_fault(error)}) from None
    except (LookupError, TypeError, ValueError):
        raise DocumentError(_("This night is damaged: its rounds cannot be read.")) from None


def _write_round(played: Round) -> Document:
    optional = {
        "unpaired": _write_missed(played.unpaired),
        "penalties": {str(player): points for player, points in played.penalties.items()},
    }
    games = [_write_game(game) for game in played.games]
    return {"games": games} | {name: value for name, value in optional.items() if value}


def _write_game(game: Game) -> Document:
    written: Document = {"players": list(game.players)}
    if game.scores:
        written["scores"] = list(game.scores)
    if game.forfeits:
        written["forfeits"] = sorted(game.forfeits)
    if not game.start_known:
        written["start_known"] = False
    return written


def _write_missed(missed: Mapping[int, NoGame]) -> Document:
    return {
        str(player): {"counts_as": each.counts_as.value}
        | ({} if each.margin is None else {"margin": each.margin})
        for player, each in missed.items()
    }


# Each object's members are a function's arguments, so that one too many or too few is an error.


def _read_event(
    *, version: int, players: Any, bye_spread: Any, seed: Any, away: Any, rounds: Any
) -> Event:
    if version != VERSION:
        raise ValueError(version)
    return Event(
        players=of_type(players, int),
        rounds=tuple(_read_round(**each) for each in of_type(rounds, list)),
        bye_spread=of_type(bye_spread, int),
        away=_by_player(away, _read_no_game),
        seed=of_type(seed, int),
    )


def _read_round(*, games: Any, unpaired: Any = None, penalties: Any = None) -> Round:
    return Round(
        games=tuple(_read_game(**each) for each in of_type(games, list)),
        unpaired=_by_player(unpaired, _read_no_game),
        penalties=_by_player(penalties, lambda points: of_type(points, int)),
    )


def _read_game(
    *, players: Any, scores: Any = None, forfeits: Any = None, start_known: Any = True
) -> Game:
    if scores is not None and forfeits is not None:
        raise ValueError(forfeits)
    return Game(
        *_pair(players),
        scores=None if scores is None else _pair(scores),
        forfeits=frozenset(() if forfeits is None else _numbers(forfeits)),
        start_known=of_type(start_known, bool),
    )


def _read_no_game(data: Any) -> NoGame:
    def read(*, counts_as: Any, margin: Any = None) -> NoGame:
        return NoGame(Missed(counts_as), None if margin is None else of_type(margin, int))

    return read(**data)


def _by_player(data: Any, read: Callable[[Any], _T]) -> dict[int, _T]:
    members = {} if data is None else of_type(data, dict)
    if any(str(int(player)) != player for player in members):
        raise ValueError(data)
    return {int(player): read(value) for player, value in members.items()}


def _pair(value: Any) -> tuple[int, int]:
    one, other = _numbers(value)
    return one, other


def _numbers(value: Any) -> list[int]:
    return [of_type(each, int) for each in of_type(value, list)]
