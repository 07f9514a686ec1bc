"""Programs written against a release keep importing and calling what they did."""

import json
import pkgutil
from importlib import import_module

import pytest

import scoring
import sheets
from tests.released.signatures import breaks, describe
from tests.support import FROZEN

RELEASED = json.loads((FROZEN / "names.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_module_keeps_its_names_and_their_signatures(module):
    imported = import_module(module)
    names = RELEASED[module].keys() & dir(imported)
    now = {name: describe(getattr(imported, name)) for name in names}
    assert list(breaks({"members": RELEASED[module]}, {"members": now})) == []


def test_nothing_is_promised_by_accident():
    """A name in `__all__` binds every later release, so it belongs among the frozen ones."""
    frozen = {(import_module(old).__name__, name) for old in RELEASED for name in RELEASED[old]}
    promised = {
        (module.name, name)
        for package in (scoring, sheets)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for name in getattr(import_module(module.name), "__all__", ())
    }
    assert ("scoring.gcg", "read") in promised
    assert promised - frozen == set()


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda board, limit=10, more=None: None, False),
        (lambda board, limit=10, *, more=None: None, False),
        (lambda board, limit=10, *, more: None, True),
        (lambda board, most=10: None, True),
        (lambda board, limit=5: None, True),
        (lambda board, *, limit=10: None, True),
        (10, True),
    ],
)
def test_only_a_new_parameter_with_a_default_is_no_break(changed, is_break):
    assert any(breaks(describe(lambda board, limit=10: None), describe(changed))) == is_break
