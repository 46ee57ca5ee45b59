"""The rulebook."""

from workbench.design import Design
from workbench.printing.rulebook import Example, Legend, Paragraph, Rulebook, Table, listing, section


def rulebook(design: Design) -> Rulebook:
    values = Table(
        ("Rule", "Value"), tuple((each.label, str(design.rules[each.name])) for each in design.game.parameters[:12])
    )
    turn = section(
        "A turn",
        listing(Paragraph("Roll and walk.", "Move."), "Shoot.", numbered=True),
        Example("Ann rolls a 4."),
        values,
    )
    return Rulebook(
        design.name, design.game.title, (section("The map", "Its cells.", Legend(design.game.legend)), turn), (turn,)
    )
