"""What the app says of a design that has something wrong with it."""

from streamlit.testing.v1 import AppTest

from tests.designs import HANDBOOK, card, design_of
from workbench.app.widgets.design_status import problems_on_screen
from workbench.app.widgets.plain_text import on_screen
from workbench.app.workspace.workspace import Document, Source, Workspace


def unknown_keys_alone():
    from workbench.app.widgets.design_status import show_unknown_keys
    from workbench.app.widgets.tab_state import current_workspace

    show_unknown_keys(current_workspace())


def test_each_mend_is_one_click_and_one_step_of_undo():
    design = design_of(top='isbn = "Me"', rest=HANDBOOK + card("gems = 1\ncopeis = 6"))
    workspace = Workspace(Document(Source("mine", design), design))
    app = AppTest.from_function(unknown_keys_alone, default_timeout=60)
    app.session_state["workspace"] = workspace
    assert len(app.run().error) == 2
    next(button for button in app.button if button.label == "Rename it to copies").click().run()
    app.button[0].click().run()
    assert (len(app.error), workspace.design.parts.cards[1].copies) == (0, 6)
    assert workspace.design.data()["my_isbn"] == "Me"
    workspace.undo()
    assert len(app.run().error) == 1


def test_a_rule_goes_by_the_label_of_its_control():
    (problem,) = problems_on_screen(design_of(rules="game.first = 3"))
    assert problem.message.startswith("“First to play” is 3, but “Players” is only 2.")
    assert on_screen("Lower move.die.") == "Lower “Sides of the die”."


def test_a_key_stays_where_it_is_quoted_to_be_typed_or_in_a_line_of_a_file():
    for message in (
        'The card "move.die"',
        "Write set move.die=8",
        "a.toml, line 3: move.die must be 2",
        "move.die.toml",
    ):
        assert on_screen(message) == message


def test_a_saved_script_that_no_longer_fits_is_among_the_problems():
    (problem,) = problems_on_screen(design_of().with_script("opening", "hero A\nhero B\nA move Z9"))
    assert problem.message.startswith('The script "opening" no longer fits, line 3')
