"""The rules of the game: tiles, the board, moves and sheets."""

from scoring._moved import keep_importing

keep_importing(
    __name__,
    {
        "bag": "duplicate.bag",
        "draws": "duplicate.racks",
        "editing": "classic.corrections",
        "ending": "classic.ending",
        "laying": "guessing.start_square",
        "likelihood": "guessing.weights",
        "readings": "guessing.readings",
        "shelves": "lexicon.bitsets",
        "slots": "finder.slots",
        "spoken": "guessing.whole_word",
        "statistics": "classic.statistics",
        "unscrambling": "finder.unscrambling",
    },
)
