import pytest

import workbench
from tests.designs import SMALL, design_of
from workbench.editing.edits import paint
from workbench.editing.gallery import ideas_of, with_idea
from workbench.editing.things import change_thing, delete_things, things_of
from workbench.play.replay import Replay
from workbench.play.script_writing import record

DESIGNS = [design_of("1.....x\n.......\n..$..x.\nx.....2"), workbench.load(SMALL.with_name("small_battle.toml"))]
IDEAS = [(design, idea) for design in DESIGNS for idea in ideas_of(design)]


def errors(design):
    return [problem.message for problem in design.problems() if problem.severity == "error"]


def idea_called(name):
    return next(idea for _, idea in IDEAS if idea.name == name)


@pytest.mark.parametrize(("design", "idea"), IDEAS, ids=[idea.name for _, idea in IDEAS])
def test_each_idea_is_added_whole_and_without_an_error(design, idea):
    after = with_idea(design, idea)
    thing = things_of(after, idea.kind)[-1]
    assert errors(after) == []
    for key, value in idea.values.items():
        assert (thing.id if key == "id" else thing.values[key]) in (value, [value])


def test_an_idea_can_be_added_again_and_what_it_needs_is_added_once():
    cloak = idea_called("Fireproof cloak")
    design = with_idea(with_idea(DESIGNS[0], cloak), cloak)
    assert [thing.values["crosses"] for thing in things_of(design, "items")[-2:]] == [["lava"], ["lava"]]
    design = with_idea(design, idea_called("Lava"))
    assert [thing.name for thing in things_of(design, "cells")[2:]] == ["Lava", "Lava 2"]
    assert errors(design) == []


@pytest.mark.thorough
@pytest.mark.parametrize("plain", DESIGNS, ids=["quest", "skirmish"])
def test_a_game_with_all_the_ideas_is_played_and_replayed(plain):
    design = plain
    for idea in ideas_of(plain):
        if idea.name not in [thing.name for thing in things_of(design, idea.kind)]:
            design = with_idea(design, idea)
    symbols = [idea.values["symbol"] for idea in ideas_of(plain, "cells")]
    design = paint(design, dict(zip(design.maps[0].cells(".")[5::2], symbols, strict=False)))
    if ideas_of(plain, "heroes"):
        design = delete_things(design, "heroes", [thing.id for thing in things_of(plain, "heroes")])
    for side, army in enumerate(things_of(design, "armies") if ideas_of(plain, "figures") else ()):
        zone = map(str, design.maps[0].cells(str(side + 1))[::2])
        units = [{"figure": idea.name, "at": at} for idea, at in zip(ideas_of(plain, "figures"), zone, strict=True)]
        design = change_thing(design, "armies", army.id, {"units": units})
    design = design.with_rules({"game.max_rounds": 12})
    assert errors(design) == []
    assert Replay(design, record(design, seed=1)).position().actor is None
