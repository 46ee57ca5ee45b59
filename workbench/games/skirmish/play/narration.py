"""This module tells the skirmish's log in plain sentences."""

from itertools import dropwhile, zip_longest

from engine.common.decks import NO_CARD
from engine.skirmish.events import Cause, Event, Flight, Loss, Outcome
from engine.skirmish.state import NOBODY, Kind
from workbench.games.skirmish.design.wording import HEALTH_NAMES, PHASE_NAMES, card_words, distance_words
from workbench.games.skirmish.play.in_progress import BattleInProgress, LoggedEvent
from workbench.model.wording import counted
from workbench.play.position import Sentence

_OUTCOMES = {Outcome.MISS: "a miss", Outcome.WOUND: "a wound", Outcome.HIT: "a hit"}
_FLIGHTS = {Flight.STANDS: "cannot get away", Flight.FLEES: "flees", Flight.TRAPPED: "has nowhere to run"}
_DEATH_CLAUSES = {Loss.SHOT: "S7.2", Loss.MAGIC: "S7.2", Loss.MELEE: "S6.2"}


def narrate(state: BattleInProgress) -> tuple[Sentence, ...]:
    """Tell what the current line brought about. A phase that passes with nothing to do is left out."""
    events, sentences = state.events, []
    for logged, following in zip_longest(events, events[1:]):
        is_idle = following and following.entry.event in (Event.PHASE_BEGAN, Event.TURN_BEGAN, Event.WON)
        if not (logged.entry.event == Event.PHASE_BEGAN and is_idle):
            sentences.append(
                Sentence(*(_of_a_side(state, logged) or _of_a_move(state, logged) or _of_a_blow(state, logged)))
            )
    return tuple(sentences)


def _of_a_side(state: BattleInProgress, logged: LoggedEvent) -> tuple[str, str] | None:
    entry, skirmish = logged.entry, state.skirmish
    match entry.event:
        case Event.TURN_BEGAN:
            return f"Round {entry.a}: it is the turn of {state.army(entry.who)}.", "S1.3"
        case Event.PHASE_BEGAN:
            return f"The {PHASE_NAMES[entry.a]} phase.", "S2"
        case Event.WON:
            outcome = "it is a draw" if entry.who == NOBODY else f"victory for {state.army(entry.who)}"
            first, second = state.game.sides
            points = f"{counted(first.points, 'point')} to {second.points:,}"
            text = f"The round limit is reached at {points}: {outcome}." if entry.a else f"No enemy is left: {outcome}!"
            return text, "S1.4"
        case Event.MAGIC_ROLLED:
            cards = counted(entry.b, "card") if entry.b else "nothing"
            return f"{state.army(entry.who)}: a {entry.a} for magic draws {cards}.", "S4.1"
        case Event.CARD_DRAWN:
            from_here = (each.entry.event for each in dropwhile(lambda each: each is not logged, state.events))
            sequel = next((event for event in from_here if event != Event.CARD_DRAWN), None)
            at_start = not state.game.round or sequel == Event.TURN_BEGAN
            return f"{state.army(entry.who)}: a magic card is drawn.", "S1.1" if at_start else "S4.1"
        case Event.DECK_EMPTY:
            return "The magic deck is empty.", "S4.2"
        case Event.CAST:
            card = skirmish.magic[entry.a]
            target = f"at {state.name(entry.b)}" if card.effect == "shot" else f"for the unit of {state.name(entry.b)}"
            return f"{state.army(entry.who)}: “{card.name}” is played, {card_words(card)} {target}.", "S4.2"
        case Event.ROLLED:
            return f"{state.army(entry.who)}: a {entry.a} is rolled to move.", "S5.1"
        case Event.ARTIFACT_ROLLED:
            found = "nothing" if entry.b == NO_CARD else f"“{skirmish.artifacts[entry.b].name}”"
            return f"{state.army(entry.who)}: a {entry.a} for an artifact finds {found}.", "S9.1"
        case Event.ARTIFACT_GIVEN:
            card = skirmish.artifacts[entry.a]
            return f"{state.name(entry.who)} takes “{card.name}”: {card_words(card)}.", "S9.2"
    return None


def _of_a_move(state: BattleInProgress, logged: LoggedEvent) -> tuple[str, str] | None:
    entry = logged.entry
    who = state.name(entry.who) if entry.who >= 0 else ""
    match entry.event:
        case Event.SELECTED:
            unit = who if entry.a == 1 else f"The group of {who}, {entry.a} strong,"
            clause = "S5.1" if state.game.figures[entry.who].kind == Kind.WARRIOR else "S8.1"
            return f"{unit} may move {distance_words(state.skirmish, entry.b)}.", clause
        case Event.LEFT_BEHIND:
            return f"{who} stays behind.", "S5.3"
        case Event.LEDGE_ROLLED:
            return f"The ledge: a {entry.a}, so {'one warrior falls' if entry.b else 'nobody falls'}.", "S5.4"
        case Event.MOVED:
            unit = who if entry.c == 1 else f"The group of {who}"
            start, end = state.place(entry.a), state.place(entry.b)
            way = f"stays at {start}" if entry.a == entry.b else f"moves from {start} to {end}"
            return f"{unit} {way}.", "S5.2" if state.game.figures[entry.who].kind == Kind.WARRIOR else "S8.2"
        case Event.JOINED:
            return f"They are now a group of {entry.b}.", "S5.3"
    return None


def _of_a_blow(state: BattleInProgress, logged: LoggedEvent) -> tuple[str, str]:
    entry = logged.entry
    who = "The spell" if entry.who == Cause.MAGIC else state.name(entry.who)
    match entry.event:
        case Event.RECOVERED | Event.NOT_HEALED:
            result = "recovers" if entry.event == Event.RECOVERED else "does not recover"
            return f"{who} rolls {entry.a} on a {HEALTH_NAMES[entry.b]} wound, and {result}.", "S3.1"
        case Event.NO_ROOM:
            return f"{who} rolls {entry.a}, but has nowhere to stand, and stays wounded.", "S1.2"
        case Event.SHOT:
            faces = ", ".join(map(str, logged.dice))
            shrugged = entry.c == Outcome.WOUND and state.game.figures[entry.a].kind != Kind.WARRIOR
            outcome = _OUTCOMES[Outcome(entry.c)] + (", which a machine ignores" if shrugged else "")
            return f"{who} shoots at {state.name(entry.a)} and rolls {faces}: {outcome}.", "S7.1"
        case Event.MELEE:
            outcome = "A tie" if entry.b == entry.c else f"{who if entry.b > entry.c else state.name(entry.a)} wins"
            return f"Melee: {who} attacks {state.name(entry.a)}, {entry.b} against {entry.c}. {outcome}.", "S6.1"
        case Event.FLEE_ROLLED:
            clause = "S6.1" if entry.b == Flight.FLEES else "S6.2"
            return f"{who} rolls {entry.a}, and {_FLIGHTS[Flight(entry.b)]}.", clause
        case Event.WOUNDED:
            return f"{who} falls with a {HEALTH_NAMES[entry.a]} wound.", "S3.2"
        case Event.DAMAGED:
            return f"{who} loses a hull point, and has {entry.a} left.", "S8.2"
        case Event.LOST:
            if state.game.figures[entry.who].kind != Kind.WARRIOR:
                return f"{who} is destroyed.", "S8.2"
            return f"{who} dies.", _DEATH_CLAUSES.get(Loss(entry.a), "S3.1")
    raise ValueError(f"no words for {entry}")
