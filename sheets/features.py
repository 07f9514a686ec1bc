"""The parts of the page, in order of precedence."""

from importlib import import_module
from importlib.util import find_spec

from sheets.feature import Feature
from sheets.table import Table, once_per_table

_NAMES = """
    review words duplicate clocks move typed points classic ending setup undo
    tracker links games transfer printing help offline
"""

_MODULES = (
    import_module(f"sheets.views.{name}")
    for name in _NAMES.split()
    if find_spec(f"sheets.views.{name}")
)
FEATURES: tuple[Feature, ...] = tuple(
    feature for module in _MODULES for feature in vars(module).get("FEATURES") or [module.FEATURE]
)


@once_per_table
def active_features(table: Table) -> list[Feature]:
    """The features that apply to this table."""
    return [feature for feature in FEATURES if feature.active(table)]
