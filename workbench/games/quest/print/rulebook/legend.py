"""This module writes the legend of the map, with what each kind of cell does in this design."""

from dataclasses import replace

from engine.quest.layout import HOME_SYMBOLS, PORTAL_SYMBOLS
from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.rulebook.race import is_plain_race, kinds_to_explain
from workbench.games.quest.print.thing_words import cell_rules
from workbench.model.wording import capitalised
from workbench.printing.rulebook import Legend, Section, section, sentences_of
from workbench.views.board.markings import CHUTE, GOAL, LADDER, RAILWAY, WAY_OUT
from workbench.views.board.picture import key_symbols


def legend(play: InPrint) -> Section:
    """Write the map's legend. A symbol whose rule is out of play is shown as the plain ground that it is."""
    say, layout, symbols = play.say, play.layout, play.legend
    shown = {layout.symbols[spot] for spot in layout.in_play("".join(each.char for each in symbols))}
    homes, gates = (sorted(shown & set(chars)) for chars in (HOME_SYMBOLS, PORTAL_SYMBOLS))
    plain = say("Plain ground in this game.")
    station = say("Board the train here.") if play.railway else say("A walk may end here early.")
    portal = sentences_of(
        say("Draw a portal card."), play.worlds and say("In another world, go back to the portal with the same letter.")
    )
    words = {
        ".": (say("Ground"), say("Open land that anyone can walk on.")),
        "=": (say("Bridge"), say("Anyone can walk on it.")),
        "x": (say("Cache"), say("End a walk exactly here to draw a card.")),
        "$": (
            say("{Shop}"),
            say("The {goose} trades here, and sells the secret.") if play.secret else say("The {goose} trades here."),
        ),
        "T": (say("Station"), station if play.stations else plain),
        "C": (say("City"), say("Two heroes in the same city may agree to a duel.") if play.duels else plain),
        "J": (say("Jail"), say("Arrested heroes wait here. Plain ground to the others.") if play.arrests else plain),
        **{home: (say("Home"), _home_words(play, len(homes))) for home in homes[:1]},
        **{gate: (say("Portal"), portal if play.portals else plain) for gate in gates[:1]},
    }
    for kind in kinds_to_explain(play):
        rules = sentences_of(*cell_rules(play, kind), play.look("cells", kind.id).for_people)
        words[kind.symbol] = (capitalised(say.name(kind.name)), rules)
    words = {char: each for char, each in words.items() if char in shown} | {
        LADDER.char: (say("Ladder"), say("A link from its foot to its top.")),
        CHUTE.char: (say("Chute"), say("A link from its hole to its arrow's head.")),
        WAY_OUT.char: (say("Link"), say("It leads off this board. The list of links says where.")),
        GOAL.char: (say("Goal"), say("Reach it to win.")),
        RAILWAY.char: (say("Railway"), say("It joins neighbouring stations, and has no effect on a walk.")),
    }
    drawn = key_symbols(layout.maps[:-1] if play.worlds else layout.maps[:1], symbols)
    listed = [replace(each, name=words[each.char][0], help=words[each.char][1]) for each in drawn if each.char in words]
    return section(
        say("The map"),
        Legend(tuple(listed)),
        not is_plain_race(play) and say("Cells are named by column and row: C7 is in column C and row 7."),
    )


def _home_words(play: InPrint, painted: int) -> str:
    say = play.say
    lived_in = 1 if play.is_on("start.shared_home") else play.number("game.players")
    return sentences_of(
        say("You start in yours.") if lived_in > 1 else say("Everyone starts in home 1."),
        painted > 1 and say("All others are closed to you."),
        painted > lived_in and say("Nobody lives in the spare ones."),
    )
