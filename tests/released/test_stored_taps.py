"""Unsent taps and drafts are stored, so their names and keys are a released format.

Each step of the fixture is a tap, with what the release had stored after answering it.
"""

import json

import pytest

from tests.support import FROZEN, FROZEN_V2
from tests.support.duplicate_games import duplicate
from tests.support.player import Player

RECORDED = json.loads((FROZEN / "taps.json").read_text(encoding="utf-8"))
STEPS = [(story, step) for story, steps in RECORDED["stories"].items() for step in steps]
ADDED = json.loads((FROZEN_V2 / "taps.json").read_text(encoding="utf-8"))["stories"]
STORIES = RECORDED["stories"] | {f"version 2: {story}": steps for story, steps in ADDED.items()}
# These only tell whether something has changed since, and any other number says that it has.
DIGESTS = {("finding", "position")}


def values_in(stored):
    parts = stored.get("draft", {}) | {"settings": stored.get("settings", {})}
    return {(key, name): value for key, part in parts.items() for name, value in part.items()}


def test_the_stories_use_every_released_action_and_draft_key():
    assert {step["tap"]["action"] for _, step in STEPS} == set(RECORDED["actions"])
    keys = {f"{key}.{name}" for _, step in STEPS for key, name in values_in(step["stored"])}
    assert keys == set(RECORDED["draft_keys"])


def test_the_stories_of_version_2_use_the_actions_and_draft_keys_that_came_with_it():
    steps = [step for story in ADDED.values() for step in story]
    actions = {step["tap"]["action"] for step in steps}
    assert actions >= {"swap-blank", "rename", "keep-racks", "replay-best"}
    assert actions >= {"turn-rack", "note-turn-rack", "exchange-tiles", "exchange-these"}
    keys = {f"{key}.{name}" for step in steps for key, name in values_in(step["stored"])}
    assert keys >= {"racks.waiting", "pending.keep_racks", "instead.line", "settings.house"}


@pytest.mark.parametrize("story", STORIES)
def test_a_released_tap_on_a_released_draft_does_what_it_did(story):
    stored = {"sheet": None}
    for step in STORIES[story]:
        player = Player()
        player.stored = json.loads(json.dumps(stored))
        player.post(step["tap"])
        stored = stored | step["stored"]
        assert (player.notice, player.stored["sheet"]) == ("", stored["sheet"]), step["tap"]
        released, now = values_in(stored), values_in(player.stored)
        kept = {name: now.get(name) for name in released.keys() - DIGESTS}
        assert kept == {name: released[name] for name in kept}, step["tap"]


def test_taps_stored_behind_a_tap_that_now_asks_a_question_are_left_waiting():
    player = Player(duplicate(("H8 across AT",), ("J8 across S",))).tap("show-round", "1")
    player.enter("H8 across AX").stored["holding"] = ""
    player.post(*({"action": action} for action in ("set-top", "next-round", "add")))
    assert (player.state["done"], player.state["hold"]["goal"]) == (1, "turns 3")
    assert player.offers("save-correction")
