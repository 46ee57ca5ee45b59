"""This module writes the rulebook's goal, contents, set-up, turn and army building."""

from collections import Counter

from engine.common.grid import Cell
from engine.skirmish.components import MAX_ARMY
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.print.card_faces import decks
from workbench.games.skirmish.print.in_print import InPrint
from workbench.games.skirmish.print.rulebook.rolls import faces, units_words
from workbench.games.skirmish.print.thing_words import goal_words
from workbench.model.language.voice import Voice
from workbench.printing.rulebook import (
    Listing,
    RulebookTable,
    Section,
    listing,
    paragraph,
    present,
    section,
    sentences_of,
    table,
)


def goal(play: InPrint) -> Section:
    """Write the section on how a battle is won: outright, by an army's own goal, or on points."""
    say = play.say
    return section(
        say("How to win"),
        sentences_of(
            say("Two armies meet, and you command one. You win as soon as the other has no figure left on the table."),
            play.warriors and say("A wounded warrior still counts as a figure."),
            play.reinforcements and say("So does a figure that has yet to arrive."),
        ),
        own_goals(play),
        say(
            "If both are still there after {n:turns} each, add up the points of the figures that remain, at full "
            "value even if they are hurt. The higher total wins, and equal totals draw.",
            n=play.number("game.max_rounds"),
        ),
    )


def own_goals(play: InPrint) -> Listing:
    """List each army's own ways to win."""
    say = play.say
    return listing(
        *(
            paragraph(say("Another way for “{army}” to win:", army=say.name(army.name)), words)
            for army in play.skirmish.armies
            for words in goal_words(play, army)
        )
    )


def needs(say: Voice) -> str:
    """List what players must find for themselves."""
    return say("a handful of six-sided dice, a pencil and paper")


def contents(play: InPrint) -> Section:
    """Write the list of what the players need."""
    say, grid = play.say, play.skirmish.table
    return section(
        say("What you need"),
        listing(
            say("The table, {width:cells} by {height}, and the ruler.", width=grid.width, height=grid.height),
            say.plural(
                "{n} figure token, or your own miniature, and markers for damage.",
                "{n} figure tokens, or your own miniatures, and markers for damage.",
                len(play.recruits),
            ),
            " ".join(f"{deck.name} – {deck.size}." for deck in decks(play.design)),
            say("From home: {things}.", things=needs(say)),
        ),
    )


def set_up(play: InPrint) -> Section:
    """Write the steps that come before the first turn, with the cells where each army starts."""
    say, first, hand = play.say, play.number("game.first"), play.number("magic.start_cards")
    names = [say.name(army.name) for army in play.skirmish.armies]
    choices = (
        say("“{army}” ({n:points})", army=name, n=n) for name, n in zip(names, army_points(play.skirmish), strict=True)
    )
    shuffled = present(play.magic and say("the magic cards"), play.artifacts and say("the artifact cards"))
    return section(
        say("Setting up"),
        listing(
            say(
                "Take an army each: {armies}. Lay its army cards in front of you.",
                armies=say.listed(choices, either=True),
            ),
            sentences_of(
                say("Put your figures on the cells listed below."),
                play.reinforcements
                and say(
                    "Those listed with a round wait beside the table, and arrive as your turn of that round begins."
                ),
            ),
            say("“{army}” plays first.", army=names[first - 1]) if first else say("Draw lots for who plays first."),
            len(shuffled) == 1 and say("Shuffle {decks}, and put them face down.", decks=shuffled[0]),
            len(shuffled) > 1 and say("Shuffle {decks}, and put each deck face down.", decks=say.listed(shuffled)),
            play.magic
            and hand > 0
            and say.plural(
                "Each side draws {n} magic card, the first player first.",
                "Each side draws {n} magic cards, the first player first.",
                hand,
            ),
            numbered=True,
        ),
        *(_deployment(play, side) for side in range(len(names))),
    )


def _deployment(play: InPrint, side: int) -> RulebookTable:
    say = play.say
    places: dict[str, Counter[Cell]] = {}
    for recruit in play.recruits:
        if recruit.side == side:
            name = say.name(play.skirmish.profiles[recruit.profile].name)
            label = say("{figure}, in round {n}", figure=name, n=recruit.arrives) if recruit.arrives else name
            places.setdefault(label, Counter())[recruit.cell] += 1
    return table(
        (say.name(play.skirmish.armies[side].name), say("Starts on")),
        *(
            (name, ", ".join(f"{cell} (×{count})" if count > 1 else str(cell) for cell, count in cells.items()))
            for name, cells in places.items()
        ),
    )


def own_armies(play: InPrint) -> Section:
    """Write how players may build lists of their own, if there is a points limit."""
    say, limit, skirmish = play.say, play.number("army.points"), play.skirmish
    if not limit:
        return section("")
    allowed = (
        paragraph(
            say("“{army}” may take at most:", army=say.name(army.name)),
            ", ".join(
                say("{figure} (any number)", figure=say.name(each.figure))
                if each.most == MAX_ARMY
                else f"{say.name(each.figure)} × {each.most}"
                for each in army.allowed
            )
            + ".",
        )
        for army in skirmish.armies
        if army.allowed
    )
    return section(
        say("Armies of your own"),
        say("You may each build another army, worth at most {n:points}, and set it up on your own side.", n=limit),
        table((say("Figure"), say("Points")), *((say.name(each.name), str(each.cost)) for each in skirmish.profiles)),
        listing(*allowed),
    )


def turn(play: InPrint) -> Section:
    """Write the section on the order of a turn."""
    say = play.say
    return section(
        say("Your turn"),
        say(
            "Play these phases in order, and then the other side takes its turn. You may always decline to move or "
            "shoot. A phase with nothing to do is passed over."
        ),
        phase_list(play),
    )


def phase_list(play: InPrint) -> Listing:
    """List the phases that are in play, with a line for each."""
    say, shooters = play.say, {profile.kind for profile in play.shooters}
    heals, shoot = play.uses("regain_hull"), say("Then it may shoot.")
    return listing(
        (play.reinforcements or heals)
        and paragraph(
            say("Start."),
            heals and say("Do what your cards say for the start of a turn."),
            play.reinforcements and say("Place the figures that arrive in this round."),
        ),
        play.warriors and paragraph(say("Healing."), say("Roll for each of your wounded.")),
        play.magic
        and paragraph(
            say("Magic."), say("Roll for cards, and play any.") if play.draws_magic else say("Play any cards.")
        ),
        play.warriors
        and paragraph(
            say("Manoeuvre."), units_words(play), say("Each rolls and moves."), "warrior" in shooters and shoot
        ),
        play.melee and paragraph(say("Melee."), say("Fight the enemies next to you.")),
        play.guns
        and paragraph(
            say("Guns."),
            say("Each may move by its speed."),
            "gun" in shooters and say.meaning("a gun", "Then it may shoot."),
        ),
        play.dinosaurs
        and paragraph(say("Dinosaurs."), say("Each may roll and move."), "dinosaur" in shooters and shoot),
        play.artifacts
        and paragraph(
            say("Artifact."), say("Draw one if you roll {faces}.", faces=faces(say, play.number("artifacts.find")))
        ),
        numbered=True,
    )
