"""Running the finder within a tap: on a budget, and giving way to other people's taps."""

from time import monotonic, sleep

BUDGET_SECONDS = 2.0
_TURN_SECONDS = 0.0005


class Budget:
    """The time that one tap may spend searching. Calling it asks whether to keep going."""

    def __init__(self) -> None:
        self._gave_way = monotonic()
        self._deadline = self._gave_way + BUDGET_SECONDS

    def __call__(self) -> bool:
        """Whether there is time left."""
        now = monotonic()
        if now - self._gave_way > _TURN_SECONDS:
            # Otherwise another thread would wait 5 ms each time that it wanted the interpreter.
            sleep(0)
            self._gave_way = monotonic()
        return now < self._deadline
