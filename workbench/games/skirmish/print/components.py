"""This module lists the table, cards, tokens and ruler that the skirmish needs."""

import math
from dataclasses import replace

from engine.common.grid import Cell, parse_cell
from workbench.games.skirmish.design.wording import token_labels
from workbench.games.skirmish.print.card_faces import decks, faces
from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook.opening import needs
from workbench.model.card_icons import icon_svg
from workbench.model.design import Design
from workbench.model.language.voice import message
from workbench.printing.card_faces import of_kind
from workbench.printing.components import Board, Components, Mark, Token, TokenFace, TokenSet
from workbench.printing.page_items import paler
from workbench.printing.rulebook import sentences_of
from workbench.views.board.overlay_picture import COLOURS

_MIN_RULER_STEPS = 8
_MAX_MARKERS = 30
_WOUNDS = {"light": message("light"), "medium": message("medium"), "heavy": message("heavy")}


def components(design: Design) -> Components:
    """Gather all that is printed for a design, with the figures' starting cells marked on the table."""
    play = InPrint(design)
    say, skirmish = play.say, play.skirmish
    translated = tuple(replace(profile, name=say.name(profile.name)) for profile in skirmish.profiles)
    labels = token_labels(translated)
    tokens = (*(_army(play, side, labels) for side in range(len(skirmish.armies))), _markers(play))
    table = _table(play, labels)
    return Components(
        (table,), design.legend, decks(design), tokens, 10 * play.cm(1), needs(say), _ruler_steps(play), is_scenery=True
    )


def _table(play: InPrint, labels: list[str]) -> Board:
    say, skirmish, marks = play.say, play.skirmish, []
    for (side, cell), rows in _starts(play).items():
        marks.append(Mark(cell, labels[rows[0]] + (f" ×{len(rows)}" if rows[1:] else ""), COLOURS[side]))
    for side, army in enumerate(skirmish.armies):
        held = (parse_cell(goal.subject) for goal in army.goals if goal.kind == "hold")
        marks += [Mark(cell, "★", COLOURS[side]) for cell in held if cell]
    note = sentences_of(
        say("Each figure starts on a ring with the letters of its token."),
        any(mark.text == "★" for mark in marks) and say("A star marks a cell to hold."),
    )
    return Board(
        play.design.own_words.title_of(skirmish.table.name) or say("Table"), skirmish.table, tuple(marks), note
    )


def _starts(play: InPrint) -> dict[tuple[int, Cell], list[int]]:
    """Give the profiles of the figures that stand on each cell at the start, by side and cell."""
    starts: dict[tuple[int, Cell], list[int]] = {}
    for recruit in play.recruits:
        if not recruit.arrives:
            starts.setdefault((recruit.side, recruit.cell), []).append(recruit.profile)
    return starts


def _army(play: InPrint, side: int, labels: list[str]) -> TokenSet:
    say, cards, tokens = play.say, of_kind(faces(play.design), "figures"), []
    for row, copies in play.counts[side].items():
        name, is_warrior = cards[row].name, play.skirmish.profiles[row].kind == "warrior"
        art, outline = (icon_svg(cards[row].icon, low_ink) for low_ink in (False, True))
        hurt = say("{name}, wounded", name=name) if is_warrior else say("{name}, damaged", name=name)
        front = TokenFace(art, outline, COLOURS[side], name, tag=labels[row], picture=cards[row].picture)
        tokens.append(
            Token(front, replace(front, art=outline, ground=paler(COLOURS[side], 0.72), caption=hurt), copies)
        )
    note = say("Turn a figure over when it is wounded or damaged.")
    return TokenSet(say.name(play.skirmish.armies[side].name), note, tuple(tokens))


def _markers(play: InPrint) -> TokenSet:
    say, fielded = play.say, [play.skirmish.profiles[each.profile] for each in play.recruits]
    lent = sum(card.bonuses.hull * card.copies for card in play.artifact_cards)
    counts = {say("hull −1"): sum(profile.hull - 1 for profile in fielded) + max(lent, 0)}
    # The kind of a wound matters only if they heal differently.
    if len({play.number(f"healing.{wound}") for wound in _WOUNDS}) > 1:
        enough = math.ceil(sum(profile.kind == "warrior" for profile in fielded) / 3)
        counts |= {say(wound): enough for wound in _WOUNDS.values()}
    sides = {name: TokenFace(_burst("#f5a08c"), _burst("#ffffff"), "#fdeee9", name) for name in counts}
    tokens = tuple(Token(sides[name], sides[name], min(count, _MAX_MARKERS)) for name, count in counts.items())
    return TokenSet(
        say("Damage markers"), say("Put them on a figure to show what it has suffered."), tokens, on_board=False
    )


def _burst(fill: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path stroke="#2b2118" stroke-width="1.2" '
        f'stroke-linejoin="round" fill="{fill}" '
        'd="M16 1 19 10 28 5 23 14 31 18 22 20 25 30 16 24 9 31 9 21 1 19 9 14 4 5 13 9Z"/></svg>'
    )


def _ruler_steps(play: InPrint) -> int:
    """Make the ruler as long as the longest shot or move, but no longer than the table's diagonal."""
    longest = max([_MIN_RULER_STEPS, *(max(profile.range, profile.speed) for profile in play.fielded)])
    return min(longest, math.ceil(math.hypot(play.skirmish.table.width, play.skirmish.table.height)))
