from dataclasses import replace

from engine.common.log import LogEntry
from engine.quest.events import Event
from tests.engine.quest.stepping import ooo
from workbench.games.quest.play.narration import Narrator

NARRATOR = Narrator(ooo(), ["Sveta", "Vova"], lambda spot: f"spot {spot}", "Ogre")


def test_every_event_has_a_sentence_and_a_clause():
    for event in Event:
        text, clause = NARRATOR.tell(LogEntry(event, 0, 1, 1, 1))
        assert text[0].isupper()
        assert text[-1] in ".!"
        assert clause.startswith("Q")


def test_a_hit_names_the_weapon_and_the_damage():
    text, clause = NARRATOR.tell(LogEntry(Event.HIT, 0, 1, 2, 3))
    assert (text, clause) == ("Sveta shoots at Vova with a fire sword and hits for 3 tears.", "Q8.2")


def test_with_the_house_rule_a_duels_winnings_are_not_said_to_come_from_the_bank():
    war_king, settled = replace(NARRATOR, quest=ooo(arena__duel_pot=True)), LogEntry(Event.BET_SETTLED, 0, 0, 7, 10)
    duel = replace(war_king, opponent="")
    assert war_king.tell(settled)[0] == "The bank pays Sveta 10 gems for a stake of 7."
    assert duel.tell(settled)[0] == "Sveta gets back a stake of 7 gems, and 3 gems of the losing stakes."
