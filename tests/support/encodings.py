"""The real games as other programs would save them."""

from contextlib import suppress

from tests.support import GAMES


def saved_copies(*encodings):
    """`(name, bytes, text)` of all 500 games in each encoding that has their letters."""
    paths = sorted([*GAMES.glob("*.gcg"), *GAMES.with_name("more-games").glob("*.gcg")])
    assert len(paths) == 500
    copies = []
    for path in paths:
        data = path.read_bytes()
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252")
        copies.append((path.name, data, text))
        for encoding in encodings:
            with suppress(UnicodeEncodeError):
                copies.append((f"{path.name} {encoding}", text.encode(encoding), text))
    return copies
