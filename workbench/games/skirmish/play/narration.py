"""This module tells the skirmish's log in plain sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import dropwhile, zip_longest

from engine.common.decks import NO_CARD
from engine.skirmish.abilities import FIRST_ARTIFACT, FIRST_MAGIC, NO_THING, Trait
from engine.skirmish.events import Cause, Event, Flight, Loss, Outcome
from engine.skirmish.state import NOBODY, Health, Kind
from workbench.games.skirmish.play.in_progress import BattleInProgress, LoggedEvent
from workbench.games.skirmish.play.wording import bonus_words, card_text, distance, goal_text, phase_name
from workbench.model.language.voice import message
from workbench.play.position import Sentence

_OUTCOMES = {Outcome.MISS: message("a miss"), Outcome.WOUND: message("a wound"), Outcome.HIT: message("a hit")}
WOUNDS = {
    Health.LIGHT: message("a light wound"),
    Health.MEDIUM: message("a medium wound"),
    Health.HEAVY: message("a heavy wound"),
}
_FLIGHTS = {
    Flight.STANDS: message("{who} rolls {die}, and cannot get away."),
    Flight.FLEES: message("{who} rolls {die}, and flees."),
    Flight.TRAPPED: message("{who} rolls {die}, and has nowhere to run."),
}
_DEATH_CLAUSES = {Loss.SHOT: "S7.2", Loss.MAGIC: "S7.2", Loss.BURST: "S7.2", Loss.MELEE: "S6.2"}

Told = tuple[str, str]


def narrate(state: BattleInProgress) -> tuple[Sentence, ...]:
    """Tell what the current line brought about. A phase that passes with nothing to do is left out."""
    events, told = state.events, list[Told]()
    for logged, following in zip_longest(events, events[1:]):
        sequel = following.entry.event if following else None
        is_idle = sequel in (Event.PHASE_BEGAN, Event.TURN_BEGAN, Event.HELD, Event.WON)
        if not (logged.entry.event == Event.PHASE_BEGAN and is_idle):
            told += _bonuses_at_work(state, logged)
            told.append(
                _of_a_side(state, logged)
                or _of_a_card(state, logged)
                or _of_a_move(state, logged)
                or _of_an_attack(state, logged, sequel)
                or _of_harm(state, logged)
            )
    return tuple(Sentence(*each) for each in told)


def _bonuses_at_work(state: BattleInProgress, logged: LoggedEvent) -> Iterator[Told]:
    """Name the source of each bonus that bore on a roll."""
    entry, say = logged.entry, state.say
    match entry.event:
        case Event.SHOT:
            used = {entry.who: [Trait.DICE, Trait.RANGE], entry.a: [Trait.ARMOUR]}
        case Event.MELEE:
            used = {entry.who: [Trait.MELEE], entry.a: [Trait.MELEE]}
        case Event.SELECTED:
            used = {entry.who: [Trait.STEPS]}
        case Event.RECOVERED | Event.NOT_HEALED:
            used = {entry.who: [Trait.HEALING]}
        case _:
            return
    for figure, traits in used.items():
        by_source = defaultdict[str, Counter[int]](Counter)
        for each in logged.bonuses:
            if each.figure == figure and each.trait in traits:
                by_source[each.source][each.trait] += each.amount
        listed = [
            say(
                "{bonus} from {source}",
                bonus=say.listed(bonus_words(*each, say) for each in given.items()),
                source=name,
            )
            for name, given in by_source.items()
        ]
        if listed:
            yield say("{who} has {bonuses}.", who=state.name(figure), bonuses=say.listed(listed)), "S10.5"


def _of_a_side(state: BattleInProgress, logged: LoggedEvent) -> Told | None:
    entry, say = logged.entry, state.say
    match entry.event:
        case Event.TURN_BEGAN:
            return say("Round {round}: it is the turn of {army}.", round=entry.a, army=state.army(entry.who)), "S1.3"
        case Event.PHASE_BEGAN:
            return say("The {phase} phase.", phase=phase_name(entry.a, say)), "S2"
        case Event.WON:
            return _of_the_end(state, entry.who, bool(entry.a), entry.b - 1)
        case Event.HELD:
            goal, army = state.game.goals[entry.a], state.army(entry.who)
            cell = state.place(goal.subject)
            if entry.b == 0:
                return say("{army}: nobody holds {cell} now, so the count starts again.", army=army, cell=cell), "S12.1"
            text = say(
                "{army}: {cell} is held for {count:turns} of {all}.",
                army=army,
                cell=cell,
                count=entry.b,
                all=goal.needed,
            )
            return text, "S12.1"
        case Event.ROLLED:
            return say("{army}: a {die} is rolled to move.", army=state.army(entry.who), die=entry.a), "S5.1"
    return None


def _of_the_end(state: BattleInProgress, winner: int, on_points: bool, goal: int) -> Told:
    game, say = state.game, state.say
    outcome = say("it is a draw") if winner == NOBODY else say("victory for {army}", army=state.army(winner))
    if on_points:
        first, second = (side.points for side in game.sides)
        text = message("The round limit is reached at {first:points} to {second}: {outcome}.")
        return say(text, first=first, second=second, outcome=outcome), "S1.4"
    if goal != NOBODY:
        wish = goal_text(state.skirmish, game, goal, say)
        return say("The goal “{goal}” is met: {outcome}!", goal=wish, outcome=outcome), "S12.1"
    if game.is_goal_met:
        return say("Both sides have won at the same moment: it is a draw!"), "S12.1"
    return say("No enemy is left: {outcome}!", outcome=outcome), "S1.4"


def _of_a_card(state: BattleInProgress, logged: LoggedEvent) -> Told | None:
    entry, skirmish, say = logged.entry, state.skirmish, state.say
    match entry.event:
        case Event.MAGIC_ROLLED:
            army = state.army(entry.who)
            if entry.b == 0:
                return say("{army}: a {die} for magic draws nothing.", army=army, die=entry.a), "S4.1"
            return say("{army}: a {die} for magic draws {count:cards}.", army=army, die=entry.a, count=entry.b), "S4.1"
        case Event.CARD_DRAWN:
            from_here = (each.entry.event for each in dropwhile(lambda each: each is not logged, state.events))
            sequel = next((event for event in from_here if event != Event.CARD_DRAWN), None)
            at_start = not state.game.round or sequel == Event.TURN_BEGAN
            return say("{army}: a magic card is drawn.", army=state.army(entry.who)), "S1.1" if at_start else "S4.1"
        case Event.DECK_EMPTY:
            return say("The magic deck is empty."), "S4.2"
        case Event.CAST:
            card, text = skirmish.magic[entry.a], message("{army}: “{card}” is played on {who}: {effect}.")
            army, who = state.army(entry.who), state.name(entry.b)
            return say(text, army=army, card=say.name(card.name), who=who, effect=card_text(card, say)), "S4.2"
        case Event.PICKED:
            name = say.name(skirmish.magic[entry.a].name)
            return say("“{card}” also falls on {who}.", card=name, who=state.name(entry.b)), "S4.2"
        case Event.ARTIFACT_ROLLED:
            army = state.army(entry.who)
            if entry.b == NO_CARD:
                return say("{army}: a {die} for an artifact finds nothing.", army=army, die=entry.a), "S9.1"
            name = say.name(skirmish.artifacts[entry.b].name)
            return say("{army}: a {die} for an artifact finds “{card}”.", army=army, die=entry.a, card=name), "S9.1"
        case Event.ARTIFACT_GIVEN:
            card, who = skirmish.artifacts[entry.a], state.name(entry.who)
            text = say(
                "{who} takes “{card}”: {effect}.", who=who, card=say.name(card.name), effect=card_text(card, say)
            )
            return text, "S9.2"
    return None


def _of_a_move(state: BattleInProgress, logged: LoggedEvent) -> Told | None:
    entry, say = logged.entry, state.say
    who = state.name(entry.who) if entry.who >= 0 else ""
    match entry.event:
        case Event.SELECTED:
            far = distance(state.skirmish, entry.b, say)
            clause = "S5.1" if state.game.figures[entry.who].kind == Kind.WARRIOR else "S8.1"
            if entry.a == 1:
                return say("{who} may move {distance}.", who=who, distance=far), clause
            return say(
                "The group of {who}, {size} strong, may move {distance}.", who=who, size=entry.a, distance=far
            ), clause
        case Event.LEFT_BEHIND:
            return say("{who} stays behind.", who=who), "S5.3"
        case Event.LEDGE_ROLLED:
            if entry.b:
                return say("The ledge: a {die}, so one warrior falls.", die=entry.a), "S5.4"
            return say("The ledge: a {die}, so nobody falls.", die=entry.a), "S5.4"
        case Event.MOVED:
            text = _MOVES[entry.c > 1, entry.a != entry.b]
            clause = "S5.2" if state.game.figures[entry.who].kind == Kind.WARRIOR else "S8.2"
            return say(text, who=who, start=state.place(entry.a), end=state.place(entry.b)), clause
        case Event.JOINED:
            return say("They are now a group of {size}.", size=entry.b), "S5.3"
        case Event.ARRIVED:
            cell = state.place(entry.a)
            if entry.b == 1:
                return say("{who} arrives at {cell}.", who=who, cell=cell), "S12.2"
            return say(
                "The group of {who}, {size} strong, arrives at {cell}.", who=who, size=entry.b, cell=cell
            ), "S12.2"
        case Event.KEPT_OUT:
            return say("{who} has nowhere to stand, and waits for the next turn.", who=who), "S12.2"
    return None


#: By whether it is a group, and whether it leaves its cell.
_MOVES = {
    (False, False): message("{who} stays at {start}."),
    (False, True): message("{who} moves from {start} to {end}."),
    (True, False): message("The group of {who} stays at {start}."),
    (True, True): message("The group of {who} moves from {start} to {end}."),
}


def _of_an_attack(state: BattleInProgress, logged: LoggedEvent, sequel: int | None) -> Told | None:
    entry, say = logged.entry, state.say
    match entry.event:
        case Event.SHOT | Event.CAUGHT:
            return _of_a_shot(state, logged, sequel)
        case Event.BURST:
            who = state.name(entry.who)
            if entry.a == NO_THING:
                text, clause = message("The blast from {who} catches {caught}."), "S10.4"
            elif entry.a < FIRST_MAGIC:
                text, clause = message("{who} explodes, and catches {caught}."), "S10.7"
            else:
                text, clause = message("The “{card}” of {who} explodes, and catches {caught}."), "S10.7"
            caught = say("{count:units}", count=entry.c) if entry.c else say("nobody else")
            return say(text, who=who, caught=caught, card=_card_name(state, entry.a)), clause
        case Event.MELEE:
            who, foe = state.name(entry.who), state.name(entry.a)
            text = message("Melee: {who} attacks {foe}, {attack} against {defence}. {winner} wins.")
            if entry.b == entry.c:
                text = message("Melee: {who} attacks {foe}, {attack} against {defence}. A tie.")
            winner = who if entry.b > entry.c else foe
            return say(text, who=who, foe=foe, attack=entry.b, defence=entry.c, winner=winner), "S6.1"
        case Event.FLEE_ROLLED:
            clause = "S6.1" if entry.b == Flight.FLEES else "S6.2"
            return say(_FLIGHTS[Flight(entry.b)], who=state.name(entry.who), die=entry.a), clause
    return None


def _of_a_shot(state: BattleInProgress, logged: LoggedEvent, sequel: int | None) -> Told:
    entry, say = logged.entry, state.say
    target, faces, outcome = state.name(entry.a), ", ".join(map(str, logged.dice)), say(_OUTCOMES[Outcome(entry.c)])
    if entry.c == Outcome.WOUND and sequel != Event.WOUNDED:
        is_machine = state.game.figures[entry.a].kind != Kind.WARRIOR
        outcome = say("a wound, which a machine ignores") if is_machine else say("a wound, which its hull stops")
    if not logged.dice:
        return say("The armour of {target} leaves no die to roll.", target=target), "S7.1"
    if entry.event == Event.CAUGHT:
        return say(
            "{target} is caught, and the dice show {faces}: {outcome}.", target=target, faces=faces, outcome=outcome
        ), "S7.1"
    if entry.who == Cause.MAGIC:
        return say(
            "The spell shoots at {target} and rolls {faces}: {outcome}.", target=target, faces=faces, outcome=outcome
        ), "S7.1"
    text = message("{who} shoots at {target} and rolls {faces}: {outcome}.")
    return say(text, who=state.name(entry.who), target=target, faces=faces, outcome=outcome), "S7.1"


def _card_name(state: BattleInProgress, thing: int) -> str:
    """Name the magic card or artifact with this number in the program. A figure's own sentence has no name."""
    if thing >= FIRST_ARTIFACT:
        return state.say.name(state.skirmish.artifacts[thing - FIRST_ARTIFACT].name)
    return state.say.name(state.skirmish.magic[thing - FIRST_MAGIC].name) if thing >= FIRST_MAGIC else ""


