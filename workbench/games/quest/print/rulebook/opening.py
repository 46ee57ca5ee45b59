"""This module writes the rulebook's goal, contents, set-up and turn."""

from engine.quest.things import Goal
from workbench.games.quest.print.card_faces import decks
from workbench.games.quest.print.in_print import InPrint
from workbench.games.quest.print.thing_words import goal_words, hero_rules
from workbench.printing.rulebook import Section, listing, paragraph, present, section, sentences_of


def goal(play: InPrint) -> Section:
    """Write the section on how a game is won, and when it ends without a winner."""
    say, goals = play.say, play.quest.goals
    kinds = {goal.kind for goal in goals}
    is_search = goals == (Goal("bring", 1, "handbook"),) and play.caches
    keeps_through_knockout = any(goal.kind == "bring" and goal.subject != "handbook" for goal in goals)
    return section(
        say("How to win"),
        is_search and _search(play),
        len(goals) == 1 and not is_search and goal_words(play, goals[0]),
        len(goals) > 1 and say("You win as soon as you have done any one of these:"),
        len(goals) > 1 and listing(*(goal_words(play, each) for each in goals)),
        sentences_of(
            "reach" in kinds and say("To reach a cell you must stop on it or be put there. Passing it is not enough."),
            "most_gems" in kinds and play.rivals and say("If the leaders are level, play on, a round at a time."),
            keeps_through_knockout
            and play.knockouts
            and say("If a knockout sent you home, you must leave and come back to bring anything."),
            play.rivals
            and bool(kinds & {"have_gems", "reach"})
            and bool(play.whos or play.words & {"swap"})
            and say("If several win at once, the winner is the first of them from the player whose turn it is."),
        ),
        sentences_of(
            say("If nobody has won after {n:rounds}, the game ends with no winner.", n=play.number("game.max_rounds")),
            say("A round is one turn for each player."),
        ),
    )


def _search(play: InPrint) -> str:
    say = play.say
    return sentences_of(
        say("The {handbook} is lost in one of the caches that dot the land."),
        say("Visit the {goose}'s {shop}, then search the caches until it turns up.")
        if play.needs_shop_visit
        else say("Search the caches until it turns up."),
        say("The moment you stand in your own home with the {handbook}, you win."),
        (play.shots or play.robbery) and say("Take care on the way back: the others can take it from you."),
    )


def needs(play: InPrint) -> str:
    """List what players must find for themselves."""
    say, sides, count = play.say, play.number("move.die"), play.number("move.dice")
    others = set(play.amount_dice)
    if play.shots or play.robbery or play.arena or "roll" in play.forks:
        others.add(6)
    dice = [(sides, count), *((each, 1) for each in sorted(others - {sides}))]
    return say.listed(
        present(
            *(say.plural("{n} die with {sides} sides", "{n} dice with {sides} sides", n, sides=of) for of, n in dice),
            say("a pencil and paper"),
        )
    )


def contents(play: InPrint) -> Section:
    """Write the list of what the players need."""
    say, worlds = play.say, len(play.design.maps) - 1
    boards = present(
        say("The board"),
        play.worlds and say.plural("{n} other world", "{n} other worlds", worlds),
        play.arena and say("the arena"),
    )
    return section(
        say("What you need"),
        listing(
            say.listed(boards) + ".",
            " ".join(f"{deck.name}: {deck.size}." for deck in decks(play.design)),
            sentences_of(
                say("A token for each hero."),
                play.wanted and say("Its black-and-white side shows that the hero is wanted."),
            ),
            sentences_of(
                play.gems and say("{Gems}, which are money."),
                play.tears
                and not say.own_word("tears")
                and say.meaning("not renamed", "Cyclops tears, which are health."),
                play.tears and bool(say.own_word("tears")) and say("{Tears}, which are health."),
                (play.gems or play.tears) and say("Each token counts as the number on it."),
            ),
            play.caches
            and say.plural("{n} marker for an empty cache.", "{n} markers for empty caches.", len(play.layout.caches)),
            say("From home: {things}.", things=needs(play)),
        ),
    )


