"""This module tells the quest's log in plain sentences, each with the clause of the rules behind it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.abilities.sentences import Amount
from engine.common.log import LogEntry
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE
from engine.quest.movement.moves import NEEDS_ADDED_STEPS
from engine.quest.numbering import FIRST_CARD, FIRST_CELL, FIRST_HERO, FIRST_OPPONENT, NO_THING, TEAR
from engine.quest.state import NOBODY, OPPONENT
from engine.quest.words import When
from workbench.games.quest.play.naming import Naming
from workbench.model.language.voice import message

Told = tuple[str, str]

_HOW_GAINED = {
    Gained.FOUND: (message("{who} finds the {handbook}!"), "Q7.2"),
    Gained.SECRET: (message("{who} finds the {handbook} where the {goose} said it was!"), "Q6.4"),
    Gained.ROBBED: (message("{who} steals the {handbook} from {other}!"), "Q9.1"),
    Gained.SHOT: (message("{who} takes the {handbook} from {other}!"), "Q8.4"),
}


@dataclass(frozen=True)
class Narrator:
    """A `Narrator` puts one action's log entries into words."""

    naming: Naming
    heroes: Sequence[str]
    #: By seat: the hero's own card and the items that gave bonuses as the action began.
    bearers: Sequence[Sequence[int]]
    #: The War King's fighter, if one is in the arena.
    opponent: str = ""
    #: Whether the fight whose bets are being settled was void.
    void: bool = False
    #: The ids of the blocked kinds of cell that the walk crossed.
    crossed: frozenset[str] = frozenset()

    def name(self, seat: int) -> str:
        """Return the name of the hero or opponent in a seat, or nothing for `NOBODY`."""
        return self.naming.say.name(self.opponent if seat == OPPONENT else self.heroes[seat]) if seat != NOBODY else ""

    def tell(self, entry: LogEntry) -> Told:
        """Return the sentence for an entry, and its clause. The sentence is empty if the next ones say it all."""
        for topic in (self._turns, self._moves, self._finds, self._changes, self._sentences, self._attacks):
            if told := topic(entry):
                return told
        return self._fights(entry)

    def _givers(self, seat: int, bonus: str) -> list[int]:
        return [thing for thing in self.bearers[seat] if getattr(self.naming.bonuses(thing), bonus)]

    def _sources(self, things: Sequence[int]) -> str:
        say = self.naming.say
        return say.listed(
            self.naming.title(thing) if thing < FIRST_HERO else say("their own power") for thing in sorted(set(things))
        )

    def _turns(self, entry: LogEntry) -> Told | None:
        say, who, a = self.naming.say, self.name(entry.who), entry.a
        match entry.event:
            case Event.TURN_BEGAN if entry.b:
                return say("Round {round}: {who} takes an extra turn.", round=a, who=who), "Q12.7"
            case Event.TURN_BEGAN:
                return say("Round {round}: it is {who}'s turn.", round=a, who=who), "Q1.2"
            case Event.TURN_ENDED:
                return "", "Q2.1"
            case Event.PASSED_OVER:
                return say("{who} skips {count:turns}.", who=who, count=a), "Q2.3"
            case Event.WON:
                return self._victory(who, a)
            case Event.UNFINISHED:
                return say("Nobody has won after {count:rounds}: the game is unfinished.", count=a), "Q1.4"
        return None

    def _victory(self, who: str, number: int) -> Told:
        naming, say, goal = self.naming, self.naming.say, self.naming.quest.goals[number]
        match goal.kind:
            case "bring" if goal.subject == "handbook":
                return say("{who} is home with the {handbook}, and wins!", who=who), "Q1.3"
            case "bring":
                goods = naming.goods([item.id for item in naming.quest.items].index(goal.subject), goal.count)
                return say("{who} is home with {item}, and wins!", who=who, item=goods), "Q13.6"
            case "have_gems":
                return say("{who} has reached {count:gems}, and wins!", who=who, count=goal.count), "Q13.6"
            case "reach":
                spot = naming.place(naming.layout.find(goal.subject))
                return say("{who} reaches {spot}, and wins!", who=who, spot=spot), "Q13.6"
        return say("The last round is over. {who} has the most {gems}, and wins!", who=who), "Q13.6"

    def _moves(self, entry: LogEntry) -> Told | None:
        say, place, who, a, b, c = self.naming.say, self.naming.place, self.name(entry.who), entry.a, entry.b, entry.c
        match entry.event:
            case Event.ROLLED if givers := self._givers(entry.who, "steps"):
                steps, things = (
                    max(a + sum(self.naming.bonuses(each).steps for each in givers), 0),
                    self._sources(givers),
                )
                text = message("{who} rolls {roll}, which makes {count:steps} with {things}.")
                return say(text, who=who, roll=a, count=steps, things=things), "Q3.3"
            case Event.ROLLED:
                return say("{who} rolls {roll}.", who=who, roll=a), "Q3.1"
            case Event.WALKED if helpers := self._helpers(entry.who, c):
                text = message("{who} walks from {start} to {end}, thanks to {things}.")
                return say(text, who=who, start=place(a), end=place(b), things=self._sources(helpers)), "Q3.1"
            case Event.WALKED:
                return say("{who} walks from {start} to {end}.", who=who, start=place(a), end=place(b)), "Q3.1"
            case Event.HELPED:
                return "", "Q13.1"
            case Event.STAYED if b:
                return say("{who} cannot move, and stays at {spot}.", who=who, spot=place(a)), "Q3.2"
            case Event.STAYED:
                return say("{who} stays at {spot}.", who=who, spot=place(a)), "Q3.3"
            case Event.SWAM:
                return say("{who} had to swim, and loses {count:tears}.", who=who, count=a), "Q3.8"
            case Event.BOARDED if b:
                return say("{who} boards the train with a ticket, and rolls {roll}.", who=who, roll=a), "Q4.1"
            case Event.BOARDED:
                return say("{who} boards the train for {fare:gems}, and rolls {roll}.", who=who, fare=c, roll=a), "Q4.1"
            case Event.RODE:
                return say("{who} rides from {start} to {end}.", who=who, start=place(a), end=place(b)), "Q4.2"
            case Event.PORTAL_CARD:
                text = message("{who} draws the portal card “{card}”, and lands at {spot}.")
                return say(text, who=who, card=self.naming.quest.portal_cards[a].name, spot=place(b)), "Q5.1"
            case Event.CAME_BACK:
                return say("{who} comes back through the portal at {spot}.", who=who, spot=place(a)), "Q5.2"
            case Event.FOLLOWED_LINK:
                text = message("The link at {start} takes {who} to {end}.")
                return say(text, who=who, start=place(a), end=place(b)), "Q13.5"
            case Event.SENT:
                return say("{who} is sent to {spot}.", who=who, spot=place(a)), "Q10.3" if b else _clause(entry)
        return None

    def _helpers(self, seat: int, needs: int) -> list[int]:
        """Return the things without which the walk could not have ended where it did."""
        bonuses = self.naming.bonuses
        helpers = [thing for thing in self.bearers[seat] if self.crossed.intersection(bonuses(thing).crosses)]
        if needs & NEEDS_ADDED_STEPS:
            helpers.append(max(self.bearers[seat], key=lambda thing: bonuses(thing).may_add))
        return helpers

    def _finds(self, entry: LogEntry) -> Told | None:
        naming, say, who, a, b, c = self.naming, self.naming.say, self.name(entry.who), entry.a, entry.b, entry.c
        match entry.event:
            case Event.FIRST_SHOP_VISIT if any(item.id == "handbook" for item in naming.quest.items):
                return say("{who} hears of the {handbook} in the {shop}.", who=who), "Q7.1"
            case Event.FIRST_SHOP_VISIT:
                return say("This is {who}'s first visit to the {shop}.", who=who), "Q7.1"
            case Event.BOUGHT if a == TEAR:
                return say("{who} buys {count:tears} for {price:gems}.", who=who, count=b, price=c), "Q6.2"
            case Event.BOUGHT:
                return say("{who} buys {item} for {price:gems}.", who=who, item=naming.goods(a, b), price=c), "Q6.2"
            case Event.SOLD if a == TEAR:
                return say("{who} sells {count:tears} for {price:gems}.", who=who, count=b, price=c), "Q6.2"
            case Event.SOLD:
                return say("{who} sells {item} for {price:gems}.", who=who, item=naming.goods(a, b), price=c), "Q6.2"
            case Event.BOUGHT_SECRET:
                text = message("{who} pays the {goose} {price:gems}, and learns where the {handbook} is.")
                return say(text, who=who, price=a), "Q6.4"
            case Event.CACHE_STAYS_SHUT:
                return say("The cache stays shut: {who} has not been to the {shop}.", who=who), "Q7.1"
            case Event.CACHE_OPENED:
                return say("{who} opens the cache at {spot}.", who=who, spot=naming.place(a)), "Q7.1"
            case Event.CARD_DRAWN if b:
                return say("{who} draws the card “{card}”.", who=who, card=naming.title(FIRST_CARD + a)), "Q12.7"
            case Event.CARD_DRAWN:
                return say("The card is “{card}”.", card=naming.title(FIRST_CARD + a)), "Q7.1"
            case Event.DECK_EMPTY:
                return say("The deck is empty."), "Q7.4"
            case Event.FOUND:
                return say("{who} keeps {item}.", who=who, item=naming.title(a)), "Q7.2"
            case Event.REFILLED:
                return say("That was the last cache: the deck is shuffled, and all are full again."), "Q7.3"
            case Event.GOT_HANDBOOK:
                text, clause = _HOW_GAINED[Gained(a)]
                return say(text, who=who, other=self.name(b)), clause
        return None

    def _changes(self, entry: LogEntry) -> Told | None:
        naming, say, who, a, b = self.naming, self.naming.say, self.name(entry.who), entry.a, entry.b
        clause = _clause(entry)
        match entry.event:
            case Event.NO_EFFECT:
                return say("It has no effect on {who}.", who=who), clause
            case Event.GOT:
                return say("{who} gets {item}.", who=who, item=naming.title(a)), clause
            case Event.LOST:
                return say("{who} loses {item}.", who=who, item=naming.goods(a, b)), "Q6.2"
            case Event.GEMS_CHANGED if b:
                return say("{who} pays {count:gems}.", who=who, count=-a), "Q12.6"
            case Event.GEMS_CHANGED if a > 0:
                return say("{who} gains {count:gems}.", who=who, count=a), clause
            case Event.GEMS_CHANGED if a < 0:
                return say("{who} loses {count:gems}.", who=who, count=-a), clause
            case Event.GEMS_CHANGED:
                return say("{who} has no {gems} to gain or lose.", who=who), clause
            case Event.TEARS_CHANGED if b:
                return say("{who} pays {count:tears}.", who=who, count=-a), "Q12.6"
            case Event.TEARS_CHANGED if a > 0:
                return say("{who} gains {count:tears}.", who=who, count=a), clause
            case Event.TEARS_CHANGED if a < 0:
                return say("{who} loses {count:tears}.", who=who, count=-a), clause
            case Event.TEARS_CHANGED:
                return say("{who} has no {tears} to gain or lose.", who=who), clause
            case Event.MUST_SKIP:
                return say("{who} must skip {count:turns}.", who=who, count=a), "Q2.3"
            case Event.TOOK_GEMS:
                return say("{who} takes {count:gems} from {other}.", who=who, count=b, other=self.name(a)), "Q12.5"
            case Event.SWAPPED:
                text = message("{who} swaps places with {other}, and is now at {spot}.")
                return say(text, who=who, other=self.name(a), spot=naming.place(b)), "Q12.5"
            case Event.PLAYS_AGAIN:
                return say("{who} will play again.", who=who), "Q12.7"
        return None

    def _sentences(self, entry: LogEntry) -> Told | None:
        naming, say, who, a, b = self.naming, self.naming.say, self.name(entry.who), entry.a, entry.b
        match entry.event:
            case Event.FIRED:
                return self._firing(entry), "Q12.3" if b == When.USED else "Q12.2"
            case Event.UNMET:
                text, rule = message("“{thing}” does not apply to {who}. {rule}"), naming.things[entry.thing].does[a]
                return say(text, thing=naming.title(entry.thing), who=who, rule=naming.rule(rule)), "Q12.1"
            case Event.DICE_ROLLED:
                return say("{who} rolls {roll} with {dice}.", who=who, roll=a, dice=Amount(b, entry.c)), "Q12.4"
            case Event.CHOSE:
                option = naming.effects(naming.things[entry.thing].does[b].branches[a - 1].effects)
                return say("{who} chooses: {option}.", who=who, option=option), "Q12.6"
            case Event.PICKED:
                return say("{who} picks {other}.", who=who, other=self.name(a)), "Q12.5"
        return None

    def _firing(self, entry: LogEntry) -> str:
        naming, say, thing = self.naming, self.naming.say, entry.thing
        sentence = naming.things[thing].does[entry.a]
        facts = {"who": self.name(entry.who), "thing": naming.title(thing), "rule": naming.rule(sentence)}
        if thing >= FIRST_CARD:
            is_simple = len(list(sentence.phrases())) == 1 and not sentence.fork and not sentence.effects[0].who
            return "" if is_simple else say("It says: {rule}", **facts)
        if thing >= FIRST_CELL:
            return say("{who} has landed on {thing}. {rule}", **facts)
        if thing >= FIRST_OPPONENT:
            return say("{who} is rewarded for beating {thing}. {rule}", **facts)
        is_own = thing >= FIRST_HERO
        if entry.b != When.USED:
            return say("{who} has a power. {rule}", **facts) if is_own else say("{who} has {thing}. {rule}", **facts)
        facts["rule"] = naming.outcome(sentence)
        return say("{who} uses their power. {rule}", **facts) if is_own else say("{who} uses {thing}. {rule}", **facts)

    def _attacks(self, entry: LogEntry) -> Told | None:
        naming, say, who, a, b, c = self.naming, self.naming.say, self.name(entry.who), entry.a, entry.b, entry.c
        match entry.event:
            case Event.CONTEST_BONUSES:
                sides = ((entry.who, b, "attack"), (a, c, "defence"))
                return " ".join(self._added_to_die(*side) for side in sides if side[1]), "Q13.2"
            case Event.CONTEST:
                text = message("{who} rolls {roll} against {other}'s {against}.")
                return say(text, who=who, roll=b, other=self.name(a), against=c), "Q8.1"
            case Event.DAMAGE_BONUSES:
                told = [say("The die for damage shows {roll}.", roll=a)]
                told += [say("The attacker's damage counts {bonus:+}.", bonus=b)] if b else []
                armour = self._sources(self._givers(entry.who, "armour"))
                told += [say("{who} has armour {count} from {things}.", who=who, count=c, things=armour)] if c else []
                return " ".join(told), "Q13.2"
            case Event.MISSED | Event.HIT:
                return self._shot(entry), "Q8.2"
            case Event.KNOCKED_OUT if a == NOBODY:
                return say("{who} is knocked out, loses {count:gems}, and wakes up at home.", who=who, count=b), "Q8.4"
            case Event.KNOCKED_OUT:
                text = message("{who} is knocked out, loses {count:gems} to {other}, and wakes up at home.")
                return say(text, who=who, count=b, other=self.name(a)), "Q8.4"
            case Event.ROBBERY_FAILED:
                return say("{who} fails to rob {other}.", who=who, other=self.name(a)), "Q9.1"
            case Event.ROBBED:
                return say("{who} robs {other} of {count:gems}.", who=who, other=self.name(a), count=b), "Q9.1"
            case Event.LOOTED:
                return say(
                    "{who} takes {item} from {other}.", who=who, item=naming.title(b), other=self.name(a)
                ), "Q13.3"
            case Event.ARREST_FAILED:
                return say("{who} fails to arrest {other}.", who=who, other=self.name(a)), "Q10.1"
            case Event.ARRESTED:
                text = message("{who} arrests {other}, and earns {count:gems}.")
                return say(text, who=who, other=self.name(a), count=b), "Q10.2"
            case Event.WANTED:
                return say("{who} is now wanted.", who=who), "Q8.2"
            case Event.PARDON:
                return say("Now everyone is wanted, so nobody is."), "Q10.4"
        return None

    def _added_to_die(self, seat: int, amount: int, bonus: str) -> str:
        say, things = self.naming.say, self._sources(self._givers(seat, bonus))
        return say("{who}'s die counts {bonus:+} with {things}.", who=self.name(seat), bonus=amount, things=things)

    def _shot(self, entry: LogEntry) -> str:
        say, hits = self.naming.say, entry.event == Event.HIT
        facts = {"who": self.name(entry.who), "other": self.name(entry.a), "count": entry.c}
        if entry.b == NOWHERE:
            if hits:
                return say("{who} shoots at {other} and hits for {count:tears}.", **facts)
            return say("{who} shoots at {other} and misses.", **facts)
        facts["weapon"] = self._sources([entry.b])
        if hits:
            return say("{who} shoots at {other} with {weapon} and hits for {count:tears}.", **facts)
        return say("{who} shoots at {other} with {weapon} and misses.", **facts)

    def _fights(self, entry: LogEntry) -> Told:
        say, who, a, b, name = self.naming.say, self.name(entry.who), entry.a, entry.b, self.name
        match entry.event:
            case Event.CHALLENGED:
                return say("{who} calls {other} to a duel.", who=who, other=name(a)), "Q11.1"
            case Event.REFUSED:
                return say("{who} refuses.", who=who), "Q11.1"
            case Event.FIGHT_CALLED if a == OPPONENT:
                text, foe = message("{who} must fight {other}, who has {count:tears}."), self.naming.quest.opponents[b]
                return say(text, who=who, other=say.name(foe.name), count=foe.tears), "Q11.1"
            case Event.FIGHT_CALLED:
                return say("{who} agrees to the duel.", who=name(a)), "Q11.1"
            case Event.BET if a == entry.who:
                return say("{who} stakes {count:gems} on themself.", who=who, count=b), "Q11.2"
            case Event.BET:
                return say("{who} stakes {count:gems} on {other}.", who=who, count=b, other=name(a)), "Q11.2"
            case Event.FIGHT_BEGAN:
                return say("Betting is closed. {who} and {other} enter the arena.", who=who, other=name(a)), "Q11.3"
            case Event.FIGHT_TURN:
                return say("Round {round} of the fight: it is {who}'s turn.", round=a, who=who), "Q11.3"
            case Event.FIGHT_WON:
                return say(
                    "{who} beats {other} in round {round} of the fight.", who=who, other=name(a), round=b
                ), "Q11.5"
            case Event.FIGHT_VOID:
                return say("The fight is void after {count:rounds}.", count=b), "Q11.5"
            case Event.BET_SETTLED:
                return self._payout(who, b, entry.c), "Q11.5"
        raise ValueError(f"no words for {entry}")

    def _payout(self, who: str, stake: int, paid: int) -> str:
        say, facts = self.naming.say, {"who": who, "stake": stake, "paid": paid, "won": paid - stake}
        if self.void:
            return say("{who}'s stake of {stake:gems} is returned.", **facts)
        if not self.naming.quest.rules["arena.duel_pot"] or self.opponent:
            if paid:
                return say("The bank pays {who} {paid:gems} for a stake of {stake}.", **facts)
            return say("{who}'s stake of {stake:gems} stays in the bank.", **facts)
        if paid > stake:
            return say("{who} gets back a stake of {stake:gems}, and {won:gems} of the losing stakes.", **facts)
        if paid:
            return say("{who} gets back a stake of {stake:gems}, and nothing more.", **facts)
        return say("{who} loses a stake of {stake:gems} to the pot.", **facts)


def _clause(entry: LogEntry) -> str:
    """Return the clause behind an effect, which cache cards have had since before there were sentences."""
    return "Q7.4" if entry.thing >= FIRST_CARD or entry.thing == NO_THING else "Q12.4"
