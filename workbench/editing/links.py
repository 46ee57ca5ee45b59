"""This module lays and removes links by their cells, as the painter does. Every edit returns another design."""

from engine.common.grid import Cell
from workbench.editing.thing_draft import ThingDraft
from workbench.editing.things import change_thing, delete_thing, things_of
from workbench.files.designs.place_names import cell_called, read_cell
from workbench.model.design import Design
from workbench.model.errors import InputError


def _link_from(design: Design, start: Cell) -> str | None:
    """Return the id of the link that starts on a cell."""
    starts = ((link.id, str(link.values["from"])) for link in things_of(design, "links"))
    return next(
        (link for link, name in starts if (read_cell(name, design.maps) or cell_called(design, name)) == start), None
    )


def lay_link(design: Design, start: Cell, end: Cell) -> Design:
    """Lay a link, in place of any that starts there already. One that could not be played is refused."""
    called = next((symbol.called for symbol in design.legend if symbol.char == design.symbol_at(end)), "")
    if link := _link_from(design, start):
        linked = change_thing(design, "links", link, {"to": called or str(end)})
    else:
        draft = ThingDraft(design, "links")
        draft.add({"from": str(start), "to": called or str(end)}, None)
        linked = draft.finished()
    laid = ("links", _link_from(linked, start))
    for problem in linked.quick_problems():
        if problem.thing == laid and problem.severity == "error":
            raise InputError(problem.message)
    return linked


def remove_link(design: Design, start: Cell) -> Design:
    """Remove the link that starts on a cell, if there is one."""
    link = _link_from(design, start)
    return delete_thing(design, "links", link) if link else design
