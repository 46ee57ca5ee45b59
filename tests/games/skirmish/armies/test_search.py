"""The search for armies finds what was planted. tests/benchmarks/army_search.py does so at the default effort."""

import json

import pytest

import workbench
from tests.games.skirmish.planted import circle, scenario, underpriced, warrior
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.cli.main import main
from workbench.files.designs.saving import save_design
from workbench.games.skirmish.armies import bouts
from workbench.games.skirmish.armies.search import search_armies
from workbench.games.skirmish.armies.views import lists_table, results_table, search_html

UNEVEN = scenario(
    [warrior("<Orc>", 10), warrior("Ogre", 10, melee=6), warrior("Elf", 10), warrior("Chief", 10)],
    30,
    {"allowed": ["<Orc>", "Ogre"], "goals": "destroy Chief"},
    {"allowed": {"Elf": 5, "Chief": 1}},
)


@pytest.mark.thorough
def test_an_underpriced_figure_is_found_and_given_its_worth(tmp_path, capsys):
    save_design(underpriced(), tmp_path / "in.toml")
    assert (
        main(["armies", str(tmp_path / "in.toml"), "--effort", "0.15", "--json", "-o", str(tmp_path / "out.toml")]) == 0
    )
    found = json.loads(capsys.readouterr().out)
    assert found["lists"][0]["figures"].get("Bargain", 0) >= 10 and "Bargain" in found["kinds"][0]["always"]
    wins = [each["wins"]["value"] for each in found["lists"]]
    assert wins == sorted(wins, reverse=True) and found["proposal"]["confirmed"]
    costs = {profile.name: profile.cost for profile in workbench.load(tmp_path / "out.toml").parts.profiles}
    assert 0.8 <= costs["Bargain"] / costs["Swordsman"] <= 1.25


@pytest.mark.thorough
def test_a_circle_of_three_lists_is_found():
    standings = workbench.armies(circle(), effort=0.15).standings
    assert standings.verdict == "circle"
    mostly = [next(iter(standings[label].figures)) for label in standings.circle]
    assert "Archer Brute Shield" in " ".join(mostly * 2)


def test_each_side_of_an_uneven_scenario_has_its_own_lists_whatever_the_workers():
    search, again = (workbench.armies(UNEVEN, effort=0.05, workers=workers) for workers in (1, 2))
    assert search.summary() == again.summary()
    assert search.standings.dominant.side == "Red" and search.lists[0].figures["Ogre"] >= 2
    assert [one.figures for one in search.lists if one.side == "Green"] == [{"Elf": 2, "Chief": 1}]
    assert all(search.standings[one].side != search.standings[other].side for one, other in search.standings.results)
    assert "<Orc>" not in search_html(search) and len(search.frame()) == len(lists_table(search.standings).rows)
    assert len(results_table(search.standings).rows) == 2 * (len(search.lists) - 1)


@pytest.mark.thorough
def test_the_table_is_played_on_luck_that_chose_nothing_and_a_stop_keeps_it(monkeypatch):
    runner, seeds, play = Runner(), {}, bouts._Battles.__call__

    def noted(errand, design):
        seeds.setdefault("fresh" in runner.stage, set()).add(errand.seed)
        if runner.so_far:
            runner.cancel()
        return play(errand, design)

    monkeypatch.setattr(bouts._Battles, "__call__", noted)
    search = search_armies(runner, underpriced(3), 0.05)
    assert (search.complete, search.proposal) == (False, None)
    assert seeds[True] and not seeds[True] & seeds[False]
    with pytest.raises(CancelledWorkError):
        search_armies(runner, underpriced(), 0.05)


@pytest.mark.parametrize(
    ("design", "options", "words"),
    [
        (scenario([warrior("Orc", 10)], 9), {}, 'A budget of 9 points buys nothing that "Red" may field'),
        (scenario([warrior("Orc", 10)], 0), {}, "Set the rule army.points"),
        (scenario([warrior("Orc", 10)], 30), {}, "only one full list"),
        (scenario([], 30), {}, "no figures"),
        (UNEVEN.with_rules({"figures.chief.cost": 31}), {}, 'No list is legal for "Green"'),
        (UNEVEN, {"effort": 0}, "effort must be a number from 0.05 to 20"),
        (UNEVEN, {"effort": float("nan")}, "effort must be"),
        ("ooo", {}, "only for Fantasy Skirmish"),
    ],
)
def test_what_cannot_be_searched_is_refused_by_name(design, options, words):
    with pytest.raises(workbench.InputError, match=words):
        workbench.armies(design, **options)
