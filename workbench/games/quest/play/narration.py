"""This module tells the quest's log in plain sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.common.log import LogEntry
from engine.quest.components import ITEM_NAMES, TEAR, Quest
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE
from engine.quest.movement.moves import NEEDS_ADDED_STEPS, NEEDS_CROSSING
from engine.quest.state import NOBODY, OPPONENT
from workbench.model.wording import counted

_HOW_GAINED = {
    Gained.FOUND: ("finds the handbook!", "Q7.2"),
    Gained.SECRET: ("finds the handbook where the Goose said it was!", "Q6.4"),
    Gained.ROBBED: ("steals the handbook from {other}!", "Q9.1"),
    Gained.SHOT: ("takes the handbook from {other}!", "Q8.4"),
}
_MEANS = {0: "", NEEDS_ADDED_STEPS: " on the elephant", NEEDS_CROSSING: " by canoe"}
_MEANS[NEEDS_ADDED_STEPS | NEEDS_CROSSING] = " with elephant and canoe"


def goods(item: int, count: int = 1) -> str:
    """Name an item, or some tears, for a sentence: "a canoe", "3 tears"."""
    if item == TEAR:
        return counted(count, "tear")
    name = ITEM_NAMES[item]
    if count > 1:
        return f"{name} × {count}"
    return name if name.startswith(("Finn", "Billy")) else f"the {name}" if "'s" in name else f"a {name}"


def _change(amount: int, noun: str) -> str:
    if not amount:
        return f"has no {noun}s to gain or lose"
    return f"{'gains' if amount > 0 else 'loses'} {counted(abs(amount), noun)}"


@dataclass(frozen=True)
class Narrator:
    """A `Narrator` puts log entries into words, with the names of one game's heroes and places."""

    quest: Quest
    heroes: Sequence[str]
    place: Callable[[int], str]
    #: The War King's fighter, if one is in the arena.
    opponent: str = ""
    #: Whether the fight whose bets are being settled was void.
    void: bool = False

    def name(self, seat: int) -> str:
        """Return the name of the hero or opponent in a seat, or nothing for `NOBODY`."""
        return self.opponent if seat == OPPONENT else self.heroes[seat] if seat != NOBODY else ""

    def tell(self, entry: LogEntry) -> tuple[str, str]:
        """Return the sentence for an entry, and the clause of the rules behind it."""
        return self._moves(entry) or self._finds(entry) or self._attacks(entry) or self._fights(entry)

    def _moves(self, entry: LogEntry) -> tuple[str, str] | None:
        who, a, b, c, place = self.name(entry.who), entry.a, entry.b, entry.c, self.place
        match entry.event:
            case Event.TURN_BEGAN:
                return f"Round {a}: it is {who}'s turn.", "Q1.2"
            case Event.TURN_ENDED:
                return f"{who}'s turn is over.", "Q2.1"
            case Event.PASSED_OVER:
                return f"{who} skips {counted(a, 'turn')}.", "Q2.3"
            case Event.WON:
                return f"{who} is home with the handbook, and wins!", "Q1.3"
            case Event.UNFINISHED:
                return f"Nobody has won after {counted(a, 'round')}: the game is unfinished.", "Q1.4"
            case Event.ROLLED:
                return f"{who} rolls {a}.", "Q3.1"
            case Event.WALKED:
                return f"{who} walks from {place(a)} to {place(b)}{_MEANS[c]}.", "Q3.1"
            case Event.STAYED:
                return f"{who} {'cannot move, and stays' if b else 'stays'} at {place(a)}.", "Q3.2" if b else "Q3.3"
            case Event.SWAM:
                return f"{who} had to swim, and loses {counted(a, 'tear')}.", "Q3.8"
            case Event.BOARDED:
                fare = "with a ticket" if b else f"for {counted(c, 'gem')}"
                return f"{who} boards the train {fare}, and rolls {a}.", "Q4.1"
            case Event.RODE:
                return f"{who} rides from {place(a)} to {place(b)}.", "Q4.2"
            case Event.PORTAL_CARD:
                card = self.quest.portal_cards[a]
                return f"{who} draws the portal card “{card.name}”, and lands at {place(b)}.", "Q5.1"
            case Event.CAME_BACK:
                return f"{who} comes back through the portal at {place(a)}.", "Q5.2"
            case Event.SENT:
                return f"{who} is sent to {place(a)}.", "Q10.3" if b else "Q7.4"
        return None

    def _finds(self, entry: LogEntry) -> tuple[str, str] | None:
        who, a, b, c = self.name(entry.who), entry.a, entry.b, entry.c
        match entry.event:
            case Event.FIRST_SHOP_VISIT:
                return f"{who} hears of the handbook in the shop.", "Q7.1"
            case Event.BOUGHT:
                return f"{who} buys {goods(a, b)} for {counted(c, 'gem')}.", "Q6.2"
            case Event.SOLD:
                return f"{who} sells {goods(a, b)} for {counted(c, 'gem')}.", "Q6.2"
            case Event.BOUGHT_SECRET:
                return f"{who} pays the Goose {counted(a, 'gem')}, and learns where the handbook is.", "Q6.4"
            case Event.CACHE_STAYS_SHUT:
                return f"The cache stays shut: {who} has not been to the shop.", "Q7.1"
            case Event.CACHE_OPENED:
                return f"{who} opens the cache at {self.place(a)}.", "Q7.1"
            case Event.CARD_DRAWN:
                return f"The card is “{self.quest.cards[a].name}”.", "Q7.1"
            case Event.DECK_EMPTY:
                return "The deck is empty.", "Q7.4"
            case Event.NO_EFFECT:
                return "It has no effect.", "Q7.4"
            case Event.FOUND:
                return f"{who} keeps {goods(a)}.", "Q7.2"
            case Event.LOST:
                return f"{who} loses {goods(a, b)}.", "Q6.2"
            case Event.GEMS_CHANGED:
                return f"{who} {_change(a, 'gem')}.", "Q7.4"
            case Event.TEARS_CHANGED:
                return f"{who} {_change(a, 'tear')}.", "Q7.4"
            case Event.MUST_SKIP:
                return f"{who} must skip {counted(a, 'turn')}.", "Q2.3"
            case Event.REFILLED:
                return "That was the last cache: the deck is shuffled, and all are full again.", "Q7.3"
            case Event.GOT_HANDBOOK:
                text, clause = _HOW_GAINED[Gained(a)]
                return f"{who} {text.format(other=self.name(b))}", clause
        return None

    def _attacks(self, entry: LogEntry) -> tuple[str, str] | None:
        who, a, b, c, name = self.name(entry.who), entry.a, entry.b, entry.c, self.name
        match entry.event:
            case Event.CONTEST:
                return f"{who} rolls {b} against {name(a)}'s {c}.", "Q8.1"
            case Event.MISSED | Event.HIT:
                shot = f"{who} shoots at {name(a)}" + ("" if b == NOWHERE else f" with {goods(b)}")
                outcome = f"hits for {counted(c, 'tear')}" if entry.event == Event.HIT else "misses"
                return f"{shot} and {outcome}.", "Q8.2"
            case Event.KNOCKED_OUT:
                taker = "the shop" if a == NOBODY else name(a)
                return f"{who} is knocked out, loses {counted(b, 'gem')} to {taker}, and wakes up at home.", "Q8.4"
            case Event.ROBBERY_FAILED:
                return f"{who} fails to rob {name(a)}.", "Q9.1"
            case Event.ROBBED:
                return f"{who} robs {name(a)} of {counted(b, 'gem')}.", "Q9.1"
            case Event.ARREST_FAILED:
                return f"{who} fails to arrest {name(a)}.", "Q10.1"
            case Event.ARRESTED:
                return f"{who} arrests {name(a)}, and earns {counted(b, 'gem')}.", "Q10.2"
            case Event.WANTED:
                return f"{who} is now wanted.", "Q8.2"
            case Event.PARDON:
                return "Now everyone is wanted, so nobody is.", "Q10.4"
        return None

    def _fights(self, entry: LogEntry) -> tuple[str, str]:
        who, a, b, c, name = self.name(entry.who), entry.a, entry.b, entry.c, self.name
        match entry.event:
            case Event.CHALLENGED:
                return f"{who} calls {name(a)} to a duel.", "Q11.1"
            case Event.REFUSED:
                return f"{who} refuses.", "Q11.1"
            case Event.FIGHT_CALLED if a == OPPONENT:
                opponent = self.quest.opponents[b]
                return f"{who} must fight {opponent.name}, who has {counted(opponent.tears, 'tear')}.", "Q11.1"
            case Event.FIGHT_CALLED:
                return f"{name(a)} agrees to the duel.", "Q11.1"
            case Event.BET:
                return f"{who} stakes {counted(b, 'gem')} on {'themself' if a == entry.who else name(a)}.", "Q11.2"
            case Event.FIGHT_BEGAN:
                return f"Betting is closed. {who} and {name(a)} enter the arena.", "Q11.3"
            case Event.FIGHT_TURN:
                return f"Round {a} of the fight: it is {who}'s turn.", "Q11.3"
            case Event.FIGHT_WON:
                return f"{who} beats {name(a)} in round {b} of the fight.", "Q11.5"
            case Event.FIGHT_VOID:
                return f"The fight is void after {counted(b, 'round')}.", "Q11.5"
            case Event.BET_SETTLED if self.void:
                return f"{who}'s stake of {counted(b, 'gem')} is returned.", "Q11.5"
            case Event.BET_SETTLED if self.quest.rules["arena.duel_pot"] and not self.opponent:
                if not c:
                    return f"{who} loses a stake of {counted(b, 'gem')} to the pot.", "Q11.5"
                won = f"{counted(c - b, 'gem')} of the losing stakes" if c > b else "nothing more"
                return f"{who} gets back a stake of {counted(b, 'gem')}, and {won}.", "Q11.5"
            case Event.BET_SETTLED if c:
                return f"The bank pays {who} {counted(c, 'gem')} for a stake of {b:,}.", "Q11.5"
            case Event.BET_SETTLED:
                return f"{who}'s stake of {counted(b, 'gem')} stays in the bank.", "Q11.5"
        raise ValueError(f"no words for {entry}")
