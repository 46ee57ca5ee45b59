from dataclasses import replace

from engine.common.log import LogEntry
from engine.quest.events import Event
from engine.quest.numbering import FIRST_CARD, FIRST_HERO
from tests.designs import HANDBOOK, card, design_of, portal_card
from workbench.games.quest.play.naming import Naming
from workbench.games.quest.play.narration import Narrator

CARDS = HANDBOOK + card('does = ["nothing", "choose: skip 1 turn; lose 1 gem"]') + portal_card("B1") * 2
DESIGN = design_of(top='goals = ["bring handbook home", "have 50 gems"]', rest=CARDS)
NARRATOR = Narrator(Naming(DESIGN), ["Sveta", "Vova"], [[FIRST_HERO, 5], [FIRST_HERO + 1]], "Ogre")


def test_every_event_has_a_sentence_and_a_clause():
    for event in set(Event) - {Event.TURN_ENDED, Event.HELPED}:
        text, clause = NARRATOR.tell(LogEntry(event, 0, 1, 1, 1, FIRST_CARD + 1))
        assert text.lstrip("“")[0].isupper()
        assert text[-1] in ".!"
        assert clause.startswith("Q")


def test_a_hit_names_the_weapon_and_the_damage():
    text, clause = NARRATOR.tell(LogEntry(Event.HIT, 0, 1, 2, 3))
    assert (text, clause) == ("Sveta shoots at Vova with Fire sword and hits for 3 tears.", "Q8.2")


def test_with_the_house_rule_a_duels_winnings_are_not_said_to_come_from_the_bank():
    war_king = replace(NARRATOR, naming=Naming(DESIGN.with_rules({"arena.duel_pot": True})))
    duel, settled = replace(war_king, opponent=""), LogEntry(Event.BET_SETTLED, 0, 0, 7, 10)
    assert war_king.tell(settled)[0] == "The bank pays Sveta 10 gems for a stake of 7."
    assert duel.tell(settled)[0] == "Sveta gets back a stake of 7 gems, and 3 gems of the losing stakes."
