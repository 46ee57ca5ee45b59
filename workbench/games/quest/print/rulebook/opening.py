"""This module writes the rulebook's goal, contents, set-up and turn, and the map's legend."""

from dataclasses import replace

from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.print.card_faces import decks
from workbench.model.wording import counted
from workbench.printing.rulebook import Legend, Section, listing, paragraph, section, sentences_of, series

ABOUT = section(
    "About this game",
    "Handbook Quest is an unofficial Adventure Time fan work by another author, who has no part in this edition. "
    "Nor have the makers of the cartoon. The wording and the pictures are new, and so are the rules that fill the "
    "gaps in the original.",
)


def goal(play: InPlay) -> Section:
    """Write the section on how a game is won, and when it ends without a winner."""
    return section(
        "How to win",
        sentences_of(
            "The hero's handbook is lost in one of the caches that dot the land.",
            "Visit the Goose's shop, then search the caches until it turns up."
            if play.is_on("caches.need_shop_visit")
            else "Search the caches until it turns up.",
            "The moment you stand in your own home with the handbook, you win.",
            "Take care on the way back: the others can take it from you.",
        ),
        f"If nobody has won after {counted(play.number('game.max_rounds'), 'round')}, the game ends with no winner. "
        "A round is one turn for each player.",
    )


def contents(play: InPlay) -> Section:
    """Write the list of what the players need."""
    worlds = len(play.design.maps) - 1
    die = play.number("move.die")
    return section(
        "What you need",
        listing(
            series("The board", play.worlds and counted(worlds, "other world"), play.arena and "the arena") + ".",
            series(*(counted(deck.size, deck.name.lower().removesuffix("s")) for deck in decks(play.design))) + ".",
            "A token for each hero. Its black-and-white side shows that the hero is wanted.",
            "Gems, which are money, and cyclops tears, which are health. Each counts as the number on it.",
            f"{counted(len(play.layout.caches), 'marker')} for empty caches.",
            "From home: "
            + ("a six-sided die" if die == 6 else f"a die with {die} sides for moving, a six-sided die for all else")
            + ", a pencil and paper.",
        ),
    )


def set_up(play: InPlay) -> Section:
    """Write the steps that come before the first turn."""
    players, first = play.number("game.players"), play.number("game.first")
    shuffled = series("the cache cards", play.portals and "the portal cards", play.opponents and "the opponent cards")
    return section(
        "Setting up",
        listing(
            f"Share out homes {series(*map(str, range(1, players + 1)))}. Deal each player a hero card, and put that "
            "hero's token in their home, colour side up. All heroes play alike.",
            f"Give everyone {counted(play.number('start.gems'), 'gem')} and "
            f"{counted(play.number('start.tears'), 'tear')}. The rest make up the bank, which never runs out.",
            f"Shuffle {shuffled}, and put {'each deck' if play.portals or play.opponents else 'them'} face down.",
            any(map(play.stock, play.items)) and "Lay the shop cards face up beside the board.",
            (f"Home {first} plays first." if first else "Draw lots for who plays first.")
            + " Turns then go round in the order of the homes' numbers.",
            numbered=True,
        ),
    )


def turn(play: InPlay) -> Section:
    """Write the section on what a hero may do in a turn."""
    return section(
        "Your turn",
        sentences_of(
            "You may do each of these once, in any order.",
            "You must do at least one." if play.is_on("turn.must_act") else "You may also do nothing at all.",
        ),
        listing(
            paragraph("Move:", "walk, or take the train." if play.railway else "roll and walk."),
            bool(play.weapons) and paragraph("Shoot", "a hero in range of your weapon."),
            paragraph("Rob", "a hero next to you."),
            paragraph("Arrest", "a wanted hero next to you."),
        ),
        sentences_of(
            "While you are in the shop you may also trade as much as you like, before or after moving.",
            play.is_on("turn.must_act") and "Trading alone is not enough for a turn.",
            play.duels and "In a city you may call a duel.",
            "Once you have rolled to move, finish the move before anything else.",
        ),
        paragraph(
            "Missed turns",
            "do not add up. If you are told to miss some while you still owe others, miss the larger number.",
        ),
    )


def legend(play: InPlay) -> Section:
    """Write the map's legend. A symbol whose rule is out of play is shown as the plain ground that it is."""
    layout, players = play.layout, play.number("game.players")
    shown = {layout.symbols[spot] for spot in layout.in_play("".join(each.char for each in play.design.legend))}
    homes, gates = (sorted(shown & set(chars)) for chars in ("1234", "NESW"))
    plain = "Plain ground in this game."
    helps = {
        "#": "Nobody enters it." + (" It stops a shot." if play.weapons else ""),
        "~": river_words(play),
        "=": "Anyone can walk on it.",
        homes[0]: "You start in yours, and win by bringing the handbook there. All others are closed to you."
        + (" Nobody lives in the spare ones." if len(homes) > players else ""),
        "T": "Board the train here." if play.railway else "A walk may end here early." if play.stations else plain,
    }
    names = {homes[0]: "Home"}
    for gate in gates[:1]:
        names[gate] = "Portal"
        way_back = " In another world, go back to the portal with the same letter." if play.worlds else ""
        helps[gate] = f"Draw a portal card.{way_back}" if play.portals else plain
    symbols = (
        replace(each, name=names.get(each.char, each.name), help=helps.get(each.char, each.help))
        for each in play.design.legend
        if each.char in shown - {*homes[1:], *gates[1:]}
    )
    return section("The map", Legend(tuple(symbols)), "Cells are named by column and row: C7 is in column C and row 7.")


def river_words(play: InPlay) -> str:
    """Say who may cross a river, and at what cost."""
    if play.is_on("river.swim"):
        damage = play.number("river.swim_damage")
        if not damage:
            return "Anyone may swim it, at no cost."
        return f"Swimming costs {counted(damage, 'tear')} a walk." + (
            " With a canoe it is free." if "canoe" in play.items else ""
        )
    return "Closed unless you have a canoe." if "canoe" in play.items else "Closed to everyone."
