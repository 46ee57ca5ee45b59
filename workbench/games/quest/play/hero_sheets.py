"""This module makes the sheet of a hero or an opponent: what they own, their power, and their bonuses."""

from collections.abc import Iterator

from engine.abilities.program import first_sentence
from engine.quest.movement.movement import crosses_of, may_add_of, steps_of
from engine.quest.numbering import FIRST_CELL, PLAIN_HERO
from engine.quest.state import OPPONENT
from engine.quest.words import When
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.play.position import InfoSheet


def hero_sheet(state: QuestInProgress, seat: int) -> InfoSheet:
    """Return the sheet of a player's hero, without what the design makes no use of."""
    naming, say, hero = state.naming, state.naming.say, state.game.heroes[seat]
    is_renamed = hero.thing != PLAIN_HERO and naming.things[hero.thing].name != state.name(seat)
    items = [naming.goods(item, count) for item, count in enumerate(hero.items) if count]
    rows = [
        (say("Hero"), naming.title(hero.thing) if is_renamed else ""),
        (say("{Gems}"), f"{hero.gems:,}" if naming.in_play.gems else ""),
        (say("{Tears}"), str(hero.tears) if naming.in_play.tears else ""),
        (say.meaning("where a hero stands", "At"), naming.place(hero.at)),
        (say("Items"), ", ".join(items)),
        (say("Bonuses"), ", ".join(_bonuses(state, seat))),
        (say("Power"), _rules(state, seat, hero.thing)),
        *((naming.title(item), _rules(state, seat, item)) for item in state.bearers(seat)[1:]),
        ("", ", ".join(_notes(state, seat))),
    ]
    return InfoSheet(state.title(seat), tuple(row for row in rows if row[1]), side=seat)


def opponent_sheet(state: QuestInProgress) -> InfoSheet:
    """Return the sheet of the War King's fighter."""
    say, fighter = state.naming.say, state.game.heroes[OPPONENT]
    rows = [
        (say("{Tears}"), str(fighter.tears)),
        (say("Bonuses"), ", ".join(_bonuses(state, OPPONENT))),
        (say("Reward"), " ".join(map(state.naming.rule, state.naming.things[fighter.thing].does))),
    ]
    return InfoSheet(state.title(OPPONENT), tuple(row for row in rows if row[1]), side=OPPONENT)


def _bonuses(state: QuestInProgress, seat: int) -> Iterator[str]:
    """Yield what all a hero's things come to together."""
    naming, say, hero = state.naming, state.naming.say, state.game.heroes[seat]
    kinds = [FIRST_CELL + kind for kind in range(len(naming.quest.cell_kinds)) if crosses_of(hero.movement) >> kind & 1]
    damage = hero.damage + (state.game.rules.damages[hero.weapon] if hero.weapon >= 0 else 0)
    if steps := steps_of(hero.movement):
        yield say("{count:+steps}", count=steps)
    if added := may_add_of(hero.movement):
        yield say("may add {count:steps}", count=added)
    if kinds:
        yield say("crosses {kinds}", kinds=naming.listed(kinds))
    if hero.attack:
        yield say("attack {count:+}", count=hero.attack)
    if hero.defence:
        yield say("defence {count:+}", count=hero.defence)
    if hero.armour:
        yield say("armour {count}", count=hero.armour)
    if hero.reach:
        yield say("range {count}", count=hero.reach)
    if damage:
        yield say("damage {count:+}", count=damage)


def _rules(state: QuestInProgress, seat: int, thing: int) -> str:
    """Word a thing's sentences, and mark those that fire once a game and have done so."""
    say, program = state.naming.say, state.program
    numbers = range(first_sentence(program, thing, 0), first_sentence(program, thing, len(When)))
    spent = {program.place[number] for number in numbers if state.game.spent[program.once[number]] >> seat & 1}
    texts = map(state.naming.rule, state.naming.things[thing].does)
    return " ".join(say("{rule} (Used up.)", rule=text) if place in spent else text for place, text in enumerate(texts))


def _notes(state: QuestInProgress, seat: int) -> Iterator[str]:
    say, game, hero = state.naming.say, state.game, state.game.heroes[seat]
    notes = {
        say("wanted"): hero.wanted,
        say("in jail"): hero.jailed,
        say("skips {count:turns}", count=hero.skips): hero.skips > 0,
        say("plays again"): game.plays_again and seat == game.seat,
        say("knows the secret"): hero.knows_secret,
        say("has not been to the {shop}"): not hero.shopped and game.rules.caches_need_shop_visit and game.full_caches,
        say("must leave home and come back to win"): hero.sent_home and _holds_enough(state, seat),
    }
    return (note for note, holds in notes.items() if holds)


def _holds_enough(state: QuestInProgress, seat: int) -> bool:
    held = state.item_ids(seat)
    return any(goal.kind == "bring" and held.count(goal.subject) >= goal.count for goal in state.layout.quest.goals)
