"""What the earlier rounds mean for the next: who has met, who has had a bye, who should start."""

from collections import Counter

from scoring.event.rounds import Event, Game, Missed


class History:
    """The rounds before a given one, or all of them. A forfeit is no meeting and no start."""

    def __init__(self, event: Event, before: int | None = None) -> None:
        self.meetings = {player: Counter[int]() for player in event.everyone}
        self.last_opponent: dict[int, int] = {}
        self.byes = Counter[int]()
        self.firsts = Counter[int]()
        self.seconds = Counter[int]()
        for played in event.rounds if before is None else event.rounds[: before - 1]:
            for game in played.contested:
                self._count(game)
            missed = played.without_a_game.items()
            self.byes.update(player for player, each in missed if each.counts_as is Missed.BYE)

    def _count(self, game: Game) -> None:
        for player, opponent in (game.players, reversed(game.players)):
            self.meetings[player][opponent] += 1
            self.last_opponent[player] = opponent
        if game.start_known:
            self.firsts[game.first] += 1
            self.seconds[game.second] += 1

    def starts_owed(self, player: int) -> int:
        """Above 0 the player is due to start, and below 0 to reply."""
        return self.seconds[player] - self.firsts[player]

    def game_between(self, one: int, other: int) -> Game:
        """The start goes to fewer starts so far, then to more replies, then to `one`."""
        first, second = sorted((one, other), key=lambda p: (self.firsts[p], -self.seconds[p]))
        return Game(first, second)
