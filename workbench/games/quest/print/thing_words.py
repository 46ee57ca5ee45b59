"""This module says what the quest's items, heroes, cells and goals do, for both their cards and the rulebook."""

from collections import Counter

from engine.quest.things import Bonuses, CellKind, Goal, HeroCard, ItemKind
from workbench.games.quest.print.in_print import InPrint
from workbench.model.language.voice import message
from workbench.model.wording import so_many
from workbench.printing.rulebook import present, sentences_of

_EXITS = {
    "north": message("One way: a walk leaves it only upwards."),
    "east": message("One way: a walk leaves it only to the right."),
    "south": message("One way: a walk leaves it only downwards."),
    "west": message("One way: a walk leaves it only to the left."),
}


def step_words(play: InPrint, bonuses: Bonuses) -> str:
    """Say how a thing changes the length of a walk."""
    say, steps = play.say, bonuses.steps
    return sentences_of(
        steps > 0 and say("Your walks are {n:steps} longer.", n=steps),
        steps < 0 and say("Your walks are {n:steps} shorter.", n=-steps),
        bonuses.may_add > 0 and say("After you roll to walk, you may add exactly {n:steps}.", n=bonuses.may_add),
    )


def bonus_words(play: InPrint, bonuses: Bonuses) -> str:
    """Say what each of a thing's bonuses does."""
    say, damage, armour = play.say, bonuses.damage, bonuses.armour
    crossed = [kind.name for kind in play.quest.cell_kinds if kind.id in bonuses.crosses]
    is_weapon = bonuses.range > 0
    return sentences_of(
        is_weapon and say("Shoots up to {n:cells} along a row or column.", n=bonuses.range),
        is_weapon and damage > 0 and say("Its hits take an extra {n:tears}.", n=damage),
        is_weapon and damage < 0 and say("Its hits are weaker by {n:tears}.", n=-damage),
        not is_weapon and damage > 0 and say("All your hits take an extra {n:tears}.", n=damage),
        not is_weapon and damage < 0 and say("All your hits are weaker by {n:tears}.", n=-damage),
        step_words(play, bonuses),
        bool(crossed) and say("You walk on {kinds} cells as on ground.", kinds=say.names(crossed)),
        bonuses.attack != 0 and say("{n:+} to your die when you attack.", n=bonuses.attack),
        bonuses.defence != 0 and say("{n:+} to your die when you defend.", n=bonuses.defence),
        armour > 0 and say("Each hit on you is weaker by {n:tears}.", n=armour),
        armour < 0 and say("Each hit on you takes an extra {n:tears}.", n=-armour),
    )


def _has_a_use(play: InPrint, item: ItemKind) -> bool:
    """Tell whether this design has anything for an item to act on: a canoe needs a river, and a sword a target."""
    bonuses = item.bonuses
    return bool(
        item.does
        or play.look("items", item.id).for_people
        or bonuses.steps
        or bonuses.may_add
        or any(kind.id in bonuses.crosses for kind in play.cell_kinds)
        or (play.shots and (bonuses.range or bonuses.damage or bonuses.armour))
        or ((play.shots or play.robbery) and (bonuses.attack or bonuses.defence))
        or any(goal.subject == item.id for goal in play.quest.goals)
        or (item.id == "ticket" and play.railway)
        or (item.id == "crown" and play.shop)
    )


def item_rules(play: InPrint, item: ItemKind) -> list[str]:
    """List what an item does under this design's rules."""
    say = play.say
    goals = [goal.count for goal in play.quest.goals if (goal.kind, goal.subject) == ("bring", item.id)]
    standing = sentences_of(
        goals == [1] and say("Bring it to your home to win."),
        bool(goals) and goals != [1] and say("Bring {n} of these to your home to win.", n=min(goals)),
        bonus_words(play, item.bonuses),
        play.arrests and item.firearm and say("A firearm: you lose it if arrested."),
        play.arrests and item.bonuses.range > 0 and not item.firearm and say("You keep it if arrested."),
        item.id == "ticket" and play.railway and say("Pays for one ride, and is then given back."),
        item.id == "crown" and play.shop and say("A treasure to sell at the {shop}."),
        item.id == "crown" and play.knockouts and say("You lose it if knocked out."),
        item.loot and play.robbery and play.shots and say("Whoever robs you or knocks you out takes it."),
        item.loot and play.robbery and not play.shots and say("A robber takes it from you."),
        item.loot and play.shots and not play.robbery and say("Whoever knocks you out takes it."),
    )
    rules = present(standing, *play.printed(item.does))
    if _has_a_use(play, item):
        return rules
    if item.id in play.named_items:
        return [*rules, say("It does nothing by itself, but other rules ask for it.")]
    if play.shop and item.price:
        return [*rules, say("Of no use in this game, except to sell.")]
    return [*rules, say("Of no use in this game.")]


def hero_rules(play: InPrint, hero: HeroCard) -> list[str]:
    """List a hero's starting items, bonuses and powers."""
    say = play.say
    items = [so_many(play.item_name(item), count) for item, count in Counter(hero.items).items()]
    return present(
        bool(items) and say("Starts with: {items}.", items=", ".join(items)),
        bonus_words(play, hero.bonuses),
        *play.printed(hero.does),
    )


def cell_rules(play: InPrint, kind: CellKind) -> list[str]:
    """List what a kind of cell does, and which items and heroes cross it."""
    say = play.say
    items = [play.item(item).name for item in play.items if kind.id in play.item(item).bonuses.crosses]
    heroes = [hero.name for hero in play.quest.heroes if kind.id in hero.bonuses.crosses]
    effects = (" ".join(play.printed([sentence])) for sentence in kind.does)
    swims = kind.id == "river" and play.is_on("river.swim")
    damage = play.number("river.swim_damage")
    rules = present(
        swims and damage > 0 and say("Swimming costs {n:tears} a walk.", n=damage),
        swims and damage == 0 and say("Anyone may swim it, at no cost."),
        kind.blocked and not swims and (say("Closed.") if items or heroes else say("Nobody enters it.")),
        kind.blocked and not kind.open_to_shots and play.shots and say("It stops a shot."),
        kind.stops and say("Stepping on it ends your walk."),
        bool(kind.exit) and say(_EXITS[kind.exit]),
        *(say("If your walk ends here: {effect}", effect=text) for text in effects),
    )
    if not rules:
        return [] if play.look("cells", kind.id).for_people else [say("Plain ground in this game.")]
    return present(
        *rules,
        bool(items) and say("It is plain ground to whoever has the {items}.", items=say.names(items, either=True)),
        bool(heroes) and say("It is plain ground to {heroes}.", heroes=say.names(heroes)),
    )


def link_rule(play: InPrint) -> str:
    """Say what a link does."""
    return play.say("If your walk ends where a link starts, go at once to its other end.")


def goal_words(play: InPrint, goal: Goal) -> str:
    """Say what a hero must do to meet one goal."""
    say = play.say
    if goal.kind == "have_gems":
        return say("Have {n:gems} or more.", n=goal.count)
    if goal.kind == "most_gems":
        return say("Have the most {gems} after {n:rounds}.", n=goal.count)
    if goal.kind == "reach":
        return say("Reach {place}.", place=play.spot_words(goal.subject))
    if goal.subject == "handbook":
        return say("Bring the {handbook} to your own home.")
    if goal.count == 1:
        return say("Bring the {item} to your own home.", item=play.item_name(goal.subject))
    return say("Bring {n} × {item} to your own home.", n=goal.count, item=play.item_name(goal.subject))
