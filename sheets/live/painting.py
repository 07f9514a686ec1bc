"""Painting a table: the whole page's regions, or only those that differ from the screen."""

from collections.abc import Iterator, Mapping
from zlib import crc32

from django import template
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

from sheets import move_entry as entry
from sheets.live import menu
from sheets.live.parts import Region
from sheets.move_entry.board import squares as board_view
from sheets.page import FEATURES, active_features
from sheets.state.game_state import Table, once_per_table

Painted = Mapping[str, object]
"""The stamp of each region and square on the screen, by element id."""


def whole_screen(table: Table) -> dict[str, SafeString]:
    """Every region by its id, with underscores for hyphens, for the page's template."""
    regions = _regions(table)
    return {name.replace("-", "_"): _element(name, regions.get(name), table) for name in _TOP_LEVEL}


def changes(table: Table, painted: Painted) -> Iterator[str]:
    """The elements that htmx must swap in for the screen to show this table."""
    regions = _regions(table)
    sent = set()
    for name in _TOP_LEVEL:
        if _stamp(regions.get(name), table) != painted.get(name, ""):
            sent.add(name)
            yield _element(name, regions.get(name), table, swap=True)
    for name, region in regions.items():
        outer = "panel" if region.inside == f"panel:{table.view.panel}" else region.inside
        if outer in regions and (outer in sent or _stamp(region, table) != painted.get(name)):
            yield _element(name, region, table, swap=True)
    if "board" not in sent:
        yield from board_view.changed_squares(table, _looks(table), painted)


def page_flags(table: Table) -> dict[str, str]:
    """The `data-` attributes of the body, which lay the page out."""
    return {
        "kind": table.setup.kind.value,
        "mode": table.mode,
        "stage": "review" if table.reviewing else "ended" if table.sheet.end else "play",
        "panel": table.view.panel if "panel" in _regions(table) else "",
    }


def input_values(table: Table) -> dict[str, str]:
    """The text that the page's inputs should hold."""
    features = reversed(active_features(table))
    return {name: text for feature in features for name, text in feature.inputs(table).items()}


@once_per_table
def _regions(table: Table) -> dict[str, Region]:
    regions = dict(_FRAME)
    for feature in reversed(active_features(table)):
        regions.update(feature.regions)
        if panel := feature.panels.get(table.view.panel):
            regions["panel"] = panel
    regions["panel-notice" if "panel" in regions else "notice"] = _NOTICE
    return regions


def _stamp(region: Region | None, table: Table) -> str:
    if region is None:
        return ""
    return f"{crc32(repr((region.template, region.key(table))).encode(), _RELEASE):x}"


def _element(name: str, region: Region | None, table: Table, *, swap: bool = False) -> SafeString:
    content = ""
    if region:
        # Localising a number costs more than all else in most regions, and none here needs it.
        context = template.Context({"table": table, **region.context(table)}, use_l10n=False)
        content = template.Engine.get_default().get_template(region.template).render(context)
    out_of_band = ' hx-swap-oob="true"' if swap else ""
    stamp = _stamp(region, table)
    return mark_safe(f'<div id="{name}" data-stamp="{stamp}"{out_of_band}>{content.strip()}</div>')


def _looks(table: Table) -> board_view.Looks:
    features = active_features(table)
    return board_view.looks(table, [each for one in features for each in one.overlay(table)])


_RELEASE = crc32(settings.RELEASE.encode())
_NOTICE = Region(
    "live/notice.html",
    key=lambda table: table.notice and (table.notice, table.draft),
    context=lambda table: {"repeated": table.notice == entry.proposal(table).refusal},
)
_FRAME = {
    "board": Region(
        "move_entry/board/board.html",
        key=lambda table: table.settings.lettered_rows,
        context=lambda table: board_view.whole_board(table, _looks(table)),
    ),
    "menu-items": menu.REGION,
}
_TOP_LEVEL = (
    *_FRAME,
    "panel",
    "panel-notice",
    "notice",
    *{name: None for each in FEATURES for name, one in each.regions.items() if not one.inside},
)
