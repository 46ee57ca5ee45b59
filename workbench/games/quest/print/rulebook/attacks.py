"""This module writes the rulebook's section on shots, knockouts, robbery and arrest."""

from engine.quest.rules.combat import loot_from
from workbench.games.quest.print.in_print import InPrint
from workbench.model.language.voice import message
from workbench.printing.rulebook import Example, Paragraph, Section, paragraph, present, section, sentences_of

_TIES = {
    "reroll": message("On a tie, both roll again."),
    "defender": message("The defender wins a tie."),
    "attacker": message("The attacker wins a tie."),
}


def contest_words(play: InPrint) -> str:
    """Say how a contest is rolled, and who wins a tie."""
    say = play.say
    return sentences_of(
        say("The attacker and the defender each roll a six-sided die, and the higher wins."),
        any(each.attack or each.defence for each in play.bonuses) and say("Each adds all the bonuses on their cards."),
        say(_TIES[str(play.quest.rules["contest.ties"])]),
    )


def loot_words(play: InPrint) -> str:
    """Say what a robber takes."""
    say, percent = play.say, play.number("robbery.percent")
    shares = {
        0: say("If you win, take none of their {gems}."),
        50: say("If you win, take half their {gems} (rounded down)."),
        100: say("If you win, take all their {gems}."),
    }
    share = shares.get(percent) or say("If you win, take {n}% of their {gems} (rounded down).", n=percent)
    return sentences_of(share, _other_loot(play))


def _other_loot(play: InPrint) -> str:
    say = play.say
    names = [play.item_name(item) for item in play.items if play.item(item).loot and item != "handbook"]
    return sentences_of(
        play.handbook and say("If they have the {handbook}, take that too."),
        bool(names) and say("Also take one of each of these that they have: {items}.", items=", ".join(names)),
    )


def arrest_words(play: InPrint) -> str:
    """Say what comes of an arrest that succeeds."""
    say, reward, turns = play.say, play.number("arrest.reward"), play.number("arrest.skip")
    return sentences_of(
        say("If you win, the bank pays you {n:gems}.", n=reward) if reward else say("If you win, there is no reward."),
        say("The prisoner is no longer wanted."),
        bool(play.firearms) and say("They give up every firearm, and keep all else."),
        play.jail and say("They go to the jail at {cell}.", cell=play.cell_words(play.layout.cells[play.layout.jail])),
        turns > 0 and say("They miss {n:turns}.", n=turns),
    )


def waking_words(play: InPrint) -> str:
    """Say where and how a hero comes round after a knockout."""
    say, turns = play.say, play.number("knockout.skip")
    return sentences_of(
        say("If you lose your last {tear}, you wake at home with {n:tears}.", n=play.number("knockout.tears")),
        turns > 0 and say("You miss {n:turns}.", n=turns),
    )


def attacks(play: InPrint) -> Section:
    """Write the section on shooting, knockouts, robbing and arresting."""
    say, has_attacks = play.say, play.shots or play.robbery
    firearms = ", ".join(map(play.item_name, play.firearms))
    return section(
        say("Attacks") if has_attacks else say("Running out of {tears}"),
        has_attacks
        and sentences_of(
            say("Every attack is a contest."),
            contest_words(play),
            say("A hero who is {shelters} can neither attack nor be attacked.", shelters=play.shelters),
        ),
        play.shots and _shooting(play),
        play.knockouts and _knockout(play),
        play.robbery
        and paragraph(
            say("Robbing."),
            say("Pick a hero one step from you along a row or column."),
            loot_words(play),
            play.wanted and say("You become wanted."),
            say("If you lose, your turn ends at once."),
        ),
        play.robbery
        and Example(
            say(
                "Ann robs Ben, who has {all:gems}. She rolls 5 and he rolls 2, so she takes {n:gems}.",
                all=9,
                n=loot_from(9, play.number("robbery.percent")),
            )
        ),
        play.wanted
        and paragraph(
            say("Wanted."),
            say("Turn your token to its black-and-white side."),
            play.arrests and say("You can now be arrested, and cannot arrest anyone."),
            say("If every hero is wanted at the same time, all turn their tokens back."),
        ),
        play.arrests
        and paragraph(
            say("Arresting."),
            say("Pick a wanted hero one step from you along a row or column."),
            say("If you lose, your turn ends at once."),
            arrest_words(play),
            bool(firearms) and say("The firearms are: {items}.", items=firearms),
        ),
    )


def _shooting(play: InPrint) -> Paragraph:
    say = play.say
    walls = present(
        *(say.name(kind.name) for kind in play.cell_kinds if kind.blocked and not kind.open_to_shots),
        say("home"),
        play.shop and say("{shop}"),
    )
    return paragraph(
        say("Shooting."),
        say("Pick a hero in your row or column, but not on your own cell, within the range of a weapon of yours."),
        say("Only these block a shot: {cells}.", cells=", ".join(walls)),
        say("If you win, the target rolls a six-sided die and loses that many {tears}."),
        any(each.damage for each in play.bonuses) and say("Of your weapons that reach, use the one that hurts most."),
        any(each.armour for each in play.bonuses) and say("A hit that armour brings down to 0 is still a hit."),
        play.wanted and say("You become wanted."),
        say("If you lose, nothing happens."),
    )


def _knockout(play: InPrint) -> Paragraph:
    say, by_effects = play.say, "lose_tears" in play.words
    loot = [play.item_name(item) for item in play.items if play.item(item).loot or item == "handbook"]
    return paragraph(
        say("Knockouts."),
        waking_words(play),
        play.shots and play.gems and say("A hero who shot you takes all your {gems}."),
        play.shots
        and bool(loot)
        and say("The shooter takes one of each of these that you have: {items}.", items=", ".join(loot)),
        by_effects
        and say("If a card, a cell or a power did it, the rest of that rule leaves you out, and your turn ends."),
        by_effects and play.gems and say("Your {gems} then go to the bank."),
        by_effects and play.handbook and say("The {handbook}, if you had it, is then shuffled into the cache deck."),
        "crown" in play.items and say("You lose every {item} that you have.", item=play.item_name("crown")),
        bool(play.items) and say("You keep your other items."),
        play.wanted and say("If you were wanted, you still are."),
    )
