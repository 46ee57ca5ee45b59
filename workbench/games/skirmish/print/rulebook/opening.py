"""This module writes the rulebook's goal, contents, set-up, turn, measuring and legend."""

from collections import Counter
from dataclasses import replace

from engine.common.grid import Cell
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.print.card_faces import decks
from workbench.games.skirmish.print.rulebook.rolls import faces, units_words
from workbench.model.wording import counted
from workbench.printing.rulebook import (
    Legend,
    Listing,
    RulebookTable,
    Section,
    listing,
    paragraph,
    section,
    sentences_of,
    series,
    table,
)

ABOUT = section(
    "About this game",
    "Fantasy Skirmish follows “Legend”, an unofficial fan work for Fantasy Battles by another author, who has no part "
    "in this edition. Nor have the makers of that game. The wording, the armies, the cards and the pictures are new, "
    "and so are the rules that fill the gaps in the original.",
)


def goal(play: InPlay) -> Section:
    """Write the section on how a battle is won, outright or on points."""
    return section(
        "How to win",
        sentences_of(
            "Two armies meet, and you command one. You win as soon as the other has no figure left on the table.",
            play.warriors and "A wounded warrior still counts as a figure.",
        ),
        f"If both are still there after {counted(play.number('game.max_rounds'), 'turn')} each, add up the points of "
        "the figures that remain, at full value even if they are hurt. The higher total wins, and equal totals draw.",
    )


def contents(play: InPlay) -> Section:
    """Write the list of what the players need."""
    grid = play.skirmish.table
    cards: Counter[str] = Counter()
    for deck in decks(play.design):
        cards[deck.name.split()[0].lower()] += deck.size
    return section(
        "What you need",
        listing(
            f"The table, {counted(grid.width, 'cell')} by {grid.height}, and the ruler.",
            f"{counted(len(play.recruits), 'figure token')}, or your own miniatures, and markers for damage.",
            series(*(counted(count, f"{kind} card") for kind, count in cards.items())) + ".",
            "From home: a handful of six-sided dice, a pencil and paper.",
        ),
    )


def set_up(play: InPlay) -> Section:
    """Write the steps that come before the first turn, with the cells where each army starts."""
    armies, first, hand = play.skirmish.armies, play.number("game.first"), play.number("magic.start_cards")
    points = army_points(play.skirmish)
    choices = (f"“{army.name}” ({counted(points[side], 'point')})" for side, army in enumerate(armies))
    shuffled = ["the magic cards"] * play.magic + ["the artifact cards"] * play.artifacts
    return section(
        "Setting up",
        listing(
            f"Take an army each: {series(*choices, last='or')}. Lay its army cards in front of you.",
            "Put your figures on the cells listed below.",
            f"“{armies[first - 1].name}” plays first." if first else "Draw lots for who plays first.",
            bool(shuffled)
            and f"Shuffle {series(*shuffled)}, and put {'each deck' if shuffled[1:] else 'them'} face down.",
            play.magic and hand > 0 and f"Each side draws {counted(hand, 'magic card')}, the first player first.",
            numbered=True,
        ),
        *(_deployment(play, side) for side in range(len(armies))),
    )


def _deployment(play: InPlay, side: int) -> RulebookTable:
    places: dict[str, Counter[Cell]] = {}
    for recruit in play.recruits:
        if recruit.side == side:
            places.setdefault(play.skirmish.profiles[recruit.profile].name, Counter())[recruit.cell] += 1
    return table(
        (play.skirmish.armies[side].name, "Starts on"),
        *(
            (name, ", ".join(f"{cell} (×{count})" if count > 1 else str(cell) for cell, count in cells.items()))
            for name, cells in places.items()
        ),
    )


def turn(play: InPlay) -> Section:
    """Write the section on the order of a turn."""
    return section(
        "Your turn",
        "Play these phases in order, and then the other side takes its turn. You may always decline to move or shoot. "
        "A phase with nothing to do is passed over.",
        phase_list(play),
    )


def phase_list(play: InPlay) -> Listing:
    """List the phases that are in play, with a line for each."""

    def shoots(kind: str) -> str:
        return ", then shoot." if any(profile.kind == kind for profile in play.shooters) else "."

    return listing(
        play.warriors and paragraph("Healing.", "Roll for each of your wounded."),
        play.magic and paragraph("Magic.", "Roll for cards, and play any." if play.draws_magic else "Play any cards."),
        play.warriors and paragraph("Manoeuvre.", f"For {units_words(play)}: roll, move{shoots('warrior')}"),
        play.melee and paragraph("Melee.", "Fight the enemies next to you."),
        play.guns and paragraph("Guns.", f"Each may move by its speed{shoots('gun')}"),
        play.dinosaurs and paragraph("Dinosaurs.", f"Each may roll and move{shoots('dinosaur')}"),
        play.artifacts and paragraph("Artifact.", f"Draw one if you roll {faces(play.number('artifacts.find'))}."),
        numbered=True,
    )


def measuring(play: InPlay) -> Section:
    """Write the section on steps, range and sight."""
    return section(
        "Steps and distances",
        f"A step is one cell, or {play.number('table.step_cm')} cm on a full-sized table. "
        "A figure's neighbours are on the eight cells round it.",
        paragraph(
            "Moving.",
            "Going to the next cell in a row or column costs 1 step. Going diagonally costs the square root of 2:",
            "1.41 steps for one cell, 2.83 for two, 4.24 for three and 5.66 for four.",
            "Add up the whole way: it must not exceed your steps. You may pass through friends, but not enemies,",
            "and must stop on an empty cell, unless you join a group." if play.groups else "and cannot stop on either.",
            play.cover and "You cannot enter cover, or go diagonally past its corner.",
        ),
        bool(play.shooters)
        and paragraph(
            "Range and sight.",
            "Lay the ruler from the centre of one cell to the centre of the other.",
            "The view is blocked only if that line passes through cover. Grazing a corner is fine."
            if play.cover
            else "Nothing blocks the view.",
        ),
        play.warriors
        and paragraph(
            "No room.",
            "A warrior who ends up on a cell that they may not share goes to the nearest empty one that is not cover,"
            if play.cover
            else "A warrior who ends up on a cell that they may not share goes to the nearest empty one,",
            "as the ruler measures. Their owner settles a tie.",
        ),
    )


def legend(play: InPlay) -> Section:
    """Write the legend of the symbols that are on this table."""
    ledge = sentences_of(
        play.warriors and ("Warriors may fall here." if play.falls else "Warriors cross it safely."),
        play.guns and "Guns cannot stop on it or drive over it.",
        play.dinosaurs and "Dinosaurs cross it safely.",
    )
    helps = {"^": ledge} | {
        str(side): f"Open ground on the side of “{army.name}”." for side, army in enumerate(play.skirmish.armies, 1)
    }
    symbols = (each for each in play.design.legend if play.skirmish.table.cells(each.char))
    return section(
        "The table",
        Legend(tuple(replace(each, help=helps.get(each.char, each.help)) for each in symbols)),
        "Cells are named by column and row: C7 is in column C and row 7.",
    )
