"""This module shows a design at a glance: its board, its changed rules, and what is wrong with it."""

from workbench.analysis.board_survey import survey_of
from workbench.model.design import Design
from workbench.model.overlay import Overlay
from workbench.model.wording import value_words
from workbench.views.board.overlay_picture import overlay_board_svg
from workbench.views.common.markup import bullets, notebook_output, picture, table, tag

_PROBLEMS_SHOWN = 8


def design_html(design: Design) -> str:
    """Write a design as HTML for a notebook."""
    game = design.game
    board = overlay_board_svg(design.maps, design.legend, Overlay(tokens=survey_of(game).pieces(design)), design.names)
    changed = [
        (one.label, one.name, value_words(design.changes[one.name]), value_words(one.default))
        for one in design.parameters
        if one.name in design.changes
    ]
    # Without the game's doubts, which take seconds to find.
    found = sorted(design.quick_problems(), key=lambda problem: problem.severity != "error")
    problems = [f"{problem.severity.capitalize()}: {problem.message}" for problem in found]
    if len(problems) > _PROBLEMS_SHOWN:
        problems[_PROBLEMS_SHOWN:] = ["There are more, which problems() lists."]
    return notebook_output(
        tag("h4", design.name),
        tag("p", f"{game.title}{'' if changed else ', with the standard rules'}."),
        table(("Changed rule", "Name", "Value", "Default"), changed) if changed else "",
        bullets(problems),
        picture(board, f"The board of {design.name}"),
        tag("p", f"Scripts: {', '.join(design.scripts)}") if design.scripts else "",
    )
