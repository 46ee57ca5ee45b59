"""Comments and the designer's own keys stay with their unit, card or name."""

import random
import re

import pytest

from engine.common.grid import parse_cell as at
from tests.designs import HANDBOOK, design_of, world
from workbench.editing import edits
from workbench.editing.declarations import editor_of
from workbench.editing.things import change_thing, delete_thing, put_things, things_of
from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import design_text
from workbench.files.toml.outline import comments_in
from workbench.files.toml.parsing import STRING_OR_COMMENT

ARMIES = """format = 1
game = "skirmish"
maps.main.grid = "......"
figures = [{ name = "Imp", kind = "warrior", cost = 5 }, { name = "Ogre", kind = "warrior", cost = 9 }]

[[armies]]
name = "Red"
units = [  # in marching order
    { figure = "Imp", at = "A1" },  # first
    # Keep him.
    { figure = "Ogre", at = "B1", my_paint = "green" },  # second
    { figure = "Imp", at = "C1" }  # third
]
"""


def with_units(design, chosen):
    return change_thing(design, "armies", "Red", {"units": things_of(design, "armies")[0].values["units"][chosen]})


def line_with(design, words):
    (line,) = (line for line in design_text(design).split("\n") if words in line)
    return line.strip()


def test_removing_the_first_unit_leaves_the_others_as_they_were():
    design = parse_design(ARMIES, "mine")
    placer = editor_of(design.game).placer
    by_table = with_units(design, slice(1, None))
    for after in (by_table, placer.remove(design, "Imp", at("A1"))):
        assert design_text(after).startswith(ARMIES.replace('    { figure = "Imp", at = "A1" },  # first\n', ""))
        assert design_text(after).endswith("\n\n# first\n")


def test_a_unit_keeps_its_comment_when_it_takes_the_cell_of_one_that_has_gone():
    design = parse_design(ARMIES, "mine")
    placer = editor_of(design.game).placer
    design = placer.move(placer.remove(design, "Imp", at("A1")), at("C1"), at("A1"))
    design = placer.add(design, 0, "Imp", at("C1"))
    assert line_with(design, '"A1"') == '{ figure = "Imp", at = "A1" },  # third'
    assert "#" not in line_with(design, '"C1"')


def test_reordered_units_take_their_comments_along():
    design = parse_design(ARMIES, "mine")
    text = design_text(with_units(design, slice(None, None, -1)))
    assert (
        'units = [  # in marching order\n    { figure = "Imp", at = "C1" },  # third\n    # Keep him.\n'
        '    { figure = "Ogre", at = "B1", my_paint = "green" },  # second\n'
        '    { figure = "Imp", at = "A1" }  # first\n]'
    ) in text


@pytest.mark.parametrize("inline", [False, True])
def test_any_edits_of_a_table_keep_each_row_s_comment_and_own_key(inline):
    luck, entry = random.Random(1), ['name = "Foe {0}"', "tears = 5", "my_number = {0}"]
    if inline:
        rows = "".join(f"  # above {n}\n  {{ {', '.join(entry).format(n)} }},  # beside {n}\n" for n in range(6))
        start = design_of(top=f"opponents = [\n{rows}]")
    else:
        rows = (f"\n# above {n}\n[[opponents]]\n{chr(10).join(entry).format(n)}  # beside {n}\n" for n in range(6))
        start = design_of(rest="".join(rows))
    for _ in range(15):
        design = start
        for step in range(4):
            rows = [{"id": thing.id} for thing in things_of(design, "opponents")]
            luck.shuffle(rows)
            rows[0] |= {"name": f"Renamed {step}", "tears": luck.randint(1, 9)}
            design = put_things(design, "opponents", rows[: len(rows) - luck.randrange(2)], replace=True)
        text = design_text(design)
        assert sorted(comments_in(text)) == sorted(comments_in(start.text))
        for number, name in ((each["my_number"], each["name"]) for each in design.data()["opponents"]):
            block = text[text.index(f"# above {number}") : text.index(f"# beside {number}")]
            assert name in block and f"my_number = {number}" in block and block.count("#") == 1


def test_a_sorted_list_pasted_over_a_table_is_matched_by_name():
    foes = "".join(f'# {name}!\n[[opponents]]\nname = "{name}"\ntears = 5\nmy_id = "{name}"\n' for name in "BA")
    design = design_of(rest=foes)
    text = design_text(put_things(design, "opponents", [{"name": "A"}, {"name": "B"}], replace=True))
    assert all(f'# {name}!\n[[opponents]]\nname = "{name}"\ntears = 5\nmy_id = "{name}"\n' in text for name in "AB")
    assert text.index("# A!") < text.index("# B!")


def test_a_title_stays_where_it_is_when_the_first_card_goes():
    design = design_of(rest='\n# The deck\n\n# Rare\n[[cards]]\nname = "Gem"\ngems = 1\n\n' + HANDBOOK)
    text = design_text(delete_thing(design, "cards", "Gem"))
    assert '# The deck\n\n[[cards]]\nname = "The handbook"' in text


def test_names_and_stops_keep_their_comments_through_a_resize():
    top = 'railway = [\n  "B1",  # west\n  "C1",  # east\n]'
    design = design_of("1TT.x\n..$.2", top=top, rest='[names]\nA2 = "Oak"  # old\nB2 = "Elm"  # young\n')
    text = design_text(edits.resize(design, "main", 6, 2, "right"))
    assert '"C1",  # west\n  "D1",  # east' in text and 'B2 = "Oak"  # old\nC2 = "Elm"  # young' in text


def test_a_world_that_takes_a_deleted_one_s_name_keeps_its_own_comment():
    design = design_of(rest="# cold\n" + world("ice", "..") + "# hot\n" + world("fire", "..."))
    text = design_text(edits.rename_world(edits.delete_world(design, "ice"), "fire", "ice"))
    assert '# hot\n[maps.ice]\ngrid = """\n...\n' in text


def test_toml_1_1_opens_and_is_saved_with_its_comments():
    text = ARMIES.replace('{ figure = "Imp", at = "A1" }', '{\n      figure = "Imp",  # small\n      at = "A1",\n    }')
    text = text.replace('at = "C1" }', 'at = "C1", }').replace('"Red"', '"R\\x65d"')
    design = parse_design(text, "mine")
    assert design == parse_design(ARMIES, "mine")
    moved = editor_of(design.game).placer.move(design, at("A1"), at("E1"))
    assert design_text(moved).startswith(text.replace('"A1"', '"E1"'))


@pytest.mark.parametrize("notes", ['"""Say "go""""', '"""Say ""go"""""', "'''Say 'go''''"])
def test_comments_stay_after_a_text_that_ends_in_a_quote(notes):
    design = design_of(top=f"notes = {notes}  # quoted", rules="move.die = 8  # fast")
    assert design_text(design.with_rules({"move.die": 9})) == design.text.replace("die = 8", "die = 9")


def test_the_pattern_for_texts_has_nothing_that_python_before_3_11_5_gets_wrong():
    assert not re.search(r"[*+?}]\+|\(\?>", STRING_OR_COMMENT.pattern)
