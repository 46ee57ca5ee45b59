"""S2: the turn."""

from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Phase
from tests.engine.clauses import refused
from tests.engine.skirmish.table import BLUE, RED, Table, spell

ORDER = ["HEALING", "MAGIC", "MANOEUVRE", "MELEE", "GUNS", "DINOSAURS", "ARTIFACT"]


def test_s2_a_turn_has_seven_phases_in_order():
    table = Table("Orc@A1 Goblin@A5 Cannon@A7 Rex@A9", "Elf@C1 Elf@L12", rules={"game.first": 2})
    table.lay_wounded("Goblin1", "light").next_turn()
    phases = []
    for step in (
        lambda: table.heal("Goblin1", 4),
        lambda: table.roll(1),
        lambda: table.roll(1).select("Orc1").move("B1"),
        lambda: table.fight("Orc1", "Elf1", 6, 1, 6),
        lambda: table.select("Cannon1").move("B7"),
        lambda: table.select("Rex1", 1).move("B9"),
        lambda: table.roll(1),
    ):
        assert table.game.side == RED
        phases.append(table.now[1].name)
        step()
    assert (phases, table.game.side) == (ORDER, BLUE)


def test_s2_a_phase_with_nothing_to_do_passes_by_itself():
    table = Table("Orc@A1", "Elf@L12").until(Phase.MANOEUVRE).end()
    assert [Phase(entry.a).name for entry in table.logged(Event.PHASE_BEGAN)] == ORDER[3:]


def test_s2_there_is_no_going_back_to_an_earlier_phase():
    table = Table("Orc@A1 Cannon@A5 Rex@A9", "Elf@L12", magic=[spell("Ward", "a friend gets +1 armour")]).conjure(
        "Ward"
    )
    with refused(Refusal.NOT_NOW):
        table.until(Phase.MANOEUVRE).cast("Ward", "Orc1")
    with refused(Refusal.WRONG_KIND):
        table.until(Phase.GUNS).select("Orc1")
    with refused(Refusal.WRONG_KIND):
        table.until(Phase.DINOSAURS).select("Cannon1")
