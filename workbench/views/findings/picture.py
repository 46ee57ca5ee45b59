"""The board with one finding's place picked out."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from engine.common.grid import Cell
from workbench.analysis.board_survey import survey_of
from workbench.model.overlay import Overlay
from workbench.views.board.overlay_picture import draw_overlay
from workbench.views.board.picture import Drawing, document, lay_out, sheet_svg
from workbench.views.board.spotlight import spotlight

if TYPE_CHECKING:
    from workbench.model.design import Design


def place_svg(design: "Design", cells: Collection[Cell]) -> str:
    """The cells are outlined and the rest is paled. With no cells, it is the plain board."""
    maps, legend = design.maps, design.game.legend
    sheet = lay_out(maps)
    pieces = draw_overlay(maps, legend, Overlay(tokens=survey_of(design.game).pieces(design)))
    content = sheet_svg(maps, legend) + pieces + (spotlight(sheet, cells) if cells else "")
    title = "The board, with the finding's place outlined" if cells else "The board"
    return document(Drawing(content, sheet.width, sheet.height), (), title, paper=True)
