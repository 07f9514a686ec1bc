"""How many taps each task takes, on the real page at 390×664."""

import json
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.chromium import lightest_chromium
from tools.server import Server
from tools.stored_game import show_game
from tools.tap_counts import from_a_first_visit, from_the_last_tile

_GAME = Path(__file__).parents[1] / "tests" / "fixtures" / "games" / "english.json"


def main() -> None:
    """Print each count beside its limit."""
    document = json.loads(_GAME.read_bytes())["sheet"]
    with Server() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=lightest_chromium()).new_page(
            viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True
        )
        page.goto(server.url, wait_until="networkidle")
        counts = list(from_a_first_visit(page))
        show_game(page, document | {"lines": document["lines"][:-1]})
        for task, taps, most in (*counts, *from_the_last_tile(page)):
            print(f"{task}: {taps}, at most {most}")


if __name__ == "__main__":
    main()