def set_up(play: InPrint) -> Section:
    """Write the steps that come before the first turn."""
    say, heroes = play.say, play.quest.heroes
    homes = [str(seat + 1) for seat in range(play.number("game.players"))]
    is_shared = play.is_on("start.shared_home") or not play.rivals
    purse = present(
        play.gems and say("{n:gems}", n=play.number("start.gems")),
        play.tears and say("{n:tears}", n=play.number("start.tears")),
    )
    has_own_purse = any(hero.gems is not None or hero.tears is not None for hero in heroes)
    shuffled = present(
        play.caches and say("the cache cards"),
        play.portals and say("the portal cards"),
        play.opponents and say("the opponent cards"),
    )
    return section(
        say("Setting up"),
        listing(
            sentences_of(
                not is_shared and say("Share out homes {numbers}.", numbers=say.listed(homes)),
                is_shared and say("Home 1 is everyone's home."),
                say("Deal each player a hero card, and put that hero's token in their home."),
                play.wanted and say("Its coloured side is up."),
                not has_own_purse
                and not any(hero_rules(play, hero) for hero in heroes)
                and say("All heroes play alike."),
            ),
            bool(purse)
            and sentences_of(
                say("Give everyone {purse}, unless their hero's card says otherwise.", purse=say.listed(purse))
                if has_own_purse
                else say("Give everyone {purse}.", purse=say.listed(purse)),
                say("The rest make up the bank, which never runs out."),
            ),
            any(hero.items for hero in heroes)
            and say("Give out the starting items that the heroes' cards name, and put the other starting items away."),
            len(shuffled) == 1 and say("Shuffle {decks}, and put them face down.", decks=shuffled[0]),
            len(shuffled) > 1 and say("Shuffle {decks}, and put each deck face down.", decks=say.listed(shuffled)),
            any(play.item(item).stock for item in play.items)
            and (
                say("Lay the {shop} cards face up beside the board.")
                if play.shop
                else say("Lay the item cards face up beside the board.")
            ),
            play.rivals and _turn_order(play),
            numbered=True,
        ),
    )


def _turn_order(play: InPrint) -> str:
    say, first = play.say, play.number("game.first")
    if not play.is_on("start.shared_home"):
        return sentences_of(
            say("Home {n} plays first.", n=first) if first else say("Draw lots for who plays first."),
            say("Turns then go round in the order of the homes' numbers."),
        )
    return sentences_of(
        say("Number the players. Player {n} plays first.", n=first) if first else say("Draw lots for who plays first."),
        say("Turns then go round the table."),
    )


def turn(play: InPrint) -> Section:
    """Write the section on what a hero may do in a turn."""
    say, must_act = play.say, play.is_on("turn.must_act")
    has_choice = play.shots or play.robbery
    move = say("walk, or take the train.") if play.railway else say("roll and walk.")
    return section(
        say("Your turn"),
        has_choice
        and sentences_of(
            say("You may do each of these once, in any order."),
            say("You must do at least one.") if must_act else say("You may also do nothing at all."),
        ),
        has_choice
        and listing(
            paragraph(say("Move:"), move),
            play.shots and paragraph(say.meaning("before “a hero”", "Shoot"), say("a hero in range of your weapon.")),
            play.robbery and paragraph(say("Rob"), say("a hero next to you.")),
            play.arrests and paragraph(say("Arrest"), say("a wanted hero next to you.")),
        ),
        not has_choice and paragraph(say("Move:"), move, not must_act and say("You may also do nothing at all.")),
        sentences_of(
            play.shop
            and say("While you are in the {shop} you may also trade as much as you like, before or after moving."),
            play.shop and must_act and say("Trading alone is not enough for a turn."),
            play.duels and say("In a city you may call a duel."),
            (has_choice or play.shop or play.duels or "used" in play.whens)
            and say("Once you have rolled to move, finish the move before anything else."),
        ),
        ("skip" in play.words or play.knockouts or play.arrests)
        and paragraph(
            say("Missed turns"),
            say("do not add up. If you are told to miss some while you still owe others, miss the larger number."),
        ),
    )
