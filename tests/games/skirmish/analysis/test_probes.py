"""The giant group is probed where an army can form one, and is found to pay where the rules reward it."""

from workbench import probe
from workbench.files.designs.reading import load_design
from workbench.games.skirmish.analysis.probes import probes

LEGEND = load_design("legend")


def test_a_giant_group_pays_when_one_roll_a_turn_moves_it_all():
    results = probe(LEGEND.with_rules({"manoeuvre.units": 1, "groups.max_size": 20}), games=200).results
    assert [result.verdict for result in results] == ["exploit"] * 2
    for result in results:
        [largest] = result.figures
        assert result.came_off.low > 0.7
        assert largest.trick.low > 13 > 5 > largest.control.high


def test_there_is_nothing_to_probe_without_groups():
    assert [each.who for each in probes(LEGEND)] == ["Horde", "Dwarves"]
    assert probes(LEGEND.with_rules({"groups.max_size": 1})) == ()