def _of_harm(state: BattleInProgress, logged: LoggedEvent) -> Told:
    entry, say = logged.entry, state.say
    who, is_warrior = state.name(entry.who), state.game.figures[entry.who].kind == Kind.WARRIOR
    match entry.event:
        case Event.RECOVERED:
            wound = say(WOUNDS[Health(entry.b)])
            return say("{who} rolls {die} on {wound}, and recovers.", who=who, die=entry.a, wound=wound), "S3.1"
        case Event.NOT_HEALED:
            wound = say(WOUNDS[Health(entry.b)])
            return say("{who} rolls {die} on {wound}, and does not recover.", who=who, die=entry.a, wound=wound), "S3.1"
        case Event.NO_ROOM:
            return say("{who} rolls {die}, but has nowhere to stand, and stays wounded.", who=who, die=entry.a), "S1.2"
        case Event.WOUNDED:
            return say("{who} falls with {wound}.", who=who, wound=say(WOUNDS[Health(entry.a)])), "S3.2"
        case Event.DAMAGED:
            text = say("{who} loses a hull point, and has {left} left.", who=who, left=entry.a)
            return text, "S10.2" if is_warrior else "S8.2"
        case Event.REGAINED:
            if card := _card_name(state, entry.b):
                return say(
                    "“{card}” mends {who}, who now has {count:hull}.", card=card, who=who, count=entry.a
                ), "S10.6"
            return say("{who} regains hull, and now has {count:hull}.", who=who, count=entry.a), "S10.6"
        case Event.LOST:
            if is_warrior:
                return say("{who} dies.", who=who), _DEATH_CLAUSES.get(Loss(entry.a), "S3.1")
            return say("{who} is destroyed.", who=who), "S8.2"
    raise ValueError(f"no words for {entry}")
